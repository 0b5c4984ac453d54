import { eq } from "drizzle-orm";
import { z } from "zod";
import { user } from "@/db/schema/auth";
import { terminalUser } from "@/lib/identity/auth/terminal-user";
import { type ApiKey, NewKey } from "@/lib/identity/keys/key";
import { createKey, listKeys, revokeKey } from "@/lib/identity/keys/keys";
import { AppError } from "@/lib/platform/errors";
import type { Runtime } from "@/lib/runtime";
import { type Job, runJob } from "./job";

const Request = z.intersection(
  z.object({ user: z.string().optional() }),
  z.discriminatedUnion("action", [
    NewKey.extend({ action: z.literal("create") }),
    z.object({ action: z.literal("list") }),
    z.object({ action: z.literal("revoke"), id: z.string() }),
  ]),
);
type Request = z.infer<typeof Request>;

/** Creates, lists or revokes API keys, and yields the lines to print. */
export const keyJob: Job<Request, string> = {
  name: "key",
  input: Request,
  async *run(runtime, request) {
    const actor = { userId: await ownerOf(runtime, request.user), channel: "cli" } as const;
    if (request.action === "list") yield* (await listKeys(runtime, actor)).map(lineOf);
    else if (request.action === "revoke") await revokeKey(runtime, actor, request.id);
    else yield (await createKey(runtime, actor, { name: request.name, mayHold: request.mayHold })).secret;
  },
};

async function ownerOf(runtime: Runtime, email?: string): Promise<string> {
  if (!email) return terminalUser(runtime);
  const [account] = await runtime.db.select({ id: user.id }).from(user).where(eq(user.email, email.toLowerCase()));
  if (!account) throw new AppError("not_found", `No account has the address ${email}.`);
  return account.id;
}

function lineOf({ id, prefix, mayHold, lastUsedAt, name }: ApiKey): string {
  return [id, `${prefix}…`, mayHold ? "search,hold" : "search", lastUsedAt ?? "never used", name].join("\t");
}

export async function keyCommand(request: Request): Promise<void> {
  if (request.action === "create" && request.mayHold && !request.user) {
    throw new AppError(
      "invalid_request",
      "--hold needs --user EMAIL: the account that will confirm what the key holds.",
    );
  }
  for await (const line of runJob(keyJob, request)) process.stdout.write(`${line}\n`);
  if (request.action === "create") console.error("Keep this key now: it cannot be shown again.");
}
