import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { useSkill } from "../skills";
import { Chips } from "./chips";
import { Parts } from "./parts";
import { RetryStep } from "./retry-step";
import { STATES, StateIcon } from "./state-icon";

/** Joins a step's icon to the next one's. */
const RAIL =
  "before:absolute before:top-6 before:-bottom-1 before:left-[7.5px] before:w-px before:bg-line last:before:hidden";

export function Plan({ steps }: { steps: Step[] }): ReactNode {
  const t = useTranslations("plan");
  return (
    <ol aria-label={t("title")} className="px-1">
      {steps.map((step) => (
        <PlanStep key={step.id} step={step} steps={steps} />
      ))}
    </ol>
  );
}

function PlanStep({ step, steps }: { step: Step; steps: Step[] }): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const skill = useSkill(step.skill);
  const { color } = STATES[step.state];
  return (
    <li className={`relative flex gap-2 pb-2 last:pb-0 ${RAIL}`}>
      <StateIcon state={step.state} className="mt-1.5" />
      <div className="min-w-0 flex-1 text-[13px]">
        <div className="flex flex-wrap items-center gap-1.5">
          <p className="mr-1 flex h-7 items-center gap-2">
            {step.insteadOf && (
              <span className="rounded bg-caution-wash px-1.5 text-caution text-xs leading-5">{t("instead")}</span>
            )}
            <span className="font-semibold">{skill.title[locale]}</span>
            <span className={step.state === "completed" ? "sr-only" : color}>{t(`states.${step.state}`)}</span>
          </p>
          <Chips step={step} steps={steps} />
          <RetryStep step={step} />
        </div>
        {step.parts && <Parts parts={step.parts} />}
        {step.goal && <p className="mt-1 text-muted">{t("changed", { label: t("goal"), value: step.goal })}</p>}
        {step.reason && <p className={`mt-1 ${color}`}>{step.reason}</p>}
      </div>
    </li>
  );
}
