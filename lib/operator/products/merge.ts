// Merges two products that are the same thing. Where both sell a day, the kept one's price and places apply.

import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { importAliases } from "@/db/schema/imports";
import { fares, products, stock, terms } from "@/db/schema/inventory";
import { orders, sales } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, earlierDay, laterDay } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { itemsOf } from "@/lib/travel/booking/row";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { poolOf } from "@/lib/travel/catalogue/product";
import { DAILY } from "@/lib/travel/catalogue/schedule";
import { MAX_PHOTOS } from "@/lib/travel/photos/photo";
import { photosOfEach, setPhotos } from "@/lib/travel/photos/store";
import { canceledDays, keepCanceled } from "../import/canceled-days";
import { type Days, isDated, nameOfDays, shareADay } from "../import/days";
import { canMerge } from "./form";
import {
  changeProducts,
  faresOf,
  faresSoldOn,
  findStored,
  levelsOf,
  refuseRetired,
  type Schedule,
  type StoredProduct,
  seatName,
} from "./stored";
import { addAliases, productKeyOf, putSchedules } from "./write";

export const MergeRequest = z.strictObject({
  /** The id of the product that is merged away. */
  other: z.string().max(40),
  /** For each seat of the other product, the kept product's seat that it joins, or "" to add it as a new one. */
  seats: z.record(z.string().max(200), z.string().max(200)).default({}),
  /** Only says what would happen. */
  dryRun: z.boolean().optional(),
});
export type MergeRequest = z.infer<typeof MergeRequest>;

interface Named {
  seat: string;
  name: string;
}

export interface MergePlan {
  keptSeats: Named[];
  /** The other product's seats, each with the kept seat that it joins, or "". */
  seats: (Named & { joins: string })[];
  /** The places that are sold or held of the other product, from today. */
  sold: number;
  /** The days for which the two together have sold more than the kept one has. Nothing more is sold for them. */
  over: { day: Day; name: string; sold: number; places: number }[];
  /** Whose own terms the product has afterwards, when the other has some. */
  terms?: "kept" | "other";
  lostPhotos: number;
}

const ownTerms = ({ lead }: StoredProduct) => and(eq(terms.kind, lead.kind), eq(terms.code, lead.code));

function seatsOf({ live, lead }: StoredProduct, locale: Locale): Named[] {
  const named = faresOf(live.length > 0 ? live : [lead]).map(({ fare }) => ({
    seat: fare.seat,
    name: seatName(lead, fare)[locale],
  }));
  return [...new Map(named.map((one) => [one.seat, one])).values()];
}

async function planOf(
  db: Database,
  kept: StoredProduct,
  other: StoredProduct,
  asked: MergeRequest["seats"],
  locale: Locale,
): Promise<MergePlan> {
  if (kept.lead.kind !== other.lead.kind)
    throw new AppError("invalid_request", {
      zh: "只能合并同一类的产品",
      en: "Only products of one kind can be merged",
    });
  if (!canMerge(kept.lead.kind))
    throw new AppError("invalid_request", {
      zh: "车次、航班和演出不能合并",
      en: "Trains, flights and concerts cannot be merged",
    });
  if (kept.lead.code === other.lead.code)
    throw new AppError("invalid_request", { zh: "它们已经是同一个产品", en: "They are one product already" });
  refuseRetired(kept);

  const [keptSeats, own] = [seatsOf(kept, locale), seatsOf(other, locale)];
  const onlySeat = keptSeats.length === 1 && own.length === 1 ? keptSeats[0]?.seat : undefined;
  const seats = own.map(({ seat, name }) => {
    // One seat is one pool, so two with the same name cannot stay apart.
    const same = keptSeats.find((one) => one.seat === seat)?.seat;
    return {
      seat,
      name,
      joins: same ?? asked[seat] ?? keptSeats.find((one) => one.name === name)?.seat ?? onlySeat ?? "",
    };
  });
  const joined = seats.flatMap(({ joins }) => joins || []);
  if (new Set(joined).size < joined.length || !joined.every((seat) => keptSeats.some((one) => one.seat === seat))) {
    throw new AppError("invalid_request", {
      zh: "每个房型或票种最多只能并入一个",
      en: "Each room type or option can be joined by one other at most",
    });
  }

  const [ours, theirs] = [await levelsOf(db, kept), await levelsOf(db, other)];
  const seatByPool = new Map(faresOf(other.all).map(({ fare }) => [poolOf(fare), seatAfter(seats, fare.seat)]));
  const over = theirs.flatMap(({ poolId, day, sold: moved }) => {
    const fare = faresSoldOn(kept, day).find((one) => one.fare.seat === seatByPool.get(poolId))?.fare;
    const level = fare && ours.find((one) => one.day === day && one.poolId === poolOf(fare));
    const [sold, places] = [moved + (level?.sold ?? 0), level?.units ?? fare?.units ?? 0];
    return fare && moved > 0 && sold > places ? { day, name: seatName(kept.lead, fare)[locale], sold, places } : [];
  });
  const [keptHasTerms, otherHasTerms] = [
    await db.$count(terms, ownTerms(kept)),
    await db.$count(terms, ownTerms(other)),
  ];
  const photos = (await photosOfEach(db, [kept.lead, other.lead])).flat();
  return {
    keptSeats,
    seats,
    sold: theirs.reduce((sum, { sold }) => sum + sold, 0),
    over,
    terms: otherHasTerms ? (keptHasTerms ? "kept" : "other") : undefined,
    lostPhotos: Math.max(0, photos.length - MAX_PHOTOS),
  };
}

