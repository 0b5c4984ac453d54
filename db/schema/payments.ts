// Payments and refunds in progress. Finished ones are in the ledger, and each row here names the ledger that it is for.
import { sql } from "drizzle-orm";
import { bigint, boolean, date, index, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { amount, instant } from "./columns";
import { orders } from "./orders";

const account = () =>
  uuid()
    .notNull()
    .references(() => orders.id, { onDelete: "cascade" });
const position = () => bigint({ mode: "number" }).notNull().generatedAlwaysAsIdentity();

/** A gateway's page on which one amount can be paid. */
export const checkouts = pgTable(
  "checkouts",
  {
    id: text().primaryKey(),
    position: position(),
    accountId: account(),
    method: text({ enum: ["stripe", "alipay"] }).notNull(),
    /**
     * `closing` means that the page is no longer wanted, but the gateway has not yet confirmed that it cannot be paid.
     */
    state: text({ enum: ["open", "closing", "processing", "closed", "paid"] }).notNull(),
    amount: amount().notNull(),
    currency: text().notNull(),
    isPhone: boolean().notNull(),
    url: text().notNull(),
    /** The gateway's ids for the page and, once it is paid, for the payment. */
    sessionId: text().notNull(),
    chargeId: text(),
    expiresAt: instant().notNull(),
    askedAt: instant(),
  },
  (table) => [
    index().on(table.accountId),
    uniqueIndex("checkouts_one_open").on(table.accountId).where(sql`state = 'open'`),
    index().on(table.askedAt).where(sql`state in ('open', 'closing', 'processing')`),
  ],
);

/** Money that the desk has approved to go back through a gateway. */
export const refunds = pgTable(
  "refunds",
  {
    id: text().primaryKey(),
    position: position(),
    accountId: account(),
    checkoutId: text()
      .notNull()
      .references(() => checkouts.id, { onDelete: "cascade" }),
    state: text({ enum: ["pending", "done", "failed"] }).notNull(),
    amount: amount().notNull(),
    /** The gateway's id for the refund, at a gateway where a refund can still fail after it is reported done. */
    gatewayId: text(),
    reason: text(),
    createdAt: instant().notNull(),
    askedAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

/** A traveller's "I have paid". */
export const claims = pgTable(
  "claims",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: position(),
    accountId: account(),
    state: text({ enum: ["waiting", "confirmed", "rejected"] }).notNull(),
    amount: amount().notNull(),
    note: text(),
    /** The operator's reason for rejecting the claim. */
    reason: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.accountId),
    uniqueIndex("claims_one_waiting").on(table.accountId).where(sql`state = 'waiting'`),
  ],
);

export const deadlines = pgTable(
  "deadlines",
  {
    accountId: account().primaryKey(),
    /**
     * When the order lapses if unpaid. Fixed at confirmation, so that a later setting never shortens the time given.
     */
    lapsesAt: instant(),
    /** The due day of which the traveller was last reminded. */
    remindedOf: date(),
  },
  (table) => [index().on(table.lapsesAt).where(sql`lapses_at is not null`)],
);

/** Pictures of the shop's own payment codes. */
export const paymentCodes = pgTable("payment_codes", {
  id: uuid().primaryKey().defaultRandom(),
  position: position(),
  mediaType: text().notNull(),
  base64: text().notNull(),
});
