import type { Reading } from "@/agents/situation/situation";
import { createLexicon } from "@/lib/conversation/language/lexicon";
import type { Action } from "@/lib/conversation/language/words/actions";
import { ACTIONS } from "@/lib/conversation/language/words/actions";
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

/** One way to read a message. It claims the terms that it has marked as used. */
export interface Proposal
  extends Pick<Reading, "steps" | "brief" | "focus" | "chat">,
    Partial<Pick<Reading, "problems">> {
  act: Act;
  terms: Term[];
  /** It may be wrong although every word was used. */
  isGuess?: boolean;
  /** What it leaves unclaimed is talk, and not a wish to report. */
  isQuiet?: boolean;
  /** The rivals that it has weighed already: a trip takes in the searches that its words could ask for. */
  outranks?: Act[];
  /** It outranks every other reading. */
  isFinal?: boolean;
  /** The clauses that it leaves to the frames after it. */
  rest?: Message;
}

/** Proposes nothing when the message is not of its kind. */
export type Frame = (message: Message) => Proposal | undefined;

/** The message without these terms, if anything is left. */
export function without(message: Message, taken: Term[]): Message | undefined {
  const tokens = message.tokens.filter(
    (token) => !taken.some(({ start, end }) => start < token.end && token.start < end),
  );
  return tokens.length > 0 ? { ...message, tokens } : undefined;
}

export function offers({ registry }: Message, skill: string): boolean {
  return registry.skills.some(({ id }) => id === skill);
}

export const ACTS = createLexicon(entriesOf(ACTIONS));

/** The verbs of these kinds that no "not" before them refuses. */
export function verbsIn(terms: Term[], ...kinds: Action[]): Term[] {
  // In "cancel that hold", the hold is a thing.
  const isNoun = (term: Term, at: number): boolean =>
    /^hold$/i.test(term.said) && /\b(?:that|this|the|my|our)$/i.test(terms[at - 1]?.said ?? "");
  return terms.filter(
    (term, at) => has(term, ...kinds) && !isNoun(term, at) && !mentions(before(term, terms), "denial"),
  );
}

/** Those that tell us to do it: not in a question, unless that asks a favour. */
export function commandsIn(terms: Term[], ...kinds: Action[]): Term[] {
  return verbsIn(terms, ...kinds).filter(
    (verb) => mentions(before(verb, terms), "favour") || !isQuestion(sentenceOf(verb, terms)),
  );
}

function before(term: Term, terms: Term[]): Term[] {
  return sentenceOf(term, terms).filter(({ end }) => end <= term.start);
}

/** The terms between two pauses, with the second. */
export function sentencesOf(terms: Term[]): Term[][] {
  return split(terms, (previous) => has(previous, "pause"));
}

export function sentenceOf(term: Term, terms: Term[]): Term[] {
  return sentencesOf(terms).find((sentence) => sentence.includes(term)) ?? [];
}

export function isQuestion(sentence: Term[]): boolean {
  return /(?:[?吗呢么]|..[不没])[,.;!。\s]*$/.test(normalise(sentence.map(({ said }) => said).join("")));
}
