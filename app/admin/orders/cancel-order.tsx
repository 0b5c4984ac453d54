import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { LinePicker } from "@/app/components/orders/line-picker";
import { Amount } from "@/app/components/orders/totals";
import { Busy } from "@/app/components/ui/busy";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Field } from "@/app/components/ui/form";
import { Segmented } from "@/app/components/ui/segmented";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskOrder } from "@/lib/operator/desk/orders";
import type { Money } from "@/lib/platform/money";
import { type CancellationQuote, standingItems } from "@/lib/travel/booking/order";
import { useFreshDesk, writeDesk } from "../components/use-desk";

interface Props {
  order: DeskOrder;
  onDone(): void;
}

/** Cancels an order or some of its lines, for no fee or for that of its terms. */
export function CancelOrder({ order, onDone }: Props): ReactNode {
  const t = useTranslations("desk.orders.canceling");
  const [scope, setScope] = useState<"whole" | "part">("whole");
  const [fee, setFee] = useState<"free" | "terms">("free");
  const [chosen, setChosen] = useState<string[]>([]);
  const [reason, setReason] = useState("");
  // There is nothing to choose for a hold, which is released whole and free, or for a supplier, which sets its own fee.
  const hasChoices = order.status === "confirmed" && !order.supplier;
  const hasParts = hasChoices && order.lines.filter(({ status }) => status !== "canceled").length > 1;
  const lines = hasParts && scope === "part" ? chosen : undefined;
  const scopes = (["whole", "part"] as const).map((value) => ({ value, label: t(value) }));
  const fees = (["free", "terms"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <>
      {hasChoices && (
        <div className="flex flex-wrap gap-2">
          {hasParts && <Segmented label={t("scope")} options={scopes} value={scope} onChange={setScope} />}
          <Segmented label={t("fee")} options={fees} value={fee} onChange={setFee} />
        </div>
      )}
      {lines && <LinePicker order={order} items={standingItems(order)} chosen={lines} onChange={setChosen} />}
      {order.status !== "held" && order.getsMail && (
        <Field label={t("reason")} maxLength={500} value={reason} onChange={({ target }) => setReason(target.value)} />
      )}
      {lines?.length === 0 ? (
        <p className="text-muted">{t("choose")}</p>
      ) : (
        <Quoted
          key={`${lines} ${fee}`}
          order={order}
          lines={lines}
          chargeFee={fee === "terms"}
          reason={reason}
          onDone={onDone}
        />
      )}
    </>
  );
}

/** Shows the fee, and cancels only at that fee. */
function Quoted({
  order,
  lines,
  chargeFee,
  reason,
  onDone,
}: Props & { lines?: string[]; chargeFee: boolean; reason: string }): ReactNode {
  const t = useTranslations("desk");
  const path = `orders/${order.id}/cancel`;
  const quote = useFreshDesk<CancellationQuote>(path, { lines: lines?.join() ?? "", chargeFee: String(chargeFee) });
  const cancel = useAction((acceptedFee: Money) =>
    writeDesk(path, { lines, chargeFee, acceptedFee, reason }).then(onDone),
  );
  if (quote.error) return <ErrorNotice error={cancel.error ?? quote.error} onRetry={quote.mutate} />;
  if (!quote.data) return <Busy>{t("orders.canceling.quoting")}</Busy>;

  const { fee, refund, due, lines: going } = quote.data;
  const isIssued = order.supplier?.state === "issued";
  return (
    <>
      {order.status !== "held" && (
        <dl aria-live="polite" className="space-y-1">
          <Amount label={t("orders.canceling.price")} money={{ ...fee, amount: fee.amount + refund.amount }} />
          {isIssued && <Amount label={t("supplier.refund")} money={refund} />}
          <Amount label={t(isIssued ? "supplier.fee" : "orders.canceling.fee")} money={fee} />
          <Amount
            label={t(due.amount < 0 ? "orders.canceling.toRefund" : "orders.canceling.due")}
            money={{ ...due, amount: Math.abs(due.amount) }}
            isMain
          />
        </dl>
      )}
      <p>
        {t(isIssued ? "supplier.cancelWarning" : "orders.cancelWarning")}{" "}
        {order.status !== "held" && t(order.getsMail ? "orders.canceling.mailed" : "orders.canceling.notMailed")}
      </p>
      {cancel.error && <ErrorNotice error={cancel.error} />}
      <Button tone="danger" aria-disabled={cancel.state === "busy"} onClick={() => cancel.run(fee)}>
        {t(going ? "orders.canceling.confirmPart" : "orders.cancelConfirm")}
      </Button>
    </>
  );
}
