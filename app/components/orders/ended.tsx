import { RotateCw } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { bookRequest } from "../cards/offers/booking";
import { dayRange } from "../cards/offers/heading";
import { SenderContext } from "../sender";
import { Button } from "../ui/button";
import { serverNow, tripPath } from "./orders";

/** What became of an order that is canceled or has expired. */
export function Ended({ order }: { order: Order }): ReactNode {
  const t = useTranslations("order.ended");
  const locale = useLocale();
  const { status, balance, replaces, replacedBy, cancellationFee: fee } = order;
  if (replacedBy) return <Pointer id={replacedBy} text={t("changed")} link={t("seeNew")} />;
  if (fee) {
    const refund = formatMoney({ ...fee, amount: -balance.due.amount }, locale);
    return (
      <p>
        {fee.amount > 0 ? t("canceled", { fee: formatMoney(fee, locale) }) : t("canceledFree")}{" "}
        {balance.due.amount < 0 && t("refund", { refund })}
        {order.isSample && t("sample")}
      </p>
    );
  }
  if (status === "expired" && order.payment) return <p>{t("lapsed")}</p>;
  if (replaces) return <Pointer id={replaces.orderId} text={t("notChanged")} link={t("seeOld")} />;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <p>{status === "expired" ? t("expired") : t("released")}</p>
      {status === "expired" && <BookAgain order={order} />}
    </div>
  );
}

function Pointer({ id, text, link }: { id: string; text: string; link: string }): ReactNode {
  return (
    <p>
      {text}{" "}
      <Link href={tripPath(id)} className="font-medium text-accent underline underline-offset-2 print:hidden">
        {link}
      </Link>
    </p>
  );
}

/** A button that holds an expired order again. It shows only in a conversation, and only for an order of one item. */
function BookAgain({ order: { items } }: { order: Order }): ReactNode {
  const t = useTranslations("book");
  const locale = useLocale();
  const sender = use(SenderContext);
  const [item, another] = items;
  if (!sender || !item || another || Date.parse(item.offer.start) <= serverNow()) return null;
  const { offer, count } = item;
  const text = t("message", { name: titleOf(offer), count, day: dayRange(offer, locale) });
  return (
    <Button disabled={sender.busy} onClick={() => sender.send({ text, request: bookRequest(offer, item) })}>
      <RotateCw />
      {t("again")}
    </Button>
  );
}
