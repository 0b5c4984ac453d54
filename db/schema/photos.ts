import { customType, index, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

/** Pictures of products, and the shop's logo. A row's bytes never change, so that browsers may keep them for good. */
export const photos = pgTable(
  "photos",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** `logo`, or a product's kind and code. Null until the form that uploaded it is saved. */
    owner: text(),
    position: smallint().notNull().default(0),
    /** The dimensions of the large version. */
    width: smallint().notNull(),
    height: smallint().notNull(),
    large: bytes().notNull(),
    small: bytes().notNull(),
    preview: bytes().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.owner, table.position)],
);
