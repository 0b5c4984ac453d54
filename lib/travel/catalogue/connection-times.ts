// The estimated minutes for boarding, getting out, changing and going by road. Journeys, trips and bookings share them.
// Only the trips' verifier (itinerary/checks) keeps figures of its own, so that it stays an independent check.

/** How long before departure to be at the station or airport. `abroad` is a flight between two countries. */
export const BOARDING_MINUTES = { train: 30, flight: 90, abroad: 150 };
/** How long after arrival the traveller is out of the station or airport. */
export const ALIGHTING_MINUTES = { train: 15, flight: 30, abroad: 60 };
/** The time to change between two trains at one station, which needs no leaving and boarding again. */
export const PLATFORM_MINUTES = 30;
/** What its two airports add to a domestic flight, for comparing it roughly with a train. */
export const AIRPORT_MINUTES = BOARDING_MINUTES.flight + ALIGHTING_MINUTES.flight;
/** The least time to leave after arriving by each mode, when the next leg is not known yet. */
export const ONWARD_MINUTES = { train: PLATFORM_MINUTES, flight: BOARDING_MINUTES.flight };

const TOWN_KM = 10;

/** The estimated minutes for a straight-line distance by taxi or metro: slow in town, quicker beyond it. */
export function minutesByRoad(km: number): number {
  return 5 * Math.ceil((8 + 2.5 * Math.min(km, TOWN_KM) + 1.1 * Math.max(km - TOWN_KM, 0)) / 5);
}
