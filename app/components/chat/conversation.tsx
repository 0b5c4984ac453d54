import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import { SenderContext } from "../sender";
import { ErrorNotice } from "../ui/error-notice";
import { Composer } from "./composer";
import { Log } from "./log";
import { Messages } from "./messages";
import { useConversation } from "./use-conversation";
import { Welcome } from "./welcome";

export function Conversation({ id, history }: { id: string; history: ChatMessage[] }): ReactNode {
  const t = useTranslations("chat");
  const { messages, error, busy, send, refresh, stop, retry } = useConversation(id, history);
  const hasNewReply = messages.length > history.length && messages.at(-1)?.metadata?.traceId !== undefined;
  return (
    <SenderContext value={{ send, refresh, busy }}>
      {messages.length === 0 ? (
        <Welcome />
      ) : (
        <Log turn={messages.findLast(({ role }) => role === "user")?.id}>
          <Messages messages={messages} failed={error !== undefined} />
          {error && <ErrorNotice title={t("failed")} error={error} onRetry={retry} />}
          {messages.at(-1)?.metadata?.interrupted && (
            <ErrorNotice title={t("interrupted")} error={new Error(t("interruptedHint"))} onRetry={retry} />
          )}
        </Log>
      )}
      <p role="status" className="sr-only">
        {busy ? t("thinking") : hasNewReply && t("done")}
      </p>
      <Composer onStop={stop} />
    </SenderContext>
  );
}
