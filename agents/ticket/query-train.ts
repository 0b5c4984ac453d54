import { foundSchema } from "@/lib/coordinator/result";
import { TRAIN_SEATS, TRAIN_TYPES } from "@/lib/inventory/classes";
import { TrainOffer } from "@/lib/inventory/offer";
import { searchOffers } from "@/lib/inventory/search";
import { classField, LIVE_SEARCH } from "@/lib/inventory/tool-fields";
import { defineTool } from "@/lib/mcp/tool";
import { JourneyInput, JourneyNumber, toJourneyQuery } from "./journey";

export const queryTrain = defineTool({
  name: "query_train",
  description: "Find trains between two cities or stations on one day. Each item is one class on one train.",
  input: JourneyInput.extend({
    seat_type: classField(TRAIN_SEATS),
    train_type: classField(TRAIN_TYPES),
    train_number: JourneyNumber.optional(),
  }),
  output: foundSchema(TrainOffer),
  annotations: LIVE_SEARCH,
  run: ({ seat_type: seat, train_type: trainType, train_number: code, ...journey }, { runtime, locale, signal }) =>
    searchOffers(runtime, { kind: "train", ...toJourneyQuery(journey, code), seat, trainType }, locale, signal),
});
