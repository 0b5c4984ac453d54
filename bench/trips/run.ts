import { Command } from "commander";
import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { loadSample } from "@/lib/travel/sample/load";
import { printMachine } from "../machine";
import { withScratchRuntime } from "../scratch";
import { measureSoundness } from "./soundness";
import { measureTurns } from "./turns";

const Count = z.coerce.number().int().min(0).max(10_000);

export async function run(args: string[]): Promise<void> {
  const options = new Command("npm run bench -- trips")
    .description("Plans trips over the sample in a scratch database, with no model and no network.")
    .option("--requests <count>", "random requests to solve and verify", "500")
    .option("--turns <count>", "five-day trips to time as whole turns", "100")
    .parse(args, { from: "user" })
    .opts<{ requests: string; turns: string }>();
  const [requests, turns] = [parseInput(Count, options.requests), parseInput(Count, options.turns)];
  await withScratchRuntime(
    async (runtime) => {
      await loadSample(runtime);
      if (requests > 0) await measureSoundness(runtime, requests);
      if (turns > 0) await measureTurns(runtime, turns);
    },
    { SAMPLE_DATA: true, OFFLINE: true, LLM_MODEL: undefined, RATE_LIMIT_PER_MINUTE: 0, LOG_LEVEL: "silent" },
  );
  printMachine();
}
