import { randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { assignAccount } from "@/lib/accounts/setup";
import { NewCredentials } from "@/lib/identity/auth/credentials";
import { terminalUser } from "@/lib/identity/auth/terminal-user";
import { type Job, runJob } from "./job";

const Assignment = NewCredentials.extend({ role: z.enum(["operator", "traveller"]) });
const ROLE_NAMES = { operator: "an operator", traveller: "a traveller" };

export const operatorJob: Job<z.infer<typeof Assignment>, string> = {
  name: "operator",
  input: Assignment,
  async *run(runtime, assignment) {
    const { email, role } = assignment;
    const formerRole = await assignAccount(
      runtime,
      { userId: await terminalUser(runtime), channel: "cli" },
      assignment,
    );
    if (!formerRole) yield `Made a new account for ${email}, as ${ROLE_NAMES[role]}.`;
    else yield `${email} is ${formerRole === role ? "still" : "now"} ${ROLE_NAMES[role]}, with a new password.`;
  },
};

/** A password is never an argument, where the shell's history and the list of processes would show it. */
export async function operatorCommand(
  email: string,
  { traveller, passwordStdin }: { traveller?: boolean; passwordStdin?: boolean },
): Promise<void> {
  const password = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, "") : randomBytes(12).toString("hex");
  const role = traveller ? "traveller" : "operator";
  for await (const note of runJob(operatorJob, { email, password, role })) console.error(note);
  if (passwordStdin) return;
  console.error("The password, which can be changed at /account:");
  process.stdout.write(`${password}\n`);
}
