import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Day } from "@/lib/platform/time";
import { HotelOffer } from "@/lib/travel/catalogue/offer";
import {
  Exclude,
  Keywords,
  LIVE_SEARCH,
  PartyFields,
  PriceFields,
  toParty,
  toPriceLimits,
} from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { searchOffers } from "@/lib/travel/search";

export const queryHotel = defineTool({
  name: "query_hotel",
  title: { zh: "查酒店", en: "Find hotels" },
  description: "Find hotel rooms in a city. Price limits are for one night; an item's price is for the whole stay.",
  input: z.object({
    city: PlaceKey,
    start_date: Day.describe("The day of check-in, as YYYY-MM-DD"),
    end_date: Day.optional().describe("The day of check-out; the next day by default"),
    ...PartyFields.shape,
    rooms: z.int().min(1).max(99).optional(),
    stars: z.int().min(1).max(5).optional(),
    min_rating: z.number().min(0).max(5).optional().describe("Guests' rating, out of 5"),
    ...PriceFields.shape,
    query_text: Keywords.optional().describe("Amenities, an area or a hotel's name"),
    exclude: Exclude.describe("Keywords to avoid"),
    sort: z.enum(["cheapest", "best_rated"]).optional(),
  }),
  output: foundSchema(HotelOffer),
  annotations: LIVE_SEARCH,
  hasCard: true,
  run: (input, { runtime, locale, signal }) =>
    searchOffers(
      runtime,
      {
        kind: "hotel",
        city: input.city,
        date: input.start_date,
        endDate: input.end_date,
        ...toParty(input),
        rooms: input.rooms,
        stars: input.stars,
        minRating: input.min_rating,
        ...toPriceLimits(input),
        query: input.query_text,
        exclude: input.exclude,
        sort: input.sort,
      },
      locale,
      signal,
    ),
});
