import ical, { type ICalEventData, ICalEventStatus } from "ical-generator";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { addDays, dayOf } from "@/lib/platform/time";
import { placeOf, timesOf } from "@/lib/travel/booking/calendar";
import { headingOf } from "@/lib/travel/booking/mail-wording";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { ASSUMPTIONS, cautionsOf } from "@/lib/travel/itinerary/wording";

const WORDS = {
  zh: { plan: "这是行程计划，不是预订凭证。", sample: "开放时间和价格是示例数据。", buy: "购买：", map: "地图：" },
  en: {
    plan: "This is a plan, not a booking.",
    sample: "Hours and price are sample data.",
    buy: "Buy: ",
    map: "Map: ",
  },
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
  const words = WORDS[locale];
  const lines = [
    words.plan,
    cost.amount > 0 && formatMoney(cost, locale),
    !offer && source === "sample" && words.sample,
    ...cautionsOf([entry], locale),
    ...assumed.map((assumption) => ASSUMPTIONS[assumption][locale]),
    url && words.buy + url,
    mapUrl && words.map + mapUrl,
  ];
  return {
    status: ICalEventStatus.TENTATIVE,
    ...(offer ? timesOf(offer) : ownTimesOf(entry)),
    summary: offer ? headingOf(offer, locale) : title,
    location: address || (offer && placeOf(offer)) || undefined,
    description: lines.filter(Boolean).join("\n"),
  };
}
