import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import type { Emit, TurnEvent } from "@/lib/chat/events";
import type { ChatMessage, StepRequest, TurnMetadata } from "@/lib/chat/message";
import { finishedMessage } from "@/lib/chat/transcript";
import { loadHistory, loadTask, saveTurn } from "@/lib/chat/turns";
import { type Graph, startGraph } from "@/lib/coordinator/graph";
import { localeOf } from "@/lib/language/locale-of";
import type { Locale } from "@/lib/locale";
import type { Runtime } from "@/lib/runtime";
import { dayIn } from "@/lib/time";
import { exportTrace } from "@/lib/trace/otlp";
import { listedWhileRunning } from "@/lib/trace/running";
import { startTrace, type Trace } from "@/lib/trace/tracer";
import { registry } from "./index";
import type { Plan } from "./planner/plan";
import { planMessage, planRequest } from "./planner/planner";
import { NO_MEMORY, type TaskMemory } from "./planner/reading";
import { remember } from "./planner/task-memory";
import { present } from "./presenter/presenter";
import { keepingLimits } from "./reviewer/limits";
import { review } from "./reviewer/reviewer";
import { specialists } from "./specialist/specialist";
import type { Turn } from "./turn";

export interface TurnInput {
  userId: string;
  threadId: string;
  text: string;
  /** Stands in for the text, when the user edited a chip or tapped an alternative. */
  request?: StepRequest;
  timeZone: string;
  /** Used when the text shows no language of its own. */
  locale?: Locale;
  signal: AbortSignal;
}

const LOOK_UP_TIMEOUT_MS = 20_000;

/**
 * One turn: plan, run, review, present, save. It throws before any event if the thread is another user's or the
 * request is not valid. Once begun it is saved, even when it is stopped or nobody reads its events.
 */
export async function runTurn(runtime: Runtime, input: TurnInput): Promise<AsyncIterable<TurnEvent>> {
  const trace = startTrace("turn", runtime.now());
  const output = new PassThrough({ objectMode: true });
  const events: TurnEvent[] = [];
  const turn: Turn = {
    registry,
    today: dayIn(runtime.now(), input.timeZone),
    locale: localeOf(input.text, input.locale ?? "en"),
    memory: ((await loadTask(runtime, input.userId, input.threadId)) as TaskMemory | undefined) ?? NO_MEMORY,
    text: input.text,
    history: () => loadHistory(runtime, input.threadId),
    models: runtime.models?.forTurn(),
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

    const finish: TurnEvent = { type: "finish", metadata: metadataOf(turn, plan, graph) };
    const task = remember(turn.memory, graph.steps(), plan.route === "guess");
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
  { locale, text, signal, span, models }: Turn,
  runtime: Runtime,
  { userId, timeZone }: TurnInput,
  emit: Emit,
): Graph {
  return startGraph({
    registry,
    dispatch: listedWhileRunning(runtime, keepingLimits(specialists(runtime, registry, models), registry)),
    caller: { userId, locale, timeZone },
    words: text,
    signal,
    span,
    now: runtime.now,
    timeoutMs: ({ goal }) => LOOK_UP_TIMEOUT_MS + (goal ? 2 * runtime.config.LLM_TIMEOUT_MS : 0),
    onChange: (steps) => emit({ type: "plan", steps }),
    onResult: (result) => emit({ type: "result", result }),
  });
}

function metadataOf({ span, models, signal }: Turn, { route }: Plan, graph: Graph): TurnMetadata {
  const isWhole = graph.steps().every(({ state }) => state !== "failed" && state !== "canceled");
  return { traceId: span.traceId, route, modelCalls: models?.calls() ?? 0, complete: isWhole && !signal.aborted };
}

async function save(
  runtime: Runtime,
  { userId, threadId, text, request }: TurnInput,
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
