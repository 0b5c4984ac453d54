import { randomBytes, randomUUID } from "node:crypto";
import { messageOf } from "../errors";
import type { Attributes, SpanRecord, TraceRecord } from "./span";

/** A piece of work that is being timed. */
export interface Span {
  traceId: string;
  note(attributes: Attributes): void;
  fail(error: string): void;
  /** Times `work` as a part of this span. */
  within<T>(kind: SpanRecord["kind"], name: string, work: (span: Span) => Promise<T>): Promise<T>;
  /** Adds, as children of this span, a trace that has just ended in another process. Its root merges into this span. */
  adopt(spans: SpanRecord[]): void;
  /** The whole trace. Spans that are still open are timed up to now. */
  traceSoFar(): TraceRecord;
}

export interface Trace {
  root: Span;
  finish(): TraceRecord;
}

/** Ids have OpenTelemetry's sizes, so that an exported trace keeps them. */
export const newTraceId = (): string => randomBytes(16).toString("hex");
/** Cut from a UUID for speed: `randomUUID` draws on a buffer, while each `randomBytes` calls OpenSSL. */
const newSpanId = (): string => randomUUID().slice(-17).replace("-", "");

export function startTrace(name: string, startedAt: Date, traceId = newTraceId()): Trace {
  const origin = performance.now();
  const elapsed = (): number => Math.round((performance.now() - origin) * 100) / 100;
  const spans: SpanRecord[] = [];
  const open = new Set<SpanRecord>();

  function end(record: SpanRecord): void {
    if (open.delete(record)) record.duration = Math.round((elapsed() - record.start) * 100) / 100;
  }

  function traceSoFar(): TraceRecord {
    const timed = spans.map((record) =>
      open.has(record) ? { ...record, duration: elapsed() - record.start } : record,
    );
    return { id: traceId, startedAt: startedAt.toISOString(), spans: timed };
  }

  function begin(kind: SpanRecord["kind"], name: string, parentId: string | null): [Span, SpanRecord] {
    const id = newSpanId();
    const record: SpanRecord = { id, parentId, kind, name, start: elapsed(), duration: 0, attributes: {} };
    spans.push(record);
    open.add(record);
    const span: Span = {
      traceId,
      traceSoFar,
      note: (attributes) => void Object.assign(record.attributes, attributes),
      fail: (error) => void Object.assign(record, { error }),
      adopt([top, ...parts]) {
        if (!top) return;
        Object.assign(record.attributes, top.attributes);
        // The other process's clock may differ from ours, so its spans are shifted to end now.
        const shift = Math.max(record.start, elapsed() - top.duration);
        for (const part of parts) {
          const start = Math.round((part.start + shift) * 100) / 100;
          spans.push({ ...part, start, parentId: part.parentId === top.id ? id : part.parentId });
        }
        spans.sort((a, b) => a.start - b.start);
      },
      async within(childKind, childName, work) {
        const [child, childRecord] = begin(childKind, childName, id);
        try {
          return await work(child);
        } catch (error) {
          child.fail(messageOf(error));
          throw error;
        } finally {
          end(childRecord);
        }
      },
    };
    return [span, record];
  }

  const [root] = begin("turn", name, null);
  return {
    root,
    finish() {
      for (const record of open) end(record);
      return traceSoFar();
    },
  };
}
