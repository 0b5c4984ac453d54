import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Clock, Day } from "@/lib/platform/time";
import { Children } from "../catalogue/ages";
import { ROOM_TYPE_IDS } from "../catalogue/classes";
import { Place } from "../places/place";

export const MAX_DAYS = 14;
export const MAX_DESTINATIONS = 4;

export const Pace = z.enum(["relaxed", "normal", "packed"]);
export type Pace = z.infer<typeof Pace>;

const Phrases = z.array(z.string().trim().min(1).max(100)).max(12);

/** A child under this age is spared a rough night. */
const SMALL_CHILD = 8;

const LegMode = z.enum(["train", "high_speed", "flight"]);

/** The limits on one journey of the trip. */
const LegWishes = z.object({
  mode: LegMode.optional(),
  departAfter: Clock.optional(),
  departBefore: Clock.optional(),
  arriveBefore: Clock.optional(),
});
export type LegWishes = z.infer<typeof LegWishes>;

/** What the traveller asked for. Places are cities of the gazetteer. */
export const Wishes = z.object({
  from: Place.describe("The first destination, for one who is there already"),
  end: Place.optional().describe("Where it ends, if not at the start; the last destination, for no way back"),
  /** The cities, in the order of the visit. The nights that are not given are shared out. */
  destinations: z
    .array(z.object({ city: Place, nights: z.int().min(0).max(MAX_DAYS).optional(), ownStay: z.boolean().optional() }))
    .min(1)
    .max(MAX_DESTINATIONS),
  date: Day,
  days: z.int().min(1).max(MAX_DAYS),
  people: z.int().min(1).max(20),
  children: Children.optional().describe("The ages of those among them who are children; null if unsaid"),
  rooms: z.int().min(1).max(20).optional().describe("At least so many; by default as few as sleep everyone"),
  roomTypes: z.array(z.enum(ROOM_TYPE_IDS)).max(20).optional().describe("One for all rooms, or one for each"),
  /**
   * Hotels asked for by name. Each city uses the last name that matches a hotel there; " / " separates names of which
   * any will do.
   */
  hotels: Phrases.optional(),
  frail: z.boolean().optional().describe("Someone is old, unwell, pregnant or very young"),
  budget: Money.optional().describe("For the whole party"),
  hotelBudget: Money.optional(),
  transportBudget: Money.optional(),
  sightsBudget: Money.optional(),
  legs: z.array(LegWishes).optional().describe("One for each destination, then the way back"),
  ownLegs: z.array(z.int()).optional().describe("The legs, from 0, that the traveller arranges"),
  pace: Pace.optional(),
  interests: Phrases.optional(),
  mustSee: Phrases.optional(),
  /** Words that no sight, tour or hotel may have. */
  exclude: Phrases.optional(),
  modes: z.array(z.enum(["train", "flight"])).optional(),
  /** The only class of seat to take, on the modes that have it. */
  seat: z.string().max(40).optional(),
  notSeats: z.array(z.string().max(40)).optional().describe("Classes that no journey may be in"),
  /** The next four narrow the searches, so the solver never sees an offer that breaks them. */
  trainType: z.enum(["high_speed", "regular"]).optional(),
  trainSeat: z.string().max(40).optional().describe("The class on a train, when planes are open too"),
  cabin: z.string().max(40).optional().describe("The class on a plane, when trains are open too"),
  nightlyBudget: Money.optional().describe("For one room"),
  stars: z.int().min(1).max(5).optional().describe("The fewest"),
  /** Each of these is a must when true. Unless `tour` is false, a day tour may be chosen on its merits. */
  concert: z.boolean().optional(),
  tour: z.boolean().optional(),
  car: z.boolean().optional(),
  insurance: z.boolean().optional(),
});
export type Wishes = z.infer<typeof Wishes>;

/** The budgets for one part: rooms; trains and flights; entry fees, tours and shows. */
export const PART_BUDGETS = ["hotelBudget", "transportBudget", "sightsBudget"] as const;
export type PartBudget = (typeof PART_BUDGETS)[number];

/** A child whose age was not said may be a small one. */
export function needsCare({ frail, children = [] }: Wishes): boolean {
  return Boolean(frail) || children.some((age) => age === null || age < SMALL_CHILD);
}

export const paceOf = (wishes: Wishes): Pace => wishes.pace ?? (needsCare(wishes) ? "relaxed" : "normal");
