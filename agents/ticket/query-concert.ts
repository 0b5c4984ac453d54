import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Day } from "@/lib/platform/time";
import { CONCERT_TIERS } from "@/lib/travel/catalogue/classes";
import { ConcertOffer, Unpriced } from "@/lib/travel/catalogue/offer";
import {
  classField,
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

export const queryConcert = defineTool({
  name: "query_concert",
  title: { zh: "查演出", en: "Find shows" },
  description:
    "Find concerts by city, artist or date; with no date, the next ones. Each item is one tier of one show. Shows with no published price are in `unpriced`.",
  input: z.object({
    city: PlaceKey.optional(),
    artist: Keywords.optional(),
    genre: Keywords.optional(),
    date: Day.optional(),
    end_date: Day.optional().describe("With `date`, the last day of a range"),
    ticket_type: classField(CONCERT_TIERS),
    ...PartyFields.shape,
    ...PriceFields.shape,
    sort: z.enum(["cheapest", "earliest"]).optional(),
  }),
  output: foundSchema(ConcertOffer, {
    unpriced: z.array(Unpriced).optional().describe("Shows that the seller lists with no price or no time"),
  }),
  annotations: LIVE_SEARCH,
  run: (
    { city, artist, genre, date, end_date: endDate, ticket_type: seat, sort, ...rest },
    { runtime, locale, signal },
  ) =>
    searchOffers(
      runtime,
      {
        kind: "concert",
        city,
        artist,
        query: genre,
        date,
        endDate,
        seat,
        ...toParty(rest),
        sort,
        ...toPriceLimits(rest),
      },
      locale,
      signal,
    ),
});
