import { DefaultChatTransport, readUIMessageStream } from "ai";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import type { Locale } from "@/lib/platform/locale";
import { RequestError, request } from "../api";
import { browserZone, newUuid } from "../browser";

interface Turn {
  threadId: string;
  message: ChatMessage;
  locale: Locale;
  refresh?: boolean;
  missedReply: boolean;
  focus?: string[];
  signal: AbortSignal;
}

const RECONNECT_AFTER_MS = [300, 1000, 2000, 4000, 8000];

/** Gives the whole reply so far each time it grows. If the connection drops on the way, it picks the turn up again. */
export async function* streamReply(turn: Turn): AsyncGenerator<ChatMessage> {
  let last: ChatMessage | undefined;
  for (const wait of [...RECONNECT_AFTER_MS, undefined]) {
    try {
      for await (last of connect(turn)) yield last;
      if (last?.metadata?.route) return;
      throw new RequestError(null);
    } catch (error) {
      const isDropped = error instanceof TypeError || (error instanceof RequestError && (error.status ?? 500) >= 500);
      if (!last || !wait || !isDropped || turn.signal.aborted) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}

/** Sends one message, since the server has the history. */
async function* connect({ threadId, message, signal, ...options }: Turn): AsyncGenerator<ChatMessage> {
  const body = { id: threadId, message, ...options, timeZone: browserZone() };
  const transport = new DefaultChatTransport<ChatMessage>({
    fetch: request,
    prepareSendMessagesRequest: () => ({ body }),
  });
  const stream = await transport.sendMessages({
    trigger: "submit-message",
    chatId: threadId,
    messageId: undefined,
    messages: [message],
    abortSignal: signal,
  });
  const empty: ChatMessage = { id: newUuid(), role: "assistant", parts: [] };
  yield* readUIMessageStream({ message: empty, stream, terminateOnError: true });
}
