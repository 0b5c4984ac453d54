import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";

/** What an insurance plan pays for, and up to how much. */
export function Cover({ cover }: { cover: { name: string; limit: Money }[] }): ReactNode {
  const locale = useLocale();
  return (
    <dl className="mt-1.5 grid @lg:grid-cols-2 gap-x-6 text-xs">
      {cover.map(({ name, limit }) => (
        <div key={name} className="flex justify-between gap-3 border-b border-dotted py-1">
          <dt className="text-muted">{name}</dt>
          <dd className="font-medium">{formatMoney(limit, locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
