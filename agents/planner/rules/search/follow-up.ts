// Reads a message that has no cue as an answer about the open searches, or as a change to them.

import { isJourney, isStay, slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { isHan } from "@/lib/platform/text/is-han";
import type { Term } from "../../terms/term";
import { clausesOf, has, isDate, isFiller, isUnknown, mentions, skillsOf } from "../../terms/term";
import { bindAll } from "../bind/bind";
import { remembered } from "../bind/carry";
import type { Draft, Remembered, Scene } from "../bind/draft";
import { COMPLAINT } from "../bind/values";

/**
 * A short suggestion of up to this many words, such as "what about Jay Chou", is a follow-up even if its words are
 * unknown.
 */
const MAX_OFFERED_WORDS = 3;

export function readFollowUp(terms: Term[], scene: Scene): Draft[] {
  const { open } = scene;
  const isRoute = ["origin", "destination"].every((end) => terms.some(({ place, role }) => place?.id && role === end));
  const journey = open.some(({ skill }) => isJourney(skill));
  // After a hotel, "and the way back?" is still about the train.
  const earlier =
    journey || !mentions(terms, "back", "outbound") || terms.some(({ role }) => role === "until")
      ? undefined
      : scene.memory.earlier.flatMap((step) => remembered(step, scene) ?? []).find(({ skill }) => isJourney(skill));
  if (earlier && !open.some(({ skill, isWaiting }) => isStay(skill) && (isWaiting || !slotsOf(skill).room)))
    return bindAll([{ skill: earlier.skill, terms }], scene);
  if ((isRoute && !journey) || !isFollowUp(terms, open)) return [];
  // Words that no skill declared may be a wish, or another subject.
  const isGuess = terms.some((term) => isUnknown(term) && !term.refusedBy);
  const drafts = affected(
    bindAll(
      open.map((request) => ({ skill: request.skill, terms, open: request, isGuess })),
      scene,
    ),
  );
  // A question that gave only unknown words or a wish starts no new search.
  const isHeard =
    terms.some(({ used, isLoose }) => used && !isLoose) || mentions(terms, "back", "roundTrip", "oneWay", "about");
  return isHeard || !/[?？吗]/.test(scene.text) || /的[吗么]|\bany\b/i.test(scene.text) ? drafts : [];
}

/** Whether a message goes on with the open request, rather than mention a day or a place on another subject. */
function isFollowUp(terms: Term[], open: Remembered[]): boolean {
  const isAwaited = open.some((request) => request.isWaiting);
  return clausesOf(terms).some((clause) => {
    const strangers = clause.filter((term) => isUnknown(term) && !term.refusedBy);
    if (mentions(clause, "other")) return false;
    // "Now" is mostly filler, but not in "what about now?"
    const telling = mentions(clause, "about") ? clause : clause.filter((term) => !isFiller(term));
    if (mentions(clause, "oneWay") || (mentions(clause, "not") && open.some(({ skill }) => slotsOf(skill).topic)))
      return true;
    if (telling.some((term) => has(term, "wish", "lift") || open.some(({ skill }) => isWordOf(term, skill))))
      return true;
    if (!clause.some((term) => term.place ?? term.value ?? has(term, "back", "roundTrip"))) return isOffer(clause);
    if (
      strangers.length === 0 ||
      COMPLAINT.test(clause.map(({ said }) => said).join(clause.some(({ said }) => isHan(said)) ? "" : " "))
    )
      return true;
    const isTravel = clause.some((term) => (term.place?.id || isDate(term)) && term.role && term.role !== "at");
    const isMostlyKnown = strangers.length * (isAwaited ? 5 : 8) <= clause.length;
    return isTravel || isMostlyKnown;
  });
}

function isWordOf(term: Term, skill: Skill): boolean {
  // A hint such as "the band" introduces a name, for a search that takes one.
  const leadsName = slotsOf(skill).name !== undefined && skillsOf(term, "hint").includes(skill);
  return leadsName || skillsOf(term, "choice", "keyword").includes(skill);
}

function isOffer(clause: Term[]): boolean {
  const words = clause.filter((term) => !has(term, "pause"));
  const content = words.filter((term) => !isFiller(term));
  const isFramed = has(words[0], "about", "correction", "not", "no") || has(words.at(-1), "about");
  return isFramed && content.length > 0 && content.length <= MAX_OFFERED_WORDS;
}

/** The open requests to run again: those that were answered or else changed, and those linked to them by a pick. */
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

function isChanged({ args, end, length, back, terms, lifted }: Draft): boolean {
  const isRemarkedOn = terms.some(
    (term) => has(term, "wish", "oneWay") || (term.used && (term.refusedBy ?? isDate(term))),
  );
  return Object.keys(args).length > 0 || Boolean(end ?? length ?? back ?? lifted?.length) || isRemarkedOn;
}

function answers({ open, args, back }: Draft): boolean {
  return Boolean(open?.step.missing.some((name) => name in args) || (open?.isWaiting && back));
}

/** Whether `draft` still lacks a value that it was to pick from `source`. */
function awaits(draft: Draft, source: Draft): boolean {
  const { picks = {}, args = {} } = draft.open?.step ?? {};
  return Object.entries(picks).some(([name, { step }]) => step === source.open?.step.id && !(name in args));
}
