// Tells a request for a whole trip from a search for one of its parts.
import { slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { isHan } from "@/lib/platform/text/is-han";
import type { Term } from "../../terms/term";
import { choicesOf, clausesOf, has, isDate, isFiller, isUnknown, mentions, skillsOf } from "../../terms/term";
import type { Scene } from "../bind/draft";

/** A message of more words than this, with a route and a length, describes a trip whatever else it names. */
const LONG_OUTLINE = 30;

const PARTS = ["hotel", "train", "flight"];

export const isOwnWord = (term: Term, skill: Skill): boolean =>
  !term.refusedBy && skillsOf(term, "cue", "hint").includes(skill);

/** Whether a word names an event that goes by its performer's name, such as "concert". */
export const isShow = (term: Term | undefined): boolean =>
  term !== undefined && skillsOf(term, "cue").some((skill) => !skill.expansion && slotsOf(skill).name);

function namesOther(term: Term, skill: Skill, clause: Term[]): boolean {
  const isHinted = !isFiller(term) && !mentions(clause, "wants");
  const others = skillsOf(term, "cue", ...(isHinted ? (["hint"] as const) : []));
  return others.some((other) => other !== skill);
}

/** Whether a word for a hotel only says what a limit of the trip applies to: "a four-star hotel", 酒店每晚500以内. */
function isLimited(term: Term, clause: Term[]): boolean {
  const isLimit = ({ value }: Term): boolean => value?.type === "quantity" || value?.type === "price";
  return skillsOf(term, "cue", "hint").some((other) => slotsOf(other).star) && clause.some(isLimit);
}

/**
 * Whether a word for another skill is about a part of the trip. With `isLoose`, the message asks for the trip by name,
 * so any word for a part is.
 */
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
  // "Do you have travel insurance?" asks for insurance, whatever trip is described after it.
  if (isBare) return !/\b(?:do you|have you)\b|有没有|卖/i.test(clause.map(({ said }) => said).join(" "));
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
export function rivalsIn(terms: Term[], skill: Skill, isOpen = false): Term[] {
  const isChange = terms.some((term) =>
    choicesOf(term, skill).some(({ arg }) => skill.args[arg]?.fleeting && term.said.length > 3),
  );
  const isLoose = isNamed(terms, skill) && (hasLength(terms) || !mentions(terms, "lookUp"));
  const isPart = (term: Term): boolean => skillsOf(term, "cue", "hint").some(({ id }) => PARTS.includes(id));
  return clausesOf(terms).flatMap((clause) => {
    // On a trip, "evening flights for the return" is about its way back.
    if (isOpen && (mentions(clause, "back", "outbound") || (isChange && !mentions(clause, "lookUp")))) return [];
    // A word for a part of an open trip asks for a list only beside a word such as "show" or "find".
    const isWish = isOpen && !clause.some((term) => has(term, "lookUp") && !/^(?:need|get)$/i.test(term.said));
    return clause.filter(
      (term) =>
        namesOther(term, skill, clause) && !(isWish && isPart(term)) && !isPartOfWhole(term, clause, skill, isLoose),
    );
  });
}

/**
 * Whether the message asks for a whole trip: by name ("plan a trip", 安排行程), or by saying where and how long
 * (去成都玩三天).
 */
export function asksForWhole(terms: Term[], skill: Skill, { registry, brief, open }: Scene): boolean {
  const rivals = rivalsIn(terms, skill);
  const isForPleasure = terms.some((term) => isOwnWord(term, skill)) || registry.skills.length === 1;
  const hasPlace =
    terms.some(({ place, role }) => place && role !== "origin") ||
    ((isForPleasure || (mentions(terms, "there") && mentions(terms, "plan"))) && brief.to !== undefined);
  if (isNamed(terms, skill)) {
    return rivals.length > 0
      ? hasPlace && hasLength(terms)
      : hasPlace || !terms.some(isUnknown) || terms.some((term) => choicesOf(term, skill).length > 0);
  }
  const hasOrigin = terms.some(({ role }) => role === "origin");
  const length = terms.find(({ value }) => value?.type === "duration")?.value;
  // In a long outline, a word for a hotel or a train is one more wish, unless it is to be looked up.
  const isOutline =
    hasOrigin &&
    length &&
    clausesOf(terms).every(
      (clause) =>
        !clause.some((term) => rivals.includes(term)) ||
        (!isLookUp(clause) && !clause.some(({ role }) => role === "origin")) ||
        terms.length > LONG_OUTLINE,
    );
  if ((rivals.length > 0 && !isOutline) || !hasPlace || !hasLength(terms) || mentions(terms, "errand")) return false;
  if (isForPleasure) return Boolean(length) || (hasOrigin && !mentions(terms, "roundTrip"));
  const isOfOpenSearch = open.length > 0 && !hasOrigin;
  return (
    length?.type === "duration" &&
    (length.unit === "day" || hasOrigin) &&
    !isOfOpenSearch &&
    (hasOrigin || !mentions(terms, "back", "roundTrip", "other"))
  );
}

/**
 * Whether a clause asks for a search of its own. One with a word for something that is not sold, such as the weather,
 * always does.
 */
export function isLookUp(clause: Term[]): boolean {
  return (
    mentions(clause, "lookUp") ||
    (mentions(clause, "next") && !mentions(clause, "back", "using")) ||
    clause.some((term) => skillsOf(term, "cue").some((skill) => !skill.refer && !skill.expansion))
  );
}
