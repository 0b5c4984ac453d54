import useSWR, { mutate, type SWRResponse } from "swr";
import type { ThreadSummary } from "@/lib/conversation/chat/message";
import { getJson, request } from "../api";
import { dropDraft } from "../drafts";
import { usePath } from "../navigation";

const LIST_URL = "/api/threads?q=";

export const threadPath = (id: string): string => `/chat/${id}`;
export const threadUrl = (id: string): string => `/api/threads/${id}`;

/** The open thread's id. It is read from the path, since route parameters do not follow `history.replaceState`. */
export function useOpenThreadId(): string | undefined {
  return /^\/chat\/([^/]+)/.exec(usePath())?.[1];
}

export function useThreads(query = ""): SWRResponse<{ threads: ThreadSummary[] }, Error> {
  return useSWR(LIST_URL + encodeURIComponent(query), getJson<{ threads: ThreadSummary[] }>, {
    keepPreviousData: true,
    dedupingInterval: 0,
  });
}

export async function refreshThreads(): Promise<void> {
  await mutate((key) => typeof key === "string" && key.startsWith(LIST_URL));
}

export async function renameThread(id: string, title: string): Promise<void> {
  const headers = { "content-type": "application/json" };
  await request(threadUrl(id), { method: "PATCH", headers, body: JSON.stringify({ title }) });
  await refreshThreads();
}

export async function deleteThread(id: string): Promise<void> {
  await request(threadUrl(id), { method: "DELETE" });
  dropDraft(threadPath(id));
  await refreshThreads();
}
