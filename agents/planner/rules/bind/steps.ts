import type { Reading } from "@/agents/situation/situation";
import { isStay, slotsOf } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS, type PickRef, type Step } from "@/lib/conversation/coordinator/step";
import { type Draft, get } from "./draft";

/** One step a request, and two for a round trip. The words of a request that does not fit are left unapplied. */
export function toSteps(drafts: Draft[]): Step[] {
  const steps: Step[] = [];
  const ids = new Map<Draft, string>();
  for (const draft of drafts) {
    const legs = legsOf(draft);
    if (steps.length + legs.length > MAX_STEPS) {
      for (const term of draft.terms) term.used = false;
      continue;
    }
    const picks = picksOf(draft, ids);
    ids.set(draft, `s${steps.length + 1}`);
    for (const [index, args] of legs.entries()) {
      steps.push(toStep(`s${steps.length + 1}`, draft.skill, args, index === 0 ? picks : {}));
    }
  }
  return steps;
}

/** A sure reading of one step, with those of its arguments that have a value. */
export function oneStep(skill: string, given: Args): Reading {
  return { steps: [stepOf("s1", skill, given)], sure: true, unapplied: [], problems: [] };
}

export function stepOf(id: string, skill: string, given: Args, after: string[] = []): Step {
  const args = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return { id, skill, args, missing: [], after, state: "submitted" };
}

function legsOf(draft: Draft): Args[] {
  const { skill, args, back } = draft;
  const { origin, destination, day } = slotsOf(skill);
  // A stay's length is only kept until its last day is known.
  if (day && isStay(skill) && get(draft, "end")) return [{ ...args, [day]: undefined }];
  if (!back || !origin || !destination) return [args];
  const isOfBothWays = (name: string): boolean => !["day", "clock", "code"].includes(skill.args[name]?.kind ?? "");
  const shared = Object.fromEntries(Object.entries(args).filter(([name]) => isOfBothWays(name)));
  const wayBack = { ...shared, ...back, [origin]: args[destination], [destination]: args[origin] };
  return draft.isReturn ? [wayBack] : [args, wayBack];
}

function picksOf(draft: Draft, ids: Map<Draft, string>): Record<string, PickRef> {
  const picks: Record<string, PickRef> = {};
  for (const [name, { source, pick }] of Object.entries(draft.picks)) {
    const step = ids.get(source);
    if (step) picks[name] = { step, pick };
  }
  return picks;
}

function toStep(id: string, skill: Skill, found: Args, picks: Record<string, PickRef>): Step {
  const args: Args = {};
  for (const [name, { schema }] of Object.entries(skill.args)) {
    if (found[name] !== undefined && schema.safeParse(found[name]).success) args[name] = found[name];
  }
  const missing = missingArgs(skill, { args, picks });
  const after = [...new Set(Object.values(picks).map(({ step }) => step))];
  return { id, skill: skill.id, args, missing, after, state: "submitted", ...(after.length > 0 && { picks }) };
}
