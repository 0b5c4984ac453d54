import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskOrder } from "@/lib/operator/desk/orders";
import { AT_THE_DESK } from "@/lib/travel/payments/payment";
import { useAsk } from "../components/ask";
import { writeDesk } from "../components/use-desk";
import { CancelOrder } from "./cancel-order";

export function OrderActions({ order }: { order: DeskOrder }): ReactNode {
  const { id, status, paid, balance, payment } = order;
  const t = useTranslations("desk.orders");
  const ask = useAsk();
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction((isPaid: boolean) => writeDesk(`orders/${id}/paid`, { paid: isPaid }));
  const isConfirmed = status === "confirmed" || status === "requested";
  // "Mark unpaid" can undo only money that was entered at the desk. A real order's refund is approved in its payment
  // panel.
  const isMarked = !payment || (isConfirmed && payment.history.some(({ method }) => method === AT_THE_DESK));
  const canMark = (isConfirmed || (status !== "held" && balance.due.amount !== 0)) && (!paid || isMarked);
  const mark = paid ? (isConfirmed ? "markUnpaid" : "markRefunded") : "markPaid";

  async function change(): Promise<void> {
    // Marking as paid needs no confirmation, since it can be undone.
    if (mark === "markPaid" || (await ask({ title: t(`${mark}Title`), body: t(`${mark}Body`), yes: t(mark) })))
      await run(!paid);
  }

  return (
    <>
      {error && <ErrorNotice error={error} />}
      <div className="flex flex-wrap gap-2">
        {canMark && payment?.claim?.state !== "waiting" && (
          <Button tone={paid ? "plain" : "primary"} onClick={change}>
            {t(mark)}
          </Button>
        )}
        {(isConfirmed || status === "held") && (
          <Button aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            {t("cancel")}
          </Button>
        )}
      </div>
      {isAsking && (
        <div
          ref={(box) => void box?.scrollIntoView({ block: "nearest" })}
          className="space-y-3 rounded-xl border border-danger bg-card p-4 text-sm"
        >
          <CancelOrder order={order} onDone={() => setAsking(false)} />
        </div>
      )}
    </>
  );
}
