import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { Money } from "@/lib/platform/money";
import type { CancellationQuote, Order } from "@/lib/travel/booking/order";
import { getJson } from "../api";
import { Busy } from "../ui/busy";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { FRESH, orderUrl, postToOrder } from "./orders";
import { Amount } from "./totals";

interface Props {
  order: Order;
  onDone: () => void;
  onKeep: () => void;
}

/** Shows the fee, and cancels only at that fee. */
export function CancelPanel({ order: { id }, onDone, onKeep }: Props): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const quote = useSWR(orderUrl(id, locale, "cancel"), getJson<CancellationQuote>, FRESH);
  const { run, state, error } = useAction((acceptedFee: Money) =>
    postToOrder(id, locale, "cancel", { acceptedFee }).then(onDone, (refusal: unknown) => {
      void quote.mutate();
      throw refusal;
    }),
  );
  if (quote.error) return <ErrorNotice error={quote.error} onRetry={quote.mutate} />;
  if (!quote.data) return <Busy>{t("app.loading")}</Busy>;

  const { fee, refund, paid } = quote.data;
  return (
    <>
      <dl aria-live="polite" className="space-y-1">
        <Amount label={t("order.cancel.fee")} money={fee} isMain />
        {paid && <Amount label={t("order.cancel.refund")} money={refund} />}
      </dl>
      <p className="text-muted text-xs">{t("order.cancel.hint")}</p>
      {error && <ErrorNotice error={error} />}
      <div className="flex flex-wrap gap-2">
        <Button tone="danger" aria-disabled={state === "busy"} onClick={() => run(fee)}>
          {t("order.cancel.confirm")}
        </Button>
        <Button onClick={onKeep}>{t("order.cancel.keep")}</Button>
      </div>
    </>
  );
}
