import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Waterfall } from "@/app/components/trace/waterfall";
import type { TurnLine } from "@/lib/operator/desk/dashboard";
import { hasHan } from "@/lib/platform/text/is-han";
import type { TraceRecord } from "@/lib/platform/trace/span";
import { Loaded } from "../components/loaded";
import { Original } from "../components/original";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { useDesk } from "../components/use-desk";
import { When } from "../components/when";

interface Props {
  name: "failures" | "running";
  lines: TurnLine[];
  total: number;
}

/** A list of failed or running turns, each of which opens its trace. */
export function TurnList({ name, lines, total }: Props): ReactNode {
  const t = useTranslations("desk.dashboard");
  const [open, setOpen] = useState<TurnLine>();
  const locale = useLocale();
  // A failure's note is the message of whatever failed, so on the Chinese desk it may be in English.
  const isForeign = ({ note }: TurnLine): boolean => name === "failures" && locale === "zh" && !hasHan(note ?? "");
  return (
    <Panel title={t(`${name}.name`)} hint={t(`${name}.hint`)}>
      {lines.length === 0 && <p className="text-muted text-sm">{t(`${name}.empty`)}</p>}
      <ul className="-mx-2 max-h-80 overflow-y-auto text-sm">
        {lines.map((line) => (
          <li key={line.id}>
            <button
              type="button"
              onClick={() => setOpen(line)}
              className="grid w-full grid-cols-[1fr_auto] items-baseline gap-x-3 rounded-lg px-2 py-1.5 text-left -outline-offset-2 hover:bg-wash"
            >
              <span className="truncate">{line.question || t("noWords")}</span>
              <span className="text-muted text-xs">
                <When at={line.at} />
              </span>
              {line.note && (
                <span className="col-span-2 truncate text-muted text-xs">
                  {isForeign(line) ? t("foreignNote") : line.note}
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {total > lines.length && <p className="mt-2 text-muted text-xs">{t("latest", { shown: lines.length, total })}</p>}
      {open && <TraceSheet line={open} isForeign={isForeign(open)} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}

interface SheetProps {
  line: Omit<TurnLine, "id" | "at">;
  /** Whether the line's note is in another language than the reader's. */
  isForeign?: boolean;
  onClose(): void;
}

export function TraceSheet({ line, isForeign, onClose }: SheetProps): ReactNode {
  const t = useTranslations("desk.dashboard");
  const trace = useDesk<TraceRecord>(`traces/${line.traceId}`);
  return (
    <Sheet title={t("trace")} onClose={onClose}>
      <div className="space-y-1 px-1">
        <p className="font-medium">{line.question}</p>
        {line.note && (isForeign ? <Original text={line.note} /> : <p className="text-muted text-sm">{line.note}</p>)}
      </div>
      <Loaded from={trace}>{(data) => <Waterfall trace={data} />}</Loaded>
    </Sheet>
  );
}
