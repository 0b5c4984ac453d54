import { ChevronRight } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SpanRecord } from "@/lib/platform/trace/span";
import type { Row } from "./rows";

const COLORS: Record<SpanRecord["kind"], string> = {
  turn: "bg-edge",
  plan: "bg-sun",
  cache: "bg-sun",
  model: "bg-warm",
  task: "bg-accent",
  tool: "bg-cool",
  review: "bg-sun",
  present: "bg-muted",
};

export function SpanRow({ span, depth, total }: Row & { total: number }): ReactNode {
  const t = useTranslations("trace");
  const format = useFormatter();
  const share = (ms: number): string => `${(ms / total) * 100}%`;
  return (
    <li>
      <details className="group">
        <summary className="grid h-7 grid-cols-[minmax(0,3fr)_2fr_3.75rem] items-center gap-2 rounded-md px-1 hover:bg-wash sm:grid-cols-[15rem_1fr_4rem]">
          <span className="flex items-center gap-1.5 whitespace-nowrap" style={{ paddingLeft: `${depth * 0.625}rem` }}>
            <ChevronRight className="size-3 text-muted group-open:rotate-90" />
            <span className="text-muted">{t(`kinds.${span.kind}`)}</span>{" "}
            <code className={`truncate ${span.error ? "text-danger" : ""}`}>{span.name}</code>
          </span>
          <span className="relative h-2 rounded-full bg-wash">
            <span
              className={`absolute h-full min-w-0.75 rounded-full ${span.error ? "bg-danger" : COLORS[span.kind]}`}
              style={{ left: share(span.start), width: share(span.duration) }}
            />
          </span>
          <span className="whitespace-nowrap text-right text-muted">
            {format.number(span.duration, { maximumFractionDigits: span.duration < 10 ? 1 : 0 })} ms
          </span>
        </summary>
        <SpanDetails span={span} />
      </details>
    </li>
  );
}

function SpanDetails({ span: { attributes, error } }: { span: SpanRecord }): ReactNode {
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
