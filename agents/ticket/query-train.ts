import { defineTool } from "@/lib/conversation/coordinator/tool";
import { TRAIN_SEATS, TRAIN_TYPES } from "@/lib/travel/catalogue/classes";
import { TrainOffer } from "@/lib/travel/catalogue/offer";
import { classField, LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { foundSchema } from "@/lib/travel/result";
import { searchOffers } from "@/lib/travel/search";
import { JourneyInput, JourneyNumber, toJourneyQuery } from "./journey";

export const queryTrain = defineTool({
  name: "query_train",
  title: { zh: "查火车票", en: "Find trains" },
  description: "Find trains between two cities or stations on one day. Each item is one class on one train.",
  input: JourneyInput.extend({
    seat_type: classField(TRAIN_SEATS),
    train_type: classField(TRAIN_TYPES),
    train_number: JourneyNumber.optional(),
  }),
  output: foundSchema(TrainOffer),
  annotations: LIVE_SEARCH,
  hasCard: true,
  run: ({ seat_type: seat, train_type: trainType, train_number: code, ...journey }, { runtime, locale, signal }) =>
    searchOffers(runtime, { kind: "train", ...toJourneyQuery(journey, code), seat, trainType }, locale, signal),
});
