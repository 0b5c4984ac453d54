import { number } from "@/lib/conversation/coordinator/args";
import type { Part, Progress } from "@/lib/conversation/coordinator/expansion";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { defineInternalSkill } from "@/lib/conversation/coordinator/skill";
import { dayIn } from "@/lib/platform/time";
import { findConnections } from "@/lib/travel/itinerary/connections";
import { legsWithoutDirect, routeOf } from "@/lib/travel/itinerary/route";
import type { Wishes } from "@/lib/travel/itinerary/wishes";
import type { Journey } from "@/lib/travel/journeys";
import type { Found } from "@/lib/travel/result";
import { type TripArgs, tripArgs } from "./args";
import { wishesOf } from "./wishes";

export const CONNECTIONS = "find_connections";

/** Seeks journeys with changes for one leg of a trip, counted from 1. */
export const connections = defineInternalSkill({
  id: CONNECTIONS,
  title: { zh: "查中转", en: "Journeys with changes" },
  args: { ...tripArgs, leg: number("room") },
  async perform(args, { caller }, { runtime, locale, signal }): Promise<Found<Journey>> {
    const wishes = wishesOf(args, locale, dayIn(runtime.now(), caller.timeZone));
    const leg = routeOf(wishes).legs[args.leg - 1];
    if (!leg) throw new Error(`The trip has no leg ${args.leg}`);
    return findConnections(runtime, leg, wishes, locale, signal);
  },
});

/** A search with changes for each leg that the finished searches found no direct way for. */
export function connectionParts(wishes: Wishes, args: TripArgs, { results }: Progress): Part[] {
  const offers = itemsFrom(results, "train", "flight");
  const lacking = legsWithoutDirect(wishes, offers).map(({ from }) => from.id);
  return routeOf(wishes).legs.flatMap(({ from, to }, at) =>
    lacking.includes(from.id) && from.id !== to.id
      ? { id: `changes-${at + 1}`, skill: CONNECTIONS, args: { ...args, leg: at + 1 } }
      : [],
  );
}
