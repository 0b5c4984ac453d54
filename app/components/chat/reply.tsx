import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { memo, type ReactNode, Suspense } from "react";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import type { Enquiry } from "@/lib/conversation/enquiries/enquiry";
import { Markdown } from "../markdown/markdown";
import { LazyOrderCard } from "../orders/lazy-order-card";
import { Plan } from "../plan/plan";
import { useBrandName } from "../shell/brand";
import { Provenance } from "../trace/provenance";
import { partsOf } from "./reply-parts";
import { ResultCard } from "./result-card";
import { StaffMessage } from "./staff-message";
import { Suggestions } from "./suggestions";

const EnquiryCard = dynamic(() => import("../enquiry/enquiry-card").then((module) => module.EnquiryCard));

interface Props {
  message: ChatMessage;
  isLast: boolean;
  running: boolean;
  /** Only the last reply that has the enquiry shows its card. */
  enquiry?: Enquiry;
}

export const Reply = memo(function Reply({ message, isLast, running, enquiry }: Props): ReactNode {
  const t = useTranslations();
  const name = useBrandName();
  const { steps, results, orders, text, suggestions } = partsOf(message, running);
  const orderCards = orders.map((order) => <LazyOrderCard key={order.id} order={order} />);
  if (message.metadata?.from) return <StaffMessage message={message}>{orderCards}</StaffMessage>;
  if (message.metadata?.withStaff && message.parts.length === 0)
    return isLast && <p className="-mt-3 px-1 text-right text-muted text-xs">{t("enquiry.sent")}</p>;
  return (
    <article className="space-y-3.5">
      <h2 className="sr-only">{t("chat.assistant", { name })}</h2>
      {/* A screen reader speaks the text as it arrives, and leaves the plan and cards to be browsed. */}
      <div aria-live="off" className="space-y-3.5 empty:hidden">
        {steps.length > 0 && <Plan steps={steps} />}
        {results.map((result) => (
          <ResultCard key={result.stepId} result={result} step={steps.find(({ id }) => id === result.stepId)} />
        ))}
        {orderCards}
      </div>
      {text && <Markdown text={text} isStreaming={running} />}
      <div aria-live="off" className="empty:hidden">
        <Suspense>{enquiry && <EnquiryCard shown={enquiry} />}</Suspense>
      </div>
      {isLast && !running && suggestions.length > 0 && <Suggestions suggestions={suggestions} />}
      {message.metadata?.traceId && !message.metadata.interrupted && (
        <Provenance metadata={message.metadata} isLast={isLast} />
      )}
    </article>
  );
});
