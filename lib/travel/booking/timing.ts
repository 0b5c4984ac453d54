// When it is too late to book something, and too late to give it up.
import { type Day, dayOf } from "@/lib/platform/time";
import type { Offer } from "../catalogue/offer";
import { type Item, nameOf, offerOf } from "./row";
import { refuse } from "./wording";

export function checkNotBegun(item: Item, now: Date): void {
  if (Date.parse(offerOf(item).start) <= now.getTime()) throw refuse.begun(nameOf(item));
}

/** Whether an offer is sold by the day, as rooms and insurance are, rather than for a time of day. */
export const isAllDay = ({ kind }: Offer): boolean => kind === "hotel" || kind === "insurance";

/** The instant at which a day ends, in the time zone in which the offer starts. */
export function endOfDay(day: Day, { start }: Offer): number {
  return Date.parse(`${day}T24:00:00${start.slice(-"+08:00".length)}`);
}

/** Whether it is too late to book an offer. What is sold by the day can be booked until its first day ends. */
export function hasLeft(offer: Offer, now: Date): boolean {
  return (isAllDay(offer) ? endOfDay(dayOf(offer.start), offer) : Date.parse(offer.start)) <= now.getTime();
}

export function checkNotLeft(item: Item, now: Date): void {
  if (hasLeft(offerOf(item), now)) throw refuse.left(nameOf(item));
}
