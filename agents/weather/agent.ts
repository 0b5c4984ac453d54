import type { Agent } from "@/lib/conversation/coordinator/skill";
import { defineVote } from "../specialist/vote";
import { weather as skill } from "./weather";

/** A visit in the rain costs this much of a perfect score. */
const WET_VISIT = 2.5;

const vote = defineVote("weather", { zh: "天气评分", en: "Weather's vote" }, ({ days }) => {
  if (!days.some(({ forecast }) => forecast)) {
    return { score: null, reason: { zh: "这几天没有预报", en: "There is no forecast for these days" } };
  }
  const wetDays = days.filter(({ wet }) => wet);
  if (wetDays.length === 0) return { score: 10, reason: { zh: "预报里没有雨天", en: "No wet day is forecast" } };
  const outside = wetDays
    .flatMap(({ entries }) => entries)
    .filter(({ kind, indoor }) => (kind === "sight" || kind === "tour") && !indoor).length;
  const reason =
    outside === 0
      ? { zh: "雨天没有户外安排", en: "Nothing is outdoors on a wet day" }
      : {
          zh: `雨天有${outside}处户外安排`,
          en: `${outside} outdoor ${outside === 1 ? "visit is" : "visits are"} on a wet day`,
        };
  return { score: 10 - WET_VISIT * outside, reason };
});

export const weather: Agent = {
  id: "weather",
  instructions: "You look up the weather. To compare places, look up each one.",
  presenting: "Lead with what the weather means for the trip, such as an umbrella or a coat, rather than every figure.",
  skills: [skill],
  internalSkills: [vote],
};
