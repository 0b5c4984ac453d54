import { count } from "drizzle-orm";
import { z } from "zod";
import { registry } from "@/agents";
import { faultsIn } from "@/agents/remote/registry";
import { products } from "@/db/schema/inventory";
import { type Config, readConfig } from "@/lib/config";
import { examine, type Finding } from "@/lib/doctor/finding";
import { examineServices } from "@/lib/doctor/services";
import { messageOf } from "@/lib/errors";
import { type Job, runJob } from "./job";

const MARKS: Record<Finding["state"], string> = { ok: "ok   ", off: "off  ", fault: "FAULT" };

export const databaseJob: Job<null, string> = {
  name: "examine-database",
  input: z.null(),
  async *run({ db, database }) {
    const rows = await db.select({ source: products.source, count: count() }).from(products).groupBy(products.source);
    const stock = rows.map((row) => `${row.count} ${row.source} products`).join(" and ") || "no products";
    yield `${database === "pglite" ? "The embedded database" : "Postgres"} is open and up to date, with ${stock}.`;
  },
};

async function tryDatabase(config: Config): Promise<string> {
  let words = "";
  for await (const output of runJob(databaseJob, null, config)) words += output;
  return words;
}

export async function diagnose(env: Record<string, string | undefined>): Promise<Finding[]> {
  let config: Config;
  try {
    config = readConfig(env);
  } catch (error) {
    return [{ subject: "settings", state: "fault", detail: messageOf(error) }];
  }
  const database = await examine("database", () => tryDatabase(config));
  const faults = faultsIn(config.AGENTS ?? {}, registry);
  const settings = await examine("settings", async () => {
    if (faults.length > 0) throw new Error(`AGENTS: ${faults.join("; ")}`);
    return "All are valid.";
  });
  return [settings, database, ...(await examineServices(config))];
}

export async function doctorCommand(): Promise<void> {
  const findings = await diagnose(process.env);
  for (const { state, subject, detail } of findings) process.stdout.write(`${MARKS[state]} ${subject}: ${detail}\n`);
  if (findings.some(({ state }) => state === "fault")) process.exitCode = 1;
}
