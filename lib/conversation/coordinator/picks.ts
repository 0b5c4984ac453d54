import type { StepResult } from "@/lib/travel/result";
import type { Args } from "./args";
import type { Registry } from "./registry";
import type { PickRef, Step } from "./step";

export function pickedItem(
  { step, pick }: PickRef,
  results: StepResult[],
  registry: Registry,
): { skill: string; item: unknown } | undefined {
  const result = results.find(({ stepId }) => stepId === step);
  const item = result && registry.skill(result.skill).picks?.[pick]?.choose(result.items, result.rates);
  return result && item ? { skill: result.skill, item } : undefined;
}

/** The arguments that a step's picks give. A pick with nothing to choose from gives none. */
export function pickedArgs({ skill, picks = {} }: Step, results: StepResult[], registry: Registry): Args {
  const args: Args = {};
  for (const [name, ref] of Object.entries(picks)) {
    const picked = pickedItem(ref, results, registry);
    const value = picked && registry.skill(picked.skill).carry?.(picked.item)[name];
    if (registry.skill(skill).args[name]?.schema.safeParse(value).success) args[name] = value;
  }
  return args;
}
