import type { Locale } from "@/lib/platform/locale";
import { dayOf, formatDay } from "@/lib/platform/time";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { today } from "../../browser";

/** What every offer has in common, for a card's heading. Undefined when they differ. */
export function shared<Item>(items: Item[], read: (item: Item) => string): string | undefined {
  const [first, ...others] = new Set(items.map(read));
  return others.length === 0 ? first : undefined;
}

export function startDay({ start }: Pick<Offer, "start">, locale: Locale): string {
  return formatDay(dayOf(start), locale, today());
}

export function dayRange(offer: Offer, locale: Locale): string {
  const [first, last] = [startDay(offer, locale), formatDay(dayOf(offer.end), locale, today())];
  return first === last ? first : `${first} – ${last}`;
}

export function meetingOf({ details: { meeting, meetingTime } }: OfferOf<"tour">): string {
  return [meetingTime, meeting].filter(Boolean).join(" ");
}
