import { join, resolve } from "node:path";
import { z } from "zod";
import { backUp } from "@/lib/operator/backup/back-up";
import { restore } from "@/lib/operator/backup/restore";
import { readConfig } from "@/lib/platform/config";
import { dataDirOf } from "@/lib/platform/startup/data-dir";
import { type Job, runJob } from "./job";

export const backupJob: Job<string, string> = {
  name: "backup",
  input: z.string(),
  async *run(runtime, file, signal) {
    const { config } = runtime;
    const secret = config.APP_SECRET ? "APP_SECRET" : `a copy of ${join(dataDirOf(config), "secret")}`;
    yield `Saved ${await backUp(runtime, file, signal)} rows to ${file}.`;
    yield `Keep ${secret} as well, in another place: without it, travellers' document numbers cannot be read.`;
  },
};

export async function backupCommand(file: string): Promise<void> {
  for await (const line of runJob(backupJob, resolve(file))) process.stdout.write(`${line}\n`);
}

export async function restoreCommand(file: string): Promise<void> {
  const { rows, madeAt, hasSecret } = await restore(readConfig(), resolve(file));
  process.stdout.write(`Restored ${rows} rows, as they were at ${madeAt}.\n`);
  if (hasSecret) return;
  console.error(
    "Warning: the backup was made under another secret. Until that one is used, document numbers cannot be read, " +
      "and everyone is signed out. Set APP_SECRET to the old APP_SECRET, or to the text of `secret` in the old DATA_DIR. " +
      "Or give that as OLD_APP_SECRET to `smartvoyage rotate-secret`.",
  );
}
