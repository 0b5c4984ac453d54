// From offers to what the party could buy of them.

import {
  addDays,
  type Clock,
  clockOf,
  type Day,
  dayOf,
  daysBetween,
  instantAt,
  inZone,
  laterDay,
  toClock,
  toMinutes,
} from "@/lib/platform/time";
import type { Offer, OfferOf } from "../../catalogue/offer";
import { offerId, parseOfferId } from "../../catalogue/offer-id";
import type { Location } from "../../places";
import type { Wishes } from "../wishes";
import { DAY, HOUR, minuteOf } from "./clock";
import { hubOf } from "./geography";
import type { Journey, Purchase } from "./model";

const BOARDING = { train: 30, flight: 90, abroad: 150 };
const ALIGHTING = { train: 15, flight: 30, abroad: 60 };
/** Whoever arrives before this hour still needs a bed for that night. */
const DAWN = 4 * HOUR;
const USUAL_CAR_SEATS = 5;

export function buy<Bought extends Offer>(offer: Bought, count: number): Purchase<Bought>[] {
  return (offer.available ?? count) >= count ? [{ offer, count, cost: offer.price.amount * count }] : [];
}

export function roomsNeeded({ details }: OfferOf<"hotel">, { people, rooms = 1 }: Wishes): number {
  return Math.max(rooms, Math.ceil(people / details.sleeps));
}

export function carsNeeded({ details }: OfferOf<"car">, { people }: Wishes): number {
  return Math.ceil(people / (details.seats ?? USUAL_CAR_SEATS));
}

export const isBerth = ({ seat }: Offer): boolean => seat.includes("sleeper");

export function toJourney(purchase: Purchase<OfferOf<"train" | "flight">>, from: Location, to: Location): Journey {
  const { kind, code, start, end, details } = purchase.offer;
  const gate = kind === "flight" && from.country !== to.country ? "abroad" : kind;
  const [departs, arrives] = [minuteOf(start), minuteOf(end)];
  const hub = (city: Location, airport?: string) => hubOf(city, kind === "flight" ? airport : undefined);
  return {
    ...purchase,
    key: [kind, code, start, end, details.from.name, details.to.name].join(" "),
    from: hub(from, details.from.code),
    to: hub(to, details.to.code),
    departs,
    arrives,
    boardBy: departs - BOARDING[gate],
    outAt: arrives + ALIGHTING[gate],
    firstNight: laterDay(dayOf(start), addDays(dayOf(end), toMinutes(clockOf(end)) < DAWN ? -1 : 0)),
  };
}

export const isOvernight = ({ offer, firstNight }: Journey): boolean => firstNight > dayOf(offer.start);

/**
 * The same fare for the end of its period, as a search for those days would give it: the inventory's rate is the same
 * each day, and what is free for all of a period is free for a part. Any other source's offer is taken whole.
 */
export function startingOn<Hired extends OfferOf<"hotel" | "car">>(
  offer: Hired,
  date: Day,
  zone: string,
  time?: Clock,
): Hired {
  const { fareId, period } = (!offer.url && parseOfferId(offer.id)) || {};
  if (!fareId || !period?.endDate || (date === period.date && !time)) return offer;
  const { endDate } = period;
  const length = Math.max(1, daysBetween(date, endDate));
  const at = (day: Day, minute: number): string => inZone(instantAt(day, minute, zone), zone);
  const startMinute = toMinutes(time ?? clockOf(offer.start));
  const common = { id: offerId(fareId, { date, endDate, time }), start: at(date, startMinute) };
  if (offer.kind === "hotel") {
    const price = { ...offer.price, amount: offer.details.perNight.amount * length };
    return { ...offer, ...common, price, details: { ...offer.details, nights: length } };
  }
  const price = { ...offer.price, amount: offer.details.perDay.amount * length };
  const end = at(endDate, date === endDate ? DAY - 1 : startMinute);
  return { ...offer, ...common, price, end, details: { ...offer.details, days: length } };
}

/** The half hour at which a car is picked up. */
export function pickUpTime(local: string): Clock {
  return toClock(Math.min(DAY - 30, 30 * Math.ceil(toMinutes(clockOf(local)) / 30)));
}
