import { DefaultChatTransport, readUIMessageStream } from "ai";
import type { ChatMessage } from "@/lib/chat/message";
import type { Locale } from "@/lib/locale";
import { request } from "../api";
import { browserZone, newUuid } from "../browser";

interface Turn {
  threadId: string;
  message: ChatMessage;
  locale: Locale;
  signal: AbortSignal;
}

/** Sends one message, since the server has the history, and gives the whole reply so far each time it grows. */
export async function* streamReply({ threadId, message, locale, signal }: Turn): AsyncGenerator<ChatMessage> {
  const body = { id: threadId, message, locale, timeZone: browserZone() };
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
