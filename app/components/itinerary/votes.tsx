import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Vote } from "@/lib/travel/itinerary/itinerary";

const TOP_SCORE = 10;

export function Votes({ votes }: { votes: Vote[] }): ReactNode {
  const t = useTranslations("itinerary.votes");
  return (
    <ul aria-label={t("title")} className="grid @2xl:auto-cols-fr @2xl:grid-flow-col gap-x-5 gap-y-2">
      {votes.map(({ agent, score, reason }) => (
        <li key={agent} className="flex min-w-0 @2xl:flex-col gap-x-3 gap-y-1.5 text-xs">
          <div className="@2xl:w-auto w-29 shrink-0">
            <p className="flex items-baseline justify-between gap-1">
              <span className="font-medium @2xl:text-[13px]">{t("agent", { agent })}</span>
              {score === null ? (
                <span className="text-muted">{t("abstained")}</span>
              ) : (
                <span
                  role="img"
                  aria-label={t("score", { score })}
                  className="font-semibold @2xl:text-[13px] text-accent"
                >
                  {score.toFixed(1)}
                </span>
              )}
            </p>
            <div className="mt-1 h-1 rounded-full bg-ink/8">
              <div
                style={{ width: `${((score ?? 0) / TOP_SCORE) * 100}%` }}
                className="h-full rounded-full bg-accent motion-safe:transition-[width]"
              />
            </div>
          </div>
          <p className="min-w-0 text-muted leading-normal">{reason}</p>
        </li>
      ))}
    </ul>
  );
}
