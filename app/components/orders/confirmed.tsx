import { ArrowRight, CalendarSync } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Order, standingItems, standingTravellers } from "@/lib/travel/booking/order";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { usePath } from "../navigation";
import { Button } from "../ui/button";
import { CancelPanel } from "./cancel-panel";
import { ChangePanel } from "./change-panel";
import { serverNow, tripPath } from "./orders";

interface Props {
  order: Order;
  onDone: () => void;
  onChangeHeld: (hold: Order) => void;
}

export function Confirmed({ order, onDone, onChangeHeld }: Props): ReactNode {
  const t = useTranslations("order");
  const isOwnPage = usePath().startsWith(tripPath(""));
  const [panel, setPanel] = useState<"change" | "cancel">();
  const toggle = (name: typeof panel): void => setPanel(panel === name ? undefined : name);
  const standing = standingItems(order);
  const ahead = standing.filter(({ offer }) => Date.parse(offer.start) > serverNow());
  const changeable = standing.filter(
    ({ offer }) => Date.parse(isSoldByUnit(offer) ? offer.end : offer.start) > serverNow(),
  );
  const travelling = standingTravellers(order);
  const contact = [order.contact.phone, order.contact.email].filter(Boolean).join(" · ");

  function changeHeld(hold: Order): void {
    setPanel(undefined);
    onChangeHeld(hold);
  }

  return (
    <>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-1.5 [&>dt]:text-muted">
        <dt>{t("travellers")}</dt>
        <dd>
          {travelling.map(({ id, name, document }) => (
            <p key={id}>
              {name} <span className="ml-1 inline-block text-muted">{document}</span>
            </p>
          ))}
        </dd>
        {!order.isSample && contact && (
          <>
            <dt>{t("form.contact")}</dt>
            <dd>{contact}</dd>
          </>
        )}
        {order.supplier?.bookingReference && (
          <>
            <dt>{t("airlineReference")}</dt>
            <dd className="font-medium">{order.supplier.bookingReference}</dd>
          </>
        )}
        {order.isSample && (
          <>
            <dt>{t("payment.title")}</dt>
            <dd>{t("payment.sample")}</dd>
          </>
        )}
      </dl>
      <div className="flex flex-wrap items-center gap-2 empty:hidden print:hidden">
        {changeable.length > 0 && !order.supplier && (
          <Button aria-expanded={panel === "change"} onClick={() => toggle("change")}>
            <CalendarSync />
            {t("change.open")}
          </Button>
        )}
        {ahead.length > 0 && (
          <Button aria-expanded={panel === "cancel"} onClick={() => toggle("cancel")}>
            {t("cancel.open")}
          </Button>
        )}
        {!isOwnPage && (
          <Link
            href={tripPath(order.id)}
            className="@lg:ml-auto flex h-9 items-center gap-1 font-medium text-accent hover:underline"
          >
            {t("open")}
            <ArrowRight />
          </Link>
        )}
      </div>
      {panel && (
        <div className="space-y-3 rounded-xl border bg-card p-3 print:hidden">
          {panel === "change" && <ChangePanel order={order} items={changeable} onHeld={changeHeld} />}
          {panel === "cancel" && (
            <CancelPanel
              order={order}
              items={ahead}
              onClose={() => {
                setPanel(undefined);
                onDone();
              }}
            />
          )}
        </div>
      )}
    </>
  );
}
