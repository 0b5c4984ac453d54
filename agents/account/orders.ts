import { day, oneOf, optional, place, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import type { Choices } from "@/lib/platform/text/choice";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { keyOf } from "@/lib/travel/places/place";
import { ORDER_ITEMS } from "./order-items";
import { orderChange, queryOrders, releaseOrder } from "./order-tools";

const ACTIONS = {
  list: { label: { zh: "查看", en: "Show" } },
  cancel: { label: { zh: "取消", en: "Cancel" } },
  change: { label: { zh: "改签", en: "Change" } },
  options: { label: { zh: "可改班次", en: "Other departures" } },
} satisfies Choices;

const KINDS: Choices<OfferKind> = {
  train: { label: { zh: "火车", en: "Train" } },
  flight: { label: { zh: "机票", en: "Flight" } },
  concert: { label: { zh: "演唱会", en: "Concert" } },
  hotel: { label: { zh: "酒店", en: "Hotel" } },
  car: { label: { zh: "租车", en: "Car" } },
  tour: { label: { zh: "跟团游", en: "Tour" } },
  insurance: { label: { zh: "保险", en: "Insurance" } },
};

export const orders = defineSkill({
  id: "orders",
  title: { zh: "订单", en: "Orders" },
  description:
    "Show, cancel or change the user's own orders. In a change, date and seat are the new ones. For another departure, use options with the reference, beside a search.",
  args: {
    action: optional(oneOf(ACTIONS, { zh: "操作", en: "Action" })),
    reference: optional(text("name", { zh: "订单号", en: "Order" })),
    kind: optional(oneOf(KINDS, { zh: "类别", en: "Kind" })),
    code: optional(text("name", { zh: "班次", en: "Number" })),
    city: optional(place("location")),
    on: optional(day("start", { label: { zh: "原定日期", en: "Booked for" } })),
    date: optional(
      day("start", {
        label: { zh: "改到", en: "New date" },
        question: { zh: "改到哪一天，或哪个席别？", en: "To which day, or which class?" },
      }),
    ),
    endDate: optional(day("end")),
    seat: optional(text("name", { zh: "改为", en: "New class" })),
  },
  cues: { zh: [], en: [] },
  examples: ["我的订单", "Cancel my flight to Chengdu"],
  tools: [queryOrders, releaseOrder, orderChange],
  call({ action, reference, kind, code, city, on, date, endDate, seat }, { id }) {
    const filter = { order: reference, kind, code, city: city && keyOf(city), on };
    if (action !== "change")
      return callOf(action === "cancel" ? releaseOrder : queryOrders, { ...filter, on: on ?? date });
    const change = { new_date: date, new_end_date: endDate, new_seat: seat };
    return callOf(orderChange, { ...filter, ...change, idempotency_key: id });
  },
  ...ORDER_ITEMS,
});
