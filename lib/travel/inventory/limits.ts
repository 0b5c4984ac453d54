import { convert } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import { mentions } from "@/lib/platform/search/score";
import { clockOf, dayOf } from "@/lib/platform/time";
import { DEFAULT_AGES } from "../catalogue/ages";
import type { Offer } from "../catalogue/offer";
import type { OfferQuery } from "../catalogue/query";

/** The first letters of each type's train numbers. */
export const TRAIN_NUMBERS = new Map([
  ["high_speed", /^[GCD]/],
  ["emu", /^[CD]/],
  ["regular", /^[^GCD]/],
]);

export const LIMIT_NAMES = [
  "seat",
  "trainType",
  "airline",
  "code",
  "departAfter",
  "departBefore",
  "arriveBefore",
  "minPrice",
  "maxPrice",
  "count",
  "rooms",
  "stars",
  "minRating",
  "days",
  "exclude",
] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];
export type Limits = Pick<OfferQuery, LimitName | "children" | "rates">;

type Stated = { [Name in LimitName]: NonNullable<Limits[Name]> };
type Tests = { [Name in LimitName]: (offer: Offer, limit: Stated[Name], all: Limits) => boolean };

/**
 * A test for each limit. A limit that does not apply to the offer's kind is met, and so is a price limit that cannot be
 * converted to the offer's currency.
 */
const MEETS: Tests = {
  seat: (offer, seat) => offer.seat === seat,
  trainType: (offer, type) => offer.kind !== "train" || isOfType(offer, type),
  airline: (offer, airline) => offer.kind !== "flight" || offer.code.toUpperCase().startsWith(airline),
  code: (offer, code) => offer.code.toUpperCase() === code.toUpperCase(),
  departAfter: (offer, time) => offer.kind === "hotel" || clockOf(offer.start) >= time,
  departBefore: (offer, time) => offer.kind === "hotel" || clockOf(offer.start) <= time,
  arriveBefore: ({ start, end }, time) => end.slice(0, 16) <= `${dayOf(start)}T${time}`,
  minPrice: (offer, least, { rates }) =>
    rateOf(offer).amount >= (convert(least, offer.price.currency, rates)?.amount ?? 0),
  maxPrice: (offer, most, { rates }) =>
    rateOf(offer).amount <= (convert(most, offer.price.currency, rates)?.amount ?? Infinity),
  count: takesParty,
  rooms: (offer, rooms) => offer.kind !== "hotel" || hasUnits(offer, rooms),
  stars: (offer, stars) => offer.kind !== "hotel" || (offer.details.stars ?? 0) >= stars,
  minRating: (offer, rating) => offer.kind !== "hotel" || (offer.details.rating ?? 0) >= rating,
  days: ({ details }, days) => !("days" in details) || details.days === days,
  exclude: (offer, unwanted) => !unwanted.some((word) => isExcluded(offer, word)),
};

/** The names of the stated limits that an offer does not meet. */
export function brokenLimits(offer: Offer, limits: Limits): LimitName[] {
  return LIMIT_NAMES.filter((name) => !meets(offer, name, limits));
}

/** How much it asks of someone to drop these limits. Shrinking the party is worse than dropping any other. */
export const costOfDropping = (names: string[]): number => names.length + (names.includes("count") ? 0.5 : 0);

function meets<Name extends LimitName>(offer: Offer, name: Name, limits: Partial<Stated> & Limits): boolean {
  const limit = (limits as Partial<Stated>)[name];
  return limit === undefined || MEETS[name](offer, limit, limits);
}

/** The price that price limits apply to: per night for a room, per day for a car, and otherwise the whole. */
export function rateOf(offer: Offer): Money {
  if (offer.kind === "hotel") return offer.details.perNight;
  return offer.kind === "car" ? offer.details.perDay : offer.price;
}

function isOfType({ code }: Offer, type: string): boolean {
  return TRAIN_NUMBERS.get(type)?.test(code.toUpperCase()) ?? false;
}

function hasUnits({ available }: Offer, units: number): boolean {
  return available === null || available >= units;
}

function takesParty(offer: Offer, count: number, { rooms, children = [] }: Limits): boolean {
  if (offer.kind === "car") return hasUnits(offer, 1) && (offer.details.seats ?? count) >= count;
  if (offer.kind !== "hotel") return hasUnits(offer, count);
  if (rooms === undefined) return hasUnits(offer, Math.ceil(count / offer.details.sleeps));
  // Only the seller knows how many this room sleeps, so it is kept, and the search's notice says so.
  if (offer.details.isSleepsAssumed) return true;
  // One young child in each room may share a bed.
  const young = children.filter((age) => age === null || age < DEFAULT_AGES.adultFrom);
  return count - Math.min(rooms, young.length) <= rooms * offer.details.sleeps;
}

/** Whether the rooms that were asked for have fewer beds than the party has people. */
export function lacksBeds(offer: Offer, { count = 1, rooms }: Limits): boolean {
  return offer.kind === "hotel" && rooms !== undefined && count > rooms * offer.details.sleeps;
}

function isExcluded(offer: Offer, word: string): boolean {
  if (offer.seat === word) return true;
  if (offer.kind === "train") return isOfType(offer, word);
  if (offer.kind === "flight" && /^[A-Z\d]{2}$/.test(word)) return offer.code.startsWith(word);
  return mentions(labelsOf(offer), word);
}

/**
 * The texts that exclusions are matched against. The summary is not one: it may name a thing only to say "no shopping".
 */
function labelsOf({ title, details }: Offer): string[] {
  if ("airline" in details) return [details.airline];
  if ("tags" in details) return [title, ...details.tags];
  if ("amenities" in details) return [title, ...details.amenities];
  return "features" in details ? [title, ...details.features] : [title];
}
