import { and, asc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { fares, products, stock } from "@/db/schema/inventory";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import { NearDay } from "@/lib/platform/listing";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { userText } from "@/lib/platform/text/user-text";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { leftOn, readStock } from "@/lib/travel/booking/stock";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import { type FareRow, type ProductRow, searchColumnsOf } from "@/lib/travel/catalogue/product";
import { runsOn } from "@/lib/travel/catalogue/schedule";
import { IS_OWN, noSuchProduct } from "./products";

export const Title = z.object({ zh: userText(200), en: userText(200) });
/** In minor units. */
export const Price = z.int().min(0).max(10_000_000_000);
const Units = z.int().min(0).max(1_000_000);

const DayEdit = z.strictObject({
  day: NearDay,
  available: Units,
  /** What the operator saw. If a sale has changed it since, the edit would put sold seats back, and is refused. */
  seen: z.int(),
});

const FareEdit = z.strictObject({
  id: z.string(),
  price: Price.optional(),
  units: Units.optional(),
  stock: DayEdit.optional(),
});
type FareEdit = z.infer<typeof FareEdit>;

/** What is not given stays as it is. */
export const ProductEdit = z.strictObject({
  title: Title.optional(),
  onSale: z.boolean().optional(),
  fares: z.array(FareEdit).max(100).optional(),
});
export type ProductEdit = z.infer<typeof ProductEdit>;

type Log = (action: string, details?: Record<string, unknown>) => Promise<void>;

/** Makes all the changes or none, and audits each with what it replaced. Orders keep the prices that they have. */
export async function editProduct(runtime: BaseRuntime, actor: Actor, id: string, edit: ProductEdit): Promise<void> {
  // Else a hold that has run out would count as sold in the stock that is set here.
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
      .where(and(IS_OWN, eq(products.id, id)));
    if (!product) throw noSuchProduct();
    const log: Log = (action, details) =>
      recordWrite(tx, runtime.now(), actor, {
        action,
        subject: id,
        details: { product: product.title, code: product.code, ...details },
      });

    await editListing(tx, product, edit, log);
    for (const change of edit.fares ?? []) {
      const fare = locked.find((one) => one.id === change.id);
      if (!fare) throw new AppError("not_found", { zh: "这个产品没有该票种", en: "The product has no such fare" });
      const seat = fare.name ?? KINDS[product.kind].classes?.[fare.seat]?.label ?? fare.seat;
      const logFare: Log = (action, details) => log(action, { seat, ...details });
      if (change.stock) await editDay(tx, product, fare, change.stock, logFare);
      await editFare(tx, fare, change, logFare);
    }
  });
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

async function editFare(tx: Database, fare: FareRow, { price, units }: FareEdit, log: Log): Promise<void> {
  const { currency } = fare;
  const isIt = eq(fares.id, fare.id);
  if (price !== undefined && price !== fare.price) {
    await tx.update(fares).set({ price }).where(isIt);
    await log("product.price", { from: { amount: fare.price, currency }, to: { amount: price, currency } });
  }
  if (units !== undefined && units !== fare.units) {
    await tx
      .update(fares)
      .set({ units, importedUnits: fare.importedUnits ?? fare.units })
      .where(isIt);
    await log("product.stock", { from: fare.units, to: units });
  }
}

async function editDay(
  tx: Database,
  product: ProductRow,
  fare: FareRow,
  { day, available, seen }: z.infer<typeof DayEdit>,
  log: Log,
): Promise<void> {
  if (!runsOn(product, day)) {
    throw new AppError("invalid_request", { zh: `这个产品在${day}不销售`, en: `The product is not sold on ${day}` });
  }
  const [level] = await readStock(tx, [fare.id], day, day);
  const left = leftOn(level, fare.units);
  if (left !== seen) {
    throw new AppError("conflict", {
      zh: `${day}的库存刚从${seen}变为${left}，修改没有保存`,
      en: `The stock for ${day} has just gone from ${seen} to ${left}, so nothing was saved`,
    });
  }
  // None left means closed, so that a cancellation cannot open the day again.
  const set = available === 0 ? { isClosed: true } : { isClosed: false, units: available + (level?.sold ?? 0) };
  if (available === left && set.isClosed === Boolean(level?.isClosed)) return;
  await tx
    .insert(stock)
    .values({ fareId: fare.id, day, ...set })
    .onConflictDoUpdate({ target: [stock.fareId, stock.day], set });
  await log("product.stock", { day, from: left, to: available });
}
