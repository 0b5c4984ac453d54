import { Command } from "commander";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import { saveProducts } from "@/lib/travel/inventory/save";
import { loadSample, sampleDrafts } from "@/lib/travel/sample/load";
import { printMachine } from "../machine";
import { median } from "../median";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";
import { CASES, type Case, PLAIN } from "./cases";

const Rounds = z.coerce.number().int().min(1).max(10_000);
const WARM_UP = 10;
const TIMES = 10;

/** Each case's median, in milliseconds. The cases take turns, so that a busy machine slows all alike. */
async function measure(runtime: Runtime, cases: Case[], rounds: number): Promise<number[]> {
  await runtime.db.execute(sql`analyze`);
  const times = cases.map((): number[] => []);
  for (let round = -WARM_UP; round < rounds; round++) {
    const date = addDays(dayIn(runtime.now(), DEFAULT_ZONE), 7 + ((round + WARM_UP) % 14));
    for (const [at, { name, search }] of cases.entries()) {
      const start = performance.now();
      const { items } = await search(runtime, date);
      if (round >= 0) times[at]?.push(performance.now() - start);
      if (items.length === 0) throw new Error(`Found nothing: ${name} on ${date}`);
    }
  }
  return times.map(median);
}

/** More departures on the same routes, which is the hard case: a search never reads other routes. */
async function multiplyTimetable({ db }: Runtime): Promise<void> {
  const services = sampleDrafts().filter(({ kind }) => kind === "train" || kind === "flight");
  for (let copy = 1; copy < TIMES; copy++) {
    const copies = services.map(({ key, schedule, ...draft }) => ({
      ...draft,
      key: `${key} ${copy}`,
      schedule: { ...schedule, startMinute: (schedule.startMinute + 11 * copy) % DAY_MINUTES },
    }));
    await saveProducts(db, "sample", copies);
  }
}

function ratio(time = Number.NaN, base = Number.NaN, limit?: number): string {
  if (limit && time > limit * base) process.exitCode = 1;
  return `${(time / base).toFixed(1)}×${limit ? ` (at most ${limit}×)` : ""}`;
}

export async function run(args: string[]): Promise<void> {
  const options = new Command("npm run bench -- open")
    .description(
      "Times the open questions against a plain search of the sample. It fails when a ratio is over its limit.",
    )
    .option("--rounds <count>", "times to run each search", "50")
    .option("--sample-only", "leave out the run with ten times the timetable")
    .parse(args, { from: "user" })
    .opts<{ rounds: string; sampleOnly?: boolean }>();
  const rounds = parseInput(Rounds, options.rounds);
  const cases = [PLAIN, ...CASES];
  await withScratchRuntime(
    async (runtime) => {
      await loadSample(runtime);
      const small = await measure(runtime, cases, rounds);
      printTable(
        ["On the sample", "ms", "Of a plain search"],
        cases.map(({ name, limit }, at) => [name, small[at]?.toFixed(1) ?? "", ratio(small[at], small[0], limit)]),
      );
      if (options.sampleOnly) return;
      await multiplyTimetable(runtime);
      const large = await measure(runtime, cases, rounds);
      printTable(
        ["Ten times the timetable", "ms", "Of its own time"],
        cases.map(({ name, growthLimit }, at) => [
          name,
          large[at]?.toFixed(1) ?? "",
          ratio(large[at], small[at], growthLimit),
        ]),
      );
    },
    { SAMPLE_DATA: true, OFFLINE: true, LLM_MODEL: undefined, LOG_LEVEL: "silent" },
  );
  printMachine();
}
