// Tells a whole trip from a search that only mentions one: "I'm off to Rome for 3 days, find me a flight".

import type { Situation } from "@/agents/situation/situation";
import { slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { isHan } from "@/lib/platform/text/is-han";
import { clausesOf, has, isDate, isFiller, isUnknown, mentions, skillsOf, type Term } from "../terms/term";
import { choicesOf } from "./words";

export const isOwnWord = (term: Term, skill: Skill): boolean =>
  !term.refusedBy && skillsOf(term, "cue", "hint").includes(skill);

/** A word for what is named after its performer: "concert". */
export const isShow = (term: Term | undefined): boolean =>
  term !== undefined && skillsOf(term, "cue").some((skill) => !skill.expansion && slotsOf(skill).name);

function namesOther(term: Term, skill: Skill, clause: Term[]): boolean {
  const isHinted = !isFiller(term) && !mentions(clause, "wants");
  const others = skillsOf(term, "cue", ...(isHinted ? (["hint"] as const) : []));
  return others.some((other) => other !== skill);
}

/** "A four-star hotel", 酒店每晚500以内: the word only says what a limit of the trip is on. */
function isLimited(term: Term, clause: Term[]): boolean {
  const isLimit = ({ value }: Term): boolean => value?.type === "quantity" || value?.type === "price";
  return skillsOf(term, "cue", "hint").some((other) => slotsOf(other).star) && clause.some(isLimit);
}

/** `isLoose` is for a message that asks for the trip by name, where any word for a part of it is about it. */
function isPartOfWhole(term: Term, clause: Term[], skill: Skill, isLoose: boolean): boolean {
  if (isOwnWord(term, skill)) return isLoose || !has(term, "cue") || clause.some(({ role }) => role === "origin");
  const before = clause.slice(0, clause.indexOf(term));
  const isOption = choicesOf(term, skill).length > 0 || isLimited(term, clause);
  if (isLoose)
    return isOption || (skillsOf(term, "cue").some(({ refer }) => refer) && mentions(clause, "plan", "using"));
  if (!isOption || mentions(clause, "lookUp")) return false;
  // 酒店每晚500以内 is a remark on the trip, where 500以内的酒店 is a search.
  if (isLimited(term, clause) && !before.some(({ value }) => value)) return true;
  const isMeans = has(clause[before.length + 1], "to", "from", "roundTrip") || before.at(-1)?.role === "origin";
  const isBare = clause.every((other) => isFiller(other) || choicesOf(other, skill).length > 0);
  if (isBare) return true;
  return (
    Boolean(term.refusedBy) || isMeans || mentions(before, "using", "correction") || mentions(clause, "correction")
  );
}

function isNamed(terms: Term[], skill: Skill): boolean {
  return clausesOf(terms).some((clause) => {
    if (mentions(clause, "errand")) return false;
    const isMine = (at: number): boolean => /^(?:my|our|我的)$/i.test(clause[at - 1]?.said ?? "");
    const isCue = (term: Term): boolean => !term.refusedBy && skillsOf(term, "cue").includes(skill);
    if (clause.some((term, at) => isCue(term) && !isMine(at))) return true;
    // "I plan to visit Rome" and "an insurance plan" ask for nothing.
    const isVerb = (at: number): boolean =>
      !has(clause[at - 1], "determiner", "cue", "hint") && !has(clause[at + 1], "through");
    const isOrdered = clause.some(
      (term, at) => has(term, "plan") && !term.refusedBy && (isHan(term.said) || isVerb(at)),
    );
    return isOrdered && (terms.some((term) => isOwnWord(term, skill)) || hasLength(terms));
  });
}

function hasLength(terms: Term[]): boolean {
  const isPeriod = ({ value }: Term): boolean => value?.type === "duration" || (value?.type === "date" && !!value.last);
  return terms.some(isPeriod) || terms.filter(isDate).length > 1;
}

/** The words that ask for another skill, and are not about a part of the trip. */
export function rivalsIn(terms: Term[], skill: Skill): Term[] {
  const isLoose = isNamed(terms, skill) && (hasLength(terms) || !mentions(terms, "lookUp"));
  return clausesOf(terms).flatMap((clause) =>
    clause.filter((term) => namesOther(term, skill, clause) && !isPartOfWhole(term, clause, skill, isLoose)),
  );
}

/** It is named ("plan a trip", 安排行程), or outlined by where, how long and what for: 去成都玩三天. */
export function asksForWhole(terms: Term[], skill: Skill, { registry }: Situation): boolean {
  const hasRivals = rivalsIn(terms, skill).length > 0;
  const hasPlace = terms.some(({ place, role }) => place && role !== "origin");
  if (isNamed(terms, skill)) {
    return hasRivals
      ? hasPlace && hasLength(terms)
      : hasPlace || !terms.some(isUnknown) || terms.some((term) => choicesOf(term, skill).length > 0);
  }
  if (hasRivals || !hasPlace || !hasLength(terms) || mentions(terms, "errand")) return false;
  const hasOrigin = terms.some(({ role }) => role === "origin");
  const hasDays = terms.some(({ value }) => value?.type === "duration");
  const hasBudget = terms.some(({ value }) => value?.type === "price");
  const hasStops = terms.filter(({ place, role }) => place && role === "destination").length > 1;
  const isForPleasure = terms.some((term) => isOwnWord(term, skill)) || registry.skills.length === 1;
  return isForPleasure
    ? hasDays || (hasOrigin && !mentions(terms, "roundTrip"))
    : hasOrigin && hasDays && (hasBudget || hasStops);
}
