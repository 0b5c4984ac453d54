// From a card's offer and the search that found it to the message that books it.

import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args } from "@/lib/conversation/coordinator/args";
import { type Day, daysBetween } from "@/lib/platform/time";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { offerId, parseOfferId } from "@/lib/travel/catalogue/offer-id";

export function mostUnits({ available }: Offer): number {
  return Math.min(MAX_COUNT, available ?? MAX_COUNT);
}

/** A search counts people. They take a seat each, share rooms, and all fit in the car that was found for them. */
export function unitsFor(offer: Offer, { count, rooms }: Args): number {
  const people = typeof count === "number" ? count : 1;
  if (offer.kind === "car") return 1;
  if (offer.kind !== "hotel") return people;
  return typeof rooms === "number" ? rooms : Math.ceil(people / offer.details.sleeps);
}

/** The same plan, which is priced by the day, for other days. */
export function coverFor(offer: OfferOf<"insurance">, date: Day, endDate: Day): Offer {
  const fareId = parseOfferId(offer.id)?.fareId;
  if (!fareId) return offer;
  const days = daysBetween(date, endDate) + 1;
  return {
    ...offer,
    id: offerId(fareId, { date, endDate }),
    price: { ...offer.price, amount: Math.round((offer.price.amount / offer.details.days) * days) },
    start: date + offer.start.slice(date.length),
    end: endDate + offer.end.slice(endDate.length),
    details: { ...offer.details, days },
  };
}

export function bookRequest({ id, price }: Offer, count: number): StepRequest {
  return { skill: "book", args: { offers: [{ id, price, count }] } };
}