const seatAfter = (seats: MergePlan["seats"], seat: string): string =>
  seats.find((one) => one.seat === seat)?.joins || seat;

/** Merges another product into the one with this id. */
export async function mergeProducts(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  request: MergeRequest,
  locale: Locale,
): Promise<MergePlan> {
  if (request.dryRun) {
    await expireHolds(runtime);
    const read = (one: string): Promise<StoredProduct> => findStored(runtime.db, runtime.now(), one);
    return planOf(runtime.db, await read(id), await read(request.other), request.seats, locale);
  }
  return changeProducts(runtime, actor, [id, request.other], async ({ tx, read, logOf }) => {
    const [kept, other] = [await read(id), await read(request.other)];
    const plan = await planOf(tx, kept, other, request.seats, locale);
    const { lead } = kept;
    const [key, otherKey] = [await productKeyOf(tx, kept), await productKeyOf(tx, other)];
    const canceled = [
      ...(await canceledDays(tx, lead, kept.today)),
      ...(await canceledDays(tx, other.lead, other.today)).filter(({ day }) => faresSoldOn(kept, day).length === 0),
    ];

    await moveOrders(tx, kept, other, plan);
    await joinPools(tx, kept, other, plan);
    const gone = inArray(
      products.id,
      other.all.map((schedule) => schedule.id),
    );
    await tx
      .update(products)
      .set({ code: lead.code, title: lead.title, onSale: false, withdrawn: "merged" })
      .where(gone);
    // The days of a paused or retired product are not brought over to one that sells, since that would put them on
    // sale.
    const brought = other.state === "on_sale" || other.state === kept.state ? daysBrought(kept, other, plan) : [];
    await putSchedules(tx, await read(id), key, brought);
    await keepCanceled(tx, canceled);

    if (plan.terms === "other") await tx.update(terms).set({ code: lead.code }).where(ownTerms(other));
    else await tx.delete(terms).where(ownTerms(other));
    const photos = (await photosOfEach(tx, [lead, other.lead])).flat().slice(0, MAX_PHOTOS);
    await setPhotos(
      tx,
      lead,
      photos.map((photo) => photo.id),
      other.lead,
    );
    const wereOthers = and(eq(importAliases.kind, lead.kind), eq(importAliases.code, other.lead.code));
    await tx.update(importAliases).set({ key, code: lead.code }).where(wereOthers);
    // The other's code is an alias too, so that the address of its page still leads somewhere.
    await addAliases(tx, lead, key, [otherKey, other.lead.code]);
    await logOf(lead)("product.merge", { from: other.lead.title, to: lead.title, otherCode: other.lead.code });
    return plan;
  });
}

/**
 * Points the other product's orders at the kept one's code and seats. Their words, prices and terms stay. Locking the
 * orders also keeps a cancellation from rewriting their sales meanwhile.
 */
async function moveOrders(
  tx: Database,
  { lead }: StoredProduct,
  other: StoredProduct,
  { seats }: MergePlan,
): Promise<void> {
  const [source, { kind, code }] = ["operator", other.lead];
  const hasIt = sql`${orders.items} @> ${JSON.stringify([{ offer: { en: { source, kind, code } } }])}::text::jsonb`;
  const moved = (offer: Offer): Offer =>
    offer.source === source && offer.kind === kind && offer.code === code
      ? { ...offer, code: lead.code, seat: seatAfter(seats, offer.seat) }
      : offer;
  for (const row of await tx.select().from(orders).where(hasIt).orderBy(orders.id).for("no key update")) {
    const items = itemsOf(row).map((item) => ({
      ...item,
      offer: { zh: moved(item.offer.zh), en: moved(item.offer.en) },
    }));
    await tx.update(orders).set({ items }).where(eq(orders.id, row.id));
  }
}

