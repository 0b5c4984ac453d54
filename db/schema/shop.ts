import { sql } from "drizzle-orm";
import { boolean, check, pgTable, smallint, text } from "drizzle-orm/pg-core";

/** What the operator sets at the desk. It has one row at most. */
export const shop = pgTable(
  "shop",
  {
    id: smallint().primaryKey().default(1),
    name: text().notNull(),
    paymentInstructions: text().notNull(),
    showSample: boolean().notNull(),
    lapseHours: smallint().notNull().default(0),
  },
  () => [check("shop_is_one", sql`id = 1`)],
);
