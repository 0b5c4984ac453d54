// Pages import this file, so it brings in nothing of the server's.
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args, Stop } from "@/lib/conversation/coordinator/args";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";

/** `replace` keeps all that is still on sale. `drop` and `swap` take an entry's ref. */
export type Refinement =
  "cheaper" | "hotel" | "transport" | "longer" | "shorter" | "replace" | { drop: string } | { swap: string };

const FOR_ONE_TURN = ["change", "changeIn", "drop", "swap", "move", "moveTo", "moveHalf"];

/** What a button sends to change one trip. `args` are those of the step that found it. */
export function refinement(args: Args, trip: Pick<Itinerary, "id" | "days">, change: Refinement): StepRequest {
  const lasting = Object.fromEntries(Object.entries(args).filter(([name]) => !FOR_ONE_TURN.includes(name)));
  const request = (more: Args): StepRequest => ({ skill: "itinerary", args: { ...lasting, ...more, basis: trip.id } });
  if (typeof change === "object") return request(change);
  if (change === "replace") return request({});
  if (change === "hotel") return request({ change, hotelName: undefined });
  if (change !== "longer" && change !== "shorter") return request({ change });
  // Clears the days of each stop, which would no longer add up. The earlier trip's are then kept, except at the last
  // stop.
  const open = (stop: unknown): unknown => ({ ...(stop as Stop), days: undefined });
  const stops = { to: args.to && open(args.to), onward: (args.onward as Stop[] | undefined)?.map(open) };
  return request({ ...stops, endDate: undefined, days: trip.days.length + (change === "longer" ? 1 : -1) });
}
