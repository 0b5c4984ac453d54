import { createInterface } from "node:readline";
import { z } from "zod";
import { registryOf } from "@/agents";
import { planMessage } from "@/agents/planner/planner";
import { NOTHING_YET } from "@/agents/situation/situation";
import { stateAfter } from "@/agents/situation/task-memory";
import { MAX_MESSAGE_LENGTH, type Route } from "@/lib/conversation/chat/message";
import { asHistory } from "@/lib/conversation/chat/turns";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { memoryLedger } from "@/lib/conversation/model/budget";
import { createModels, type Models } from "@/lib/conversation/model/models";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import { type Config, readConfig } from "@/lib/platform/config";
import { messageOf, parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { openLog } from "@/lib/platform/log";
import { localeOf } from "@/lib/platform/text/locale-of";
import { Day, DEFAULT_ZONE, dayIn, Zone } from "@/lib/platform/time";
import { startTrace } from "@/lib/platform/trace/tracer";
import { openDirectory } from "@/lib/protocols/remote/directory";

const Turn = z.object({ role: z.enum(["user", "assistant"]), text: z.string().max(MAX_MESSAGE_LENGTH) });

const Conversation = z.object({
  id: z.union([z.string(), z.number()], "must be a string or a number"),
  now: z.union([Day, z.iso.datetime({ offset: true })], "must be a date or an instant with its offset, in ISO 8601"),
  timeZone: Zone.default(DEFAULT_ZONE),
  turns: z.array(Turn).refine((turns) => turns.some(({ role }) => role === "user"), "must hold a turn of the user's"),
});
type Conversation = z.infer<typeof Conversation>;

interface Answer {
  route: Route;
  steps: Step[];
  brief: Brief;
}

/** Plans each of the user's turns in order, and gives the last plan. */
async function replay(
  { now, timeZone, turns: given }: Conversation,
  config: Config,
  registry: Registry,
  models?: Models,
): Promise<Answer> {
  const today = Day.safeParse(now).data ?? dayIn(new Date(now), timeZone);
  let answer: Answer = { route: "guess", steps: [], brief: {} };
  let state = NOTHING_YET;
  let locale: Locale = "zh";
  const turns = given.map(({ role, text }) => ({ role, text: redactDocuments(text) }));
  for (const [index, { role, text }] of turns.entries()) {
    if (role !== "user") continue;
    locale = localeOf(text, locale);
    const steps: Step[] = [];
    const turn = {
      registry,
      today,
      locale,
      ...state,
      preferences: {},
      text,
      history: async () => asHistory(turns.slice(0, index)),
      models: models?.forTurn(),
      signal: new AbortController().signal,
      span: startTrace("plan", new Date()).root,
    };
    const { route, brief } = await planMessage(turn, { mode: config.PLANNER }, (started) => steps.push(...started));
    state = stateAfter(turn, { steps, brief, isGuess: route === "guess" });
    answer = { route, steps, brief: state.brief };
  }
  return answer;
}

/** Reads conversations as JSON Lines and prints a plan for each. A bad line is reported, and the rest go on. */
export async function planCommand(): Promise<void> {
  const config = readConfig();
  const log = openLog(config);
  const models = createModels(config, log, memoryLedger());
  const remotes = openDirectory(config, log);
  await remotes.looked();
  const registry = await registryOf({ config, log, remotes, now: () => new Date() });
  remotes.close();
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    number += 1;
    if (line.trim() === "") continue;
    try {
      const conversation = parseInput(Conversation, JSON.parse(line.trim()));
      process.stdout.write(
        `${JSON.stringify({ id: conversation.id, ...(await replay(conversation, config, registry, models)) })}\n`,
      );
    } catch (error) {
      const cause = error instanceof SyntaxError ? `not valid JSON (${error.message})` : messageOf(error);
      process.stderr.write(`line ${number}: ${cause}\n`);
      process.exitCode = 1;
    }
  }
}
