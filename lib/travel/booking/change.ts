// Another date, class or departure. The change itself is a hold that replaces the order: see hold.ts and confirm.ts.
import { and, asc, desc, eq, gte, lte, or } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { fares, products } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import { lockUser } from "@/lib/identity/auth/owner";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { addDays, dayOf, daysBetween } from "@/lib/platform/time";
import { toCriteria } from "../catalogue/criteria";
import type { Offer } from "../catalogue/offer";
import { offerId, type Period, parseOfferId } from "../catalogue/offer-id";
import { roomTypeOf } from "../catalogue/room-types";
import { findHits } from "../inventory/find";
import { readOffer } from "../inventory/read-offer";
import { keyOf } from "../places/place";
import type { TravelRuntime } from "../runtime";
import { findOrder, lockOrder } from "./access";
import { cancelLocked } from "./cancel";
import { expireHolds } from "./expiry";
import { holdOrder } from "./hold";
import { partyOf } from "./lines";
import { peopleFor } from "./needs";
import { ChangeRequest, type HoldRequest, type Order } from "./order";
import { presentOrder } from "./present";
import { type Item, itemsOf, liveItems, nameOf, type OrderRow, offerOf } from "./row";
import { refuse } from "./wording";

const MAX_FARES = 30;

/**
 * The offers that an item could be changed to: the same product on the date asked for, in the class asked for or else
 * in every class. With `anyDeparture`, every train or flight between its two cities.
 */
export async function findChanges(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { anyDeparture, ...given }: ChangeRequest & { anyDeparture?: boolean },
  locale: Locale,
): Promise<Offer[]> {
  const request = parseInput(ChangeRequest, given);
  await expireHolds(runtime);
  const row = await findOrder(runtime.db, actor, id);
  if (row.status !== "confirmed") throw refuse.notConfirmed();
  const offer = offerOf(itemToChange(row, request));
  return anyDeparture
    ? departuresLike(runtime, row, offer, request, locale)
    : offersLike(runtime, row, offer, request, locale);
}

async function departuresLike(
  runtime: TravelRuntime,
  row: OrderRow,
  old: Offer,
  request: ChangeRequest,
  locale: Locale,
): Promise<Offer[]> {
  if (!("from" in old.details)) return offersLike(runtime, row, old, request, locale);
  const { from, to } = old.details;
  const { date = dayOf(old.start), seat, code } = request;
  const query = { kind: old.kind, from: keyOf(from.city), to: keyOf(to.city), date, seat, code };
  const criteria = toCriteria(query, runtime.now());
  const offers = (await findHits(runtime, criteria, locale)).map((hit) => hit.offer);
  return offers.sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
}

/** Holds an order's replacement, with one item on another date, in another class or on another departure. */
export async function holdChange(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { idempotencyKey, ...given }: ChangeRequest & { idempotencyKey?: string },
  locale: Locale,
): Promise<Order> {
  const request = parseInput(ChangeRequest, given);
  const row = await findOrder(runtime.db, actor, id);
  if (row.status !== "confirmed") throw refuse.notConfirmed();
  const items = await itemsAfter(runtime, row, request, locale);
  return holdOrder(runtime, actor, { items, replaces: row.id, idempotencyKey }, locale);
}

/**
 * Replaces a hold with one for other days, which keeps its travellers and its later expiry. On failure the old hold
 * stands.
 */
export async function moveHold(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { idempotencyKey, ...given }: ChangeRequest & { idempotencyKey?: string },
  locale: Locale,
): Promise<{ released: Order; held: Order }> {
  const request = parseInput(ChangeRequest, given);
  await expireHolds(runtime);
  const [released, held] = await runtime.db.transaction(async (tx) => {
    await lockUser(tx, actor.userId);
    const [old] = await lockOrder(tx, (await findOrder(tx, actor, id)).id);
    if (old.status !== "held" || old.replaces) throw refuse.notConfirmed();
    const inside = { ...runtime, db: tx };
    const items = await itemsAfter(inside, old, request, locale);
    // The old hold is released first, since it may have the last places.
    const gone = await cancelLocked(inside, actor, old, { amount: 0, currency: old.currency });
    const made = await findOrder(tx, actor, (await holdOrder(inside, actor, { items, idempotencyKey }, locale)).id);
    const kept = {
      travellers: old.travellers.slice(0, peopleFor(itemsOf(made)).travellers),
      expiresAt: new Date(Math.max(old.expiresAt.getTime(), made.expiresAt.getTime())),
    };
    await tx.update(orders).set(kept).where(eq(orders.id, made.id));
    return [gone, { ...made, ...kept }];
  });
  return { released: await presentOrder(runtime, released, locale), held: await presentOrder(runtime, held, locale) };
}

