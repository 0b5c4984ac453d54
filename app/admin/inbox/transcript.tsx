// A customer's thread as they saw it, with cards that can be read but not used.
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { BriefContext } from "@/app/components/cards/offers/party";
import { briefOf, partsOf } from "@/app/components/chat/reply-parts";
import { ResultCard } from "@/app/components/chat/result-card";
import { StaffMessage } from "@/app/components/chat/staff-message";
import { useFollow } from "@/app/components/chat/use-follow";
import { Markdown } from "@/app/components/markdown/markdown";
import { ItemRow } from "@/app/components/orders/item-row";
import { type Sender, SenderContext } from "@/app/components/sender";
import type { DeskMessage } from "@/lib/operator/inbox/read";
import { formatMoney } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import { useDesk } from "../components/use-desk";
import { When } from "../components/when";
import { Standing } from "../orders/standing";

const NOBODY: Sender = { send() {}, refresh() {}, busy: true };
const HELD_REFRESH_MS = 2000;

/**
 * Polls an order while it is held or not yet loaded. It stands outside the component because SWR restarts its timer
 * whenever it is given a new function.
 */
const refreshInterval = (latest?: Order): number => (!latest || latest.status === "held" ? HELD_REFRESH_MS : 0);

export function Transcript({ messages }: { messages: DeskMessage[] }): ReactNode {
  const t = useTranslations("desk.inbox");
  const { scroller, content, follow } = useFollow();
  const lastId = messages.at(-1)?.id;
  useEffect(() => {
    if (lastId) follow();
  }, [lastId, follow]);
  return (
    <div
      ref={scroller}
      role="log"
      aria-label={t("thread")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="relative min-h-40 overflow-y-auto border-y bg-paper -outline-offset-2 max-xl:max-h-[55dvh] xl:flex-1"
    >
      <div ref={content} className="space-y-4 p-3 sm:p-4">
        <SenderContext value={NOBODY}>
          <BriefContext value={briefOf(messages)}>
            {messages.map((message) => (
              <Message key={message.id} message={message} />
            ))}
          </BriefContext>
        </SenderContext>
      </div>
    </div>
  );
}

function Message({ message }: { message: DeskMessage }): ReactNode {
  const t = useTranslations("desk.inbox");
  const { steps, results, orders, text } = partsOf(message, false);
  const held = orders.map((order) => <OrderSummary key={order.id} sent={order} />);
  if (message.metadata?.from) return <StaffMessage message={message}>{held}</StaffMessage>;
  if (message.role === "user") {
    return (
      <div className="flex flex-col items-end gap-1">
        <h2 className="px-1 text-muted text-xs">
          {t("customer")} · <When at={message.at} />
        </h2>
        <p className="wrap-anywhere max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-br-md bg-accent-wash px-4 py-2.5 text-[15px] leading-relaxed">
          {text}
        </p>
      </div>
    );
  }
  // The card of watches would load the operator's own and not the customer's. The reply's words list them anyway.
  const cards = results.filter(({ skill }) => skill !== "watch");
  if (!text && cards.length + orders.length === 0) return null;
  return (
    <article className="space-y-2">
      <h2 className="px-1 text-muted text-xs">{t("assistant")}</h2>
      {cards.map((result) => (
        <ResultCard key={result.stepId} result={result} step={steps.find(({ id }) => id === result.stepId)} />
      ))}
      {held}
      {text && <Markdown text={text} isStreaming={false} />}
    </article>
  );
}

/** An order in its current state, so that staff see the customer confirm it. */
function OrderSummary({ sent }: { sent: Order }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { data: present } = useDesk<Order>(`orders/${sent.id}`, {}, { refreshInterval });
  const { reference, items, total } = present ?? sent;
  return (
    <div className="@container rounded-2xl border bg-card *:px-3.5 *:py-2.5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Link
          href={`/admin/orders?q=${reference}`}
          prefetch={false}
          className="font-medium text-accent underline underline-offset-2"
        >
          {t("order.title", { reference })}
        </Link>
        {present && <Standing order={present} />}
      </div>
      {items.map((item) => (
        <ItemRow key={item.offer.id} item={item} order={present} marksSample />
      ))}
      <p className="flex justify-between border-t font-medium">
        {t("order.totals.total")} <span>{formatMoney(total, locale)}</span>
      </p>
    </div>
  );
}
