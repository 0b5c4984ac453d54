import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  real,
  smallint,
  text,
} from "drizzle-orm/pg-core";

const bilingual = () => jsonb().$type<{ zh: string; en: string }>();

/** Something for sale, with its schedule. Places are the gazetteer's ids. */
export const products = pgTable(
  "products",
  {
    id: text().primaryKey(),
    kind: text({ enum: ["train", "flight", "concert", "hotel", "car", "tour", "insurance"] }).notNull(),
    source: text({ enum: ["sample", "operator"] }).notNull(),
    /** What is taken off sale stays, because orders refer to it. */
    onSale: boolean().notNull(),
    code: text().notNull(),
    title: bilingual().notNull(),
    details: jsonb().notNull(),
    rating: real(),

    /** Where it is, or where a journey starts. Insurance has no city. */
    cityId: text(),
    toCityId: text(),
    /** A journey's stations or airports, when the gazetteer knows them. */
    stopId: text(),
    toStopId: text(),
    /** The places that it is in or visits, and all that they lie in. For insurance, what it covers; none is everywhere. */
    areas: text().array().notNull(),
    /** What keywords are looked up in: the `termCodes` of its words. */
    terms: integer().array().notNull(),
    /** A digest of its words, which names its vector in `meanings`. A journey has none. */
    wording: text(),

    firstDay: date().notNull(),
    lastDay: date().notNull(),
    /** One bit a weekday, Monday lowest. */
    weekdays: smallint().notNull(),
    /** Counted from the first day. */
    everyWeeks: smallint().notNull(),
    /** Past local midnight. */
    startMinute: smallint().notNull(),
    /** From start to end; for a stay, that of one day or night. */
    minutes: integer().notNull(),
    /** A timetable's arrival by the clock there, past the first day's midnight. Without one, `minutes` gives the end. */
    endMinute: integer(),
    zone: text().notNull(),
    endZone: text().notNull(),
  },
  (table) => [
    index("products_route_index").on(
      table.kind,
      table.source,
      table.toCityId,
      table.cityId,
      table.firstDay,
      table.lastDay,
    ),
    index().on(table.code),
    index("products_days_index").on(sql`((start_minute + minutes) / 1440 + 1)`),
    index().on(table.wording).where(sql`wording is not null`),
    index().using("gin", table.areas, table.terms).with({ fastupdate: "off" }).where(sql`to_city_id is null`),
  ],
);

/** A class, tier, room type or plan of a product. */
export const fares = pgTable(
  "fares",
  {
    id: text().primaryKey(),
    productId: text()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    onSale: boolean().notNull(),
    seat: text().notNull(),
    /** Null for a standard class, whose name the code knows. */
    name: bilingual(),
    /** In minor units; for a stay, that of one day or night. */
    price: bigint({ mode: "number" }).notNull(),
    currency: text().notNull(),
    /** For sale on each day that has no row in `stock`. */
    units: integer().notNull(),
    /** The last import's stock cell, once `units` has been edited at the desk. */
    importedUnits: integer(),
    /** The people that one room or car takes. */
    capacity: smallint(),
  },
  (table) => [
    index().on(table.productId, table.onSale, table.currency, table.price),
    index().on(table.currency, table.price),
    check("fares_not_negative", sql`price >= 0 and units >= 0`),
  ],
);

/** What is left of a fare on a day, for the days on which that differs from the fare's `units`. */
export const stock = pgTable(
  "stock",
  {
    fareId: text()
      .notNull()
      .references(() => fares.id, { onDelete: "cascade" }),
    day: date().notNull(),
    available: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.fareId, table.day] }), check("stock_not_negative", sql`available >= 0`)],
);

/** Which version of each built-in set of data is loaded. */
export const datasets = pgTable("datasets", {
  name: text().primaryKey(),
  version: text().notNull(),
});
