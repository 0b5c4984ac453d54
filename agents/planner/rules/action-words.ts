import { createLexicon, findPhrases } from "@/lib/language/lexicon";
import { normalise } from "@/lib/language/normalise";
import type { Stretch } from "@/lib/language/span";
import { ACTIONS, type Action } from "@/lib/language/words/actions";

const LEXICON = createLexicon<Action>(Object.entries(ACTIONS).map(([action, words]) => [words, action as Action]));

/** "Don't" refuses a verb this many characters on. */
const REACH = 6;

/** The words of a message that act on an offer or an order. */
export interface ActionWords {
  /** Whether it has a word of any of these kinds, which no "not" refuses. */
  says(...actions: Action[]): boolean;
  of(...actions: Action[]): Stretch[];
}

export function findActionWords(text: string): ActionWords {
  const plain = normalise(text);
  const all = findPhrases(LEXICON, plain);
  const isRefused = ({ start }: Stretch): boolean =>
    all.some(
      ({ end, senses }) =>
        senses.includes("not") && end <= start && start - end <= REACH && !/[,.;!?。]/.test(plain.slice(end, start)),
    );
  const of = (...actions: Action[]): Stretch[] =>
    all.filter((word) => actions.some((action) => word.senses.includes(action)) && !isRefused(word));
  return { of, says: (...actions) => of(...actions).length > 0 };
}

/** The text with spaces in place of these stretches, so that all else stays where it was. */
export function blanked(text: string, stretches: Stretch[]): string {
  return stretches.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
}
