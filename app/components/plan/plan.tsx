import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { PlanStep } from "./plan-step";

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
