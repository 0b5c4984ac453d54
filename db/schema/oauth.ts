// The tables of better-auth's OAuth provider, under its field names, without the fields of features that are off.
// "Ours" marks a column that the provider does not know.
import { boolean, foreignKey, index, type PgColumn, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { instant, timestamps } from "./columns";

/** A program that has registered itself. Nothing that it says of itself has been checked. */
export const oauthClient = pgTable("oauth_clients", {
  id: text().primaryKey(),
  clientId: text().notNull().unique(),
  /** The client's secret, encrypted. A public client has none. */
  clientSecret: text(),
  name: text(),
  redirectUris: text().array().notNull(),
  tokenEndpointAuthMethod: text(),
  applicationType: text(),
  scopes: text().array(),
  grantTypes: text().array(),
  responseTypes: text().array(),
  disabled: boolean(),
  // The provider writes these three for every client.
  clientCredentialsScopes: text().array(),
  clientDiscoveryId: text(),
  dpopBoundAccessTokens: boolean(),
  /** Ours: when a user last authorised the client. */
  allowedAt: instant(),
  /** Ours: a keyed digest of the network address that registered the client, until a user authorises it. */
  addressDigest: text(),
  ...timestamps(),
});

/** A user's authorisation of a client. The pages call it a connection. */
export const oauthConsent = pgTable(
  "oauth_consents",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: owner(),
    clientId: text()
      .notNull()
      .references(() => oauthClient.clientId, { onDelete: "cascade" }),
    scopes: text().array().notNull(),
    /** Always null, but the provider searches by it. */
    referenceId: text(),
    /** Ours: where the consent page said that the user would return to. */
    returnsTo: text().notNull(),
    /** Ours: when the client last used this connection. */
    lastUsedAt: instant(),
    ...timestamps(),
  },
  (table) => [unique().on(table.userId, table.clientId), index().on(table.clientId)],
);

const tokenColumns = () => ({
  id: text().primaryKey(),
  /** SHA-256 of the token, which is itself never stored. */
  token: text().notNull().unique(),
  userId: text().notNull(),
  clientId: text().notNull(),
  /** The session in which consent was given. The token outlives it. */
  sessionId: text(),
  authorizationCodeId: text(),
  scopes: text().array().notNull(),
  createdAt: instant().notNull(),
  expiresAt: instant().notNull(),
});

/** Ties a token to its consent: revoking deletes the token, and stops even a request under way from issuing another. */
const underConsent = (name: string) => (table: Record<"userId" | "clientId" | "authorizationCodeId", PgColumn>) => [
  foreignKey({
    name,
    columns: [table.userId, table.clientId],
    foreignColumns: [oauthConsent.userId, oauthConsent.clientId],
  }).onDelete("cascade"),
  index().on(table.userId, table.clientId),
  index().on(table.authorizationCodeId),
];

export const oauthAccessToken = pgTable(
  "oauth_access_tokens",
  { ...tokenColumns(), refreshId: text() },
  underConsent("oauth_access_tokens_consent_fk"),
);

export const oauthRefreshToken = pgTable(
  "oauth_refresh_tokens",
  {
    ...tokenColumns(),
    authTime: instant(),
    revoked: instant(),
    rotatedAt: instant(),
    /** Encrypted: the response to this refresh token's one use, given again to a client that retries at once. */
    rotationReplayResponse: text(),
    rotationReplayExpiresAt: instant(),
  },
  underConsent("oauth_refresh_tokens_consent_fk"),
);
