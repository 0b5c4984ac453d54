import { z } from "zod";
import type { Stop } from "@/lib/conversation/coordinator/args";
import { defineTool, type Tool } from "@/lib/conversation/coordinator/tool";
import { fromMajor, Money, toMajor } from "@/lib/platform/money";
import { choiceIds } from "@/lib/platform/text/choice";
import { Day } from "@/lib/platform/time";
import { ROOM_TYPE_IDS } from "@/lib/travel/catalogue/classes";
import { roomTypesIn } from "@/lib/travel/catalogue/room-types";
import { classField, Exclude, LIVE_SEARCH, PartyFields } from "@/lib/travel/inventory/tool-fields";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { MAX_DAYS, MAX_DESTINATIONS, Pace } from "@/lib/travel/itinerary/wishes";
import { findPlace, toPlace } from "@/lib/travel/places";
import { keyOf, PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import type { RunSkill } from "../specialist/run-alone";
import type { TripArgs } from "./args";
import { CLASSES, MODES, OWN_JOURNEYS, SEATS } from "./choices";
import { budgetOf, lengthOf, startOf, stopsOf } from "./wishes";

const Phrases = z.array(z.string().trim().min(1).max(100)).min(1).max(10);

const Days = z.int().min(1).max(MAX_DAYS);
const Mode = z.enum(choiceIds(MODES));
const Sum = z.number().positive().max(1e9);

const Input = z.object({
  departure_city: PlaceKey.describe("The first destination, for one who is there already"),
  destinations: z.array(PlaceKey).min(1).max(MAX_DESTINATIONS).describe("Cities, in the order of the visit"),
  start_date: Day.describe("The day of departure, as YYYY-MM-DD"),
  days: Days.describe("Counting the days out and back"),
  number: z.int().min(1).max(20).optional().describe("How many people, children included; one adult by default"),
  children: PartyFields.shape.children,
  rooms: z.int().min(1).max(20).optional(),
  budget: Sum.optional().describe("For the whole party, in major units"),
  currency: Money.shape.currency.optional().describe("Of the budgets; CNY by default"),
  pace: Pace.optional(),
  interests: z.string().trim().min(1).max(200).optional().describe("Separated by commas"),
  must_see: Phrases.optional(),
  exclude: Exclude.describe("Words that no sight, tour or hotel may have"),
  mode: Mode.optional(),
  seat_type: classField(SEATS),
  cabin_type: classField(CLASSES),
  stars: z.int().min(1).max(5).optional().describe("The fewest that a hotel may have"),
  concert: z.boolean().optional().describe("Whether the trip must take in a show"),
  artist: z.string().trim().min(1).max(200).optional().describe("Whose show"),
  car: z.boolean().optional(),
  insurance: z.boolean().optional(),
  end_city: PlaceKey.optional().describe("Where it ends, if not at the start; the last destination, for no way back"),
  stops: z
    .array(z.object({ days: Days.optional(), mode: Mode.optional(), own_hotel: z.boolean().optional() }))
    .max(MAX_DESTINATIONS)
    .optional()
    .describe("For each destination: its days, how to get there, and whether the traveller sees to the bed"),
  return_mode: Mode.optional(),
  own_journeys: z.enum(choiceIds(OWN_JOURNEYS)).optional().describe("Those that the traveller arranges"),
  room_types: z.array(z.enum(ROOM_TYPE_IDS)).min(1).max(20).optional().describe("One for all rooms, or one for each"),
  hotels: Phrases.optional().describe("By name, at most one for each city"),
  hotel_budget: Sum.optional(),
  transport_budget: Sum.optional(),
  sights_budget: Sum.optional(),
  frail: z
    .boolean()
    .optional()
    .describe("Someone is old or unwell: a gentle pace, and no hostel, hard berth or red-eye"),
});

export function toInput(args: TripArgs): z.input<typeof Input> {
  const budget = budgetOf(args);
  const stops = stopsOf(args);
  const { hotelBudget, transportBudget, sightsBudget, roomType } = args;
  const end = args.end ? stops.at(-1) : args.backTo;
  const { from = stops[0] as Stop, count, mustSee, seat, cabin, event, car, insurance } = args;
  const { rooms, pace, interests, exclude, mode, stars, artist } = args;
  return {
    ...{ rooms, pace, interests, exclude, mode, stars, artist },
    days: lengthOf(args),
    departure_city: keyOf(from),
    destinations: stops.map(keyOf),
    start_date: startOf(args),
    number: count,
    children: args.children,
    budget: budget && toMajor(budget),
    currency: (budget ?? hotelBudget ?? transportBudget ?? sightsBudget)?.currency,
    must_see: mustSee,
    seat_type: seat,
    cabin_type: cabin,
    concert: Boolean(event),
    car: Boolean(car),
    insurance: Boolean(insurance),
    end_city: end && keyOf(end),
    stops: stops.map(({ days, by, ownStay }) => ({ days, mode: by, own_hotel: Boolean(args.ownHotels ?? ownStay) })),
    return_mode: args.backMode,
    own_journeys: args.ownJourneys,
    room_types: roomType ? roomTypesIn(roomType) : undefined,
    hotels: args.hotelName?.split(/[,，、]/),
    hotel_budget: hotelBudget && toMajor(hotelBudget),
    transport_budget: transportBudget && toMajor(transportBudget),
    sights_budget: sightsBudget && toMajor(sightsBudget),
    frail: Boolean(args.care),
  };
}

/** The `plan_trip` tool. It runs the skill's own graph, so a program gets the same trips as the chat. */
export function planTrip(runSkill: RunSkill): Tool<typeof Input, Itinerary> {
  return defineTool({
    name: "plan_trip",
    title: { zh: "规划行程", en: "Plan a trip" },
    description:
      "Plan a whole trip day by day from real offers, within the budget and the clock. Gives up to three verified trips, the recommended one first; or none, and a notice with the limit that cannot be met. To book one, pass its entries' offerId, count and children to order_offers.",
    input: Input,
    output: foundSchema(Itinerary),
    annotations: LIVE_SEARCH,
    hasCard: true,
    run(input, context) {
      const { rooms, pace, interests, exclude, mode, stars, artist, days } = input;
      const money = (sum?: number): Money | undefined =>
        sum === undefined ? undefined : fromMajor(sum, input.currency);
      const [to, ...onward] = input.destinations.map((name, at): Stop | string => {
        const { days, mode: by, own_hotel: ownStay } = input.stops?.[at] ?? {};
        const place = findPlace(name);
        return place && (days ?? by ?? ownStay) ? { ...toPlace(place, context.locale), days, by, ownStay } : name;
      });
      const args = {
        ...{ rooms, pace, interests, mode, stars, artist, days, to },
        from: input.departure_city,
        onward: onward.length > 0 ? onward : undefined,
        date: input.start_date,
        count: input.number,
        children: input.children?.length ? input.children : undefined,
        budget: money(input.budget),
        hotelBudget: money(input.hotel_budget),
        transportBudget: money(input.transport_budget),
        sightsBudget: money(input.sights_budget),
        backTo: input.end_city,
        backMode: input.return_mode,
        ownJourneys: input.own_journeys,
        roomType: input.room_types?.join(", "),
        hotelName: input.hotels?.join(", "),
        care: input.frail ? "frail" : undefined,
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
