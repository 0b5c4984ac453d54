import type { Progress } from "@/lib/conversation/coordinator/expansion";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { ASSUMPTIONS, cautionsOf, LEFT_OUT } from "@/lib/travel/itinerary/wording";
import type { TripArgs } from "./args";
import { isRevised, isVisit, lacking } from "./revision";
import { TRIP_WORDING } from "./wording";

/** A line for each search that failed, since a better trip may lie in what it would have found. */
export function gapsIn({ parts, locale }: Progress): string[] {
  const gaps = parts.flatMap(({ skill, state, reason }) => {
    const what = TRIP_WORDING.searches[skill]?.[locale];
    return state === "failed" && what ? TRIP_WORDING.gap(what, reason?.replace(/[.。]$/, ""))[locale] : [];
  });
  return [...new Set(gaps)];
}

/** An entry's name in a reply. A train or flight goes by its number and class. */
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
  return TRIP_WORDING.changed({
    out: onlyIn(old, now),
    added: onlyIn(now, old),
    moved: moved.map((entry) => [nameOf(entry), entry.day + 1]),
    was: was === is ? undefined : was,
  })[locale];
}

/** The notice under the trips: what changed, is missing or was assumed. It is about the first, recommended trip. */
export function noticeOf(trips: Itinerary[], args: TripArgs, progress: Progress): string | undefined {
  const [trip] = trips;
  if (!trip) return undefined;
  const { locale } = progress;
  const earlier = progress.earlierTrip;
  const byLink = entriesOf(trip).filter(({ offer, offerId, url }) => (offer ?? url) && !offerId);
  // The card lists the other assumptions. This one credits the guide, so the reply must have it too.
  const usesGuide = (one?: Itinerary): boolean => Boolean(one?.assumptions.includes("sight_price"));
  const assumed = [
    ...(usesGuide(trip) && !usesGuide(earlier) ? [ASSUMPTIONS.sight_price[locale]] : []),
    ...(args.count || args.children || earlier ? [] : [TRIP_WORDING.oneTraveller[locale]]),
    ...(args.children?.includes(null) && !earlier?.wishes.children?.includes(null)
      ? [TRIP_WORDING.childFares[locale]]
      : []),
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
    args.basis && !earlier && TRIP_WORDING.lostEarlierTrip[locale],
    free.length > 0 && entriesOf(trip).some(isVisit) && TRIP_WORDING.free(free)[locale],
    !args.from && !earlier && TRIP_WORDING.startsThere(trip.wishes.from.name)[locale],
    ...cautionsOf(entriesOf(trip), locale),
    unmet.length > 0 && TRIP_WORDING.unmet(unmet)[locale],
    ...gapsIn(progress),
    byLink.length > 0 && TRIP_WORDING.byLink(byLink.map(nameOf))[locale],
    // What was said of the earlier trip is not said again.
    !earlier &&
      trip.leftOut.length > 0 &&
      TRIP_WORDING.leftOut(trip.leftOut.map((item) => LEFT_OUT[item][locale]))[locale],
    assumed.length > 0 && TRIP_WORDING.assumed(assumed)[locale],
  ];
  return lines.filter(Boolean).join("\n");
}
