import { sql } from "drizzle-orm";
import { boolean, check, jsonb, pgTable, smallint, text } from "drizzle-orm/pg-core";

/** What the operator sets at the desk. It has one row at most. */
export const shop = pgTable(
  "shop",
  {
    id: smallint().primaryKey().default(1),
    name: text().notNull(),
    paymentInstructions: text().notNull(),
    showSample: boolean().notNull(),
    lapseHours: smallint().notNull().default(0),
    about: text().notNull().default(""),
    phone: text().notNull().default(""),
    email: text().notNull().default(""),
    wechat: text().notNull().default(""),
    address: text().notNull().default(""),
    colour: text().notNull().default(""),
    hours: jsonb().notNull().default({ zone: "Asia/Shanghai", spans: [] }),
  },
  () => [check("shop_is_one", sql`id = 1`)],
);
