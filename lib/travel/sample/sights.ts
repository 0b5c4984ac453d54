import { SIGHT_TAGS, SIGHTS } from "@/db/sample/sights";
import { TOUR_TAGS } from "@/db/sample/tours";
import { toMinutes } from "@/lib/platform/time";
import { type Sight, sightId } from "../inventory/sights";
import { glossaryOf, listOf, phoneOf, placeOf, rowsOf, textOf, yuan } from "./table";

export function sampleSights(): Sight[] {
  const tag = glossaryOf(TOUR_TAGS + SIGHT_TAGS);
  return SIGHTS.split("\n\n").flatMap((block) => {
    const [[city] = [], ...rows] = rowsOf(block);
    return rows.map(([title, point = "", hours = "", visit = "", price, rating, tags, indoor, closed = ""]): Sight => {
      const name = textOf(title);
      const [latitude = null, longitude = null] = point.split(",").map(Number);
      const [opensMinute = null, closesMinute = null] = hours.split("-").map(toMinutes);
      const [visitMinutes = 0, longestVisitMinutes = 0] = visit.split("-").map(Number);
      const { amount, currency } = yuan(Number(price));
      return {
        id: sightId("sample", `${city} ${name.zh}`),
        source: "sample",
        onSale: true,
        cityId: placeOf(city).id,
        name,
        price: amount,
        currency,
        visitMinutes,
        longestVisitMinutes,
        address: null,
        phone: phoneOf(name.zh),
        rating: Number(rating),
        opensMinute,
        closesMinute,
        closedOn: [...closed].map(Number),
        latitude,
        longitude,
        indoor: indoor === "in",
        tags: listOf(tags).map(tag),
      };
    });
  });
}
