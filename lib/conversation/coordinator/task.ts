import type { Actor } from "@/lib/identity/audit/record";
import type { Locale } from "@/lib/platform/locale";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Found, StepResult } from "@/lib/travel/result";
import type { Args } from "./args";
import type { Remark } from "./step";

/** Who is asking, with their language and time zone. */
export interface Caller extends Omit<Actor, "channel"> {
  locale: Locale;
  timeZone: string;
}

/**
 * A task's place in a queue, where the lowest goes first. Orders lead since stock may run out; a goal takes seconds
 * anyway.
 */
export const PRIORITY = { order: 1, search: 2, goal: 3 } as const;

/** One step's work, as plain data, so that it can travel to wherever its agent runs. */
export interface Task {
  id: string;
  traceId: string;
  agent: string;
  skill: string;
  args: Args;
  /** With a goal, the agent works out the calls by itself, and `args` are limits to keep. */
  goal?: string;
  /** The user's answer to the question that a remote agent last asked. */
  answer?: Remark;
  priority: (typeof PRIORITY)[keyof typeof PRIORITY];
  /** ISO 8601. */
  deadline: string;
  caller: Caller;
  /** The user's message, so that no wish is lost on the way. */
  words: string;
  /** The results of the steps that this task depends on. */
  upstream: StepResult[];
}

export interface SkillResult extends Found {
  skill: string;
}

export type Outcome =
  | { state: "completed"; results: SkillResult[] }
  | { state: "input-required"; missing: string[]; reason?: string; question?: Remark }
  | { state: "failed"; reason: string; isUnexpected?: boolean }
  | { state: "canceled" };

/** Carries a task to its agent. */
export type Dispatch = (task: Task, signal: AbortSignal, span: Span) => Promise<Outcome>;
