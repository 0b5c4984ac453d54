import type { Agent } from "@/lib/conversation/coordinator/skill";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { defineVote } from "../specialist/vote";
import { hotel as skill } from "./hotel";
import { orderHotel } from "./order-hotel";

/** The rating that scores 0, since hardly any hotel is rated lower. */
const POOR = 2.5;

const mean = (values: number[]): number | undefined =>
  values.length > 0 ? Math.round((10 * values.reduce((sum, value) => sum + value)) / values.length) / 10 : undefined;

/** Guests' ratings count for twice as much as stars. */
const vote = defineVote("hotel", { zh: "酒店评分", en: "Hotels' vote" }, (trip) => {
  const hotels = entriesOf(trip).flatMap(({ offer }) => (offer?.kind === "hotel" ? offer.details : []));
  const rating = mean(hotels.flatMap((hotel) => hotel.rating ?? []));
  const stars = mean(hotels.flatMap((hotel) => hotel.stars ?? []));
  const outOfFive = mean([rating, rating, stars].filter((value) => value !== undefined));
  if (outOfFive === undefined) {
    return { score: null, reason: { zh: "没有带评分的酒店", en: "It has no rated hotel" } };
  }
  return {
    score: (10 * (outOfFive - POOR)) / (5 - POOR),
    reason: {
      zh: [stars && `${stars}星`, rating && `住客评分${rating}`].filter(Boolean).join("，"),
      en: [stars && `${stars}-star`, rating && `rated ${rating} by guests`].filter(Boolean).join(", "),
    },
  };
});

export const hotel: Agent = {
  id: "hotel",
  instructions:
    "You find hotel rooms. Search by a few keywords for an amenity, area or name, and drop some if none fit.",
  presenting: "Name at most two hotels, each with its stars, its rating and the price of the whole stay.",
  skills: [skill],
  internalSkills: [vote],
  tools: [orderHotel],
};
