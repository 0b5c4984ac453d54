import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Token } from "@/lib/conversation/language/tokenize";
import type { Action } from "@/lib/conversation/language/words/actions";
import type { Habit } from "@/lib/conversation/language/words/habits";
import type { Mark } from "@/lib/conversation/language/words/marks";
import type { Pointer } from "@/lib/conversation/language/words/pointing";
import type { TripMark } from "@/lib/conversation/language/words/whole-trip";
import type { Place } from "@/lib/travel/places/place";

type Grammar = Mark | TripMark | Action | Habit | Pointer | "filler";

/** One meaning of a word: a part of grammar, or something that a skill declared. */
export type Sense =
  | { kind: Grammar; skill?: undefined }
  | { kind: "lift" | "fact" | "topic" | "name" | "fareName" | "departure" | "way"; id: string; skill?: undefined }
  | { kind: "row" | "tripDay"; ranks: number[]; skill?: undefined }
  | { kind: "cue" | "hint" | "keyword" | "link"; skill: Skill }
  | { kind: "pick"; skill: Skill; id: string }
  | { kind: "choice"; skill: Skill; id: string; arg: string };

type Sensed = Pick<Term, "senses">;

/** The role of a place, date or time in a request. `back` belongs to the way home, and `at` is "in" or 在. */
export type Role = "origin" | "destination" | "at" | "until" | "back" | "arrival";

/** A token, with what the stages of the rules have found out about it. */
export interface Term extends Token<Sense> {
  /** The number of the term's clause. */
  clause: number;
  /** Set when the term is taken for a place. */
  place?: Place;
  role?: Role;
  /** The word that refuses or corrects this one. */
  refusedBy?: Term;
  /** Set once something in the plan accounts for the term. */
  used?: boolean;
  /**
   * The term was used only as a keyword to search on. Any unknown word can be, so that does not show it was understood.
   */
  isLoose?: boolean;
}

export function has(term: Sensed | undefined, ...kinds: Sense["kind"][]): boolean {
  return term?.senses.some(({ kind }) => kinds.includes(kind)) ?? false;
}

export function mentions(terms: Sensed[], ...kinds: Sense["kind"][]): boolean {
  return terms.some((term) => has(term, ...kinds));
}

/** The skills that declared this word in one of these ways. */
export function skillsOf(term: Term, ...kinds: Sense["kind"][]): Skill[] {
  return term.senses.flatMap(({ kind, skill }) => (skill && kinds.includes(kind) ? [skill] : []));
}

export function idsOf({ senses }: Sensed, kind: Sense["kind"]): string[] {
  return senses.flatMap((sense) => (sense.kind === kind && "id" in sense ? sense.id : []));
}

/** The choices of this skill that a word names. One word may name two: 二等座 is a class, and means a train. */
export function choicesOf({ senses }: Sensed, skill: Skill): { arg: string; id: string }[] {
  return senses.flatMap((sense) => (sense.kind === "choice" && sense.skill === skill ? sense : []));
}

/** The number of days by which "a day later" or 推迟两天 moves the planned day. */
export function shiftIn({ value }: Term): number | undefined {
  return value && "shift" in value ? value.shift : undefined;
}

/** Whether the term can be left unused without losing a wish. */
export function isFiller(term: Term | undefined): boolean {
  if (!term || term.value || term.place || has(term, "not", "lift")) return false;
  if (has(term, "wish", "other")) return has(term, "fact", "topic");
  return term.senses.some(({ skill }) => !skill);
}

export function isUnknown(term: Term | undefined): boolean {
  if (!term || term.value || term.place) return false;
  return term.senses.every(({ kind }) => kind === "wish" || kind === "other" || kind === "errand" || kind === "byRoad");
}

export function isDate(term: Term | undefined): boolean {
  const type = term?.value?.type;
  return type === "date" || type === "date-shift" || type === "impossible-date";
}

export function isCapitalised(term: Term | undefined): boolean {
  return /^\p{Lu}/u.test(term?.said ?? "");
}

export function use(term: Term): undefined {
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

/** The user's words for these terms without a possessive ending: "Adele" from "Adele's concert". */
export function nameIn(text: string, terms: Term[]): string {
  return saidIn(text, terms).replace(/['’]s$/, "");
}

export const ranksOf = (term: Term): number[] => term.senses.flatMap((sense) => ("ranks" in sense ? sense.ranks : []));
