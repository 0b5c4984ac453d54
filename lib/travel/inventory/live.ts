// Asks providers, and puts their answers in the shape of stored products, so that both are filtered and ranked alike.

import type { Locale, Text } from "@/lib/platform/locale";
import { scoreAll } from "@/lib/platform/search/score";
import { dayOf, daysBetween, minutes } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { KINDS } from "../catalogue/kinds";
import { showDetails } from "../catalogue/kinds/outings";
import type { Offer } from "../catalogue/offer";
import { type Described, idOf } from "../catalogue/product";
import type { UnpricedShow } from "../catalogue/unpriced-show";
import type { Place } from "../places/place";
import { providersOf, searchProvider } from "../providers";
import { faultOf, type ProviderFault } from "../providers/guard";
import type { Declined, LiveListing, LiveResult, Provider } from "../providers/provider";
import type { Found } from "../result";
import type { TravelRuntime } from "../runtime";

/** A provider's product with its offers, which need no pricing or stock from us. */
export interface Quoted {
  product: Described;
  offers: Offer[];
}

export interface Answer {
  source: string;
  /** Absent when the provider was not asked, or failed. */
  asOf?: string;
  quoted: Quoted[];
  shows?: { product: Described; show: UnpricedShow }[];
  unpriced?: Found["unpriced"];
  notice?: Text;
  fault?: ProviderFault;
}

/** Asks every provider of the kind at once. */
export function askProviders(
  runtime: TravelRuntime,
  criteria: Criteria,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Answer[]> {
  return Promise.all(
    providersOf(runtime.config)
      .filter(({ kind }) => kind === criteria.query.kind)
      .map((provider) => askProvider(runtime, provider, criteria, locale, signal)),
  );
}

export async function askProvider(
  runtime: TravelRuntime,
  provider: Provider,
  criteria: Criteria,
  locale: Locale,
  signal?: AbortSignal,
  ask = provider.ask(criteria, runtime.config),
): Promise<Answer> {
  const source = provider.id;
  if ("declined" in ask) return { source, quoted: [], notice: (ask as Declined).declined };
  try {
    const { value, asOf } = await searchProvider(runtime, provider, ask, signal);
    const listings = distinct(value.listings).filter((listing) => isOnTime(listing, criteria));
    const quoted = listings.map((listing) => toQuoted(provider, listing, locale));
    return {
      source,
      asOf,
      quoted,
      shows: [...new Map(value.shows?.map((show) => [show.id, show])).values()]
        .filter((show) => isOnTime(show, criteria))
        .map((show) => toShow(provider, show, locale)),
      unpriced: value.unpriced?.filter(({ title }) => isWished(title, criteria)).map((one) => ({ ...one, source })),
      notice: value.notice,
    };
  } catch (error) {
    return { source, quoted: [], fault: faultOf(error) };
  }
}

/**
 * Whether a listing starts on the days asked for and has not left. A cached answer may be some minutes old, and a
 * provider may add neighbouring days.
 */
function isOnTime({ start }: Pick<LiveListing, "start">, { first, last, stay, now }: Criteria): boolean {
  return dayOf(start) >= first && dayOf(start) <= last && (!!stay || Date.parse(start) > now.getTime());
}

function isWished(title: string, { keywords }: Criteria): boolean {
  return (
    keywords.length === 0 || scoreAll(keywords, [{ title: [title], tags: [], body: [] }]).some(({ score }) => score > 0)
  );
}

/** Keeps only the first of fares with the same id, since a provider's pages can overlap. */
function distinct(listings: LiveListing[]): LiveListing[] {
  const seen = new Set<string>();
  return listings.map((listing) => ({
    ...listing,
    fares: listing.fares.filter(({ id }) => !seen.has(id) && seen.add(id)),
  }));
}

function toShow(
  provider: Provider,
  listed: NonNullable<LiveResult["shows"]>[number],
  locale: Locale,
): NonNullable<Answer["shows"]>[number] {
  const { id, code, title, details, city, start, end, url } = listed;
  const shown = showDetails(details, { id: city.id, name: city.name[locale] }, locale);
  return {
    product: toQuoted(provider, { ...listed, fares: [] }, locale).product,
    show: { id, kind: "concert", source: provider.id, code, title: title[locale], start, end, url, details: shown },
  };
}

export function toQuoted({ id: source, kind }: Provider, listing: LiveListing, locale: Locale): Quoted {
  const { code, title, details, rating, city, toCity = city, start, end } = listing;
  const { stay, classes, show } = KINDS[kind];
  const named = ({ id, name }: LiveListing["city"]): Place => ({ id, name: name[locale] });
  const length = Math.round((Date.parse(end) - Date.parse(start)) / minutes(1));
  const days = daysBetween(dayOf(start), dayOf(end)) + (stay ? 0 : 1);
  const setting = { locale, city: named(city), toCity: named(toCity), minutes: length, days, rating };
  const offers = listing.fares.map(({ name, capacity, available = null, ...fare }) => {
    const rate = { ...fare.price, amount: Math.round(fare.price.amount / days) };
    const seatName = (name ?? classes?.[fare.seat]?.label)?.[locale] ?? fare.seat;
    const shown = show(details, { ...setting, rate, capacity });
    return {
      ...fare,
      kind,
      source,
      code,
      title: title[locale],
      seatName,
      available,
      start,
      end,
      details: shown,
    } as Offer;
  });
  const id = idOf(source, code, title.en, start, end);
  return {
    product: { id, kind, code, title, details, rating: rating ?? null, cityId: city.id, minutes: length },
    offers,
  };
}
