import { createUIMessageStream, createUIMessageStreamResponse, type InferUIMessageChunk } from "ai";
import type { TurnEvent } from "@/lib/chat/events";
import type { ChatMessage } from "@/lib/chat/message";

type Chunk = InferUIMessageChunk<ChatMessage>;

const TEXT_ID = "text";

async function* chunksOf(events: AsyncIterable<TurnEvent>): AsyncGenerator<Chunk> {
  let hasText = false;
  for await (const event of events) {
    switch (event.type) {
      case "start":
        yield { type: "start", messageId: event.messageId };
        break;
      case "plan":
        yield { type: "data-plan", id: "plan", data: { steps: event.steps } };
        break;
      case "result":
        yield { type: "data-result", data: event.result };
        break;
      case "order":
        yield { type: "data-order", id: event.order.id, data: event.order };
        break;
      case "text":
        if (!hasText) yield { type: "text-start", id: TEXT_ID };
        hasText = true;
        yield { type: "text-delta", id: TEXT_ID, delta: event.delta };
        break;
      case "suggestions":
        yield { type: "data-suggestions", data: { suggestions: event.suggestions } };
        break;
      case "finish":
        if (hasText) yield { type: "text-end", id: TEXT_ID };
        yield { type: "finish", messageMetadata: event.metadata };
    }
  }
}

/** A turn as the AI SDK's UI message stream. */
export function uiStream(events: AsyncIterable<TurnEvent>): Response {
  const stream = createUIMessageStream<ChatMessage>({
    async execute({ writer }) {
      for await (const chunk of chunksOf(events)) writer.write(chunk);
    },
    onError: () => "Something went wrong on our side, and this turn was not saved.",
  });
  return createUIMessageStreamResponse({ stream });
}
