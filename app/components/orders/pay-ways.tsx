import { CreditCard, ExternalLink, QrCode } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use, useState } from "react";
import { mutate } from "swr";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import type { Checkout, GatewayId, Payment } from "@/lib/travel/payments/payment";
import { sendJson } from "../api";
import { FramingContext } from "../navigation";
import { Button, buttonStyle } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field, Form } from "../ui/form";
import { Segmented } from "../ui/segmented";
import { SumField, sumIn } from "../ui/sum-field";
import { useAction } from "../ui/use-action";
import { orderUrl, postToOrder } from "./orders";

type Part = "now" | "all";

export function PayWays({ order, payment }: { order: Order; payment: Payment }): ReactNode {
  const t = useTranslations("order.payment");
  const locale = useLocale();
  const { due, dueNow } = order.balance;
  const hasChoice = dueNow.amount > 0 && dueNow.amount < due.amount;
  const [chosen, setChosen] = useState<Part>("now");
  const [showsShop, setShowsShop] = useState(false);
  const framing = use(FramingContext);
  /** The gateway's page, when a frame could open no window for it. */
  const [unopened, setUnopened] = useState<string>();
  const part = hasChoice ? chosen : "all";
  const sums = { now: dueNow, all: due };
  const gateways = payment.ways.filter((way) => way !== "transfer");
  const takesTransfer = payment.ways.includes("transfer");

  const start = useAction(async (method: GatewayId) => {
    // A gateway cannot be shown in a frame, so the embedded chat opens a window. It must do so now, during the click,
    // or the browser blocks it.
    const own = framing?.openWindow("about:blank");
    if (own) own.opener = null;
    setUnopened(undefined);
    try {
      const { url }: Checkout = await (await sendJson(orderUrl(order.id, locale, "pay"), { method, part })).json();
      if (!framing) location.assign(url);
      else if (own && !own.closed) own.location.replace(url);
      else setUnopened(url);
    } catch (error) {
      own?.close();
      throw error;
    } finally {
      // Reload the order even on success, since the browser's Back button shows this page as it was left.
      void mutate(orderUrl(order.id, locale));
    }
  });

  if (payment.ways.length === 0) return <p className="font-medium">{t("ask")}</p>;
  const options = (["now", "all"] as const).map((value) => ({
    value,
    label: t(`parts.${value}`, { sum: formatMoney(sums[value], locale) }),
  }));
  return (
    <>
      {hasChoice && (
        <div className="print:hidden">
          <Segmented label={t("howMuch")} options={options} value={part} onChange={setChosen} />
        </div>
      )}
      {gateways.length > 0 && (
        <div className="flex @md:flex-row flex-col flex-wrap gap-2 print:hidden">
          {gateways.map((method) => (
            <Button
              key={method}
              tone="primary"
              aria-disabled={start.state === "busy"}
              onClick={() => start.run(method)}
            >
              <CreditCard />
              {t(`pay.${method}`, { sum: formatMoney(sums[part], locale) })}
            </Button>
          ))}
          {takesTransfer && (
            <Button aria-expanded={showsShop} onClick={() => setShowsShop(!showsShop)}>
              <QrCode />
              {t("direct")}
            </Button>
          )}
        </div>
      )}
      {unopened && (
        <a href={unopened} target="_blank" rel="noreferrer" className={buttonStyle("plain")}>
          <ExternalLink />
          {t("openPage")}
        </a>
      )}
      {start.error && <ErrorNotice error={start.error} />}
      {takesTransfer && (showsShop || gateways.length === 0) && (
        <PayShop order={order} codes={payment.codes} sum={sums[part]} />
      )}
    </>
  );
}

/** The shop's own codes and bank details, and "I have paid". */
function PayShop({ order, codes, sum }: { order: Order; codes: string[]; sum: Money }): ReactNode {
  const t = useTranslations("order.payment");
  const locale = useLocale();
  const [isTelling, setTelling] = useState(false);
  return (
    <div className="space-y-3 rounded-xl border p-3">
      <p>{t("quote", { sum: formatMoney(sum, locale), reference: order.reference })}</p>
      {order.paymentInstructions && (
        <p className="wrap-anywhere whitespace-pre-wrap font-medium">{order.paymentInstructions}</p>
      )}
      <div className="flex flex-wrap items-start gap-3 empty:hidden">
        {codes.map((path, at) => (
          <img key={path} src={path} alt={t("code", { number: at + 1 })} className="w-52 rounded-lg border" />
        ))}
      </div>
      <div className="print:hidden">
        {isTelling ? (
          <Form
            submit={t("tell")}
            onSubmit={(values) =>
              postToOrder(order.id, locale, "claim", { amount: sumIn(values, sum), note: values.note })
            }
          >
            <SumField key={sum.amount} label={t("sumPaid")} initial={sum} />
            <Field name="note" label={t("note")} hint={t("noteHint")} maxLength={200} autoFocus />
          </Form>
        ) : (
          <Button onClick={() => setTelling(true)}>{t("havePaid")}</Button>
        )}
      </div>
    </div>
  );
}
