// The session of the chat when it is embedded in a frame on the shop's own site. It is an ordinary row of the session
// table, but its cookie is signed with a key of its own, so that a frame's cookie never works as the app's, or the
// reverse.
import { parseCookies } from "better-auth/cookies";
import { and, eq, gt, inArray } from "drizzle-orm";
import { session, user } from "@/db/schema/auth";
import { BY_COOKIE, BY_TOKEN, FRAME_HEADER } from "@/lib/platform/frame";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { isSameSecret, keyedDigest } from "../privacy/keys";

const COOKIE = "__Host-smartvoyage.frame";

/** `Partitioned` (CHIPS) gives each site that frames the chat a cookie of its own, which is not blocked as a tracker's is. */
const ATTRIBUTES = "Path=/; HttpOnly; Secure; SameSite=None; Partitioned";

/** A guest has no other way back to their threads, so a session lasts as long as a browser keeps a cookie. */
export const SESSION_SECONDS = 400 * 24 * 60 * 60;

/**
 * Whether a request comes from the embedded chat. Such a request is identified by the frame's session alone, since the
 * app's own cookie also reaches a frame when both are on one site, such as `www.` and `chat.` of one domain. Without
 * the header the frame's cookie is ignored, so the page around the frame, whose requests carry that cookie too, cannot
 * use it.
 */
export function isFramed(headers: Headers): boolean {
  return headers.has(FRAME_HEADER);
}

const signed = (secret: string, token: string): string => `${token}.${keyedDigest(secret, "frame", token)}`;

/** The `Set-Cookie` value that gives a frame this session. */
export function frameCookie({ secret }: BaseRuntime, token: string): string {
  return `${COOKIE}=${signed(secret, token)}; Max-Age=${SESSION_SECONDS}; ${ATTRIBUTES}`;
}

/** The frame's session, if it is valid. An operator's is never returned, so a frame cannot act as an operator. */
export async function frameSession(
  { db, secret }: BaseRuntime,
  headers: Headers,
): Promise<Pick<typeof session.$inferSelect, "id" | "userId" | "openedBy"> | undefined> {
  const way = headers.get(FRAME_HEADER) ?? "";
  const given = way === BY_COOKIE ? parseCookies(headers.get("cookie") ?? "").get(COOKIE) : way.slice(BY_TOKEN.length);
  const [token = ""] = given?.split(".") ?? [];
  if (!given || !isSameSecret(given, signed(secret, token))) return undefined;
  const [found] = await db
    .select({ id: session.id, userId: session.userId, openedBy: session.openedBy })
    .from(session)
    .innerJoin(user, eq(user.id, session.userId))
    .where(and(eq(session.token, token), gt(session.expiresAt, new Date()), eq(user.role, "traveller")));
  return found;
}

/**
 * Signs the frame out, and also the window in which it signed in, which the next person at this browser could otherwise
 * go on using.
 */
export async function endFrameSession(runtime: BaseRuntime, headers: Headers): Promise<string[]> {
  const found = await frameSession(runtime, headers);
  if (found) await runtime.db.delete(session).where(inArray(session.id, [found.id, found.openedBy ?? found.id]));
  return [`${COOKIE}=; Max-Age=0; ${ATTRIBUTES}`];
}

/**
 * For a browser that keeps no partitioned cookie: moves the cookie's value to a header, for the frame to store itself.
 */
export function passFrameToken(request: Request, { headers }: Response): void {
  if (!request.headers.get(FRAME_HEADER)?.startsWith(BY_TOKEN)) return;
  const cookie = headers.getSetCookie().find((line) => line.startsWith(`${COOKIE}=`));
  if (!cookie) return;
  headers.delete("set-cookie");
  headers.set(FRAME_HEADER, BY_TOKEN + cookie.slice(COOKIE.length + 1, cookie.indexOf(";")));
}
