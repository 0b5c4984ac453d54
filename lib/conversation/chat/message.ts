import type { UIMessage } from "ai";
import { z } from "zod";
import type { Rates } from "@/lib/platform/exchange";
import type { Order } from "@/lib/travel/booking/order";
import type { StepResult } from "@/lib/travel/result";
import type { Brief } from "../coordinator/brief";
import type { Step, Suggestion } from "../coordinator/step";

export type { Suggestion };

export const MAX_MESSAGE_LENGTH = 2000;

export type Route = "rules" | "guess" | "model" | "exact-cache" | "semantic-cache";

export interface TurnMetadata {
  /** Empty for a message that no turn wrote, such as an alert. */
  traceId: string;
  route: Route;
  modelCalls: number;
  /** False when any step failed or was canceled, or the turn was stopped. */
  complete: boolean;
  /** The server died during the turn. Sending the question again, with the same id, continues the turn. */
  interrupted?: boolean;
  /** For a message that is not the assistant's: the words of the shop's staff, or a note of what they did. */
  from?: "staff" | "note";
  /** Staff have the thread after this message, so the user's next words go to them. */
  withStaff?: boolean;
}

/**
 * One step asked for directly, as an edited chip does. An argument is either a value from an earlier plan
 * or a string, which is read like the user's own words ("南京", "next Friday", "500").
 */
export const StepRequest = z.object({ skill: z.string().max(64), args: z.record(z.string().max(64), z.unknown()) });
export type StepRequest = z.infer<typeof StepRequest>;

export type ChatParts = {
  plan: { steps: Step[] };
  result: StepResult;
  order: Order;
  /** The trip under discussion, as it stands after the turn. */
  brief: Brief;
  /** The traveller's currency, in which the prices on all cards may be shown too. */
  currency: { currency: string; rates?: Rates };
  suggestions: { suggestions: Suggestion[] };
  /** In a user's message only. */
  request: StepRequest;
};

export type ChatMessage = UIMessage<TurnMetadata, ChatParts, Record<string, never>>;

/** A thread's messages, or one page of them, oldest first. */
export interface ThreadPage {
  title: string;
  messages: ChatMessage[];
  /** The `before` that gives the previous page. Absent when there are no earlier messages. */
  nextBefore?: string;
  /** With the newest page: the earlier replies that still matter, such as the one that shows an open enquiry. */
  context?: ChatMessage[];
}

export interface ThreadSummary {
  id: string;
  title: string;
  updatedAt: string;
  /** An alert or a member of staff has written in the thread since the user last opened it. */
  hasNews?: boolean;
}

export function textOf({ parts }: Pick<ChatMessage, "parts">): string {
  return parts.map((part) => (part.type === "text" ? part.text : "")).join("");
}
