import { createHmac, timingSafeEqual } from "node:crypto";
import { type BetterAuthOptions, betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { parseCookies } from "better-auth/cookies";
import { anonymous } from "better-auth/plugins/anonymous";
import { eq } from "drizzle-orm";
import { account, session, user, verification } from "@/db/schema/auth";
import { slot, statement } from "@/db/statement";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { PASSWORD_LENGTH } from "./credentials";
import { frameCookie, frameSession, isFramed, SESSION_SECONDS } from "./frame-session";

const RENEW_AFTER_SECONDS = 24 * 60 * 60;

/** What any instance of better-auth needs in order to read our sessions. */
export function authOptions({ config, secret, log }: BaseRuntime) {
  return {
    baseURL: config.PUBLIC_URL ?? `http://localhost:${config.PORT}`,
    secret,
    session: { expiresIn: SESSION_SECONDS, updateAge: RENEW_AFTER_SECONDS },
    advanced: { cookiePrefix: "smartvoyage", useSecureCookies: config.PUBLIC_URL?.startsWith("https:") ?? false },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
  } satisfies BetterAuthOptions;
}

function createAuth(runtime: BaseRuntime) {
  return betterAuth({
    ...authOptions(runtime),
    database: drizzleAdapter(runtime.db, { provider: "pg", schema: { user, session, account, verification } }),
    plugins: [anonymous({ emailDomainName: "guest.invalid" })],
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
  });
}

const instances = new WeakMap<BaseRuntime, ReturnType<typeof createAuth>>();

/**
 * The runtime's better-auth instance. Only its server-side calls are used: its HTTP handler is not mounted, so its rate
 * limiter and its list of trusted origins do not apply.
 */
export function authOf(runtime: BaseRuntime): ReturnType<typeof createAuth> {
  const auth = instances.get(runtime) ?? createAuth(runtime);
  instances.set(runtime, auth);
  return auth;
}

export interface Visitor {
  userId: string;
  /** `Set-Cookie` values for the response. */
  cookies: string[];
  /** True for a guest who was created by this request. */
  isNew?: boolean;
}

const finding = statement((db) =>
  db
    .select({ userId: session.userId, expiresAt: session.expiresAt })
    .from(session)
    .where(eq(session.token, slot("token", session.token))),
);

/**
 * The fast path: finds the user of a valid session that needs no renewal, in one query where better-auth makes two. In
 * any other case it gives nothing, and the caller asks better-auth.
 */
async function freshUser(runtime: BaseRuntime, headers: Headers): Promise<string | undefined> {
  const { authCookies, secret } = await authOf(runtime).$context;
  const cookie = parseCookies(headers.get("cookie") ?? "").get(authCookies.sessionToken.name) ?? "";
  const [token = ""] = cookie.split(".");
  const signed = Buffer.from(`${token}.${createHmac("sha256", secret).update(token).digest("base64")}`);
  const given = Buffer.from(cookie);
  if (given.length !== signed.length || !timingSafeEqual(given, signed)) return undefined;
  const [row] = await finding(runtime.db).execute({ token });
  const renewalAt = row && row.expiresAt.getTime() - 1000 * (SESSION_SECONDS - RENEW_AFTER_SECONDS);
  return renewalAt && renewalAt > Date.now() ? row.userId : undefined;
}

/** The user whose session these request headers carry. It renews nothing, so it suits reads. */
export async function currentUser(runtime: BaseRuntime, headers: Headers): Promise<string | undefined> {
  if (isFramed(headers)) return (await frameSession(runtime, headers))?.userId;
  const fresh = await freshUser(runtime, headers);
  return fresh ?? (await authOf(runtime).api.getSession({ headers, query: { disableRefresh: true } }))?.user.id;
}

/** The session's user, with the session renewed when that is due; or else a new guest. `admit` may refuse either. */
export async function userOrGuest(
  runtime: BaseRuntime,
  headers: Headers,
  admit?: (knownId?: string) => Promise<void>,
): Promise<Visitor> {
  const { api } = authOf(runtime);
  const inFrame = isFramed(headers);
  const fresh = await (inFrame ? currentUser : freshUser)(runtime, headers);
  const found = fresh || inFrame ? undefined : await api.getSession({ headers, returnHeaders: true });
  const userId = fresh ?? found?.response?.user.id;
  await admit?.(userId);
  if (userId) return { userId, cookies: found?.headers.getSetCookie() ?? [] };
  const guest = await api.signInAnonymous({ returnHeaders: true });
  const cookies = inFrame ? [frameCookie(runtime, guest.response.token)] : guest.headers.getSetCookie();
  return { userId: guest.response.user.id, cookies, isNew: true };
}

/** Deletes a guest who was created for a request that was then refused, and so owns nothing. */
export async function dropGuest({ db }: BaseRuntime, userId: string): Promise<void> {
  await db.delete(user).where(eq(user.id, userId));
}
