import type { Agent } from "@/lib/conversation/coordinator/skill";
import { entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { defineVote } from "../specialist/vote";
import { car } from "./car";
import { insurance } from "./insurance";
import { orderCarRental, orderInsurance, orderTourGroup } from "./order-tools";
import { sight } from "./sight";
import { tour } from "./tour";

const UNMET_INTEREST = 3;

const visitsOf = (trip: Itinerary): number =>
  entriesOf(trip).filter(({ kind }) => ["sight", "tour", "concert"].includes(kind)).length;

const vote = defineVote("trip", { zh: "游玩评分", en: "Sights' vote" }, (trip, trips) => {
  const visits = visitsOf(trip);
  const asked = trip.wishes.interests?.length ?? 0;
  const met = asked - trip.unmet.length;
  return {
    // The tenth visit adds less than the third.
    score: 10 * Math.sqrt(visits / Math.max(1, ...trips.map(visitsOf))) - UNMET_INTEREST * trip.unmet.length,
    reason: {
      zh: `游览${visits}处${asked ? `，${asked}项兴趣满足了${met}项` : ""}`,
      en: `${visits} ${visits === 1 ? "visit" : "visits"}${asked ? `, meeting ${met} of ${asked} interests` : ""}`,
    },
  };
});

export const trip: Agent = {
  id: "trip",
  instructions:
    "You find rental cars, tours, sights and travel insurance. Search by a few keywords, and try others if none fit.",
  presenting: "Say why a tour, car or plan suits the traveller, from its own description only.",
  skills: [car, tour, sight, insurance],
  internalSkills: [vote],
  tools: [orderCarRental, orderTourGroup, orderInsurance],
};
