// Suggests a journey with a change to a search of trains or flights that found nothing direct.
import type { Locale } from "@/lib/platform/locale";
import type { OfferQuery } from "../catalogue/query";
import type { Answer } from "../inventory/live";
import type { Alternative } from "../result";
import type { TravelRuntime } from "../runtime";
import { toAsk } from "./ask";
import type { Journey, JourneyQuery } from "./journey";
import { askLive, NO_LIVE } from "./live";
import { findNetwork } from "./network";
import { searchJourneys } from "./search";

/**
 * Prefers a change within the same mode, then one between train and plane. `answers` are what providers said to the
 * direct search.
 */
export async function changeInstead(
  runtime: TravelRuntime,
  { kind, from, to, date, code, airline, seat, ...limits }: OfferQuery,
  answers: Answer[],
  locale: Locale,
  signal?: AbortSignal,
): Promise<Alternative[]> {
  if ((kind !== "train" && kind !== "flight") || !from || !to || !date || code || airline) return [];
  const query = { ...limits, from, to, date, [kind === "train" ? "seat" : "cabin"]: seat };

  async function bestWithChange(wanted: JourneyQuery, asksProviders = false): Promise<Journey | undefined> {
    const ask = toAsk(wanted, runtime.now(), locale);
    const live = asksProviders ? await askLive(runtime, ask, signal) : NO_LIVE;
    const journeys = await searchJourneys(runtime, ask, await findNetwork(runtime, ask), live);
    // A journey that starts or ends in a nearby city is left to the alternative that suggests that city.
    return journeys.find(({ legs, from, to }) => legs.length > 1 && (from.km ?? to.km) === undefined);
  }

  // 12306's direct trains are in the cache by now, so its changes cost one call.
  const isAnswering = kind === "train" && answers.some(({ asOf }) => asOf);
  const own = await bestWithChange({ ...query, mode: kind }, isAnswering);
  const place = own?.legs[0]?.details.to.city;
  if (place) return [{ change: "via", place }];
  return (await bestWithChange(query)) ? [{ change: "mode", skill: "route" }] : [];
}
