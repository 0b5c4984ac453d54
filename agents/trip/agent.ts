import type { Agent } from "@/lib/conversation/coordinator/skill";
import { car } from "./car";
import { insurance } from "./insurance";
import { orderCarRental, orderInsurance, orderTourGroup } from "./order-tools";
import { sight } from "./sight";
import { tour } from "./tour";
import { vote } from "./vote";

export const trip: Agent = {
  id: "trip",
  instructions:
    "You find rental cars, tours, sights and travel insurance. Search by a few keywords, and try others if none fit.",
  presenting: "Say why a tour, car or plan suits the traveller, from its own description only.",
  skills: [car, tour, sight, insurance],
  internalSkills: [vote],
  tools: [orderCarRental, orderTourGroup, orderInsurance],
};
