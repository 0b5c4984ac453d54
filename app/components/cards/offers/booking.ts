// From a card's offer and the search that found it to the message that books it.

import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Money } from "@/lib/platform/money";
import { type Day, daysBetween } from "@/lib/platform/time";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { offerId, parseOfferId } from "@/lib/travel/catalogue/offer-id";
import { moved } from "@/lib/travel/catalogue/other-days";
import { type Party, partyFor, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import type { People } from "./party";

export function mostUnits({ available }: Offer): number {
  return Math.min(MAX_COUNT, available ?? MAX_COUNT);
}

/** What the form starts from: as much of the party as there is room for, with one adult at least. */
export function firstParty(offer: Offer, people: People): Required<Party> {
  const { count: all, children = [] } = partyFor(offer, people);
  const count = Math.min(all, mostUnits(offer));
  const extras = Array(people.singles ?? 0).fill(SINGLE_SUPPLEMENT);
  return fitExtras(offer, { count, children: children.slice(0, count - 1), extras });
}

/** Only the offer's own extras, and no more of each than there are places. */
export function fitExtras({ extras = [] }: Offer, party: Required<Party>): Required<Party> {
  return {
    ...party,
    extras: extras.flatMap(({ id }) => party.extras.filter((one) => one === id).slice(0, party.count)),
  };
}

/** The same insurance plan for other days, repriced by the day. */
export function coverFor(offer: OfferOf<"insurance">, date: Day, endDate: Day): Offer {
  const fareId = parseOfferId(offer.id)?.fareId;
  if (!fareId) return offer;
  const days = daysBetween(date, endDate) + 1;
  const forDays = (price: Money): Money => ({
    ...price,
    amount: Math.round((price.amount / offer.details.days) * days),
  });
  return {
    ...moved(offer, date, endDate),
    id: offerId(fareId, { date, endDate }),
    price: forDays(offer.price),
    childPrice: offer.childPrice && forDays(offer.childPrice),
    infantPrice: offer.infantPrice && forDays(offer.infantPrice),
    extras: offer.extras?.map((extra) => ({ ...extra, price: forDays(extra.price) })),
    details: { ...offer.details, days },
  };
}

/**
 * The request that holds an offer. It always lists the children, even when there are none, or the brief's would be
 * used.
 */
export function bookRequest({ id, price }: Offer, { count, children = [], extras = [] }: Party): StepRequest {
  return { skill: "book", args: { offers: [{ id, price, count, children, extras }] } };
}
