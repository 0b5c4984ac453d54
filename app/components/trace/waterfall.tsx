import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import type { TraceRecord } from "@/lib/platform/trace/span";
import { toRows } from "./rows";
import { SpanRow } from "./span-row";

export function Waterfall({ trace: { id, spans } }: { trace: TraceRecord }): ReactNode {
  const t = useTranslations("trace");
  const panel = useRef<HTMLDivElement>(null);
  const total = Math.max(1, ...spans.map(({ start, duration }) => start + duration));

  // Scroll the trace into view, since it opens under a reply's last line, which is often at the foot of the screen.
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div ref={panel} className="scroll-mb-4 rounded-xl border bg-card p-1.5 text-xs">
      <ol aria-label={t("open")}>
        {toRows(spans).map((row) => (
          <SpanRow key={row.span.id} {...row} total={total} />
        ))}
      </ol>
      <p className="mt-1.5 border-t px-2 pt-2 pb-1 text-muted">
        {t("id")} <code className="select-all">{id}</code>
      </p>
    </div>
  );
}
