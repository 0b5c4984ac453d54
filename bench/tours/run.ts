import { cpus, loadavg } from "node:os";
import { Command } from "commander";
import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { measureQuality } from "./quality";
import { measureScale } from "./scale";

export async function run(args: string[]): Promise<void> {
  const options = new Command("npm run bench -- tours")
    .description("Measures tour search in a scratch database: embedded, or at DATABASE_URL.")
    .option("--scale <tours>", "time filtered searches among this many made-up tours, in place of the wishes")
    .option("--tuning", "ask only the wishes that may be tuned on, and list their misses")
    .parse(args, { from: "user" })
    .opts<{ scale?: string; tuning?: boolean }>();
  if (!options.scale) return measureQuality(options);
  await measureScale(parseInput(z.coerce.number().int().min(1000).max(1_000_000), options.scale));
  console.log(`${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}.`);
}
