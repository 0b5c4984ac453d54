// A hotel or a tour that comes back under another name or code must not go on sale twice, each with all its stock.
import { and, eq, gte, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { importAliases } from "@/db/schema/imports";
import { fares, products } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { cityOf, placeById } from "@/lib/travel/places";
import type { ImportOptions, Question } from "./api";
import { inBatches } from "./batches";
import { plain } from "./cells/reader";
import { categoryOf } from "./dependent-fares";
import { entriesOf, type Gathered, MAX_RECURRING, type Service } from "./gather";
import { identity, keyOf } from "./kinds/shared";
import { productIdOf } from "./match";
import type { Flaw } from "./row-reader";

export type Alias = typeof importAliases.$inferSelect;
type Kind = "hotel" | "tour";

/** The parts of a product that are compared to tell whether it is a stored one under a new name. */
interface Traits {
  code: string;
  title: Text;
  placeId: string;
  address?: string | null;
  phone?: string | null;
}

type Stored = Traits & { id: string; firstDay: Day };

export interface Renames {
  /** The new names that were matched, to be saved with the products. */
  aliases: Alias[];
  questions: Question[];
  /** The services that cannot be loaded, and why. */
  held: Map<Service, Flaw>;
}

const GENERIC =
  /大?(?:酒店|饭店|宾馆|旅馆|旅店)|客栈|民宿|公寓|度假村?|精品|国际|\b(?:the|hotel|inn|resort|hostel|guest ?house|boutique|spa|and)\b|[^\p{L}\p{N}]/gu;

/** A product's fingerprints, the surest first. Two products that share one may be the same. */
function fingerprintsOf(kind: Kind, { title, placeId, address, phone }: Traits): string[] {
  const place = placeById(placeId);
  if (!place) return [];
  const city = cityOf(place);
  const name = plain(title.zh);
  const core = name.replace(city.name.zh, "").replace(city.name.en.toLowerCase(), "").replace(GENERIC, "");
  // An address with no number, such as a beach, is that of many hotels.
  const street = address && /\d/.test(address) && plain(address).replace(/[^\p{L}\p{N}]/gu, "");
  const prints = kind === "tour" ? [name] : [name, core, street, phone?.replace(/\D/g, "").slice(-8)];
  return prints.flatMap((print, at) => (print ? `${at} ${city.id} ${print}` : []));
}

function traitsOf({ draftAt }: Gathered, service: Service): (Traits & { row: number }) | undefined {
  const source = entriesOf(service)[0]?.fares[0];
  if (!source) return undefined;
  const { code, title, place, details } = draftAt(source);
  const { address, phone } = details as { address?: Text; phone?: string };
  return { row: source.row, code, title, placeId: place?.id ?? "", address: address?.zh, phone };
}

const codeOf = (service: Service): string => entriesOf(service)[0]?.code ?? "";

function adopt(service: Service, { key, code }: Alias): void {
  service.key = key;
  for (const entry of entriesOf(service)) entry.code = code;
}

function isSameAs(other: string): Flaw {
  return {
    cause: {
      zh: `与在售的“${other}”很像，请先回答是不是同一个；否则同一库存可能卖两次`,
      en: `looks like "${other}", which is on sale; say whether it is the same one, or its stock may be sold twice`,
    },
  };
}
const TWO_NAMES: Text = {
  zh: "文件中还有它的另一个名称或编号；请只用一个",
  en: "is also in the file under another name or code; use only one",
};
const RENAMED_AT_DESK: Text = {
  zh: "它在后台改过名称，无法对应；请在文件中沿用上次导入的名称",
  en: "was renamed at the desk, and cannot be matched; keep the name that it was last imported under",
};

/** Gives each service that is known under another name its stored key and code, and asks about those that may be. */
export async function findRenames(
  tx: Database,
  kind: OfferKind,
  file: Gathered,
  { today, same = {} }: Pick<ImportOptions, "same"> & { today: Day },
): Promise<Renames> {
  const found: Renames = { aliases: [], questions: [], held: new Map() };
  const aliases = await tx.select().from(importAliases).where(eq(importAliases.kind, kind));
  const taken = new Set(aliases.length > 0 ? file.services.keys() : []);
  for (const alias of aliases) {
    const service = file.services.get(alias.alias);
    if (service && taken.has(alias.key)) found.held.set(service, { cause: TWO_NAMES });
    else if (service) {
      adopt(service, alias);
      taken.add(alias.key);
    }
  }
  if (kind !== "hotel" && kind !== "tour") return found;

  const { added, leftOut } = await differences(tx, kind, file, today);
  const byFingerprint = new Map(
    leftOut.flatMap((stored) => fingerprintsOf(kind, stored).map((print) => [print, stored])),
  );
  const answers = new Map(Object.entries(same));
  const claimed = new Set<Traits>();
  for await (const services of inBatches(leftOut.length > 0 ? added : [])) {
    for (const service of services.filter((one) => !found.held.has(one))) {
      const traits = traitsOf(file, service);
      const stored =
        traits &&
        fingerprintsOf(kind, traits)
          .map((print) => byFingerprint.get(print))
          .find((one) => one && !claimed.has(one));
      if (!traits || !stored) continue;
      const name = traits.title.zh;
      // With the same name and city, it has only gained a code.
      const isSame = identity(undefined, keyOf(name, traits.placeId)).code === stored.code || answers.get(name);
      if (isSame === undefined) {
        found.questions.push({ row: traits.row, name, other: stored.title.zh });
        found.held.set(service, isSameAs(stored.title.zh));
      }
      if (!isSame) continue;
      const key = storedKeyOf(kind, stored, aliases);
      if (!key) {
        found.held.set(service, { cause: RENAMED_AT_DESK });
        continue;
      }
      const alias = { kind, alias: service.key, key, code: stored.code };
      found.aliases.push(alias);
      claimed.add(stored);
      adopt(service, alias);
    }
  }
  return found;
}

/** Recovers a stored product's key, which is not stored, by trying which candidate its id was made from. */
function storedKeyOf(kind: Kind, stored: Stored, aliases: Alias[]): string | undefined {
  const { id, code, title, placeId, firstDay } = stored;
  const keys = [aliases.find((alias) => alias.code === code)?.key, keyOf(title, placeId), code];
  const ends = [firstDay, ...Array(MAX_RECURRING).keys()];
  return keys.find((key) => key && ends.some((end) => productIdOf(kind, { key }, end) === id));
}

/** The file's services that are not stored, and the products on sale that the file leaves out. */
async function differences(
  tx: Database,
  kind: Kind,
  file: Gathered,
  today: Day,
): Promise<{ added: Service[]; leftOut: Stored[] }> {
  const isOwn = and(eq(products.source, "operator"), eq(products.kind, kind));
  const stored = await tx
    .select({
      code: products.code,
      isOnSale: sql<boolean>`bool_or(${and(products.onSale, gte(products.lastDay, today))})`,
    })
    .from(products)
    .where(isOwn)
    .groupBy(products.code);
  const leftOut: Stored[] = [];
  if (stored.length === 0) return { added: [], leftOut };
  const services = [...file.services.values()];
  const [storedCodes, fileCodes] = [new Set(stored.map(({ code }) => code)), new Set(services.map(codeOf))];
  const added = services.filter((service) => !storedCodes.has(codeOf(service)));
  const codes = stored.filter(({ code, isOnSale }) => isOnSale && !fileCodes.has(code)).map(({ code }) => code);
  for await (const batch of inBatches(added.length > 0 ? codes : [])) {
    const rows = await tx
      .selectDistinctOn([products.code], {
        id: products.id,
        firstDay: products.firstDay,
        code: products.code,
        title: products.title,
        placeId: sql<string>`${products.areas}[1]`,
        address: sql<string | null>`${products.details} #>> '{address,zh}'`,
        phone: sql<string | null>`${products.details} ->> 'phone'`,
      })
      .from(products)
      .where(and(isOwn, eq(products.onSale, true), inArray(products.code, batch)));
    leftOut.push(...rows);
  }
  return { added, leftOut };
}

/** A room or an option that was renamed or merged at the desk keeps its seat, and so its sales, under either name. */
export async function adoptSeats(tx: Database, kind: OfferKind, file: Gathered): Promise<void> {
  for await (const services of inBatches([...file.services.values()])) {
    const stored = await tx
      .selectDistinct({ code: products.code, seat: fares.seat, name: fares.name })
      .from(products)
      .innerJoin(fares, eq(fares.productId, products.id))
      .where(
        and(eq(products.source, "operator"), eq(products.kind, kind), inArray(products.code, services.map(codeOf))),
      );
    const known = new Set(stored.map(({ code, seat }) => `${code}\n${seat}`));
    const byName = new Map<string, string>(
      stored.flatMap(({ code, seat, name }) =>
        Object.values(name ?? {}).map((text) => [`${code}\n${plain(text)}`, seat] as const),
      ),
    );
    for (const service of services) {
      const own = entriesOf(service).flatMap((entry) => entry.fares);
      const inFile = new Set(own.map(({ seat }) => seat));
      const code = codeOf(service);
      for (const [written, source] of new Map(own.map((fare) => [fare.seat, fare]))) {
        if (byName.size === 0 || known.has(`${code}\n${written}`) || categoryOf(kind, written)) continue;
        const seat = byName.get(`${code}\n${plain(file.draftAt(source).fares[0]?.name?.zh ?? "")}`);
        if (!seat || inFile.has(seat)) continue;
        inFile.add(seat);
        for (const fare of own) if (fare.seat === written) fare.seat = seat;
      }
    }
  }
}

export async function saveAliases(tx: Database, aliases: Alias[]): Promise<void> {
  for await (const batch of inBatches(aliases)) await tx.insert(importAliases).values(batch);
}
