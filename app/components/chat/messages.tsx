import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type ChatMessage, textOf } from "@/lib/conversation/chat/message";
import { useSender } from "../sender";
import { Busy } from "../ui/busy";
import { LoadEarlier } from "./load-earlier";
import { Reply } from "./reply";
import { enquiryIn, partsOf } from "./reply-parts";
import type { FetchEarlier } from "./use-history";

interface Props {
  messages: ChatMessage[];
  /** What comes before `messages`, as far as it has been loaded by scrolling up. */
  earlier: ChatMessage[];
  fetchEarlier?: FetchEarlier;
  failed: boolean;
}

export function Messages({ messages, earlier, fetchEarlier, failed }: Props): ReactNode {
  const t = useTranslations("chat");
  const { busy } = useSender();
  const last = messages.at(-1);
  // Metadata comes last, so a reply without it never reached its end.
  const stopped = !busy && !failed && !last?.metadata?.route;
  const question = messages.findLast(({ role }) => role === "user");
  // A long reply is read from its start, unless its end waits for the user.
  const endsInPrompt = failed || (last && partsOf(last, busy).steps.some(({ state }) => state === "input-required"));
  const lastWithEnquiry = [...earlier, ...messages].findLast(enquiryIn);
  // A later message from staff, or an alert, is scrolled into view in place of the user's last question.
  const isOutdated = Boolean(last?.metadata?.from) || last?.metadata?.traceId === "";

  function draw(message: ChatMessage): ReactNode {
    if (message.role === "user") {
      const keepInView = message === question && !endsInPrompt && !isOutdated;
      return <Question key={message.id} text={textOf(message)} keepInView={keepInView} />;
    }
    return (
      <Reply
        key={message.id}
        message={message}
        isLast={message === last}
        running={busy && message === last}
        enquiry={message === lastWithEnquiry ? enquiryIn(message) : undefined}
      />
    );
  }

  return (
    <>
      {/* The log is a live region, and a screen reader must not announce old messages as new ones. */}
      <div aria-live="off" className="space-y-4 empty:hidden">
        {fetchEarlier && <LoadEarlier fetchEarlier={fetchEarlier} />}
        {earlier.map(draw)}
      </div>
      {messages.map(draw)}
      {busy && (last === question || (last && !textOf(last))) && <Busy>{t("thinking")}</Busy>}
      {stopped && <p className="text-muted text-sm">{t("stopped")}</p>}
    </>
  );
}

/** A message from the user. */
function Question({ text, keepInView }: { text: string; keepInView: boolean }): ReactNode {
  const t = useTranslations("chat");
  return (
    <div data-keep-in-view={keepInView || undefined} className="flex justify-end pt-4">
      <h2 className="sr-only">{t("you")}</h2>
      <p className="max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-br-md bg-accent-wash px-4 py-2.5 text-[15px] leading-relaxed">
        {text}
      </p>
    </div>
  );
}
