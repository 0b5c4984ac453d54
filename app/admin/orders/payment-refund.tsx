import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Tickbox } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import { formatMoney } from "@/lib/platform/money";
import { AT_THE_DESK, type Payment, type RefundRequest } from "@/lib/travel/payments/payment";
import { writeDesk } from "../components/use-desk";

/** The refund button. Before any money moves, it says how each part will be returned and asks for approval. */
export function PaymentRefund({ id, payment: { refundable } }: { id: string; payment: Payment }): ReactNode {
  const t = useTranslations("desk.payments.refund");
  const methods = useTranslations("order.payment.methods");
  const locale = useLocale();
  const [isAsking, setAsking] = useState(false);
  const [byHand, setByHand] = useState(false);
  const { run, state, error } = useAction(async (request: RefundRequest) => {
    await writeDesk(`orders/${id}/refund`, request);
    setAsking(false);
    setByHand(false);
  });
  const failure = error && <ErrorNotice error={error} />;
  const [first] = refundable;
  if (!first) return failure;

  const total = { ...first.amount, amount: refundable.reduce((sum, { amount }) => sum + amount.amount, 0) };
  const sum = formatMoney(total, locale);
  const parts: Payment["refundable"] = byHand ? [{ method: AT_THE_DESK, amount: total }] : refundable;
  const steps = parts.map(({ method, amount }) =>
    t(method === AT_THE_DESK ? "yourself" : "online", { sum: formatMoney(amount, locale), method: methods(method) }),
  );
  return (
    <>
      <Button tone="primary" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {t("open", { sum })}
      </Button>
      {isAsking && (
        <div className="space-y-3 rounded-xl border border-danger p-3">
          <p role="alert">{[...steps, t("final")].join(" ")}</p>
          {first.method !== AT_THE_DESK && (
            <Tickbox
              label={t("byHand")}
              hint={t("byHandHint")}
              checked={byHand}
              onChange={({ target }) => setByHand(target.checked)}
            />
          )}
          <Button tone="danger" aria-disabled={state === "busy"} onClick={() => run({ amount: total, byHand })}>
            {t("approve", { sum })}
          </Button>
        </div>
      )}
      {failure}
    </>
  );
}
