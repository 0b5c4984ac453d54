import { foundSchema } from "@/lib/coordinator/result";
import { CABINS } from "@/lib/inventory/classes";
import { FlightOffer } from "@/lib/inventory/offer";
import { searchOffers } from "@/lib/inventory/search";
import { classField, LIVE_SEARCH } from "@/lib/inventory/tool-fields";
import { defineTool } from "@/lib/mcp/tool";
import { JourneyInput, JourneyNumber, toJourneyQuery } from "./journey";

export const queryFlight = defineTool({
  name: "query_flight",
  description: "Find flights between two cities or airports on one day. Each item is one cabin on one flight.",
  input: JourneyInput.extend({ cabin_type: classField(CABINS), flight_number: JourneyNumber.optional() }),
  output: foundSchema(FlightOffer),
  annotations: LIVE_SEARCH,
  run: ({ cabin_type: seat, flight_number: code, ...journey }, { runtime, locale, signal }) =>
    searchOffers(runtime, { kind: "flight", ...toJourneyQuery(journey, code), seat }, locale, signal),
});
