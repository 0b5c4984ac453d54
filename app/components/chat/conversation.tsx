import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import type { ThreadPage } from "@/lib/conversation/chat/message";
import { CurrencyContext } from "../cards/converted";
import { BriefContext } from "../cards/offers/party";
import { LinksContext, mayLink } from "../markdown/links";
import { FocusContext, SenderContext } from "../sender";
import { threadPath } from "../threads/threads";
import { ErrorNotice } from "../ui/error-notice";
import { Composer } from "./composer";
import { Log } from "./log";
import { Messages } from "./messages";
import { briefOf, currencyOf, enquiryIn } from "./reply-parts";
import { useConversation } from "./use-conversation";
import { Welcome } from "./welcome";

const BriefBar = dynamic(() => import("../brief/brief-bar").then((module) => module.BriefBar));
const EnquiryBar = dynamic(() => import("../enquiry/enquiry-bar").then((module) => module.EnquiryBar));

export function Conversation({ id, opened }: { id: string; opened: ThreadPage }): ReactNode {
  const t = useTranslations("chat");
  const conversation = useConversation(id, opened);
  const { messages, earlier, known, fetchEarlier, error, focus, busy, send, refresh, stop, retry, reload } =
    conversation;
  const stored = messages.findLast(({ metadata }) => metadata?.route && !metadata.interrupted);
  const withStaff = Boolean(stored?.metadata?.withStaff);
  const enquiry = known.map(enquiryIn).findLast(Boolean);
  const hasNewReply =
    messages.at(-1)?.id !== opened.messages.at(-1)?.id &&
    messages.at(-1)?.metadata?.traceId !== undefined &&
    !withStaff;
  const brief = briefOf(known);
  return (
    <SenderContext value={{ send, refresh, busy }}>
      {messages.length === 0 ? (
        <Welcome />
      ) : (
        <Log turn={messages.findLast(({ role, metadata }) => role === "user" || metadata?.from)?.id}>
          <FocusContext value={focus}>
            <LinksContext value={(href) => mayLink(href, known, location.origin)}>
              <BriefContext value={brief}>
                <CurrencyContext value={currencyOf([...earlier, ...messages])}>
                  <Messages
                    messages={messages}
                    earlier={earlier}
                    fetchEarlier={fetchEarlier}
                    failed={error !== undefined}
                  />
                </CurrencyContext>
              </BriefContext>
            </LinksContext>
          </FocusContext>
          {error && <ErrorNotice title={t("failed")} error={error} onRetry={retry} />}
          {messages.at(-1)?.metadata?.interrupted && (
            <ErrorNotice title={t("interrupted")} error={new Error(t("interruptedHint"))} onRetry={retry} />
          )}
        </Log>
      )}
      <p role="status" className="sr-only">
        {busy ? t("thinking") : hasNewReply && t("done")}
      </p>
      <Suspense>
        {enquiry && (
          <EnquiryBar
            shown={enquiry}
            threadId={id}
            lastId={stored?.id}
            isPaused={busy || Boolean(error)}
            reload={reload}
          />
        )}
      </Suspense>
      <Suspense>{brief && !withStaff && <BriefBar brief={brief} />}</Suspense>
      <Composer
        path={messages.length > 0 ? threadPath(id) : "/"}
        onStop={stop}
        withStaff={withStaff}
        isNew={messages.length <= 2 && !enquiry}
      />
    </SenderContext>
  );
}
