import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import type { Actor } from "@/lib/audit/record";
import type { Order } from "@/lib/booking/order";
import type { Emit, TurnEvent } from "@/lib/chat/events";
import type { ChatMessage, Route, StepRequest } from "@/lib/chat/message";
import { finishedMessage } from "@/lib/chat/transcript";
import { loadHistory, loadTask, saveTurn } from "@/lib/chat/turns";
import { type Graph, startGraph } from "@/lib/coordinator/graph";
import type { Registry } from "@/lib/coordinator/registry";
import type { StepResult } from "@/lib/coordinator/result";
import { localeOf } from "@/lib/language/locale-of";
import type { Locale } from "@/lib/locale";
import { redactDocuments } from "@/lib/privacy/redact";
import type { Runtime } from "@/lib/runtime";
import { dayIn } from "@/lib/time";
import { exportTrace } from "@/lib/trace/otlp";
import { listedWhileRunning } from "@/lib/trace/running";
import { startTrace, type Trace } from "@/lib/trace/tracer";
import { shownOrder, takeAnswer } from "./account/consent";
import { registryOf } from "./index";
import type { Plan } from "./planner/plan";
import { planMessage, planRequest } from "./planner/planner";
import { NO_MEMORY, type TaskMemory } from "./planner/reading";
import { remember } from "./planner/task-memory";
import { present } from "./presenter/presenter";
import { keepingLimits } from "./reviewer/limits";
import { review } from "./reviewer/reviewer";
import { specialists, timeAllowed } from "./specialist/specialist";
import type { Turn } from "./turn";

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
  signal: AbortSignal;
}

interface Ending {
  route: Route;
  isWhole: boolean;
  task: TaskMemory;
}

/**
 * One turn: plan, run, review, present, save. It throws before any event if the thread is another user's or the
 * request is not valid. Once begun it is saved, even when it is stopped or nobody reads its events.
 */
export async function runTurn(runtime: Runtime, given: TurnInput): Promise<AsyncIterable<TurnEvent>> {
  const input = withoutDocuments(given);
  const trace = startTrace("turn", runtime.now());
  const output = new PassThrough({ objectMode: true });
  const events: TurnEvent[] = [];
  const turn: Turn = {
    registry: input.registry ?? (await registryOf(runtime)),
    today: dayIn(runtime.now(), input.timeZone),
    locale: localeOf(input.text, input.locale ?? "en"),
    memory: ((await loadTask(runtime, input.actor.userId, input.threadId)) as TaskMemory | undefined) ?? NO_MEMORY,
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

  async function answer(): Promise<Ending> {
    const graph = graphFor(turn, runtime, input, emit);
    if (requested) graph.add(requested.steps);
    const plan =
      requested ??
      (await turn.span.within("plan", "planner", (span) =>
        planMessage({ ...turn, span }, runtime.config.PLANNER, graph.add),
      ));
    await graph.settled();
    await turn.span.within("review", "reviewer", (span) => review(graph, plan, { ...turn, span }));
    await turn.span.within("present", "presenter", (span) => present(graph, plan, { ...turn, span }, emit));
    return endingOf(turn, plan, graph);
  }

  async function work(): Promise<void> {
    emit({ type: "start", messageId: randomUUID() });
    const { route, isWhole, task } = (await answerYesOrNo(runtime, input, turn, emit)) ?? (await answer());
    const metadata = { traceId: turn.span.traceId, route, modelCalls: turn.models?.calls() ?? 0, complete: isWhole };
    const finish: TurnEvent = { type: "finish", metadata };
    await save(runtime, input, finishedMessage([...events, finish]), task, trace);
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

function graphFor(
  turn: Turn,
  runtime: Runtime,
  { actor: { door: _, ...caller }, timeZone }: TurnInput,
  emit: Emit,
): Graph {
  const { registry, locale, text, signal, span, models } = turn;
  return startGraph({
    registry,
    dispatch: listedWhileRunning(runtime, keepingLimits(specialists(runtime, registry, models), registry)),
    caller: { ...caller, locale, timeZone },
    words: text,
    signal,
    span,
    now: runtime.now,
    timeoutMs: (step) => timeAllowed(step, registry, runtime.config),
    onChange: (steps) => emit({ type: "plan", steps }),
    onResult(result) {
      const orders = ordersIn(result, turn);
      if (!orders) emit({ type: "result", result });
      for (const order of orders ?? []) emit({ type: "order", order });
    },
  });
}

function ordersIn({ skill, items }: StepResult, { registry }: Turn): Order[] | undefined {
  return registry.skill(skill).givesOrders ? (items as Order[]) : undefined;
}

function endingOf(turn: Turn, { route }: Plan, graph: Graph): Ending {
  const [steps, results] = [graph.steps(), graph.results()];
  const isWhole = !turn.signal.aborted && steps.every(({ state }) => state !== "failed" && state !== "canceled");
  // A reply that was stopped may never have been seen, so it asks nothing.
  const order = turn.signal.aborted ? undefined : shownOrder(results.flatMap((result) => ordersIn(result, turn) ?? []));
  const task = remember(turn.memory, { steps, results, isGuess: route === "guess" }, turn.registry);
  return { route, isWhole, task: { ...task, order } };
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
  return { route: "rules", isWhole: true, task: { ...turn.memory, order: shown } };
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
  task: TaskMemory,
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
    trace: record,
  });
  runtime.log.info({ traceId, ...outcome, ms: record.spans[0]?.duration }, "a turn ended");
  exportTrace(runtime.config, record).catch((err: unknown) =>
    runtime.log.warn({ err, traceId }, "a trace was not exported"),
  );
}
