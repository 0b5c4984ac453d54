import type { TurnEvent } from "./events";
import { type ChatMessage, textOf } from "./message";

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
      ...all("currency").map(({ type: _, ...data }) => ({ type: "data-currency" as const, data })),
      ...(text ? [{ type: "text" as const, text, state: "done" as const }] : []),
      ...all("suggestions").map(({ suggestions }) => ({ type: "data-suggestions" as const, data: { suggestions } })),
      ...all("brief").map(({ brief }) => ({ type: "data-brief" as const, data: brief })),
    ],
  };
}

/** The events that turn an earlier state of a reply into a later one. */
export function eventsBetween(before: ChatMessage | undefined, after: ChatMessage): TurnEvent[] {
  const known = new Set(before?.parts.map((part) => JSON.stringify(part)));
  const delta = textOf(after).slice(before ? textOf(before).length : 0);
  const changes = after.parts.flatMap((part): TurnEvent[] => {
    if (known.has(JSON.stringify(part))) return [];
    if (part.type === "data-plan") return [{ type: "plan", steps: part.data.steps }];
    if (part.type === "data-result") return [{ type: "result", result: part.data }];
    if (part.type === "data-order") return [{ type: "order", order: part.data }];
    if (part.type === "data-brief") return [{ type: "brief", brief: part.data }];
    if (part.type === "data-currency") return [{ type: "currency", ...part.data }];
    if (part.type === "data-suggestions") return [{ type: "suggestions", ...part.data }];
    return delta ? [{ type: "text", delta }] : [];
  });
  return [
    ...(before ? [] : [{ type: "start" as const, messageId: after.id }]),
    ...changes,
    ...(after.metadata ? [{ type: "finish" as const, metadata: after.metadata }] : []),
  ];
}
