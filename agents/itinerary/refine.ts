// Pages import this file, so it brings in nothing of the server's.
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";

/** `replace` keeps all that is still on sale. `drop` and `swap` take an entry's ref. */
export type Refinement =
  "cheaper" | "hotel" | "transport" | "longer" | "shorter" | "replace" | { drop: string } | { swap: string };

/** What a button sends to change one trip. `args` are those of the step that found it. */
export function refinement(args: Args, trip: Pick<Itinerary, "id" | "days">, change: Refinement): StepRequest {
  const { change: _change, drop: _drop, swap: _swap, ...lasting } = args;
  const request = (more: Args): StepRequest => ({ skill: "itinerary", args: { ...lasting, ...more, basis: trip.id } });
  if (typeof change === "object") return request(change);
  if (change === "replace") return request({});
  if (change !== "longer" && change !== "shorter") return request({ change });
  return request({ endDate: undefined, days: trip.days.length + (change === "longer" ? 1 : -1) });
}
