import { randomUUID } from "node:crypto";
import { z } from "zod";
import { runTurn } from "@/agents/turn/run";
import type { Connection } from "@/db/client";
import { user } from "@/db/schema/auth";
import type { TurnEvent } from "@/lib/conversation/chat/events";
import { type ChatMessage, textOf } from "@/lib/conversation/chat/message";
import { finishedMessage } from "@/lib/conversation/chat/transcript";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Config } from "@/lib/platform/config";
import { messageOf } from "@/lib/platform/errors";
import { Money } from "@/lib/platform/money";
import { Clock, DEFAULT_ZONE, instantAt } from "@/lib/platform/time";
import type { SpanRecord } from "@/lib/platform/trace/span";
import { readTrace } from "@/lib/platform/trace/store";
import { createRuntime, type Runtime } from "@/lib/runtime";
import { openMeteo } from "@/test/open-meteo";
import type { Conversation } from "./conversations";
import { inventedIn } from "./invented";
import { isRight } from "./score";

const MORNING_MINUTE = 9 * 60;
/** What a turn may take beyond all the model calls that it is allowed. */
const GRACE_MS = 60_000;

const words = z.array(z.string()).default([]);

/** What the turn's spans say of the model's work. */
const Notes = z.object({
  modelPlan: z.enum(["valid", "repaired", "retried", "invalid"]).optional(),
  modelFault: z.string().optional(),
  faults: words,
  repairs: words,
  sentences: z.number().default(0),
  dropped: words,
});

export interface Answered extends z.infer<typeof Notes> {
  end: "answered";
  reply: string;
  steps: Step[];
  isRight: boolean;
  /** The model gave a valid reading, and it is right. */
  isModelRight: boolean;
  invented: string[];
  modelCalls: number;
  ms: number;
}

export type Outcome = Answered | { end: "crashed"; error: string } | { end: "hung" };

/** Each conversation has its own user, clock, weather and breakers, so that none depends on the one before. */
export async function play(conversation: Conversation, config: Config, connection: Connection): Promise<Outcome> {
  const now = (): Date => instantAt(conversation.now, MORNING_MINUTE, DEFAULT_ZONE);
  const weather = await openMeteo(now);
  const runtime = createRuntime({ ...config, OPEN_METEO_URL: weather.url }, connection, randomUUID(), now);

  const stop = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const hanging = new Promise<Outcome>((resolve) => {
    timer = setTimeout(resolve, config.LLM_MAX_CALLS * config.LLM_TIMEOUT_MS + GRACE_MS, { end: "hung" });
  });
  try {
    return await Promise.race([converse(conversation, runtime, stop.signal), hanging]);
  } catch (error) {
    return { end: "crashed", error: messageOf(error) };
  } finally {
    clearTimeout(timer);
    stop.abort();
    weather.stop();
  }
}

async function converse(conversation: Conversation, runtime: Runtime, signal: AbortSignal): Promise<Answered> {
  const [userId, threadId] = [randomUUID(), randomUUID()];
  await runtime.db.insert(user).values({ id: userId, name: "Benchmark", email: `${userId}@local.invalid` });

  async function say(text: string, using: Runtime): Promise<ChatMessage> {
    const events: TurnEvent[] = [];
    const turn = await runTurn(using, {
      actor: { userId, channel: "cli" },
      threadId,
      text,
      timeZone: DEFAULT_ZONE,
      signal,
    });
    for await (const event of turn) events.push(event);
    return finishedMessage(events);
  }

  // Only the last message costs model calls.
  const said = conversation.turns.filter(({ role }) => role === "user").map(({ text }) => text);
  for (const text of said.slice(0, -1)) await say(text, { ...runtime, models: undefined });
  const answer = await say(said.at(-1) ?? "", runtime);
  const { spans } = await readTrace(runtime, userId, answer.metadata?.traceId ?? "");
  return judge(conversation, said, answer, spans);
}

function judge(conversation: Conversation, said: string[], answer: ChatMessage, spans: SpanRecord[]): Answered {
  const roles = spans.filter(({ kind }) => kind === "plan" || kind === "review" || kind === "present");
  const notes = Notes.parse(Object.assign({}, ...roles.map(({ attributes }) => attributes)));
  const allSteps = answer.parts.flatMap((part) => (part.type === "data-plan" ? part.data.steps : []));
  const results = answer.parts.flatMap((part) => (part.type === "data-result" ? part.data : []));
  const steps = allSteps.filter(({ insteadOf }) => !insteadOf);
  const hasPlanned = notes.modelPlan !== undefined && notes.modelPlan !== "invalid";
  // A model writes the arguments too, so their free text proves nothing.
  const isLimit = (value: unknown): boolean => Clock.safeParse(value).success || Money.safeParse(value).success;
  const limits = allSteps.flatMap(({ args }) => Object.values(args).filter(isLimit));
  const reply = textOf(answer);
  return {
    end: "answered",
    reply,
    steps,
    isRight: isRight(conversation, steps),
    isModelRight: hasPlanned && isRight(conversation, steps),
    invented: inventedIn(reply, [results, limits], said.join("\n")),
    ...notes,
    modelCalls: answer.metadata?.modelCalls ?? 0,
    ms: spans[0]?.duration ?? 0,
  };
}
