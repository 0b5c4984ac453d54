import { z } from "zod";
import { orderTool } from "@/agents/offers/order-tool";
import { Day } from "@/lib/platform/time";
import { CAR_CLASSES } from "@/lib/travel/catalogue/classes";
import { classField, Keywords } from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";

export const orderCarRental = orderTool({
  name: "order_car_rental",
  title: { zh: "保留租车", en: "Hold a rental car" },
  holds: "a rental car",
  fields: z.object({
    city: PlaceKey,
    start_date: Day,
    end_date: Day.optional().describe("The day of return; the next day by default"),
    car_type: classField(CAR_CLASSES),
    car_name: Keywords.optional(),
  }),
  search: ({ city, start_date: date, end_date: endDate, car_type: seat }) => ({
    kind: "car",
    city,
    date,
    endDate,
    seat,
  }),
  names: ({ car_name }) => [car_name],
});

export const orderTourGroup = orderTool({
  name: "order_tour_group",
  title: { zh: "保留旅行团名额", en: "Hold places on a tour" },
  holds: "places on one tour",
  fields: z.object({ tour_name: Keywords, start_date: Day, fare: Keywords.optional() }),
  search: ({ tour_name: query, start_date: date }) => ({ kind: "tour", query, date }),
  names: ({ tour_name, fare }) => [tour_name, fare],
});

export const orderInsurance = orderTool({
  name: "order_insurance",
  title: { zh: "保留旅行保险", en: "Hold travel insurance" },
  holds: "travel insurance",
  fields: z.object({
    plan_name: Keywords,
    start_date: Day,
    end_date: Day.optional().describe("The last day of cover"),
    fare: Keywords.optional(),
  }),
  search: ({ plan_name: query, start_date: date, end_date: endDate }) => ({ kind: "insurance", query, date, endDate }),
  names: ({ plan_name, fare }) => [plan_name, fare],
});
