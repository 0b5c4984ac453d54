// Text to terms. Chinese has no spaces, so it is cut into overlapping pairs; English words are lightly stemmed.
import { isHan } from "../text/is-han";

const RUNS = /\p{Script=Han}+|[a-z0-9]+/gu;
/** Words whose parts mean something else. */
const COMPOUNDS = /\b(?:wi-fi|great wall|snow-capped|hot springs?)\b/g;

/** 无 denies what follows, except in a few names and set phrases. */
export const NEGATION =
  /没有|不要|不想|不含|不进|不去|不用|不带|无(?!.不|锡|障碍|烟|线|边|限)|\b(?:no|not|without|avoid(?:ing)?)\s+/u;
const DENIED = new RegExp(`(?:${NEGATION.source})(?:\\p{Script=Han}{1,2}|[a-z]+)`, "gu");

/** Lower case, with no accents and no full-width letters. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .replace(COMPOUNDS, (compound) => compound.replace(/[ -]/, ""));
}

/** Enough to join "hike", "hikes" and "hiking". The stems need not be words. */
function stem(word: string): string {
  if (word.length <= 3) return word;
  const singular = word.replace(/ies$/, "y").replace(/([^su])s$/, "$1");
  const root = singular.replace(/^(.{3,})(?:ing|ed)$/, "$1");
  return root.length > 3 ? root.replace(/e$/, "").replace(/([^aeiou])\1$/, "$1") : root;
}

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((second, at) => characters[at] + second);
}

/** The terms that a word or phrase is looked up by. */
export function termsOf(phrase: string): string[] {
  return termsOfFolded(fold(phrase));
}

function termsOfFolded(folded: string): string[] {
  const terms: string[] = [];
  for (const run of folded.match(RUNS) ?? []) {
    if (isHan(run)) for (const pair of pairsOf(run)) terms.push(pair);
    else terms.push(stem(run));
  }
  return terms;
}

/** The terms of what a text offers: "no shopping" does not offer shopping. */
export function offeredTerms(texts: string[]): Set<string> {
  return new Set(termsOfFolded(fold(texts.join(" | ")).replace(DENIED, " ")));
}

/** Titles and tags can also be found by one character, such as 海 or 茶. */
export function headingTerms(texts: string[]): Set<string> {
  const terms = offeredTerms(texts);
  for (const pair of [...terms].filter(isHan)) {
    for (const character of pair) terms.add(character);
  }
  return terms;
}
