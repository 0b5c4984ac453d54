// What the arguments say of each leg of a trip.
import type { Stop } from "@/lib/conversation/coordinator/args";
import type { LegWishes, Wishes } from "@/lib/travel/itinerary/wishes";
import type { TripArgs } from "./args";

export function hasModeByLeg({ backMode }: TripArgs, stops: Stop[]): boolean {
  return Boolean(backMode) || stops.some(({ by }) => by);
}

/** The wishes for each leg: one for each stop, then the way back. Undefined when no leg has a wish of its own. */
export function legsOf(args: TripArgs, stops: Stop[]): Wishes["legs"] {
  const { mode, backMode, departAfter, departBefore, arriveBefore, backAfter, backBefore, backBy } = args;
  const usual = hasModeByLeg(args, stops) ? mode : undefined;
  const legs: LegWishes[] = [
    ...stops.map(({ by = usual }, at) => ({ mode: by, ...(at === 0 && { departAfter, departBefore, arriveBefore }) })),
    { mode: backMode ?? usual, departAfter: backAfter, departBefore: backBefore, arriveBefore: backBy },
  ];
  return legs.some((leg) => Object.values(leg).some(Boolean)) ? legs : undefined;
}

export function ownLegsOf({ ownJourneys }: TripArgs, stops: Stop[]): Wishes["ownLegs"] {
  const last = stops.length;
  const every = Array.from({ length: last + 1 }, (_, at) => at);
  const named = ownJourneys
    ? { every_leg: every, both_ways: [0, last], way_there: [0], way_home: [last] }[ownJourneys]
    : [];
  const own = every.filter((at) => named.includes(at) || stops[at]?.ownWay);
  return own.length > 0 ? own : undefined;
}
