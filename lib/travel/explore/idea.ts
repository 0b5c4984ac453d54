// A place to go, priced for one party. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";
import { Place } from "../places/place";
import { DayForecast } from "../weather/forecast";

/** How many ideas a search can be told to pass over. */
export const MAX_SEEN = 30;

const Named = Place.pick({ id: true, name: true });

export const Idea = z.object({
  id: z.string(),
  place: Named.describe("Of a route, its first city"),
  total: Money.describe("Of its parts, for the whole party"),
  minutes: z.int().optional().describe("On board, on the way there. A tour has none"),
  reason: z.string(),
  date: Day,
  endDate: Day,
  stops: z.array(
    z.object({
      place: Named,
      days: z.int(),
      latitude: z.number(),
      longitude: z.number(),
      ownWay: z.boolean().optional().describe("No way there is on sale"),
    }),
  ),
  parts: z.array(
    z.object({
      kind: z.enum(["train", "flight", "hotel", "tour"]),
      offerId: z.string(),
      title: z.string(),
      cost: Money,
    }),
  ),
  leftOut: z.array(z.string()).describe("What is needed but not on sale, and so not in the total"),
  usualHigh: z.number().optional().describe("°C, roughly, in that month"),
  forecast: DayForecast.pick({ sky: true, low: true, high: true }).optional(),
});
export type Idea = z.infer<typeof Idea>;

/** "Xiamen", or "Beijing → Xi'an → Shanghai". */
export const nameOf = ({ stops }: Idea): string => stops.map(({ place }) => place.name).join(" → ");

export const tourOf = ({ parts }: Idea): Idea["parts"][number] | undefined => parts.find(({ kind }) => kind === "tour");
