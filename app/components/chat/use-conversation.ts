import { useLocale } from "next-intl";
import { use, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { ChatMessage, Suggestion, ThreadPage } from "@/lib/conversation/chat/message";
import { getJson, sendJson } from "../api";
import { inSight, newUuid } from "../browser";
import { FramingContext } from "../navigation";
import type { Focus, Sender } from "../sender";
import { refreshThreads, threadPath, threadUrl, useThreads } from "../threads/threads";
import { answerEditedHold, hasEditedHold } from "./edited-hold";
import { useOpening } from "./opening";
import { type FetchEarlier, pageUrl, useHistory } from "./use-history";

interface ConversationState extends Sender {
  /** The newest page of the thread, and all that has come since. */
  messages: ChatMessage[];
  /** The pages before `messages` that have been loaded. */
  earlier: ChatMessage[];
  /** Every message that the page has, with the older replies that still matter but are not shown yet. */
  known: ChatMessage[];
  fetchEarlier?: FetchEarlier;
  error: Error | undefined;
  focus: Focus;
  stop: () => void;
  /** Sends the user's last message again. The server answers it once, so this continues whatever was begun. */
  retry: () => void;
  /** Reads the newest page again, to show an alert or a message from staff. */
  reload: () => Promise<void>;
}

interface Sending {
  refresh?: boolean;
  /** False when the server must not take the message for a yes. */
  mayConfirm?: boolean;
}

/** The AI SDK would be a quarter of the page's script, so it is loaded only once someone starts to use the page. */
const loadStreaming = (): Promise<typeof import("./stream-reply")> => import("./stream-reply");

export function useConversation(threadId: string, opened: ThreadPage): ConversationState {
  const locale = useLocale();
  const framing = use(FramingContext);
  const { messages, earlier, context = [], setMessages, setNewestPage, fetchEarlier } = useHistory(threadId, opened);
  const known = [...context, ...earlier, ...messages];
  // A thread that ends in a question is still being answered.
  const wasAnswering = opened.messages.at(-1)?.role === "user";
  const [error, setError] = useState<Error>();
  const [busy, setBusy] = useState(wasAnswering);
  const running = useRef<AbortController>(null);
  /** Counts turns and reloads, so that a slow reload undoes no later one. */
  const changes = useRef(0);
  const [tapped, tap] = useState<string>();
  const focus = useMemo(() => ({ id: tapped, tap }), [tapped]);
  /** What "it" meant in the last message, and still means if that is sent again. */
  const meant = useRef<string>(undefined);
  const question = messages.findLast(({ role }) => role === "user");

  const pickUp = useEffectEvent(() => wasAnswering && retry());
  useEffect(() => {
    pickUp();
    const leaving = new AbortController();
    // If this early load fails, sending tries again and reports it.
    const preload = (): Promise<unknown> => loadStreaming().catch(() => null);
    for (const type of ["input", "pointerdown"])
      addEventListener(type, preload, { once: true, signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  useOpening(({ focus: id, ...message }) => {
    if (messages.length > 0) return;
    // The URL is replaced, not pushed, so that Back leads to the page that opened the chat.
    if (!framing) window.history.replaceState(null, "", threadPath(threadId));
    send(message);
    tap(id);
  });

  // An alert may come while its thread is open. If this read fails, the list's mark stays.
  const hasNews = useThreads().data?.threads.some(({ id, hasNews }) => hasNews && id === threadId);
  const readNews = useEffectEvent(() => reload().catch(() => {}));
  useEffect(() => {
    if (!hasNews || busy || error) return;
    const stop = new AbortController();
    void inSight(stop.signal).then(() => readNews());
    return () => stop.abort();
  }, [hasNews, busy, error]);

  async function reload(): Promise<void> {
    const mine = ++changes.current;
    const page = await getJson<ThreadPage>(pageUrl(threadId));
    if (mine === changes.current && !running.current) setNewestPage(page);
    await refreshThreads();
  }

  async function run(
    preceding: ChatMessage[],
    message: ChatMessage,
    { refresh, mayConfirm = !hasEditedHold([...context, ...earlier, ...preceding]) }: Sending = {},
  ): Promise<void> {
    if (running.current) return;
    running.current = new AbortController();
    changes.current += 1;
    const { signal } = running.current;
    setMessages([...preceding, message]);
    setError(undefined);
    setBusy(true);
    try {
      const { streamReply } = await loadStreaming();
      const missedReply = !mayConfirm || (preceding.length > 0 && !preceding.at(-1)?.metadata?.route);
      const it = meant.current;
      const turn = { threadId, message, locale, refresh, missedReply, focus: it ? [it] : undefined, signal };
      for await (const reply of streamReply(turn)) setMessages([...preceding, message, reply]);
      // A tap that came while the reply was on its way is for the next message.
      tap((id) => (id === it ? undefined : id));
    } catch (cause) {
      if (!signal.aborted) setError(cause instanceof Error ? cause : new Error(String(cause)));
    }
    running.current = null;
    setBusy(false);
    await refreshThreads();
  }

  async function send({ text, request }: Suggestion): Promise<void> {
    if (running.current) return;
    // Words for staff must not submit a hold's card.
    const isForAssistant = !request && !messages.findLast(({ metadata }) => metadata)?.metadata?.withStaff;
    const answer = isForAssistant && hasEditedHold(known) ? await answerEditedHold(messages, text) : undefined;
    if (answer === "submitted") return;
    meant.current = tapped;
    const parts: ChatMessage["parts"] = [{ type: "text", text }];
    if (request) parts.push({ type: "data-request", data: request });
    if (framing) framing.go(threadPath(threadId));
    else if (location.pathname !== threadPath(threadId)) window.history.pushState(null, "", threadPath(threadId));
    run(messages, { id: newUuid(), role: "user", parts }, { mayConfirm: answer !== "unsure" });
  }

  function retry(): void {
    if (question) run(messages.slice(0, messages.indexOf(question)), question);
  }

  function refresh(): void {
    if (question) run(messages, { ...question, id: newUuid() }, { refresh: true });
  }

  /** Asks the server to stop. A reply that has begun is still read to its end, since the end says what was stopped. */
  function stop(): void {
    const reading = running.current;
    if (messages.at(-1) === question) reading?.abort();
    sendJson(`${threadUrl(threadId)}/stop`, {}).catch(() => reading?.abort());
  }

  return { messages, earlier, known, fetchEarlier, error, focus, busy, send, refresh, retry, stop, reload };
}
