import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { PayHistory, useInstant } from "@/app/components/orders/pay-history";
import { Button } from "@/app/components/ui/button";
import { Field, Form } from "@/app/components/ui/form";
import { SumField, sumIn } from "@/app/components/ui/sum-field";
import { formatMoney, type Money } from "@/lib/platform/money";
import { hasHan } from "@/lib/platform/text/is-han";
import type { Order } from "@/lib/travel/booking/order";
import { AT_THE_DESK, type Claim, type DeskEntry, type Payment } from "@/lib/travel/payments/payment";
import { useAsk } from "../components/ask";
import { Original } from "../components/original";
import { Panel } from "../components/panel";
import { writeDesk } from "../components/use-desk";
import { PaymentRefund } from "./payment-refund";

const enter = (id: string, entry: DeskEntry): Promise<Response> => writeDesk(`orders/${id}/payment`, entry);

export function PaymentPanel({ order }: { order: Order }): ReactNode {
  const t = useTranslations("desk.payments");
  const methods = useTranslations("order.payment.methods");
  const locale = useLocale();
  const instant = useInstant();
  const { payment } = order;
  if (!payment) return null;
  const { checkout, claim, history, lapsesAt } = payment;
  return (
    <Panel title={t("title")}>
      <div className="space-y-4 text-sm">
        {history.length === 0 && <p className="text-muted">{t("none")}</p>}
        <PayHistory history={history} showReason={(reason) => <RefundFailure reason={reason} />} />
        {checkout && (
          <p>{t("checkout", { sum: formatMoney(checkout.amount, locale), method: methods(checkout.method) })}</p>
        )}
        {lapsesAt && claim?.state !== "waiting" && <p>{t("lapses", { time: instant(lapsesAt) })}</p>}
        <PaymentRefund id={order.id} payment={payment} />
        {claim?.state === "waiting" ? (
          <ClaimForm key={claim.id} id={order.id} claim={claim} />
        ) : (
          <Entries order={order} payment={payment} />
        )}
      </div>
    </Panel>
  );
}

/** Why a refund failed, in the gateway's own words, which may be English. */
function RefundFailure({ reason }: { reason: string }): ReactNode {
  const isForeign = useLocale() === "zh" && !hasHan(reason);
  return isForeign ? <Original text={reason} /> : <p className="text-muted text-xs">{reason}</p>;
}

function ClaimForm({ id, claim }: { id: string; claim: Claim }): ReactNode {
  const t = useTranslations("desk.payments");
  const locale = useLocale();
  const instant = useInstant();
  const [isRejecting, setRejecting] = useState(false);
  const { id: claimId, amount, at, note } = claim;
  return (
    <div className="space-y-3 rounded-xl border border-caution p-3">
      <p className="font-medium">{t("claim", { sum: formatMoney(amount, locale), time: instant(at) })}</p>
      {note && <p className="wrap-anywhere">{note}</p>}
      {isRejecting ? (
        <Form
          key="reject"
          submit={t("reject")}
          onSubmit={({ reason }) => enter(id, { action: "reject", claimId, reason })}
        >
          <Field name="reason" label={t("reason")} hint={t("reasonHint")} maxLength={200} autoFocus />
        </Form>
      ) : (
        <Form
          submit={t("confirm")}
          onSubmit={(values) => enter(id, { action: "confirm", claimId, amount: sumIn(values, amount) })}
        >
          <SumField label={t("received")} hint={t("receivedHint")} initial={amount} />
        </Form>
      )}
      <Button onClick={() => setRejecting(!isRejecting)}>{t(isRejecting ? "found" : "notFound")}</Button>
    </div>
  );
}

type Action = "receive" | "take_back" | "waive";

/** What the operator may enter by hand, each with the sum that its form starts with. */
function entriesFor({ balance: { due, dueNow, fees } }: Order, { history }: Payment): [Action, Money][] {
  const byHand = history
    .filter(({ method }) => method === AT_THE_DESK)
    .reduce((sum, { kind, amount }) => sum + (kind === "payment" ? amount.amount : -amount.amount), 0);
  const entries: [Action, Money][] = [["receive", dueNow.amount > 0 ? dueNow : due]];
  if (fees.amount > 0) entries.push(["waive", due.amount > 0 && due.amount < fees.amount ? due : fees]);
  if (byHand > 0) entries.push(["take_back", { ...due, amount: byHand }]);
  return entries;
}

function Entries({ order, payment }: { order: Order; payment: Payment }): ReactNode {
  const t = useTranslations("desk.payments.entries");
  const [open, setOpen] = useState<Action>();
  const entries = entriesFor(order, payment);
  const [action, initial] = entries.find(([one]) => one === open) ?? [];
  const seenDue = order.balance.due;
  const ask = useAsk();
  const locale = useLocale();

  async function submit(action: Action, amount: Money): Promise<void> {
    // Only waiving a fee asks first. A payment can be corrected, but a waived fee cannot be charged again.
    const question = {
      title: t("waive.title", { sum: formatMoney(amount, locale) }),
      body: t("waive.body"),
      yes: t("waive.submit"),
    };
    if (action === "waive" && !(await ask(question))) return;
    await enter(order.id, { action, amount, seenDue });
    setOpen(undefined);
  }

  return (
    <>
      <div className="flex flex-wrap gap-2">
        {entries.map(([one]) => (
          <Button key={one} aria-expanded={one === open} onClick={() => setOpen(one === open ? undefined : one)}>
            {t(`${one}.open`)}
          </Button>
        ))}
      </div>
      {action && initial && (
        <div key={action} className="rounded-xl border p-3">
          <Form submit={t(`${action}.submit`)} onSubmit={(values) => submit(action, sumIn(values, seenDue))}>
            <SumField label={t("sum")} hint={t(`${action}.hint`)} initial={initial} />
          </Form>
        </div>
      )}
    </>
  );
}
