import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { claimThread } from "@/lib/conversation/chat/claim";
import type { Emit, TurnEvent } from "@/lib/conversation/chat/events";
import { followTurn } from "@/lib/conversation/chat/follow";
import { dropLease, type Lease } from "@/lib/conversation/chat/lease";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import { admitTurn, type RunningTurn, record, watchTurn } from "@/lib/conversation/chat/running-turns";
import { finishedMessage } from "@/lib/conversation/chat/transcript";
import { saveTurn } from "@/lib/conversation/chat/turns";
import { traceForStaff } from "@/lib/identity/privacy/for-staff";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import { exportTrace } from "@/lib/platform/trace/otlp";
import { newTraceId, startTrace } from "@/lib/platform/trace/tracer";
import type { Runtime } from "@/lib/runtime";
import type { TurnInput } from "./attempt";
import type { Journal } from "./journal";
import { prepareReply } from "./reply";

/**
 * One turn, from a message to its events. It throws before any event if the thread is another user's, a limit is
 * reached or the request is not valid. Once begun it runs to its end and is saved, whether or not anyone reads on.
 * A message that is sent again is answered once: its events are given again, or its interrupted turn goes on.
 */
export async function runTurn(runtime: Runtime, input: TurnInput): Promise<AsyncIterable<TurnEvent>> {
  const { actor, threadId } = input;
  const question = questionOf(input);
  const leave = admitTurn(runtime, actor.userId, actor.channel === "chat");
  let lease: Lease | undefined;
  try {
    lease = await claimThread(runtime, actor.userId, threadId, {
      question,
      answerId: randomUUID(),
      traceId: newTraceId(),
      isEarly: input.missedReply,
    });
    if (lease) return await begin(runtime, input, lease, leave);
  } catch (error) {
    leave();
    if (lease) await dropLease(runtime, lease);
    throw error;
  }
  leave();
  return followTurn(runtime, actor.userId, threadId, question.id);
}

/**
 * The user's message as it is stored. Document numbers are masked here, so that no prompt, trace, cache or log ever has
 * one.
 */
function questionOf({ messageId: id = randomUUID(), text, request }: TurnInput): ChatMessage {
  // A trip's or a sight's id is 16 hex digits, which now and then have the shape of a passport number.
  const ids = [request?.args.items, request?.args.basis].flat().filter((id) => /^[\da-f]{16}$/.test(`${id}`));
  const mask = (_: string, value: unknown): unknown =>
    typeof value === "string" && !ids.includes(value) ? redactDocuments(value) : value;
  const parts: ChatMessage["parts"] = [{ type: "text", text: redactDocuments(text) }];
  if (request) parts.push({ type: "data-request", data: JSON.parse(JSON.stringify(request), mask) });
  return { id, role: "user", parts };
}

async function begin(
  runtime: Runtime,
  input: TurnInput,
  lease: Lease,
  leave: () => void,
): Promise<AsyncIterable<TurnEvent>> {
  const { log, config } = runtime;
  const { answerId, traceId } = lease.turn;
  const trace = startTrace("turn", runtime.now(), traceId);
  const output = new PassThrough({ objectMode: true });
  const events: TurnEvent[] = [];
  const journal = (lease.progress?.work as Journal | undefined) ?? { steps: [], done: {} };
  const stop = new AbortController();
  const running: RunningTurn = {
    lease,
    stop,
    progress: () => ({ answer: finishedMessage(events), work: journal }),
    ended: Promise.resolve(),
  };
  const emit: Emit = (event) => {
    events.push(event);
    output.write(event);
    if (event.type !== "start") running.news = event.type === "text" ? (running.news ?? "words") : "work";
  };
  const signal = input.signal ? AbortSignal.any([input.signal, stop.signal]) : stop.signal;
  const attempt = { lease, journal, signal, span: trace.root, emit, record: () => record(runtime, running) };
  const reply = await prepareReply(runtime, input, attempt);

  async function work(): Promise<void> {
    emit({ type: "start", messageId: answerId });
    const { outcome, isUntraced, ...memory } = await reply();
    const finish: TurnEvent = { type: "finish", metadata: { traceId: isUntraced ? "" : traceId, ...outcome } };
    trace.root.note(outcome);
    const timed = trace.finish();
    const answer = finishedMessage([...events, finish]);
    await saveTurn(runtime, lease, { ...memory, answer, trace: isUntraced ? undefined : timed });
    output.end(finish);
    // A terminal shows the answer itself, so there this line is only for debugging.
    log[input.actor.channel === "cli" ? "debug" : "info"](
      { traceId, ...outcome, ms: timed.spans[0]?.duration },
      "a turn ended",
    );
    if (!config.OTEL_EXPORTER_OTLP_ENDPOINT) return;
    await exportTrace(config, traceForStaff(timed)).catch((err: unknown) =>
      log.warn({ err, traceId }, "a trace was not exported"),
    );
  }

  async function fail(err: Error): Promise<void> {
    log.error({ err, traceId }, "a turn failed");
    // Releases the lease, so that the turn can be tried again at once. If this fails too, the lease runs out by itself.
    await record(runtime, running, true).catch(() => {});
    output.destroy(err);
  }

  running.ended = work().catch(fail).finally(leave);
  watchTurn(runtime, running);
  // A reader that has gone must not turn a failure into a crash.
  return output.on("error", () => {});
}
