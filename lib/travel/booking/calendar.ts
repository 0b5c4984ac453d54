import ical, { type ICalEventData, ICalEventStatus } from "ical-generator";
import type { Locale } from "@/lib/platform/locale";
import { addDays, dayOf } from "@/lib/platform/time";
import { startClock, venueOf } from "../catalogue/describe";
import type { Offer } from "../catalogue/offer";
import { headingOf, particularsOf, WORDING } from "./mail-wording";
import type { Order, OrderStatus } from "./order";
import { isAllDay } from "./timing";

/**
 * The calendar status of each order status. The sequence rises as an order moves on, so that a calendar app treats a
 * later file as an update.
 */
const STATES: Record<OrderStatus, { status: ICalEventStatus; sequence: number }> = {
  held: { status: ICalEventStatus.TENTATIVE, sequence: 0 },
  requested: { status: ICalEventStatus.TENTATIVE, sequence: 0 },
  confirmed: { status: ICalEventStatus.CONFIRMED, sequence: 1 },
  canceled: { status: ICalEventStatus.CANCELLED, sequence: 2 },
  expired: { status: ICalEventStatus.CANCELLED, sequence: 2 },
};

const STEPS_IN_A_REVISION = 3;

/** An iCalendar file with an event for each item. It names no traveller, since calendars are often shared. */
export function toCalendar(order: Order, locale: Locale, now: Date): string {
  const prefix = order.status === "held" || order.status === "requested" ? `[${WORDING.held[locale]}] ` : "";
  const events = order.items.map((item, at) => ({
    id: `${item.eventId}@smartvoyage`,
    stamp: now,
    status: STATES[item.count === 0 ? "canceled" : order.status].status,
    sequence: order.revision * STEPS_IN_A_REVISION + STATES[order.status].sequence,
    ...timesOf(item.offer),
    summary: prefix + headingOf(item.offer, locale),
    location: placeOf(item.offer) || undefined,
    description: [
      WORDING.order(order.reference)[locale],
      ...particularsOf(order, at, locale),
      WORDING.localTimes[locale],
    ].join("\n"),
  }));
  const prodId = { company: "SmartVoyage", product: "Orders", language: locale.toUpperCase() };
  return `${ical({ prodId, events })}\r\n`;
}

/**
 * An offer's times as a calendar event. Instants are written in UTC; an all-day event ends on the day after its last.
 */
export function timesOf(offer: Offer): Pick<ICalEventData, "start" | "end" | "allDay"> {
  if (!isAllDay(offer) && startClock(offer)) return { start: new Date(offer.start), end: new Date(offer.end) };
  return { allDay: true, start: new Date(dayOf(offer.start)), end: new Date(addDays(dayOf(offer.end), 1)) };
}

export function placeOf(offer: Offer): string | undefined {
  switch (offer.kind) {
    case "train":
    case "flight":
      return offer.details.from.name;
    case "concert":
      return venueOf(offer);
    case "hotel":
      return offer.details.address ?? offer.details.city.name;
    case "car":
    case "tour":
      return offer.details.city.name;
    case "insurance":
      return undefined;
  }
}
