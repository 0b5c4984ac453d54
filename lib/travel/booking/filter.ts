import { z } from "zod";
import type { Actor } from "@/lib/identity/audit/record";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { Day, dayOf } from "@/lib/platform/time";
import { KINDS } from "../catalogue/kinds";
import type { Offer, OfferKind } from "../catalogue/offer";
import { cityOf, findPlace } from "../places";
import { PlaceKey } from "../places/place";
import { unknownPlace } from "../places/unknown";
import { type Order, standingItems } from "./order";
import { listOrders, pageOrders, readOrder } from "./read";
import { isLive } from "./row";

/** The ways in which a person can identify one of their orders. */
export const OrderFilter = z.object({
  order: z.string().max(200).optional().describe("An order's id or reference"),
  kind: z.enum(Object.keys(KINDS) as OfferKind[]).optional(),
  code: z.string().max(20).optional().describe("A train or flight number"),
  city: PlaceKey.optional(),
  on: Day.optional().describe("The day on which it starts"),
});
export type OrderFilter = z.infer<typeof OrderFilter>;

const ENOUGH_PAST_MATCHES = 5;

/** The caller's orders that fit, however old: all the upcoming ones, then at least the five newest of the others. */
export async function matchOrders(
  runtime: BaseRuntime,
  actor: Actor,
  filter: OrderFilter,
  locale: Locale,
): Promise<Order[]> {
  if (filter.order) return [await readOrder(runtime, actor, filter.order, locale)];
  const fits = offerTest(filter);
  const isMatch = (order: Order): boolean => standingItems(order).some(({ offer }) => fits(offer));
  const upcoming = (await listOrders(runtime, actor, locale, { only: "upcoming" })).filter(isMatch);
  const upcomingIds = new Set(upcoming.map(({ id }) => id));
  const past: Order[] = [];
  let before: string | undefined;
  do {
    const page = await pageOrders(runtime, actor, locale, { before });
    past.push(...page.orders.filter((order) => !upcomingIds.has(order.id) && isMatch(order)));
    before = page.nextBefore;
  } while (before && past.length < ENOUGH_PAST_MATCHES);
  return [...upcoming, ...past];
}

export function offerTest({ kind, code, city, on }: OrderFilter): (offer: Offer) => boolean {
  const place = city === undefined ? undefined : findPlace(city);
  if (city !== undefined && !place) throw unknownPlace(city, "city");
  return (offer) =>
    (!kind || offer.kind === kind) &&
    (!code || offer.code === code) &&
    (!on || dayOf(offer.start) === on) &&
    (!place || citiesOf(offer).includes(cityOf(place).id));
}

export function citiesOf({ details }: Offer): (string | null)[] {
  if ("from" in details) return [details.from.city.id, details.to.city.id];
  return "city" in details ? [details.city.id] : [];
}

/** Whether two offers are the same kind of thing on the same route, or in the same city. */
export function isCounterpart(a: Offer, b: Offer): boolean {
  return a.kind === b.kind && citiesOf(a).join() === citiesOf(b).join();
}

/** Whether an order is live and has an item that has not ended yet. */
export function isUpcoming(order: Order, now: Date): boolean {
  return isLive(order) && standingItems(order).some(({ offer }) => new Date(offer.end) > now);
}
