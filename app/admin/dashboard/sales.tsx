import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/app/components/orders/totals";
import type { Dashboard } from "@/lib/operator/desk/dashboard";
import { formatMoney } from "@/lib/platform/money";
import { Badge } from "../components/badge";
import { Panel } from "../components/panel";

const OWED = [
  ["unpaid", "due"],
  ["toRefund", "refund_owed"],
] as const;

export function Sales({ sales, outstanding }: Pick<Dashboard, "sales" | "outstanding">): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  return (
    <Panel title={t("dashboard.sales")} hint={t("dashboard.salesHint")}>
      {sales.length === 0 && <p className="text-muted text-sm">{t("dashboard.noSales")}</p>}
      <ul className="divide-y">
        {sales.map(({ isSample, currency, count, canceled, charged, ...sums }) => (
          <li key={`${isSample} ${currency}`} className="space-y-2 py-3 first:pt-0 last:pb-0">
            <div className="flex flex-wrap items-baseline gap-x-2">
              <span className={isSample ? "text-muted" : "font-semibold text-2xl"}>
                {formatMoney({ amount: charged, currency }, locale)}
              </span>
              {isSample ? (
                <Badge tone="caution">{t("common.sample")}</Badge>
              ) : (
                <span className="text-muted text-sm">{t("orders.money.charged")}</span>
              )}
              <span className="ml-auto text-muted text-sm">{t("dashboard.orders", { count, canceled })}</span>
            </div>
            {!isSample && (
              <dl className="space-y-1 text-sm">
                {(["fees", "paid", "refunded", "unpaid", "toRefund"] as const)
                  .filter((name) => sums[name] !== 0 || name === "paid")
                  .map((name) => (
                    <Amount key={name} label={t(`orders.money.${name}`)} money={{ amount: sums[name], currency }} />
                  ))}
              </dl>
            )}
          </li>
        ))}
      </ul>
      {outstanding.length > 0 && (
        <p className="mt-3 flex flex-wrap gap-x-3 gap-y-1 border-t pt-3 text-muted text-sm">
          {t("dashboard.outstanding")}
          {outstanding.flatMap(({ currency, ...sums }) =>
            OWED.filter(([name]) => sums[name] > 0).map(([name, filter]) => (
              <Link
                key={currency + name}
                href={`/admin/orders?payment=${filter}&source=real`}
                prefetch={false}
                className="rounded font-medium text-accent hover:underline"
              >
                {t(`orders.money.${name}`)} {formatMoney({ amount: sums[name], currency }, locale)}
              </Link>
            )),
          )}
        </p>
      )}
    </Panel>
  );
}
