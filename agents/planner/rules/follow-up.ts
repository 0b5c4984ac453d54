// Reads a message that has no cue: as an answer, as a change to the open request, or as a bare route.
import type { Skill } from "@/lib/coordinator/skill";
import type { Draft, Remembered, Request } from "./draft";
import { isJourney } from "./slots";
import { clausesOf, has, isDate, isFiller, isUnknown, mentions, skillsOf, type Term } from "./term";

/** A short offer, such as "what about Jay Chou", is taken at its word. */
const MAX_OFFERED_WORDS = 3;

/** Whether a message goes on with the open request, rather than mention a day or a place on another subject. */
export function isFollowUp(terms: Term[], open: Remembered[]): boolean {
  const isAwaited = open.some((request) => request.isWaiting);
  return clausesOf(terms).some((clause) => {
    const strangers = clause.filter((term) => isUnknown(term) && !term.refusedBy);
    if (clause.some((term) => open.some(({ skill }) => isWordOf(term, skill)))) return true;
    if (!clause.some((term) => term.place ?? term.value ?? has(term, "back", "roundTrip"))) return isOffer(clause);
    if (strangers.length === 0) return true;
    const isTravel = clause.some((term) => (term.place?.id || isDate(term)) && term.role && term.role !== "at");
    const isMostlyKnown = strangers.length * (isAwaited ? 5 : 8) <= clause.length && !mentions(strangers, "other");
    return isTravel || isMostlyKnown;
  });
}

function isWordOf(term: Term, skill: Skill): boolean {
  return !isFiller(term) && skillsOf(term, "choice", "keyword").includes(skill);
}

function isOffer(clause: Term[]): boolean {
  const words = clause.filter((term) => !has(term, "pause"));
  const content = words.filter((term) => !isFiller(term));
  const isFramed = has(words[0], "about", "correction", "not", "no") || has(words.at(-1), "about");
  return isFramed && content.length > 0 && content.length <= MAX_OFFERED_WORDS;
}

/** Of the open requests, those to run again: the ones that were answered or else changed, and their partners. */
export function affected(drafts: Draft[]): Draft[] {
  const changed = drafts.filter(isChanged);
  const isAnswer = changed.some(answers);
  const chosen = isAnswer ? drafts.filter((draft) => draft.open?.isWaiting) : changed;
  const isPartner = (draft: Draft): boolean => chosen.some((other) => awaits(other, draft) || awaits(draft, other));
  return drafts.filter((draft) => chosen.includes(draft) || isPartner(draft));
}

function isChanged({ args, end, length, back, terms }: Draft): boolean {
  const isRefusal = terms.some((term) => term.used && (term.refusedBy ?? isDate(term)));
  return Object.keys(args).length > 0 || Boolean(end ?? length ?? back) || isRefusal;
}

function answers({ open, args, back }: Draft): boolean {
  return Boolean(open?.step.missing.some((name) => name in args) || (open?.isWaiting && back));
}

/** Whether one still lacks a value that the other was to give it. */
function awaits(draft: Draft, source: Draft): boolean {
  const { picks = {}, args = {} } = draft.open?.step ?? {};
  return Object.entries(picks).some(([name, { step }]) => step === source.open?.step.id && !(name in args));
}

/** A route with no means of travel asks for every kind of journey that fits its words. */
export function journeysFor(terms: Term[], skills: Skill[]): Request[] {
  const hasDestination = terms.some((term) => term.place?.id && term.role === "destination");
  const signs = [terms.some(isDate), terms.some((term) => term.place && term.role === "origin")];
  const isRoute = terms.some(isUnknown) ? signs.every(Boolean) : signs.some(Boolean);
  if (!hasDestination || !isRoute || mentions(terms, "cue", "other")) return [];
  const choices = terms.filter((term) => has(term, "choice") && !isFiller(term));
  const fits = (skill: Skill): boolean => choices.every((term) => skillsOf(term, "choice").includes(skill));
  return skills.filter((skill) => isJourney(skill) && fits(skill)).map((skill) => ({ skill, terms }));
}
