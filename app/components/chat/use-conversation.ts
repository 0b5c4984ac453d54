import { useLocale } from "next-intl";
import { useEffect, useRef, useState } from "react";
import type { ChatMessage, Suggestion } from "@/lib/chat/message";
import { newUuid } from "../browser";
import { refreshThreads, threadPath } from "../threads/threads";
import type { Sender } from "./sender";

interface ConversationState extends Sender {
  messages: ChatMessage[];
  error: Error | undefined;
  stop: () => void;
  /** Sends the user's last message again, in place of the attempt that failed. */
  retry: () => void;
}

/** The AI SDK would be a quarter of the page's script, so it waits until someone starts to use the page. */
const loadStreaming = (): Promise<typeof import("./stream-reply")> => import("./stream-reply");

export function useConversation(threadId: string, history: ChatMessage[]): ConversationState {
  const locale = useLocale();
  const [messages, setMessages] = useState(history);
  const [error, setError] = useState<Error>();
  const [busy, setBusy] = useState(false);
  const running = useRef<AbortController>(null);

  useEffect(() => {
    const leaving = new AbortController();
    // If this early load fails, sending tries again and reports it.
    const preload = (): Promise<unknown> => loadStreaming().catch(() => null);
    for (const type of ["input", "pointerdown"])
      addEventListener(type, preload, { once: true, signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  async function run(earlier: ChatMessage[], parts: ChatMessage["parts"]): Promise<void> {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    const message: ChatMessage = { id: newUuid(), role: "user", parts };
    setMessages([...earlier, message]);
    setError(undefined);
    setBusy(true);
    try {
      const { streamReply } = await loadStreaming();
      for await (const reply of streamReply({ threadId, message, locale, signal })) {
        setMessages([...earlier, message, reply]);
      }
    } catch (cause) {
      if (!signal.aborted) setError(cause instanceof Error ? cause : new Error(String(cause)));
    }
    running.current = null;
    setBusy(false);
    await refreshThreads();
  }

  function send({ text, request }: Suggestion): void {
    const parts: ChatMessage["parts"] = [{ type: "text", text }];
    if (request) parts.push({ type: "data-request", data: request });
    if (location.pathname !== threadPath(threadId)) window.history.pushState(null, "", threadPath(threadId));
    run(messages, parts);
  }

  function retry(): void {
    const last = messages.findLast(({ role }) => role === "user");
    if (last) run(messages.slice(0, messages.indexOf(last)), last.parts);
  }

  return { messages, error, busy, send, retry, stop: () => running.current?.abort() };
}
