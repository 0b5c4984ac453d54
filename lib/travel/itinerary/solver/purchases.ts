// Works out how much of an offer the party needs, and what that costs.

import { type Clock, clockOf, type Day, daysBetween, instantAt, inZone, toClock, toMinutes } from "@/lib/platform/time";
import type { RoomType } from "../../catalogue/classes";
import type { Offer, OfferOf } from "../../catalogue/offer";
import { offerId, parseOfferId } from "../../catalogue/offer-id";
import { type Party, quote } from "../../catalogue/quote";
import { isRoomOf } from "../../catalogue/room-types";
import type { Wishes } from "../wishes";
import { DAY, least, sum } from "./clock";
import type { Purchase } from "./model";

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

/** The party's rooms among one hotel's: of any one type, or so many of each type that was asked for. */
export function roomsAmong(offers: OfferOf<"hotel">[], wishes: Wishes): Purchase<OfferOf<"hotel">>[][] {
  const { roomTypes = [], people, rooms = 1 } = wishes;
  const [first, ...others] = new Set(roomTypes);
  if (!first) return offers.map((offer) => buy(offer, wishes)).filter((some) => some.length > 0);
  const buyAll = (type: RoomType, party: Pick<Wishes, "people" | "rooms">): Purchase<OfferOf<"hotel">>[] =>
    offers.filter((offer) => isRoomOf(type, offer)).flatMap((offer) => buy(offer, { ...wishes, ...party }));
  const countOf = (type: RoomType): number => roomTypes.filter((one) => one === type).length;
  const rest = others.flatMap(
    (type) => least(buyAll(type, { people: 0, rooms: countOf(type) }), ({ cost }) => cost) ?? [],
  );
  if (rest.length < others.length) return [];
  // People who do not fit in the other rooms get more rooms of the first type.
  const left = {
    people: people - sum(rest, ({ offer, count }) => count * offer.details.sleeps),
    rooms: Math.max(countOf(first), rooms - sum(rest, ({ count }) => count)),
  };
  return buyAll(first, left).map((purchase) => [purchase, ...rest]);
}

/**
 * The same stay or rental, starting on a later day or at another time, as a search for those days would give it. Each
 * day keeps its own rate, and what is available for a whole period is available for part of it. A provider's offer
 * cannot be cut, and is returned unchanged.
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

/** When a car is picked up: the first half hour at or after this local time. */
export function pickUpTime(local: string): Clock {
  return toClock(Math.min(DAY - 30, 30 * Math.ceil(toMinutes(clockOf(local)) / 30)));
}
