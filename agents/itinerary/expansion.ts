// A trip as a graph: search everything at once, build and verify, vote, tally.

import type { Expansion, Part, Progress } from "@/lib/conversation/coordinator/expansion";
import { isFrom } from "@/lib/conversation/coordinator/items";
import { AppError } from "@/lib/platform/errors";
import { entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Found } from "@/lib/travel/result";
import { voteOf } from "../specialist/vote";
import type { TripArgs } from "./args";
import { connectionParts } from "./connections";
import { findShow, searchParts, settled } from "./gather";
import { findNextShow, offerNextShow } from "./next-show";
import { gapsIn, noticeOf } from "./notice";
import { tally, VOTERS } from "./tally";
import { wishesOf } from "./wishes";
import { TRIP_WORDING } from "./wording";

const BUILD = "build";

const built = ({ results }: Progress): Found<Itinerary> | undefined =>
  results.find((result) => isFrom(result, "build_trips"));

function parts(given: TripArgs, progress: Progress): Part[] {
  const args = settled(given, progress);
  if (!args) return [...findShow(given), ...findNextShow(given, progress)];
  const wishes = wishesOf(args, progress.locale, progress.today);
  const direct = searchParts(wishes, args);
  if (!direct.every(({ id }) => progress.parts.some((part) => part.id === id))) return direct;
  const searches = [...direct, ...connectionParts(wishes, args, progress)];
  const build = { id: BUILD, skill: "build_trips", args, after: searches.map(({ id }) => id) };
  const voters = built(progress)?.items.length ? VOTERS : [];
  const votes = voters.map((agent) => ({ id: voteOf(agent), skill: voteOf(agent), args: {}, after: [BUILD] }));
  return [...searches, build, ...findNextShow(given, progress), ...votes];
}

function conclude(args: TripArgs, progress: Progress): Found<Itinerary> {
  const { results, locale } = progress;
  const found = built(progress);
  const stopped = progress.parts.find(({ id, state }) => state === "failed" && (id === BUILD || id === "show"));
  if (stopped && !found) throw new AppError("unavailable", stopped.reason ?? "");

  const asOf = results.map((result) => result.asOf).sort()[0] ?? "";
  if (!found?.items.length) {
    const searched = results.filter(({ skill }) => skill !== "weather" && skill !== "itinerary");
    const why = found ? (found.notice ?? TRIP_WORDING.unsound[locale]) : TRIP_WORDING.noShow(args.artist)[locale];
    const next = offerNextShow(args, progress);
    const notice = [
      why,
      ...(progress.earlierTrip ? [TRIP_WORDING.unchanged[locale]] : []),
      ...(next ? [next.line] : []),
      ...gapsIn({ ...progress, parts: progress.parts.filter(({ skill }) => skill !== "weather") }),
    ].join("\n");
    const sources = [...new Set(searched.flatMap(({ sources }) => sources))];
    return {
      sources,
      asOf,
      items: [],
      notice,
      ...(found?.rates && { rates: found.rates }),
      alternatives: [...(next ? [next.change] : []), ...(found?.alternatives ?? [])],
    };
  }

  const trips = tally(found.items, progress, args.change === "cheaper" ? "cheapest" : args.style);
  const forecasts = results.filter(({ skill, items }) => skill === "weather" && items.length > 0);
  const sources = [
    ...trips.flatMap(entriesOf).flatMap(({ source }) => source ?? []),
    ...forecasts.flatMap(({ sources }) => sources),
  ];
  const notice = [noticeOf(trips, args, progress), found.notice].filter(Boolean).join("\n");
  return {
    sources: [...new Set(sources)],
    asOf,
    items: trips,
    notice,
    ...(found.links?.length && { links: found.links }),
    ...(found.rates && { rates: found.rates }),
  };
}

export const expansion: Expansion<TripArgs, Itinerary> = { parts, conclude };
