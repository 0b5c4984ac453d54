// Another date or class. The change itself is a hold that replaces the order: see hold.ts and confirm.ts.
import { and, asc, desc, eq, gte, lte } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { fares, products } from "@/db/schema/inventory";
import type { Actor } from "@/lib/identity/audit/record";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { addDays, daysBetween } from "@/lib/platform/time";
import type { Offer } from "../catalogue/offer";
import { offerId, type Period, parseOfferId } from "../catalogue/offer-id";
import { readOffer } from "../inventory/read-offer";
import type { TravelRuntime } from "../runtime";
import { findOrder } from "./access";
import { expireHolds } from "./expiry";
import { holdOrder } from "./hold";
import { ChangeRequest, type Order } from "./order";
import { refuse } from "./refusals";
import { type Item, itemsOf, nameOf, type OrderRow, offerOf } from "./row";
import { decline } from "./suppliers/refusals";

const MAX_FARES = 30;

/** The offers of one item's product on the date asked for: in the class asked for, or else in every class. */
export async function findChanges(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: ChangeRequest,
  locale: Locale,
): Promise<Offer[]> {
  const request = parseInput(ChangeRequest, given);
  await expireHolds(runtime);
  const item = itemToChange(await findOrder(runtime.db, actor, id), request);
  return offersLike(runtime, offerOf(item), request, locale);
}

/** Holds an order's replacement, with one item on another date or in another class. */
export async function holdChange(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { idempotencyKey, ...given }: ChangeRequest & { idempotencyKey?: string },
  locale: Locale,
): Promise<Order> {
  const request = parseInput(ChangeRequest, given);
  const row = await findOrder(runtime.db, actor, id);
  const changed = itemToChange(row, request);
  const seat = request.seat ?? offerOf(changed).seat;
  const [offer] = await offersLike(runtime, offerOf(changed), { ...request, seat }, locale);
  if (!offer) throw refuse.noSuchChange(nameOf(changed));
  const items = itemsOf(row).map((item) => ({
    offerId: item === changed ? offer.id : offerOf(item).id,
    count: item.count,
  }));
  return holdOrder(runtime, actor, { items, replaces: row.id, idempotencyKey }, locale);
}

function itemToChange(row: OrderRow, request: ChangeRequest): Item {
  if (row.status !== "confirmed") throw refuse.notConfirmed();
  if (row.supplier) throw decline.noChange();
  const items = itemsOf(row);
  const item = request.item === undefined && items.length > 1 ? undefined : items[request.item ?? 0];
  if (!item) throw refuse.whichItem(items.length);
  return item;
}

async function offersLike(
  runtime: TravelRuntime,
  old: Offer,
  request: ChangeRequest,
  locale: Locale,
): Promise<Offer[]> {
  const parsed = parseOfferId(old.id);
  if (!parsed) return [];
  const period = movePeriod(parsed.period, request);
  const offers = new Map<string, Offer>();
  for (const { id, seat } of await faresLike(runtime, old, parsed.fareId, period)) {
    if (offers.has(seat) || (request.seat && request.seat !== seat)) continue;
    const offer = await readOffer(runtime, offerId(id, period), locale);
    if (offer) offers.set(seat, offer);
  }
  return [...offers.values()];
}

/** A stay that is moved keeps its length, unless it is given a new end. */
function movePeriod(old: Period, { date = old.date, endDate }: ChangeRequest): Period {
  if (!old.endDate) return { date };
  return { date, time: old.time, endDate: endDate ?? addDays(date, daysBetween(old.date, old.endDate)) };
}

/** A dated timetable has a product for each day, so a product is known by its places and its number or title. */
function faresLike(
  { db }: TravelRuntime,
  { kind }: Offer,
  fareId: string,
  { date }: Period,
): Promise<{ id: string; seat: string }[]> {
  const [own, ownFare] = [alias(products, "own"), alias(fares, "own_fare")];
  const isJourney = kind === "train" || kind === "flight";
  const isSame = isJourney
    ? and(eq(products.code, own.code), eq(products.cityId, own.cityId), eq(products.toCityId, own.toCityId))
    : and(eq(products.title, own.title), eq(products.areas, own.areas));
  return db
    .select({ id: fares.id, seat: fares.seat })
    .from(ownFare)
    .innerJoin(own, eq(own.id, ownFare.productId))
    .innerJoin(products, and(eq(products.kind, own.kind), eq(products.source, own.source), isSame))
    .innerJoin(fares, and(eq(fares.productId, products.id), eq(fares.onSale, true)))
    .where(and(eq(ownFare.id, fareId), lte(products.firstDay, date), gte(products.lastDay, date)))
    .orderBy(desc(eq(products.id, own.id)), desc(eq(products.startMinute, own.startMinute)), asc(fares.price))
    .limit(MAX_FARES);
}
