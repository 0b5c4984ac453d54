// What one stay offers: its days, visits, rooms and cars.

import { addDays, type Day, dayOf, daysBetween, earlierDay, laterDay } from "@/lib/platform/time";
import type { Offer, OfferOf } from "../../catalogue/offer";
import type { Location } from "../../places";
import type { DayForecast } from "../../weather/forecast";
import { isCalled } from "../names";
import type { Revision } from "../problem";
import { cityAt, routeOf, type Stay } from "../route";
import { roughnessOf } from "./care";
import { HOUR, isoOf, midnightOf, sum } from "./clock";
import { centreOf, siteOfAddress } from "./geography";
import type { Candidates, City, CityDay, Visit } from "./model";
import { buy, pickUpTime, roomsAmong, startingOn } from "./purchases";
import { productOf } from "./revision";
import { markRepeats, showVisit, sightVisit, ticketVisit } from "./visits";

const WET = { mm: 3, chance: 60 };

function isWet({ rainMm, rainChance }: DayForecast): boolean {
  return rainMm === null ? (rainChance ?? 0) >= WET.chance : rainMm >= WET.mm;
}

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

const spans = (offer: Offer, first: Day, last: Day): boolean =>
  dayOf(offer.start) <= first && dayOf(offer.end) === last;

const isHotelIn = ({ id }: Location, offer: Offer): boolean => offer.kind === "hotel" && offer.details.city.id === id;

function daysOf(stay: Stay, place: Location, { forecasts, revision }: Candidates): CityDay[] {
  const before = revision && routeOf(revision.trip.wishes).stays.find(({ city }) => cityAt(city).id === place.id);
  const known = forecasts[place.id] ?? forecasts[stay.city.id ?? ""];
  return Array.from({ length: daysBetween(stay.date, stay.endDate) + 1 }, (_, index) => {
    const date = addDays(stay.date, index);
    const forecast = known?.find((one) => one.date === date);
    const wasThere = revision && before && index <= daysBetween(before.date, before.endDate);
    const earlier = wasThere ? daysBetween(revision.trip.wishes.date, before.date) + index : undefined;
    return {
      date,
      index,
      earlier,
      midnight: midnightOf(date, place.zone),
      forecast,
      wet: !!forecast && isWet(forecast),
    };
  });
}

/** A morning's visit begins by this hour, and an afternoon's from noon. */
const [LATE_MORNING, NOON] = [10.5 * HOUR, 12 * HOUR];

/** Restricts a visit that the traveller is moving to the day, and the half of it, that they asked for. */
function asMoved(visit: Visit, days: CityDay[], moves: Revision["moves"]): Visit {
  const move = moves?.find(({ name }) => visit.mustSee.includes(name));
  if (!move) return visit;
  const hours = days.map(({ date, midnight, index }) => {
    const open = date === move.date ? visit.hours[index] : undefined;
    if (!open || !move.half || visit.ticket) return open;
    return move.half === "morning"
      ? { ...open, closes: Math.min(open.closes, midnight + LATE_MORNING + visit.minutes) }
      : { ...open, opens: Math.max(open.opens, midnight + NOON) };
  });
  return { ...visit, hours };
}

function visitsOf(
  place: Location,
  days: CityDay[],
  { wishes, sights, shows = [], all, revision }: Candidates,
): Visit[] {
  const tickets = all("tour", "concert")
    .filter((offer) => (offer.kind === "tour" ? wishes.tour !== false && offer.details.days === 1 : wishes.concert))
    .filter(({ details }) => details.city.id === place.id)
    .flatMap((offer) => buy(offer, wishes));
  const isPriced = tickets.some(
    ({ offer }) => offer.kind === "concert" && days.some(({ date }) => date === dayOf(offer.start)),
  );
  const unpriced = wishes.concert && !isPriced ? shows.filter(({ details }) => details.city.id === place.id) : [];
  const visits = [
    ...unpriced.map((show) => showVisit(show, place, days)),
    ...sights.filter(({ cityId }) => cityId === place.id).map((sight) => sightVisit(sight, place, days, wishes)),
    ...tickets.map((ticket) => ticketVisit(ticket, place, days, wishes)),
  ]
    .map((visit) => asMoved(visit, days, revision?.moves))
    .filter(({ hours }) => hours.some(Boolean));
  markRepeats(visits, place);
  return visits;
}

function roomsOf(
  { endDate }: Stay,
  place: Location,
  { wishes, offers, all, isSoldOut }: Candidates,
): City["roomsFrom"] {
  const here = offers.filter((offer) => isHotelIn(place, offer));
  const name = wishes.hotels?.findLast((one) => here.some(({ title }) => isCalled(title, one)));
  const hotels = all("hotel").filter(
    (offer) =>
      isHotelIn(place, offer) &&
      (offer.details.stars ?? 0) >= (wishes.stars ?? 0) &&
      (!name || isCalled(offer.title, name)),
  );
  const usualRate = sum(hotels, ({ details }) => details.perNight.amount) / hotels.length || 1;
  const gradeOf = ({ details }: OfferOf<"hotel">): number =>
    details.stars ?? Math.min(5, Math.max(1, 3 + Math.log2(details.perNight.amount / usualRate)));
  const siteOf = remembering((address?: string) => siteOfAddress(place, address));
  return remembering((night: Day) => {
    if (night >= endDate) return undefined;
    const open = hotels
      .filter((offer) => spans(offer, night, endDate))
      .map((offer) => startingOn(offer, night, place.zone))
      .filter((offer) => !isSoldOut(offer));
    return [...new Set(open.map(productOf))]
      .flatMap((hotel) =>
        roomsAmong(
          open.filter((offer) => productOf(offer) === hotel),
          wishes,
        ),
      )
      .flatMap((types) =>
        types.slice(0, 1).map(({ offer }) => ({
          offer,
          types,
          cost: sum(types, ({ cost }) => cost),
          rough: name ? [] : roughnessOf(offer, wishes),
          site: siteOf(offer.details.address),
          grade: gradeOf(offer),
        })),
      );
  });
}

/** Whether the traveller arranges this stay: by choice, or because a search with no limits found no room on sale. */
function ownOf({ isOwn }: Stay, place: Location, { wishes, offers }: Candidates): City["own"] {
  if (isOwn) return "chosen";
  return (wishes.stars ?? wishes.nightlyBudget) || offers.some((offer) => isHotelIn(place, offer))
    ? undefined
    : "unsold";
}

function carsOf(stay: Stay, place: Location, { wishes, all, isSoldOut }: Candidates): City["carsFor"] {
  const carsFrom = remembering((minute: number) => {
    const out = isoOf(minute, place.zone);
    const date = earlierDay(laterDay(dayOf(out), stay.date), stay.endDate);
    return all("car")
      .filter((offer) => offer.details.city.id === place.id && spans(offer, date, stay.endDate))
      .map((offer) => startingOn(offer, date, place.zone, pickUpTime(out)))
      .flatMap((offer) => (isSoldOut(offer) ? [] : buy(offer, wishes)));
  });
  return ({ outAt }) => carsFrom(outAt);
}

export function prepareCity(stay: Stay, candidates: Candidates): City {
  const place = cityAt(stay.city);
  const days = daysOf(stay, place, candidates);
  const own = ownOf(stay, place, candidates);
  return {
    ...stay,
    place,
    centre: centreOf(place),
    own,
    days,
    visits: visitsOf(place, days, candidates),
    hasSights: candidates.sights.some(({ cityId }) => cityId === place.id),
    roomsFrom: own ? () => undefined : roomsOf(stay, place, candidates),
    carsFor: carsOf(stay, place, candidates),
  };
}
