// Tools for writing the rules that recognise values, such as dates and prices, and for choosing among their matches.
import type { Day } from "@/lib/platform/time";
import type { Span, Value } from "./span";

/** The named groups of a match. */
export type Parts = Partial<Record<string, string>>;

/** Makes a value of a match. Gives undefined when the words fit the pattern but make no sense. */
export type Reader = (parts: Parts, today: Day) => Value | undefined;

export interface Rule {
  pattern: RegExp;
  read: Reader;
}

/** Makes one value of two neighbours, given the trimmed words between them. */
export type Joiner = (left: Span, gap: string, right: Span) => Value | undefined;

/** Matches anywhere but inside a Latin word or a number. */
const EDGE = "(?!(?<=[a-z])[a-z]|(?<=\\d)[.:]?\\d|(?<=\\d[.:])\\d)";
export const START = "(?<=^ )";
export const END = "(?= (?:[,;!?。、]|\\.(?!\\d)|$))";
export const DASH = "(?:-{1,2}|~|—{1,2})";
export const TO = `(?:to|through|thru|until|till?|到|至|${DASH})`;

/**
 * A space in a pattern stands for a few blanks or none. Every repeat is bounded, which keeps matching linear. The
 * bound is 4 because V8 unrolls smaller ones, and then takes three times as long to compile the tables.
 */
const withBlanks = (source: string): string => source.replaceAll(" ", "\\s{0,4}");

export const anyOf = (...sources: string[]): string => `(?:${sources.join("|")})`;

/** A global pattern that finds each of these alternatives, with spaces taken as they are. */
export const findsAny = (...sources: string[]): RegExp => new RegExp(anyOf(...sources), "g");

/** A pattern that must fit the whole of a text. */
export const exactly = (source: string): RegExp => new RegExp(`^(?:${withBlanks(source)})$`);

/** How many characters before a value are searched for the words that lead to it. */
const REACH = 48;

/** Finds the words, with their blanks, that end at a position in a text. */
export function wordsBefore(source: string): (text: string, position: number) => string | undefined {
  const pattern = new RegExp(`${EDGE}(?:${withBlanks(source)})\\s{0,4}$`, "g");
  return (text, position) => {
    pattern.lastIndex = Math.max(0, position - REACH);
    return pattern.exec(text.slice(0, position))?.[0];
  };
}

/** Finds the words, with their blanks, that start at a position in a text. */
export function wordsAfter(source: string): (text: string, position: number) => string | undefined {
  const pattern = new RegExp(`${withBlanks(` (?:${source})`)}${EDGE}`, "y");
  return (text, position) => {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[0];
  };
}

/** One rule for each way to write what `read` understands. */
export function rules(sources: string[], read: Reader): Rule[] {
  return sources.map((source) => ({ pattern: new RegExp(`${EDGE}(?:${withBlanks(source)})${EDGE}`, "g"), read }));
}

export interface Vocabulary<Meaning> {
  pattern: string;
  meaningOf(word: string | undefined): Meaning | undefined;
}

/** Words with their meanings. A key may list several spellings; one that begins with another must come before it. */
export function vocabulary<Meaning>(table: Record<string, Meaning>): Vocabulary<Meaning> {
  const entries = Object.entries(table).map(([words, meaning]) => ({ words: exactly(words), meaning }));
  return {
    pattern: anyOf(...Object.keys(table)),
    meaningOf: (word) => (word === undefined ? undefined : entries.find(({ words }) => words.test(word))?.meaning),
  };
}

/** Every reading that the rules allow, overlapping ones too. */
export function scan(text: string, table: Rule[], today: Day): Span[] {
  const found: Span[] = [];
  for (const { pattern, read } of table) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      pattern.lastIndex = match.index + 1;
      const value = read(match.groups ?? {}, today);
      const start = match.index + match[0].length - match[0].trimStart().length;
      if (value) found.push({ ...value, start, end: start + match[0].trim().length });
    }
  }
  return found;
}

interface Reading {
  score: number;
  span?: Span;
  rest?: Reading;
}

/**
 * The spans, in order, that explain the most text without overlapping. So a long span beats its parts, yet 周二十点
 * is 周二 and 十点 rather than 二十点. Of two spans on the same words, the first listed wins.
 */
export function bestCover(candidates: Span[]): Span[] {
  const bestFrom: Reading[] = [];
  let best: Reading = { score: 0 };
  let position = candidates.reduce((last, { end }) => Math.max(last, end), 0);
  for (const span of candidates.toSorted((a, b) => a.start - b.start).reverse()) {
    while (position > span.start) bestFrom[position--] = best;
    const rest = bestFrom[span.end];
    const score = worth(span) + (rest?.score ?? 0);
    if (score >= best.score) best = { score, span, rest };
  }
  const spans: Span[] = [];
  for (let step: Reading | undefined = best; step?.span; step = step.rest) spans.push(step.span);
  return spans;
}

/** Each span costs a little, so that one beats two on the same words. A bare number only fills gaps. */
function worth({ type, start, end }: Span): number {
  return (end - start - 0.25) / (type === "number" ? 64 : 1);
}

/** Merges neighbours from left to right, wherever `join` makes one value of them. */
export function joinNeighbours(text: string, spans: Span[], join: Joiner): Span[] {
  const joined: Span[] = [];
  for (const right of spans) {
    const left = joined.at(-1);
    const value = left && join(left, text.slice(left.end, right.start).trim(), right);
    if (left && value) joined[joined.length - 1] = { ...value, start: left.start, end: right.end };
    else joined.push(right);
  }
  return joined;
}
