import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport } from "ai";
import { useLocale } from "next-intl";
import { useCallback } from "react";
import type { ChatMessage, Suggestion } from "@/lib/chat/message";
import { request } from "../api";
import { browserZone } from "../browser";
import { refreshThreads, threadPath } from "../threads/threads";
import type { Sender } from "./sender";

interface ConversationState extends Sender {
  messages: ChatMessage[];
  error: Error | undefined;
  stop: () => void;
  /** Sends the user's last message again, in place of the attempt that failed. */
  retry: () => void;
}

/** The server has the history, so only the newest message is sent. */
const transport = new DefaultChatTransport<ChatMessage>({
  fetch: request,
  prepareSendMessagesRequest: ({ id, messages, body }) => ({
    body: { ...body, id, message: messages.at(-1), timeZone: browserZone() },
  }),
});

export function useConversation(id: string, history: ChatMessage[]): ConversationState {
  const locale = useLocale();
  const { messages, status, error, sendMessage, regenerate, stop } = useChat<ChatMessage>({
    id,
    messages: history,
    transport,
    onFinish: refreshThreads,
  });

  const send = useCallback(
    (message: Suggestion): void => {
      const parts: ChatMessage["parts"] = [{ type: "text", text: message.text }];
      if (message.request) parts.push({ type: "data-request", data: message.request });
      if (location.pathname !== threadPath(id)) window.history.pushState(null, "", threadPath(id));
      sendMessage({ parts }, { body: { locale } });
    },
    [id, locale, sendMessage],
  );

  return {
    messages,
    error,
    busy: status === "submitted" || status === "streaming",
    send,
    stop,
    retry: () => regenerate({ body: { locale } }),
  };
}
