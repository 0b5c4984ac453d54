import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { minutes } from "@/lib/platform/time";

export function Age({ asOf }: { asOf: string }): ReactNode {
  const t = useTranslations("cards");
  const format = useFormatter();
  const now = useNow({ updateInterval: minutes(1) });
  const then = new Date(asOf);
  const isFresh = now.getTime() - then.getTime() < minutes(1);
  return (
    <time dateTime={asOf} className="ml-auto">
      {isFresh ? t("fresh") : t("age", { age: format.relativeTime(then, now) })}
    </time>
  );
}
