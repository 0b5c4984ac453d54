// What the arguments say of each leg of a trip.
import type { Stop } from "@/lib/conversation/coordinator/args";
import type { LegWishes, Wishes } from "@/lib/travel/itinerary/wishes";
import type { TripArgs } from "./args";

export function hasModeByLeg({ backMode }: TripArgs, stops: Stop[]): boolean {
  return Boolean(backMode) || stops.some(({ by }) => by);
}

/** One for each stop, then the way back; or nothing, when all legs are alike. */
export function legsOf(args: TripArgs, stops: Stop[]): Wishes["legs"] {
  const { mode, backMode, departAfter, departBefore, arriveBefore, backAfter, backBefore } = args;
  const usual = hasModeByLeg(args, stops) ? mode : undefined;
  const legs: LegWishes[] = [
    ...stops.map(({ by = usual }, at) => ({ mode: by, ...(at === 0 && { departAfter, departBefore, arriveBefore }) })),
    { mode: backMode ?? usual, departAfter: backAfter, departBefore: backBefore },
  ];
  return legs.some((leg) => Object.values(leg).some(Boolean)) ? legs : undefined;
}

export function ownLegsOf({ ownJourneys }: TripArgs, { length: last }: Stop[]): Wishes["ownLegs"] {
  const every = Array.from({ length: last + 1 }, (_, at) => at);
  return ownJourneys && { every_leg: every, both_ways: [0, last], way_there: [0], way_home: [last] }[ownJourneys];
}
