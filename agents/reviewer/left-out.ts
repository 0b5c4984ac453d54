import type { Registry } from "@/lib/conversation/coordinator/registry";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import type { Plan } from "../situation/plan";
import type { Reading } from "../situation/situation";

/**
 * The steps that the rules heard and the model's plan lacks. If the model failed, or the rules were sure, that is
 * any of them. Otherwise the model knows better, unless the user spelt a whole request out.
 */
export function stepsLeftOut(reading: Reading, planned: Step[], plan: Plan | undefined, registry: Registry): Step[] {
  const isSpeltOut = ({ skill, args, missing }: Step): boolean =>
    missing.length === 0 && Object.keys(args).filter((name) => registry.skill(skill).args[name]?.required).length > 1;
  const trustsRules = !plan || reading.sure;

  // A whole trip takes in the journeys and stays that the rules heard in its words.
  if (!trustsRules && planned.some(({ skill }) => registry.skill(skill).expansion)) return [];

  const unmatched = planned.map(({ skill }) => skill);
  const leftOut: Step[] = [];
  for (const step of reading.steps) {
    const match = unmatched.indexOf(step.skill);
    if (match >= 0) unmatched.splice(match, 1);
    const hasItsInputs = step.after.every((id) => leftOut.some((other) => other.id === id));
    if (match < 0 && hasItsInputs && (trustsRules || isSpeltOut(step))) leftOut.push(step);
  }
  return leftOut.slice(0, MAX_STEPS - planned.length);
}
