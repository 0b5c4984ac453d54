import { isFrom } from "@/lib/conversation/coordinator/items";
import { followRevision } from "@/lib/conversation/saved-trips/store";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { StepResult } from "@/lib/travel/result";
import { TRIP_WORDING } from "./wording";

/** Lets a user's saved trip, and its link, follow a revision among these results. Gives the words that say so. */
export async function followRevisions(
  runtime: BaseRuntime,
  userId: string,
  results: StepResult[],
  locale: Locale,
): Promise<string | undefined> {
  const trip = results.findLast((result) => isFrom(result, "itinerary"))?.items[0];
  const kept = trip && (await followRevision(runtime, userId, trip));
  return kept && TRIP_WORDING[locale].followed(Boolean(kept.sharePath));
}
