import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { fromMajor, Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";
import { explorePlaces } from "@/lib/travel/explore/explore";
import { Idea, MAX_SEEN } from "@/lib/travel/explore/idea";
import { Exclude, LIVE_SEARCH, PartyFields, toParty } from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";

const Words = z.string().trim().min(1).max(200);

export const explorePlacesTool = defineTool({
  name: "explore_places",
  title: { zh: "推荐目的地", en: "Suggest places to go" },
  description:
    "Suggest a few places to go from a city, each with the party's cost and a reason. A country with six days or more gives routes of cities. Pass an item's stops and dates to plan_trip.",
  input: z.object({
    departure_city: PlaceKey,
    region: Words.optional().describe("A province, a country, or such as nearby, abroad, Southeast Asia"),
    start_date: Day.optional(),
    end_date: Day.optional().describe("With days, the trip falls anywhere between the two dates"),
    days: z.int().min(1).max(366).optional(),
    ...PartyFields.shape,
    budget: z.number().positive().max(1e9).optional().describe("For the whole party, in major units"),
    currency: Money.shape.currency.optional().describe("Of the budget; CNY by default"),
    hours: z.number().positive().max(48).optional().describe("The most on board, each way"),
    mode: z.enum(["train", "high_speed", "flight"]).optional(),
    wishes: z.array(Words).max(10).optional().describe("Such as beach, snow, warm, food, quiet, kids, elders"),
    exclude: Exclude.describe("Places, regions or wishes"),
    sort: z.enum(["cheapest", "nearest"]).optional(),
    besides: z.array(Words).max(MAX_SEEN).optional().describe("The ids of items to skip"),
  }),
  output: foundSchema(Idea),
  annotations: LIVE_SEARCH,
  run(input, { runtime, locale, signal }) {
    const {
      departure_city: from,
      start_date: date,
      end_date: endDate,
      number,
      children,
      budget,
      currency,
      ...rest
    } = input;
    const limit = budget === undefined ? undefined : fromMajor(budget, currency);
    const query = { ...rest, ...toParty({ number, children }), from, date, endDate, budget: limit };
    return explorePlaces(runtime, query, locale, signal);
  },
});
