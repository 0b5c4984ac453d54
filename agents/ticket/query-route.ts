import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Clock } from "@/lib/platform/time";
import { CABINS, TRAIN_SEATS, TRAIN_TYPES } from "@/lib/travel/catalogue/classes";
import { classField, LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { findJourneys } from "@/lib/travel/journeys";
import { Journey, MAX_CHANGES } from "@/lib/travel/journeys/journey";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { JourneyInput, toJourneyQuery } from "./journey";

/** A leg is a whole offer, but the published schema only refers to the tools that describe one, to stay short. */
const Leg = z
  .looseObject({ id: z.string() })
  .describe("An item of query_train or query_flight") as unknown as z.ZodType<Journey["legs"][number]>;

export const queryRoute = defineTool({
  name: "query_route",
  title: { zh: "比较出行方式", en: "Compare ways to get there" },
  description:
    "Find the best journeys by train and plane, door to door, with up to two changes. The ends may be districts or landmarks. Hold a journey's legs together with order_offers.",
  input: JourneyInput.extend({
    departure_city: PlaceKey,
    arrival_city: PlaceKey,
    arrive_before: Clock.optional().describe("HH:mm at the door, on `date`; it may mean leaving the day before"),
    via: PlaceKey.optional().describe("A city in which to change"),
    mode: z.enum(["train", "flight", "both"]).optional(),
    max_changes: z.int().min(0).max(MAX_CHANGES).optional(),
    seat_type: classField(TRAIN_SEATS),
    train_type: classField(TRAIN_TYPES),
    cabin_type: classField(CABINS),
  }),
  output: foundSchema(Journey.extend({ legs: z.array(Leg) })),
  annotations: LIVE_SEARCH,
  run(input, { runtime, locale, signal }) {
    const { departure_city: from, arrival_city: to, date, via, mode, max_changes: maxChanges } = input;
    const classes = { seat: input.seat_type, trainType: input.train_type, cabin: input.cabin_type };
    const query = { ...toJourneyQuery(input), ...classes, from, to, date, via, mode, maxChanges };
    return findJourneys(runtime, query, locale, signal);
  },
});
