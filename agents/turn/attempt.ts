import type { Emit } from "@/lib/conversation/chat/events";
import type { Lease } from "@/lib/conversation/chat/lease";
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Actor } from "@/lib/identity/audit/record";
import type { Locale } from "@/lib/platform/locale";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Journal } from "./journal";

export interface TurnInput {
  /** Only through the channel `chat`, which is the web chat, can a person say yes in words. */
  actor: Actor;
  threadId: string;
  /** A message with an id is answered once, however often it is sent. */
  messageId?: string;
  text: string;
  /** Stands in for the text, when the user edited a chip or tapped an alternative. */
  request?: StepRequest;
  /** The ids of the items that the user has tapped since the last reply. */
  focus?: string[];
  timeZone: string;
  /** The language to answer in when the text shows none of its own. */
  locale?: Locale;
  /** The agents to use, when not all of them: one specialist, over A2A. */
  registry?: Registry;
  /** Set to bypass the cache, and answer again the message that the cache has just answered. */
  refresh?: boolean;
  /** The sender did not get the last reply whole, so this message cannot be a yes to it. */
  missedReply?: boolean;
  /** Stops the turn, as `stopTurn` does. */
  signal?: AbortSignal;
}

/** One server's attempt at a turn. */
export interface Attempt {
  lease: Lease;
  journal: Journal;
  signal: AbortSignal;
  span: Span;
  emit: Emit;
  /** Writes the journal to the database now. */
  record(): Promise<void>;
}
