import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import { clockOf, formatDay } from "@/lib/platform/time";
import { type Order, standingItems } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { today } from "../browser";
import { tripPath } from "../orders/orders";
import { StatusBadge } from "../orders/status-badge";
import { whenOf } from "../orders/when";
import { SkillIcon } from "../ui/skill-icon";

export function TripRow({ order }: { order: Order }): ReactNode {
  const t = useTranslations("order");
  const locale = useLocale();
  return (
    <li>
      <Link
        href={tripPath(order.id)}
        prefetch={false}
        className="flex flex-col gap-x-6 gap-y-2.5 rounded-2xl px-3.5 py-3 -outline-offset-2 hover:rounded-none hover:bg-wash sm:flex-row sm:items-center sm:px-4"
      >
        <div className="min-w-0 flex-1 space-y-2.5">
          {standingItems(order).map(({ offer, count }) => (
            <div key={offer.id} className="flex items-center gap-3">
              <SkillIcon skill={offer.kind} />
              <div className="min-w-0">
                <p className="font-medium text-[15px] leading-snug">{titleOf(offer)}</p>
                <p className="text-muted text-xs leading-5">
                  {whenOf(offer, locale)}
                  {(offer.kind === "train" || offer.kind === "flight") && ` ${clockOf(offer.start)}`} ·{" "}
                  {t("units", { kind: offer.kind, count })}
                  {offer.source === "sample" && (
                    <span className="block font-medium text-caution">{t("sample.title")}</span>
                  )}
                </p>
              </div>
            </div>
          ))}
        </div>
        <div className="flex items-center justify-between gap-4 pl-12 sm:pl-0">
          <p className="flex flex-wrap items-baseline gap-x-2 sm:flex-col sm:items-end">
            <span className="font-semibold">{formatMoney(order.total, locale)}</span>
            <Outstanding order={order} />
            <span className="text-muted text-xs">{order.reference}</span>
          </p>
          <div className="flex justify-end sm:w-44">
            <StatusBadge order={order} />
          </div>
        </div>
      </Link>
    </li>
  );
}

/** The money that is next to move, in or back. */
function Outstanding({ order: { status, isSample, balance } }: { order: Order }): ReactNode {
  const t = useTranslations("trips.outstanding");
  const locale = useLocale();
  const { due, dueNow, dueBy } = balance;
  if (status === "held" || isSample || due.amount === 0) return null;
  const sum = formatMoney({ ...due, amount: dueNow.amount || Math.abs(due.amount) }, locale);
  const owed =
    dueBy && dueNow.amount === 0 ? t("by", { sum, day: formatDay(dueBy, locale, today()) }) : t("now", { sum });
  return <span className="text-xs max-sm:order-last max-sm:w-full">{due.amount < 0 ? t("back", { sum }) : owed}</span>;
}
