import { pgTable, text } from "drizzle-orm/pg-core";

/** One row: a digest that tells whether a secret is the one that the data was written under. */
export const secretCheck = pgTable("secret_check", {
  digest: text().primaryKey(),
});
