import { createLexicon, findPhrases } from "@/lib/language/lexicon";
import { normalise } from "@/lib/language/normalise";
import { TURNING } from "@/lib/language/words/turning";
import type { Reading, Situation } from "../planner/reading";
import { has, isFiller } from "../planner/rules/term";
import { readTerms } from "../planner/rules/terms";
import { MAX_PHRASES } from "../planner/rules/verdict";

/** What the rules could not explain of a message. */
export interface Residue {
  /** Compared by meaning. */
  words: string;
  /** The places, values, known wishes, negations and comparisons among them, in order. Compared exactly. */
  marks: unknown[];
}

const LEXICON = createLexicon(
  Object.entries(TURNING).map(([kind, words]): [readonly string[], string] => [words, kind]),
);

/** Gives nothing when so much is unexplained that the reading lists only a part. */
export function residueOf(text: string, { steps, unapplied }: Reading, situation: Situation): Residue | undefined {
  if (unapplied.length >= MAX_PHRASES) return undefined;
  const words = steps.length > 0 ? unapplied.join(", ") : text;
  const terms = readTerms(words, situation).filter((term) => !isFiller(term) || has(term, "no"));
  const spans = terms.flatMap(({ value, place, places, role, senses, said }): unknown[] => {
    if (value ?? places[0]) return [[value ? { ...value, start: 0, end: 0 } : (place ?? places[0])?.id, role]];
    return senses.length > 0 ? [normalise(said)] : [];
  });
  const content = terms.map(({ said }) => normalise(said));
  const turns = content.flatMap((word, index) =>
    findPhrases(LEXICON, word).map(({ start, end, senses }) =>
      senses.includes("negation") ? `${word.slice(start)} ${content[index + 1] ?? ""}` : word.slice(start, end),
    ),
  );
  return { words, marks: [...spans, ...turns] };
}
