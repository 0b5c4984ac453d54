import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Dashboard } from "@/lib/operator/desk/dashboard";
import { Panel } from "../components/panel";

export function Routes({ routes }: Pick<Dashboard, "routes">): ReactNode {
  const t = useTranslations();
  const { number } = useFormatter();
  const total = routes.reduce((sum, { count }) => sum + count, 0);
  return (
    <Panel title={t("desk.dashboard.routes")} hint={t("desk.dashboard.routesHint")}>
      {total === 0 && <p className="text-muted text-sm">{t("desk.dashboard.noTurns")}</p>}
      <ul className="space-y-2.5 text-sm">
        {routes.map(({ route, count }) => (
          <li key={route}>
            <p className="flex justify-between gap-2">
              {t(`trace.routes.${route}`)}
              <span className="text-muted">
                {number(count)} · {number(count / total, { style: "percent" })}
              </span>
            </p>
            <div className="mt-1 h-1.5 rounded-full bg-hover">
              <div className="h-full rounded-full bg-accent" style={{ width: `${(100 * count) / total}%` }} />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
