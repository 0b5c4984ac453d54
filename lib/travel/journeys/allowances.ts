// The time that one journey takes besides its timetable, from the places of its stops and the usual connection times.
import { ALIGHTING_MINUTES, BOARDING_MINUTES, minutesByRoad, PLATFORM_MINUTES } from "../catalogue/connection-times";
import { airportByCode, cityOf, distanceKm, type Location, placeById, placesNamed } from "../places";
import type { Leg, Mode } from "./journey";

/** The longest wait that counts as a change rather than a stay. */
export const MAX_WAIT_MINUTES = 16 * 60;

/** How far a place may be from its coordinates: an address in a town, or a stop of which only the city is known. */
const DOUBT_KM = { town: 3, train: 7, flight: 25 };
/** Where something is, give or take so many kilometres. */
export interface Spot {
  /** Two spots with the same key are the same station or airport. */
  key: string;
  place?: Location;
  doubtKm: number;
}

/** A train or flight, as far as the allowances depend on it. */
export interface Ride {
  kind: Mode;
  from: Spot;
  to: Spot;
}

const isAtCentre = (place: Location): boolean => distanceKm(place, cityOf(place)) === 0;

export function spotAt(place: Location): Spot {
  if (place.kind === "station") return { key: place.id, place, doubtKm: isAtCentre(place) ? DOUBT_KM.train : 0 };
  return { key: place.id, place, doubtKm: place.kind === "airport" || place.kind === "sight" ? 0 : DOUBT_KM.town };
}

const MAX_KEPT_STOPS = 10_000;
const stops = new Map<string, Spot>();

/** A timetable's station or airport, whose name may be in either language. */
export function stopAt(kind: Mode, cityId: string | null, name: string, code?: string | null): Spot {
  const key = `${kind} ${cityId} ${(kind === "flight" && code) || name}`;
  const kept = stops.get(key);
  if (kept) return kept;
  const isItsStation = (place: Location): boolean =>
    place.kind === "station" && (!cityId || cityOf(place).id === cityId);
  const known =
    kind === "flight"
      ? airportByCode(code ?? "")
      : [name, `${name}站`, `${name} Station`].flatMap(placesNamed).find(isItsStation);
  const stop = known ? spotAt(known) : { key, place: placeById(cityId ?? ""), doubtKm: DOUBT_KM[kind] };
  if (stops.size >= MAX_KEPT_STOPS) stops.clear();
  stops.set(key, stop);
  return stop;
}

export function rideOf({ kind, details: { from, to } }: Leg): Ride {
  return {
    kind,
    from: stopAt(kind, from.city.id, from.name, from.code),
    to: stopAt(kind, to.city.id, to.name, to.code),
  };
}

/** The estimated minutes between two spots by taxi or metro. */
export function roadMinutes(from: Spot, to: Spot): number {
  if (from.key === to.key) return 0;
  return minutesByRoad((from.place && to.place ? distanceKm(from.place, to.place) : 0) + from.doubtKm + to.doubtKm);
}

function gateOf({ kind, from, to }: Ride): keyof typeof BOARDING_MINUTES {
  return kind === "flight" && from.place?.country !== to.place?.country ? "abroad" : kind;
}

export const boardingMinutes = (ride: Ride): number => BOARDING_MINUTES[gateOf(ride)];
export const alightingMinutes = (ride: Ride): number => ALIGHTING_MINUTES[gateOf(ride)];

/**
 * The least safe time between an arrival and the next departure. Tickets are separate, so bags are checked in again.
 */
export function connectionMinutes(arriving: Ride, leaving: Ride): number {
  if (arriving.kind === "train" && arriving.to.key === leaving.from.key) return PLATFORM_MINUTES;
  return alightingMinutes(arriving) + roadMinutes(arriving.to, leaving.from) + boardingMinutes(leaving);
}

/** Whether the second leaves from the city that the first reaches, late enough to be caught and soon enough to wait for. */
export function connects(arriving: Leg, leaving: Leg): boolean {
  const wait = (Date.parse(leaving.start) - Date.parse(arriving.end)) / 60_000;
  return (
    arriving.details.to.city.id === leaving.details.from.city.id &&
    wait >= connectionMinutes(rideOf(arriving), rideOf(leaving)) &&
    wait <= MAX_WAIT_MINUTES
  );
}
