// Which limits removed everything, and the nearest value of each that would not have.
import { weighed } from "@/lib/platform/exchange";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { clockOf } from "@/lib/platform/time";
import { arrivalClock } from "../catalogue/describe";
import type { Offer } from "../catalogue/offer";
import { brokenLimits, type LimitName, type Limits, rateOf } from "./limits";
import { REASONS } from "./reasons";

const MAX_NAMED = 4;

function least(offers: Offer[], measure: (offer: Offer) => number): Offer {
  return offers.reduce((best, offer) => (measure(offer) < measure(best) ? offer : best));
}

const most = (offers: Offer[], measure: (offer: Offer) => number): number => Math.max(...offers.map(measure));
const named = (names: string[]): string[] => [...new Set(names)].slice(0, MAX_NAMED);
const startOf = ({ start }: Offer): number => Number(clockOf(start).replace(":", ""));
const detail = ({ details }: Offer, name: string): number => Object(details)[name] ?? 0;

/** The people that it has room for, in as many rooms as are wanted or left. */
function roomIn(offer: Offer, { rooms }: Limits): number {
  if (offer.kind === "car") return offer.details.seats ?? 0;
  return offer.kind === "hotel" ? offer.details.sleeps * (rooms ?? offer.available ?? 0) : (offer.available ?? 0);
}

function nearest(name: LimitName, offers: Offer[], limits: Limits, locale: Locale): string {
  const words = REASONS[locale].limit;
  const rate = (sign: number): string =>
    formatMoney(rateOf(least(offers, (offer) => sign * weighed(rateOf(offer), limits.rates).amount)), locale);
  switch (name) {
    case "maxPrice":
      return words.maxPrice(rate(1));
    case "minPrice":
      return words.minPrice(rate(-1));
    case "departAfter":
      return words.departAfter(clockOf(least(offers, (offer) => -startOf(offer)).start));
    case "departBefore":
      return words.departBefore(clockOf(least(offers, startOf).start));
    case "arriveBefore":
      return words.arriveBefore(arrivalClock(least(offers, ({ end }) => Date.parse(end))));
    case "seat":
      return words.seat(named(offers.map(({ seatName }) => seatName)));
    case "code":
    case "trainType":
      return words[name](named(offers.map(({ code }) => code)));
    case "airline":
      return words.airline(named(offers.map(({ details }) => Object(details).airline)));
    case "count":
      return words.count(most(offers, (offer) => roomIn(offer, limits)));
    case "rooms":
      return words.rooms(most(offers, ({ available }) => available ?? 0));
    case "stars":
      return words.stars(most(offers, (offer) => detail(offer, "stars")));
    case "minRating":
      return words.minRating(most(offers, (offer) => detail(offer, "rating")));
    case "days": {
      const closest = least(offers, (offer) => Math.abs(detail(offer, "days") - (limits.days ?? 0)));
      return words.days(detail(closest, "days"));
    }
    case "exclude":
      return words.exclude;
  }
}

/** Of offers that all break some limit, it speaks of those that break the fewest. */
export function nearestMiss(offers: Offer[], limits: Limits, locale: Locale): string | undefined {
  const misses = new Map<string, Offer[]>();
  for (const offer of offers) {
    const broken = brokenLimits(offer, limits).join();
    misses.set(broken, [...(misses.get(broken) ?? []), offer]);
  }
  // Someone who must give way would rather not shrink the party.
  const cost = (names: string): number => names.split(",").length + (names.includes("count") ? 0.5 : 0);
  const [names, closest] = [...misses].filter(([key]) => key).sort(([a], [b]) => cost(a) - cost(b))[0] ?? [];
  if (!names || !closest) return undefined;
  const sentences = (names.split(",") as LimitName[]).map((name) => nearest(name, closest, limits, locale));
  // Offers that break other limits may beat these values.
  const isAmong = closest.length < offers.length;
  return joinSentences(
    sentences.map((sentence, at) => (at === 0 && isAmong ? REASONS[locale].otherwise(sentence) : sentence)),
    locale,
  );
}
