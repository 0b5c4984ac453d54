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
import { type Party, quote } from "../../catalogue/quote";
import type { Location } from "../../places";
import type { Wishes } from "../wishes";
import { DAY, HOUR, minuteOf, sum } from "./clock";
import { hubOf } from "./geography";
import type { Journey, Purchase } from "./model";

const BOARDING = { train: 30, flight: 90, abroad: 150 };
const ALIGHTING = { train: 15, flight: 30, abroad: 60 };
/** Whoever arrives before this hour still needs a bed for that night. */
const DAWN = 4 * HOUR;
const USUAL_CAR_SEATS = 5;

/** A place each, or as few rooms or cars as take everyone. */
function needOf(offer: Offer, { people, children, rooms = 1 }: Wishes): Party {
  if (offer.kind === "hotel") return { count: Math.max(rooms, Math.ceil(people / offer.details.sleeps)) };
  if (offer.kind === "car") return { count: Math.ceil(people / (offer.details.seats ?? USUAL_CAR_SEATS)) };
  return { count: people, children };
}

export function buy<Bought extends Offer>(offer: Bought, wishes: Wishes): Purchase<Bought>[] {
  const party = needOf(offer, wishes);
  const isEnough = (offer.available ?? party.count) >= party.count;
  return isEnough ? [{ offer, ...party, cost: quote(offer, party).total.amount }] : [];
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
 * The same fare for the end of its period, as a search for those days would give it: each day keeps its own rate,
 * and what is free for all of a period is free for a part. Any other source's offer is taken whole.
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
  const usual = offer.kind === "hotel" ? offer.details.perNight : offer.details.perDay;
  const rates = offer.rates?.slice(-length);
  const amount = rates ? sum(rates, (rate) => rate.amount) : usual.amount * length;
  const rate = { ...usual, amount: Math.round(amount / length) };
  const id = offerId(fareId, { date, endDate, time });
  const common = { id, start: at(date, startMinute), price: { ...usual, amount }, rates };
  if (offer.kind === "hotel")
    return { ...offer, ...common, details: { ...offer.details, nights: length, perNight: rate } };
  const end = at(endDate, date === endDate ? DAY - 1 : startMinute);
  return { ...offer, ...common, end, details: { ...offer.details, days: length, perDay: rate } };
}

/** The half hour at which a car is picked up. */
export function pickUpTime(local: string): Clock {
  return toClock(Math.min(DAY - 30, 30 * Math.ceil(toMinutes(clockOf(local)) / 30)));
}
