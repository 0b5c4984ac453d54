import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Day } from "@/lib/platform/time";
import { TourOffer } from "@/lib/travel/catalogue/offer";
import {
  Exclude,
  INVENTORY_SEARCH,
  Keywords,
  PartyFields,
  PriceFields,
  toParty,
  toPriceLimits,
} from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { searchOffers } from "@/lib/travel/search";

export const queryTourGroup = defineTool({
  name: "query_tour_group",
  title: { zh: "查旅行团", en: "Find tours" },
  description: "Find guided tours and day trips by keywords and by meaning; with no date, each on its next departure.",
  input: z.object({
    query_text: Keywords.describe("What the traveller wants to see or do; may be empty"),
    city: PlaceKey.optional().describe("A city, province, country or sight"),
    date: Day.optional(),
    end_date: Day.optional().describe("With `date`, the last day on which the tour may start"),
    days: z.int().min(1).max(366).optional().describe("The tour's length"),
    ...PartyFields.shape,
    ...PriceFields.shape,
    sort: z.enum(["cheapest"]).optional(),
    exclude: Exclude.describe("Keywords to avoid, such as shopping"),
  }),
  output: foundSchema(TourOffer),
  annotations: INVENTORY_SEARCH,
  run: ({ query_text: query, city, date, end_date: endDate, days, sort, exclude, ...rest }, { runtime, locale }) =>
    searchOffers(
      runtime,
      { kind: "tour", query, city, date, endDate, days, ...toParty(rest), sort, exclude, ...toPriceLimits(rest) },
      locale,
    ),
});
