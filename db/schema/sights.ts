import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  real,
  smallint,
  text,
} from "drizzle-orm/pg-core";

const bilingual = () => jsonb().$type<{ zh: string; en: string }>();

/** Somewhere to visit on a trip. It is paid for at the gate, so it has no stock. */
export const sights = pgTable(
  "sights",
  {
    id: text().primaryKey(),
    source: text({ enum: ["sample", "operator"] }).notNull(),
    /** False while the operator has it paused. */
    onSale: boolean().notNull().default(true),
    /** The gazetteer's id. */
    cityId: text().notNull(),
    name: bilingual().notNull(),
    /** In minor units, for one person. */
    price: bigint({ mode: "number" }).notNull(),
    currency: text().notNull(),
    /** The two ends of the advised length of a visit. */
    visitMinutes: integer().notNull(),
    longestVisitMinutes: integer().notNull(),
    address: bilingual(),
    phone: text(),
    rating: real(),
    /** Opening hours, in minutes past the local midnight before it opens. */
    opensMinute: smallint(),
    closesMinute: smallint(),
    /** The weekdays on which the sight is closed, 1 for Monday. */
    closedOn: jsonb().$type<number[]>(),
    latitude: doublePrecision(),
    longitude: doublePrecision(),
    indoor: boolean(),
    tags: jsonb().$type<{ zh: string; en: string }[]>(),
  },
  (table) => [index().on(table.cityId)],
);
