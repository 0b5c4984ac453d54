import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Situation } from "../../situation/situation";
import { isJourney, slotsOf } from "../../situation/slots";
import { get, type Remembered, type Scene } from "./bind/draft";

export function pastOf({ memory, registry }: Situation): Pick<Scene, "open" | "past"> {
  const open = requestsOf(memory.steps, registry);
  // A change to a whole trip is read by a stage of its own.
  return {
    open: open.filter(({ skill }) => !skill.expansion),
    past: [...requestsOf(memory.earlier.toReversed(), registry), ...open].reverse(),
  };
}

/** The requests that a plan's steps came from, in order. A value that a tool refused is forgotten. */
function requestsOf(steps: Step[], registry: Registry): Remembered[] {
  const requests: Remembered[] = [];
  for (const step of steps) {
    const skill = registry.skills.find(({ id }) => id === step.skill);
    if (!skill) continue;
    const held = Object.entries(step.args).filter(([name]) => !step.missing.includes(name));
    const request = { skill, step, args: Object.fromEntries(held), isWaiting: step.missing.length > 0 };
    const previous = requests.at(-1);
    if (previous && isWayBack(previous, request)) foldInto(previous, request);
    else requests.push(request);
  }
  return requests;
}

function isWayBack(out: Remembered, back: Remembered): boolean {
  if (out.back || out.skill !== back.skill || !isJourney(out.skill)) return false;
  const isSwapped = (a: Remembered, b: Remembered): boolean => get(a, "origin")?.id === get(b, "destination")?.id;
  return isSwapped(out, back) && isSwapped(back, out);
}

function foldInto(out: Remembered, back: Remembered): void {
  const { start, after, before, arrival } = slotsOf(out.skill);
  const own = Object.entries(back.args).filter(([name]) => [start, after, before, arrival].includes(name));
  out.back = Object.fromEntries(own);
  out.isWaiting ||= back.isWaiting;
}
