import { isDeepStrictEqual } from "node:util";
import { and, asc, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { fares, products, type StoredExtra } from "@/db/schema/inventory";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { userText } from "@/lib/platform/text/user-text";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { Ages, MAX_CHILD_AGE } from "@/lib/travel/catalogue/ages";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import { type FareRow, type ProductRow, searchColumnsOf } from "@/lib/travel/catalogue/product";
import { isSoldByUnit, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { DayEdit, editDay, editLeft, type Log, StockEdit, setUnits, Units } from "./edit-day";
import { agesOf, IS_OWN, noSuchProduct } from "./products";
import { MAX_AMOUNT } from "./terms-rules";

export const Title = z.object({ zh: userText(200), en: userText(200) });
/** In minor units. */
export const Price = z.int().min(0).max(MAX_AMOUNT);

const Extra = z.strictObject({ id: userText(200), name: Title, price: Price });

const FareEdit = z.strictObject({
  id: z.string(),
  price: Price.optional(),
  childPrice: Price.nullish(),
  infantPrice: Price.nullish(),
  deposit: Price.nullish(),
  /** The fare's whole list of extras, which replaces the stored one. */
  extras: z.array(Extra).max(20).optional(),
  units: Units.optional(),
  days: z.array(DayEdit).max(400).optional(),
  stock: StockEdit.optional(),
});
type FareEdit = z.infer<typeof FareEdit>;

/** What is not given stays as it is, and what is null is taken away. */
export const ProductEdit = z.strictObject({
  title: Title.optional(),
  onSale: z.boolean().optional(),
  ages: Ages.nullish(),
  fares: z.array(FareEdit).max(100).optional(),
});
export type ProductEdit = z.infer<typeof ProductEdit>;

export const noChildren = (): AppError =>
  new AppError("invalid_request", {
    zh: "房间和车辆不分成人和儿童",
    en: "A room or a car costs the same whoever takes it",
  });

/** Makes all the changes or none, and audits each with what it replaced. Orders keep the prices that they have. */
export async function editProduct(runtime: BaseRuntime, actor: Actor, id: string, edit: ProductEdit): Promise<void> {
  // Otherwise a hold that has run out would count as sold in the stock that is set here.
  await expireHolds(runtime);
  await runtime.db.transaction(async (tx) => {
    // Fares first and in the order of their ids, as holds and imports lock them, so that none can deadlock.
    const locked = await tx
      .select()
      .from(fares)
      .where(eq(fares.productId, id))
      .orderBy(asc(fares.id))
      .for("no key update");
    const [product] = await tx
      .select()
      .from(products)
      .where(and(IS_OWN, eq(products.id, id), isNull(products.withdrawn)));
    if (!product) throw noSuchProduct();
    const log: Log = (action, details) =>
      recordWrite(tx, runtime.now(), actor, {
        action,
        subject: id,
        details: { product: product.title, code: product.code, ...details },
      });

    await editListing(tx, product, edit, log);
    if (edit.ages !== undefined) await editAges(tx, product, edit.ages, log);
    for (const given of edit.fares ?? []) {
      const change = onAdultFare(given, fareOf(locked, given.id), locked);
      const fare = fareOf(locked, change.id);
      const seat = fare.name ?? KINDS[product.kind].classes?.[fare.seat]?.label ?? fare.seat;
      const logFare: Log = (action, details) => log(action, { seat, ...details });
      if (change.stock) await editLeft(tx, product, fare, change.stock, logFare);
      await editPrices(tx, product, fare, change, logFare);
      if (change.extras) await editExtras(tx, fare, change.extras, logFare);
      if (change.units !== undefined) await editUnits(tx, fare, change.units, logFare);
      for (const day of change.days ?? [])
        await editDay(tx, product, { ...fare, units: change.units ?? fare.units }, day, logFare);
    }
  });
}

function fareOf(all: FareRow[], id: string): FareRow {
  const fare = all.find((one) => one.id === id);
  if (!fare) throw new AppError("not_found", { zh: "这个产品没有该票种", en: "The product has no such fare" });
  return fare;
}

/**
 * Release 0.1 sold a child's price or a supplement as a fare. An edit to such a fare is turned into an edit of the
 * adults' fare that it is now part of.
 */
function onAdultFare(change: FareEdit, { partOf, category }: FareRow, all: FareRow[]): FareEdit {
  if (!partOf) return change;
  const { id: _, price, ...rest } = change;
  if (price === undefined || Object.keys(rest).length > 0) {
    throw new AppError("invalid_request", {
      zh: "这个票种已并入成人票，请修改成人票",
      en: "This fare is now part of the adults' fare, so edit that one",
    });
  }
  if (category !== "extra") return { id: partOf, [category === "child" ? "childPrice" : "infantPrice"]: price };
  const extras = fareOf(all, partOf).extras?.map((one) => (one.id === SINGLE_SUPPLEMENT ? { ...one, price } : one));
  return { id: partOf, extras };
}

async function editListing(tx: Database, product: ProductRow, { title, onSale }: ProductEdit, log: Log): Promise<void> {
  const isIt = eq(products.id, product.id);
  if (title && (title.zh !== product.title.zh || title.en !== product.title.en)) {
    await tx
      .update(products)
      .set({ title, ...searchColumnsOf({ ...product, title }) })
      .where(isIt);
    await log("product.rename", { from: product.title, to: title });
  }
  if (onSale !== undefined && onSale !== product.onSale) {
    await tx.update(products).set({ onSale }).where(isIt);
    await log(onSale ? "product.resume" : "product.pause");
  }
}

async function editAges(tx: Database, product: ProductRow, ages: Ages | null, log: Log): Promise<void> {
  if (ages && isSoldByUnit(product)) throw noChildren();
  if (ages && (ages.childFrom >= ages.adultFrom || ages.adultFrom > MAX_CHILD_AGE + 1)) {
    throw new AppError("invalid_request", {
      zh: `成人的起始年龄要大于儿童的，且不超过 ${MAX_CHILD_AGE + 1} 岁`,
      en: `Adults must begin at a greater age than children, and by ${MAX_CHILD_AGE + 1}`,
    });
  }
  if (isDeepStrictEqual(ages, product.ages)) return;
  await tx.update(products).set({ ages }).where(eq(products.id, product.id));
  const children = ({ childFrom, adultFrom }: Ages): string => `${childFrom}–${adultFrom - 1}`;
  await log("product.ages", { from: children(agesOf(product)), to: children(agesOf({ ...product, ages })) });
}

export const PRICE_ACTIONS = [
  ["price", "product.price"],
  ["childPrice", "product.child_price"],
  ["infantPrice", "product.infant_price"],
  ["deposit", "product.deposit"],
] as const;

async function editPrices(tx: Database, product: ProductRow, fare: FareRow, edit: FareEdit, log: Log): Promise<void> {
  if (isSoldByUnit(product) && typeof (edit.childPrice ?? edit.infantPrice) === "number") throw noChildren();
  // A stay's price is for one night, and its deposit for all of them.
  if (!KINDS[product.kind].stay && (edit.deposit ?? 0) > (edit.price ?? fare.price)) {
    throw new AppError("invalid_request", { zh: "定金不能高于价格", en: "The deposit cannot be more than the price" });
  }
  const money = (amount: number | null): Money | null => (amount === null ? null : { amount, currency: fare.currency });
  for (const [column, action] of PRICE_ACTIONS) {
    const amount = edit[column];
    if (amount === undefined || amount === fare[column]) continue;
    await tx
      .update(fares)
      .set({ [column]: amount })
      .where(eq(fares.id, fare.id));
    await log(action, { from: money(fare[column]), to: money(amount) });
  }
}

async function editExtras(tx: Database, fare: FareRow, extras: StoredExtra[], log: Log): Promise<void> {
  const areDistinct = (keys: string[]): boolean => new Set(keys).size === keys.length;
  const keys = [extras.map(({ id }) => id), extras.map(({ name }) => name.zh), extras.map(({ name }) => name.en)];
  if (!keys.every(areDistinct))
    throw new AppError("invalid_request", { zh: "附加项不能重复", en: "No two extras may be the same" });
  if (isDeepStrictEqual(extras, fare.extras ?? [])) return;
  await tx
    .update(fares)
    .set({ extras: extras.length > 0 ? extras : null })
    .where(eq(fares.id, fare.id));
  const priced = (all: StoredExtra[]): [Text, Money][] =>
    all.map(({ name, price }) => [name, { amount: price, currency: fare.currency }]);
  await log("product.extras", { from: priced(fare.extras ?? []), to: priced(extras) });
}

async function editUnits(tx: Database, fare: FareRow, units: number, log: Log): Promise<void> {
  if (units === fare.units) return;
  await setUnits(tx, fare.id, units);
  await log("product.stock", { from: fare.units, to: units });
}
