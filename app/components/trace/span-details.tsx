import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SpanRecord } from "@/lib/platform/trace/span";

export function SpanDetails({ span: { attributes, error } }: { span: SpanRecord }): ReactNode {
  const t = useTranslations("trace");
  const entries = Object.entries(attributes);
  return (
    <div className="m-1 space-y-1.5 rounded-lg bg-wash p-2.5">
      {error && <p className="text-danger">{error}</p>}
      {!error && entries.length === 0 && <p className="text-muted">{t("noAttributes")}</p>}
      <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-1 font-mono empty:hidden">
        {entries.map(([name, value]) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="whitespace-pre-wrap">{typeof value === "string" ? value : JSON.stringify(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
