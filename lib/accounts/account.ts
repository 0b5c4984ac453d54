// Signing up, in and out, and changing a password. Each gives the `Set-Cookie` values for the response.
import { isAPIError } from "better-auth/api";
import { and, eq } from "drizzle-orm";
import { session, user } from "@/db/schema/auth";
import { recordWrite } from "@/lib/identity/audit/record";
import { countAttempt } from "@/lib/identity/auth/attempts";
import type { Credentials, PasswordChange } from "@/lib/identity/auth/credentials";
import { endFrameSession, frameCookie, isFramed } from "@/lib/identity/auth/frame-session";
import { currentMember } from "@/lib/identity/auth/operator";
import { authOf, currentUser } from "@/lib/identity/auth/session";
import { dropResetLinks } from "@/lib/identity/auth/set-password";
import { refuse } from "@/lib/identity/auth/wording";
import type { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { type BaseRuntime, inBackground } from "@/lib/platform/runtime";
import { handOverGuest } from "./hand-over";
import { mailVerifyLink } from "./verify";

/** The browser behind a request. */
export interface Caller {
  headers: Headers;
  address: string | undefined;
}

/** better-auth's refusals that a person can bring about. */
const REFUSALS: Record<string, () => AppError> = {
  INVALID_EMAIL_OR_PASSWORD: refuse.wrongCredentials,
  INVALID_PASSWORD: refuse.wrongPassword,
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: refuse.emailTaken,
};

function rephrase(error: unknown): never {
  throw (isAPIError(error) && REFUSALS[error.body?.code ?? ""]?.()) || error;
}

export async function signUp(
  runtime: BaseRuntime,
  caller: Caller,
  credentials: Credentials,
  locale: Locale = "en",
): Promise<string[]> {
  const { email } = credentials;
  await countAttempt(runtime, { kind: "signUp", account: email, address: caller.address });
  const { response, headers } = await authOf(runtime)
    .api.signUpEmail({ body: { ...credentials, name: "" }, returnHeaders: true })
    .catch(async (error: unknown) => {
      // Of two sign-ups at once, the loser is stopped only by the database.
      if (await runtime.db.$count(user, eq(user.email, email))) throw refuse.emailTaken();
      return rephrase(error);
    });
  const userId = response.user.id;
  await recordWrite(
    runtime.db,
    runtime.now(),
    { userId, channel: "web" },
    { action: "account.create", subject: userId },
  );
  await leaveSession(runtime, caller, userId);
  if (runtime.config.SMTP_URL) inBackground(runtime, mailVerifyLink(runtime, response.user, caller.address, locale));
  return isFramed(caller.headers) && response.token ? [frameCookie(runtime, response.token)] : headers.getSetCookie();
}

export async function signIn(runtime: BaseRuntime, caller: Caller, credentials: Credentials): Promise<string[]> {
  const uncount = await countAttempt(runtime, {
    kind: "password",
    account: credentials.email,
    address: caller.address,
  });
  const { response, headers } = await authOf(runtime)
    .api.signInEmail({ body: credentials, returnHeaders: true })
    .catch(rephrase);
  await uncount();
  const inFrame = isFramed(caller.headers);
  if (inFrame && (await runtime.db.$count(user, and(eq(user.id, response.user.id), eq(user.role, "operator"))))) {
    await runtime.db.delete(session).where(eq(session.token, response.token));
    throw refuse.operatorInFrame();
  }
  await leaveSession(runtime, caller, response.user.id);
  return inFrame ? [frameCookie(runtime, response.token)] : headers.getSetCookie();
}

/** Ends the session that the browser had before, bringing along what it did as a guest. */
export async function leaveSession(runtime: BaseRuntime, caller: Caller, userId: string): Promise<void> {
  const formerId = await currentUser(runtime, caller.headers);
  if (!formerId) return;
  await handOverGuest(runtime, formerId, userId);
  await signOut(runtime, caller);
}

/** A guest is not signed out, since they would have no way back. */
export async function signOut(runtime: BaseRuntime, { headers }: Caller): Promise<string[]> {
  if (!(await currentMember(runtime, headers))) return [];
  if (isFramed(headers)) return endFrameSession(runtime, headers);
  return (await authOf(runtime).api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
}

/** Signs the account out everywhere else. */
export async function changePassword(runtime: BaseRuntime, caller: Caller, change: PasswordChange): Promise<string[]> {
  const member = await currentMember(runtime, caller.headers);
  if (!member) throw refuse.signedOut();
  const uncount = await countAttempt(runtime, { kind: "password", account: member.email, address: caller.address });
  const body = { currentPassword: change.currentPassword, newPassword: change.password, revokeOtherSessions: true };
  const { headers } = await authOf(runtime)
    .api.changePassword({ body, headers: caller.headers, returnHeaders: true })
    .catch(rephrase);
  await uncount();
  await dropResetLinks(runtime.db, member.id);
  const entry = { action: "account.password", subject: member.id };
  await recordWrite(runtime.db, runtime.now(), { userId: member.id, channel: "web" }, entry);
  return headers.getSetCookie();
}
