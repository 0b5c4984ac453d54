import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { isNotFound } from "../api";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";
import { SkillIcon } from "../ui/skill-icon";
import { Confirmed } from "./confirmed";
import { Countdown } from "./countdown";
import { Ended } from "./ended";
import { Held } from "./held";
import { ItemRow } from "./item-row";
import { useOrder } from "./orders";
import { PayPanel } from "./pay-panel";
import { Requested } from "./requested";
import { StatusBadge } from "./status-badge";
import { Amount, Totals } from "./totals";

interface Props {
  /**
   * As it once was. Only its items and total are shown until the server has said how it stands now, since a thread
   * of release 0.1 holds no lines or balance.
   */
  order: Omit<Order, "lines" | "balance">;
  /** Takes over the hold that a change makes. Without it, that hold is shown under this card. */
  onChangeHeld?: (hold: Order) => void;
  /** Whether the card is in a reply, whose words describe the order as it was then. */
  isInReply?: boolean;
}

export function OrderCard({ order: earlier, onChangeHeld, isInReply }: Props): ReactNode {
  const t = useTranslations();
  const { data: present, error, mutate } = useOrder(earlier.id);
  const [change, setChange] = useState<Order>();
  const heading = useRef<HTMLHeadingElement>(null);
  const order = present ?? earlier;
  const title = t("order.title", { reference: order.reference });
  // Move the focus to the heading, since the button that was pressed is about to disappear.
  const onDone = (): void => heading.current?.focus();

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a landmark for each card would bury the page's own */}
      <div
        role="group"
        aria-label={title}
        className="@container animate-rise overflow-clip rounded-2xl border bg-card text-sm shadow-card *:px-3.5 *:py-3 sm:*:px-4 print:shadow-none"
      >
        <div className="flex items-center gap-3">
          <SkillIcon skill={order.items[0]?.offer.kind ?? ""} />
          <div className="min-w-0 flex-1">
            <h3 ref={heading} tabIndex={-1} className="scroll-m-20 font-semibold text-base leading-snug outline-none">
              {title}
            </h3>
            {present?.expiresAt && <Countdown until={present.expiresAt} onEnd={mutate} />}
          </div>
          <div role="status" className="@max-md:max-w-min">
            {present && <StatusBadge order={present} />}
          </div>
        </div>
        <SampleBanner order={order} />
        {order.items.map((item) => (
          <ItemRow key={item.offer.id} item={item} order={present} marksSample={!order.isSample} />
        ))}
        {present ? (
          <Totals order={present} />
        ) : (
          <dl className="border-t">
            <Amount label={t("order.totals.total")} money={order.total} isMain />
          </dl>
        )}
        {present && <PayPanel order={present} />}
        <div className="space-y-3 border-t bg-wash/60 print:bg-transparent">
          {error && <ErrorNotice error={error} onRetry={isNotFound(error) ? undefined : mutate} />}
          {!present && !error && <Busy>{t("app.loading")}</Busy>}
          {present?.status === "held" && <Held order={present} onDone={onDone} />}
          {present?.status === "requested" && <Requested order={present} onDone={onDone} />}
          {present?.status === "confirmed" && (
            <Confirmed order={present} onDone={onDone} onChangeHeld={onChangeHeld ?? setChange} />
          )}
          {(present?.status === "canceled" || present?.status === "expired") && <Ended order={present} />}
        </div>
      </div>
      {change && (
        <div key={change.id} ref={takeFocus} tabIndex={-1} className="space-y-3.5 outline-none">
          <OrderCard order={change} />
        </div>
      )}
      {isInReply && (order.status !== earlier.status || order.total.amount !== earlier.total.amount) && (
        <p className="px-1 text-muted text-xs">{t("order.movedOn")}</p>
      )}
    </>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** Warns that an order holds sample items. It has borders as well as a colour, since printers leave backgrounds out. */
function SampleBanner({ order: { items, isSample } }: { order: Pick<Order, "items" | "isSample"> }): ReactNode {
  const t = useTranslations("order.sample");
  if (!items.some(({ offer }) => offer.source === "sample")) return null;
  return (
    <p className="relative -mb-px flex gap-2 border-caution/50 border-y border-dashed bg-caution-wash text-[13px] text-caution print:border-y-2">
      <FlaskConical className="mt-0.5 print:hidden" />
      <span>
        <strong className="mr-1.5 print:block print:text-2xl">{t(isSample ? "title" : "mixedTitle")}</strong>
        {t(isSample ? "body" : "mixedBody")}
      </span>
    </p>
  );
}
