import { isHan } from "../text/is-han";
import { fold, NEGATION, termsOf } from "./terms";
import { type Vocabulary, WISHES } from "./vocabulary";

/** One thing that was asked for. */
export interface Keyword {
  said: string;
  /** The terms of the word itself, then those of each synonym. */
  forms: string[][];
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
const DENIAL = new RegExp(`(?:${NEGATION.source})((?:(?!的)\\p{Script=Han})+|(?:any |a )?[a-z]+)`, "gu");

/** Whether a word says nothing. The segmenter gives 想坐 and 也能 as words, though each is two stop words. */
function isStop(word: string, stopWords: Set<string>): boolean {
  return stopWords.has(word) || (isHan(word) && word.length === 2 && [...word].every((one) => stopWords.has(one)));
}

function segment(text: string, { stopWords }: Vocabulary): string[] {
  const words: string[] = [];
  let loose = "";
  for (const { segment: word, isWordLike } of segmenter.segment(text)) {
    const isContent = isWordLike && !isStop(word, stopWords);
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
export function keywordsOf(text: string, vocabulary = WISHES): Keyword[] {
  const pieces = fold(text).split(vocabulary.known);
  const words = pieces.flatMap((piece, at) => (at % 2 === 1 ? [piece] : segment(piece, vocabulary)));
  return [...new Set(words)].map((said) => {
    const terms = termsOf(said);
    return { said, forms: [terms, ...(vocabulary.synonyms.get(terms.join(" ")) ?? [])] };
  });
}

/**
 * Splits "snow mountains, no shopping" into what is wanted, as keywords and as `plain` text, and the phrases to avoid.
 */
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
