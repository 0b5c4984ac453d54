import type { Agent } from "@/lib/conversation/coordinator/skill";
import { concert } from "./concert";
import { flight } from "./flight";
import { orderConcert, orderFlight, orderTrain } from "./order-tools";
import { train } from "./train";
import { vote } from "./vote";

export const ticket: Agent = {
  id: "ticket",
  instructions: "You find trains, flights and concerts. When asked to compare, search each option.",
  presenting: "Name at most two trains, flights or shows, each with its number, times, class and price.",
  skills: [train, flight, concert],
  duties: [vote],
  tools: [orderTrain, orderFlight, orderConcert],
};
