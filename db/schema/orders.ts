import { sql } from "drizzle-orm";
import { bigint, boolean, index, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { owner, user } from "./auth";
import { instant } from "./columns";

const amount = () => bigint({ mode: "number" });

/** A document number: encrypted, as it may be shown, and as a keyed hash by which two are compared. */
export interface StoredDocument {
  sealed: string;
  masked: string;
  digest: string;
}

export interface StoredTraveller {
  id: string;
  name: string;
  document: StoredDocument | null;
}

export interface StoredSupply {
  source: string;
  state: "waiting" | "placing" | "unknown" | "issued";
  /** When it began to be placed. */
  sentAt?: string;
  /** The supplier's own. */
  orderId?: string;
  bookingReference?: string;
}

export const orders = pgTable(
  "orders",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Sorts orders by age, even those of one instant. */
    position: bigint({ mode: "number" }).notNull().generatedAlwaysAsIdentity(),
    reference: text().notNull().unique(),
    /** No cascade: an order that went with its user would never give its stock back. */
    userId: text()
      .notNull()
      .references(() => user.id, { onDelete: "restrict" }),
    status: text({ enum: ["held", "requested", "confirmed", "canceled", "expired"] }).notNull(),
    locale: text({ enum: ["zh", "en"] }).notNull(),
    /** Copies of the offers with their terms, so that no change to the inventory reaches an order. */
    items: jsonb().notNull(),
    total: amount().notNull(),
    currency: text().notNull(),
    isSample: boolean().notNull(),
    travellers: jsonb().$type<StoredTraveller[]>().notNull(),
    phone: text(),
    email: text(),
    paid: boolean().notNull().default(false),
    /** The order that this one takes the place of, with what the change costs. */
    replaces: jsonb(),
    replacedBy: uuid(),
    cancellationFee: amount(),
    /** Null unless the operator has to buy it from a supplier. */
    supplier: jsonb().$type<StoredSupply>(),
    idempotencyKey: text(),
    /** A keyed hash of the network address, kept only while the order is held. */
    addressDigest: text(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    confirmedAt: instant(),
  },
  (table) => [
    index().on(table.userId, table.position),
    index().on(table.position),
    uniqueIndex().on(table.userId, table.idempotencyKey),
    index().on(table.expiresAt).where(sql`status = 'held'`),
    index().on(table.addressDigest).where(sql`address_digest is not null`),
  ],
);

/** The people whom a user has saved for next time. */
export const travellers = pgTable(
  "travellers",
  {
    id: uuid().primaryKey(),
    position: bigint({ mode: "number" }).notNull().generatedAlwaysAsIdentity(),
    userId: owner(),
    name: text().notNull(),
    document: jsonb().$type<StoredDocument>(),
  },
  (table) => [index().on(table.userId, table.position)],
);
