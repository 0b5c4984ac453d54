import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { owner, user } from "./auth";
import { amount, instant } from "./columns";
import { fares } from "./inventory";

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
  /** When we began to place the order with the supplier. */
  sentAt?: string;
  /** The supplier's id for the order. */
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
    /** The key of the order's ledger: the id of the first order in a chain of changes. */
    accountId: uuid().notNull(),
    /** Counts the changes and partial cancellations that led to this order. */
    revision: integer().notNull().default(0),
    /** Copies of the offers with their terms and lines, so that no change to the inventory reaches an order. */
    items: jsonb().notNull(),
    total: amount().notNull(),
    currency: text().notNull(),
    isSample: boolean().notNull(),
    travellers: jsonb().$type<StoredTraveller[]>().notNull(),
    phone: text(),
    email: text(),
    /** The operator's note on a booking taken by phone. The customer never sees it. */
    note: text(),
    /** Whether the order was paid when a changed order replaced it and took its ledger over. */
    wasPaid: boolean().notNull().default(false),
    /** The order that this one takes the place of, with what the change costs. */
    replaces: jsonb(),
    replacedBy: uuid(),
    cancellationFee: amount(),
    /** The purchase from a supplier. Null unless the operator has to buy the order from one. */
    supplier: jsonb().$type<StoredSupply>(),
    idempotencyKey: text(),
    /** A keyed hash of the network address, kept only while the order is held, or unpaid and still to come. */
    addressDigest: text(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    confirmedAt: instant(),
  },
  (table) => [
    index().on(table.userId, table.position),
    index().on(table.position),
    index().on(table.accountId),
    uniqueIndex().on(table.userId, table.idempotencyKey),
    index().on(table.expiresAt).where(sql`status = 'held'`),
    index().on(table.addressDigest).where(sql`address_digest is not null`),
  ],
);

/** The places that each held or confirmed order has, under the fare that keeps their pool. */
export const sales = pgTable(
  "sales",
  {
    orderId: uuid()
      .notNull()
      .references(() => orders.id, { onDelete: "cascade" }),
    fareId: text()
      .notNull()
      .references(() => fares.id, { onDelete: "cascade" }),
    day: date().notNull(),
    units: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.fareId, table.day, table.orderId] }), index().on(table.orderId)],
);

/**
 * Every charge, payment and refund. Rows are only added: a reversal is an entry of the same kind with a negative
 * amount.
 */
export const ledger = pgTable(
  "ledger",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    accountId: uuid()
      .notNull()
      .references(() => orders.id, { onDelete: "cascade" }),
    at: instant().notNull(),
    kind: text({ enum: ["charge", "fee", "payment", "refund"] }).notNull(),
    /** In minor units of the orders' currency. */
    amount: amount().notNull(),
    /** The method of a payment or a refund. */
    method: text(),
  },
  (table) => [index().on(table.accountId)],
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
