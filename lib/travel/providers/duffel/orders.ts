import { z } from "zod";
import type { Money } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import { DEFAULT_AGES } from "../../catalogue/ages";
import type { Passengers } from "../flights";
import type { Wire } from "../guard";
import { Currency, Label, maybe } from "../provider";
import { Amount, callDuffel, Id, toMoney } from "./client";
import { askOf, DuffelOffer, offerIdOf, requestOffers } from "./offers";

/** An airline may take two minutes to answer. */
export const ORDER_TIMEOUT_MS = 130_000;

const inData = <T>(schema: z.ZodType<T>): z.ZodType<T> => z.object({ data: schema }).transform(({ data }) => data);

/** The same fare as it stands now, or nothing if it is gone. */
export async function reprice(offerId: string, party: Passengers, wire: Wire): Promise<DuffelOffer | undefined> {
  const ask = askOf(offerId, party);
  const found = ask && (await requestOffers(ask, wire)).offers.find((offer) => offerIdOf(offer, ask.cabin) === offerId);
  // A search's price may come from the airline's cache; reading one offer asks the airline itself.
  const fresh = found && (await callDuffel(wire, `/air/offers/${found.id}`, inData(DuffelOffer)));
  return ask && fresh && offerIdOf(fresh, ask.cabin) === offerId ? fresh : undefined;
}

export interface Passenger {
  /** The offer's passenger whose place they take. A child's has an age. */
  place: DuffelOffer["passengers"][number];
  givenName: string;
  familyName: string;
  bornOn: Day;
  gender: "m" | "f";
  passport?: { number: string; country: string; expiresOn: Day };
}

export interface Booking {
  /** Our order's id, which is stored with Duffel's order so that the two can be matched. */
  orderId: string;
  passengers: Passenger[];
  email: string;
  phone: string;
}

const Refund = z.object({
  refund_amount: maybe(Amount),
  refund_currency: maybe(Currency),
  refund_to: maybe(z.string()),
});

const DuffelOrder = z.object({
  id: Id,
  booking_reference: Label,
  metadata: maybe(z.object({ smartvoyage_order: z.string() })),
  cancelled_at: maybe(z.string()),
  cancellation: maybe(Refund),
});
export type DuffelOrder = z.infer<typeof DuffelOrder>;

/**
 * Buys the offer from the operator's Duffel balance. Duffel has no idempotency key, so the caller must ensure that this
 * runs once.
 */
export function placeOrder(offer: DuffelOffer, booking: Booking, wire: Wire): Promise<DuffelOrder> {
  const infants = offer.passengers.filter(({ age }) => age !== undefined && age < DEFAULT_AGES.childFrom);
  const passengers = booking.passengers.map(({ place, givenName, familyName, bornOn, gender, passport }) => ({
    id: place.id,
    // Each infant travels on the lap of an adult of their own.
    infant_passenger_id: place.age === undefined ? infants.shift()?.id : undefined,
    given_name: givenName,
    family_name: familyName,
    born_on: bornOn,
    gender,
    title: gender === "m" ? "mr" : "ms",
    email: booking.email,
    phone_number: booking.phone,
    identity_documents: passport && [
      {
        type: "passport",
        unique_identifier: passport.number,
        issuing_country_code: passport.country,
        expires_on: passport.expiresOn,
      },
    ],
  }));
  return callDuffel(wire, "/air/orders", inData(DuffelOrder), {
    type: "instant",
    selected_offers: [offer.id],
    passengers,
    payments: [{ type: "balance", amount: offer.total_amount, currency: offer.total_currency }],
    metadata: { smartvoyage_order: booking.orderId },
  });
}

export function readDuffelOrder(id: string, wire: Wire): Promise<DuffelOrder> {
  return callDuffel(wire, `/air/orders/${id}`, inData(DuffelOrder));
}

export interface Cancellation {
  /** Absent when the order is canceled already. */
  quoteId?: string;
  /** Absent when the airline does not say, or gives credit and not money. */
  refund?: Money;
}

function refundOf({
  refund_amount,
  refund_currency,
  refund_to = "",
}: Partial<z.infer<typeof Refund>> = {}): Money | undefined {
  const isMoney = !["voucher", "airline_credits"].includes(refund_to);
  return refund_amount && refund_currency && isMoney ? toMoney(refund_amount, refund_currency) : undefined;
}

/**
 * Asks what canceling would refund, and cancels nothing. It reads the order first, which reveals an earlier
 * cancellation whose reply was lost.
 */
export async function quoteRefund(id: string, wire: Wire): Promise<Cancellation> {
  const order = await readDuffelOrder(id, wire);
  if (order.cancelled_at) return { refund: refundOf(order.cancellation) };
  const quote = await callDuffel(wire, "/air/order_cancellations", inData(Refund.extend({ id: Id })), { order_id: id });
  return { quoteId: quote.id, refund: refundOf(quote) };
}

export async function confirmCancellation(quoteId: string, wire: Wire): Promise<void> {
  const Confirmed = inData(z.object({ confirmed_at: z.string() }));
  await callDuffel(wire, `/air/order_cancellations/${quoteId}/actions/confirm`, Confirmed, {});
}
