import { defineTool } from "@/lib/conversation/coordinator/tool";
import { CABINS } from "@/lib/travel/catalogue/classes";
import { FlightOffer } from "@/lib/travel/catalogue/offer";
import { classField, LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { foundSchema } from "@/lib/travel/result";
import { searchOffers } from "@/lib/travel/search";
import { JourneyInput, JourneyNumber, toJourneyQuery } from "./journey";

export const queryFlight = defineTool({
  name: "query_flight",
  title: { zh: "查机票", en: "Find flights" },
  description: "Find flights between two cities or airports on one day. Each item is one cabin on one flight.",
  input: JourneyInput.extend({
    cabin_type: classField(CABINS),
    airline: JourneyNumber.length(2).optional().describe("Its IATA code, such as CA"),
    flight_number: JourneyNumber.optional(),
  }),
  output: foundSchema(FlightOffer),
  annotations: LIVE_SEARCH,
  hasCard: true,
  run: ({ cabin_type: seat, flight_number: code, ...journey }, { runtime, locale, signal }) =>
    searchOffers(runtime, { kind: "flight", ...toJourneyQuery(journey, code), seat }, locale, signal),
});
