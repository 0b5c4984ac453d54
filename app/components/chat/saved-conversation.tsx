import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { ThreadPage } from "@/lib/conversation/chat/message";
import { getJson, isNotFound } from "../api";
import { Busy } from "../ui/busy";
import { DeadEnd } from "../ui/dead-end";
import { ErrorNotice } from "../ui/error-notice";
import { Conversation } from "./conversation";
import { pageUrl } from "./use-history";

/** The thread is fetched afresh each time it is opened, and not again: `Conversation` keeps it up to date from then on. */
const ON_OPENING = {
  dedupingInterval: 0,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
};

export function SavedConversation({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const { data, error, isValidating, mutate } = useSWR(pageUrl(id), getJson<ThreadPage>, ON_OPENING);

  if (!isValidating) {
    if (isNotFound(error)) return <DeadEnd title={t("missing.thread")} hint={t("missing.threadHint")} />;
    if (data && !error) return <Conversation id={id} opened={data} />;
  }
  return (
    <div className="m-auto p-6">
      {error && !isValidating ? <ErrorNotice error={error} onRetry={mutate} /> : <Busy>{t("app.loading")}</Busy>}
    </div>
  );
}
