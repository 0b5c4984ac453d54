import { TriangleAlert } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Tickbox } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { ImportOptions, Progress, Question, Report } from "@/lib/operator/import/api";
import { Panel } from "../components/panel";
import { Outcome } from "./outcome";
import { Questions } from "./questions";
import { runImport, type Upload } from "./requests";

interface Props {
  upload: Upload;
  options: ImportOptions;
  /** Problems that prevent the whole file from being imported. */
  problems: string[];
  /** False while the preview has yet to catch up with a change of options. */
  isReady: boolean;
  onBusy(isBusy: boolean): void;
}

export function Run({ upload, options, problems, isReady, onBusy }: Props): ReactNode {
  const t = useTranslations("desk.import");
  const locale = useLocale();
  const [skipInvalid, setSkipInvalid] = useState(false);
  const [progress, setProgress] = useState<Progress>();
  const [last, setLast] = useState<{ of: string; report?: Report }>();
  const [asked, setAsked] = useState<{ of: string; questions: Question[]; answers: Record<string, boolean> }>();
  // A result is shown only beside the file and the options that it came from.
  const current = JSON.stringify([upload.id, options]);
  const { questions = [], answers = {} } = asked?.of === current ? asked : {};

  const { run, state, error } = useAction(async (dryRun: boolean) => {
    onBusy(true);
    setProgress(undefined);
    setLast({ of: current });
    const wanted = { ...options, skipInvalid, dryRun, same: answers };
    const report = await runImport(upload, wanted, locale, setProgress).finally(() => onBusy(false));
    if (!report) throw new Error(t("brokeOff"));
    setLast({ of: current, report });
    // Answered questions stay on show until the import is saved, so that an answer can be changed.
    const answered = report.outcome === "loaded" ? [] : questions.filter(({ name }) => name in answers);
    setAsked({ of: current, questions: [...answered, ...report.questions], answers });
  });

  const isBlocked = !isReady || problems.length > 0;
  const isCurrent = last?.of === current;
  return (
    <Panel title={t("load")} hint={t("loadHint")}>
      <div className="space-y-4">
        <div aria-live="polite" className="space-y-2 empty:hidden">
          {problems.map((problem) => (
            <p key={problem} className="flex gap-2.5 rounded-xl bg-caution-wash p-3 text-sm">
              <TriangleAlert className="mt-0.5 text-caution" />
              <span className="min-w-0">{problem}</span>
            </p>
          ))}
        </div>
        <Questions
          questions={questions}
          answers={answers}
          onAnswer={(name, isSame) => setAsked({ of: current, questions, answers: { ...answers, [name]: isSame } })}
        />
        <Tickbox
          label={t("skip")}
          hint={t("skipHint")}
          checked={skipInvalid}
          onChange={({ target }) => setSkipInvalid(target.checked)}
        />
        <div className="flex flex-wrap gap-2">
          <Button tone="primary" disabled={isBlocked} onClick={() => run(false)}>
            {t("start")}
          </Button>
          <Button disabled={isBlocked} onClick={() => run(true)}>
            {t("check")}
          </Button>
        </div>
        {state === "busy" && <Bar progress={progress} />}
        {isCurrent && error && <ErrorNotice error={error} />}
        {isCurrent && last.report && <Outcome report={last.report} />}
      </div>
    </Panel>
  );
}

function Bar({ progress }: { progress?: Progress }): ReactNode {
  const t = useTranslations("desk.import");
  const { stage, done, total } = progress ?? { stage: "sending" as const, done: 0, total: 1 };
  return (
    <label className="grid gap-1.5 text-muted text-sm">
      {t(stage, { done, total })}
      <progress value={progress?.done} max={total} className="h-2 w-full accent-accent" />
    </label>
  );
}
