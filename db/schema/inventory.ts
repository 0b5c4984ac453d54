import { sql } from "drizzle-orm";
import {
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
import { amount } from "./columns";

const bilingual = () => jsonb().$type<{ zh: string; en: string }>();

export const KIND_NAMES = ["train", "flight", "concert", "hotel", "car", "tour", "insurance"] as const;

/** Something for sale, with its schedule. Places are the gazetteer's ids. */
export const products = pgTable(
  "products",
  {
    id: text().primaryKey(),
    kind: text({ enum: KIND_NAMES }).notNull(),
    source: text({ enum: ["sample", "operator"] }).notNull(),
    /** A product that is taken off sale keeps its row, because orders refer to it. */
    onSale: boolean().notNull(),
    /**
     * Why the product is off sale, when that is more than a pause: these dates were removed, the whole product was
     * retired, or it was merged into the one whose code it now has.
     */
    withdrawn: text({ enum: ["removed", "retired", "merged"] }),
    /** The departures of one tour, and the seasons of one hotel, are products with the same code. */
    code: text().notNull(),
    title: bilingual().notNull(),
    details: jsonb().notNull(),
    rating: real(),
    ages: jsonb().$type<{ childFrom: number; adultFrom: number }>(),

    /** Where the product is, or where a journey starts. Insurance has no city. */
    cityId: text(),
    toCityId: text(),
    /** A journey's stations or airports, when the gazetteer knows them. */
    stopId: text(),
    toStopId: text(),
    /**
     * The places that a product is in or visits, and their regions. For insurance, what it covers; empty is everywhere.
     */
    areas: text().array().notNull(),
    /** The keyword index: the `termCodes` of the product's words. */
    terms: integer().array().notNull(),
    /** A digest of the product's words, which is the key of its vector in `meanings`. A journey has none. */
    wording: text(),

    firstDay: date().notNull(),
    lastDay: date().notNull(),
    /** The weekdays on which it runs: one bit each, Monday lowest. */
    weekdays: smallint().notNull(),
    /** It runs every so many weeks, counted from the first day. */
    everyWeeks: smallint().notNull(),
    /** The start, in minutes past local midnight. */
    startMinute: smallint().notNull(),
    /** The duration; for a stay, that of one day or night. */
    minutes: integer().notNull(),
    /** A timetable's local arrival time, in minutes past the first day's midnight. If null, `minutes` gives the end. */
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
    index("products_retired_index").on(table.kind, table.code).where(sql`withdrawn = 'retired'`),
    index("products_days_index").on(sql`((start_minute + minutes) / 1440 + 1)`),
    index().on(table.wording).where(sql`wording is not null`),
    index().using("gin", table.areas, table.terms).with({ fastupdate: "off" }).where(sql`to_city_id is null`),
  ],
);

/** A supplement to a fare. Its price is in minor units of the fare's currency; for a stay, for one day or night. */
export interface StoredExtra {
  id: string;
  name: { zh: string; en: string };
  price: number;
}

/** A class, tier, room type or plan of a product. Adults and children take the same places. */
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
    /** An adult's price; for a stay, that of one day or night. */
    price: amount().notNull(),
    currency: text().notNull(),
    childPrice: amount(),
    infantPrice: amount(),
    /** The deposit for each place. It overrides the deposit in any terms. */
    deposit: amount(),
    extras: jsonb().$type<StoredExtra[]>(),
    /** How many places there are each day, sold or not, unless `stock` has a number for that day. */
    units: integer().notNull(),
    /** The stock that the last imported file gave, when `units` differs from it. */
    importedUnits: integer(),
    /** The people that one room or car takes. */
    capacity: smallint(),
    /**
     * Release 0.1 stored a child's price or a supplement as a fare. It is off sale, and kept so that its ids resolve.
     */
    category: text({ enum: ["child", "infant", "extra"] }),
    /** For a fare with a `category`: the fare that now holds its price. */
    partOf: text(),
    /**
     * One seat of one service has one pool, whichever of its schedules sells a day. This is the fare under which the
     * pool's `sales` and `stock` are kept, when that is another. Only a merge changes it.
     */
    poolId: text(),
  },
  (table) => [
    index().on(table.productId, table.onSale, table.currency, table.price),
    index().on(table.currency, table.price),
    index().on(table.poolId).where(sql`pool_id is not null`),
    check("fares_not_negative", sql`price >= 0 and units >= 0`),
  ],
);

/** One day's prices. Each overrides the fare's own, for as long as the fare is in this currency. */
export interface DayPrices {
  currency: string;
  price?: number;
  childPrice?: number;
}

/**
 * What the operator has set for one day of a pool of places. The places left are that day's places less its `sales`.
 */
export const stock = pgTable(
  "stock",
  {
    fareId: text()
      .notNull()
      .references(() => fares.id, { onDelete: "cascade" }),
    day: date().notNull(),
    /** The day's places, overriding the fare's own number. */
    units: integer(),
    isClosed: boolean().notNull().default(false),
    prices: jsonb().$type<DayPrices>(),
  },
  (table) => [
    primaryKey({ columns: [table.fareId, table.day] }),
    index("stock_priced_index").on(table.fareId, table.day).where(sql`prices is not null`),
    check("stock_not_negative", sql`units >= 0`),
  ],
);

/** The operator's fees and deposit for one product or, under an empty code, for the rest of its kind. */
export const terms = pgTable(
  "terms",
  { kind: text({ enum: KIND_NAMES }).notNull(), code: text().notNull(), terms: jsonb().notNull() },
  (table) => [primaryKey({ columns: [table.kind, table.code] })],
);

/** Which version of each built-in set of data is loaded. */
export const datasets = pgTable("datasets", {
  name: text().primaryKey(),
  version: text().notNull(),
});
