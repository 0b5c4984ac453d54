import { slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { normalise } from "@/lib/platform/text/normalise";
import type { Term } from "./term";
import { has, isDate, isFiller, skillsOf } from "./term";

/** The words on each side of a name, nearest first, and what the conversation is waiting for. */
export interface Setting {
  before: Term[];
  after: Term[];
  /** A place was asked for, and the message holds little but this name. */
  isAnswer: boolean;
}

export const isNamed = (term: Term | undefined): boolean =>
  Boolean(term?.place ?? (term?.places.length && !isFiller(term)));

/** Whether a preposition, a route or a question leaves room for a place here. */
export function isInPosition({ before: [previous, earlier], after: [next, later], isAnswer }: Setting): boolean {
  const followsDash = has(previous, "dash") && isNamed(earlier);
  const startsRoute = has(next, "to", "dash") && (isNamed(later) || (isCode(later) && !isFiller(later)));
  const isLed = has(previous, "from", "to", "at", "back") || (has(previous, "loose") && has(earlier, "to", "at"));
  return isAnswer || isLed || followsDash || startsRoute || has(next, "departs");
}

/** The skills whose subject it could be: 瓦坎达明天的天气, "Reading weather". */
function skillsAfter({ after }: Setting): Skill[] {
  const cue = after.find((term) => has(term, "cue", "hint") || !(isFiller(term) || isDate(term)));
  return cue && !has(after[0], "pause") ? skillsOf(cue, "cue", "hint") : [];
}

export const takesWords = (skill: Skill): boolean => Boolean(slotsOf(skill).topic ?? slotsOf(skill).name);

/** Whether it stands before the cue of a skill that takes a place. */
export function isSubject(setting: Setting): boolean {
  return skillsAfter(setting).some((skill) => slotsOf(skill).location);
}

/** As `isSubject`, where the skill could not take it for a name or a topic instead. */
export function isPlaceSubject(setting: Setting): boolean {
  return isSubject(setting) && !skillsAfter(setting).some(takesWords);
}

export const isCode = (term: Term | undefined): boolean => /^[a-z]{3}$/.test(normalise(term?.said ?? ""));
