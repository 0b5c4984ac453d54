import { date, doublePrecision, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Each currency's latest reference rate, with the day that it is for. */
export const exchangeRates = pgTable("exchange_rates", {
  currency: text().primaryKey(),
  perEuro: doublePrecision().notNull(),
  day: date().notNull(),
  fetchedAt: instant().notNull(),
});
