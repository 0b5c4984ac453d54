// Reads a message that has no cue: as an answer, as a change to the open request, or as a bare route.

import { isJourney, slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { bindAll } from "../bind/bind";
import type { Draft, Remembered, Request, Scene } from "../bind/draft";
import { clausesOf, has, isDate, isFiller, isUnknown, mentions, skillsOf, type Term } from "../terms/term";

/** A short offer, such as "what about Jay Chou", is taken at its word. */
const MAX_OFFERED_WORDS = 3;

export function readUncued(terms: Term[], scene: Scene): Draft[] {
  const { open, registry } = scene;
  const journeys = open.some(({ skill }) => isJourney(skill)) ? [] : journeysFor(terms, registry.skills);
  const namesRoute = journeys.length > 0 && terms.some((term) => term.role === "origin");
  const fresh = journeys.length > 0 ? journeys : staysFor(terms, registry.skills);
  if (namesRoute || !isFollowUp(terms, open)) return bindAll(fresh, scene);
  // Words that no skill declared may be a wish, or another subject.
  const isGuess = terms.some((term) => isUnknown(term) && !term.refusedBy);
  const followUps = open.map((request) => ({ skill: request.skill, terms, open: request, isGuess }));
  const drafts = affected(bindAll(followUps, scene));
  return drafts.length > 0 ? drafts : bindAll(fresh, scene);
}

/** Whether a message goes on with the open request, rather than mention a day or a place on another subject. */
function isFollowUp(terms: Term[], open: Remembered[]): boolean {
  const isAwaited = open.some((request) => request.isWaiting);
  return clausesOf(terms).some((clause) => {
    const strangers = clause.filter((term) => isUnknown(term) && !term.refusedBy);
    if (mentions(clause, "other")) return false;
    // "Now" is mostly filler, but not in "what about now?"
    const telling = mentions(clause, "about") ? clause : clause.filter((term) => !isFiller(term));
    if (telling.some((term) => has(term, "wish") || open.some(({ skill }) => isWordOf(term, skill)))) return true;
    if (!clause.some((term) => term.place ?? term.value ?? has(term, "back", "roundTrip"))) return isOffer(clause);
    if (strangers.length === 0) return true;
    const isTravel = clause.some((term) => (term.place?.id || isDate(term)) && term.role && term.role !== "at");
    const isMostlyKnown = strangers.length * (isAwaited ? 5 : 8) <= clause.length;
    return isTravel || isMostlyKnown;
  });
}

function isWordOf(term: Term, skill: Skill): boolean {
  return skillsOf(term, "choice", "keyword").includes(skill);
}

function isOffer(clause: Term[]): boolean {
  const words = clause.filter((term) => !has(term, "pause"));
  const content = words.filter((term) => !isFiller(term));
  const isFramed = has(words[0], "about", "correction", "not", "no") || has(words.at(-1), "about");
  return isFramed && content.length > 0 && content.length <= MAX_OFFERED_WORDS;
}

/** Of the open requests, those to run again: the ones that were answered or else changed, and their partners. */
function affected(drafts: Draft[]): Draft[] {
  const changed = drafts.filter(isChanged);
  const isAnswer = changed.some(answers);
  const chosen = isAnswer ? drafts.filter((draft) => draft.open?.isWaiting) : changed;
  const isPartner = (draft: Draft): boolean => chosen.some((other) => awaits(other, draft) || awaits(draft, other));
  return drafts.flatMap((draft) => {
    if (chosen.includes(draft)) return [draft];
    const { skill, open } = draft;
    return isPartner(draft) ? [{ skill, open, terms: [], args: {}, picks: {} }] : [];
  });
}

function isChanged({ args, end, length, back, terms }: Draft): boolean {
  const isRemarkedOn = terms.some((term) => has(term, "wish") || (term.used && (term.refusedBy ?? isDate(term))));
  return Object.keys(args).length > 0 || Boolean(end ?? length ?? back) || isRemarkedOn;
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
function journeysFor(terms: Term[], skills: Skill[]): Request[] {
  const hasDestination = terms.some((term) => term.place?.id && term.role === "destination");
  const signs = [terms.some(isDate), terms.some((term) => term.place?.id && term.role === "origin")];
  const isRoute = terms.some(isUnknown) ? signs.every(Boolean) : signs.some(Boolean);
  const wanted = terms.filter((term) => !term.refusedBy);
  if (!hasDestination || !isRoute || mentions(wanted, "cue", "other")) return [];
  const refused = terms.flatMap((term) => (term.refusedBy ? skillsOf(term, "cue") : []));
  const choices = wanted.filter((term) => has(term, "choice") && !isFiller(term));
  const fits = (skill: Skill): boolean => choices.every((term) => skillsOf(term, "choice").includes(skill));
  const fitting = skills.filter((skill) => isJourney(skill) && fits(skill) && !refused.includes(skill));
  return fitting.map((skill) => ({ skill, terms, isGuess: fitting.length > 1 }));
}

/** Nights in a place ask for a room: "three nights in Rome". */
function staysFor(terms: Term[], skills: Skill[]): Request[] {
  const hasNights = terms.some(({ value }) => value?.type === "duration" && value.unit === "night");
  if (!hasNights || !terms.some((term) => term.place?.id) || mentions(terms, "cue", "other")) return [];
  return skills
    .filter((skill) => slotsOf(skill).room && slotsOf(skill).location)
    .map((skill) => ({ skill, terms, isGuess: terms.some(isUnknown) }));
}
