import type { Locale } from "@/lib/platform/locale";
import { clockOf, dayOf, formatDay } from "@/lib/platform/time";
import { startClock } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";

/** Pass this to `formatDay` as today to have the year always shown, as a confirmation needs. */
export const LONG_AGO = "1970-01-01";

/** An item's days, with the times that its kind has and a timetable does not show. */
export function whenOf(offer: Offer, locale: Locale): string {
  const { kind, start, end } = offer;
  const first = formatDay(dayOf(start), locale, LONG_AGO);
  const last = formatDay(dayOf(end), locale);
  const until = dayOf(start) === dayOf(end) ? "" : ` – ${last}`;
  switch (kind) {
    case "train":
    case "flight":
      return first;
    case "concert":
      return `${first} ${clockOf(start)}`;
    case "tour":
      return [first, startClock(offer)].filter(Boolean).join(" ") + until;
    case "car":
      return `${first} ${clockOf(start)} – ${last} ${clockOf(end)}`;
    case "hotel":
    case "insurance":
      return first + until;
  }
}
