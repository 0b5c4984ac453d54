// Says how much of a message the plan explains.
import type { Problem, Reading } from "../../situation/situation";
import { type Draft, get, type Scene, whereOf } from "./bind/draft";
import { clausesOf, has, isFiller, mentions, saidIn, split, type Term } from "./terms/term";

/** Leftovers with no more filler than this between them read as one phrase. */
const MAX_GAP = 2;
export const MAX_PHRASES = 6;
const CHATS = ["dismissal", "help", "thanks", "greeting"] as const;

function isLeftOver(term: Term, clause: Term[]): boolean {
  if (term.used) return false;
  // "Cancel my flight" is no search.
  if (has(term, "dismissal")) return mentions(clause, "cue");
  return !isFiller(term);
}

/** The wishes that no step took, in the user's own words. */
export function unappliedIn(text: string, terms: Term[]): string[] {
  const phrases = clausesOf(terms).flatMap((clause) => {
    const refusers = new Set(clause.flatMap((term) => (term.used ? [] : (term.refusedBy ?? []))));
    const left = [...clause.entries()].filter(([, term]) => refusers.has(term) || isLeftOver(term, clause));
    const isApart = (from: number, to: number): boolean =>
      to - from - 1 > MAX_GAP || clause.slice(from + 1, to).some((term) => term.used);
    const groups = split(left, ([from], [to]) => isApart(from, to));
    return groups.map((group) => group.map(([, term]) => term));
  });
  return [...new Set(phrases.map((phrase) => saidIn(text, phrase)))].slice(0, MAX_PHRASES);
}

/** Whether a request may be wrong although every word was used. What rests on a guess is a guess too. */
export function isDoubtful(draft: Draft, { memory }: Scene): boolean {
  return Boolean(draft.isGuess || (memory.isGuess && draft.leansOnMemory)) || hasDoubtfulPlace(draft);
}

/** A name that the gazetteer lacks may be no place at all, and a "there" with no place points at something missed. */
function hasDoubtfulPlace(draft: Draft): boolean {
  const isUnplaced = mentions(draft.terms, "there") && !whereOf(draft) && Object.keys(draft.picks).length === 0;
  return isUnplaced || whereOf(draft)?.id === null || get(draft, "origin")?.id === null;
}

export function problemsIn(terms: Term[]): Problem[] {
  const impossible = terms.filter((term) => term.value?.type === "impossible-date" && !term.refusedBy);
  return impossible.map(({ said }) => ({ kind: "impossible-date", said }));
}

/** Reads a message that asks for no skill. Only small talk is understood; the rest may be anything. */
export function readChat(terms: Term[]): Reading {
  const isTurnedDown = (term: Term): boolean => has(term, "cue") && term.refusedBy !== undefined;
  const turnsDown = terms.some(isTurnedDown);
  const isSmallTalk = terms.every((term) => isFiller(term) || isTurnedDown(term) || (turnsDown && has(term, "not")));
  const kind = turnsDown ? "dismissal" : CHATS.find((chat) => mentions(terms, chat));
  const chat = isSmallTalk ? kind : undefined;
  return { steps: [], sure: chat !== undefined, unapplied: [], problems: [], ...(chat && { chat }) };
}
