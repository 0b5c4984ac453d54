import { RotateCw } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { useSender } from "../sender";
import { useSkill } from "../skills";

/** A button that reruns one failed or canceled step, shown if the step's arguments hold all that was asked of it. */
export function RetryStep({ step: { skill, args, state, goal, picks = {} } }: { step: Step }): ReactNode {
  const t = useTranslations();
  const { send, busy } = useSender();
  const title = useSkill(skill).title[useLocale()];
  const standsAlone = !goal && Object.keys(picks).every((name) => name in args);
  if (!standsAlone || (state !== "failed" && state !== "canceled")) return null;
  return (
    <button
      type="button"
      disabled={busy}
      onClick={() =>
        send({ text: t("plan.changed", { label: t("app.retry"), value: title }), request: { skill, args } })
      }
      className="chip border-transparent font-medium text-accent enabled:hover:bg-hover"
    >
      <RotateCw className="size-3.5" />
      {t("app.retry")}
    </button>
  );
}
