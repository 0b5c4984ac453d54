import { ChevronRight } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SpanRecord } from "@/lib/platform/trace/span";
import type { Row } from "./rows";
import { SpanDetails } from "./span-details";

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
