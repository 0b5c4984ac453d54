import { eq } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { gatewaysOf } from "@/lib/travel/payments";
import { listCodes } from "@/lib/travel/payments/codes";
import { isSetUp, readShop } from "@/lib/travel/shop";
import { findMismatch } from "./terms";

export type FirstStep = "inventory" | "brand" | "payment" | "terms";

/** What a shop has yet to do before it can sell and be paid. */
export async function firstStepsLeft(runtime: BaseRuntime): Promise<FirstStep[]> {
  const { db } = runtime;
  const [own] = await db.select({ id: products.id }).from(products).where(eq(products.source, "operator")).limit(1);
  const shop = await readShop(db);
  const canBePaid = shop.paymentInstructions || gatewaysOf(runtime).length + (await listCodes(db)).length > 0;
  const steps: FirstStep[] = [];
  if (!own) steps.push("inventory");
  if (!isSetUp(shop)) steps.push("brand");
  if (!canBePaid) steps.push("payment");
  if (await findMismatch(db)) steps.push("terms");
  return steps;
}
