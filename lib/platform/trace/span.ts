export type Attributes = Record<string, unknown>;

/** A finished piece of a turn's work. */
export interface SpanRecord {
  id: string;
  parentId: string | null;
  kind: "turn" | "plan" | "cache" | "model" | "task" | "tool" | "review" | "present";
  name: string;
  /** Milliseconds from the start of the trace. */
  start: number;
  duration: number;
  attributes: Attributes;
  error?: string;
}

export interface TraceRecord {
  id: string;
  startedAt: string;
  /** Sorted by start time. The first span covers the whole turn. */
  spans: SpanRecord[];
}
