import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Dashboard, TurnFigures } from "@/lib/operator/desk/dashboard";

type Props = TurnFigures & Pick<Dashboard, "caches">;

export function TurnTiles({ count, tokens, failed, foundNothing, p50, p95, p99, caches }: Props): ReactNode {
  const t = useTranslations("desk.dashboard");
  const { number } = useFormatter();
  const time = (ms: number | null): string => {
    if (ms === null) return "–";
    return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  };
  const perTurn = (total: number): number => (count > 0 ? total / count : 0);
  const tiles = [
    { name: t("turns"), value: number(count), note: t("foundNothing", { count: foundNothing }) },
    { name: t("latency"), value: time(p50), note: `p95 ${time(p95)} · p99 ${time(p99)}` },
    { name: t("tokens"), value: number(tokens), note: t("perTurn", { count: Math.round(perTurn(tokens)) }) },
    { name: t("failed"), value: number(failed), note: t("ofTurns", { share: perTurn(failed) }) },
    ...(["exact", "semantic"] as const).map((cache) => {
      const { asked, hits } = caches[cache];
      const value = asked > 0 ? number(hits / asked, { style: "percent" }) : "–";
      return { name: t(`caches.${cache}`), value, note: t("caches.hits", { hits, asked }) };
    }),
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-3">
      {tiles.map(({ name, value, note }) => (
        <div key={name} className="min-w-0 rounded-2xl border bg-card p-4 shadow-card sm:px-5">
          <dt className="text-muted text-sm">{name}</dt>
          <dd className="mt-1 font-semibold text-2xl">{value}</dd>
          <dd className="mt-1 text-muted text-xs">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
