import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { Day } from "@/lib/platform/time";
import { CABINS, TRAIN_SEATS, TRAIN_TYPES } from "@/lib/travel/catalogue/classes";
import {
  CalendarDay,
  DayFare,
  MAX_CALENDAR_DAYS,
  MAX_NIGHTS,
  USUAL_CALENDAR_DAYS,
  WEEKDAYS,
  type Weekdays,
} from "@/lib/travel/fares/calendar";
import { searchFareCalendar } from "@/lib/travel/fares/search";
import { classField, LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";
import { JourneyInput, JourneyNumber, toJourneyQuery } from "./journey";

export const queryFares = defineTool({
  name: "query_fares",
  title: { zh: "比较各天票价", en: "Compare fares by day" },
  description:
    "Compare days: each item is one day's cheapest train or flight, the cheapest day first. `days` has every day of the range, with why it has no item; `unchecked` is not the same as nothing.",
  input: JourneyInput.omit({ sort: true }).extend({
    departure_city: PlaceKey,
    arrival_city: PlaceKey,
    date: Day.optional().describe("The first day to leave on; today by default"),
    end_date: Day.optional().describe(
      `The last; ${USUAL_CALENDAR_DAYS} days by default, and ${MAX_CALENDAR_DAYS} at most`,
    ),
    mode: z.enum(["train", "flight"]).optional().describe("Both by default"),
    nights: z
      .int()
      .min(1)
      .max(MAX_NIGHTS)
      .optional()
      .describe("For a round trip: nights between leaving and starting back"),
    on: z
      .enum(Object.keys(WEEKDAYS) as Weekdays[])
      .optional()
      .describe("Leave only on such days"),
    seat_type: classField(TRAIN_SEATS),
    train_type: classField(TRAIN_TYPES),
    cabin_type: classField(CABINS),
    airline: JourneyNumber.length(2).optional().describe("Its IATA code"),
  }),
  output: foundSchema(DayFare, { days: z.array(CalendarDay) }),
  annotations: LIVE_SEARCH,
  run(input, { runtime, locale, signal }) {
    const { end_date: endDate, mode, nights, on, seat_type: seat, train_type: trainType, cabin_type: cabin } = input;
    const query = {
      ...toJourneyQuery(input),
      endDate,
      mode,
      nights,
      on,
      seat,
      trainType,
      cabin,
      airline: input.airline,
    };
    return searchFareCalendar(runtime, query, locale, signal);
  },
});
