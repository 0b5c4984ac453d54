// Checks a finished trip against the wishes and the candidates, as a traveller would. It imports nothing from the
// solver, and keeps its own figures for boarding and meals, so that a mistake there cannot pass here too.

import { checkCare } from "./checks/care";
import { checkClock } from "./checks/clock";
import { checkPurchases } from "./checks/purchases";
import { fault, isVisit } from "./checks/reading";
import { checkRevision } from "./checks/revision";
import { checkRoute } from "./checks/route";
import { checkStays } from "./checks/stays";
import { checkVisits } from "./checks/visits";
import { entriesOf, type Itinerary, type Style } from "./itinerary";
import type { Fault, Problem } from "./problem";

const CHECKS = [checkPurchases, checkRoute, checkStays, checkVisits, checkClock, checkCare, checkRevision];

/** The hard limits that a trip breaks; none for a sound one. */
export function verify(trip: Itinerary, problem: Problem): Fault[] {
  return CHECKS.flatMap((check) => [...check(trip, problem)]);
}

function starsOf(trip: Itinerary): number {
  const stays = entriesOf(trip).flatMap(({ offer }) => (offer?.kind === "hotel" ? offer.details : []));
  const nights = stays.reduce((sum, stay) => sum + stay.nights, 0);
  return stays.reduce((sum, stay) => sum + (stay.stars ?? 0) * stay.nights, 0) / (nights || 1);
}

const hardRidesOf = (trip: Itinerary): number =>
  entriesOf(trip).filter(({ offer }) => offer?.seat.startsWith("hard_")).length;

const IS_BEATEN: Record<Style, (trip: Itinerary, other: Itinerary) => boolean> = {
  cheapest: (trip, other) => other.total.amount < trip.total.amount,
  comfortable: (trip, other) => starsOf(other) > starsOf(trip) || hardRidesOf(other) < hardRidesOf(trip),
  most_to_see: (trip, other) => entriesOf(other).filter(isVisit).length > entriesOf(trip).filter(isVisit).length,
};

/** Checks that no other trip shown deserves this trip's name more: the "cheapest" must be the cheapest, and so on. */
export function verifyName(trip: Itinerary, shown: Itinerary[]): Fault[] {
  const rival = shown.find((other) => IS_BEATEN[trip.style](trip, other));
  return rival ? [fault("name", `the ${rival.style} trip beats the ${trip.style} one at its own name`)] : [];
}
