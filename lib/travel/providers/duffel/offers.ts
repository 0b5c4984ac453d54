import { z } from "zod";
import { Day, dayOf, Zone } from "@/lib/platform/time";
import { CABINS } from "../../catalogue/classes";
import { idOf } from "../../catalogue/product";
import { airportByCode } from "../../places";
import { type FlightAsk, Iata, LocalTime, type Passengers, passengersOf, toFlightListing } from "../flights";
import type { Wire } from "../guard";
import { Currency, Label, type LiveListing, maybe, USUAL_CHILD_AGE } from "../provider";
import { Amount, callDuffel, Id, toMoney } from "./client";

const PAGE_SIZE = 100;
const MAX_PAGES = 3;
/** The share of the deadline that airlines get, which leaves time to read their offers. */
const AIRLINES_SHARE = 0.6;

const Airport = z.object({ iata_code: Iata, time_zone: maybe(Zone) });
const Segment = z.object({
  origin: Airport,
  destination: Airport,
  departing_at: LocalTime,
  arriving_at: LocalTime,
  marketing_carrier: z.object({ name: Label, iata_code: Label }),
  marketing_carrier_flight_number: Label,
  operating_carrier: maybe(z.object({ name: Label })),
  stops: z.array(z.unknown()).catch([]),
});

export const DuffelOffer = z.object({
  id: Id,
  live_mode: z.boolean(),
  total_amount: Amount.refine((amount) => Number(amount) > 0),
  total_currency: Currency,
  passenger_identity_documents_required: z.boolean().catch(false),
  passengers: z.array(z.object({ id: Id, age: maybe(z.int()) })).min(1),
  slices: z.tuple([z.object({ fare_brand_name: maybe(Label), segments: z.tuple([Segment], Segment) })]),
});
export type DuffelOffer = z.infer<typeof DuffelOffer>;

const Page = z.object({ data: z.array(z.unknown()), meta: maybe(z.object({ after: z.string().nullish() })) });

/** Asks Duffel for offers, the cheapest first. `isCut` says that there were more than were read. */
export async function requestOffers(ask: FlightAsk, wire: Wire): Promise<{ offers: DuffelOffer[]; isCut: boolean }> {
  const wait = Math.max(2000, Math.round(wire.config.PROVIDER_TIMEOUT_MS * AIRLINES_SHARE));
  const { count, children = [] } = ask;
  // Each airline has its own age bands, so anyone under 18 goes by age and not by type.
  const passengers = [
    ...Array.from({ length: count - children.length }, () => ({ type: "adult" })),
    ...children.map((age) => ({ age: age ?? USUAL_CHILD_AGE })),
  ];
  const { data: request } = await callDuffel(
    wire,
    `/air/offer_requests?return_offers=false&supplier_timeout=${wait}`,
    z.object({ data: z.object({ id: Id }) }),
    {
      slices: [{ origin: ask.from.code, destination: ask.to.code, departure_date: ask.date }],
      passengers,
      cabin_class: ask.cabin,
    },
  );
  const query = new URLSearchParams({ offer_request_id: request.id, sort: "total_amount", limit: String(PAGE_SIZE) });
  const rows: unknown[] = [];
  for (let page = 1; ; page++) {
    const { data, meta } = await callDuffel(wire, `/air/offers?${query}`, Page);
    rows.push(...data);
    if (!meta?.after || page === MAX_PAGES) return { offers: wire.rows(DuffelOffer, rows), isCut: !!meta?.after };
    query.set("after", meta.after);
  }
}

/**
 * Our id for an offer. Duffel's own expire in minutes and differ with each search; ours describes the fare, so that it
 * can be found again.
 */
export function offerIdOf({ slices: [{ segments, fare_brand_name = "" }] }: DuffelOffer, cabin: string): string {
  const [first, last = first] = [segments[0], segments.at(-1)];
  const legs = segments.flatMap((leg) => [numberOf(leg), leg.departing_at, leg.arriving_at]);
  const route = [first.origin.iata_code, last.destination.iata_code, dayOf(first.departing_at)];
  return ["duffel", ...route, cabin, idOf(...legs, fare_brand_name)].join("_");
}

const OFFER_ID = new RegExp(
  `^duffel_([A-Z]{3})_([A-Z]{3})_([\\d-]{10})_(${Object.keys(CABINS).join("|")})_[0-9a-f]{16}$`,
);

/** The search that finds an offer again, for this party. */
export function askOf(offerId: string, party: Passengers): FlightAsk | undefined {
  const [, origin = "", destination = "", date = "", cabin = ""] = OFFER_ID.exec(offerId) ?? [];
  const [from, to] = [airportByCode(origin), airportByCode(destination)];
  if (!from || !to || !Day.safeParse(date).success) return undefined;
  return {
    from: { code: origin, place: from },
    to: { code: destination, place: to },
    date,
    ...passengersOf(party),
    cabin,
  };
}

function numberOf({ marketing_carrier, marketing_carrier_flight_number }: z.infer<typeof Segment>): string {
  return marketing_carrier.iata_code + marketing_carrier_flight_number.replace(/^0+/, "");
}

/** An offer as a listing, priced for the whole party. */
export function toListing(offer: DuffelOffer, ask: FlightAsk): LiveListing<"flight"> | undefined {
  const [{ segments, fare_brand_name: brand }] = offer.slices;
  const [first, last = first] = [segments[0], segments.at(-1)];
  const flight = {
    departure: { airport: first.origin.iata_code, time: first.departing_at, zone: first.origin.time_zone },
    arrival: { airport: last.destination.iata_code, time: last.arriving_at, zone: last.destination.time_zone },
    numbers: segments.map(numberOf),
    // Some countries require the airline that flies the plane to be named.
    airlines: segments.map((leg) => (leg.operating_carrier ?? leg.marketing_carrier).name),
    stops: segments.reduce((sum, { stops }) => sum + stops.length, segments.length - 1),
  };
  const listing = toFlightListing(flight, ask);
  const { label } = CABINS[ask.cabin as keyof typeof CABINS];
  const named = (cabin: string, test: string): string =>
    [cabin, brand, !offer.live_mode && test].filter(Boolean).join(" · ");
  const fare = {
    id: offerIdOf(offer, ask.cabin),
    seat: ask.cabin,
    name: { zh: named(label.zh, "测试数据"), en: named(label.en, "test data") },
    price: toMoney(offer.total_amount, offer.total_currency),
  };
  return listing && { ...listing, fares: [fare] };
}
