import { type InferUIMessageChunk, UI_MESSAGE_STREAM_HEADERS } from "ai";
import type { TurnEvent } from "@/lib/conversation/chat/events";
import type { ChatMessage } from "@/lib/conversation/chat/message";

type Chunk = InferUIMessageChunk<ChatMessage>;

const TEXT_ID = "text";
/** Well within the minute after which proxies tend to close a silent connection. */
const KEEP_ALIVE_MS = 15_000;
const FAULT = "Something went wrong on our side. Send the message again to continue.";

function chunksOf(event: TurnEvent, hasText: boolean): Chunk[] {
  switch (event.type) {
    case "start":
      return [{ type: "start", messageId: event.messageId }];
    case "plan":
      return [{ type: "data-plan", id: "plan", data: { steps: event.steps } }];
    case "result":
      return [{ type: "data-result", data: event.result }];
    case "order":
      return [{ type: "data-order", id: event.order.id, data: event.order }];
    case "brief":
      return [{ type: "data-brief", data: event.brief }];
    case "currency":
      return [{ type: "data-currency", data: { currency: event.currency, rates: event.rates } }];
    case "text": {
      const delta: Chunk = { type: "text-delta", id: TEXT_ID, delta: event.delta };
      return hasText ? [delta] : [{ type: "text-start", id: TEXT_ID }, delta];
    }
    case "suggestions":
      return [{ type: "data-suggestions", data: { suggestions: event.suggestions } }];
    case "finish": {
      const finish: Chunk = { type: "finish", messageMetadata: event.metadata };
      return hasText ? [{ type: "text-end", id: TEXT_ID }, finish] : [finish];
    }
  }
}

const framed = (chunks: Chunk[]): string => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("");

/** A turn as the AI SDK's UI message stream. It is framed here, since the SDK's own writer cannot keep it alive. */
export function uiStream(events: AsyncIterable<TurnEvent>, keepAliveMs = KEEP_ALIVE_MS): Response {
  let isOpen = true;

  async function pump(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    let pending = "";
    function flush(): void {
      if (isOpen && pending) controller.enqueue(Buffer.from(pending));
      pending = "";
    }
    // Events come in bursts, and a burst is worth one write.
    function send(text: string): void {
      if (!pending) setImmediate(flush);
      pending += text;
    }
    const keepAlive = setInterval(send, keepAliveMs, ": keep-alive\n\n");
    let hasText = false;
    try {
      for await (const event of events) {
        if (!isOpen) break;
        send(framed(chunksOf(event, hasText)));
        hasText ||= event.type === "text";
      }
    } catch {
      send(framed([{ type: "error", errorText: FAULT }]));
    }
    clearInterval(keepAlive);
    send("data: [DONE]\n\n");
    flush();
    if (isOpen) controller.close();
  }

  const body = new ReadableStream<Uint8Array>({
    start: (controller) => void pump(controller),
    cancel() {
      isOpen = false;
    },
  });
  return new Response(body, { headers: UI_MESSAGE_STREAM_HEADERS });
}
