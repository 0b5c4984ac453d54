import { devNull } from "node:os";
import { readConfig } from "@/lib/platform/config";
import { createRuntime } from "@/lib/runtime";
import { openTestDatabase } from "./database";

/** A Friday morning in Beijing. */
export const NOW = new Date("2027-01-08T09:00:00+08:00");

/** A runtime on a new database, which is empty unless the sample is asked for. The caller closes it. */
export async function openTestRuntime(settings = {}, now = () => NOW, { sample = false } = {}) {
  const config = readConfig({ OFFLINE: "1", LOG_LEVEL: "silent", EMBEDDING_DIR: devNull, ...settings });
  return createRuntime(config, await openTestDatabase({ sample }), "a secret for tests, long enough to pass", now);
}
