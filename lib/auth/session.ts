import { betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { anonymous } from "better-auth/plugins/anonymous";
import { account, session, user, verification } from "@/db/schema/auth";
import type { Runtime } from "../runtime";
import { PASSWORD_LENGTH } from "./credentials";

/** A guest has no other way back to their threads, so the session lasts as long as a browser allows. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

function createAuth({ config, db, secret, log }: Runtime) {
  return betterAuth({
    baseURL: config.PUBLIC_URL ?? `http://localhost:${config.PORT}`,
    secret,
    database: drizzleAdapter(db, { provider: "pg", schema: { user, session, account, verification } }),
    plugins: [anonymous({ emailDomainName: "guest.invalid" })],
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
    session: { expiresIn: SESSION_SECONDS },
    advanced: { cookiePrefix: "smartvoyage", useSecureCookies: config.PUBLIC_URL?.startsWith("https:") ?? false },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
  });
}

const instances = new WeakMap<Runtime, ReturnType<typeof createAuth>>();

/** Only its server-side calls are used. Its HTTP handler is not mounted, so neither is its limiter or origin list. */
export function authOf(runtime: Runtime): ReturnType<typeof createAuth> {
  const auth = instances.get(runtime) ?? createAuth(runtime);
  instances.set(runtime, auth);
  return auth;
}

export interface Visitor {
  userId: string;
  /** `Set-Cookie` values for the response. */
  cookies: string[];
}

/** The user whose session these request headers carry. It renews nothing, so it suits reads. */
export async function currentUser(runtime: Runtime, headers: Headers): Promise<string | undefined> {
  const found = await authOf(runtime).api.getSession({ headers, query: { disableRefresh: true } });
  return found?.user.id;
}

/** The session's user, with the session renewed when that is due; or else a new guest. `admit` may refuse either. */
export async function userOrGuest(
  runtime: Runtime,
  headers: Headers,
  admit?: (knownId?: string) => Promise<void>,
): Promise<Visitor> {
  const { api } = authOf(runtime);
  const known = await api.getSession({ headers, returnHeaders: true });
  await admit?.(known.response?.user.id);
  if (known.response) return { userId: known.response.user.id, cookies: known.headers.getSetCookie() };
  const guest = await api.signInAnonymous({ returnHeaders: true });
  return { userId: guest.response.user.id, cookies: guest.headers.getSetCookie() };
}
