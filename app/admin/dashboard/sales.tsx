import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Dashboard } from "@/lib/operator/desk/dashboard";
import { formatMoney } from "@/lib/platform/money";
import { Badge } from "../components/badge";
import { Panel } from "../components/panel";

export function Sales({ sales }: Pick<Dashboard, "sales">): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  return (
    <Panel title={t("dashboard.sales")} hint={t("dashboard.salesHint")}>
      {sales.length === 0 && <p className="text-muted text-sm">{t("dashboard.noSales")}</p>}
      <ul className="divide-y">
        {sales.map(({ isSample, currency, count, total, unpaid }) => (
          <li
            key={`${isSample} ${currency}`}
            className="flex flex-wrap items-baseline gap-x-2 py-2 first:pt-0 last:pb-0"
          >
            <span className={isSample ? "text-muted" : "font-semibold text-2xl"}>
              {formatMoney({ amount: total, currency }, locale)}
            </span>
            {isSample && <Badge tone="caution">{t("common.sample")}</Badge>}
            <span className="ml-auto text-muted text-sm">
              {t("dashboard.orders", { count })}
              {!isSample &&
                unpaid > 0 &&
                ` · ${t("dashboard.unpaid", { amount: formatMoney({ amount: unpaid, currency }, locale) })}`}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
