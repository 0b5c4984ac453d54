import { count } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { Runtime } from "../runtime";

export async function describeDatabase({ db, database }: Runtime): Promise<string> {
  const rows = await db.select({ source: products.source, count: count() }).from(products).groupBy(products.source);
  const stock = rows.map((row) => `${row.count} ${row.source} products`).join(" and ") || "no products";
  return `${database === "pglite" ? "The embedded database" : "Postgres"} is open and up to date, with ${stock}.`;
}
