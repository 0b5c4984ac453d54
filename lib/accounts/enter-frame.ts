// Signs the embedded chat in. The user signs in in a separate window, which shares no cookie with the frame that opened
// it. So the window takes a ticket and passes it to the frame inside the browser. A ticket is never part of a URL, so
// no link can send an account to someone else's frame.
import { randomBytes, randomUUID } from "node:crypto";
import { and, eq, gt } from "drizzle-orm";
import { session, user, verification } from "@/db/schema/auth";
import { frameCookie } from "@/lib/identity/auth/frame-session";
import { currentMember } from "@/lib/identity/auth/operator";
import { authOf } from "@/lib/identity/auth/session";
import { refuse } from "@/lib/identity/auth/wording";
import { keyedDigest } from "@/lib/identity/privacy/keys";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { type Caller, leaveSession } from "./account";

const TICKET_MINUTES = 2;

const identifierOf = ({ secret }: BaseRuntime, ticket: string): string =>
  `frame:${keyedDigest(secret, "token", ticket)}`;

/**
 * Issues a ticket to the window that has signed in. A ticket works once, and only while that window's session lasts.
 */
export async function takeTicket(runtime: BaseRuntime, { headers }: Caller): Promise<string> {
  const member = await currentMember(runtime, headers);
  const found = await authOf(runtime).api.getSession({ headers, query: { disableRefresh: true } });
  if (!member || found?.user.id !== member.id) throw refuse.signedOut();
  if (member.role === "operator") throw refuse.operatorInFrame();
  const ticket = randomBytes(32).toString("base64url");
  await runtime.db.insert(verification).values({
    id: randomUUID(),
    identifier: identifierOf(runtime, ticket),
    value: found.session.id,
    expiresAt: new Date(runtime.now().getTime() + minutes(TICKET_MINUTES)),
  });
  return ticket;
}

/** Gives the frame a session of the ticket's account, and the account all that the frame did as a guest. */
export async function enterFrame(
  runtime: BaseRuntime,
  caller: Caller,
  { ticket }: { ticket: string },
): Promise<string[]> {
  const { db } = runtime;
  const [spent] = await db
    .delete(verification)
    .where(and(eq(verification.identifier, identifierOf(runtime, ticket)), gt(verification.expiresAt, runtime.now())))
    .returning();
  if (!spent) throw refuse.staleTicket();
  const [opener] = await db
    .select({ id: session.id, userId: session.userId })
    .from(session)
    .innerJoin(user, eq(user.id, session.userId))
    .where(and(eq(session.id, spent.value), eq(user.role, "traveller")));
  if (!opener) throw refuse.staleTicket();

  await leaveSession(runtime, caller, opener.userId);
  const { internalAdapter } = await authOf(runtime).$context;
  const { id, token } = await internalAdapter.createSession(opener.userId);
  await db.update(session).set({ openedBy: opener.id }).where(eq(session.id, id));
  return [frameCookie(runtime, token)];
}
