import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Clock, Day } from "@/lib/platform/time";
import { CAR_CLASSES } from "@/lib/travel/catalogue/classes";
import { CarOffer } from "@/lib/travel/catalogue/offer";
import {
  classField,
  Exclude,
  INVENTORY_SEARCH,
  PartyFields,
  PriceFields,
  toParty,
  toPriceLimits,
} from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { searchOffers } from "@/lib/travel/search";

export const queryCarRental = defineTool({
  name: "query_car_rental",
  title: { zh: "查租车", en: "Find rental cars" },
  description: "Find rental cars in a city. Price limits are for one day; an item's price is for the whole rental.",
  input: z.object({
    city: PlaceKey,
    start_date: Day,
    end_date: Day.optional().describe("The day of return; the next day by default"),
    pickup_time: Clock.optional().describe("HH:mm, local time"),
    car_type: classField(CAR_CLASSES),
    ...PartyFields.shape,
    ...PriceFields.shape,
    sort: z.enum(["cheapest"]).optional(),
    exclude: Exclude.describe("Ids of car types to leave out"),
  }),
  output: foundSchema(CarOffer),
  annotations: INVENTORY_SEARCH,
  run: (
    { city, start_date: date, end_date: endDate, pickup_time: departAfter, car_type: seat, sort, exclude, ...rest },
    { runtime, locale },
  ) =>
    searchOffers(
      runtime,
      { kind: "car", city, date, endDate, departAfter, seat, ...toParty(rest), sort, exclude, ...toPriceLimits(rest) },
      locale,
    ),
});
