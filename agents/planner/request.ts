import { isDeepStrictEqual } from "node:util";
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import { EDIT_BRIEF, editBrief } from "@/lib/conversation/coordinator/brief";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { numbered, type Step } from "@/lib/conversation/coordinator/step";
import { briefAfter, factsFor, isWayBack } from "../situation/brief";
import type { Problem, Situation } from "../situation/situation";
import { isJourney, slotsOf } from "../situation/slots";
import { legOf } from "../situation/task-memory";
import { withPreferences } from "./apply-preferences";
import type { Entry } from "./cache/plan-cache";
import { partyHeld } from "./hold";
import { resolveArgs, resolveEdit } from "./resolve-args";
import { asRevisions } from "./revised-trip";

/** Plans a structured request, such as a button or an edited chip. Throws if the request cannot be read. */
export function planRequest(request: StepRequest, situation: Situation): Entry {
  const { registry, memory } = situation;
  if (request.skill === EDIT_BRIEF) return planEdit(request.args, situation);
  const skill = registry.offered(request.skill);
  const { args, problems } = resolveArgs(skill, request.args, situation);
  const leg = legOf({ skill: skill.id, args }, situation);
  const before = skill.personal
    ? undefined
    : [...memory.steps, ...memory.earlier].find((step) => legOf(step, situation) === leg);
  // An argument that the user removed stays removed: neither a preference nor the brief may put it back.
  const removed = [...Object.keys(before?.args ?? {}), ...(before?.fromMemory ?? []), ...(before?.lifted ?? [])].filter(
    (name) => !(name in args),
  );
  const lifted = removed.filter((name) => skill.args[name]?.preference);
  const cleared = removed
    .flatMap((name) => skill.args[name]?.brief ?? [])
    .filter((fact) => ["count", "children", "budget", "wishes"].includes(fact));
  const step = toStep(skill, args, lifted);
  const brief = briefAfter([step], {
    ...situation,
    brief: editBrief(situation.brief, {
      ...Object.fromEntries(cleared.map((fact) => [fact, null])),
      // A card's Book form says who travels, so the brief learns that party for later messages.
      ...(slotsOf(skill).offers && partyHeld(args, situation)),
    }),
  });
  // The other half of a round trip follows a change to its places or its party.
  const isPair = isJourney(skill) && memory.steps.length === 2 && memory.steps.every((open) => open.skill === skill.id);
  const others = isPair
    ? followBrief(
        memory.steps.filter((open) => legOf(open, situation) !== leg),
        situation,
        brief,
      )
    : [];
  return entryOf([step, ...others], brief, problems);
}

/** Plans an edit of the brief. The open searches that the edit affects run again. */
function planEdit(given: Args, situation: Situation): Entry {
  const { edit, problems } = resolveEdit(given, situation);
  const brief = editBrief(situation.brief, edit);
  const isStartedOver = Object.keys(brief).length === 0;
  return entryOf(isStartedOver ? [] : followBrief(situation.memory.steps, situation, brief), brief, problems);
}

/** The steps that a change of the brief affects, rewritten with its new facts. */
function followBrief(steps: Step[], situation: Situation, brief: Brief): Step[] {
  const known = steps.filter(({ skill }) => situation.registry.skills.some(({ id }) => id === skill));
  const changed = known.flatMap(({ skill: id, args, lifted = [] }) => {
    const skill = situation.registry.skill(id);
    const isBack = isWayBack({ skill, args }, situation.brief);
    const [before, after] = [situation.brief, brief].map((one) =>
      factsFor(skill, { ...situation, brief: one }, isBack),
    );
    const names = Object.keys({ ...before, ...after }).filter(
      (name) => !isDeepStrictEqual(before?.[name], after?.[name]),
    );
    const rivals = names.some((name) => ["endDate", "days"].includes(skill.args[name]?.brief ?? ""))
      ? [slotsOf(skill).day, slotsOf(skill).end]
      : [];
    const kept = Object.entries(args).filter(
      ([name]) =>
        ![...names, ...rivals].includes(name) &&
        !names.some((other) => skill.args[other]?.unless === name && skill.args[name]?.kind === "price"),
    );
    const fresh = Object.entries(after ?? {}).filter(([name]) => [...names, ...rivals].includes(name));
    const isDropped = isBack && situation.brief.endDate && !brief.endDate;
    return names.length > 0 && !isDropped ? toStep(skill, Object.fromEntries([...kept, ...fresh]), lifted) : [];
  });
  return asRevisions(withPreferences(changed, situation), situation);
}

function toStep(skill: Skill, args: Args, lifted: string[]): Step {
  const missing = missingArgs(skill, { args });
  return {
    id: "",
    skill: skill.id,
    args,
    missing,
    after: [],
    state: "submitted",
    ...(lifted.length > 0 && { lifted }),
  };
}

function entryOf(steps: Step[], brief: Brief, problems: Problem[]): Entry {
  return {
    plan: { route: "rules", reply: steps.length > 0 ? "cards" : "noted", wishes: [], problems, brief },
    steps: numbered(steps),
  };
}
