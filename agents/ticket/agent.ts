import type { Agent } from "@/lib/conversation/coordinator/skill";
import { clockOf } from "@/lib/platform/time";
import { AIRPORT_MINUTES } from "@/lib/travel/catalogue/connection-times";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import { entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { defineVote } from "../specialist/vote";
import { concert } from "./concert";
import { fares } from "./fares";
import { flight } from "./flight";
import { orderConcert, orderFlight, orderTrain } from "./order-tools";
import { route } from "./route";
import { train } from "./train";

const [EARLY, LATE] = ["07:00", "23:00"];

const journeysOf = (trip: Itinerary): OfferOf<"train" | "flight">[] =>
  entriesOf(trip).flatMap(({ offer }) => (offer?.kind === "train" || offer?.kind === "flight" ? offer : []));

const effortOf = (trip: Itinerary): number =>
  journeysOf(trip).reduce(
    (sum, { kind, details }) => sum + details.minutes + (kind === "flight" ? AIRPORT_MINUTES : 0),
    0,
  );

const vote = defineVote("ticket", { zh: "票务评分", en: "Tickets' vote" }, (trip, trips) => {
  const journeys = journeysOf(trip);
  if (journeys.length === 0) return { score: null, reason: { zh: "无需购票", en: "It has no tickets to buy" } };
  const minutes = journeys.reduce((sum, { details }) => sum + details.minutes, 0);
  const awkward = journeys
    .flatMap(({ start, end }) => [start, end].map(clockOf))
    .filter((at) => at < EARLY || at > LATE).length;
  return {
    score: (10 * Math.min(...trips.map(effortOf))) / Math.max(1, effortOf(trip)) - awkward,
    reason: {
      zh: `路上共${formatDuration(minutes, "zh")}${awkward ? "，有清晨或深夜的班次" : ""}`,
      en: `${formatDuration(minutes, "en")} on board${awkward ? ", some of it very early or late" : ""}`,
    },
  };
});

export const ticket: Agent = {
  id: "ticket",
  instructions:
    "You find trains, flights and concerts. To compare trains with flights, or for a change on the way, search for a route.",
  presenting: "Name at most two trains, flights or shows, each with its number, times, class and price.",
  skills: [train, flight, route, fares, concert],
  internalSkills: [vote],
  tools: [orderTrain, orderFlight, orderConcert],
};
