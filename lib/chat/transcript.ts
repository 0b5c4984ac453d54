import type { TurnEvent } from "./events";
import type { ChatMessage } from "./message";

/** The message that a page would hold after these events. */
export function finishedMessage(events: TurnEvent[]): ChatMessage {
  const all = <Type extends TurnEvent["type"]>(type: Type): Extract<TurnEvent, { type: Type }>[] =>
    events.filter((event): event is Extract<TurnEvent, { type: Type }> => event.type === type);
  const text = all("text")
    .map(({ delta }) => delta)
    .join("");
  return {
    id: all("start")[0]?.messageId ?? "",
    role: "assistant",
    metadata: all("finish")[0]?.metadata,
    parts: [
      ...all("plan")
        .slice(-1)
        .map(({ steps }) => ({ type: "data-plan" as const, id: "plan", data: { steps } })),
      ...all("result").map(({ result }) => ({ type: "data-result" as const, data: result })),
      ...all("order").map(({ order }) => ({ type: "data-order" as const, id: order.id, data: order })),
      ...(text ? [{ type: "text" as const, text, state: "done" as const }] : []),
      ...all("suggestions").map(({ suggestions }) => ({ type: "data-suggestions" as const, data: { suggestions } })),
    ],
  };
}
