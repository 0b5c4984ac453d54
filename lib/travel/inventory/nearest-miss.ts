// Explains an empty search by the limits that removed everything, and the closest value on offer for each.
import { weighed } from "@/lib/platform/exchange";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { clockOf } from "@/lib/platform/time";
import { arrivalClock } from "../catalogue/describe";
import type { Offer } from "../catalogue/offer";
import { brokenLimits, costOfDropping, type LimitName, type Limits, rateOf } from "./limits";
import { REASONS } from "./wording";

const MAX_NAMED = 4;

function least(offers: Offer[], measure: (offer: Offer) => number): Offer {
  return offers.reduce((best, offer) => (measure(offer) < measure(best) ? offer : best));
}

const most = (offers: Offer[], measure: (offer: Offer) => number): number => Math.max(...offers.map(measure));
const named = (names: string[]): string[] => [...new Set(names)].slice(0, MAX_NAMED);
const startOf = ({ start }: Offer): number => Number(clockOf(start).replace(":", ""));
const detail = ({ details }: Offer, name: string): number => Object(details)[name] ?? 0;

/** How many people an offer has room for; for a hotel, in as many rooms as are wanted or left. */
function roomIn(offer: Offer, { rooms }: Limits): number {
  if (offer.kind === "car") return offer.details.seats ?? 0;
  return offer.kind === "hotel" ? offer.details.sleeps * (rooms ?? offer.available ?? 0) : (offer.available ?? 0);
}

function nearest(name: LimitName, offers: Offer[], limits: Limits, locale: Locale): string {
  const rate = (sign: number): string =>
    formatMoney(rateOf(least(offers, (offer) => sign * weighed(rateOf(offer), limits.rates).amount)), locale);
  switch (name) {
    case "maxPrice":
      return REASONS.limit.maxPrice(rate(1))[locale];
    case "minPrice":
      return REASONS.limit.minPrice(rate(-1))[locale];
    case "departAfter":
      return REASONS.limit.departAfter(clockOf(least(offers, (offer) => -startOf(offer)).start))[locale];
    case "departBefore":
      return REASONS.limit.departBefore(clockOf(least(offers, startOf).start))[locale];
    case "arriveBefore":
      return REASONS.limit.arriveBefore(arrivalClock(least(offers, ({ end }) => Date.parse(end))))[locale];
    case "seat":
      return REASONS.limit.seat(named(offers.map(({ seatName }) => seatName)))[locale];
    case "code":
    case "trainType":
      return REASONS.limit[name](named(offers.map(({ code }) => code)))[locale];
    case "airline":
      return REASONS.limit.airline(named(offers.map(({ details }) => Object(details).airline)))[locale];
    case "count":
      return REASONS.limit.count(most(offers, (offer) => roomIn(offer, limits)))[locale];
    case "rooms":
      return REASONS.limit.rooms(most(offers, ({ available }) => available ?? 0))[locale];
    case "stars":
      return REASONS.limit.stars(most(offers, (offer) => detail(offer, "stars")))[locale];
    case "minRating":
      return REASONS.limit.minRating(most(offers, (offer) => detail(offer, "rating")))[locale];
    case "days": {
      const closest = least(offers, (offer) => Math.abs(detail(offer, "days") - (limits.days ?? 0)));
      return REASONS.limit.days(detail(closest, "days"))[locale];
    }
    case "exclude":
      return REASONS.limit.exclude[locale];
  }
}

/** Says how the offers that break the fewest limits miss them, such as "The lowest price is ¥553". */
export function nearestMiss(offers: Offer[], limits: Limits, locale: Locale): string | undefined {
  const misses = new Map<string, Offer[]>();
  for (const offer of offers) {
    const broken = brokenLimits(offer, limits).join();
    misses.set(broken, [...(misses.get(broken) ?? []), offer]);
  }
  const cost = (names: string): number => costOfDropping(names.split(","));
  const [names, closest] = [...misses].filter(([key]) => key).sort(([a], [b]) => cost(a) - cost(b))[0] ?? [];
  if (!names || !closest) return undefined;
  const sentences = (names.split(",") as LimitName[]).map((name) => nearest(name, closest, limits, locale));
  // Offers that break other limits may beat these values, so the sentence says which offers it is about.
  const isAmong = closest.length < offers.length;
  return joinSentences(
    sentences.map((sentence, at) => (at === 0 && isAmong ? REASONS.otherwise(sentence)[locale] : sentence)),
    locale,
  );
}
