// The operator's fees and deposits, for a kind or for one product. Offers read them afresh, and an order keeps a copy.
import { isDeepStrictEqual } from "node:util";
import { and, asc, count, countDistinct, eq, exists, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { fares, KIND_NAMES, products, terms as termsTable } from "@/db/schema/inventory";
import { documents, passages } from "@/db/schema/knowledge";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { userText } from "@/lib/platform/text/user-text";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { DEFAULT_TERMS, suitsCurrency, Terms } from "@/lib/travel/catalogue/terms";
import { IS_OWN, noSuchProduct } from "./products";
import { flawIn, type Reach } from "./terms-rules";

/** What terms apply to: a whole kind or, with a code, all the departures and seasons of one product. */
export const Scope = z.object({
  kind: z.enum(KIND_NAMES),
  code: userText(200, 0)
    .transform((code) => code.toUpperCase())
    .default(""),
});
export type Scope = z.infer<typeof Scope>;

/** Null takes the terms away: a product goes back to its kind's, and a kind to the defaults. */
export const TermsEdit = Scope.extend({ terms: Terms.nullable() }).strict();
export type TermsEdit = z.infer<typeof TermsEdit>;

export interface DeskTerms extends Scope {
  /** The product's title. Absent for a kind. */
  title?: Text;
  /** The terms that the operator has set for this scope, if any. */
  own?: Terms;
  /** The terms that apply when the scope has none of its own. */
  inherited: Terms;
  reach: Reach[];
}

/** Uploaded documents that speak of refunds or deposits, and the kinds on sale that are charged by the defaults. */
export interface Mismatch {
  documents: string[];
  kinds: OfferKind[];
}

export interface TermsList {
  kinds: DeskTerms[];
  /** The products that have terms of their own. */
  products: DeskTerms[];
  mismatch?: Mismatch;
}

type Saved = Scope & { terms: Terms };
/**
 * The fares under one scope and currency. The code is empty for all a kind's products that have no terms of their own.
 */
type Group = Scope & Reach;

const isFor = (wanted: Scope) => (one: Scope) => one.kind === wanted.kind && one.code === wanted.code;
const termsAt = (saved: Saved[], scope: Scope): Terms | undefined => saved.find(isFor(scope))?.terms;
const isOfProduct = ({ kind, code }: Scope): SQL | undefined =>
  and(IS_OWN, eq(products.kind, kind), eq(products.code, code));

async function readSaved(db: Database): Promise<Saved[]> {
  return (await db.select().from(termsTable).orderBy(asc(termsTable.kind), asc(termsTable.code))) as Saved[];
}

function readGroups(db: Database, where: SQL | undefined = IS_OWN): Promise<Group[]> {
  const asksDeposit = sql`filter (where ${fares.deposit} > 0)`;
  return db
    .select({
      kind: products.kind,
      code: sql<string>`coalesce(${termsTable.code}, '')`,
      currency: fares.currency,
      products: countDistinct(products.code),
      fares: count(),
      withDeposit: sql`count(*) ${asksDeposit}`.mapWith(Number),
      leastDeposit: sql`min(${fares.deposit}) ${asksDeposit}`.mapWith(Number),
    })
    .from(products)
    .innerJoin(fares, and(eq(fares.productId, products.id), eq(fares.onSale, true)))
    .leftJoin(termsTable, and(eq(termsTable.kind, products.kind), eq(termsTable.code, products.code)))
    .where(where)
    .groupBy(products.kind, termsTable.code, fares.currency)
    .orderBy(sql`count(*) desc`, fares.currency);
}

function show(scope: Scope, saved: Saved[], groups: Group[], title?: Text): DeskTerms {
  const { kind, code } = scope;
  const ofKind = code ? termsAt(saved, { kind, code: "" }) : undefined;
  const reach = groups.map(({ kind: _kind, code: _code, ...counts }) => counts);
  const inherited = ofKind && reach.every(({ currency }) => suitsCurrency(ofKind, currency)) ? ofKind : undefined;
  return { kind, code, title, own: termsAt(saved, scope), inherited: inherited ?? DEFAULT_TERMS[kind], reach };
}

export async function listTerms(db: Database): Promise<TermsList> {
  const [saved, groups] = [await readSaved(db), await readGroups(db)];
  const named = await db
    .selectDistinctOn([products.kind, products.code], {
      kind: products.kind,
      code: products.code,
      title: products.title,
    })
    .from(products)
    .innerJoin(termsTable, and(eq(termsTable.kind, products.kind), eq(termsTable.code, products.code)))
    .where(IS_OWN);
  const showOne = (scope: Scope): DeskTerms =>
    show(scope, saved, groups.filter(isFor(scope)), named.find(isFor(scope))?.title);
  return {
    kinds: KIND_NAMES.map((kind) => showOne({ kind, code: "" })),
    products: saved.filter(({ code }) => code).map(showOne),
    mismatch: await findMismatch(db),
  };
}

export async function readTerms(db: Database, scope: Scope): Promise<DeskTerms> {
  const saved = await readSaved(db);
  if (!scope.code) {
    const groups = await readGroups(db, and(IS_OWN, eq(products.kind, scope.kind)));
    return show(scope, saved, groups.filter(isFor(scope)));
  }
  const [product] = await db.select({ title: products.title }).from(products).where(isOfProduct(scope)).limit(1);
  if (!product) throw noSuchProduct();
  return show(scope, saved, await readGroups(db, isOfProduct(scope)), product.title);
}

export async function setTerms(runtime: BaseRuntime, actor: Actor, { terms, ...scope }: TermsEdit): Promise<void> {
  const { kind, code } = scope;
  await runtime.db.transaction(async (tx) => {
    // A scope may have no row to lock, and the log must say what each edit replaced. Reads go on meanwhile.
    await tx.execute(sql`lock table ${termsTable} in exclusive mode`);
    const { own, title, reach } = await readTerms(tx, scope);
    if (isDeepStrictEqual(own ?? null, terms)) return;
    if (terms) {
      const flaw = flawIn(terms, reach) ?? (code ? otherCurrency(terms, reach) : undefined);
      if (flaw) throw new AppError("invalid_request", flaw);
      await tx
        .insert(termsTable)
        .values({ kind, code, terms })
        .onConflictDoUpdate({ target: [termsTable.kind, termsTable.code], set: { terms } });
    } else {
      await tx.delete(termsTable).where(and(eq(termsTable.kind, kind), eq(termsTable.code, code)));
    }
    await recordWrite(tx, runtime.now(), actor, {
      action: terms ? "terms.set" : "terms.reset",
      subject: `${kind} ${code}`.trim(),
      details: { kind, product: title, code: code || undefined, from: own ?? null, to: terms },
    });
  });
}

function otherCurrency(terms: Terms, reach: Reach[]): Text | undefined {
  if (reach.length === 0 || reach.some(({ currency }) => suitsCurrency(terms, currency))) return undefined;
  const priced = reach.map(({ currency }) => currency).join(", ");
  return {
    zh: `这个产品以 ${priced} 计价，金额也要用同一种货币`,
    en: `The product is priced in ${priced}, so its sums must be too`,
  };
}

const OF_REFUNDS = "退[款改票订訂团團费費还還]|不退|取消|[定订訂]金|[违違][约約]金|refund|deposit|cancel";

/** Finds where the assistant may quote a document's refund rules, while orders are charged by the default terms. */
export async function findMismatch(db: Database): Promise<Mismatch | undefined> {
  const speaks = sql`concat_ws(' ', ${documents.title}, ${passages.section}, ${passages.text}) ~* ${OF_REFUNDS}`;
  const passage = db
    .select({ id: passages.id })
    .from(passages)
    .where(and(eq(passages.documentId, documents.id), speaks));
  const found = await db
    .select({ title: documents.title })
    .from(documents)
    .where(and(eq(documents.source, "operator"), exists(passage)))
    .orderBy(asc(documents.fileName));
  if (found.length === 0) return undefined;

  const saved = await readSaved(db);
  const hasTerms = ({ kind, code, currency }: Group): boolean =>
    [termsAt(saved, { kind, code }), termsAt(saved, { kind, code: "" })].some(
      (terms) => terms && suitsCurrency(terms, currency),
    );
  const bare = (await readGroups(db, and(IS_OWN, eq(products.onSale, true)))).filter((group) => !hasTerms(group));
  const kinds = KIND_NAMES.filter((kind) => bare.some((group) => group.kind === kind));
  return kinds.length > 0 ? { documents: found.map(({ title }) => title), kinds } : undefined;
}
