// Finds the stored product that each of a file's products is a new version of.
import { inArray } from "drizzle-orm";
import type { Database } from "@/db/client";
import { products } from "@/db/schema/inventory";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { idOf } from "@/lib/travel/catalogue/product";
import { type Days, nameOfDays, shareADay } from "./days";
import type { Entry, Service } from "./gather";

/**
 * The key of one of a service's products. A dated one goes by its date. Recurring ones are numbered, so that one whose
 * weekdays or season change is still the same product, with its orders and its stock.
 */
function scheduleKeyOf(service: Pick<Service, "key">, dayOrNumber: Day | number): string {
  return `${service.key}\n${dayOrNumber}`;
}

export function productIdOf(kind: OfferKind, service: Pick<Service, "key">, dayOrNumber: Day | number): string {
  return idOf("operator", kind, scheduleKeyOf(service, dayOrNumber));
}

export const DAYS_COLUMNS = {
  firstDay: products.firstDay,
  lastDay: products.lastDay,
  weekdays: products.weekdays,
  everyWeeks: products.everyWeeks,
};

/** Each service's recurring products, by number. None is ever deleted, so the first free number ends a list. */
export async function storedSchedules(
  db: Database,
  kind: OfferKind,
  services: Service[],
): Promise<Map<Service, Days[]>> {
  const stored = new Map<Service, Days[]>();
  for (let number = 0, open = services; open.length > 0; number++) {
    const ids = open.map((service) => productIdOf(kind, service, number));
    const rows = await db
      .select({ id: products.id, ...DAYS_COLUMNS })
      .from(products)
      .where(inArray(products.id, ids));
    const found = new Map(rows.map((row) => [row.id, row]));
    for (const [at, service] of open.entries()) {
      const days = found.get(ids[at] ?? "");
      if (days) stored.set(service, [...(stored.get(service) ?? []), days]);
    }
    open = open.filter((service) => stored.get(service)?.[number]);
  }
  return stored;
}

/**
 * Gives each of a service's products its lasting key. Gives the numbers of the stored ones that the file leaves out.
 */
export function assignKeys(service: Service, stored: Days[]): number[] {
  const numbers = new Map<Entry, number>();
  let left = [...stored.entries()];
  for (const fits of [isSame, shareADay]) {
    for (const entry of service.recurring.filter((open) => !numbers.has(open))) {
      const match = left.find(([, days]) => fits(days, entry.days));
      if (match) numbers.set(entry, match[0]);
      left = left.filter((other) => other !== match);
    }
  }
  let next = stored.length;
  for (const entry of service.recurring) entry.key = scheduleKeyOf(service, numbers.get(entry) ?? next++);
  for (const [day, entry] of service.dated ?? []) entry.key = scheduleKeyOf(service, day);
  return left.map(([number]) => number);
}

function isSame(a: Days, b: Days): boolean {
  return nameOfDays(a) === nameOfDays(b);
}
