import { z } from "zod";
import { defineTool, type Tool } from "@/lib/conversation/coordinator/tool";
import { fromMajor, Money, toMajor } from "@/lib/platform/money";
import { choiceIds } from "@/lib/platform/text/choice";
import { Day } from "@/lib/platform/time";
import { classField, Exclude, LIVE_SEARCH, PartyFields } from "@/lib/travel/inventory/tool-fields";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { MAX_DAYS, MAX_DESTINATIONS, Pace } from "@/lib/travel/itinerary/wishes";
import { keyOf, PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import type { RunSkill } from "../specialist/run-alone";
import type { TripArgs } from "./args";
import { CLASSES, MODES, SEATS } from "./choices";
import { budgetOf, lengthOf, startOf, stopsOf } from "./wishes";

const Phrases = z.array(z.string().trim().min(1).max(100)).min(1).max(10);

const Input = z.object({
  departure_city: PlaceKey,
  destinations: z.array(PlaceKey).min(1).max(MAX_DESTINATIONS).describe("Cities, in the order of the visit"),
  start_date: Day.describe("The day of departure, as YYYY-MM-DD"),
  days: z.int().min(1).max(MAX_DAYS).describe("Counting the days out and back"),
  number: z.int().min(1).max(20).optional().describe("How many people, children included; one adult by default"),
  children: PartyFields.shape.children,
  rooms: z.int().min(1).max(20).optional(),
  budget: z.number().positive().max(1e9).optional().describe("For the whole party, in major units"),
  currency: Money.shape.currency.optional().describe("Of the budget; CNY by default"),
  pace: Pace.optional(),
  interests: z.string().trim().min(1).max(200).optional().describe("Separated by commas"),
  must_see: Phrases.optional(),
  exclude: Exclude.describe("Words that no sight, tour or hotel may have"),
  mode: z.enum(choiceIds(MODES)).optional(),
  seat_type: classField(SEATS),
  cabin_type: classField(CLASSES),
  stars: z.int().min(1).max(5).optional().describe("The fewest that a hotel may have"),
  concert: z.boolean().optional().describe("Whether the trip must take in a show"),
  artist: z.string().trim().min(1).max(200).optional().describe("Whose show"),
  car: z.boolean().optional(),
  insurance: z.boolean().optional(),
});

export function toInput(args: TripArgs): z.input<typeof Input> {
  const budget = budgetOf(args);
  const { from, count, mustSee, seat, cabin, event, car, insurance } = args;
  const { rooms, pace, interests, exclude, mode, stars, artist } = args;
  return {
    ...{ rooms, pace, interests, exclude, mode, stars, artist },
    days: lengthOf(args),
    departure_city: keyOf(from),
    destinations: stopsOf(args).map(keyOf),
    start_date: startOf(args),
    number: count,
    children: args.children,
    budget: budget && toMajor(budget),
    currency: budget?.currency,
    must_see: mustSee,
    seat_type: seat,
    cabin_type: cabin,
    concert: Boolean(event),
    car: Boolean(car),
    insurance: Boolean(insurance),
  };
}

/** It runs the skill's own graph, so a program gets what the chat does. */
export function planTrip(runSkill: RunSkill): Tool<typeof Input> {
  return defineTool({
    name: "plan_trip",
    description:
      "Plan a whole trip day by day from real offers, within the budget and the clock. Gives up to three verified trips, the recommended one first; or none, and a notice with the limit that cannot be met. To book one, pass its entries' offerId, count and children to order_offers.",
    input: Input,
    output: foundSchema(Itinerary),
    annotations: LIVE_SEARCH,
    run(input, context) {
      const { rooms, pace, interests, exclude, mode, stars, artist, days } = input;
      const [to, ...onward] = input.destinations;
      const args = {
        ...{ rooms, pace, interests, mode, stars, artist, days, to },
        from: input.departure_city,
        onward: onward.length > 0 ? onward : undefined,
        date: input.start_date,
        count: input.number,
        children: input.children?.length ? input.children : undefined,
        budget: input.budget && fromMajor(input.budget, input.currency),
        mustSee: input.must_see,
        exclude: exclude?.length ? exclude : undefined,
        seat: input.seat_type,
        cabin: input.cabin_type,
        event: input.concert ? "concert" : undefined,
        car: input.car ? "rental" : undefined,
        insurance: input.insurance ? "insured" : undefined,
      };
      return runSkill({ skill: "itinerary", args }, context);
    },
  });
}
