// Shares no code with the solver: it reads a finished trip against the wishes and the candidates, as a traveller would.
import { checkClock } from "./checks/clock";
import { checkPurchases } from "./checks/purchases";
import { checkRoute } from "./checks/route";
import { checkVisits } from "./checks/visits";
import type { Itinerary } from "./itinerary";
import type { Fault, Problem } from "./problem";

/** The hard limits that a trip breaks; none for a sound one. */
export function verify(trip: Itinerary, problem: Problem): Fault[] {
  return [checkPurchases, checkRoute, checkVisits, checkClock].flatMap((check) => [...check(trip, problem)]);
}
