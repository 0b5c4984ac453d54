// Corrects typos ("slips") in English words. A real word or a known name is never changed.
import { readTable } from "@/lib/platform/startup/package-root";
import { placesNamed } from "@/lib/travel/places";
import type { Lexicon } from "./lexicon";
import type { Stretch } from "./span";

export interface Slip extends Stretch {
  meant: string;
}

const SHORTHAND = new Map(
  Object.entries({
    pls: "please",
    plz: "please",
    thx: "thanks",
    wknd: "weekend",
    wkend: "weekend",
    nxt: "next",
    tix: "tickets",
    tkt: "ticket",
    tkts: "tickets",
    flt: "flight",
    nite: "night",
    nites: "nights",
    tonite: "tonight",
    abt: "about",
    frm: "from",
  }),
);

/** The names of days and months, which keep their capital in a sentence. */
const CALENDAR = `monday tuesday wednesday thursday friday saturday sunday january february march april august
  september october november december christmas`.split(/\s+/);
/** Words of dates, parties and prices, which a typo may be corrected to although no lexicon lists them. */
const VALUE_WORDS = `today tomorrow tonight weekend week month next morning afternoon evening night between before after
  people person adult child children passenger budget dollar under around`.split(/\s+/);

const WORD = /(?<![\p{Script=Latin}\p{M}\d@_'/]|[a-z]\.)[a-z]{3,14}(?![\p{Script=Latin}\p{M}\d@_'/]|\.[a-z])/gu;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** A city of this many people is known well enough to be misspelled. */
const WELL_KNOWN = 500_000;
/** More unknown words than this are another language or a paste, and only cost time. */
const MOST_SLIPS = 8;

/**
 * Kinds of slip, the likeliest first, each with the fewest letters that a word needs for it. The shorter a word, the
 * more names lie one edit from it. Nobody mistypes a first letter without seeing it.
 */
const EDITS: { shortest: { word: number; name: number }; at(word: string, index: number): string[] }[] = [
  {
    shortest: { word: 4, name: 5 },
    at: (word, i) => [word.slice(0, i) + word.charAt(i + 1) + word.charAt(i) + word.slice(i + 2)],
  },
  {
    shortest: { word: 5, name: 6 },
    at: (word, i) => [
      word.slice(0, i) + word.slice(i + 1),
      ...LETTERS.flatMap((letter) => [i, i + 1].map((at) => word.slice(0, at) + letter + word.slice(at))),
    ],
  },
  {
    shortest: { word: 6, name: 8 },
    at: (word, i) => LETTERS.map((letter) => word.slice(0, i) + letter + word.slice(i + 1)),
  },
];

let realWords: Set<string> | undefined;
const lexiconWords = new WeakMap<Lexicon<unknown>, Set<string>>();

const singular = (word: string): string => word.replace(/(?<=..[^s])s$/, "");

function isReal(word: string): boolean {
  realWords ??= new Set(
    readTable<string[]>("lib/conversation/language/data/english.json").flatMap((line) => line.split(" ")),
  );
  return realWords.has(word) || (word.endsWith("s") && realWords.has(word.slice(0, -1)));
}

function wordsOf(lexicon: Lexicon<unknown>): Set<string> {
  const keysOf = ({ next }: Lexicon<unknown>): string[] => [...next].flatMap(([key, node]) => [key, ...keysOf(node)]);
  const words = lexiconWords.get(lexicon) ?? new Set([...keysOf(lexicon), ...VALUE_WORDS].map(singular));
  lexiconWords.set(lexicon, words);
  return words;
}

function isWellKnown(name: string): boolean {
  const [place] = placesNamed(name);
  if (place?.kind !== "city" || place.population < WELL_KNOWN) return false;
  // The gazetteer ignores spaces, but two words must not be run together into a name.
  return place.name.en.split(" ").length === name.split(" ").length;
}

/** A word that is in neither the lexicon, the dictionary nor the gazetteer. */
interface Stranger extends Stretch {
  word: string;
  /** The place names that a word could be part of: by itself, and with the word before or after it. */
  namesWith(word: string): string[];
}

/** The slips in a normalised text, outside the stretches that are understood. `written` is the text as it was typed. */
export function findSlips(plain: string, written: string, lexicon: Lexicon<unknown>, understood: Stretch[]): Slip[] {
  const known = wordsOf(lexicon);
  return strangersIn(plain, known, understood)
    .slice(0, MOST_SLIPS)
    .flatMap((stranger) => {
      const { start, end, word } = stranger;
      // A capital inside a sentence marks a name, which can only be a slip for another name.
      const isName = /[^\s.!?]\s*[A-Z][a-z]$/.test(written.slice(Math.max(0, start - 3), start + 2));
      const meant = SHORTHAND.get(word) ?? nearest(stranger, isName, known);
      return meant ? [{ start, end, meant }] : [];
    });
}

function strangersIn(plain: string, known: Set<string>, understood: Stretch[]): Stranger[] {
  return [...plain.matchAll(WORD)].flatMap(({ 0: word, index: start }) => {
    const end = start + word.length;
    if (known.has(singular(word)) || understood.some((other) => other.start < end && start < other.end)) return [];
    const previous = /[a-z]+ $/.exec(plain.slice(Math.max(0, start - 12), start))?.[0];
    const next = /^ [a-z]+/.exec(plain.slice(end, end + 12))?.[0];
    const namesWith = (part: string) => [part, previous ? previous + part : [], next ? part + next : []].flat();
    const isSound = () => isReal(word) || namesWith(word).some((name) => placesNamed(name).length > 0);
    return SHORTHAND.has(word) || !isSound() ? [{ start, end, word, namesWith }] : [];
  });
}

/** The word that was meant, if the likeliest kind of slip leads to exactly one. */
function nearest({ word, namesWith }: Stranger, isName: boolean, known: Set<string>): string | undefined {
  for (const { shortest, at } of EDITS) {
    const fits = (edit: string): boolean =>
      (word.length >= shortest.word && !isName && known.has(singular(edit)) && isReal(edit)) ||
      (word.length >= shortest[isName ? "name" : "word"] && CALENDAR.includes(edit)) ||
      namesWith(edit).some((name) => name.length - edit.length + word.length >= shortest.name && isWellKnown(name));
    const edits = new Set([...word].flatMap((_, index) => (index === 0 ? [] : at(word, index))));
    const [meant, ...others] = [...edits].filter(fits);
    if (meant) return others.every((other) => singular(other) === singular(meant)) ? meant : undefined;
  }
  return undefined;
}

/** The text with its slips corrected, and a function that maps a position in it back to the original. */
export function mend(plain: string, slips: Slip[]): { text: string; original(position: number): number } {
  const text = slips.reduceRight(
    (rest, { start, end, meant }) => rest.slice(0, start) + meant + rest.slice(end),
    plain,
  );
  const original = (position: number): number =>
    slips.reduce(
      (at, { start, end, meant }) => (at > start ? Math.max(start, at - meant.length + end - start) : at),
      position,
    );
  return { text, original };
}
