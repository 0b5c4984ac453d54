import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Place } from "../places/place";

const Instant = z.string().describe("ISO 8601 with the place's own offset");

const Base = z.object({
  id: z.string(),
  source: z.string().describe("`sample` (made-up data), `operator` or a provider's id"),
  code: z.string().describe("The train or flight number, or the seller's product code"),
  title: z.string(),
  seat: z.string().describe("The fare's id: a class, tier, room type or plan"),
  seatName: z.string(),
  price: Money.describe("For one unit, for the whole period"),
  available: z.int().nullable().describe("Units left; null when the source does not say"),
  waitlist: z.boolean().optional().describe("It is sold out, but the seller keeps a waiting list"),
  start: Instant,
  end: Instant,
  url: z.string().optional().describe("Where to buy it, when it cannot be held here"),
});

/** A station or airport, with its city. */
const Stop = z.object({ name: z.string(), city: Place, code: z.string().optional() });
const Journey = z.object({ from: Stop, to: Stop, minutes: z.int() });

export const TrainOffer = Base.extend({ kind: z.literal("train"), details: Journey });

export const FlightOffer = Base.extend({
  kind: z.literal("flight"),
  details: Journey.extend({ airline: z.string(), stops: z.int(), baggageKg: z.int().optional() }),
});

export const ConcertOffer = Base.extend({
  kind: z.literal("concert"),
  details: z.object({ city: Place, artist: z.string(), venue: z.string(), genre: z.string().optional() }),
});

export const HotelOffer = Base.extend({
  kind: z.literal("hotel"),
  details: z.object({
    city: Place,
    address: z.string().optional(),
    phone: z.string().optional(),
    stars: z.int().optional(),
    rating: z.number().optional(),
    amenities: z.array(z.string()),
    /** Guests that one room sleeps. */
    sleeps: z.int(),
    nights: z.int(),
    perNight: Money,
  }),
});

export const CarOffer = Base.extend({
  kind: z.literal("car"),
  details: z.object({
    city: Place,
    company: z.string().optional(),
    seats: z.int().optional(),
    features: z.array(z.string()),
    days: z.int(),
    perDay: Money,
  }),
});

export const TourOffer = Base.extend({
  kind: z.literal("tour"),
  details: z.object({ city: Place, days: z.int(), summary: z.string(), tags: z.array(z.string()) }),
});

export const InsuranceOffer = Base.extend({
  kind: z.literal("insurance"),
  details: z.object({
    insurer: z.string().optional(),
    summary: z.string(),
    days: z.int(),
    cover: z.array(z.object({ name: z.string(), limit: Money })),
  }),
});

/** One fare on one date or stay, from one source. */
export const Offer = z.discriminatedUnion("kind", [
  TrainOffer,
  FlightOffer,
  ConcertOffer,
  HotelOffer,
  CarOffer,
  TourOffer,
  InsuranceOffer,
]);
export type Offer = z.infer<typeof Offer>;
export type OfferKind = Offer["kind"];
export type OfferOf<Kind extends OfferKind> = Extract<Offer, { kind: Kind }>;
