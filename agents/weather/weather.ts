import { day, oneOf, optional, place } from "@/lib/coordinator/args";
import { defineSkill } from "@/lib/coordinator/skill";
import type { Choices } from "@/lib/language/choice";
import { callOf } from "@/lib/mcp/tool";
import { keyOf } from "@/lib/places/place";
import { describeWeather, summariseWeather } from "@/lib/weather/describe";
import type { Weather } from "@/lib/weather/forecast";
import { coolest, driest, warmest } from "./picks";
import { queryWeather } from "./query-weather";
import { queryWeatherNow } from "./query-weather-now";

const NOW = {
  now: {
    label: { zh: "现在", en: "Now" },
    words: ["实时", "此刻", "当前", "目前", "right now", "current", "currently"],
  },
} satisfies Choices;

export const weather = defineSkill({
  id: "weather",
  title: { zh: "天气", en: "Weather" },
  description: "Give a place's weather for a day, a range of days or right now.",
  args: {
    city: place("location", { question: { zh: "想看哪个城市的天气？", en: "Which city's weather would you like?" } }),
    date: optional(day()),
    endDate: optional(day("end")),
    when: optional(oneOf(NOW, { zh: "时间", en: "When" })),
  },
  cues: { zh: ["天气", "天气预报", "气温", "下雨"], en: ["weather", "forecast", "temperature", "rain"] },
  examples: ["杭州这周末天气怎么样", "What's the weather in London right now?"],
  tools: [queryWeather, queryWeatherNow],
  call: ({ city, date, endDate, when }) =>
    when === "now" && !date
      ? callOf(queryWeatherNow, { city: keyOf(city) })
      : callOf(queryWeather, { city: keyOf(city), start_date: date, end_date: endDate }),
  describe: describeWeather,
  summarise: summariseWeather,
  elaborate: ({ city }) => city,
  picks: { driest, warmest, coolest },
  carry: (item: Weather) => (item.kind === "day" ? { date: item.date } : {}),
});
