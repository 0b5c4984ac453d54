import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import { Markdown } from "../markdown/markdown";
import { LazyOrderCard } from "../orders/lazy-order-card";
import { Plan } from "../plan/plan";
import { useBrandName } from "../shell/brand";
import { Provenance } from "../trace/provenance";
import { partsOf } from "./reply-parts";
import { ResultCard } from "./result-card";
import { Suggestions } from "./suggestions";

interface Props {
  message: ChatMessage;
  isLast: boolean;
  running: boolean;
}

export const Reply = memo(function Reply({ message, isLast, running }: Props): ReactNode {
  const t = useTranslations("chat");
  const name = useBrandName();
  const { steps, results, orders, text, suggestions } = partsOf(message, running);
  return (
    <article className="space-y-3.5">
      <h2 className="sr-only">{t("assistant", { name })}</h2>
      {/* A screen reader speaks the text as it arrives, and leaves the plan and cards to be browsed. */}
      <div aria-live="off" className="space-y-3.5 empty:hidden">
        {steps.length > 0 && <Plan steps={steps} />}
        {results.map((result) => (
          <ResultCard key={result.stepId} result={result} step={steps.find(({ id }) => id === result.stepId)} />
        ))}
        {orders.map((order) => (
          <LazyOrderCard key={order.id} order={order} />
        ))}
      </div>
      {text && <Markdown text={text} isStreaming={running} />}
      {isLast && !running && suggestions.length > 0 && <Suggestions suggestions={suggestions} />}
      {message.metadata?.traceId && !message.metadata.interrupted && (
        <Provenance metadata={message.metadata} isLast={isLast} />
      )}
    </article>
  );
});
