import { Argument, Command } from "commander";
import { AppError } from "@/lib/platform/errors";
import { printMachine } from "../machine";
import { type Site, withSite } from "../site/site";
import { measureGrowth } from "./growth";
import { measureMemory } from "./memory";
import { measureRate } from "./rate";
import { measureStreams } from "./streams";

/** Each prints its figures, and gives the aims that it missed. */
const PARTS: Record<string, (site: Site) => Promise<string[]>> = {
  rate: measureRate,
  streams: measureStreams,
  memory: measureMemory,
  growth: measureGrowth,
};

export async function run(args: string[]): Promise<void> {
  const { args: named } = new Command("npm run bench -- load")
    .description("Loads one app process, on a Postgres and a Redis that it starts.")
    .addArgument(new Argument("[part...]", "by default all").choices(Object.keys(PARTS)))
    .parse(args, { from: "user" });
  const missed: string[] = [];
  await withSite(async (site) => {
    for (const [name, measure] of Object.entries(PARTS))
      if (named.length === 0 || named.includes(name)) missed.push(...(await measure(site)));
  });
  printMachine();
  if (missed.length > 0) throw new AppError("conflict", `Missed: ${missed.join("; ")}.`);
}