async function itemsAfter(
  runtime: TravelRuntime,
  row: OrderRow,
  request: ChangeRequest,
  locale: Locale,
): Promise<HoldRequest["items"]> {
  const changed = itemToChange(row, request);
  const old = offerOf(changed);
  const [offer] = request.offerId
    ? [await readOffer(runtime, request.offerId, locale)]
    : await (request.code ? departuresLike : offersLike)(
        runtime,
        row,
        old,
        { ...request, seat: request.seat ?? old.seat },
        locale,
      );
  if (!offer) throw request.code ? refuse.noSuchDeparture(request.code) : refuse.noSuchChange(nameOf(changed));
  if (offer.kind !== old.kind) throw refuse.anotherKind();
  return liveItems(row).map((item) => {
    const party = partyOf(item);
    if (item !== changed) return { offerId: offerOf(item).id, ...party };
    const { count = party.count, children = party.children, extras = party.extras } = request;
    return { offerId: offer.id, count, children, extras };
  });
}

function itemToChange(row: OrderRow, request: ChangeRequest): Item {
  if (row.supplier) throw refuse.supplierNoChange();
  const [items, live] = [itemsOf(row), liveItems(row)];
  const item = request.item === undefined ? live.length === 1 && live[0] : items[request.item];
  if (!item || !live.includes(item)) throw refuse.whichItem(items.length);
  return item;
}

async function offersLike(
  runtime: TravelRuntime,
  { id: orderId }: OrderRow,
  old: Offer,
  request: ChangeRequest,
  locale: Locale,
): Promise<Offer[]> {
  const parsed = parseOfferId(old.id);
  if (!parsed) return [];
  const period = movePeriod(parsed.period, request);
  const offers = new Map<string, Offer>();
  const fares = await faresLike(runtime, old, parsed.fareId, period);
  // A room may be asked for by any name of its type, such as 双床房 or "twin".
  const type = fares.some(({ seat }) => seat === request.seat) ? undefined : roomTypeOf(request.seat ?? "");
  for (const { id, seat } of fares) {
    if (offers.has(seat) || (request.seat && request.seat !== seat && !(type && type === roomTypeOf(seat)))) continue;
    const offer = await readOffer(runtime, offerId(id, period), locale, orderId);
    if (offer) offers.set(seat, offer);
  }
  return [...offers.values()];
}

/** A stay that is moved keeps its length, unless it is given a new end. */
function movePeriod(old: Period, { date = old.date, endDate }: ChangeRequest): Period {
  if (!old.endDate) return { date };
  return { date, time: old.time, endDate: endDate ?? addDays(date, daysBetween(old.date, old.endDate)) };
}

/**
 * The fares of the same product on another day. A dated timetable has a product for each day, so "the same" means the
 * same places and the same number or title.
 */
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
    : or(eq(products.code, own.code), and(eq(products.title, own.title), eq(products.areas, own.areas)));
  return db
    .select({ id: fares.id, seat: fares.seat })
    .from(ownFare)
    .innerJoin(own, eq(own.id, ownFare.productId))
    .innerJoin(products, and(eq(products.kind, own.kind), eq(products.source, own.source), isSame))
    .innerJoin(
      fares,
      and(eq(fares.productId, products.id), or(eq(fares.onSale, true), eq(fares.category, ownFare.category))),
    )
    .where(and(eq(ownFare.id, fareId), lte(products.firstDay, date), gte(products.lastDay, date)))
    .orderBy(desc(eq(products.id, own.id)), desc(eq(products.startMinute, own.startMinute)), asc(fares.price))
    .limit(MAX_FARES);
}
