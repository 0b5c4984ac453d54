import { maskedForStaff } from "@/lib/identity/privacy/for-staff";
import type { TraceRecord } from "@/lib/platform/trace/span";
import { type ChatMessage, type Route, textOf } from "./message";

const EXCERPT_LENGTH = 200;
const REPLY_LENGTH = 500;

/** A turn as the dashboard counts it. */
export interface TraceSummary {
  question: string;
  route?: Route;
  milliseconds: number;
  tokens: number;
  failure?: string;
  foundNothing: boolean;
  /** Why the turn went unanswered, if it did. `gapKey` groups like questions, and `reply` is what was said instead. */
  gap?: string;
  gapKey?: string;
  reply?: string;
  /** Each is absent when its cache was not asked. */
  exactHit?: boolean;
  semanticHit?: boolean;
}

/** As much of a user's words as the operator is shown. */
export function excerptOf(text: string, length = EXCERPT_LENGTH): string {
  return [...maskedForStaff(text)].slice(0, length).join("");
}

export function summarise({ spans }: TraceRecord, question: ChatMessage, answer: ChatMessage): TraceSummary {
  const counts = spans.flatMap(({ attributes }) => [attributes.inputTokens, attributes.outputTokens]);
  // A tool's error may only mean that the user must be asked again. A real failure also fails its task.
  const failure = spans.find(({ kind, error }) => error && (kind === "task" || kind === "model"))?.error;
  const hitIn = (cache: string): boolean | undefined =>
    spans.find(({ kind, name }) => kind === "cache" && name === cache)?.attributes.hit as boolean | undefined;
  const { gap, gapKey } = (spans[0]?.attributes ?? {}) as Pick<TraceSummary, "gap" | "gapKey">;
  return {
    question: excerptOf(textOf(question)),
    route: answer.metadata?.route,
    milliseconds: spans[0]?.duration ?? 0,
    tokens: counts.reduce<number>((sum, count) => sum + Number(count ?? 0), 0),
    // A provider's words may hold what Postgres cannot store.
    failure: failure && excerptOf(failure.replace(/\p{Cc}/gu, " ")),
    foundNothing: gap !== undefined,
    gap,
    gapKey,
    reply: gap && excerptOf(textOf(answer), REPLY_LENGTH),
    exactHit: hitIn("exact"),
    semanticHit: hitIn("semantic"),
  };
}
