import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Day } from "@/lib/platform/time";
import { InsuranceOffer } from "@/lib/travel/catalogue/offer";
import {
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

export const queryInsurance = defineTool({
  name: "query_insurance",
  title: { zh: "查旅行保险", en: "Find travel insurance" },
  description: "Find travel insurance plans. An item's price is for one person for the whole period.",
  input: z.object({
    query_text: Keywords.optional().describe("What should be covered, such as skiing or flight delays"),
    destination: PlaceKey.optional(),
    start_date: Day.optional(),
    end_date: Day.optional().describe("The last day of cover"),
    days: z.int().min(1).max(366).optional().describe("The length of cover, when there is no end date"),
    ...PartyFields.shape,
    ...PriceFields.shape,
    sort: z.enum(["cheapest"]).optional(),
  }),
  output: foundSchema(InsuranceOffer),
  annotations: INVENTORY_SEARCH,
  run: (
    { query_text: query, destination: city, start_date: date, end_date: endDate, days, sort, ...rest },
    { runtime, locale },
  ) =>
    searchOffers(
      runtime,
      { kind: "insurance", query, city, date, endDate, days, ...toParty(rest), sort, ...toPriceLimits(rest) },
      locale,
    ),
});
