import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import type { Finding } from "@/lib/operator/doctor/finding";
import { Badge, type BadgeTone } from "../components/badge";
import { Original } from "../components/original";
import { Panel } from "../components/panel";

const TONES: Record<Finding["state"], BadgeTone> = { ok: "good", off: "plain", fault: "danger" };

/** What `smartvoyage doctor` finds, for an operator who has no terminal on the server. */
export function Checks(): ReactNode {
  const t = useTranslations("desk.checks");
  const locale = useLocale();
  const [findings, setFindings] = useState<Finding[]>();
  const { run, state, error } = useAction(async () => {
    setFindings(undefined);
    const response = await sendJson("/api/admin/doctor", {}, "POST");
    setFindings((await response.json()).findings);
  });
  const faults = findings?.filter((finding) => finding.state === "fault").length;
  return (
    <Panel title={t("title")} hint={t("hint")}>
      <div className="space-y-3">
        <div className="flex flex-wrap items-center gap-3">
          <Button onClick={() => run()} aria-disabled={state === "busy"}>
            {t("run")}
          </Button>
          <p aria-live="polite" className="text-muted text-sm">
            {state === "busy" ? t("running") : faults !== undefined && t("summary", { faults })}
          </p>
        </div>
        {error && <ErrorNotice error={error} />}
        {findings && (
          <ul className="divide-y text-sm">
            {findings.map(({ subject, state, detail }) => (
              <li key={subject.en + detail.en} className="flex items-start justify-between gap-3 py-2.5">
                <div className="min-w-0 break-words">
                  <p className="font-medium first-letter:uppercase">{subject[locale]}</p>
                  <p className="text-muted">{detail[locale]}</p>
                  {state === "fault" && locale === "zh" && <Original text={detail.en} />}
                </div>
                <Badge tone={TONES[state]}>{t(state)}</Badge>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Panel>
  );
}
