import { isHan } from "@/lib/platform/text/is-han";
import type { Term } from "./term";
import { has, isFiller, isUnknown } from "./term";

/** How many words of filler a refusal reaches over: "don't want to take a train". */
const REACH = 4;

/** Marks what "not", 不要 and the like refuse in one clause. */
export function markRefusals(clause: Term[]): void {
  for (const [index, term] of clause.entries()) {
    for (const refused of refusedBy(term, clause, index)) refused.refusedBy = term;
  }
}

function refusedBy(term: Term, clause: Term[], index: number): Term[] {
  const isStrong = has(term, "not");
  if (!isStrong && !has(term, "no", "dismissal")) return [];
  const ahead = clause.slice(index + 1, index + 2 + (isStrong ? REACH : 0));
  const target = has(term, "dismissal") ? undefined : ahead.find(isContent);
  // A bare "no" before a place or a date is an answer: "no Friday".
  if (target) return isStrong || !(target.place ?? target.value) ? phraseFrom(clause, target) : [];
  // In Chinese the refusal may follow what it refuses: 二等座不要, 飞机就算了.
  const endsClause = isHan(term.said) && !has(term, "no") && ahead.every(isFiller);
  const previous = endsClause ? clause.slice(Math.max(0, index - REACH), index).findLast(isContent) : undefined;
  return previous ? [previous] : [];
}

function isContent(term: Term): boolean {
  return !isFiller(term) || has(term, "cue", "fareName");
}

/** The refused phrase that starts at `first`. Neighbouring unknown words are refused together, as in 不要购物店. */
function phraseFrom(clause: Term[], first: Term): Term[] {
  const phrase = [first];
  const isOpen = (term: Term | undefined): boolean => isUnknown(term) || has(term, "keyword");
  for (let index = clause.indexOf(first) + 1; isOpen(first) && isOpen(clause[index]); index++) {
    phrase.push(...clause.slice(index, index + 1));
  }
  return phrase;
}
