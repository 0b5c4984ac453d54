import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { useSkill, useSkills } from "../skills";
import { AddFilter } from "./add-filter";
import { ArgChip } from "./arg-chip";
import { editableStep } from "./editing";
import { PickChip } from "./pick-chip";
import { hasChip, withoutIds } from "./wording";

/** What was understood for one step, in the order in which its skill declares the arguments. */
export function Chips({ step, steps }: { step: Step; steps: Step[] }): ReactNode {
  const t = useTranslations("plan");
  const skill = useSkill(step.skill);
  const args = withoutIds(skill, step.args, { skills: useSkills(), locale: useLocale(), all: t("everything") });
  const target = { ...editableStep(step, skill.args), args };
  const specs = Object.entries(skill.args).filter(([, spec]) => hasChip(spec));
  const isKnown = (name: string): boolean => step.args[name] !== undefined || step.missing.includes(name);
  const unused = specs.filter(([name, { required }]) => !required && !isKnown(name) && !step.picks?.[name]);
  return (
    <>
      {specs.map(([name, spec]) => {
        if (isKnown(name)) return <ArgChip key={name} step={step} target={target} name={name} spec={spec} />;
        const pick = step.picks?.[name];
        const source = steps.find(({ id }) => id === pick?.step);
        return pick && source && <PickChip key={name} label={spec.label} pick={pick.pick} skill={source.skill} />;
      })}
      {unused.length > 0 && !skill.personal && <AddFilter label={t("add")} target={target} filters={unused} />}
    </>
  );
}
