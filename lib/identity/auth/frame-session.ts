// The session of the chat in a frame on the shop's own site. It is a row like any other session's, but is signed with
// a key of its own, so that neither kind can stand in for the other.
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
 * Such a request is known by the frame's session alone. The app's own cookie does reach a frame when the two are on one
 * site, as `www.` and `chat.` of one name are. And without the header the frame's cookie counts for nothing, so it is
 * of no use to the page around the frame, whose requests carry it too.
 */
export function isFramed(headers: Headers): boolean {
  return headers.has(FRAME_HEADER);
}

const signed = (secret: string, token: string): string => `${token}.${keyedDigest(secret, "frame", token)}`;

/** The `Set-Cookie` value that gives a frame this session. */
export function frameCookie({ secret }: BaseRuntime, token: string): string {
  return `${COOKIE}=${signed(secret, token)}; Max-Age=${SESSION_SECONDS}; ${ATTRIBUTES}`;
}

/** An operator's session is never found, however it came to be. */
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

/** Also ends the session of the window in which the frame signed in, which the next person could else carry on with. */
export async function endFrameSession(runtime: BaseRuntime, headers: Headers): Promise<string[]> {
  const found = await frameSession(runtime, headers);
  if (found) await runtime.db.delete(session).where(inArray(session.id, [found.id, found.openedBy ?? found.id]));
  return [`${COOKIE}=; Max-Age=0; ${ATTRIBUTES}`];
}

/** A frame whose browser keeps no partitioned cookie gets the cookie's value in a header, and keeps it itself. */
export function passFrameToken(request: Request, { headers }: Response): void {
  if (!request.headers.get(FRAME_HEADER)?.startsWith(BY_TOKEN)) return;
  const cookie = headers.getSetCookie().find((line) => line.startsWith(`${COOKIE}=`));
  if (!cookie) return;
  headers.delete("set-cookie");
  headers.set(FRAME_HEADER, BY_TOKEN + cookie.slice(COOKIE.length + 1, cookie.indexOf(";")));
}
