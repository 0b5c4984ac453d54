import { isJourney, isStay, slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Term } from "../../terms/term";
import { clausesOf, has, isDate, isFiller, isUnknown, mentions, skillsOf } from "../../terms/term";
import type { Remembered, Scene } from "../bind/draft";

export type Cues = Map<Term, Skill>;

/** What the whole message says in favour of a hint. */
interface Evidence {
  hasPlace: boolean;
  hasDate: boolean;
  hasTrip: boolean;
  /** The skills that know every word of the message. */
  explained: Skill[];
}

/** A second hint confirms the first from up to this many words away: "rent me a small car". */
const NEARBY = 6;
const ASKS_FOR = /^(?:need|want|buy|find|show|get|any|买个?|订个?|租|找个?|看看)$/i;

/**
 * Finds the words that ask for a skill. A cue always does, as does a train or flight number. A hint, which is weaker,
 * needs support from the rest of the message.
 */
export function findCues(terms: Term[], { registry: { skills }, open, brief }: Scene): Cues {
  const cues: Cues = new Map();
  const asking = clausesOf(terms).filter((clause) => !mentions(clause, "errand"));
  for (const term of asking.flat()) {
    const skill = term.refusedBy ? undefined : (skillsOf(term, "cue")[0] ?? skillOfCode(term, skills));
    if (skill) cues.set(term, skill);
  }
  // 住五晚 and "stay two nights" ask for a room, unless a stay is being searched for already.
  const room = skills.find((skill) => slotsOf(skill).room && slotsOf(skill).location);
  const stay = terms.find((term, at) => /^(?:住|stay)$/i.test(term.said) && isNights(terms[at + 1]));
  const nights = stay ?? terms.find((term) => term.said.startsWith("住") && isNights(term));
  if (room && nights && cues.size === 0 && open.length > 0 && open.every(({ skill }) => skill.refer && !isStay(skill)))
    cues.set(nights, room);
  const evidence: Evidence = {
    hasPlace: terms.some((term) => term.place?.id),
    hasDate: terms.some(isDate) || (brief.to !== undefined && !terms.some((term) => has(term, "keyword"))),
    hasTrip: brief.to !== undefined,
    explained: skills.filter((skill) => terms.every((term) => isExplainedBy(term, skill))),
  };
  for (const clause of asking) {
    const isAnotherRequest = clause.some((term) => has(term, "and", "next"));
    if (clause.some((term) => cues.has(term)) || (cues.size > 0 && !isAnotherRequest)) continue;
    const hinted = findHint(clause, open, evidence);
    if (hinted && !(cues.size > 0 && isFiller(hinted[0]))) cues.set(...hinted);
  }
  return cues;
}

const isNights = (term?: Term): boolean => term?.value?.type === "duration" && term.value.unit === "night";

function skillOfCode({ value }: Term, skills: Skill[]): Skill | undefined {
  return value?.type === "code" ? skills.find((skill) => slotsOf(skill)[`${value.mode}-code`]) : undefined;
}

function findHint(
  clause: Term[],
  open: Remembered[],
  { hasPlace, hasDate, hasTrip, explained }: Evidence,
): [Term, Skill] | undefined {
  if (mentions(clause, "other")) return undefined;
  const isClausePlain = !clause.some(isUnknown);
  for (const [index, term] of clause.entries()) {
    const hinted = term.refusedBy ? [] : skillsOf(term, "hint");
    const skill = hinted.find((candidate) => open.some((request) => request.skill === candidate)) ?? hinted[0];
    if (!skill) continue;
    const isOpen = open.some((request) => request.skill === skill);
    // "Round trip" suggests a flight, but not to someone who is looking at trains.
    const isOfOpenJourney = isFiller(term) && isJourney(skill) && open.some((request) => isJourney(request.skill));
    if (isOfOpenJourney && !isOpen && !has(term, "to", "back")) continue;
    const nearby = clause.slice(Math.max(0, index - NEARBY), index + NEARBY + 1);
    const isSeconded = nearby.some((other) => other.said !== term.said && supports(other, skill));
    // "Somewhere near Napa" goes on with the open request; "somewhere warm" starts another.
    if (isFiller(term) && !isJourney(skill) && open.length > 0 && !isOpen && !isSeconded) continue;
    const isBorneOut = isClausePlain ? hasPlace || hasDate || isOpen : hasPlace && !isUnknown(clause[index + 1]);
    // Once there is a trip, "we need a van too" and 再买个保险 need no place or day of their own.
    const isAskedFor =
      hasTrip &&
      !isOpen &&
      term.said.length > 1 &&
      !isFiller(term) &&
      clause.slice(0, index).some(({ said }) => ASKS_FOR.test(said));
    if (explained.includes(skill) || isSeconded || isBorneOut || isAskedFor) return [term, skill];
  }
  return undefined;
}

function isExplainedBy(term: Term, skill: Skill): boolean {
  const isPlain = isFiller(term) || has(term, "not", "lift") || Boolean(term.place ?? term.value ?? term.refusedBy);
  return isPlain || term.senses.some((sense) => sense.skill === skill);
}

function supports(term: Term, skill: Skill): boolean {
  return !isFiller(term) && skillsOf(term, "hint", "keyword").includes(skill);
}
