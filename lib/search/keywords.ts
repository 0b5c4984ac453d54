import { fold, isHan, NEGATION, termsOf } from "./terms";
import { STOP_WORDS, SYNONYMS } from "./vocabulary";

/** One thing that was asked for. */
export interface Keyword {
  said: string;
  /** The terms of the word itself, then those of each synonym. */
  forms: string[][];
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
const DENIAL = new RegExp(`(?:${NEGATION.source})((?:(?!的)\\p{Script=Han})+|(?:any |a )?[a-z]+)`, "gu");

const synonymsByTerms = new Map(
  SYNONYMS.flatMap((group) => {
    const forms = group.map(termsOf);
    return forms.map((terms) => [terms.join(" "), forms] as const);
  }),
);

/** The segmenter's dictionary lacks some of our words, and would cut 看雪山 or 带娃 in the wrong place. */
const KNOWN_WORDS = new RegExp(
  `(${SYNONYMS.flat()
    .filter((word) => isHan(word) && word.length > 1)
    .sort((a, b) => b.length - a.length)
    .join("|")})`,
);

function segment(text: string): string[] {
  const words: string[] = [];
  let loose = "";
  for (const { segment: word, isWordLike } of segmenter.segment(text)) {
    const isContent = isWordLike && !STOP_WORDS.has(word);
    // A name that the dictionary lacks comes out one character at a time.
    if (isContent && isHan(word) && word.length === 1) {
      loose += word;
      continue;
    }
    words.push(loose, isContent ? word : "");
    loose = "";
  }
  return [...words, loose].filter(Boolean);
}

/** The words of a text that say what is wanted. */
export function keywordsOf(text: string): Keyword[] {
  const pieces = fold(text).split(KNOWN_WORDS);
  const words = pieces.flatMap((piece, at) => (at % 2 === 1 ? [piece] : segment(piece)));
  return [...new Set(words)].map((said) => {
    const terms = termsOf(said);
    return { said, forms: [terms, ...(synonymsByTerms.get(terms.join(" ")) ?? [])] };
  });
}

/** Parts "snow mountains, no shopping" into what is wanted, as keywords and as `plain` text, and the phrases to avoid. */
export function readWish(text: string): { wanted: Keyword[]; plain: string; avoided: string[] } {
  const folded = fold(text);
  const avoided = [...folded.matchAll(DENIAL)].flatMap((match) => match[1] ?? []);
  const rest = folded.replace(DENIAL, " ");
  const wanted = keywordsOf(rest);
  // Folding joins some words, which an embedding model would not know.
  const plain = avoided.length > 0 ? text.toLowerCase().replace(DENIAL, " ") : text;
  return { wanted, plain: wanted.length > 0 ? plain.trim() : "", avoided };
}

/** Every term that could match, for an index to look up. */
export function lookupTerms(keywords: Keyword[]): string[] {
  return [...new Set(keywords.flatMap(({ forms }) => forms.flat()))];
}
