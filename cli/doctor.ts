import { z } from "zod";
import { examineAll, SETTINGS } from "@/agents/diagnose";
import { describeDatabase } from "@/lib/operator/doctor/database";
import { type Finding, faulty } from "@/lib/operator/doctor/finding";
import { type Config, readConfig } from "@/lib/platform/config";
import type { Text } from "@/lib/platform/locale";
import { type Job, runJob } from "./job";

const MARKS: Record<Finding["state"], string> = { ok: "ok   ", off: "off  ", fault: "FAULT" };

export const databaseJob: Job<null, Text> = {
  name: "examine-database",
  input: z.null(),
  async *run(runtime) {
    yield describeDatabase(runtime);
  },
};

async function tryDatabase(config: Config): Promise<Text> {
  let words: Text = { zh: "", en: "" };
  for await (const output of runJob(databaseJob, null, config)) words = output;
  return words;
}

export async function diagnose(env: Record<string, string | undefined>): Promise<Finding[]> {
  let config: Config;
  try {
    config = readConfig(env);
  } catch (error) {
    return [faulty(SETTINGS, error)];
  }
  return examineAll(config, () => tryDatabase(config));
}

export async function doctorCommand(): Promise<void> {
  const findings = await diagnose(process.env);
  for (const { state, subject, detail } of findings)
    process.stdout.write(`${MARKS[state]} ${subject.en}: ${detail.en}\n`);
  if (findings.some(({ state }) => state === "fault")) process.exitCode = 1;
}
