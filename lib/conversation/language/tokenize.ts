import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import { isEverydayWord, type Location, placesAt } from "@/lib/travel/places";
import { type Atom, atomsOf, type Lexicon, phrasesAt } from "./lexicon";
import { findSlips, mend } from "./slips";
import type { Span, Stretch, Value } from "./span";
import { findValues } from "./values";

/** A word or phrase with all that it can mean. One with no meaning at all is an unknown word. */
export interface Token<Sense> extends Stretch {
  /** The words as they were written. */
  said: string;
  senses: Sense[];
  value?: Value;
  /** The places of this name, best first. Whether one is meant depends on the words around it. */
  places: Location[];
}

type Candidate<Sense> = Omit<Token<Sense>, "said">;

/** The best way to read the text from one atom on. */
interface Path<Sense> {
  score: number;
  first?: Candidate<Sense>;
  rest?: Path<Sense>;
}

/** Explaining one more character is worth more than any preference for long phrases. */
const COVER = 100;
const WORDS = new Intl.Segmenter("zh", { granularity: "word" });

/** Cuts a message into the phrases of a lexicon, values, place names and unknown words, reading past its typos. */
export function tokenize<Sense>(text: string, lexicon: Lexicon<Sense>, today: Day): Token<Sense>[] {
  const typed = normalise(text);
  const spans = findValues(typed, today);
  const slips = findSlips(typed, text, lexicon, spans);
  const { text: plain, original } = mend(typed, slips);
  return cut(plain, lexicon, slips.length > 0 ? findValues(plain, today) : spans).map((token) => {
    const [start, end] = [original(token.start), original(token.end)];
    return { ...token, start, end, said: text.slice(start, end) };
  });
}

function cut<Sense>(plain: string, lexicon: Lexicon<Sense>, spans: Span[]): Candidate<Sense>[] {
  const atoms = atomsOf(plain);
  const values = new Map(spans.map((span) => [span.start, span]));
  const paths: Path<Sense>[] = [];

  for (const [index, atom] of [...atoms.entries()].reverse()) {
    const byEnd = new Map<number, Candidate<Sense>>();
    const add = (end: number, meaning: Partial<Candidate<Sense>>): void => {
      byEnd.set(end, { start: atom.start, end, senses: [], places: [], ...byEnd.get(end), ...meaning });
    };
    add(atom.end, {});
    for (const { end, senses } of phrasesAt(lexicon, atoms, index)) add(end, { senses });
    for (const { end, places } of placesAt(plain, atom.start)) add(end, { places });
    // A value may begin with a sign that is no atom, such as ¥.
    for (let start = atoms[index - 1]?.end ?? 0; start <= atom.start; start++) {
      const value = values.get(start);
      if (value) add(value.end, { value, start });
    }
    const options = [...byEnd.values()].map((first) => {
      const rest = paths[atomAfter(atoms, index, first.end)];
      return { score: worthOf(first, plain) + (rest?.score ?? 0), first, rest };
    });
    paths[index] = options.reduce((best, option) => (option.score >= best.score ? option : best));
  }

  const chosen: Candidate<Sense>[] = [];
  for (let path = paths[0]; path?.first; path = path.rest) chosen.push(path.first);
  return withWholeWords(chosen, plain);
}

function atomAfter(atoms: readonly Atom[], from: number, end: number): number {
  let index = from + 1;
  while ((atoms[index]?.start ?? end) < end) index++;
  return index;
}

function isBlank({ senses, value, places }: Candidate<unknown>): boolean {
  return senses.length === 0 && !value && places.length === 0;
}

function worthOf(candidate: Candidate<unknown>, plain: string): number {
  if (isBlank(candidate)) return 0;
  const words = plain.slice(candidate.start, candidate.end);
  const length = words.replaceAll(" ", "").length;
  const isOnlyPlace = !candidate.value && candidate.senses.length === 0;
  const isDoubtful = isOnlyPlace && !words.includes(" ") && isEverydayWord(words);
  return length * COVER + (isDoubtful ? 0 : length ** 2);
}

/** Keeps an unknown Chinese word in one piece: the 会 of 会议 is not "will", and the 游 of 游戏 is no tour. */
function withWholeWords<Sense>(tokens: Candidate<Sense>[], plain: string): Candidate<Sense>[] {
  const isUnknown = (token: Candidate<Sense>): boolean => isBlank(token) && isHan(plain.charAt(token.start));
  if (!tokens.some(isUnknown)) return tokens;
  const wordStarts = new Set(Array.from(WORDS.segment(plain), ({ index }) => index));
  const groups: Candidate<Sense>[][] = [];
  for (const token of tokens) {
    const group = groups.at(-1);
    const previous = group?.at(-1);
    const continues = previous && isSmall(previous) && isSmall(token) && !wordStarts.has(token.start);
    if (continues) group?.push(token);
    else groups.push([token]);
  }
  return groups.flatMap((group) => {
    const [start, end] = [group[0]?.start ?? 0, group.at(-1)?.end ?? 0];
    return group.some(isUnknown) ? [{ start, end, senses: [], places: [] }] : group;
  });
}

/** Whether a token may turn up inside another word by chance, as one character or a county's name may. */
function isSmall({ start, end, places }: Candidate<unknown>): boolean {
  return end - start === 1 || places[0]?.kind === "county";
}
