import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { refuse } from "./wording";

export type Owner = Pick<typeof user.$inferSelect, "id" | "email" | "isAnonymous">;

export const OWNER_COLUMNS = { id: user.id, email: user.email, isAnonymous: user.isAnonymous };

/** The user's email address. Guests and the terminal's user have only made-up ones, and so give none. */
export function emailOf({ email }: Owner): string | undefined {
  return email.endsWith(".invalid") ? undefined : email;
}

/** Makes one user's writes take turns, so that what they count or look up stays true until they commit. */
export async function lockUser(tx: Database, userId: string): Promise<Owner> {
  const found = await tryLockUser(tx, userId);
  if (!found) throw refuse.signedOut();
  return found;
}

/** Like `lockUser`, but gives nothing for a user who no longer exists. */
export async function tryLockUser(tx: Database, userId: string): Promise<Owner | undefined> {
  const [found] = await tx.select(OWNER_COLUMNS).from(user).where(eq(user.id, userId)).for("no key update");
  return found;
}
