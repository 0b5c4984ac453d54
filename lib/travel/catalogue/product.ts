import { createHash } from "node:crypto";
import type { fares, products, StoredExtra } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { type Document, indexTerms } from "@/lib/platform/search/score";
import { termCodes } from "@/lib/platform/search/term-codes";
import { DEFAULT_ZONE } from "@/lib/platform/time";
import { cityOf, type Location, placeById } from "../places";
import { ancestorsOf } from "../places/hierarchy";
import type { Ages } from "./ages";
import { type DetailsOf, KINDS } from "./kinds";
import type { OfferKind } from "./offer";
import { DAILY } from "./schedule";

export type ProductRow = typeof products.$inferSelect;
export type FareRow = typeof fares.$inferSelect;
/** A product without the columns that only the database and the desk read. */
export type Product = Omit<ProductRow, "areas" | "terms" | "withdrawn">;

/** As much of a product as a search weighs, which a provider's products have too. */
export type Described = Pick<Product, "id" | "kind" | "code" | "title" | "details" | "rating" | "cityId" | "minutes">;

export interface FareDraft {
  seat: string;
  name?: Text;
  /** The price for one adult, room or car. */
  price: Money;
  /** The child's and infant's prices and the deposit are in minor units of the currency of `price`. */
  childPrice?: number;
  infantPrice?: number;
  deposit?: number;
  extras?: StoredExtra[];
  units: number;
  capacity?: number;
}

/** A product as the sample or a spreadsheet describes it. */
export interface Draft<Id extends OfferKind = OfferKind> {
  kind: Id;
  /**
   * Identifies the product among its source's others of the kind. Ids derive from it, so they survive another import.
   */
  key: string;
  code: string;
  title: Text;
  details: DetailsOf<Id>;
  rating?: number;
  ages?: Ages;
  /** Where it is, or the city, station or airport that it leaves from. */
  place?: Location;
  to?: Location;
  /** The other places that a tour visits, or those that insurance covers. */
  areas?: Location[];
  /** When it runs. What is left out defaults to every day, with no end. */
  schedule: Pick<Product, "startMinute" | "minutes"> & Partial<typeof DAILY & Pick<Product, "endMinute">>;
  fares: FareDraft[];
}

export function idOf(...parts: string[]): string {
  return createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 16);
}

/** The id of a fare's pool: the fare under which its sales and daily stock are kept, which several fares may share. */
export function poolOf({ id, poolId }: Pick<FareRow, "id" | "poolId">): string {
  return poolId ?? id;
}

export function routeTitle(from: Text, to: Text): Text {
  return { zh: `${from.zh} → ${to.zh}`, en: `${from.en} → ${to.en}` };
}

function bothLanguages(text?: Text): string[] {
  return text ? [text.zh, text.en] : [];
}

/** A product's words, with the names of its city, province and country. */
export function documentOf({
  kind,
  title,
  details,
  cityId,
}: Pick<Product, "kind" | "title" | "details" | "cityId">): Document {
  const { tags, body, more = [] } = KINDS[kind].words(details);
  const city = cityId ? placeById(cityId) : undefined;
  const places = city ? [city, ...ancestorsOf(city)].map(({ name }) => name) : [];
  return {
    title: bothLanguages(title),
    tags: tags.flatMap(bothLanguages),
    body: [body, ...more, ...places].flatMap(bothLanguages),
  };
}

/** The texts that are embedded for search by meaning, one in each language. */
export function meaningTextsOf({ kind, title, details }: Pick<Product, "kind" | "title" | "details">): string[] {
  const { tags, body } = KINDS[kind].words(details);
  return (["zh", "en"] as const).map((locale) =>
    [title[locale], tags.flatMap((tag) => tag?.[locale] ?? []).join(", "), body?.[locale]].filter(Boolean).join(". "),
  );
}

/** The search columns derived from a product's text. Trains and flights have none, as they are found by their ends. */
export function searchColumnsOf(product: Parameters<typeof documentOf>[0]): Pick<ProductRow, "terms" | "wording"> {
  if (KINDS[product.kind].reach === "route") return { terms: [], wording: null };
  return { terms: termCodes(indexTerms(documentOf(product))), wording: idOf(...meaningTextsOf(product)) };
}

function areasOf({ kind, place, areas = [] }: Draft): string[] {
  const sites = place ? [place, ...areas] : areas;
  const all = KINDS[kind].reach === "site" ? sites.flatMap((site) => [site, ...ancestorsOf(site)]) : areas;
  return [...new Set(all.map(({ id }) => id))];
}

export function toRows(source: Product["source"], draft: Draft): { product: ProductRow; fares: FareRow[] } {
  const { kind, key, code, title, place, to, schedule } = draft;
  const { stop } = KINDS[kind];
  const id = idOf(source, kind, key);
  const details = KINDS[kind].details.parse(draft.details);
  const cityId = place ? cityOf(place).id : null;
  const zone = place?.zone ?? DEFAULT_ZONE;
  const product: ProductRow = {
    id,
    kind,
    source,
    onSale: true,
    withdrawn: null,
    code: code.toUpperCase(),
    title,
    details,
    rating: draft.rating ?? null,
    ages: draft.ages ?? null,
    cityId,
    toCityId: to ? cityOf(to).id : null,
    stopId: place && place.kind === stop ? place.id : null,
    toStopId: to && to.kind === stop ? to.id : null,
    areas: areasOf(draft),
    ...searchColumnsOf({ kind, title, details, cityId }),
    ...DAILY,
    endMinute: null,
    ...schedule,
    zone,
    endZone: to?.zone ?? zone,
  };
  return { product, fares: draft.fares.map((fare) => toFareRow(id, fare)) };
}

function toFareRow(productId: string, fare: FareDraft): FareRow {
  const { seat, name, price, units, capacity } = fare;
  return {
    id: idOf(productId, seat),
    productId,
    onSale: true,
    seat,
    name: name ?? null,
    price: price.amount,
    currency: price.currency,
    childPrice: fare.childPrice ?? null,
    infantPrice: fare.infantPrice ?? null,
    deposit: fare.deposit ?? null,
    extras: fare.extras ?? null,
    units,
    importedUnits: null,
    capacity: capacity ?? null,
    category: null,
    partOf: null,
    poolId: null,
  };
}
