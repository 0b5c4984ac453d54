import { and, asc, eq, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { sights } from "@/db/schema/sights";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import { contains, PAGE_SIZE, type Page, pageOf } from "@/lib/platform/listing";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Sight } from "@/lib/travel/inventory/sights";
import { cityOf, findPlace } from "@/lib/travel/places";
import { Price, Title } from "./edit-product";
import { ProductQuery, placeNames } from "./products";

export const SightQuery = ProductQuery.omit({ kind: true });

export const SightEdit = z.strictObject({
  name: Title.optional(),
  price: Price.optional(),
  /** The shortest advised visit. */
  visitMinutes: z
    .int()
    .min(1)
    .max(7 * 1440)
    .optional(),
  onSale: z.boolean().optional(),
});
export type SightEdit = z.infer<typeof SightEdit>;

export interface DeskSight {
  id: string;
  name: Text;
  city: string;
  price: Money;
  visitMinutes: number;
  onSale: boolean;
}

const IS_OWN = eq(sights.source, "operator");

export async function searchSights(
  db: Database,
  { q, state, page }: z.infer<typeof SightQuery>,
  locale: Locale,
): Promise<Page<DeskSight>> {
  const where = and(IS_OWN, q ? mentions(q) : undefined, state && eq(sights.onSale, state === "on_sale"));
  return pageOf(page, await db.$count(sights, where), async (offset) => {
    const order = [asc(sights.cityId), asc(sights.id)];
    const rows = await db
      .select()
      .from(sights)
      .where(where)
      .orderBy(...order)
      .limit(PAGE_SIZE)
      .offset(offset);
    return rows.map((row) => show(row, locale));
  });
}

function mentions(words: string): SQL | undefined {
  const place = findPlace(words);
  return or(
    place && place.kind !== "sight" ? eq(sights.cityId, cityOf(place).id) : undefined,
    contains(sql`${sights.name} ->> 'zh'`, words),
    contains(sql`${sights.name} ->> 'en'`, words),
  );
}

function show({ id, name, cityId, price, currency, visitMinutes, onSale }: Sight, locale: Locale): DeskSight {
  const [city = ""] = placeNames([cityId], locale);
  return { id, name, city, price: { amount: price, currency }, visitMinutes, onSale };
}

function noSuchSight(): AppError {
  return new AppError("not_found", { zh: "没有这个景点", en: "There is no such sight" });
}

export async function readSight(db: Database, id: string, locale: Locale): Promise<DeskSight> {
  const [sight] = await db
    .select()
    .from(sights)
    .where(and(IS_OWN, eq(sights.id, id)));
  if (!sight) throw noSuchSight();
  return show(sight, locale);
}

export async function editSight(runtime: BaseRuntime, actor: Actor, id: string, edit: SightEdit): Promise<void> {
  await runtime.db.transaction(async (tx) => {
    const isIt = and(IS_OWN, eq(sights.id, id));
    const [sight] = await tx.select().from(sights).where(isIt).for("update");
    if (!sight) throw noSuchSight();
    if (Object.keys(edit).length === 0) return;
    const longestVisitMinutes = Math.max(sight.longestVisitMinutes, edit.visitMinutes ?? 0);
    await tx
      .update(sights)
      .set({ ...edit, longestVisitMinutes })
      .where(isIt);
    const price = edit.price === undefined ? undefined : { amount: edit.price, currency: sight.currency };
    const details = { sight: sight.name, ...edit, price };
    await recordWrite(tx, runtime.now(), actor, { action: "sight.edit", subject: id, details });
  });
}
