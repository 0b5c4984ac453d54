import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, fromMajor, toMajor } from "@/lib/platform/money";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { LEFT_OUT } from "@/lib/travel/itinerary/wording";
import { Converted } from "../cards/converted";
import { PARTS, spendingOf } from "./facts";

/** Between two arcs, in hundredths of the ring. */
const GAP = 0.8;

/** Where the money goes. The ring is the budget, if there is one, so what is left of it stays grey. */
export function Budget({ trip }: { trip: Itinerary }): ReactNode {
  const t = useTranslations("itinerary.budget");
  const locale = useLocale();
  const format = useFormatter();
  const { total, wishes, leftOut } = trip;
  const budget = wishes.budget?.currency === total.currency ? wishes.budget : undefined;
  const spending = spendingOf(trip);
  const shares = spending.map(({ cost }) => (100 * cost.amount) / Math.max(total.amount, budget?.amount ?? 0));
  const each = fromMajor(Math.round(toMajor(total) / wishes.people), total.currency);
  return (
    <div className="break-inside-avoid text-[13px]">
      <div className="flex @2xl:flex-col items-center gap-4">
        <div className="relative grid @2xl:size-40 size-30 shrink-0 place-content-center text-center">
          <svg
            aria-hidden="true"
            viewBox="0 0 100 100"
            fill="none"
            strokeWidth="8"
            className="absolute inset-0 -rotate-90"
          >
            <circle cx="50" cy="50" r="46" className="stroke-ink/8" />
            {spending.map(({ part }, index) => (
              <circle
                key={part}
                cx="50"
                cy="50"
                r="46"
                pathLength="100"
                strokeDasharray={`${Math.max((shares[index] ?? 0) - GAP, GAP / 2)} 100`}
                strokeDashoffset={-shares.slice(0, index).reduce((sum, share) => sum + share, 0)}
                className={`stroke-current duration-300 motion-safe:transition-all ${PARTS[part].color}`}
              />
            ))}
          </svg>
          <span className="text-[11px] text-muted">{t("total")}</span>
          <span className="font-semibold @2xl:text-2xl text-lg leading-tight tracking-tight">
            {formatMoney(total, locale)}
          </span>
          <Converted price={total} />
          {wishes.people > 1 && (
            <span className="text-[11px] text-muted">{t("each", { price: formatMoney(each, locale) })}</span>
          )}
        </div>
        <dl className="w-full min-w-0 space-y-1.5 *:flex *:justify-between *:gap-2">
          {spending.map(({ part, cost }) => (
            <div key={part}>
              <dt className="flex items-baseline gap-2">
                <span className={`shrink-0 rounded-full border-4 border-current ${PARTS[part].color}`} />
                {t(`parts.${part}`)}
              </dt>
              <dd className="font-medium">{formatMoney(cost, locale)}</dd>
            </div>
          ))}
          {budget && (
            <div className="flex-wrap border-t pt-1.5 text-xs">
              <dt className="text-muted">{t("of", { budget: formatMoney(budget, locale) })}</dt>
              <dd className="font-medium text-accent">
                {t("left", { price: formatMoney({ ...total, amount: budget.amount - total.amount }, locale) })}
              </dd>
            </div>
          )}
        </dl>
      </div>
      {leftOut.length > 0 && (
        <p className="mt-2.5 text-muted text-xs leading-relaxed">
          {t("leftOut", { list: format.list(leftOut.map((one) => LEFT_OUT[one][locale])) })}
        </p>
      )}
    </div>
  );
}
