import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Token } from "@/lib/conversation/language/tokenize";
import type { Place } from "@/lib/travel/places/place";
import type { Sense } from "../vocabulary";

/** The part that a place, date or time plays. `back` is of the way home, and `at` is "in" or 在. */
export type Role = "origin" | "destination" | "at" | "until" | "back" | "arrival";

/** A token, with what the stages of the rules have found out about it. */
export interface Term extends Token<Sense> {
  /** The number of the clause that it is in. */
  clause: number;
  /** Set when it is taken for a place. */
  place?: Place;
  role?: Role;
  /** The word that refuses it, or corrects it. */
  refusedBy?: Term;
  /** Set once something in the plan accounts for it. */
  used?: boolean;
}

export function has(term: Term | undefined, ...kinds: Sense["kind"][]): boolean {
  return term?.senses.some(({ kind }) => kinds.includes(kind)) ?? false;
}

export function mentions(terms: Term[], ...kinds: Sense["kind"][]): boolean {
  return terms.some((term) => has(term, ...kinds));
}

/** The skills that declared this word in one of these ways. */
export function skillsOf(term: Term, ...kinds: Sense["kind"][]): Skill[] {
  return term.senses.flatMap(({ kind, skill }) => (skill && kinds.includes(kind) ? [skill] : []));
}

/** Whether it can be left unused with no wish lost. */
export function isFiller(term: Term | undefined): boolean {
  if (!term || term.value || term.place || has(term, "wish", "other", "not")) return false;
  return term.senses.some(({ skill }) => !skill);
}

export function isUnknown(term: Term | undefined): boolean {
  if (!term || term.value || term.place) return false;
  return term.senses.every(({ kind }) => kind === "wish" || kind === "other" || kind === "errand");
}

export function isDate(term: Term | undefined): boolean {
  const type = term?.value?.type;
  return type === "date" || type === "date-shift" || type === "impossible-date";
}

export function isCapitalised(term: Term | undefined): boolean {
  return /^\p{Lu}/u.test(term?.said ?? "");
}

export function use(term: Term): void {
  term.used = true;
  if (term.refusedBy) term.refusedBy.used = true;
}

/** Groups neighbours, starting a new group wherever `parts` says so. */
export function split<Item>(items: Item[], parts: (previous: Item, item: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const previous = groups.at(-1)?.at(-1);
    if (previous === undefined || parts(previous, item)) groups.push([item]);
    else groups.at(-1)?.push(item);
  }
  return groups;
}

export function clausesOf(terms: Term[]): Term[][] {
  return split(terms, (previous, term) => previous.clause !== term.clause);
}

/** The stretches of neighbours that all pass a test. */
export function runsOf(terms: Term[], passes: (term: Term) => boolean): Term[][] {
  const groups = split(terms, (previous, term) => passes(previous) !== passes(term) || previous.clause !== term.clause);
  return groups.filter((group) => group.every(passes));
}

/** The user's own words from the first of these terms to the last. */
export function saidIn(text: string, terms: Term[]): string {
  return text.slice(terms[0]?.start, terms.at(-1)?.end);
}

/** Without a possessive: "Adele's concert". */
export function nameIn(text: string, terms: Term[]): string {
  return saidIn(text, terms).replace(/['’]s$/, "");
}
