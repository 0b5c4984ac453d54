import type { TripOutline } from "@/lib/conversation/coordinator/skill";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { clockOf } from "@/lib/platform/time";
import { type Entry, entriesOf, type Itinerary, isHeldTogether } from "@/lib/travel/itinerary/itinerary";
import { styleName } from "@/lib/travel/itinerary/wording";
import { nameOf } from "./notice";
import { isVisit, staysOf } from "./revision";
import { TRIP_WORDING } from "./wording";

/** How many visits a trip's one line names, those that were asked for first. The card has the rest. */
const NAMED_VISITS = 3;

export function describeTrip(trip: Itinerary, locale: Locale): string {
  const names = (...kinds: Entry["kind"][]): string[] => [
    ...new Set(entriesOf(trip).flatMap((entry) => (kinds.includes(entry.kind) && !entry.own ? nameOf(entry) : []))),
  ];
  const isAsked = ({ kind, matches = [] }: Entry): number => Number(kind === "concert" || matches.length > 0);
  const visits = entriesOf(trip)
    .filter((entry) => isVisit(entry) || entry.kind === "concert")
    .sort((a, b) => isAsked(b) - isAsked(a));
  return TRIP_WORDING.trip({
    style: styleName(trip, locale),
    total: formatMoney(trip.total, locale),
    days: trip.days.length,
    people: trip.wishes.people,
    journeys: names("train", "flight"),
    hotels: names("hotel"),
    visits: visits.slice(0, NAMED_VISITS).map(nameOf),
    moreVisits: Math.max(0, visits.length - NAMED_VISITS),
    extras: names("car", "insurance"),
  })[locale];
}

export function summariseTrips(trips: Itinerary[], locale: Locale): string {
  const lines = trips.map((trip) => escapeMarkdown(describeTrip(trip, locale)));
  if (lines.length === 1) return lines.join("");
  const numbered = lines.map((line, at) => `${at + 1}. ${line}`);
  return [TRIP_WORDING.several(trips.length)[locale], ...numbered].join(locale === "zh" ? "。\n" : ".\n");
}

/** A trip's visits day by day, for readers with no card, such as a model. */
export function visitsByDay({ days }: Itinerary): string {
  return days.map(({ entries }, at) => `D${at + 1} ${entries.filter(isVisit).map(nameOf).join("/") || "-"}`).join("; ");
}

export function tripOutlineOf(trip: Itinerary): TripOutline {
  const entries = entriesOf(trip);
  return {
    id: trip.id,
    offers: entries
      .filter(isHeldTogether)
      .map(({ offerId: id = "", offer, count, children }) => ({ id, price: offer?.price, count, children })),
    elsewhere: entries.filter((entry) => (entry.offer ?? entry.url) && !isHeldTogether(entry)).map(nameOf),
    atGate: { ...trip.total, amount: entries.reduce((sum, { offer, cost }) => sum + (offer ? 0 : cost.amount), 0) },
    choice: trip.style,
    visits: trip.days.flatMap((day, at) =>
      day.entries.filter(isVisit).map(({ title, start }) => ({ title, day: at + 1, start })),
    ),
    hotels: entries.flatMap(({ offer }) => (offer?.kind === "hotel" ? offer : [])),
    rides: entries.flatMap(({ offer }) =>
      offer?.kind === "train" || offer?.kind === "flight"
        ? {
            kind: offer.kind,
            leaves: clockOf(offer.start),
            from: offer.details.from.city.id,
            to: offer.details.to.city.id,
          }
        : [],
    ),
    date: trip.wishes.date,
    days: trip.days.length,
    stays: staysOf(trip),
    kinds: Object.fromEntries(entries.flatMap(({ offerId, kind }) => (offerId ? [[offerId, kind]] : []))),
  };
}
