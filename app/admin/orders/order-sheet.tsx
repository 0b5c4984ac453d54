import { Eye } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { ItemRow } from "@/app/components/orders/item-row";
import { Totals } from "@/app/components/orders/totals";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import { formatMoney } from "@/lib/platform/money";
import type { NewTraveller, Order } from "@/lib/travel/booking/order";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { useFreshDesk } from "../components/use-desk";
import { When } from "../components/when";
import { OrderActions } from "./order-actions";
import { Standing } from "./standing";
import { SupplierPanel } from "./supplier-panel";

export function OrderSheet({ listed, onClose }: { listed: Order; onClose(): void }): ReactNode {
  const t = useTranslations("desk.orders");
  const locale = useLocale();
  const loaded = useFreshDesk<Order>(`orders/${listed.id}`);
  return (
    <Sheet title={listed.reference} onClose={onClose}>
      <Loaded from={loaded}>
        {(order) => (
          <>
            <div className="flex flex-wrap items-center gap-3 px-1 text-muted text-sm">
              <Standing order={order} />
              <When at={order.createdAt} />
              <Link
                href={`/admin/audit?q=${order.reference}`}
                prefetch={false}
                className="ml-auto rounded font-medium text-accent hover:underline"
              >
                {t("history")}
              </Link>
            </div>
            <Panel title={t("items")}>
              <div className="@container text-sm *:py-3 *:last:pb-0">
                {order.items.map((item) => (
                  <ItemRow key={item.offer.id} item={item} order={order} marksSample />
                ))}
                <Totals order={order} />
                {order.cancellationFee && <p>{t("fee", { fee: formatMoney(order.cancellationFee, locale) })}</p>}
              </div>
            </Panel>
            <People order={order} />
            <SupplierPanel order={order} />
            <OrderActions order={order} />
          </>
        )}
      </Loaded>
    </Sheet>
  );
}

function People({ order: { id, travellers, contact } }: { order: Order }): ReactNode {
  const t = useTranslations("desk.orders");
  const [revealed, setRevealed] = useState<NewTraveller[]>();
  const reveal = useAction(async () => {
    const response = await sendJson(`/api/admin/orders/${id}/reveal`, {});
    setRevealed((await response.json()).travellers);
  });
  return (
    <Panel title={t("travellers")}>
      <div className="space-y-3 text-sm">
        {travellers.length === 0 && <p className="text-muted">{t("noTravellers")}</p>}
        <ul className="space-y-1.5 empty:hidden">
          {travellers.map((person, index) => (
            <li key={person.id} className="flex flex-wrap justify-between gap-x-4">
              <span className="min-w-0">{person.name}</span>
              <span className="font-mono">{revealed?.[index]?.document ?? person.document}</span>
            </li>
          ))}
        </ul>
        <p className="text-muted empty:hidden">{[contact.phone, contact.email].filter(Boolean).join(" · ")}</p>
        {!revealed && travellers.some(({ document }) => document) && (
          <div className="flex flex-wrap items-center gap-3">
            <Button onClick={() => reveal.run()}>
              <Eye />
              {t("reveal")}
            </Button>
            <p className="text-muted text-xs">{t("revealHint")}</p>
          </div>
        )}
        {reveal.error && <ErrorNotice error={reveal.error} />}
      </div>
    </Panel>
  );
}
