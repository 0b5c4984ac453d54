// What the inventory itself says of a wish: the sights, tours and hotels that name it.
import { and, type Column, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import { sights } from "@/db/schema/sights";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { findChoice } from "@/lib/platform/text/choice";
import { isHan } from "@/lib/platform/text/is-han";
import { destinations } from "../destinations/destinations";
import { onSale } from "../inventory/on-sale";
import { sightsOnSale } from "../inventory/sights";
import { WISHES } from "./wishes";

export interface Mention {
  cityId: string;
  wish: string;
  /** The name of the sight, tour or hotel. */
  name: Text;
  source: string;
}

const MAX_ROWS = 500;

/**
 * The words that stand for a wish. Single Chinese characters are left out, as they are part of too many other words.
 */
function wordsFor(wish: string): string[] {
  const id = findChoice(WISHES, wish);
  const known =
    id && [...Object.values(WISHES[id].label), ...(WISHES[id].words ?? [])].filter(({ length }) => length > 1);
  return (known ?? [wish]).map((word) => word.toLowerCase().replace(/(?<=\w{3})e?s$/, ""));
}

/** Whether a text has one of a wish's words, singular or plural. */
export function speaksOf(text: string, wish: string): boolean {
  const lower = text.toLowerCase();
  const spaced = ` ${lower.replace(/[^a-z\d]+/g, " ")} `;
  return wordsFor(wish).some((word) =>
    isHan(word) ? lower.includes(word) : ["", "s", "es", "e"].some((end) => spaced.includes(` ${word}${end} `)),
  );
}

/**
 * Finds the sights, tours and hotels that mention a wish. For a city in the table of destinations, which knows its
 * seasons, only the wishes that the table does not cover are looked up.
 */
export async function findMentions(runtime: BaseRuntime, cityIds: string[], wishes: string[]): Promise<Mention[]> {
  const isOpen = (cityId: string, wish: string): boolean => !Object.hasOwn(WISHES, wish) || !destinations().has(cityId);
  const cities = cityIds.filter((id) => wishes.some((wish) => isOpen(id, wish)));
  if (cities.length === 0) return [];
  const [listed, unlisted] = [true, false].map((is) => cities.filter((id) => destinations().has(id) === is));
  const textOf = (...parts: (Column | SQL)[]): SQL<string> => sql`lower(concat(${sql.join(parts, sql`, `)}))`;
  // A known wish has many words, so they are tried only on the few cities that need them.
  const isNamed = (city: Column, text: SQL): SQL | undefined =>
    or(
      ...[listed, unlisted].map((ids = []) => {
        const words = wishes.filter((wish) => isOpen(ids[0] ?? "", wish)).flatMap(wordsFor);
        const pattern = words.map((word) => word.replace(/[^\p{L}\p{N} ]/gu, ".")).join("|");
        return ids.length > 0 ? and(inArray(city, ids), sql`${text} ~ ${pattern}`) : undefined;
      }),
    );
  const ofSight = textOf(sights.name, sights.tags);
  const ofProduct = textOf(products.title, sql`${products.details} -> 'tags'`, sql`${products.details} -> 'amenities'`);
  const isSold = and(or(onSale(runtime, "tour"), onSale(runtime, "hotel")), isNull(products.toCityId));
  const rows = await Promise.all([
    runtime.db
      .select({ cityId: sights.cityId, name: sights.name, source: sights.source, text: ofSight })
      .from(sights)
      .where(and(sightsOnSale(runtime), isNamed(sights.cityId, ofSight)))
      .orderBy(sql`${sights.rating} desc nulls last`, sights.id)
      .limit(MAX_ROWS),
    runtime.db
      .selectDistinct({ cityId: products.cityId, name: products.title, source: products.source, text: ofProduct })
      .from(products)
      .where(and(isSold, isNamed(products.cityId, ofProduct)))
      .orderBy(products.title)
      .limit(MAX_ROWS),
  ]);
  return rows
    .flat()
    .flatMap(({ cityId, text, ...rest }) =>
      wishes.flatMap((wish) =>
        cityId && isOpen(cityId, wish) && speaksOf(text, wish) ? { ...rest, cityId, wish } : [],
      ),
    );
}
