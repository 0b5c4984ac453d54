import type { Locale } from "@/lib/platform/locale";
import { type Day, dayOf, daysBetween } from "@/lib/platform/time";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { offerId, type Period } from "../catalogue/offer-id";
import { lengthOfStay, stockDays, timesOf } from "../catalogue/period";
import type { FareRow, Product } from "../catalogue/product";
import { placeById } from "../places";
import type { Place } from "../places/place";

/** A fare, with what is left on the days that differ from its `units`. */
export type Fare = Omit<FareRow, "productId" | "onSale" | "importedUnits"> & { stock: Record<Day, number> | null };

/** A product with its fares, as read from the database. */
export interface Listing {
  product: Product;
  fares: Fare[];
}

export function availableOn(fare: Fare, days: Day[]): number {
  return Math.min(...days.map((day) => fare.stock?.[day] ?? fare.units));
}

function cityNamed(id: string | null, locale: Locale): Place {
  const city = id ? placeById(id) : undefined;
  return { id: city?.id ?? null, name: city?.name[locale] ?? "?" };
}

/** One offer for each of a product's fares. */
export function toOffers({ product, fares }: Listing, period: Period, locale: Locale): Offer[] {
  const kind = KINDS[product.kind];
  const { start, end } = timesOf(product, period);
  const days = kind.stay ? lengthOfStay(kind.stay, period) : daysBetween(dayOf(start), dayOf(end)) + 1;
  const taken = stockDays(product.kind, period);
  const [city, toCity] = [cityNamed(product.cityId, locale), cityNamed(product.toCityId, locale)];
  const minutes = kind.stay ? product.minutes : (Date.parse(end) - Date.parse(start)) / 60_000;
  const setting = { locale, city, toCity, days, minutes, rating: product.rating ?? undefined };
  return fares.map((fare) => {
    const rate = { amount: fare.price, currency: fare.currency };
    // Each kind's `show` gives that kind's details, which the type checker cannot follow through the table.
    return {
      id: offerId(fare.id, period),
      kind: product.kind,
      source: product.source,
      code: product.code,
      title: product.title[locale],
      seat: fare.seat,
      seatName: (fare.name ?? kind.classes?.[fare.seat]?.label)?.[locale] ?? fare.seat,
      price: kind.stay ? { ...rate, amount: rate.amount * days } : rate,
      available: availableOn(fare, taken),
      start,
      end,
      details: kind.show(product.details, { ...setting, rate, capacity: fare.capacity ?? undefined }),
    } as Offer;
  });
}
