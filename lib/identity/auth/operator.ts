import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { currentUser } from "./session";

export interface Member {
  id: string;
  email: string;
  role: (typeof user.$inferSelect)["role"];
}

/** The account that is signed in; a guest has none. The role is read each time, so that losing it takes effect at once. */
export async function currentMember(runtime: BaseRuntime, headers: Headers): Promise<Member | undefined> {
  const userId = await currentUser(runtime, headers);
  return userId ? memberById(runtime.db, userId) : undefined;
}

async function memberById(db: Database, id: string): Promise<Member | undefined> {
  const [member] = await db
    .select({ id: user.id, email: user.email, role: user.role })
    .from(user)
    .where(and(eq(user.id, id), eq(user.isAnonymous, false)));
  return member;
}

export async function hasOperator(db: Database): Promise<boolean> {
  return (await db.$count(user, eq(user.role, "operator"))) > 0;
}
