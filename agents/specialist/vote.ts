import { defineInternalSkill } from "@/lib/conversation/coordinator/internal-skill";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Text } from "@/lib/platform/locale";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";

/** A vote that is not in by then abstains. */
const VOTE_TIMEOUT_MS = 5000;

/** One agent's vote on one trip. A null score abstains. */
export interface Ballot {
  trip: string;
  score: number | null;
  reason: string;
}

/** Scores a trip out of 10, beside all that are on offer. */
export type Judge = (trip: Itinerary, trips: Itinerary[]) => { score: number | null; reason: Text };

export const voteOf = (agent: string): string => `${agent}_vote`;

/** The internal skill by which an agent scores the trips upstream of its task, from its own concern. */
export function defineVote(agent: string, title: Text, judge: Judge): Skill {
  return defineInternalSkill({
    id: voteOf(agent),
    title,
    args: {},
    timeoutMs: VOTE_TIMEOUT_MS,
    perform(_, { upstream }, { runtime, locale }) {
      const trips = upstream.flatMap(({ items }) => items as Itinerary[]);
      const items = trips.map((trip): Ballot => {
        const { score, reason } = judge(trip, trips);
        const bounded = score === null ? null : Math.round(10 * Math.min(10, Math.max(0, score))) / 10;
        return { trip: trip.id, score: bounded, reason: reason[locale] };
      });
      return { sources: [], asOf: runtime.now().toISOString(), items };
    },
  });
}
