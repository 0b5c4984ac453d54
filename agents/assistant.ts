import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import type { Actor } from "@/lib/audit/record";
import { digestOf } from "@/lib/cache/digest";
import type { Emit, TurnEvent } from "@/lib/chat/events";
import type { ChatMessage, Route, StepRequest } from "@/lib/chat/message";
import { finishedMessage } from "@/lib/chat/transcript";
import { loadContext, loadHistory, saveTurn } from "@/lib/chat/turns";
import type { Registry } from "@/lib/coordinator/registry";
import { localeOf } from "@/lib/language/locale-of";
import type { Locale } from "@/lib/locale";
import type { NewRequest } from "@/lib/memory/history";
import { redactDocuments } from "@/lib/privacy/redact";
import type { Runtime } from "@/lib/runtime";
import { dayIn } from "@/lib/time";
import { exportTrace } from "@/lib/trace/otlp";
import { startTrace, type Trace } from "@/lib/trace/tracer";
import { shownOrder, takeAnswer } from "./account/consent";
import { answer, isWhole } from "./answer";
import { type Entry, planCache } from "./cache/plan-cache";
import { registryOf } from "./index";
import { requestsIn } from "./past-requests";
import { planRequest } from "./planner/planner";
import { NO_MEMORY, type TaskMemory } from "./planner/reading";
import { remember } from "./planner/task-memory";
import type { Turn } from "./turn";
import { graphFor, ordersIn } from "./turn-graph";

export interface TurnInput {
  /** Only through the door `chat`, which is the web chat, can a person say yes in words. */
  actor: Actor;
  threadId: string;
  text: string;
  /** Stands in for the text, when the user edited a chip or tapped an alternative. */
  request?: StepRequest;
  timeZone: string;
  /** Used when the text shows no language of its own. */
  locale?: Locale;
  /** The agents to use, when not all of them: one specialist, over A2A. */
  registry?: Registry;
  /** Answers afresh the message that a cache has just answered. */
  refresh?: boolean;
  signal: AbortSignal;
}

interface Ending {
  route: Route;
  complete: boolean;
  task: StoredTask;
  requests?: NewRequest[];
}

/** After a cache hit, `before` is the memory that the message was read against, for a refresh. */
type StoredTask = TaskMemory & { before?: TaskMemory };

/**
 * One turn: plan, run, review, present, save. It throws before any event if the thread is another user's or the
 * request is not valid. Once begun it is saved, even when it is stopped or nobody reads its events.
 */
export async function runTurn(runtime: Runtime, given: TurnInput): Promise<AsyncIterable<TurnEvent>> {
  const input = withoutDocuments(given);
  const trace = startTrace("turn", runtime.now());
  const output = new PassThrough({ objectMode: true });
  const events: TurnEvent[] = [];
  const { task, profile } = await loadContext(runtime, input.actor.userId, input.threadId);
  const { before, ...memory }: StoredTask = (task as StoredTask | undefined) ?? NO_MEMORY;
  const turn: Turn = {
    registry: input.registry ?? (await registryOf(runtime)),
    today: dayIn(runtime.now(), input.timeZone),
    locale: localeOf(input.text, input.locale ?? "en"),
    memory: (input.refresh && before) || memory,
    preferences: profile.remembers ? profile.preferences : undefined,
    text: input.text,
    history: () => loadHistory(runtime, input.threadId),
    models: runtime.models?.forTurn(),
    takesYes: input.actor.door === "chat",
    signal: input.signal,
    span: trace.root,
  };
  const emit: Emit = (event) => {
    events.push(event);
    output.write(event);
  };
  const requested = input.request && planRequest(input.request, turn);

  async function work(): Promise<void> {
    emit({ type: "start", messageId: randomUUID() });
    const ending =
      (await answerYesOrNo(runtime, input, turn, emit)) ?? (await answerMessage(runtime, input, turn, emit, requested));
    const { route, complete } = ending;
    const metadata = { traceId: turn.span.traceId, route, modelCalls: turn.models?.calls() ?? 0, complete };
    const finish: TurnEvent = { type: "finish", metadata };
    await save(runtime, input, finishedMessage([...events, finish]), ending, trace);
    emit(finish);
  }

  work().then(
    () => output.end(),
    (error: Error) => {
      runtime.log.error({ err: error, traceId: trace.root.traceId }, "a turn failed");
      output.destroy(error);
    },
  );
  // A reader that has gone must not turn a failure into a crash.
  return output.on("error", () => {});
}

async function answerMessage(
  runtime: Runtime,
  input: TurnInput,
  turn: Turn,
  emit: Emit,
  requested?: Entry,
): Promise<Ending> {
  const { door: _, ...caller } = input.actor;
  const { memory, locale, signal } = turn;
  const graph = graphFor(runtime, turn, { ...caller, locale, timeZone: input.timeZone }, emit);
  const cache = planCache(runtime, caller.userId, turn, input.refresh);
  const { route, cached } = await answer(turn, graph, emit, { mode: runtime.config.PLANNER, cache, requested });

  const [steps, results] = [graph.steps(), graph.results()];
  const task: StoredTask = {
    ...remember(memory, { steps, results, isGuess: route === "guess" }, turn.registry),
    // A reply that was stopped may never have been seen, so it asks nothing.
    order: signal.aborted ? undefined : shownOrder(results.flatMap((result) => ordersIn(result, turn))),
    trail: route === "rules" ? memory.trail : digestOf([memory.trail, turn.text]),
    before: cached && memory,
  };
  return { route: cached ?? route, complete: isWhole(graph, turn), task, requests: requestsIn(graph, turn) };
}

async function answerYesOrNo(
  runtime: Runtime,
  { actor, request }: TurnInput,
  turn: Turn,
  emit: Emit,
): Promise<Ending | undefined> {
  const consent = request ? undefined : await takeAnswer(runtime, actor, turn);
  if (!consent) return undefined;
  const { order, lines, answers: suggestions = [], shown } = consent;
  if (order) emit({ type: "order", order });
  emit({ type: "text", delta: lines.join("\n") });
  if (suggestions.length > 0) emit({ type: "suggestions", suggestions });
  return { route: "rules", complete: true, task: { ...turn.memory, order: shown } };
}

/** Done first, so that no prompt, trace, cache or log ever has a document number. */
function withoutDocuments({ text, request, ...input }: TurnInput): TurnInput {
  const mask = (_: string, value: unknown): unknown => (typeof value === "string" ? redactDocuments(value) : value);
  return { ...input, text: redactDocuments(text), request: request && JSON.parse(JSON.stringify(request), mask) };
}

async function save(
  runtime: Runtime,
  { actor: { userId }, threadId, text, request }: TurnInput,
  answer: ChatMessage,
  { task, requests = [] }: Ending,
  trace: Trace,
): Promise<void> {
  const parts: ChatMessage["parts"] = [
    { type: "text", text },
    ...(request ? [{ type: "data-request" as const, data: request }] : []),
  ];
  const { traceId, ...outcome } = answer.metadata ?? {};
  trace.root.note(outcome);
  const record = trace.finish();
  await saveTurn(runtime, {
    userId,
    threadId,
    question: { id: randomUUID(), role: "user", parts },
    answer,
    task,
    requests,
    trace: record,
  });
  runtime.log.info({ traceId, ...outcome, ms: record.spans[0]?.duration }, "a turn ended");
  exportTrace(runtime.config, record).catch((err: unknown) =>
    runtime.log.warn({ err, traceId }, "a trace was not exported"),
  );
}
