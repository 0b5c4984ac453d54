// Finds the stored product that each of a file's products is a new version of.
import { inArray } from "drizzle-orm";
import type { Database } from "@/db/client";
import { products } from "@/db/schema/inventory";
import type { OfferKind } from "../inventory/offer";
import { type Draft, idOf } from "../inventory/product";
import { inBatches } from "./batches";
import { type Days, nameOfDays, shareADay } from "./days";
import type { Entry, Service } from "./gather";

/**
 * Gives each product its lasting key. A dated one goes by its date. A service's recurring ones are numbered, so that
 * one whose weekdays or season change is still the same product, with its orders and its stock.
 */
export async function* withKeys(db: Database, kind: OfferKind, services: Service[]): AsyncGenerator<Entry> {
  for await (const batch of inBatches(services)) {
    const stored = await storedSchedules(
      db,
      kind,
      batch.filter(({ recurring }) => recurring.length > 0),
    );
    for (const service of batch) {
      for (const [day, entry] of service.dated) yield keyed(entry, `${service.key}\n${day}`);
      yield* numbered(service, stored.get(service) ?? []);
    }
  }
}

function keyed(entry: Entry, key: Draft["key"]): Entry {
  return { ...entry, draft: { ...entry.draft, key } };
}

function numberedKey({ key }: Service, number: number): string {
  return `${key}\n${number}`;
}

/** By number. Products are never deleted, so the first number that is free is the end of a service's list. */
async function storedSchedules(db: Database, kind: OfferKind, services: Service[]): Promise<Map<Service, Days[]>> {
  const stored = new Map(services.map((service): [Service, Days[]] => [service, []]));
  const { id, firstDay, lastDay, weekdays, everyWeeks } = products;
  for (let number = 0, open = services; open.length > 0; number++) {
    const byId = new Map(open.map((service) => [idOf("operator", kind, numberedKey(service, number)), service]));
    const found = await db
      .select({ id, firstDay, lastDay, weekdays, everyWeeks })
      .from(products)
      .where(inArray(id, [...byId.keys()]));
    open = [];
    for (const days of found) {
      const service = byId.get(days.id);
      if (!service) continue;
      stored.get(service)?.push(days);
      open.push(service);
    }
  }
  return stored;
}

function numbered(service: Service, stored: Days[]): Entry[] {
  const numbers = new Map<Entry, number>();
  for (const fits of [(a: Days, b: Days): boolean => nameOfDays(a) === nameOfDays(b), shareADay]) {
    for (const entry of service.recurring.filter((open) => !numbers.has(open))) {
      const taken = new Set(numbers.values());
      const number = stored.findIndex((days, at) => !taken.has(at) && fits(days, entry.days));
      if (number >= 0) numbers.set(entry, number);
    }
  }
  let next = stored.length;
  return service.recurring.map((entry) => keyed(entry, numberedKey(service, numbers.get(entry) ?? next++)));
}
