import type { Reading } from "@/agents/situation/situation";
import { createLexicon } from "@/lib/conversation/language/lexicon";
import { overlaps } from "@/lib/conversation/language/span";
import type { Action } from "@/lib/conversation/language/words/actions";
import { ACTIONS } from "@/lib/conversation/language/words/actions";
import { endsAsQuestion } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import type { Term } from "../../terms/term";
import { has, mentions, split } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { entriesOf } from "../../terms/terms";

export type Act =
  | "search"
  | "route"
  | "tour"
  | "plan"
  | "explore"
  | "book"
  | "inspect"
  | "ask"
  | "guide"
  | "orders"
  | "amend"
  | "remember"
  | "recall"
  | "watch"
  | "enquire"
  | "state";

/** The readings that a message about currency or a watch could be mistaken for, since it names a search or a row. */
export const COMMON_ACTS: Act[] = [
  "search",
  "route",
  "tour",
  "plan",
  "book",
  "inspect",
  "ask",
  "guide",
  "orders",
  "amend",
  "remember",
  "state",
];

/** One way to read a message. It claims the terms that it has marked as used. */
export interface Proposal
  extends Pick<Reading, "steps" | "brief" | "focus" | "chat">,
    Partial<Pick<Reading, "problems">> {
  act: Act;
  terms: Term[];
  /** The reading may be wrong although every word was used. */
  isGuess?: boolean;
  /** The words that the reading leaves unclaimed are talk, and not wishes to report. */
  isQuiet?: boolean;
  /**
   * The kinds of rival reading that this one beats, however much they claim. A trip, for example, includes the searches
   * that its words could ask for.
   */
  outranks?: Act[];
  /** The reading beats every other. */
  isFinal?: boolean;
  /** The clauses that are left for the frames after this one. */
  rest?: Message;
}

/** A reader for one kind of message. It proposes nothing for a message of another kind. */
export type Frame = (message: Message) => Proposal | undefined;

/** The message without these terms, if anything is left. */
export function without(message: Message, taken: Term[]): Message | undefined {
  const tokens = message.tokens.filter((token) => !taken.some((one) => overlaps(one, token)));
  return tokens.length > 0 ? { ...message, tokens } : undefined;
}

export function offers({ registry }: Message, skill: string): boolean {
  return registry.skills.some(({ id }) => id === skill);
}

export const ACTS = createLexicon(entriesOf(ACTIONS));

/** The verbs of these kinds that no "not" before them refuses. */
export function verbsIn(terms: Term[], ...kinds: Action[]): Term[] {
  // In "cancel that hold", "hold" is a noun.
  const isNoun = (term: Term, at: number): boolean =>
    /^hold$/i.test(term.said) && /\b(?:that|this|the|my|our)$/i.test(terms[at - 1]?.said ?? "");
  return terms.filter(
    (term, at) => has(term, ...kinds) && !isNoun(term, at) && !mentions(before(term, terms), "denial"),
  );
}

/** The verbs of these kinds that are commands: those outside a question, or in one that asks a favour. */
export function commandsIn(terms: Term[], ...kinds: Action[]): Term[] {
  return verbsIn(terms, ...kinds).filter(
    (verb) => mentions(before(verb, terms), "favour") || !isQuestion(sentenceOf(verb, terms)),
  );
}

function before(term: Term, terms: Term[]): Term[] {
  return sentenceOf(term, terms).filter(({ end }) => end <= term.start);
}

/** Splits terms at punctuation. Each part ends with its own mark. */
export function sentencesOf(terms: Term[]): Term[][] {
  return split(terms, (previous) => has(previous, "pause"));
}

export function sentenceOf(term: Term, terms: Term[]): Term[] {
  return sentencesOf(terms).find((sentence) => sentence.includes(term)) ?? [];
}

export function isQuestion(sentence: Term[]): boolean {
  return endsAsQuestion(normalise(sentence.map(({ said }) => said).join("")));
}
