// An offer moved to other days, using only what the offer itself holds. Pages import this file.
import { addDays, type Day, dayOf, daysBetween } from "@/lib/platform/time";
import type { Departure, Offer } from "./offer";

export function moved<Moved extends Offer>(offer: Moved, date: Day, endDate: Day): Moved {
  return { ...offer, start: date + offer.start.slice(date.length), end: endDate + offer.end.slice(endDate.length) };
}

/** The same tour, on another of its days. */
export function onDeparture(offer: Offer, { id, date, price, childPrice, available, own }: Departure): Offer {
  const { infantPrice, ages, extras, terms } = own ?? offer;
  const endDate = addDays(date, daysBetween(dayOf(offer.start), dayOf(offer.end)));
  return { ...moved(offer, date, endDate), id, price, childPrice, available, infantPrice, ages, extras, terms };
}
