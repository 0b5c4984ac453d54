import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Day } from "@/lib/platform/time";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { Conditions, DayForecast } from "@/lib/travel/weather/forecast";
import { findConditions, findForecast } from "@/lib/travel/weather/search";

export const queryWeather = defineTool({
  name: "query_weather",
  title: { zh: "天气预报", en: "Weather forecast" },
  description: "Give a place's weather, one item a day, from about three months back to 15 days ahead.",
  input: z.object({
    city: PlaceKey,
    start_date: Day.optional().describe("YYYY-MM-DD; with neither date, the coming week"),
    end_date: Day.optional().describe("The last day; `start_date` by default"),
  }),
  output: foundSchema(DayForecast),
  annotations: { readOnlyHint: true, openWorldHint: true },
  run: ({ city, start_date: date, end_date: endDate }, context) => findForecast({ city, date, endDate }, context),
});

export const queryWeatherNow = defineTool({
  name: "query_weather_now",
  title: { zh: "实时天气", en: "Current weather" },
  description: "Give a place's weather at this moment.",
  input: z.object({ city: PlaceKey }),
  output: foundSchema(Conditions),
  annotations: { readOnlyHint: true, openWorldHint: true },
  run: ({ city }, context) => findConditions(city, context),
});
