import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { useSkill } from "../skills";
import { AddFilter } from "./add-filter";
import { ArgChip } from "./arg-chip";
import { PickChip } from "./pick-chip";

/** What was understood for one step, in the order in which its skill declares the arguments. */
export function Chips({ step, steps }: { step: Step; steps: Step[] }): ReactNode {
  const { args, personal } = useSkill(step.skill);
  const specs = Object.entries(args).filter(([, { kind, fleeting }]) => kind !== "offers" && !fleeting);
  const isKnown = (name: string): boolean => step.args[name] !== undefined || step.missing.includes(name);
  const unused = specs.filter(([name, { required }]) => !required && !isKnown(name) && !step.picks?.[name]);
  return (
    <>
      {specs.map(([name, spec]) => {
        if (isKnown(name)) return <ArgChip key={name} step={step} name={name} spec={spec} />;
        const pick = step.picks?.[name];
        const source = steps.find(({ id }) => id === pick?.step);
        return pick && source && <PickChip key={name} label={spec.label} pick={pick.pick} skill={source.skill} />;
      })}
      {unused.length > 0 && !personal && <AddFilter step={step} filters={unused} />}
    </>
  );
}
