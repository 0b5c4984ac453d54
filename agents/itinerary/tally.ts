import type { Progress } from "@/lib/conversation/coordinator/expansion";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { type Itinerary, type Style, scoreOf, type Vote } from "@/lib/travel/itinerary/itinerary";
import { voteOf } from "../specialist/vote";
import { TRIP_WORDING } from "./wording";

export const VOTERS = ["weather", "ticket", "hotel", "trip", "account"] as const;

function votesOn({ id }: Itinerary, { results, locale }: Pick<Progress, "results" | "locale">): Vote[] {
  return VOTERS.map((agent) => {
    const ballots = itemsFrom(results, voteOf(agent));
    const { score = null, reason = TRIP_WORDING.abstained[locale] } = ballots.find(({ trip }) => trip === id) ?? {};
    return { agent, score, reason };
  });
}

/** The trips with their votes, best first. A style that the user asked for outranks the vote, and price breaks a tie. */
export function tally(trips: Itinerary[], progress: Pick<Progress, "results" | "locale">, asked?: Style): Itinerary[] {
  return trips
    .map((trip) => ({ ...trip, votes: votesOn(trip, progress) }))
    .sort(
      (a, b) =>
        Number(b.style === asked) - Number(a.style === asked) ||
        (scoreOf(b) ?? 0) - (scoreOf(a) ?? 0) ||
        a.total.amount - b.total.amount,
    )
    .map((trip, at) => ({ ...trip, recommended: at === 0 }));
}
