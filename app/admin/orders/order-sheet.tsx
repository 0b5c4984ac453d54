import { Eye } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { ItemRow } from "@/app/components/orders/item-row";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskOrder } from "@/lib/operator/desk/orders";
import { type NewTraveller, type Order, standingTravellers } from "@/lib/travel/booking/order";
import { Badge } from "../components/badge";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { useFreshDesk } from "../components/use-desk";
import { When } from "../components/when";
import { Balance } from "./balance";
import { OrderActions } from "./order-actions";
import { PaymentPanel } from "./payment-panel";
import { EditDetails } from "./phone-details";
import { Standing } from "./standing";
import { SupplierPanel } from "./supplier-panel";

export type Listed = Pick<Order, "id" | "reference">;

export function OrderSheet({ listed, onClose }: { listed: Listed; onClose(): void }): ReactNode {
  const t = useTranslations("desk.orders");
  const [id, setId] = useState(listed.id);
  const loaded = useFreshDesk<DeskOrder>(`orders/${id}`);
  return (
    <Sheet title={(loaded.data ?? listed).reference} onClose={onClose}>
      <Loaded from={loaded}>
        {(order) => (
          <Fragment key={order.id}>
            <div className="flex flex-wrap items-center gap-3 px-1 text-muted text-sm">
              <Standing order={order} />
              {order.isByPhone && <Badge>{t("byPhone")}</Badge>}
              <When at={order.createdAt} />
              <Link
                href={`/admin/audit?q=${order.reference}`}
                prefetch={false}
                className="ml-auto rounded font-medium text-accent hover:underline"
              >
                {t("history")}
              </Link>
            </div>
            <Chain order={order} onOpen={setId} />
            <Panel title={t("items")}>
              <div className="@container text-sm *:py-3 *:last:pb-0">
                {order.items.map((item) => (
                  <ItemRow key={item.offer.id} item={item} order={order} marksSample />
                ))}
                <Balance order={order} />
              </div>
            </Panel>
            <PaymentPanel order={order} />
            <People order={order} />
            <SupplierPanel order={order} />
            <OrderActions order={order} />
          </Fragment>
        )}
      </Loaded>
    </Sheet>
  );
}

/** Leads to the orders before and after this one in a chain of changes. */
function Chain({ order: { replaces, replacedBy }, onOpen }: { order: Order; onOpen(id: string): void }): ReactNode {
  const t = useTranslations("desk.orders");
  const link = (id: string, about: string, action: string): ReactNode => (
    <p className="px-1 text-muted text-sm">
      {about}{" "}
      <button type="button" onClick={() => onOpen(id)} className="rounded font-medium text-accent hover:underline">
        {action}
      </button>
    </p>
  );
  return (
    <>
      {replaces && link(replaces.orderId, t("changedFrom"), replaces.reference)}
      {replacedBy && link(replacedBy, t("changedTo"), t("openNew"))}
    </>
  );
}

function People({ order }: { order: DeskOrder }): ReactNode {
  const { id, travellers, contact, note, isByPhone, status } = order;
  const standing = standingTravellers(order);
  const t = useTranslations("desk.orders");
  const [revealed, setRevealed] = useState<NewTraveller[]>();
  const reveal = useAction(async () => {
    const response = await sendJson(`/api/admin/orders/${id}/reveal`, {});
    setRevealed((await response.json()).travellers);
  });
  const [isEditing, setEditing] = useState(false);
  if (isEditing) {
    const close = (): void => {
      setEditing(false);
      setRevealed(undefined);
    };
    return (
      <Panel title={t("travellers")}>
        <EditDetails order={order} onDone={close} />
      </Panel>
    );
  }
  return (
    <Panel title={t("travellers")}>
      <div className="space-y-3 text-sm">
        {travellers.length === 0 && <p className="text-muted">{t("noTravellers")}</p>}
        <ul className="space-y-1.5 empty:hidden">
          {travellers.map((person, index) => (
            <li key={person.id} className="flex flex-wrap justify-between gap-x-4">
              <span className="min-w-0">
                {person.name || t("unnamed")}{" "}
                {person.name && !standing.includes(person) && <Badge>{t("states.canceled")}</Badge>}
              </span>
              <span className="font-mono">{revealed?.[index]?.document ?? person.document}</span>
            </li>
          ))}
        </ul>
        <p className="text-muted empty:hidden">{[contact.phone, contact.email].filter(Boolean).join(" · ")}</p>
        {note && <p className="wrap-anywhere whitespace-pre-line rounded-xl bg-wash p-3">{note}</p>}
        {isByPhone && status === "confirmed" && <Button onClick={() => setEditing(true)}>{t("editDetails")}</Button>}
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
