import ical, { type ICalEventData, ICalEventStatus } from "ical-generator";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { addDays, dayOf } from "@/lib/platform/time";
import { placeOf, timesOf } from "@/lib/travel/booking/calendar";
import { headingOf } from "@/lib/travel/booking/mail-wording";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { ASSUMPTIONS, cautionsOf } from "@/lib/travel/itinerary/wording";

const WORDS = {
  plan: { zh: "这是行程计划，不是预订凭证。", en: "This is a plan, not a booking." },
  sample: { zh: "开放时间和价格是示例数据。", en: "Hours and price are sample data." },
  buy: { zh: "购买：", en: "Buy: " },
  map: { zh: "地图：", en: "Map: " },
};

/** An event for each journey, stay and visit. Meals and transfers would only crowd a calendar. */
export function tripCalendar(trip: Itinerary, locale: Locale, now: Date): string {
  const events = entriesOf(trip)
    .filter(({ kind, own }) => own || (kind !== "meal" && kind !== "transfer"))
    .map((entry) => ({ id: `${trip.id}-${entry.ref}@smartvoyage`, stamp: now, ...eventOf(entry, locale) }));
  const prodId = { company: "SmartVoyage", product: "Trips", language: locale.toUpperCase() };
  return `${ical({ prodId, events })}\r\n`;
}

/** A stay takes whole days, as a booked one does. */
function ownTimesOf({ kind, start, end }: Entry): ICalEventData {
  if (kind !== "hotel") return { start: new Date(start), end: new Date(end) };
  return { allDay: true, start: new Date(dayOf(start)), end: new Date(addDays(dayOf(end), 1)) };
}

function eventOf(entry: Entry, locale: Locale): ICalEventData {
  const { offer, title, cost, address, url, mapUrl, source, assumed = [] } = entry;
  const lines = [
    WORDS.plan[locale],
    cost.amount > 0 && formatMoney(cost, locale),
    !offer && source === "sample" && WORDS.sample[locale],
    ...cautionsOf([entry], locale),
    ...assumed.map((assumption) => ASSUMPTIONS[assumption][locale]),
    url && WORDS.buy[locale] + url,
    mapUrl && WORDS.map[locale] + mapUrl,
  ];
  return {
    status: ICalEventStatus.TENTATIVE,
    ...(offer ? timesOf(offer) : ownTimesOf(entry)),
    summary: offer ? headingOf(offer, locale) : title,
    location: address || (offer && placeOf(offer)) || undefined,
    description: lines.filter(Boolean).join("\n"),
  };
}
