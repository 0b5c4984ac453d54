import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Text } from "@/lib/platform/locale";
import { useSkill, useSkills } from "../skills";
import { AddFilter } from "./add-filter";
import { ArgChip } from "./arg-chip";
import { hasChip, withoutIds } from "./chip-args";
import { editableStep } from "./editing";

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

/** An argument whose value an earlier step has yet to give. */
function PickChip({ label, pick, skill }: { label: Text; pick: string; skill: string }): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const source = useSkill(skill);
  return (
    <span className="chip border-edge border-dotted text-muted">
      {label[locale]}{" "}
      <span className="truncate text-ink">
        {t("pick", { pick: source.picks[pick]?.[locale] ?? pick, source: source.title[locale] })}
      </span>
    </span>
  );
}
