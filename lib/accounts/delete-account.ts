import { verifyPassword } from "better-auth/crypto";
import { eq, or, sql } from "drizzle-orm";
import { auditLog } from "@/db/schema/audit";
import { account, user } from "@/db/schema/auth";
import { outbox } from "@/db/schema/outbox";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { countAttempt } from "@/lib/identity/auth/attempts";
import type { AccountDeletion } from "@/lib/identity/auth/credentials";
import { currentMember, hasOperator, type Member } from "@/lib/identity/auth/operator";
import { authOf, currentUser } from "@/lib/identity/auth/session";
import { dropResetLinks } from "@/lib/identity/auth/set-password";
import { refuse } from "@/lib/identity/auth/wording";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { leaveOrders } from "@/lib/travel/booking/leave";
import type { Caller } from "./account";
import { changingRoles } from "./setup";

/** Deletes the caller, guest or member, with every row that has them as its `owner()`. Gives the cookies to clear. */
export async function deleteAccount(
  runtime: BaseRuntime,
  caller: Caller,
  { password }: AccountDeletion,
): Promise<string[]> {
  const { headers } = caller;
  const userId = await currentUser(runtime, headers);
  // A visitor with no session has nothing to delete. But one who gives a password is a member whose session has ended,
  // and must not be told that the account is gone.
  if (!userId && password) throw refuse.signedOut();
  if (!userId) return [];
  const member = await currentMember(runtime, headers);
  if (member) await checkPassword(runtime, caller, member, password);

  const actor: Actor = { userId, channel: "web" };
  const at = runtime.now();
  await changingRoles(runtime, async (tx) => {
    // The strongest lock, so that no hold can be made between the release of the others and the deletion.
    const [owner] = await tx.select().from(user).where(eq(user.id, userId)).for("update");
    if (!owner) return;
    await leaveOrders(tx, at, actor, owner);
    await dropResetLinks(tx, userId);
    // Anyone can sign up under an address, so mail to it is surely theirs only once it is verified.
    const isToThem = owner.emailVerified ? eq(outbox.to, owner.email) : undefined;
    await tx.delete(outbox).where(or(eq(outbox.userId, userId), isToThem));
    await tx.delete(user).where(eq(user.id, userId));
    // With no operator left, the set-up page would open again.
    if (owner.role === "operator" && !(await hasOperator(tx))) throw refuse.lastOperator();

    // The audit log keeps what they did, under an id that now leads nowhere. Their email address and the names of their
    // keys and connections are erased from it.
    await tx
      .update(auditLog)
      .set({ details: sql`${auditLog.details} - 'email' - 'name' - 'returnsTo'` })
      .where(
        or(
          eq(auditLog.subject, userId),
          sql`(${auditLog.userId} = ${userId} and ${auditLog.action} similar to '(key|connection).%')`,
        ),
      );
    await recordWrite(tx, at, actor, { action: "account.delete", subject: userId });
  });
  return (await authOf(runtime).api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
}

async function checkPassword(runtime: BaseRuntime, { address }: Caller, member: Member, password = ""): Promise<void> {
  const uncount = await countAttempt(runtime, { kind: "password", account: member.email, address });
  const [own] = await runtime.db.select({ hash: account.password }).from(account).where(eq(account.userId, member.id));
  if (!own?.hash || !(await verifyPassword({ hash: own.hash, password }))) throw refuse.wrongPassword();
  await uncount();
}
