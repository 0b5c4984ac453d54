// Creates operators: the first on the set-up page, and any other with `smartvoyage operator`.
import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { eq, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { clearAttempts, countAttempt } from "@/lib/identity/auth/attempts";
import type { Credentials, Setup } from "@/lib/identity/auth/credentials";
import { hasOperator, type Member } from "@/lib/identity/auth/operator";
import { setPassword } from "@/lib/identity/auth/set-password";
import { refuse } from "@/lib/identity/auth/wording";
import { deriveKey, isSameSecret } from "@/lib/identity/privacy/keys";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { updateShop } from "@/lib/travel/shop";
import { type Caller, signIn } from "./account";

/**
 * The token that the set-up page asks for. By default it is derived from the secret, so that every replica agrees on
 * it.
 */
export function setupToken({ config, secret }: BaseRuntime): string {
  return config.SETUP_TOKEN ?? deriveKey(secret, "setup token").toString("hex", 0, 16);
}

/** Makes the first operator, and signs the caller in as them. */
export async function setUp(runtime: BaseRuntime, caller: Caller, setup: Setup): Promise<string[]> {
  const { email, password, showSample } = setup;
  if (await hasOperator(runtime.db)) throw refuse.alreadySetUp();
  await countAttempt(runtime, { kind: "password", account: "setup", address: caller.address });
  if (!isSameSecret(setup.token, setupToken(runtime))) throw refuse.wrongSetupToken();

  const hash = await hashPassword(password);
  await changingRoles(runtime, async (tx) => {
    if (await hasOperator(tx)) throw refuse.alreadySetUp();
    const { id } = await writeAccount(tx, email, "operator", hash);
    const actor: Actor = { userId: id, channel: "desk" };
    await recordWrite(tx, runtime.now(), actor, { action: "account.setup", subject: id, details: { email } });
    await updateShop({ ...runtime, db: tx }, actor, { showSample });
  });
  await clearAttempts(runtime, email);
  return signIn(runtime, caller, { email, password });
}

/** Gives an account a role and a password, creating the account if need be. Returns the role that it had before. */
export async function assignAccount(
  runtime: BaseRuntime,
  actor: Actor,
  { email, password, role }: Credentials & Pick<Member, "role">,
): Promise<Member["role"] | undefined> {
  const hash = await hashPassword(password);
  const former = await changingRoles(runtime, async (tx) => {
    const { id, formerRole } = await writeAccount(tx, email, role, hash);
    // With no operator left, the set-up page would open again.
    if (formerRole === "operator" && !(await hasOperator(tx))) throw refuse.lastOperator();
    await recordWrite(tx, runtime.now(), actor, { action: "account.assign", subject: id, details: { email, role } });
    return formerRole;
  });
  await clearAttempts(runtime, email);
  return former;
}

/** Runs a change of roles under one lock, so that a count of the operators stays true until the change commits. */
export function changingRoles<Result>({ db }: BaseRuntime, change: (tx: Database) => Promise<Result>): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('roles', 0))`);
    return change(tx);
  });
}

/**
 * Creates or updates an account. The password is always replaced, since a stranger may have signed up with this
 * address.
 */
async function writeAccount(
  tx: Database,
  email: string,
  role: Member["role"],
  hash: string,
): Promise<{ id: string; formerRole?: Member["role"] }> {
  const [known] = await tx.select().from(user).where(eq(user.email, email));
  const id = known?.id ?? randomUUID();
  await tx.insert(user).values({ id, name: "", email, role }).onConflictDoUpdate({ target: user.id, set: { role } });
  await setPassword(tx, id, hash);
  return { id, formerRole: known?.role };
}
