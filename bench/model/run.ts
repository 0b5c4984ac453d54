import { randomUUID } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { z } from "zod";
import { openEmbedded } from "@/db/client";
import { type Config, readConfig } from "@/lib/platform/config";
import { AppError, parseInput } from "@/lib/platform/errors";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { createRuntime } from "@/lib/runtime";
import { loadSample } from "@/lib/travel/sample/load";
import { readConversations, sample } from "./conversations";
import { type Outcome, play } from "./play";
import { printReport } from "./report";

const OWN_SET = fileURLToPath(new URL("conversations.jsonl", import.meta.url));

const Options = z.object({
  limit: z.coerce.number("must be a number").int().min(1).optional(),
  seed: z.string(),
  out: z.string().optional(),
});

export async function run(args: string[]): Promise<void> {
  const command = new Command("npm run bench -- model")
    .description("Sends conversations through whole turns, planned by the model that the LLM_ settings name.")
    .argument("[file...]", "conversations as JSON Lines, like bench/model/conversations.jsonl (the default)")
    .option("--limit <count>", "play only a sample of this size")
    .option("--seed <text>", "chooses the sample", "1")
    .option("--out <file>", "write each message's plan, reply and verdict as JSON Lines")
    .parse(args, { from: "user" });
  const { limit, seed, out } = parseInput(Options, command.opts());
  const files = command.args.length > 0 ? command.args : [OWN_SET];
  const conversations = sample(files.flatMap(readConversations), limit, seed);
  if (conversations.length === 0) throw new AppError("invalid_request", `${files.join(", ")}: no conversations`);
  const config = modelConfig();
  if (out) writeFileSync(out, "");

  const connection = await openEmbedded(migrationsFolder());
  await loadSample(createRuntime(config, connection, randomUUID()));
  const outcomes: Outcome[] = [];
  for (const conversation of conversations) {
    const { id, turns, expect } = conversation;
    const outcome = await play(conversation, config, connection);
    outcomes.push(outcome);
    console.error(`${outcomes.length}/${conversations.length} ${id}: ${inBrief(outcome)}`);
    if (out) appendFileSync(out, `${JSON.stringify({ id, message: turns.at(-1)?.text, expect, ...outcome })}\n`);
  }
  await connection.close();

  console.log(`Model: ${config.LLM_MODEL}\n`);
  printReport(outcomes);
  if (outcomes.some((outcome) => outcome.end !== "answered" || outcome.invented.length > 0)) process.exitCode = 1;
}

/** Takes only the model's settings, so that no real database or provider is touched. */
function modelConfig(): Config {
  const settings = Object.entries(process.env).filter(([name]) => name.startsWith("LLM_") || name === "OFFLINE");
  const config = readConfig({ ...Object.fromEntries(settings), PLANNER: "model", LOG_LEVEL: "warn" });
  if (!config.LLM_MODEL)
    throw new AppError("invalid_setting", "LLM_MODEL: name the model to measure; see .env.example");
  return config;
}

function inBrief(outcome: Outcome): string {
  if (outcome.end === "hung") return "hung";
  if (outcome.end === "crashed") return `crashed (${outcome.error})`;
  const { modelPlan = "no plan", isRight, invented } = outcome;
  return [modelPlan, isRight ? "right" : "wrong", ...invented.map((figure) => `invented ${figure}`)].join(", ");
}
