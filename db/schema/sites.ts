import { pgTable, text } from "drizzle-orm/pg-core";

/** The shop's own sites, which may show the chat in a frame. */
export const sites = pgTable("sites", {
  /** As a browser writes it, such as `https://www.example.com`. */
  origin: text().primaryKey(),
});
