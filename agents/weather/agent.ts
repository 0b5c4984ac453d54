import type { Agent } from "@/lib/conversation/coordinator/skill";
import { vote } from "./vote";
import { weather as skill } from "./weather";

export const weather: Agent = {
  id: "weather",
  instructions: "You look up the weather. To compare places, look up each one.",
  presenting: "Lead with what the weather means for the trip, such as an umbrella or a coat, rather than every figure.",
  skills: [skill],
  internalSkills: [vote],
};
