import type { Agent } from "@/lib/conversation/coordinator/skill";
import { concert } from "./concert";
import { fares } from "./fares";
import { flight } from "./flight";
import { orderConcert, orderFlight, orderTrain } from "./order-tools";
import { route } from "./route";
import { train } from "./train";
import { vote } from "./vote";

export const ticket: Agent = {
  id: "ticket",
  instructions:
    "You find trains, flights and concerts. To compare trains with flights, or for a change on the way, search for a route.",
  presenting: "Name at most two trains, flights or shows, each with its number, times, class and price.",
  skills: [train, flight, route, fares, concert],
  internalSkills: [vote],
  tools: [orderTrain, orderFlight, orderConcert],
};
