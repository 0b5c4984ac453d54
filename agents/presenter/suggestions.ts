import type { Suggestion } from "@/lib/conversation/chat/message";
import { formatPlace } from "@/lib/conversation/coordinator/format-arg";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Step } from "@/lib/conversation/coordinator/step";
import { openQuestion } from "@/lib/conversation/coordinator/step";
import type { Place } from "@/lib/travel/places/place";
import { searchFor } from "../situation/alternatives";
import type { Situation } from "../situation/situation";
import { isSameJourney } from "../situation/slots";
import { changesBetween } from "../situation/subject";
import { WORDING } from "../situation/wording";

const MAX_SUGGESTIONS = 6;

/**
 * What to offer under the reply: answers to the open question, or else the alternatives to an empty search and other
 * places that share a searched name.
 */
export function suggestionsFor(graph: Graph, situation: Situation): Suggestion[] {
  const steps = graph.steps().filter(({ insteadOf }) => !insteadOf);
  const open = openQuestion(steps);
  if (open) return answers(open.step, open.name, situation);
  const all = [...alternativesFor(graph, situation), ...steps.flatMap((step) => namesakes(step, situation))];
  return all
    .filter(({ text }, index) => all.findIndex((other) => other.text === text) === index)
    .slice(0, MAX_SUGGESTIONS);
}

function placesOf({ skill, args }: Step, { registry }: Situation): [name: string, place: Place][] {
  const specs = registry.skill(skill).args;
  return Object.entries(args).filter((entry): entry is [string, Place] => specs[entry[0]]?.kind === "place");
}

function answers(step: Step, name: string, situation: Situation): Suggestion[] {
  const { registry, locale } = situation;
  const spec = registry.skill(step.skill).args[name];
  const choices = spec?.kind === "choice" ? Object.values(spec.choices).slice(0, MAX_SUGGESTIONS) : undefined;
  const offered = choices?.map(({ label }) => label[locale]) ?? spec?.answers?.[locale];
  const taken = placesOf(step, situation).map(([, place]) => place.name);
  return (offered ?? []).filter((text) => !taken.includes(text)).map((text) => ({ text }));
}

/** The alternatives to empty searches, as suggestions, less any that the reviewer has tried by itself. */
export function alternativesFor(graph: Graph, situation: Situation): Suggestion[] {
  const steps = graph.steps();
  const join = (changes: string[]): string => changes.join(situation.locale === "zh" ? "，" : "; ");
  return graph.results().flatMap(({ stepId, alternatives = [] }) => {
    const asked = steps.find(({ id, insteadOf, goal }) => id === stepId && !insteadOf && !goal);
    const isOutdone = graph
      .results()
      .some(
        (other) =>
          other.items.length > 0 &&
          steps.some(
            (twin) =>
              twin.id === other.stepId && asked && !twin.insteadOf && isSameJourney(asked, twin, situation.registry),
          ),
      );
    if (!asked || isOutdone) return [];
    const isMended = graph
      .results()
      .some(
        (tried) =>
          tried.items.length > 0 && steps.some(({ id, insteadOf }) => id === tried.stepId && insteadOf === stepId),
      );
    if (isMended && situation.registry.skill(asked.skill).expansion) return [];
    const tried = steps
      .filter(({ insteadOf }) => insteadOf === stepId)
      .map((step) => join(changesBetween(asked, step, situation)));
    return alternatives
      .map((alternative) => searchFor(alternative, asked, situation.registry))
      .map((request) => ({ text: join(changesBetween(asked, request, situation)), request }))
      .filter(({ text }) => text && !tried.includes(text));
  });
}

function namesakes(step: Step, situation: Situation): Suggestion[] {
  const { locale } = situation;
  return placesOf(step, situation).flatMap(([name, { others = [] }]) =>
    others.map((place) => ({
      text: WORDING.switchTo(formatPlace(place, locale))[locale],
      request: { skill: step.skill, args: { ...step.args, [name]: place } },
    })),
  );
}
