import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";
import { Place } from "../places/place";
import { Ages, Children } from "./ages";
import { Terms } from "./terms";

const Instant = z.string().describe("ISO 8601 with the place's own offset");

const Base = z.object({
  id: z.string(),
  source: z.string().describe("`sample` (made-up data), `operator` or a provider's id"),
  code: z.string().describe("The train or flight number, or the seller's product code"),
  title: z.string(),
  seat: z.string().describe("The fare's id: a class, tier, room type or plan"),
  seatName: z.string(),
  price: Money.describe("For one adult, room or car, for the whole period"),
  childPrice: Money.optional(),
  infantPrice: Money.optional().describe("Without it, an infant pays as a child"),
  ages: Ages.optional().describe("Given with a child's or an infant's price"),
  partyPrice: z
    .object({ count: z.int(), children: Children.optional(), total: Money })
    .optional()
    .describe("A provider's one price for the party that was searched for"),
  rates: z.array(Money).optional().describe("The price of each night or day of a stay, when they differ"),
  extras: z
    .array(z.object({ id: z.string(), name: z.string(), price: Money }))
    .optional()
    .describe("What a place may add, such as a single supplement"),
  terms: Terms.optional().describe("The seller's, when they are not the kind's usual ones"),
  category: z
    .enum(["child", "infant", "extra"])
    .optional()
    .describe("It is no adult's place. No search gives such an offer, but an id from release 0.1 may name one"),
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

/** A show whose seller gives its time, hall and link but no price, so that it cannot be an offer. */
export const UnpricedShow = ConcertOffer.pick({
  id: true,
  kind: true,
  source: true,
  code: true,
  title: true,
  start: true,
  end: true,
  details: true,
}).extend({ url: z.string().describe("Where to see its prices and buy") });
export type UnpricedShow = z.infer<typeof UnpricedShow>;

/** What a provider lists with no price or no time. */
export const Unpriced = z.object({
  source: z.string(),
  title: z.string(),
  url: z.string(),
  show: UnpricedShow.optional().describe("Given when only the price is missing. It is a result like the items"),
  position: z.int().optional().describe("The show's index in the one ranked list of items and such shows"),
});
export type Unpriced = z.infer<typeof Unpriced>;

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
    /** The seller has not said how many, so `sleeps` is what is usual for such a room. */
    isSleepsAssumed: z.boolean().optional(),
    nights: z.int(),
    perNight: Money.describe("The average, when nights differ"),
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

export const MAX_DEPARTURES = 12;

const Departure = z.object({
  id: z.string().describe("The id of the offer for that day"),
  date: Day,
  price: Money.describe("For one adult"),
  childPrice: Money.optional(),
  available: z.int(),
  own: Base.pick({ infantPrice: true, ages: true, extras: true, terms: true })
    .optional()
    .describe("In place of the offer's, when any of these differs on that day"),
});
export type Departure = z.infer<typeof Departure>;

export const TourOffer = Base.extend({
  kind: z.literal("tour"),
  details: z.object({
    city: Place,
    days: z.int(),
    summary: z.string(),
    tags: z.array(z.string()),
    route: z.string().optional().describe("Where it goes, in the seller's words"),
    programme: z.array(z.object({ day: z.int(), text: z.string() })).optional(),
    meeting: z.string().optional().describe("Where it meets"),
    meetingTime: z.string().optional().describe("On the first day, when the seller gives one"),
    startTime: z
      .string()
      .optional()
      .describe("When the seller gives one. With neither time, a `start` at 08:00 is only assumed"),
    included: z.string().optional(),
    excluded: z.string().optional(),
    minGroup: z.int().optional().describe("The least number of people with which it leaves"),
    departures: z
      .array(Departure)
      .optional()
      .describe(`In a search: up to ${MAX_DEPARTURES} days on which it leaves, in order, this offer's among them`),
  }),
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
