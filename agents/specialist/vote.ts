import { type Ballot, itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { defineInternalSkill } from "@/lib/conversation/coordinator/skill";
import type { Text } from "@/lib/platform/locale";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";

/** An agent that has not voted within this time abstains. */
const VOTE_TIMEOUT_MS = 5000;

/** Scores one trip out of 10. `trips` are all the candidates, for comparison. */
export type Judge = (trip: Itinerary, trips: Itinerary[]) => { score: number | null; reason: Text };

export const voteOf = (agent: string): `${string}_vote` => `${agent}_vote`;

/** The internal skill by which an agent scores the trips upstream of its task, from its own concern. */
export function defineVote(agent: string, title: Text, judge: Judge): Skill {
  return defineInternalSkill({
    id: voteOf(agent),
    title,
    args: {},
    timeoutMs: VOTE_TIMEOUT_MS,
    perform(_, { upstream }, { runtime, locale }) {
      const trips = itemsFrom(upstream, "build_trips");
      const items = trips.map((trip): Ballot => {
        const { score, reason } = judge(trip, trips);
        const bounded = score === null ? null : Math.round(10 * Math.min(10, Math.max(0, score))) / 10;
        return { trip: trip.id, score: bounded, reason: reason[locale] };
      });
      return { sources: [], asOf: runtime.now().toISOString(), items };
    },
  });
}
