import { isDeepStrictEqual } from "node:util";
import { checkPlan, missingArgs } from "@/lib/conversation/coordinator/check";
import type { PickRef, Step } from "@/lib/conversation/coordinator/step";
import { AppError } from "@/lib/platform/errors";
import type { Problem, Situation } from "../../situation/situation";
import { resolveArgs } from "../resolve-args";
import type { Draft } from "./draft";

/** A plan that is built a step at a time. Each step is checked, then started at once. */
export interface Planning {
  /** `earlier` holds the ids of the steps that the same reply wrote before. Gives the step's id, or throws its fault. */
  accept(draft: Draft, earlier: (string | undefined)[]): string;
  /** Takes in steps that the rules made, under new ids. */
  adopt(steps: Step[]): void;
  steps(): Step[];
  problems(): Problem[];
}

export function startPlanning(situation: Situation, start: (steps: Step[]) => void): Planning {
  const steps: Step[] = [];
  const problems: Problem[] = [];

  function add(step: Omit<Step, "id">): string {
    // A second try writes the good steps again, and they are already running.
    const twin = steps.find(({ id: _, ...known }) => isDeepStrictEqual(known, step));
    if (twin) return twin.id;
    const added = { id: `s${steps.length + 1}`, ...step };
    checkPlan([...steps, added], situation.registry);
    steps.push(added);
    start([added]);
    return added.id;
  }

  function accept({ skill, goal, ...draft }: Draft, earlier: (string | undefined)[]): string {
    const idAt = (position: number): string => {
      const id = earlier[position - 1];
      if (!id) throw new AppError("invalid_request", `step ${position} is not a valid step before this one`);
      return id;
    };
    const { args, problems: found } = resolveArgs(skill, draft.args, situation);
    const refs = Object.entries(draft.picks).map(([name, { position, pick }]): [string, PickRef] => [
      name,
      { step: idAt(position), pick },
    ]);
    const after = [...new Set([...draft.after.map(idAt), ...refs.map(([, ref]) => ref.step)])];
    const step = {
      skill: skill.id,
      args,
      ...(refs.length > 0 && { picks: Object.fromEntries(refs) }),
      ...(goal && { goal }),
    };
    problems.push(...found.filter(({ said }) => !problems.some((known) => known.said === said)));
    return add({ ...step, missing: missingArgs(skill, step), after, state: "submitted" });
  }

  function adopt(others: Step[]): void {
    const ids = new Map<string, string>();
    const renamed = (id: string): string => ids.get(id) ?? id;
    for (const { id, picks, ...step } of others) {
      const refs = Object.entries(picks ?? {}).map(([name, ref]) => [name, { ...ref, step: renamed(ref.step) }]);
      ids.set(id, add({ ...step, after: step.after.map(renamed), ...(picks && { picks: Object.fromEntries(refs) }) }));
    }
  }

  return { accept, adopt, steps: () => [...steps], problems: () => problems };
}
