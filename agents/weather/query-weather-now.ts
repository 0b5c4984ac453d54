import { z } from "zod";
import { foundSchema } from "@/lib/coordinator/result";
import { defineTool } from "@/lib/mcp/tool";
import { PlaceKey } from "@/lib/places/place";
import { Conditions } from "@/lib/weather/forecast";
import { findConditions } from "@/lib/weather/search";

export const queryWeatherNow = defineTool({
  name: "query_weather_now",
  description: "Give a place's weather at this moment.",
  input: z.object({ city: PlaceKey }),
  output: foundSchema(Conditions),
  annotations: { readOnlyHint: true, openWorldHint: true },
  run: ({ city }, context) => findConditions(city, context),
});
