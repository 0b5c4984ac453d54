// A file's row must not sell the stock that an earlier import sells under another schedule.
import { and, eq, gte, inArray, or } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { idOf } from "@/lib/travel/catalogue/product";
import { inBatches } from "./batches";
import { type Days, isDated, shareADay } from "./days";
import { type Entry, entriesOf, rowOf, type Service } from "./gather";
import { assignKeys, DAYS_COLUMNS, productIdOf, storedSchedules } from "./match";

interface StoredFare extends Days {
  productId: string;
  code: string;
  seat: string;
}

/**
 * Gives the file's products their keys, and finds the rows that overlap a stored product which the file leaves alone.
 */
export async function matchStored(db: Database, kind: OfferKind, all: Service[], today: Day): Promise<Set<number>> {
  const overlapping = new Set<number>();
  for await (const services of inBatches(all)) {
    const stored = await storedSchedules(db, kind, services);
    const leftOut = new Map<string, Service>();
    const kept = new Map<string, { service: Service; entry: Entry }>();
    const recurringByCode = new Map<string, Service[]>();
    for (const service of services) {
      const numbers = assignKeys(service, stored.get(service) ?? []);
      for (const number of numbers) leftOut.set(productIdOf(kind, service, number), service);
      // A stored product may keep a fare that the file now gives to another of the service's schedules.
      for (const entry of entriesOf(service).length > 1 && stored.has(service) ? service.recurring : []) {
        kept.set(idOf("operator", kind, entry.key), { service, entry });
      }
      const code = service.recurring[0]?.code;
      if (code) recurringByCode.set(code, [...(recurringByCode.get(code) ?? []), service]);
    }

    for (const fare of await faresOnSale(db, [...leftOut.keys(), ...kept.keys()], [...recurringByCode.keys()], today)) {
      const keeper = kept.get(fare.productId);
      if (keeper) {
        const { service, entry } = keeper;
        for (const row of rowOf(entry, fare.seat) ? [] : rowsSelling(service, { ...fare, ...entry.days }))
          overlapping.add(row);
        continue;
      }
      const isOwner = (service: Service): boolean =>
        !service.dated?.has(fare.firstDay) && productIdOf(kind, service, fare.firstDay) === fare.productId;
      const owner = isDated(fare) ? recurringByCode.get(fare.code)?.find(isOwner) : leftOut.get(fare.productId);
      for (const row of owner ? rowsSelling(owner, fare) : []) overlapping.add(row);
    }
  }
  return overlapping;
}

/** The fares on sale of the products with these ids, and of the dated products with these codes. */
function faresOnSale(db: Database, ids: string[], codes: string[], today: Day): Promise<StoredFare[]> {
  const isDatedWithCode = and(inArray(products.code, codes), eq(products.firstDay, products.lastDay));
  return db
    .select({ productId: products.id, code: products.code, seat: fares.seat, ...DAYS_COLUMNS })
    .from(products)
    .innerJoin(fares, eq(fares.productId, products.id))
    .where(
      and(
        or(inArray(products.id, ids), isDatedWithCode),
        eq(products.onSale, true),
        eq(fares.onSale, true),
        gte(products.lastDay, today),
      ),
    );
}

function rowsSelling(service: Service, fare: StoredFare): number[] {
  return entriesOf(service)
    .filter(({ days }) => shareADay(days, fare))
    .flatMap((entry) => rowOf(entry, fare.seat) ?? []);
}
