// Reads a request for a skill that expands into others, such as a whole trip. Its words take in those of the skills
// that it uses ("by train", 住四星酒店), so it is tried before a message is shared out among them.

import type { Reading, Situation } from "@/agents/situation/situation";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { lastOf } from "../../basis";
import { blanked, findActionWords } from "../action-words";
import { recall } from "../bind/carry";
import type { Draft, Scene } from "../bind/draft";
import { toSteps } from "../bind/steps";
import { pastOf } from "../remembered";
import { clausesOf, has, type Term } from "../terms/term";
import { isDoubtful, problemsIn, unappliedIn } from "../verdict";
import { bindWhole } from "./bind";
import { readChange } from "./change";
import { asksForWhole, rivalsIn } from "./signs";
import { mayBeWhole, readWholeTerms } from "./words";

export function readWhole(
  text: string,
  situation: Situation,
  readRest: (rest: string, situation: Situation) => Reading,
): Reading | undefined {
  const skill = situation.registry.skills.find(({ expansion }) => expansion);
  const last = skill && lastOf(skill, situation.memory);
  if (!skill || !last || !(last.step || mayBeWhole(text, skill))) return undefined;

  const scene: Scene = { ...situation, text, ...pastOf(situation) };
  const terms = readWholeTerms(text, skill, situation);
  const isAsked = asksForWhole(terms, skill, situation);
  const changed = last.step && readChange(skill, last.step, last.bundles, isAsked, scene);
  if (changed) {
    // A trip is seen before it is held, so "make it three people and book it" does only the first.
    const verbs = findActionWords(text)
      .ordering("book")
      .map(({ start, end }) => text.slice(start, end));
    return verdictOn(changed, scene, verbs);
  }
  if (!isAsked) return undefined;

  const rivals = rivalsIn(terms, skill);
  const isApart = (clause: Term[]): boolean =>
    clause.some((term) => rivals.includes(term)) && !clause.some((term) => has(term, "plan"));
  const apart = clausesOf(terms).filter(isApart).flat();
  const draft: Draft = { skill, terms: terms.filter((term) => !apart.includes(term)), args: {}, picks: {} };
  bindWhole(draft, scene);
  recall(draft, scene);
  const reading = verdictOn(draft, scene);
  if (apart.length === 0) return reading;

  // The other requests are read as if the trip had just been asked for, which gives them its place and days.
  const memory = { ...situation.memory, steps: reading.steps, earlier: [] };
  return joined(reading, readRest(blanked(text, draft.terms), { ...situation, memory }));
}

function verdictOn(draft: Draft, scene: Scene, alsoLeft: string[] = []): Reading {
  const unapplied = [...unappliedIn(scene.text, draft.terms), ...alsoLeft];
  const sure = unapplied.length === 0 && !isDoubtful(draft, scene);
  return { steps: toSteps([draft]), sure, unapplied, problems: problemsIn(draft.terms) };
}

function joined(first: Reading, rest: Reading): Reading {
  const next = (id: string): string => `s${Number(id.slice(1)) + first.steps.length}`;
  const moved = rest.steps.map(({ picks, ...step }): Step => {
    const refs = Object.entries(picks ?? {}).map(([name, ref]) => [name, { ...ref, step: next(ref.step) }]);
    return {
      ...step,
      id: next(step.id),
      after: step.after.map(next),
      ...(picks && { picks: Object.fromEntries(refs) }),
    };
  });
  const steps = [...first.steps, ...moved];
  return {
    steps: steps.slice(0, MAX_STEPS),
    sure: first.sure && rest.sure && steps.length <= MAX_STEPS,
    unapplied: [...first.unapplied, ...rest.unapplied],
    problems: [...first.problems, ...rest.problems],
  };
}
