import { isDeepStrictEqual } from "node:util";
import { get, isJourney, isStay, slotsOf } from "@/agents/situation/slots";
import { type Args, given } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { PickRef, Step } from "@/lib/conversation/coordinator/step";
import { MAX_STEPS, nextStepId } from "@/lib/conversation/coordinator/step";
import { choicesOf, skillsOf } from "../../terms/term";
import type { Draft } from "./draft";

/**
 * Makes one step for each request, and two for a round trip. A request beyond the limit of steps has its words left
 * unapplied.
 */
export function toSteps(drafts: Draft[]): Step[] {
  const steps: Step[] = [];
  const ids = new Map<Draft, string>();
  for (const draft of drafts) {
    // Skips a duplicate, since a change may have made two open searches the same.
    const legs = legsOf(draft).filter(
      (args, at) =>
        at > 0 ||
        !steps.some(
          (step) =>
            step.skill === draft.skill.id &&
            !draft.back &&
            isDeepStrictEqual(step.args, toStep("", draft.skill, args, {}).args),
        ),
    );
    if (steps.length + legs.length > MAX_STEPS) {
      for (const term of draft.terms) term.used = false;
      continue;
    }
    const picks = picksOf(draft, ids);
    ids.set(draft, nextStepId(steps));
    for (const [index, args] of legs.entries()) {
      const lifted = draft.lifted?.filter((name) => draft.skill.args[name]?.preference) ?? [];
      steps.push({
        ...toStep(nextStepId(steps), draft.skill, args, index === 0 ? picks : {}),
        ...(lifted.length > 0 && { lifted }),
        ...(keepsMode(draft) && { keepsMode: true }),
      });
    }
  }
  return steps;
}

function keepsMode({ skill, terms, open }: Draft): boolean {
  const refused = terms.flatMap((term) => (term.refusedBy ? skillsOf(term, "cue", "hint") : []));
  return isJourney(skill) && Boolean(open?.step.keepsMode ?? refused.some((one) => one !== skill && isJourney(one)));
}

/** A step with the id `s1` that waits for nothing. Undefined arguments are left out. */
export function stepOf(skill: string, args: Args): Step {
  return { id: "s1", skill, args: given(args), missing: [], after: [], state: "submitted" };
}

/** Two plans as one, with the steps of the second numbered on from the first. */
export function inOrder(first: Step[], second: Step[]): Step[] {
  const next = (id: string): string => `s${Number(id.slice(1)) + first.length}`;
  const moved = second.map(({ picks, ...step }): Step => {
    const refs = Object.entries(picks ?? {}).map(([name, ref]) => [name, { ...ref, step: next(ref.step) }]);
    return {
      ...step,
      id: next(step.id),
      after: step.after.map(next),
      ...(picks && { picks: Object.fromEntries(refs) }),
    };
  });
  return [...first, ...moved];
}

function legsOf(draft: Draft): Args[] {
  const { skill, args, back } = draft;
  const { origin, destination, day } = slotsOf(skill);
  // A stay's length is only kept until its last day is known.
  if (day && isStay(skill) && get(draft, "end")) return [{ ...args, [day]: undefined }];
  if (!back || !origin || !destination || !isJourney(skill)) return [args];
  const isOfBothWays = (name: string): boolean => !["day", "clock", "code"].includes(skill.args[name]?.kind ?? "");
  const shared = Object.fromEntries(Object.entries(args).filter(([name]) => isOfBothWays(name)));
  const isSaid = (name: string): boolean =>
    draft.terms.some((term) => choicesOf(term, skill).some(({ arg }) => arg === name));
  const said = Object.fromEntries(Object.entries(shared).filter(([name]) => draft.isReturn && isSaid(name)));
  const wayBack = { ...shared, ...back, ...said, [origin]: args[destination], [destination]: args[origin] };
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
