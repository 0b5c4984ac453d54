// The badges and figures of a departure, which the list of departures and the manifest both show.
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Departure } from "@/lib/operator/departures/list";
import { formatMoney, type Money } from "@/lib/platform/money";
import { Badge } from "../components/badge";

/** Gives a function that writes sums as "¥100 + $20", since different currencies cannot be added. */
export function useSums(): (sums: Money[]) => string {
  const locale = useLocale();
  return (sums) => sums.map((sum) => formatMoney(sum, locale)).join(" + ") || "0";
}

export function Badges({ departure: { state, minGroup, sold, left } }: { departure: Departure }): ReactNode {
  const t = useTranslations("desk.departures");
  return (
    <>
      {state !== "open" && <Badge tone={state === "canceled" ? "danger" : "plain"}>{t(`states.${state}`)}</Badge>}
      {state === "open" && left === 0 && <Badge tone="good">{t("full")}</Badge>}
      {minGroup !== undefined && state !== "canceled" && (
        <Badge tone={sold >= minGroup ? "good" : "caution"}>
          {sold >= minGroup
            ? t("hasGroup", { least: minGroup })
            : t("lacksGroup", { least: minGroup, more: minGroup - sold })}
        </Badge>
      )}
    </>
  );
}

export function Figures({ departure: { kind, state, sold, held, left, due } }: { departure: Departure }): ReactNode {
  const t = useTranslations("desk.departures.figures");
  const sums = useSums();
  if (state === "canceled" && sold + held === 0) return null;
  const figures = [
    { label: t("sold", { kind }), value: sold },
    { label: t("held"), value: held },
    { label: t("left", { kind }), value: left },
    { label: t("due"), value: sums(due) },
  ];
  return (
    <dl className="grid shrink-0 grid-cols-[1fr_1fr_1fr_1.5fr] gap-x-3 max-sm:w-full sm:w-88">
      {figures.map(({ label, value }) => (
        <div key={label} className="last:text-right sm:text-right">
          <dt className="whitespace-nowrap text-muted text-xs">{label}</dt>
          <dd className={`text-base tabular-nums ${String(value) === "0" ? "text-muted" : "font-semibold"}`}>
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
