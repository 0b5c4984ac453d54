import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { getJson } from "@/app/components/api";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Field, Form } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { Order } from "@/lib/travel/booking/order";
import type { IssueQuote } from "@/lib/travel/booking/supply";
import { vendorOf } from "@/lib/travel/providers/vendors";
import { useAsk } from "../components/ask";
import { Panel } from "../components/panel";
import { writeDesk } from "../components/use-desk";
import { IssueForm } from "./issue-form";

/** Where an order stands with its supplier, and the operator's next step. */
export function SupplierPanel({ order }: { order: Order }): ReactNode {
  const t = useTranslations("desk.supplier");
  const { id, status, supplier } = order;
  if (!supplier || (status !== "requested" && !supplier.bookingReference)) return null;
  const { source, state, bookingReference = "" } = supplier;
  return (
    <Panel title={t("title", { name: vendorOf(source)?.name ?? source })}>
      <div className="space-y-3 text-sm">
        <p role="status">{t(`states.${state}`, { reference: bookingReference })}</p>
        {(state === "waiting" || state === "placing") && <Issue order={order} />}
        {state === "unknown" && <Resolve id={id} />}
      </div>
    </Panel>
  );
}

/** The supplier charges for searches, so its price is asked only at the press of a button. */
function Issue({ order }: { order: Order }): ReactNode {
  const t = useTranslations("desk.supplier");
  const url = `/api/admin/orders/${order.id}/issue?locale=${useLocale()}`;
  const [quote, setQuote] = useState<IssueQuote>();
  const check = useAction(async () => setQuote(await getJson<IssueQuote>(url)));
  return (
    <>
      <Button tone={quote ? "plain" : "primary"} aria-disabled={check.state === "busy"} onClick={() => check.run()}>
        {t(quote ? "checkAgain" : "check")}
      </Button>
      {check.error && <ErrorNotice error={check.error} />}
      {quote && <IssueForm order={order} quote={quote} />}
    </>
  );
}

function Resolve({ id }: { id: string }): ReactNode {
  const t = useTranslations("desk.supplier");
  const ask = useAsk();
  const resolve = (supplierOrderId?: string | null): Promise<Response> =>
    writeDesk(`orders/${id}/resolve`, { supplierOrderId });
  const none = useAction(
    async () => (await ask({ title: t("noneTitle"), body: t("noneBody"), yes: t("none") })) && resolve(null),
  );
  return (
    <>
      <Form submit={t("found")} onSubmit={({ found }) => resolve(found)}>
        <Field name="found" label={t("orderId")} placeholder="ord_…" required />
      </Form>
      <div className="space-y-2 border-t pt-3">
        <p className="text-muted text-xs">{t("noneHint")}</p>
        <Button onClick={() => none.run()}>{t("none")}</Button>
        {none.error && <ErrorNotice error={none.error} />}
      </div>
    </>
  );
}
