// Checks that a revision which only drops a visit, or only changes a hotel, leaves the rest as it was.
import { isDeepStrictEqual } from "node:util";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import type { Problem } from "../problem";
import { PART_BUDGETS } from "../wishes";
import { type Faults, fault, isRide, minutesBetween } from "./reading";

/** A journey that leaves within this many minutes may be too late to board, and so need not be kept. */
const SOON = 150;

export function* checkRevision(trip: Itinerary, { wishes, offers, revision, now }: Problem): Faults {
  if (!revision) return;
  const { trip: earlier, drop = [], swap = [], soldOut = [], cheaper } = revision;
  if (trip.revises !== earlier.id) yield fault("revision", "it does not name the trip that it revises");
  const before = entriesOf(earlier);
  const isOnSale = ({ offer, count = 1, start }: Entry): boolean =>
    minutesBetween(now, start) > SOON &&
    offers.some(({ id, available }) => id === offer?.id && (available ?? count) >= count);
  // Other changes are allowed when something may force them: a budget, a short stay, or an offer that has gone.
  const isForced =
    cheaper ||
    soldOut.length > 0 ||
    [wishes.budget, ...PART_BUDGETS.map((part) => wishes[part])].some(Boolean) ||
    !isDeepStrictEqual(JSON.parse(JSON.stringify(wishes)), JSON.parse(JSON.stringify(earlier.wishes))) ||
    before.some((entry) => (isRide(entry) && !isOnSale(entry)) || (entry.nights ?? 2) < 2) ||
    !before.some(({ nights }) => nights) ||
    before.some(({ ref, kind }) => swap.includes(ref) && kind !== "hotel") ||
    before.some(({ ref, matches }) => drop.includes(ref) && matches);
  const mustStay = (entry: Entry): boolean => isRide(entry) || (entry.kind === "hotel" && isOnSale(entry));
  for (const { ref, title } of isForced ? [] : before.filter(mustStay)) {
    const isGone = !swap.includes(ref) && !entriesOf(trip).some((entry) => entry.ref === ref);
    if (isGone) yield fault("kept", `${title} went, though nothing asked for that`);
  }
}
