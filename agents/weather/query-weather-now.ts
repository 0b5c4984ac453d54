import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { Conditions } from "@/lib/travel/weather/forecast";
import { findConditions } from "@/lib/travel/weather/search";

export const queryWeatherNow = defineTool({
  name: "query_weather_now",
  title: { zh: "实时天气", en: "Current weather" },
  description: "Give a place's weather at this moment.",
  input: z.object({ city: PlaceKey }),
  output: foundSchema(Conditions),
  annotations: { readOnlyHint: true, openWorldHint: true },
  run: ({ city }, context) => findConditions(city, context),
});
