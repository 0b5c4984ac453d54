import { isDeepStrictEqual } from "node:util";
import type { Bundle, Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Situation, TaskMemory } from "../situation/situation";
import { slotsOf } from "../situation/slots";
import { lastBundles } from "../situation/task-memory";
import { isSameCity, whereOf } from "./rules/bind/draft";

/** The last request for a skill, and the items that were last shown for it, the recommended one first. */
export function lastOf({ id }: Skill, memory: TaskMemory): { step?: Step; bundles: Bundle[] } {
  const list = lastBundles(memory);
  return {
    step: [...memory.steps.toReversed(), ...memory.earlier].find(({ skill }) => skill === id),
    bundles: (list?.skill === id && list.bundles) || [],
  };
}

/** A model writes a changed request out in full. If it goes to the same place, it revises what was shown. */
export function withBasis(steps: Step[], { registry, memory }: Situation): Step[] {
  return steps.map((step) => {
    const skill = registry.skill(step.skill);
    const name = slotsOf(skill).basis;
    const { step: last, bundles } = lastOf(skill, memory);
    if (!name || !last || !bundles[0] || last.missing.length > 0) return step;
    const isChange =
      isSameCity(whereOf({ skill, args: step.args }), whereOf({ skill, args: last.args })) &&
      !isDeepStrictEqual(step.args, last.args);
    const unlisted = Object.entries(last.args).filter(([arg]) => skill.args[arg]?.unlisted);
    return isChange
      ? { ...step, args: { ...Object.fromEntries(unlisted), ...step.args, [name]: bundles[0].id } }
      : step;
  });
}
