import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";
import { Children } from "../catalogue/ages";
import { Place } from "../places/place";

export const MAX_DAYS = 14;
export const MAX_DESTINATIONS = 4;

export const Pace = z.enum(["relaxed", "normal", "packed"]);
export type Pace = z.infer<typeof Pace>;

const Phrases = z.array(z.string().trim().min(1).max(100)).max(12);

/** What the traveller asked for. Places are cities of the gazetteer. */
export const Wishes = z.object({
  from: Place,
  /** In the order of the visit. The nights that are not given are shared out. */
  destinations: z
    .array(z.object({ city: Place, nights: z.int().min(0).max(MAX_DAYS).optional() }))
    .min(1)
    .max(MAX_DESTINATIONS),
  date: Day,
  days: z.int().min(1).max(MAX_DAYS),
  people: z.int().min(1).max(20),
  children: Children.optional().describe("The ages of those among them who are children; null if unsaid"),
  rooms: z.int().min(1).max(20).optional().describe("At least so many; by default as few as sleep everyone"),
  budget: Money.optional().describe("For the whole party"),
  pace: Pace.optional(),
  interests: Phrases.optional(),
  mustSee: Phrases.optional(),
  /** Words that no sight, tour or hotel may have. */
  exclude: Phrases.optional(),
  modes: z.array(z.enum(["train", "flight"])).optional(),
  /** The only class of seat to take, on the modes that have it. */
  seat: z.string().max(40).optional(),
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
