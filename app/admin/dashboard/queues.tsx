import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { QueueFigures } from "@/lib/conversation/queue/open";
import { Panel } from "../components/panel";

const COLUMNS = ["workers", "waiting", "active", "failed"] as const;

export function Queues({ queues }: { queues: QueueFigures[] | null }): ReactNode {
  const t = useTranslations("desk.dashboard.queues");
  const { number } = useFormatter();
  return (
    <Panel title={t("name")} hint={t("hint")}>
      {queues?.length ? (
        <table className="w-full text-sm tabular-nums">
          <thead className="text-muted text-xs">
            <tr>
              <th className="pb-1.5 text-left font-normal">{t("agent")}</th>
              {COLUMNS.map((name) => (
                <th key={name} className="pb-1.5 pl-2 text-right font-normal">
                  {t(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {queues.map((queue) => (
              <tr key={queue.agent} className="border-t align-baseline">
                <th scope="row" className="py-1.5 text-left font-normal">
                  {queue.agent}
                  {queue.lastFailure && <span className="block text-muted text-xs">{queue.lastFailure}</span>}
                </th>
                {COLUMNS.map((name) => (
                  <td key={name} className={`text-right ${name === "failed" && queue.failed > 0 ? "text-danger" : ""}`}>
                    {number(queue[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="text-caution text-sm">{t(queues ? "none" : "away")}</p>
      )}
    </Panel>
  );
}
