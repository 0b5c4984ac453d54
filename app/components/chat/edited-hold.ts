// A user may edit a hold's card and then type "yes" instead of pressing Confirm. The edits must still be booked.
import type { ChatMessage } from "@/lib/conversation/chat/message";
import { editsOf, submitHold } from "../orders/hold-edits";

const ordersIn = (message: ChatMessage | undefined): string[] =>
  message?.parts.flatMap((part) => (part.type === "data-order" ? part.data.id : [])) ?? [];

/** Whether an order that a yes might now confirm has edits that the server has not seen. */
export function hasEditedHold(messages: ChatMessage[]): boolean {
  return ordersIn(messages.findLast((message) => ordersIn(message).length > 0)).some(editsOf);
}

/**
 * Deals with words that are said over an edited hold. A plain yes to the last reply's one order submits its card, and
 * a plain no is safe to send. Anything else is `unsure`, and the server must not take it for a yes.
 */
export async function answerEditedHold(messages: ChatMessage[], text: string): Promise<"submitted" | "no" | "unsure"> {
  const reader = await import("@/lib/conversation/language/read-answer").catch(() => undefined);
  const answer = reader?.readAnswer(text, "confirm");
  if (answer === "cancel" || answer === "leave") return "no";
  const [order, another] = ordersIn(messages.at(-1));
  return answer === "confirm" && order && !another && submitHold(order) ? "submitted" : "unsure";
}
