// Adds and removes a product's departures and seasons, under the ids that an import of the same product would give
// them.
import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/client";
import { importAliases } from "@/db/schema/imports";
import { fares, products } from "@/db/schema/inventory";
import { idOf, poolOf } from "@/lib/travel/catalogue/product";
import { upsert } from "@/lib/travel/inventory/save";
import { isDated, nameOfDays, shareADay } from "../import/days";
import { productIdOf } from "../import/match";
import { keyFromRow } from "./cells";
import { faresOf, type Schedule, type StoredProduct } from "./stored";

/**
 * Recovers the key that a product's ids are made from, which is not stored. It is the product's own code, its
 * description, or the description that it had before it was renamed.
 */
export async function productKeyOf(tx: Database, { all, lead, today }: StoredProduct): Promise<string> {
  const { kind, code } = lead;
  const aliases = await tx
    .select()
    .from(importAliases)
    .where(and(eq(importAliases.kind, kind), eq(importAliases.code, code)));
  const own = all.filter(({ withdrawn }) => withdrawn !== "merged");
  const described = [code, ""].map((given) => keyFromRow(lead, given, today));
  const made = (key: string): boolean =>
    own.some(({ id, firstDay }) => [firstDay, 0].some((end) => productIdOf(kind, { key }, end) === id));
  return [...aliases.map(({ key }) => key), ...described].find((key) => key && made(key)) ?? described[0] ?? code;
}

/** Records other keys for a product, so that a file that gives it under any of them updates it. */
export async function addAliases(tx: Database, { kind, code }: Schedule, key: string, others: string[]): Promise<void> {
  for (const alias of others.filter((other) => other !== key)) {
    await tx
      .insert(importAliases)
      .values({ kind, alias, key, code })
      .onConflictDoUpdate({ target: [importAliases.kind, importAliases.alias], set: { key, code } });
  }
}

/**
 * Saves schedules, each in place of the stored one with the same days, or else of one of `spare` that shares some.
 * Their fares join the pools of their seats, and so keep what is sold. Gives them as they were saved.
 */
export async function putSchedules(
  tx: Database,
  stored: Pick<StoredProduct, "all" | "state">,
  key: string,
  given: Schedule[],
  spare: Schedule[] = [],
): Promise<Schedule[]> {
  const own = stored.all.filter(({ withdrawn }) => withdrawn !== "merged");
  // Of two with the same days, the one on sale is taken.
  const byDays = new Map(
    own.toSorted((a, b) => Number(a.onSale) - Number(b.onSale)).map((one) => [nameOfDays(one), one.id]),
  );
  const ids = given.map((schedule) => byDays.get(nameOfDays(schedule)));
  const taken = new Set(stored.all.map(({ id }) => id));
  const idFor = (schedule: Schedule): string => {
    const isLike = (old: Schedule): boolean => !isDated(old) && !ids.includes(old.id) && shareADay(old, schedule);
    const like = isDated(schedule) ? undefined : spare.find(isLike);
    if (like) return like.id;
    let id = productIdOf(schedule.kind, { key }, isDated(schedule) ? schedule.firstDay : 0);
    for (let number = 1; taken.has(id); number++) id = productIdOf(schedule.kind, { key }, number);
    taken.add(id);
    return id;
  };
  for (const [at, schedule] of given.entries()) ids[at] ??= idFor(schedule);

  const earlier = new Map(faresOf(stored.all).map(({ fare }) => [fare.id, fare]));
  const pools = new Map(faresOf(stored.all).map(({ fare }) => [fare.seat, poolOf(fare)]));
  for (const { fare } of faresOf(own.filter(({ onSale }) => onSale))) pools.set(fare.seat, poolOf(fare));
  const saved = given.map((schedule, at): Schedule => {
    const productId = ids[at] ?? "";
    const itsFares = schedule.fares.map((fare) => {
      const id = idOf(productId, fare.seat);
      const old = earlier.get(id);
      const poolId = old ? old.poolId : (pools.get(fare.seat) ?? null);
      if (!pools.has(fare.seat)) pools.set(fare.seat, id);
      // The last import's cell is remembered, so that only a changed cell can undo the desk's number.
      const importedUnits = old ? (old.importedUnits ?? old.units) : fare.importedUnits;
      return { ...fare, id, productId, onSale: true, poolId, importedUnits };
    });
    return { ...schedule, id: productId, onSale: stored.state === "on_sale", withdrawn: null, fares: itsFares };
  });
  await upsert(
    tx,
    products,
    saved.map(({ fares: _, ...row }) => row),
  );
  await upsert(
    tx,
    fares,
    saved.flatMap((schedule) => schedule.fares),
  );

  // A schedule that comes back has only the fares that it is given now.
  const revived = own.filter(
    ({ id, onSale, withdrawn }) => ids.includes(id) && (withdrawn || (!onSale && stored.state === "on_sale")),
  );
  await removeOthers(tx, revived, saved);
  return saved;
}

/**
 * Takes off sale the schedules and fares that are in `schedules` but not in `kept`. Their rows stay, since orders refer
 * to them.
 */
export async function removeOthers(tx: Database, schedules: Schedule[], kept: Schedule[]): Promise<void> {
  const keptIds = new Set(faresOf(kept).flatMap(({ schedule, fare }) => [schedule.id, fare.id]));
  const others = (all: { id: string }[]): string[] => all.map(({ id }) => id).filter((id) => !keptIds.has(id));
  await tx
    .update(products)
    .set({ onSale: false, withdrawn: "removed" })
    .where(inArray(products.id, others(schedules)));
  const thinned = schedules.filter(({ id }) => keptIds.has(id)).flatMap((schedule) => schedule.fares);
  await tx
    .update(fares)
    .set({ onSale: false })
    .where(inArray(fares.id, others(thinned)));
}
