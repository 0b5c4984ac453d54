import type { Agent } from "@/lib/conversation/coordinator/skill";
import { hotel as skill } from "./hotel";
import { orderHotel } from "./order-hotel";
import { vote } from "./vote";

export const hotel: Agent = {
  id: "hotel",
  instructions:
    "You find hotel rooms. Search by a few keywords for an amenity, area or name, and drop some if none fit.",
  presenting: "Name at most two hotels, each with its stars, its rating and the price of the whole stay.",
  skills: [skill],
  internalSkills: [vote],
  tools: [orderHotel],
};
