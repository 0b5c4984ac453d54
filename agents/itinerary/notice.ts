import type { Progress } from "@/lib/conversation/coordinator/expansion";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { ASSUMPTIONS, cautionsOf, LEFT_OUT } from "@/lib/travel/itinerary/wording";
import type { TripArgs } from "./args";
import { isRevised, isVisit, lacking } from "./revision";
import { TRIP_WORDING } from "./wording";

/** Each search that failed, since a better trip may lie in what it would have found. */
export function gapsIn({ parts, locale }: Progress): string[] {
  const { searches, gap } = TRIP_WORDING[locale];
  const gaps = parts.flatMap(({ skill, state, reason }) => {
    const what = searches[skill];
    return state === "failed" && what ? gap(what, reason?.replace(/[.。]$/, "")) : [];
  });
  return [...new Set(gaps)];
}

/** A journey is known by its number, since another class on the same train is hardly another journey. */
export const nameOf = ({ title, offer }: Entry): string =>
  offer?.kind === "train" || offer?.kind === "flight" ? `${offer.code} ${offer.seatName}` : (offer?.title ?? title);

function changes(before: Itinerary, after: Itinerary, locale: Locale): string {
  // Titles change with the language, and an offer's id with its day.
  const keyOf = ({ ref, offer }: Entry): string => (offer ? `${offer.code} ${offer.seat}` : ref);
  const listed = ({ days }: Itinerary): (Entry & { day: number; dayThere: number })[] => {
    let arrival = 0;
    const all = days.flatMap(({ entries }, day) =>
      entries.map((entry) => {
        if (entry.kind === "train" || entry.kind === "flight" || (entry.own && entry.kind === "transfer"))
          arrival = day;
        return { ...entry, day, dayThere: day - arrival };
      }),
    );
    return all.filter(({ kind, own }) => kind !== "meal" && kind !== "transfer" && !own);
  };
  const [old, now] = [listed(before), listed(after)];
  const twinIn = (others: typeof old, entry: Entry) => others.find((other) => keyOf(other) === keyOf(entry));
  // Another type of room in the same hotel needs its type to tell it apart.
  const isBoth = ({ offer }: Entry): boolean =>
    offer?.kind === "hotel" && [old, now].every((some) => some.some((other) => other.offer?.code === offer.code));
  const onlyIn = (some: typeof old, others: typeof old): string[] => [
    ...new Set(
      some
        .filter((entry) => !twinIn(others, entry))
        .map((entry) => (isBoth(entry) ? `${nameOf(entry)} ${entry.offer?.seatName}` : nameOf(entry))),
    ),
  ];
  // A visit that keeps its place in a stay which now begins later has not moved.
  const moved = now.filter((entry) => {
    const { day, dayThere } = twinIn(old, entry) ?? entry;
    return isVisit(entry) && day !== entry.day && dayThere !== entry.dayThere;
  });
  const [was, is] = [before.total, after.total].map((total) => formatMoney(total, locale));
  return TRIP_WORDING[locale].changed({
    out: onlyIn(old, now),
    added: onlyIn(now, old),
    moved: moved.map((entry) => [nameOf(entry), entry.day + 1]),
    was: was === is ? undefined : was,
  });
}

/** It is about the first trip, which is the recommended one. */
export function noticeOf(trips: Itinerary[], args: TripArgs, progress: Progress): string | undefined {
  const [trip] = trips;
  if (!trip) return undefined;
  const { locale } = progress;
  const words = TRIP_WORDING[locale];
  const earlier = progress.earlierTrip;
  const byLink = entriesOf(trip).filter(({ offer, offerId, url }) => (offer ?? url) && !offerId);
  // The card has the other assumptions. This one credits the guide, so the words must have it too.
  const usesGuide = (one?: Itinerary): boolean => Boolean(one?.assumptions.includes("sight_price"));
  const assumed = [
    ...(usesGuide(trip) && !usesGuide(earlier) ? [ASSUMPTIONS.sight_price[locale]] : []),
    ...(args.count || args.children || earlier ? [] : [words.oneTraveller]),
    ...(args.children?.includes(null) && !earlier?.wishes.children?.includes(null) ? [words.childFares] : []),
  ];
  const free = trip.days.flatMap(({ entries }, at) =>
    at > 0 &&
    at < trip.days.length - 1 &&
    entries.every(({ kind, own }) => kind === "meal" || kind === "hotel" || (kind === "transfer" && !own))
      ? at + 1
      : [],
  );
  const lacks = entriesOf(trip).flatMap(({ offer }) => (offer?.kind === "hotel" ? lacking(args, offer) : []));
  const unmet = [...new Set([...trip.unmet, ...lacks])];
  const lines = [
    earlier && isRevised(earlier, trip.wishes) && changes(earlier, trip, locale),
    args.basis && !earlier && words.lostBasis,
    free.length > 0 && entriesOf(trip).some(isVisit) && words.free(free),
    !args.from && !earlier && words.startsThere(trip.wishes.from.name),
    ...cautionsOf(entriesOf(trip), locale),
    unmet.length > 0 && words.unmet(unmet),
    ...gapsIn(progress),
    byLink.length > 0 && words.byLink(byLink.map(nameOf)),
    // What was said of the earlier trip is not said again.
    !earlier && trip.leftOut.length > 0 && words.leftOut(trip.leftOut.map((item) => LEFT_OUT[item][locale])),
    assumed.length > 0 && words.assumed(assumed),
  ];
  return lines.filter(Boolean).join("\n");
}
