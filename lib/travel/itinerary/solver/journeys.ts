// The ways to make one leg: by what is on sale, by the traveller's own means, or not at all.

import { addDays, clockOf, type Day, dayOf, laterDay, toMinutes } from "@/lib/platform/time";
import { CABINS, TRAIN_SEATS } from "../../catalogue/classes";
import { ALIGHTING_MINUTES, BOARDING_MINUTES } from "../../catalogue/connection-times";
import type { Offer } from "../../catalogue/offer";
import { brokenLimits } from "../../inventory/limits";
import { distanceKm } from "../../places";
import type { Own } from "../itinerary";
import { allows, cityAt, isInPlace, type Leg, serves } from "../route";
import { roughnessOf } from "./care";
import { DAY, HOUR, isoOf, midnightOf, minuteOf, sum } from "./clock";
import { centreOf, hubOf } from "./geography";
import type { Candidates, Journey, Ride } from "./model";
import { buy } from "./purchases";

/** Whoever arrives before this hour still needs a bed for that night. */
const DAWN = 4 * HOUR;
/** A longer wait through the night would need a bed. */
const NIGHT_WAIT = 4 * HOUR;
/**
 * For journeys that the traveller arranges: the usual hour of setting out on each sort of leg, the minutes allowed
 * before a departure time that they named, and the distance beyond which they are assumed to fly.
 */
const OWN = { out: 8 * HOUR, on: 9 * HOUR, sameDay: 18 * HOUR, back: 17 * HOUR, lead: 90, overlandKm: 250 };

type Span = { start: string; end: string };

/** The night that is next to come, or under way. */
const nightAt = (instant: string): Day => addDays(dayOf(instant), toMinutes(clockOf(instant)) < DAWN ? -1 : 0);

const firstNightOf = ({ start, end }: Span): Day => laterDay(dayOf(start), nightAt(end));

export const isOvernight = (span: Span): boolean => firstNightOf(span) > dayOf(span.start);

function gateOf({ offer: { kind, details } }: Ride): keyof typeof BOARDING_MINUTES {
  return kind === "flight" && cityAt(details.from.city).country !== cityAt(details.to.city).country ? "abroad" : kind;
}

function journeyBy(rides: Ride[], leg: Leg, { wishes }: Candidates): Journey[] {
  const [first, last] = [rides[0], rides.at(-1)];
  if (!first || !last) return [];
  const span = { start: first.offer.start, end: last.offer.end };
  const [departs, arrives] = [minuteOf(span.start), minuteOf(span.end)];
  const hub = ({ offer }: Ride, end: "from" | "to") =>
    hubOf(cityAt(leg[end]), offer.kind === "flight" ? offer.details[end].code : undefined);
  const keys = rides.flatMap(({ offer: { kind, code, start, end, details } }) => [
    kind,
    code,
    start,
    end,
    details.from.name,
    details.to.name,
  ]);
  return [
    {
      rides,
      cost: sum(rides, ({ cost }) => cost),
      rough: rides.flatMap(({ offer }) => roughnessOf(offer, wishes)),
      ...span,
      key: keys.join(" "),
      from: hub(first, "from"),
      to: hub(last, "to"),
      departs,
      arrives,
      boardBy: departs - BOARDING_MINUTES[gateOf(first)],
      outAt: arrives + ALIGHTING_MINUTES[gateOf(last)],
      firstNight: firstNightOf(span),
    },
  ];
}

/** Whether these rides spend no night in a train's seat, or waiting for the next ride. */
function hasBeds(offers: Offer[]): boolean {
  return offers.every((offer, at) => {
    const since = offers[at - 1]?.end ?? offer.start;
    const isAcrossDawn = nightAt(offer.start) > nightAt(since);
    if (isAcrossDawn && minuteOf(offer.start) - minuteOf(since) > NIGHT_WAIT) return false;
    return offer.kind === "flight" || !isOvernight(offer) || offer.seat.includes("sleeper");
  });
}

