import type { Locale } from "@/lib/platform/locale";
import { findJourneys, type Journey } from "../journeys";
import { keyOf } from "../places/place";
import type { Found } from "../result";
import type { TravelRuntime } from "../runtime";
import { allows, type Leg } from "./route";
import { needsCare, type Wishes } from "./wishes";

const MAX_JOURNEYS = 12;

/**
 * Finds a leg's journeys with changes. Each journey comes in one class, so a second search excludes hard seats (and
 * hard sleepers, for a party that needs care).
 */
export async function findConnections(
  runtime: TravelRuntime,
  leg: Leg,
  wishes: Wishes,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Found<Journey>> {
  const { from, to, date, departAfter, departBefore } = leg;
  const [mode, otherMode] = (["train", "flight"] as const).filter((kind) => allows(leg, wishes, kind));
  const query = {
    ...{ from: keyOf(from), to: keyOf(to), date, departAfter, departBefore },
    mode: otherMode ? ("both" as const) : mode,
    trainType: leg.mode === "high_speed" ? leg.mode : wishes.trainType,
    seat: wishes.seat ?? wishes.trainSeat ?? wishes.cabin,
    count: wishes.people,
    children: wishes.children,
    limit: MAX_JOURNEYS,
  };
  // The cheapest class of a night train is a seat, which the solver never takes overnight.
  const exclusions = query.seat
    ? [[]]
    : [["standing"], ["standing", "hard_seat", ...(needsCare(wishes) ? ["hard_sleeper"] : [])]];
  const answers = await Promise.all(
    exclusions.map((exclude) =>
      findJourneys(runtime, { ...query, exclude: [...exclude, ...(wishes.notSeats ?? [])] }, locale, signal),
    ),
  );
  const journeys = answers.flatMap(({ items }) => items).filter(({ legs }) => legs.length > 1);
  return {
    sources: [...new Set(answers.flatMap(({ sources }) => sources))],
    asOf: answers.map(({ asOf }) => asOf).sort()[0] ?? runtime.now().toISOString(),
    items: [...new Map(journeys.map((journey) => [journey.legs.map(({ id }) => id).join(), journey])).values()],
  };
}
