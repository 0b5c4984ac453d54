import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import type { Money } from "@/lib/platform/money";
import { type CancellationQuote, type Order, type OrderItem, standingItems } from "@/lib/travel/booking/order";
import { getJson, isRefusal } from "../api";
import { Busy } from "../ui/busy";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Segmented } from "../ui/segmented";
import { useAction } from "../ui/use-action";
import { LinePicker } from "./line-picker";
import { FRESH, orderUrl, postToOrder } from "./orders";
import { Amount } from "./totals";

interface Props {
  order: Order;
  /** The items that can be canceled, which are those that have not begun. */
  items: OrderItem[];
  /** Called when the panel closes, whether or not anything was canceled. */
  onClose: () => void;
}

/** Cancels a whole order, or some of its people, rooms, extras or items. */
export function CancelPanel({ order, items, onClose }: Props): ReactNode {
  const t = useTranslations("order.cancel");
  const canGoWhole = items.length === standingItems(order).length;
  const hasParts = !order.supplier && order.lines.filter(({ status }) => status !== "canceled").length > 1;
  const [scope, setScope] = useState<"whole" | "part">(canGoWhole ? "whole" : "part");
  const [chosen, setChosen] = useState<string[]>([]);
  const lines = scope === "part" ? chosen : undefined;
  const scopes = (["whole", "part"] as const).map((value) => ({ value, label: t(`scopes.${value}`) }));
  const keep = <Button onClick={onClose}>{t("keep")}</Button>;
  return (
    <>
      {canGoWhole && hasParts && <Segmented label={t("scope")} options={scopes} value={scope} onChange={setScope} />}
      {lines && <LinePicker order={order} items={items} chosen={lines} onChange={setChosen} />}
      {lines?.length === 0 ? (
        <>
          <p className="text-muted text-xs">{t("choose")}</p>
          {keep}
        </>
      ) : (
        <Quoted key={String(lines)} order={order} lines={lines} onDone={onClose} keep={keep} />
      )}
    </>
  );
}

interface QuotedProps {
  order: Order;
  lines: string[] | undefined;
  onDone: () => void;
  keep: ReactNode;
}

/** Shows the fee, and cancels only at that fee. */
function Quoted({ order: { id, isSample, revision, balance }, lines, onDone, keep }: QuotedProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const url = orderUrl(id, locale, "cancel") + (lines ? `&lines=${lines}` : "");
  // A quote from before another cancellation or a payment must not show, even for a moment.
  const quote = useSWR([url, revision, balance.due.amount], () => getJson<CancellationQuote>(url), FRESH);
  const { run, state, error } = useAction((acceptedFee: Money) =>
    postToOrder(id, locale, "cancel", { acceptedFee, lines }).then(onDone, (refusal: unknown) => {
      void quote.mutate();
      throw refusal;
    }),
  );
  if (quote.error) {
    return (
      <>
        <ErrorNotice error={quote.error} onRetry={isRefusal(quote.error) ? undefined : quote.mutate} />
        {keep}
      </>
    );
  }
  if (!quote.data) return <Busy>{t("app.loading")}</Busy>;

  const { fee, refund, due, lines: going } = quote.data;
  return (
    <>
      <dl aria-live="polite" className="space-y-1">
        {going && <Amount label={t("order.cancel.price")} money={{ ...fee, amount: fee.amount + refund.amount }} />}
        <Amount label={t("order.cancel.fee")} money={fee} isMain />
        {!isSample && due.amount !== 0 && (
          <Amount
            label={t(due.amount < 0 ? "order.cancel.refund" : "order.cancel.due")}
            money={{ ...due, amount: Math.abs(due.amount) }}
          />
        )}
      </dl>
      <p className="text-muted text-xs">{t(going ? "order.cancel.partHint" : "order.cancel.hint")}</p>
      {error && <ErrorNotice error={error} />}
      <div className="flex flex-wrap gap-2">
        <Button tone="danger" aria-disabled={state === "busy"} onClick={() => run(fee)}>
          {t(going ? "order.cancel.confirmPart" : "order.cancel.confirm")}
        </Button>
        {keep}
      </div>
    </>
  );
}