function journeysOnSale(leg: Leg, candidates: Candidates): Journey[] {
  const { wishes, now, all, connections = [] } = candidates;
  const { seat } = wishes;
  const { mode, departAfter, departBefore, arriveBefore } = leg;
  const fits = (offer: Offer): boolean =>
    allows(leg, wishes, offer.kind) &&
    !wishes.notSeats?.includes(offer.seat) &&
    (mode !== "high_speed" || brokenLimits(offer, { trainType: mode }).length === 0) &&
    (seat && Object.hasOwn(offer.kind === "train" ? TRAIN_SEATS : CABINS, seat)
      ? offer.seat === seat
      : offer.seat !== "standing");
  const isInTime = ({ start, end }: Span): boolean =>
    clockOf(start) >= (departAfter ?? "") &&
    clockOf(start) <= (departBefore ?? "24") &&
    (!arriveBefore || end.slice(0, 16) <= `${leg.date}T${arriveBefore}`);
  return [...all("train", "flight").map((offer) => [offer]), ...connections]
    .filter((offers) => serves(offers, leg) && offers.every(fits) && hasBeds(offers))
    .flatMap((offers) => {
      const rides = offers.flatMap((offer) =>
        offer.kind === "train" || offer.kind === "flight" ? buy(offer, wishes) : [],
      );
      return rides.length === offers.length ? journeyBy(rides, leg, candidates) : [];
    })
    .filter((journey) => isInTime(journey) && journey.boardBy >= Date.parse(now) / 60_000);
}

/** A journey from one city's centre to the other's, with nothing bought. */
function unbought(leg: Leg, departs: number, arrives: number, own?: Own): Journey {
  const [from, to] = [cityAt(leg.from), cityAt(leg.to)];
  const span = { start: isoOf(departs, from.zone), end: isoOf(arrives, to.zone) };
  const ends = { from: centreOf(from), to: centreOf(to), departs, arrives, boardBy: departs, outAt: arrives };
  const key = `own ${from.id} ${to.id} ${span.start}`;
  return {
    rides: [],
    own,
    cost: 0,
    rough: [],
    key,
    ...span,
    ...ends,
    firstNight: laterDay(leg.date, firstNightOf(span)),
  };
}

/** A journey that the traveller arranges. Its times are guessed from the distance, around any time that they gave. */
function ownJourney(leg: Leg, usual: number, own: Own, now: number): Journey[] {
  const [from, to] = [cityAt(leg.from), cityAt(leg.to)];
  const km = distanceKm(from, to);
  const minutes = 30 * Math.ceil((km < OWN.overlandKm ? 60 + 0.6 * km : 190 + km / 13) / 30);
  const said = leg.departAfter ?? leg.departBefore;
  const setOut = leg.arriveBefore
    ? midnightOf(leg.date, to.zone) + toMinutes(leg.arriveBefore) - minutes
    : midnightOf(leg.date, from.zone) + (said ? Math.max(0, toMinutes(said) - OWN.lead) : usual);
  const departs = Math.max(setOut, now + 1);
  const journey = unbought(leg, departs, departs + minutes, own);
  return dayOf(journey.start) <= leg.date ? [journey] : [];
}

/** Whether nothing is sold for a leg. Only a search with no limits, for a day that has not begun, can show that. */
function isUnsold(leg: Leg, { wishes, offers, sights, now }: Candidates): boolean {
  const { mode, departAfter, departBefore, arriveBefore } = leg;
  const isNarrowed =
    departAfter ?? departBefore ?? arriveBefore ?? wishes.trainType ?? wishes.trainSeat ?? wishes.cabin;
  const isAhead = minuteOf(now) < midnightOf(leg.date, cityAt(leg.from).zone);
  const hasAnything = offers.length + sights.length > 0;
  return (
    !isNarrowed && mode !== "high_speed" && isAhead && hasAnything && !offers.some((offer) => serves([offer], leg))
  );
}

export function journeysOf(leg: Leg, at: number, legs: Leg[], candidates: Candidates): Journey[] {
  const now = Math.floor(Date.parse(candidates.now) / 60_000);
  if (isInPlace(leg)) {
    const midnight = midnightOf(leg.date, cityAt(leg.to).zone);
    const leaving = leg.departAfter ?? leg.departBefore;
    const begins = leg.arriveBefore ? toMinutes(leg.arriveBefore) : OWN.out;
    const ends = leaving ? Math.max(0, toMinutes(leaving) - OWN.lead) : DAY - 1;
    const minute = Math.max(now, midnight + (at === 0 ? begins : ends));
    return minute < midnight + DAY ? [unbought(leg, minute, minute)] : [];
  }
  const isPassingThrough = legs[at - 1]?.date === leg.date;
  const usual = at === 0 ? OWN.out : isPassingThrough ? OWN.sameDay : at === legs.length - 1 ? OWN.back : OWN.on;
  if (leg.isOwn) return ownJourney(leg, usual, "chosen", now);
  const journeys = journeysOnSale(leg, candidates);
  return journeys.length === 0 && isUnsold(leg, candidates) ? ownJourney(leg, usual, "unsold", now) : journeys;
}
