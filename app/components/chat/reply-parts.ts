import { type ChatMessage, type ChatParts, type Suggestion, textOf } from "@/lib/conversation/chat/message";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Enquiry } from "@/lib/conversation/enquiries/enquiry";
import type { Order } from "@/lib/travel/booking/order";
import type { StepResult } from "@/lib/travel/result";

interface ReplyParts {
  steps: Step[];
  /** The results that found something, in the order of the plan and not of their arrival. */
  results: StepResult[];
  orders: Order[];
  text: string;
  suggestions: Suggestion[];
}

/** The skills that answer in words: they get no result card, and show in the plan only if they fail. */
const IN_WORDS = ["inspect", "exchange", "enquiry"];

export function partsOf(message: ChatMessage, running: boolean): ReplyParts {
  const { parts } = message;
  const steps = parts.findLast((part) => part.type === "data-plan")?.data.steps ?? [];
  const position = ({ stepId }: StepResult): number => steps.findIndex(({ id }) => id === stepId);
  const results = parts.filter((part) => part.type === "data-result").map(({ data }) => data);
  return {
    steps: (running ? steps : steps.map(cancelIfUnfinished)).filter(
      ({ skill, state }) => !IN_WORDS.includes(skill) || state === "failed",
    ),
    results: results
      .filter(({ skill, items, unpriced }) => !IN_WORDS.includes(skill) && (items.length > 0 || unpriced))
      .sort((a, b) => position(a) - position(b)),
    orders: parts.filter((part) => part.type === "data-order").map(({ data }) => data),
    text: textOf(message).trim(),
    suggestions: parts.findLast((part) => part.type === "data-suggestions")?.data.suggestions ?? [],
  };
}

/** The trip under discussion, unless nothing is known of it. Replies that release 0.1 stored have no brief. */
export function briefOf(messages: ChatMessage[]): Brief | undefined {
  const brief = messages.flatMap(({ parts }) => parts).findLast((part) => part.type === "data-brief")?.data;
  return brief && Object.keys(brief).length > 0 ? brief : undefined;
}

export function enquiryIn({ parts }: ChatMessage): Enquiry | undefined {
  const results = parts.flatMap((part) => (part.type === "data-result" ? part.data : []));
  return itemsFrom(results, "enquiry")[0];
}

export function currencyOf(messages: ChatMessage[]): ChatParts["currency"] | undefined {
  return messages.flatMap(({ parts }) => parts).findLast((part) => part.type === "data-currency")?.data;
}

/** Shows a step as canceled if the stream closed before it ended, since no update can come any more. */
function cancelIfUnfinished<Unit extends Pick<Step, "state" | "parts">>(step: Unit): Unit {
  if (step.state !== "submitted" && step.state !== "working") return step;
  return { ...step, state: "canceled", parts: step.parts?.map(cancelIfUnfinished) };
}
