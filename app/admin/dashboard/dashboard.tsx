"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Segmented } from "@/app/components/ui/segmented";
import type { Dashboard as Figures, Period } from "@/lib/operator/desk/dashboard";
import { Loaded } from "../components/loaded";
import { UnsentMail } from "../components/unsent-mail";
import { useDesk } from "../components/use-desk";
import { PaymentClaims } from "../orders/payment-claims";
import { FirstSteps } from "./first-steps";
import { Queues } from "./queues";
import { Routes } from "./routes";
import { Sales } from "./sales";
import { TurnList } from "./turn-list";
import { TurnTiles } from "./turn-tiles";
import { Unanswered } from "./unanswered";

const PERIODS: Period[] = ["hour", "day", "week", "month"];
const REFRESH_MS = 10_000;

export function Dashboard(): ReactNode {
  const t = useTranslations("desk.dashboard");
  const [period, setPeriod] = useState<Period>("day");
  const figures = useDesk<Figures>("dashboard", { period }, { refreshInterval: REFRESH_MS, shouldRetryOnError: true });
  const options = PERIODS.map((value) => ({ value, label: t(`periods.${value}`) }));
  const firstSteps = figures.data?.firstSteps ?? [];
  return (
    <>
      {firstSteps.length > 0 && <FirstSteps steps={firstSteps} />}
      <PaymentClaims />
      <UnsentMail />
      <div>
        <Segmented label={t("period")} options={options} value={period} onChange={setPeriod} />
      </div>
      <Loaded from={figures}>
        {({ turns, turnDays, sales, outstanding, routes, caches, unanswered, failures, queues, running }) => (
          <div className="space-y-4">
            {turnDays && <p className="px-1 text-muted text-sm">{t("turnDays", { days: turnDays })}</p>}
            <TurnTiles {...turns} caches={caches} />
            <div className="grid gap-4 md:grid-cols-2">
              <Sales sales={sales} outstanding={outstanding} />
              <Routes routes={routes} />
            </div>
            <Unanswered groups={unanswered} />
            <TurnList name="failures" lines={failures} total={turns.failed} />
            {queues !== undefined && <Queues queues={queues} />}
            <TurnList name="running" lines={running} total={running.length} />
          </div>
        )}
      </Loaded>
    </>
  );
}
