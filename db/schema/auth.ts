// The tables that better-auth keeps, under the field names that it expects.
import { boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant, timestamps } from "./columns";

export const user = pgTable("users", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  isAnonymous: boolean().notNull().default(false),
  role: text({ enum: ["traveller", "operator"] })
    .notNull()
    .default("traveller"),
  ...timestamps(),
});

/** A row that belongs to a user, and goes when the user does. */
export const owner = () =>
  text()
    .notNull()
    .references(() => user.id, { onDelete: "cascade" });

export const session = pgTable(
  "sessions",
  {
    id: text().primaryKey(),
    userId: owner(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    /**
     * Not better-auth's. For the embedded chat's session: the id of the session of the window where the user signed in.
     */
    openedBy: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
);

export const account = pgTable(
  "accounts",
  {
    id: text().primaryKey(),
    userId: owner(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    password: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
);

export const verification = pgTable(
  "verifications",
  {
    id: text().primaryKey(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: instant().notNull(),
    ...timestamps(),
  },
  (table) => [index().on(table.identifier)],
);

/** Not better-auth's. Recent tries at a password or token: kept here, since the cache forgets while Redis is down. */
export const attempts = pgTable("auth_attempts", {
  /** A digest of what was tried and from where. */
  key: text().primaryKey(),
  /** A digest of the account alone. Null when the row counts the tries from an IP address. */
  account: text(),
  count: integer().notNull(),
  endsAt: instant().notNull(),
});
