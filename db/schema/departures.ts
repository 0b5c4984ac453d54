import { boolean, date, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { products } from "./inventory";
import { orders } from "./orders";

/** Departures that the operator has canceled. A row counts for as long as that day stays closed. */
export const canceledDepartures = pgTable(
  "canceled_departures",
  {
    id: uuid().primaryKey().defaultRandom(),
    productId: text()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    day: date().notNull(),
    reason: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.day)],
);

/** The orders that lost their places to a canceled departure, and how each customer was told. */
export const canceledPlaces = pgTable(
  "canceled_places",
  {
    departureId: uuid()
      .notNull()
      .references(() => canceledDepartures.id, { onDelete: "cascade" }),
    orderId: uuid()
      .notNull()
      .references(() => orders.id, { onDelete: "cascade" }),
    places: integer().notNull(),
    wasHeld: boolean().notNull(),
    /** The mail to the customer, or null if none could be sent. It has been sent once it is no longer in the outbox. */
    mailId: uuid(),
    inThread: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.departureId, table.orderId] }), index().on(table.orderId)],
);
