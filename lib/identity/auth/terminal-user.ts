import { user } from "@/db/schema/auth";
import type { BaseRuntime } from "@/lib/platform/runtime";

export const TERMINAL = { id: "terminal", name: "Terminal", email: "terminal@local.invalid" };

/** The user who owns what is asked from the command line. It has no session, so no browser can be it. */
export async function terminalUser({ db }: BaseRuntime): Promise<string> {
  await db.insert(user).values(TERMINAL).onConflictDoNothing();
  return TERMINAL.id;
}
