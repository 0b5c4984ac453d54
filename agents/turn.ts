import type { PastMessage } from "@/lib/chat/turns";
import type { TurnModels } from "@/lib/model/models";
import type { Span } from "@/lib/trace/tracer";
import type { Situation } from "./planner/reading";

/** What every role knows of the turn that it works in. */
export interface Turn extends Situation {
  /** The user's message. */
  text: string;
  /** The thread's last messages. They are loaded only if a model needs them. */
  history(): Promise<PastMessage[]>;
  /** Absent when no model is configured. */
  models?: TurnModels;
  /** This is the web chat, where a person can say yes in words. */
  takesYes?: boolean;
  signal: AbortSignal;
  span: Span;
}
