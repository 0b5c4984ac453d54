import { useLocale } from "next-intl";
import { useEffect, useEffectEvent, useRef } from "react";
import useSWR, { mutate } from "swr";
import type { Enquiry, EnquiryNews } from "@/lib/conversation/enquiries/enquiry";
import { isNotFound, request } from "../api";
import { inSight } from "../browser";
import { threadUrl } from "../threads/threads";

const TRY_AGAIN_MS = 3000;

const keyOf = (id: string): string => `enquiry:${id}`;

/** An enquiry that a reply showed, as it stands now. Null once it is withdrawn. */
export function useEnquiry(shown: Enquiry): Enquiry | null {
  const { data } = useSWR<Enquiry | null>(keyOf(shown.id), null);
  return data === undefined ? shown : data;
}

export interface Listening {
  threadId: string;
  /** The id of the last message that the page has from the server. */
  lastId: string | undefined;
  isPaused: boolean;
  reload(): Promise<void>;
}

/** Keeps the enquiry up to date while it is open, and reloads the thread when staff have written. */
export function useStaffNews(id: string, { threadId, lastId, isPaused, reload }: Listening): void {
  const locale = useLocale();
  const onNews = useEffectEvent(reload);
  /**
   * Set while listening is paused. A message from staff may then land just before the user's own, where comparing last
   * ids would miss it.
   */
  const mayHaveMissed = useRef(false);
  useEffect(() => {
    mayHaveMissed.current ||= isPaused;
    if (isPaused) return;
    const stop = new AbortController();
    const { signal } = stop;

    async function listen(): Promise<void> {
      // The first request has no `after` and so returns at once, since the user's own message may have changed the
      // enquiry.
      let after: string | undefined;
      while (!signal.aborted) {
        try {
          const query = new URLSearchParams({ locale, ...(after && { after }) });
          const news: EnquiryNews = await (await request(`${threadUrl(threadId)}/enquiry?${query}`, { signal })).json();
          // Asking again marks the reply as seen. Wait until the page is in sight, so that an unseen reply is mailed
          // instead.
          await inSight(signal);
          if (signal.aborted) return;
          await mutate(keyOf(id), news.enquiry, { revalidate: false });
          if (mayHaveMissed.current || news.lastMessageId !== (after ?? lastId)) await onNews();
          if (!signal.aborted) mayHaveMissed.current = false;
          after = news.lastMessageId;
          if (!after || !news.enquiry || news.enquiry.state === "closed") return;
        } catch (error) {
          if (isNotFound(error)) return;
          await new Promise((resume) => setTimeout(resume, TRY_AGAIN_MS));
        }
      }
    }
    void listen();
    return () => stop.abort();
  }, [id, threadId, lastId, isPaused, locale]);
}
