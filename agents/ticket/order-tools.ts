import { z } from "zod";
import { orderTool } from "@/agents/offers/order-tool";
import { Day } from "@/lib/platform/time";
import { CABINS, CONCERT_TIERS, TRAIN_SEATS } from "@/lib/travel/catalogue/classes";
import { classField, Keywords } from "@/lib/travel/inventory/tool-fields";
import { JourneyNumber } from "./journey";

export const orderTrain = orderTool({
  name: "order_train",
  title: { zh: "保留火车票", en: "Hold train seats" },
  holds: "seats on one train",
  fields: z.object({ departure_date: Day, train_number: JourneyNumber, seat_type: classField(TRAIN_SEATS) }),
  search: ({ departure_date: date, train_number: code, seat_type: seat }) => ({ kind: "train", date, code, seat }),
});

export const orderFlight = orderTool({
  name: "order_flight",
  title: { zh: "保留机票", en: "Hold flight seats" },
  holds: "seats on one flight",
  fields: z.object({ departure_date: Day, flight_number: JourneyNumber, cabin_type: classField(CABINS) }),
  search: ({ departure_date: date, flight_number: code, cabin_type: seat }) => ({ kind: "flight", date, code, seat }),
});

export const orderConcert = orderTool({
  name: "order_concert",
  title: { zh: "保留演出票", en: "Hold show tickets" },
  holds: "tickets for one show",
  fields: z.object({
    start_date: Day,
    artist: Keywords,
    venue: Keywords.optional(),
    ticket_type: classField(CONCERT_TIERS),
  }),
  search: ({ start_date: date, artist, ticket_type: seat }) => ({ kind: "concert", date, artist, seat }),
  names: ({ venue }) => [venue],
});
