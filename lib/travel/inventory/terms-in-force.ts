// The terms as they stand now: of a whole kind, and of offers that were found earlier.
import { and, eq, gte, inArray, sql } from "drizzle-orm";
import { fares, products, terms } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Day, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { Departure, Offer, OfferKind } from "../catalogue/offer";
import { parseOfferId } from "../catalogue/offer-id";
import { DEFAULT_TERMS, type Terms } from "../catalogue/terms";
import { termsFor } from "./listing";
import { onSale } from "./on-sale";
import { ITS_TERMS } from "./select";

const MAX_VARIANTS = 50;

/** Terms that some products are sold under, with the name of one of them. */
export interface Variant {
  terms: Terms;
  title: Text;
  isOneProduct: boolean;
  /** The codes of the first 200 such products. */
  codes: string[];
  /** The day, when these terms belong to a single departure. */
  onlyDay: Day | null;
}

/** The different terms that a kind is sold under, the most common first. */
export async function termsInForce(runtime: BaseRuntime, kind: OfferKind): Promise<Variant[]> {
  const { db } = runtime;
  const isSet = and(eq(terms.kind, kind), eq(products.source, "operator"));
  const [ofKind] = await db
    .select()
    .from(terms)
    .where(and(eq(terms.kind, kind), eq(terms.code, "")));
  const count = sql<number>`count(distinct ${products.code})`.mapWith(Number);
  const rows = await db
    .select({
      own: terms.terms,
      source: products.source,
      deposit: fares.deposit,
      currency: fares.currency,
      title: sql<Text>`min(${products.title}::text)::json`,
      count,
      codes: sql<string[]>`to_json((array_agg(distinct ${products.code}))[1:200])`,
      onlyDay: sql<Day | null>`case when min(${products.firstDay}) = max(${products.lastDay}) then min(${products.firstDay})::text end`,
    })
    .from(products)
    .innerJoin(fares, and(eq(fares.productId, products.id), eq(fares.onSale, true)))
    .leftJoin(terms, and(isSet, eq(terms.code, products.code)))
    .where(and(onSale(runtime, kind), gte(products.lastDay, dayIn(runtime.now(), DEFAULT_ZONE))))
    .groupBy(terms.terms, products.source, fares.deposit, fares.currency)
    .orderBy(sql`${count} desc`, fares.deposit)
    .limit(MAX_VARIANTS);
  return rows.map(({ own, source, title, count, codes, onlyDay, ...fare }) => {
    const set = [own, source === "operator" && ofKind?.terms].filter(Boolean) as Terms[];
    return {
      terms: termsFor(kind, set, fare) ?? DEFAULT_TERMS[kind],
      title,
      isOneProduct: count === 1,
      codes,
      onlyDay,
    };
  });
}

const departuresOf = (offer: Offer): Departure[] => (offer.kind === "tour" && offer.details.departures) || [];

/** Updates the operator's offers, in place, to the terms that a hold would have now. Other offers cost no query. */
export async function renewTerms({ db }: BaseRuntime, offers: Offer[]): Promise<void> {
  const holders = offers
    .filter(({ source }) => source === "operator")
    .flatMap((offer) => [{ id: offer.id, own: offer }, ...departuresOf(offer)])
    .flatMap(({ id, own }) => (own ? { fareId: parseOfferId(id)?.fareId ?? "", own } : []));
  if (holders.length === 0) return;
  const { id, deposit, currency } = fares;
  const rows = await db
    .select({ id, deposit, currency, kind: products.kind, set: sql<Terms[] | null>`${ITS_TERMS}` })
    .from(fares)
    .innerJoin(products, eq(products.id, fares.productId))
    .where(inArray(id, [...new Set(holders.map(({ fareId }) => fareId))]));
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const { fareId, own } of holders) {
    const fare = byId.get(fareId);
    if (fare) own.terms = termsFor(fare.kind, fare.set, fare);
  }
}
