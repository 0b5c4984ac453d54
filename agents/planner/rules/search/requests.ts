// Shares the clauses of a message out among the skills that it asks for.

import { isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS } from "@/lib/conversation/coordinator/step";
import { isHan } from "@/lib/platform/text/is-han";
import type { Term } from "../../terms/term";
import { clausesOf, has, isDate, isUnknown, mentions, skillsOf, split } from "../../terms/term";
import type { Remembered, Request } from "../bind/draft";
import type { Cues } from "./cues";

/** How far back a clause is compared, so that a long message costs no more for each word. */
const RECENT_TERMS = 40;

export function splitRequests(terms: Term[], cues: Cues, open: Remembered[]): Request[] {
  const clauses = clausesOf(terms).flatMap((clause) => cutAfterCues(clause, cues));
  const owners = ownersOf(clauses, cues);
  const requests: Request[] = [];
  for (const [index, clause] of clauses.entries()) {
    const skill = owners[index];
    if (!skill) continue;
    const same = requests.findLast((request) => request.skill === skill);
    if (same && !isAnother(same, clause, cues)) same.terms.push(...clause);
    else if (requests.length < MAX_STEPS) requests.push({ skill, terms: [...clause] });
  }
  return withPickedSkills(requests, cues).map((request) => ({
    ...request,
    open: open.findLast(({ skill }) => skill === request.skill),
    // A request with only a hint and unknown words is a guess: "a Sports event" merely looks like a concert's name.
    isGuess: !mentions(request.terms, "cue") && request.terms.some(isUnknown),
  }));
}

/**
 * Splits a clause after each cue, since Chinese needs no joining word between requests: 机票酒店,
 * 去上海的高铁上海的天气.
 */
function cutAfterCues(clause: Term[], cues: Cues): Term[][] {
  if (new Set(clause.flatMap((term) => cues.get(term) ?? [])).size < 2) return [clause];
  return split(clause, (previous, term) => {
    const endsRequest = cues.has(previous) && isHan(previous.said) && !has(previous, "pick", "to");
    return endsRequest && Boolean(term.place || isDate(term) || cues.has(term));
  });
}

/**
 * The skill that a clause asks for. Of two cues, one only describes the other, as in "a hotel near the concert";
 * Chinese puts the description first.
 */
function headOf(clause: Term[], cues: Cues): Skill | undefined {
  const all = clause.filter((term) => cues.has(term));
  const plain = all.filter((term) => !has(term, "pick"));
  const candidates = plain.length > 0 ? plain : all;
  const head = isHan(candidates[0]?.said ?? "") ? candidates.at(-1) : candidates[0];
  return head && cues.get(head);
}

/** The skill of each clause. One with no cue goes with the cue before it, until a word opens the next request. */
function ownersOf(clauses: Term[][], cues: Cues): (Skill | undefined)[] {
  const heads = clauses.map((clause) => headOf(clause, cues));
  const owners = [...heads];
  let previous = -1;
  for (const [index, head] of heads.entries()) {
    if (!head) continue;
    const between = clauses.slice(previous + 1, index + 1);
    owners.fill(head, previous < 0 ? 0 : previous + 1 + openingOf(between));
    previous = index;
  }
  return owners;
}

/** Which of these clauses begins the request whose cue is in the last. */
function openingOf(clauses: Term[][]): number {
  const opened = clauses.findIndex((clause) => mentions(clause, "next"));
  if (opened >= 0) return opened;
  const isChinese = clauses.at(-1)?.some((term) => isHan(term.said));
  const paused = clauses.findLastIndex(([first]) => has(first, "pause"));
  return isChinese ? Math.max(0, paused) : clauses.length - 1;
}

/** Whether a clause asks for the same skill again, with another place or day. A correction replaces the old one. */
function isAnother(request: Request, clause: Term[], cues: Cues): boolean {
  const correction = [...request.terms.slice(-2), ...clause].find(
    (term, index, near) => has(term, "correction") || (has(term, "no") && has(near[index + 1], "pause")),
  );
  const isOffered = mentions(clause, "and", "next", "about") || clause.some((term) => cues.has(term));
  if (!correction && !isOffered) return false;
  const news = clause.filter(isComparable);
  const olds = request.terms.slice(-RECENT_TERMS).filter(isComparable);
  const contradicted = olds.filter((old) => news.some((term) => contradicts(term, old, request.skill)));
  if (!correction) return contradicted.length > 0;
  for (const old of contradicted) old.refusedBy = correction;
  return false;
}

function isComparable(term: Term): boolean {
  return !term.refusedBy && Boolean(term.place?.id ?? term.value?.type === "date");
}

function contradicts(a: Term, b: Term, skill: Skill): boolean {
  if (a.place && b.place) {
    const isSameRole = slotsOf(skill).origin ? a.role && a.role === b.role : a.role !== "origin" && b.role !== "origin";
    return Boolean(isSameRole) && !isSameCity(a.place, b.place);
  }
  if (a.value?.type !== "date" || b.value?.type !== "date" || a.role !== b.role) return false;
  return a.value.first > (b.value.last ?? b.value.first) || b.value.first > (a.value.last ?? a.value.first);
}

/**
 * Adds the search that a pick needs: "a train on the driest day this weekend" needs a forecast first, which takes the
 * period.
 */
function withPickedSkills(requests: Request[], cues: Cues): Request[] {
  for (const [term, skill] of cues) {
    if (!skillsOf(term, "pick").includes(skill) || requests.some((request) => request.skill === skill)) continue;
    const host = requests.find((request) => request.terms.includes(term));
    if (!host) continue;
    const moved = host.terms.filter((other) => other === term || (other.value?.type === "date" && other.value.last));
    host.terms = host.terms.filter((other) => !moved.includes(other));
    requests.unshift({ skill, terms: moved });
  }
  return requests;
}
