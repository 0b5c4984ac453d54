import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { printMachine } from "../machine";
import { median } from "../median";
import { printTable } from "../table";
import { type Contender, type Figures, measure, measureScreenQuestion } from "./measure";
import { loadPeers } from "./peers";
import { smartVoyage, withServer } from "./smartvoyage";
import { openStage, type Stage } from "./stage";
import { type Workload, withProse, workloadsOn } from "./workloads";

/** A turn with no model is short, so it needs more runs for the compiler to settle and for a steady median. */
const SHORT_RUNS = { warmUps: 100, runs: 51, mayReuseForecast: true };

const Options = z.object({
  runs: z.coerce.number("must be a number").int().min(1),
  port: z.string(),
  model: z.boolean(),
});

interface Row extends Figures {
  name: string;
  workload: Workload;
}

type Asked = Pick<Row, "name" | "totalMs" | "modelCalls">;

export async function run(args: string[]): Promise<void> {
  const command = new Command("npm run bench -- turns")
    .description("Times four workloads on one scripted model, in SmartVoyage and in three agent frameworks.")
    .option("--runs <count>", "timed runs of each, after one warm-up", "5")
    .option("--no-model", "only the turns with no model, which take under a minute")
    .option("--port <port>", "for the server", "4300")
    .parse(args, { from: "user" });
  const { runs, port, model } = parseInput(Options, command.opts());

  const folder = await mkdtemp(join(tmpdir(), "smartvoyage-bench-"));
  const stage = await openStage(dayIn(new Date(), DEFAULT_ZONE));
  const workloads = workloadsOn(stage.today);
  const rows: Row[] = [];
  async function enter(contender: Contender): Promise<void> {
    for (const workload of workloads) {
      const figures = await measure(contender, workload, stage, { warmUps: 1, runs });
      rows.push({ name: contender.name, workload, ...figures });
    }
  }

  const noModel = { PORT: port, OPEN_METEO_URL: stage.weatherUrl };
  async function compare(): Promise<void> {
    const uncached = { UPSTASH_REDIS_REST_URL: stage.emptyCacheUrl, UPSTASH_REDIS_REST_TOKEN: "none" };
    const withModel = { ...noModel, ...uncached, LLM_MODEL: "scripted", LLM_BASE_URL: stage.modelUrl };
    const peers = await loadPeers(stage);
    const [loop] = peers;
    const [, shown, dependent] = workloads;
    assert.ok(loop && shown && dependent);
    const asked: Asked[] = [];
    const ask = async (contender: Contender): Promise<void> => {
      asked.push({
        name: contender.name,
        ...(await measureScreenQuestion(contender, shown, stage, { warmUps: 1, runs })),
      });
    };
    await withServer(folder, withModel, async (url) => {
      const own = smartVoyage("SmartVoyage", url, "rules");
      await enter(own);
      await ask(own);
    });
    await withServer(folder, { ...withModel, PLANNER: "model" }, async (url) => {
      const own = smartVoyage("SmartVoyage, PLANNER=model", url, "model");
      await enter(own);
      const figures = await measure(own, withProse(dependent), stage, { warmUps: 1, runs });
      rows.push({ name: "The same, when the model asks to write prose", workload: dependent, ...figures });
    });
    for (const peer of peers) await enter(peer);
    await ask(loop);
    for (const workload of workloads) printComparison(workload, rows, loop.name);
    printScreenQuestion(asked);
  }

  try {
    if (model) await compare();
    await withServer(folder, noModel, (url) => printOverhead(url, workloads, stage));
  } finally {
    stage.stop();
    await rm(folder, { recursive: true, force: true });
  }
  printMachine();
}

function printComparison(workload: Workload, all: Row[], loop?: string): void {
  const rows = all.filter((row) => row.workload === workload);
  const loopMs = rows.find(({ name }) => name === loop)?.totalMs ?? Number.NaN;
  const seconds = (ms: number): string => (ms / 1000).toFixed(2);
  printTable(
    [workload.title, "Total, s", "To the loop", "Model calls", "First card, s", "Prompt chars", "Output tokens"],
    rows.map(({ name, totalMs, firstCardMs, modelCalls, promptChars, outputTokens }) => [
      name,
      seconds(totalMs),
      `${(totalMs / loopMs).toFixed(2)}×`,
      String(modelCalls),
      seconds(firstCardMs),
      promptChars.toLocaleString("en"),
      String(outputTokens),
    ]),
  );
}

/** The last row is the loop's. */
function printScreenQuestion(rows: Asked[]): void {
  const loopMs = rows.at(-1)?.totalMs ?? Number.NaN;
  printTable(
    ["A question about the screen", "Total, ms", "To the loop", "Model calls"],
    rows.map(({ name, totalMs, modelCalls }) => [
      name,
      totalMs.toFixed(0),
      `${(totalMs / loopMs).toFixed(3)}×`,
      String(modelCalls),
    ]),
  );
}

async function printOverhead(url: string, workloads: Workload[], stage: Stage): Promise<void> {
  stage.makeWeatherInstant();
  const contender = smartVoyage("SmartVoyage, no model", url, "rules");
  const rows: string[][] = [];
  for (const workload of workloads) {
    const { totalMs } = await measure(contender, workload, stage, SHORT_RUNS);
    rows.push([workload.title, totalMs.toFixed(1)]);
  }
  rows.push(["GET /api/health", (await timeRequest(`${url}/api/health`)).toFixed(1)]);
  printTable(["No model, instant tools", "Total, ms"], rows);
}

async function timeRequest(url: string): Promise<number> {
  const times: number[] = [];
  while (times.length < SHORT_RUNS.warmUps + SHORT_RUNS.runs) {
    const started = performance.now();
    await (await fetch(url)).json();
    times.push(performance.now() - started);
  }
  return median(times.slice(SHORT_RUNS.warmUps));
}
