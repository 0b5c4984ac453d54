// The messages of a thread that the page holds: the newest page at first, and earlier pages as they are asked for.
import { useState } from "react";
import type { ChatMessage, ThreadPage } from "@/lib/conversation/chat/message";
import { getJson } from "../api";
import { threadUrl } from "../threads/threads";

const PAGE_SIZE = 20;

export const NEW_THREAD: ThreadPage = { title: "", messages: [] };

export function pageUrl(threadId: string, before?: string): string {
  return `${threadUrl(threadId)}?${new URLSearchParams({ limit: String(PAGE_SIZE), ...(before && { before }) })}`;
}

export interface Loaded extends ThreadPage {
  /** The pages that were loaded by scrolling up. They come before `messages`, which are the newest page and all since. */
  earlier: ChatMessage[];
}

/** Fetches the page before those that are loaded, and gives the function that shows it. */
export type FetchEarlier = () => Promise<() => void>;

interface History extends Loaded {
  setMessages(messages: ChatMessage[]): void;
  setNewestPage(page: ThreadPage): void;
  /** Absent once the start of the thread is loaded. */
  fetchEarlier?: FetchEarlier;
}

/** Keeps what is loaded from before the page. If more than a page has come since, it starts afresh, to leave no gap. */
export function withNewestPage(loaded: Loaded, page: ThreadPage): Loaded {
  const overlap = loaded.messages.findIndex(({ id }) => id === page.messages[0]?.id);
  if (overlap < 0) return { ...page, earlier: [] };
  return { ...loaded, context: page.context, messages: [...loaded.messages.slice(0, overlap), ...page.messages] };
}

/** Ignores a page that no longer adjoins what is loaded. */
export function withEarlierPage(loaded: Loaded, before: string, { messages, nextBefore }: ThreadPage): Loaded {
  return loaded.nextBefore === before ? { ...loaded, nextBefore, earlier: [...messages, ...loaded.earlier] } : loaded;
}

export function useHistory(threadId: string, opened: ThreadPage): History {
  const [loaded, setLoaded] = useState<Loaded>({ ...opened, earlier: [] });
  const { nextBefore } = loaded;

  async function fetchBefore(before: string): Promise<() => void> {
    const page = await getJson<ThreadPage>(pageUrl(threadId, before));
    return () => setLoaded((now) => withEarlierPage(now, before, page));
  }

  return {
    ...loaded,
    setMessages: (messages) => setLoaded((now) => ({ ...now, messages })),
    setNewestPage: (page) => setLoaded((now) => withNewestPage(now, page)),
    fetchEarlier: nextBefore ? () => fetchBefore(nextBefore) : undefined,
  };
}
