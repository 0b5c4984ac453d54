import { ages, briefed, day, number, oneOf, optional, place, text } from "@/lib/conversation/coordinator/args";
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
    "Show, cancel or change the user's own orders. On a confirmed order, cancel only quotes the fee and change only holds the replacement with its price, so use them also when asked what that would cost. Cancel takes the items that kind, code and on (their first day) fit; of them only `number` people or rooms, or `who`: one string of names and extras with commas, or adult, or child. In a change give only what changes: date, endDate, seat, newCode, or newNumber (of seats, or of rooms). To list other departures, use options with the reference, beside a search.",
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
    newCode: optional(text("name", { zh: "改到班次", en: "New number" })),
    newNumber: optional({ ...number("room"), label: { zh: "改为数量", en: "New number of places" } }),
    children: optional(briefed(undefined, ages())),
    number: optional({ ...number("room"), label: { zh: "取消数量", en: "How many" } }),
    who: { ...optional(text("name", { zh: "取消谁的", en: "Whose" })), fleeting: true },
    lines: { ...optional(text("value", { zh: "明细", en: "Lines" })), unlisted: true, fleeting: true },
  },
  cues: { zh: [], en: [] },
  examples: ["我的订单", "Cancel my flight to Chengdu"],
  tools: [queryOrders, releaseOrder, orderChange],
  call({ action, reference, kind, code, city, on, date, ...args }, { id }) {
    const filter = { order: reference, kind, code, city: city && keyOf(city), on };
    if (action === "change") {
      const { endDate, seat, newCode, newNumber: count, children } = args;
      const change = { new_date: date, new_end_date: endDate, new_seat: seat, new_code: newCode, new_number: count };
      return callOf(orderChange, {
        ...filter,
        ...change,
        children: count ? children : undefined,
        who: args.who,
        idempotency_key: id,
      });
    }
    const which = { ...filter, on: on ?? date };
    if (action !== "cancel") return callOf(queryOrders, which);
    return callOf(releaseOrder, { ...which, number: args.number, who: args.who, lines: args.lines?.split(",") });
  },
  ...ORDER_ITEMS,
});
