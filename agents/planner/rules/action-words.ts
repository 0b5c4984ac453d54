import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import type { Stretch } from "@/lib/conversation/language/span";
import { ACTIONS, type Action } from "@/lib/conversation/language/words/actions";
import { normalise } from "@/lib/platform/text/normalise";

const LEXICON = createLexicon<Action>(Object.entries(ACTIONS).map(([action, words]) => [words, action as Action]));

const CLAUSE = /[^,.;!?。\n]+[,.;!?。\n]?/g;
const QUESTION = /[?吗呢么][,.;!。\s]*$/;

/** The words of a message that act on an offer or an order. */
export interface ActionWords {
  /** Whether it has a word of any of these kinds, which no "not" refuses. */
  says(...actions: Action[]): boolean;
  of(...actions: Action[]): Stretch[];
  /** Those that tell us to do it: not in a question, unless that asks a favour. */
  ordering(...actions: Action[]): Stretch[];
}

export function findActionWords(text: string): ActionWords {
  const plain = normalise(text);
  const all = findPhrases(LEXICON, plain);
  const clauses = [...plain.matchAll(CLAUSE)];
  const clauseOf = ({ start }: Stretch): RegExpExecArray | undefined => clauses.findLast(({ index }) => index <= start);
  const isAfter = (action: Action, word: Stretch): boolean =>
    all.some((other) => other.senses.includes(action) && other.end <= word.start && clauseOf(other) === clauseOf(word));
  const of = (...actions: Action[]): Stretch[] =>
    all.filter((word) => actions.some((action) => word.senses.includes(action)) && !isAfter("not", word));
  const isOrder = (word: Stretch): boolean => isAfter("favour", word) || !QUESTION.test(clauseOf(word)?.[0] ?? "");
  return {
    of,
    says: (...actions) => of(...actions).length > 0,
    ordering: (...actions) => of(...actions).filter(isOrder),
  };
}

/** The text with spaces in place of these stretches, so that all else stays where it was. */
export function blanked(text: string, stretches: Stretch[]): string {
  return stretches.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
}
