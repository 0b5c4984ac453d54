import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CircleSlash,
  LoaderCircle,
  type LucideIcon,
} from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step, StepState } from "@/lib/coordinator/step";
import { useSkill } from "../chat/skills";
import { Chips } from "./chips";
import { RetryStep } from "./retry-step";

const STATES: Record<StepState, { icon: LucideIcon; color: string }> = {
  submitted: { icon: CircleDashed, color: "text-muted" },
  working: { icon: LoaderCircle, color: "text-accent" },
  completed: { icon: CircleCheck, color: "text-accent" },
  "input-required": { icon: CircleHelp, color: "text-caution" },
  failed: { icon: CircleAlert, color: "text-danger" },
  canceled: { icon: CircleSlash, color: "text-muted" },
};

/** Joins a step's icon to the next one's. */
const RAIL =
  "before:absolute before:top-6 before:-bottom-1 before:left-[7.5px] before:w-px before:bg-line last:before:hidden";

export function PlanStep({ step, steps }: { step: Step; steps: Step[] }): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const skill = useSkill(step.skill);
  const { icon: Icon, color } = STATES[step.state];
  return (
    <li className={`relative flex gap-2 pb-2 last:pb-0 ${RAIL}`}>
      <Icon className={`mt-1.5 ${color} ${step.state === "working" ? "animate-spin" : ""}`} />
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
        {step.goal && <p className="mt-1 text-muted">{t("changed", { label: t("goal"), value: step.goal })}</p>}
        {step.reason && <p className={`mt-1 ${color}`}>{step.reason}</p>}
      </div>
    </li>
  );
}