/** Moves the other product's sales, and its own days where the kept one sells nothing, to the kept one's pools. */
async function joinPools(tx: Database, kept: StoredProduct, other: StoredProduct, { seats }: MergePlan): Promise<void> {
  const pools = new Map(faresOf([...kept.all, ...kept.live]).map(({ fare }) => [fare.seat, poolOf(fare)]));
  const levels = await levelsOf(tx, other);
  const theirs = faresOf(other.all).map(({ fare }) => fare);
  for (const [from, oldSeat] of new Map(theirs.map((fare) => [poolOf(fare), fare.seat]))) {
    const seat = seatAfter(seats, oldSeat);
    const to = pools.get(seat);
    if (!to) continue;
    const ids = theirs.filter((fare) => poolOf(fare) === from).map((fare) => fare.id);
    await tx.update(fares).set({ seat, poolId: to }).where(inArray(fares.id, ids));
    // One order may have places of both for a day.
    await tx
      .insert(sales)
      .select(
        sql`select ${sales.orderId}, ${to}::text, ${sales.day}, ${sales.units} from ${sales} where ${sales.fareId} = ${from}`,
      )
      .onConflictDoUpdate({
        target: [sales.fareId, sales.day, sales.orderId],
        set: { units: sql`${sales.units} + excluded.units` },
      });
    await tx.delete(sales).where(eq(sales.fareId, from));

    const isFree = (day: Day): boolean => !faresSoldOn(kept, day).some(({ fare }) => fare.seat === seat);
    const days = levels.filter(({ poolId, day }) => poolId === from && isFree(day)).map(({ day }) => day);
    await tx.delete(stock).where(and(eq(stock.fareId, to), inArray(stock.day, days)));
    await tx.delete(stock).where(and(eq(stock.fareId, from), notInArray(stock.day, days)));
    await tx.update(stock).set({ fareId: to }).where(eq(stock.fareId, from));
  }
}

/** The other product's fares on the days that the kept one does not sell them, under the kept one's description. */
function daysBrought(kept: StoredProduct, other: StoredProduct, { seats }: MergePlan): Schedule[] {
  const ours = faresOf(kept.live);
  const brought = new Map<string, Schedule>();
  for (const { schedule, fare } of faresOf(other.live)) {
    const seat = seatAfter(seats, fare.seat);
    const rivals = ours.filter((one) => one.fare.seat === seat);
    const left = rivals.reduce(
      (pieces: Days[], rival) => pieces.flatMap((days) => without(days, rival.schedule)),
      [daysOf(schedule)],
    );
    for (const days of left.filter(({ lastDay }) => lastDay >= kept.today)) {
      const name = nameOfDays(days);
      const into = brought.get(name) ??
        kept.live.find((one) => nameOfDays(one) === name) ?? { ...kept.lead, ...days, fares: [] };
      brought.set(name, {
        ...into,
        fares: [...into.fares, { ...fare, seat, name: rivals[0] ? rivals[0].fare.name : fare.name }],
      });
    }
  }
  return [...brought.values()];
}

const daysOf = ({ firstDay, lastDay, weekdays, everyWeeks }: Days): Days => ({
  firstDay,
  lastDay,
  weekdays,
  everyWeeks,
});

/** Subtracts `taken` from `days`. What is left is the days before, the days after, and the other weekdays between. */
function without(days: Days, taken: Days): Days[] {
  if (!shareADay(days, taken)) return [days];
  const [firstDay, lastDay] = [laterDay(days.firstDay, taken.firstDay), earlierDay(days.lastDay, taken.lastDay)];
  const pieces = [{ ...days, firstDay, lastDay, weekdays: days.weekdays & ~taken.weekdays }];
  if (days.firstDay < firstDay) pieces.push({ ...days, lastDay: addDays(firstDay, -1) });
  if (days.lastDay > lastDay) pieces.push({ ...days, firstDay: addDays(lastDay, 1) });
  return pieces
    .filter((piece) => shareADay(piece, piece))
    .map((piece) => (isDated(piece) ? { ...piece, weekdays: DAILY.weekdays } : piece));
}
