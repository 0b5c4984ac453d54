import type { Agent } from "@/lib/coordinator/skill";
import { car } from "./car";
import { insurance } from "./insurance";
import { orderCarRental, orderInsurance, orderTourGroup } from "./order-tools";
import { tour } from "./tour";

export const trip: Agent = {
  id: "trip",
  instructions:
    "You find rental cars, tours and travel insurance. Search by a few keywords, and try others if none fit.",
  presenting: "Say why a tour, car or plan suits the traveller, from its own description only.",
  skills: [car, tour, insurance],
  tools: [orderCarRental, orderTourGroup, orderInsurance],
};
