import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { products } from "@/db/schema/inventory";
import { readShop } from "@/lib/travel/shop";

export type FirstStep = "inventory" | "payment";

/** What a shop has yet to do before it can sell and be paid. */
export async function firstStepsLeft(db: Database): Promise<FirstStep[]> {
  const [own] = await db.select({ id: products.id }).from(products).where(eq(products.source, "operator")).limit(1);
  const { paymentInstructions } = await readShop(db);
  return [...(own ? [] : ["inventory" as const]), ...(paymentInstructions ? [] : ["payment" as const])];
}
