import { z } from "zod";
import { orderTool } from "@/agents/offers/order-tool";
import { Day } from "@/lib/platform/time";
import { Keywords } from "@/lib/travel/inventory/tool-fields";
import { PlaceKey } from "@/lib/travel/places/place";

export const orderHotel = orderTool({
  name: "order_hotel",
  title: { zh: "保留酒店房间", en: "Hold hotel rooms" },
  holds: "rooms in one hotel",
  fields: z.object({
    city: PlaceKey,
    hotel_name: Keywords,
    start_date: Day.describe("The day of check-in"),
    end_date: Day.optional().describe("The day of check-out; the next day by default"),
    room_type: Keywords.optional(),
  }),
  search: ({ city, hotel_name: query, start_date: date, end_date: endDate }) => ({
    kind: "hotel",
    city,
    query,
    date,
    endDate,
  }),
  names: ({ hotel_name, room_type }) => [hotel_name, room_type],
});
