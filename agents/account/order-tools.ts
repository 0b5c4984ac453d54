// A filter that fits several orders changes none of them: the tool gives them all, for the caller to choose.
import { z } from "zod";
import { HOLDS, ONLY_HOLDS } from "@/agents/offers/order-tool";
import { defineTool, ownerOf, type ToolContext } from "@/lib/conversation/coordinator/tool";
import { AppError } from "@/lib/platform/errors";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { Day } from "@/lib/platform/time";
import { cancelOrder, holdChange, moveHold, quoteCancellation } from "@/lib/travel/booking";
import { isUpcoming, matchOrders, OrderFilter, offerTest } from "@/lib/travel/booking/filter";
import { MAX_COUNT, type Order, standingItems } from "@/lib/travel/booking/order";
import { FoundOrders, foundOrders, IdempotencyKey } from "@/lib/travel/booking/tool-result";
import { refuse } from "@/lib/travel/booking/wording";
import { Children } from "@/lib/travel/catalogue/ages";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import { linesMeant, linesNamed, Part } from "./lines-meant";

const MAX_SHOWN = 5;

async function upcoming(filter: OrderFilter, context: ToolContext): Promise<Order[]> {
  const orders = await matchOrders(context.runtime, ownerOf(context), filter, context.locale);
  return filter.order ? orders : orders.filter((order) => isUpcoming(order, context.runtime.now()));
}

export const queryOrders = defineTool({
  name: "query_orders",
  title: { zh: "查我的订单", en: "List my orders" },
  description: `The caller's ${MAX_SHOWN} newest orders, with those still ahead first.`,
  input: OrderFilter,
  output: FoundOrders,
  annotations: { readOnlyHint: true, openWorldHint: false },
  isPersonal: true,
  async run(filter, context) {
    const { runtime, locale } = context;
    const orders = await matchOrders(runtime, ownerOf(context), filter, locale);
    const isOver = (order: Order): number => Number(!isUpcoming(order, runtime.now()));
    return foundOrders(runtime, orders.sort((a, b) => isOver(a) - isOver(b)).slice(0, MAX_SHOWN));
  },
});

export const releaseOrder = defineTool({
  name: "release_order",
  title: { zh: "取消保留", en: "Release a hold" },
  description:
    "Release a hold, or part of it. A confirmed order stays as it is: this gives the fee, and its owner cancels at `url`. A filter that fits only some of an order's items means those.",
  input: OrderFilter.extend(Part.shape),
  output: FoundOrders,
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: false },
  isPersonal: true,
  async run({ number, who, lines, ...filter }, context) {
    const { runtime, locale } = context;
    const [part, fits] = [{ number, who, lines }, offerTest(filter)];
    const found = await upcoming(filter, context);
    const named = found.filter((order) => linesNamed(order, fits, part).length > 0);
    const [order, ...others] = named.length > 0 ? named : found;
    if (!order || others.length > 0) return foundOrders(runtime, order ? [order, ...others].slice(0, MAX_SHOWN) : []);
    if (order.status === "canceled" || order.status === "expired") return foundOrders(runtime, [order]);
    const meant = linesMeant(order, fits, part);
    if ("choices" in meant) return foundOrders(runtime, [{ ...order, ...meant }]);
    const actor = ownerOf(context);
    if (order.status === "held") {
      return foundOrders(runtime, [
        await cancelOrder(runtime, actor, order.id, { ...meant, onlyIfHeld: true }, locale),
      ]);
    }
    return foundOrders(runtime, [{ ...order, cancellation: await quoteCancellation(runtime, actor, order.id, meant) }]);
  },
});

export const orderChange = defineTool({
  name: "order_change",
  title: { zh: "保留改签后的行程", en: "Hold a change to an order" },
  description: `Hold another date, class, departure or party in place of a confirmed order, which stands meanwhile, or of a hold named by \`order\`, which is released, ${ONLY_HOLDS}`,
  input: OrderFilter.extend({
    new_date: Day.optional(),
    new_end_date: Day.optional().describe("For a stay; by default it keeps its length"),
    new_seat: z.string().max(200).optional().describe("A class or fare, by id or name"),
    new_code: z.string().max(20).optional().describe("Another train or flight between the same cities"),
    new_number: z.int().min(1).max(MAX_COUNT).optional().describe("Of seats, rooms or cars"),
    children: Children.optional(),
    who: Part.shape.who.describe("Whom the change is for, if not everyone; that is refused, with what to do instead"),
    idempotency_key: IdempotencyKey,
  }),
  output: FoundOrders,
  annotations: HOLDS,
  isPersonal: true,
  async run(input, context) {
    const {
      new_date: date,
      new_end_date: endDate,
      new_seat,
      new_code,
      new_number: count,
      children,
      who,
      idempotency_key: idempotencyKey,
      ...filter
    } = input;
    const { runtime, locale } = context;
    const orders = (await upcoming(filter, context)).filter(({ status }) => filter.order || status === "confirmed");
    const [order, another] = orders;
    if (!order || another) return foundOrders(runtime, orders.slice(0, MAX_SHOWN));
    if (!date && !endDate && !new_seat && !new_code && !count && !children) {
      const words = { zh: "还不知道要改成什么", en: "A change needs a new date or class" };
      throw new AppError("invalid_request", words, { field: "date" });
    }
    const fits = offerTest(filter);
    const [line, other] = standingItems(order).filter(({ offer }) => fits(offer));
    const item = line && !other ? order.items.indexOf(line) : undefined;
    const named = who === "adult" ? 1 : linesNamed(order, fits, { who }).length;
    if (who && line && named < line.count) throw refuse.changeForSome();
    const classes = (line && KINDS[line.offer.kind].classes) ?? {};
    const seat = new_seat && (findChoice(classes, normalise(new_seat)) ?? new_seat);
    const change = { item, date, endDate, seat, code: new_code, count, children, idempotencyKey };
    if (order.status === "held") {
      const { released, held } = await moveHold(runtime, ownerOf(context), order.id, change, locale);
      return foundOrders(runtime, [released, held]);
    }
    return foundOrders(runtime, [await holdChange(runtime, ownerOf(context), order.id, change, locale)]);
  },
});
