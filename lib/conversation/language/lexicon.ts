import { normalise } from "@/lib/platform/text/normalise";
import { rememberLast } from "@/lib/platform/text/remember-last";
import type { Stretch } from "./span";

/** The least that can be matched: a Chinese character, a word of letters, a run of digits or a punctuation mark. */
export interface Atom extends Stretch {
  key: string;
}

/** A tree of phrases, one atom a level. */
export interface Lexicon<Sense> {
  senses: Sense[];
  next: Map<string, Lexicon<Sense>>;
}

const ATOM = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}]|(?<=[a-z])'(?=[a-z]))+|\d+|[,.;:?!。、&+/~→—>\n-]/gu;
const SHORTEST_PLURAL = 4;

/** A word's key in the lexicon: "trains" and "train's" are found as "train", and "i'll" as "ill". */
function keyOf(word: string): string {
  const bare = word.replaceAll("'", "");
  return bare.length >= SHORTEST_PLURAL && bare.endsWith("s") && !bare.endsWith("ss") ? bare.slice(0, -1) : bare;
}

export const atomsOf = rememberLast((normalised: string): readonly Atom[] =>
  [...normalised.matchAll(ATOM)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    key: keyOf(word),
  })),
);

export function createLexicon<Sense>(entries: [phrases: readonly string[], sense: Sense][]): Lexicon<Sense> {
  const root: Lexicon<Sense> = { senses: [], next: new Map() };
  for (const [list, sense] of entries) {
    for (const phrase of list) {
      const { senses } = nodeOf(root, phrase);
      if (!senses.includes(sense)) senses.push(sense);
    }
  }
  return root;
}

function nodeOf<Sense>(root: Lexicon<Sense>, phrase: string): Lexicon<Sense> {
  let node = root;
  for (const { key } of atomsOf(normalise(phrase))) {
    if (key === "-" && node !== root) continue;
    const child = node.next.get(key) ?? { senses: [], next: new Map() };
    node.next.set(key, child);
    node = child;
  }
  return node;
}

/** The phrases in a normalised text, from the left, each the longest that starts there. */
export function findPhrases<Sense>(
  lexicon: Lexicon<Sense>,
  text: string,
  canStart = (_: number): boolean => true,
): (Stretch & { senses: Sense[] })[] {
  const atoms = atomsOf(text);
  const found: (Stretch & { senses: Sense[] })[] = [];
  for (const [index, { start }] of atoms.entries()) {
    const longest =
      start < (found.at(-1)?.end ?? 0) || !canStart(start) ? undefined : phrasesAt(lexicon, atoms, index).at(-1);
    if (longest) found.push({ start, ...longest });
  }
  return found;
}

/** Every phrase that starts at this atom. A hyphen inside one is as good as a space. */
export function phrasesAt<Sense>(
  lexicon: Lexicon<Sense>,
  atoms: readonly Atom[],
  first: number,
): { end: number; senses: Sense[] }[] {
  const found: { end: number; senses: Sense[] }[] = [];
  let node: Lexicon<Sense> | undefined = lexicon;
  for (let index = first; node; index++) {
    const atom = atoms[index];
    if (!atom) break;
    if (atom.key === "-" && index > first && atoms[index - 1]?.key !== "-") continue;
    node = node.next.get(atom.key);
    if (node?.senses.length) found.push({ end: atom.end, senses: node.senses });
  }
  return found;
}
