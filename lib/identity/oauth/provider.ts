// better-auth's OAuth provider. Of its thirty endpoints four are called, and its HTTP handler is not mounted.
import { randomBytes } from "node:crypto";
import { oauthProvider } from "@better-auth/oauth-provider";
import { betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { APIError, isAPIError } from "better-auth/api";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { session, user, verification } from "@/db/schema/auth";
import { oauthAccessToken, oauthClient, oauthConsent, oauthRefreshToken } from "@/db/schema/oauth";
import { causesOf, findBrokenText, hasCode, listIssues } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { authOptions } from "../auth/session";
import { MAX_KEY_NAME_LENGTH, SCOPES, TOKEN_PREFIX } from "../keys/key";
import { hashOf } from "../keys/keys";
import { keyedDigest } from "../privacy/keys";
import { dropSurplusClients, dropSurplusTokens } from "./clean-up";
import { AUTH_METHODS, AUTHORIZE_PATH, GRANT_TYPES, isOwnResource } from "./discovery";

/** The provider gives a refresh token only with this scope, which few clients ask for. So every grant has it. */
export const OFFLINE = "offline_access";

/**
 * Whether a request asks for the `hold` scope. Clients also invent scopes, so one that names neither of ours asks for
 * both.
 */
export function asksToHold(request: URLSearchParams): boolean {
  const asked = request.get("scope")?.split(" ") ?? [];
  return asked.includes("hold") || !asked.includes("search");
}

const REFRESH_DAYS = 90;
const FOREIGN_KEY_VIOLATION = "23503";

function createProvider(runtime: BaseRuntime) {
  const shared = authOptions(runtime);
  const schema = { user, session, verification, oauthClient, oauthConsent, oauthAccessToken, oauthRefreshToken };
  return betterAuth({
    ...shared,
    database: drizzleAdapter(runtime.db, { provider: "pg", schema }),
    // Validating the schema would demand tables for the features that are turned off.
    advanced: { ...shared.advanced, database: { validateSchema: false } },
    onAPIError: { errorURL: AUTHORIZE_PATH },
    plugins: [
      oauthProvider({
        loginPage: AUTHORIZE_PATH,
        consentPage: AUTHORIZE_PATH,
        scopes: [...SCOPES, OFFLINE],
        grantTypes: [...GRANT_TYPES],
        allowDynamicClientRegistration: true,
        allowUnauthenticatedClientRegistration: true,
        // Most desktop clients do not say that they are native, and would be refused their loopback address.
        clientRegistrationDefaultApplicationType: "infer",
        // A JWT would stay valid after it was revoked. Opaque tokens are looked up at each call.
        disableJwtPlugin: true,
        generateOpaqueAccessToken: () => TOKEN_PREFIX + randomBytes(32).toString("base64url"),
        storeTokens: { hash: hashOf },
        refreshTokenExpiresIn: REFRESH_DAYS * 24 * 60 * 60,
        // A refresh token that comes again later than this is taken as stolen, and ends all the tokens of its consent.
        refreshTokenReuseInterval: 30,
      }),
    ],
  }).api;
}

const providers = new WeakMap<BaseRuntime, ReturnType<typeof createProvider>>();

/**
 * The OAuth provider has a better-auth instance of its own. As a plugin of the one that keeps sessions, it would end
 * tokens at a sign-out and slow every route.
 */
export function providerOf(runtime: BaseRuntime): ReturnType<typeof createProvider> {
  const provider = providers.get(runtime) ?? createProvider(runtime);
  providers.set(runtime, provider);
  return provider;
}

const oauthError = (error: string, description: string): APIError =>
  new APIError("BAD_REQUEST", { error, error_description: description });

/**
 * URL schemes that open a remote site in a browser, while passing for a program on the device. The list cannot be
 * complete.
 */
const BROWSER_SCHEMES = [
  /^[^:]+https?:/i,
  /^(web|ext)\+/i,
  /^(intent|android-app|x-safari|x-web-search|googlechromes?|google-chrome|microsoft-edge|firefox|opera|brave|vivaldi)[:-]/i,
  /^(ddgquicklink|duckduckgo|samsunginternet|ucbrowser|mttbrowser|mqqbrowser)s?:/i,
];

const ReturnAddress = z
  .string()
  .regex(/^[!-~]{1,500}$/, "must be ASCII, and at most 500 characters")
  .refine((address) => !BROWSER_SCHEMES.some((scheme) => scheme.test(address)), "must not use a browser's own scheme");

/**
 * The client metadata that is kept. Other fields are dropped, so no address in them is ever fetched or shown as a
 * picture.
 */
const Registration = z.object({
  redirect_uris: z.array(ReturnAddress).max(10),
  client_name: z
    .string()
    // Control characters, such as a right-to-left override, could reorder the consent page's words.
    .transform((name) => [...name.replace(/\p{C}/gu, "").trim()].slice(0, MAX_KEY_NAME_LENGTH).join("") || undefined)
    .nullish(),
  token_endpoint_auth_method: z.enum(AUTH_METHODS).nullish(),
  application_type: z.enum(["web", "native"]).nullish(),
});

/**
 * Registers a client (RFC 7591). Like `issueTokens` and `revokeToken`, it throws an `APIError` whose body is the OAuth
 * error.
 */
export async function registerClient(runtime: BaseRuntime, metadata: unknown, address?: string): Promise<object> {
  const { data, error } = Registration.safeParse(metadata);
  if (error) {
    const isAddress = error.issues[0]?.path[0] === "redirect_uris";
    throw oauthError(isAddress ? "invalid_redirect_uri" : "invalid_client_metadata", listIssues(error));
  }
  const client = await providerOf(runtime).registerOAuthClient({
    body: {
      redirect_uris: data.redirect_uris,
      client_name: data.client_name ?? undefined,
      token_endpoint_auth_method: data.token_endpoint_auth_method ?? undefined,
      application_type: data.application_type ?? undefined,
      grant_types: [...GRANT_TYPES],
    },
  });
  const addressDigest = keyedDigest(runtime.secret, "address", address ?? "unknown");
  await runtime.db.update(oauthClient).set({ addressDigest }).where(eq(oauthClient.clientId, client.client_id));
  await dropSurplusClients(runtime.db);
  return client;
}

/** What a client posts to the token or the revocation endpoint. */
export interface ClientRequest {
  origin: string;
  form: URLSearchParams;
  authorization: string | null;
}

/** The provider reads a client's credentials from the request, and the rest from the parsed body. */
function callOf({ origin, form, authorization }: ClientRequest) {
  const basic = Buffer.from(/^basic +(.*)/i.exec(authorization ?? "")?.[1] ?? "", "base64").toString();
  if (findBrokenText([...form, ...new URLSearchParams(basic)])) {
    throw oauthError("invalid_request", "A value has a character that cannot be stored.");
  }
  const headers = new Headers(authorization ? { authorization } : {});
  const request = new Request(origin, { method: "POST", headers, body: form });
  return { request, body: Object.fromEntries(form), asResponse: false as const };
}

export async function issueTokens(runtime: BaseRuntime, asked: ClientRequest): Promise<object> {
  const form = new URLSearchParams(asked.form);
  if (!form.getAll("resource").every((resource) => isOwnResource(resource, asked.origin))) {
    throw oauthError("invalid_target", `Tokens are only for ${asked.origin}/mcp.`);
  }
  form.delete("resource");
  const secret = form.get("grant_type") === "refresh_token" && form.getAll("refresh_token").at(-1);
  const [used] = secret
    ? await runtime.db
        .select()
        .from(oauthRefreshToken)
        .where(eq(oauthRefreshToken.token, hashOf(secret)))
    : [];
  // A client may repeat all that it first asked for, and the provider would refuse what was not granted.
  if (used) form.set("scope", used.scopes.filter((scope) => scope !== "hold" || asksToHold(form)).join(" "));
  else form.delete("scope");

  const call = callOf({ ...asked, form });
  const tokens = await providerOf(runtime)
    .oauth2Token({ ...call, body: { ...call.body, grant_type: form.get("grant_type") ?? "" } })
    .catch((error: unknown) => {
      const isRevoked = causesOf(error).some((cause) => hasCode(cause, FOREIGN_KEY_VIOLATION));
      throw isRevoked ? oauthError("invalid_grant", "The user has revoked this connection.") : error;
    });
  if (used) await dropSurplusTokens(runtime.db, used);
  return tokens;
}

/**
 * Revokes a token. RFC 7009 says that a wrong hint or an unknown token is no error, though the provider refuses both.
 */
export async function revokeToken(runtime: BaseRuntime, asked: ClientRequest): Promise<object> {
  const call = callOf(asked);
  await providerOf(runtime)
    .oauth2Revoke({ ...call, body: { ...call.body, token: asked.form.get("token") ?? "", token_type_hint: undefined } })
    .catch((error: unknown) => {
      if (!isAPIError(error) || error.body?.error_description !== "token not found") throw error;
    });
  return {};
}
