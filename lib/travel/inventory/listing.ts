import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { type Day, dayOf, daysBetween } from "@/lib/platform/time";
import { DEFAULT_AGES } from "../catalogue/ages";
import { KINDS } from "../catalogue/kinds";
import type { Offer, OfferKind } from "../catalogue/offer";
import { offerId, type Period } from "../catalogue/offer-id";
import { lengthOfStay, stockDays, timesOf } from "../catalogue/period";
import type { FareRow, Product } from "../catalogue/product";
import { runsOn } from "../catalogue/schedule";
import { DEFAULT_TERMS, suitsCurrency, type Terms } from "../catalogue/terms";
import { placeById } from "../places";
import type { Place } from "../places/place";
import { type Priced, pricedOn } from "./demand";

type ByDay = Record<Day, number> | null;

/** A fare, with its places on the days that differ from its `units`, and what is sold. */
export type Fare = Omit<FareRow, "productId" | "onSale" | "importedUnits" | "poolId"> &
  Priced & { places: ByDay; sold: ByDay };

/** A product with its fares, as read from the database. */
export interface Listing {
  product: Product;
  fares: Fare[];
  /** The terms that the operator has set: the product's own first, then those of its kind. */
  terms: Terms[] | null;
  /** The same product on other days, for a stay that outlasts this one. */
  seasons?: Listing[];
}

export function availableOn(fare: Fare, day: Day): number {
  return Math.max(0, (fare.places?.[day] ?? fare.units) - (fare.sold?.[day] ?? 0));
}

/** The fare that sells each day whose stock a booking takes; nothing if some day is not sold. */
export function faresByDay({ product, seasons = [] }: Listing, own: Fare, days: Day[]): Fare[] | undefined {
  const isTwin = ({ seat, currency }: Fare): boolean => seat === own.seat && currency === own.currency;
  const byDay = days.flatMap((day) => {
    if (runsOn(product, day)) return own;
    return seasons.flatMap((season) => (runsOn(season.product, day) ? season.fares : [])).find(isTwin) ?? [];
  });
  return byDay.length === days.length ? byDay : undefined;
}

function cityNamed(id: string | null, locale: Locale): Place {
  const city = id ? placeById(id) : undefined;
  return { id: city?.id ?? null, name: city?.name[locale] ?? "?" };
}

/** One offer for each of a product's fares that is sold for the whole period. */
export function toOffers(listing: Listing, period: Period, locale: Locale): Offer[] {
  const { product } = listing;
  const kind = KINDS[product.kind];
  const { start, end } = timesOf(product, period);
  const days = kind.stay ? lengthOfStay(kind.stay, period) : daysBetween(dayOf(start), dayOf(end)) + 1;
  const paidDays = kind.stay ? days : 1;
  const taken = stockDays(product.kind, period);
  const [city, toCity] = [cityNamed(product.cityId, locale), cityNamed(product.toCityId, locale)];
  const minutes = kind.stay ? product.minutes : (Date.parse(end) - Date.parse(start)) / 60_000;
  const setting = { locale, city, toCity, days, minutes, rating: product.rating ?? undefined };
  return listing.fares.flatMap((stored) => {
    const fare = pricedOn(product, stored, period.date);
    const byDay = faresByDay(listing, stored, taken)?.map((one, at) =>
      pricedOn(product, one, taken[at] ?? period.date),
    );
    if (!byDay) return [];
    const prices = pricesOf(fare, byDay, paidDays, locale);
    const rate = { ...prices.price, amount: Math.round(prices.price.amount / paidDays) };
    const seatName = (fare.name ?? kind.classes?.[fare.seat]?.label)?.[locale] ?? fare.seat;
    // Each kind's `show` gives that kind's details, which the type checker cannot follow through the table.
    return {
      id: offerId(fare.id, period),
      kind: product.kind,
      source: product.source,
      code: product.code,
      title: product.title[locale],
      seat: fare.seat,
      seatName,
      ...prices,
      ages: (prices.childPrice || prices.infantPrice) && (product.ages ?? kind.ages ?? DEFAULT_AGES),
      terms: termsFor(product.kind, listing.terms, fare),
      available: Math.min(...taken.map((day, at) => availableOn(byDay[at] ?? fare, day))),
      start,
      end,
      details: kind.show(product.details, { ...setting, rate, seatName, capacity: fare.capacity ?? undefined }),
    } as Offer;
  });
}

type Prices = Pick<Offer, "price" | "rates" | "childPrice" | "infantPrice" | "extras">;

function pricesOf(fare: Fare, byDay: Fare[], paidDays: number, locale: Locale): Prices {
  const money = (amount: number): Money => ({ amount, currency: fare.currency });
  const whole = (rate: number): Money => money(rate * paidDays);
  const varies = byDay.some(({ price }) => price !== fare.price);
  return {
    price: varies ? money(byDay.reduce((sum, { price }) => sum + price, 0)) : whole(fare.price),
    rates: varies ? byDay.map(({ price }) => money(price)) : undefined,
    childPrice: fare.childPrice === null ? undefined : whole(fare.childPrice),
    infantPrice: fare.infantPrice === null ? undefined : whole(fare.infantPrice),
    extras: fare.extras?.map(({ id, name, price }) => ({ id, name: name[locale], price: whole(price) })),
  };
}

/** The terms that apply to a fare: the first set whose sums are in the fare's currency, with the fare's own deposit. */
export function termsFor(
  kind: OfferKind,
  terms: Listing["terms"],
  { deposit, currency }: Pick<Fare, "deposit" | "currency">,
): Terms | undefined {
  const set = terms?.find((one) => suitsCurrency(one, currency));
  if (deposit === null) return set;
  return {
    ...(set ?? DEFAULT_TERMS[kind]),
    deposit: deposit > 0 ? { sum: { amount: deposit, currency } } : undefined,
  };
}
