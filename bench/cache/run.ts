import { randomUUID } from "node:crypto";
import { Command } from "commander";
import { runTurn } from "@/agents/turn/run";
import { user } from "@/db/schema/auth";
import type { TurnMetadata } from "@/lib/conversation/chat/message";
import { type Config, readConfig } from "@/lib/platform/config";
import { cosine } from "@/lib/platform/embedding/vectors";
import { AppError } from "@/lib/platform/errors";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import { openMeteo } from "@/test/open-meteo";
import { share } from "../retrieval";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";
import { type Pair, readPairs } from "./pairs";
import { type ScriptedPlanner, scriptedPlanner } from "./planner";
import { SETS } from "./wishes";

/** A pair, with how its second message was answered and the cosine of the two whole sentences. */
type Outcome = Pair & TurnMetadata & { cosine: number };

const isHit = ({ route }: Outcome): boolean => route.endsWith("cache");

export async function run(args: string[]): Promise<void> {
  const command = new Command("npm run bench -- cache")
    .description("Asks pairs of messages through real turns, with the local embedding model and a scripted planner.")
    .argument("[file]", "JSON Lines of {a, b, same, now?}, in place of the built-in pairs")
    .option("--misses", "list the false hits, and the rewordings that needed a model")
    .parse(args, { from: "user" });
  const [file] = command.args;
  const sets = file ? { file: await readPairs(file) } : SETS;

  let clock = new Date();
  const [planner, weather] = [await scriptedPlanner(), await openMeteo(() => clock)];
  const rows: string[][] = [];

  async function measure(scratch: Runtime): Promise<void> {
    const runtime = { ...scratch, now: () => clock };
    await runtime.embedder?.prepare();
    for (const [name, pairs] of Object.entries(sets)) {
      const outcomes: Outcome[] = [];
      for (const pair of pairs) {
        clock = pair.now ? new Date(`${pair.now}T09:00:00+08:00`) : new Date();
        outcomes.push(await play(runtime, planner, pair));
      }
      rows.push(...rowsOf(name, outcomes, runtime.config.CACHE_SIMILARITY));
      const misses = outcomes.filter((one) => (one.same ? one.modelCalls > 0 : isHit(one)));
      for (const { a, b, route } of command.opts().misses ? misses : []) console.log(`${route}: ${a} | ${b}`);
    }
  }

  await withScratchRuntime(measure, settingsFor(planner.url, weather.url)).finally(() => {
    planner.stop();
    weather.stop();
  });
  printTable(["Pairs", "SmartVoyage", "Threshold alone"], rows);
}

/** Of your settings only those of the local model count, so that nothing is spent or left in a shared cache. */
function settingsFor(LLM_BASE_URL: string, OPEN_METEO_URL: string): Partial<Config> {
  const own = readConfig();
  const fixed = { OFFLINE: "1", LOG_LEVEL: "silent", RATE_LIMIT_PER_MINUTE: "0", LLM_MODEL: "scripted" };
  const config = { ...readConfig({ ...fixed, LLM_BASE_URL, OPEN_METEO_URL }), CACHE_SIMILARITY: own.CACHE_SIMILARITY };
  const unset = Object.fromEntries(Object.keys(own).map((name) => [name, undefined]));
  const { DATA_DIR: _, DATABASE_URL: __, EMBEDDING_DIR: ___, ...settings } = { ...unset, ...config };
  return settings;
}

/** A new user asks one message and then the other, each in a new thread. */
async function play(runtime: Runtime, planner: ScriptedPlanner, pair: Pair): Promise<Outcome> {
  const { db, embedder, now } = runtime;
  if (!embedder?.ready()) throw new AppError("invalid_setting", "This needs the local model; see docs/search.md.");
  const userId = randomUUID();
  await db.insert(user).values({ id: userId, name: "", email: `${userId}@guest.invalid` });

  async function say(text: string): Promise<TurnMetadata> {
    planner.expect(text, dayIn(now(), DEFAULT_ZONE));
    const input = { actor: { userId, channel: "chat" as const }, threadId: randomUUID(), text, timeZone: DEFAULT_ZONE };
    for await (const event of await runTurn(runtime, input)) if (event.type === "finish") return event.metadata;
    throw new Error(`No answer to: ${text}`);
  }

  await say(pair.a);
  const second = await say(pair.b);
  const [a = [], b = []] = await embedder.embed([pair.a, pair.b], new AbortController().signal);
  return { ...pair, ...second, cosine: cosine(a, b) };
}

function rowsOf(name: string, outcomes: Outcome[], threshold: number): string[][] {
  const row = (title: string, some: Outcome[], passes: (one: Outcome) => boolean): string[][] =>
    some.length > 0 ? [[`${name}: ${title}`, share(some, passes), share(some, (one) => one.cosine >= threshold)]] : [];
  const [reworded, different] = [outcomes.filter(({ same }) => same), outcomes.filter(({ same }) => !same)];
  return [
    ...row("false hits", different, isHit),
    ...row("reworded, no model call", reworded, ({ modelCalls }) => modelCalls === 0),
    ...row("reworded, from a cache", reworded, isHit),
  ];
}
