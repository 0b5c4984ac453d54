import { X } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { IconButton } from "@/app/components/ui/icon-button";
import { useAction } from "@/app/components/ui/use-action";
import type { Unanswered as Group } from "@/lib/operator/desk/unanswered";
import { AnswerForm } from "../components/answer-form";
import { Badge } from "../components/badge";
import { Panel } from "../components/panel";
import { writeDesk } from "../components/use-desk";
import { When } from "../components/when";
import { TraceSheet } from "./turn-list";

const AT_FIRST = 5;

export function Unanswered({ groups }: { groups: Group[] }): ReactNode {
  const t = useTranslations("desk.dashboard.unanswered");
  const [isWhole, setWhole] = useState(false);
  const [isSaved, setSaved] = useState(false);
  const shown = isWhole ? groups : groups.slice(0, AT_FIRST);
  return (
    <Panel title={t("name")} hint={t("hint")}>
      <p role="status" className="text-accent text-sm not-empty:mb-3">
        {isSaved && (
          <>
            {t("saved")}{" "}
            <Link href="/admin/documents" className="underline">
              {t("seeAnswers")}
            </Link>
          </>
        )}
      </p>
      {groups.length === 0 && <p className="text-muted text-sm">{t("empty")}</p>}
      <ul className="divide-y">
        {shown.map((group) => (
          <Line key={group.key} group={group} onSaved={() => setSaved(true)} />
        ))}
      </ul>
      {shown.length < groups.length && (
        <div className="mt-3">
          <Button onClick={() => setWhole(true)}>{t("all", { count: groups.length })}</Button>
        </div>
      )}
    </Panel>
  );
}

function Line({ group, onSaved }: { group: Group; onSaved(): void }): ReactNode {
  const t = useTranslations("desk.dashboard");
  const { key, count, reason, reply, traceId, at } = group;
  const [question = "", ...others] = group.questions;
  const [open, setOpen] = useState<"answer" | "trace">();
  const dismiss = useAction(() => writeDesk(`unanswered/${key}`, {}, "DELETE"));
  return (
    <li className="space-y-2 py-3 text-sm first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
        <div className="wrap-anywhere min-w-0 flex-1 basis-72 space-y-1">
          <button type="button" onClick={() => setOpen("trace")} className="text-left font-medium hover:underline">
            {question || t("noWords")}
          </button>
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
            <Badge tone="caution">{t(`unanswered.reasons.${reason}`)}</Badge>
            <span>{t("unanswered.times", { count })}</span>
            <When at={at} />
          </p>
          {others.length > 0 && (
            <p className="text-muted text-xs">{t("unanswered.also", { others: others.join(" / ") })}</p>
          )}
          <p className="whitespace-pre-line border-l-2 pl-2 text-muted text-xs">{t("unanswered.reply", { reply })}</p>
        </div>
        <div className="flex items-center gap-1">
          <Button aria-expanded={open === "answer"} onClick={() => setOpen(open === "answer" ? undefined : "answer")}>
            {t("unanswered.answer")}
          </Button>
          <IconButton icon={X} label={t("unanswered.dismiss", { question })} onClick={() => dismiss.run()} />
        </div>
      </div>
      {dismiss.error && <ErrorNotice error={dismiss.error} />}
      {open === "answer" && (
        <div className="rounded-xl bg-wash p-3">
          <AnswerForm question={question} gapKey={key} onSaved={onSaved} />
        </div>
      )}
      {open === "trace" && <TraceSheet line={{ traceId, question, note: null }} onClose={() => setOpen(undefined)} />}
    </li>
  );
}
