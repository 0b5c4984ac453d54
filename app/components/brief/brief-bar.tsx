import { CalendarDays, ChevronDown, Heart, type LucideIcon, MapPin, RotateCcw, Users, Wallet } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { Fragment, type ReactNode, useId, useState } from "react";
import { BRIEF_ARGS, BRIEF_KEYS, type Brief, type BriefKey } from "@/lib/conversation/coordinator/brief";
import { AddFilter } from "../plan/add-filter";
import { ArgEditor } from "../plan/arg-editor";
import type { Editable } from "../plan/editing";
import { useSender } from "../sender";
import { Popup } from "../ui/popup";
import { editableBrief, START_OVER, type Topic, useStatement } from "./statement";

const ICONS: Record<Topic, LucideIcon> = {
  route: MapPin,
  days: CalendarDays,
  party: Users,
  budget: Wallet,
  wishes: Heart,
};

/** The trip under discussion. Each of its facts opens an editor; on a phone they fold into one line. */
export function BriefBar({ brief }: { brief: Brief }): ReactNode {
  const t = useTranslations("brief");
  const { send, busy } = useSender();
  const [isOpen, setIsOpen] = useState(false);
  const factsId = useId();
  const clauses = useStatement(brief);
  const target = editableBrief(brief);
  const unsaid = BRIEF_KEYS.filter(
    (key) => brief[key] === undefined && key !== "singles" && (key !== "onward" || brief.to),
  );
  const line = clauses.map(({ facts }) => facts.map(({ joint, text }) => joint + text).join("")).join(" · ");
  return (
    <section aria-label={t("title")} className="column pb-1.5 text-[13px]">
      <div className="rounded-2xl border bg-panel">
        <button
          type="button"
          aria-expanded={isOpen}
          aria-controls={factsId}
          onClick={() => setIsOpen(!isOpen)}
          className="flex min-h-9 w-full items-center gap-2 rounded-2xl px-3 py-1 text-left sm:hidden"
        >
          {!isOpen && <MapPin className="size-3.5 text-accent" />}
          <span className={`line-clamp-2 flex-1 leading-4.5 ${isOpen ? "text-muted" : ""}`}>
            {isOpen ? t("title") : line}
          </span>
          <ChevronDown className={`text-muted ${isOpen ? "" : "rotate-180"}`} />
        </button>
        <div
          id={factsId}
          className={`flex-wrap items-center gap-x-2.5 pr-1.5 pb-1 pl-3 sm:flex sm:pt-1 ${isOpen ? "flex" : "hidden"}`}
        >
          {clauses.map(({ topic, facts }) => {
            const Icon = ICONS[topic];
            return (
              <p key={topic} className="flex min-w-0 items-start gap-0.5">
                <Icon className="mt-1.75 size-3.5 text-accent" />
                <span className="flex min-w-0 flex-wrap items-center text-muted">
                  {facts.map(({ key, joint, text }) => (
                    <Fragment key={key}>
                      {joint}
                      <Fact target={target} name={key} text={text} />
                    </Fragment>
                  ))}
                </span>
              </p>
            );
          })}
          <div className="flex grow items-center justify-between">
            {unsaid.length > 0 && (
              <AddFilter
                side="top"
                label={t("add")}
                target={target}
                filters={unsaid.map((key) => [key, BRIEF_ARGS[key]])}
              />
            )}
            <button
              type="button"
              disabled={busy}
              onClick={() => send({ text: t("startOver"), request: START_OVER })}
              className="chip ml-auto border-transparent text-muted enabled:hover:bg-hover enabled:hover:text-ink"
            >
              <RotateCcw className="size-3.5" />
              {t("startOver")}
            </button>
          </div>
        </div>
      </div>
    </section>
  );
}

function Fact({ target, name, text }: { target: Editable; name: BriefKey; text: string }): ReactNode {
  const t = useTranslations("plan");
  const { busy } = useSender();
  const [open, setOpen] = useState(false);
  const label = BRIEF_ARGS[name].label[useLocale()];
  const button = (
    <button
      type="button"
      aria-label={t("changed", { label, value: text })}
      disabled={busy}
      className="h-7 max-w-full truncate rounded-lg px-1 font-medium text-ink underline decoration-edge decoration-dotted underline-offset-4 transition-colors enabled:hover:bg-hover"
    >
      {text}
    </button>
  );
  return (
    <Popup label={label} trigger={button} side="top" open={open} onOpenChange={setOpen}>
      <ArgEditor target={target} name={name} spec={BRIEF_ARGS[name]} onDone={() => setOpen(false)} />
    </Popup>
  );
}
