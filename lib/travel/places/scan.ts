import type { Location } from "./place";
import { bestFirst, type Naming } from "./ranking";
import { isChinese, spellingOf } from "./spelling";
import { isEverydayWord, namingsOf } from "./table";

export interface Match {
  end: number;
  places: Location[];
}

const MAX_CHARACTERS = 16;
const MAX_WORDS = 8;
const LETTER = /[\p{Script=Latin}\p{M}]/u;
const NEXT_WORD = /(?:\.? ?[-–/]? ?)[\p{Script=Latin}\p{M}]+(?:['‘’ʻ][\p{Script=Latin}\p{M}]+)*/uy;
const INITIALS = /^[a-z](?:\.[a-z])+$/;
const POSSESSIVE = /['’]s$/;

/** Where a sticky pattern ends when it matches at `start`. */
export function endOf(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** The table's own names that start at this index, without qualifiers. */
export function namesAt(text: string, start: number): Match[] {
  const first = text.charAt(start);
  if (isChinese(first)) return chineseNamesAt(text, start);
  const startsWord = LETTER.test(first) && !LETTER.test(text.charAt(start - 1));
  return startsWord ? latinNamesAt(text, start) : [];
}

function chineseNamesAt(text: string, start: number): Match[] {
  const matches: Match[] = [];
  const limit = Math.min(text.length, start + MAX_CHARACTERS);
  for (let end = start + 2; end <= limit; end++) {
    const namings = namingsOf(text.slice(start, end));
    if (namings.length > 0) matches.push({ end, places: bestFirst(namings) });
  }
  return matches;
}

function latinNamesAt(text: string, start: number): Match[] {
  const matches: Match[] = [];
  for (const end of wordEnds(text, start)) {
    const written = text.slice(start, end);
    const spelling = spellingOf(written);
    const namings = namingsOf(spelling.replaceAll(" ", ""));
    const isInitials = INITIALS.test(written);
    const fitting = namings.filter(
      (naming) => (isInitials || allowsSpacing(naming, spelling)) && !isLookalike(naming, written),
    );
    if (fitting.length > 0) matches.push({ end, places: bestFirst(fitting) });
  }
  return matches;
}

function wordEnds(text: string, start: number): number[] {
  const ends: number[] = [];
  let end = endOf(NEXT_WORD, text, start);
  while (end !== undefined && ends.length < MAX_WORDS) {
    if (POSSESSIVE.test(text.slice(start, end))) ends.push(end - 2);
    ends.push(end);
    end = endOf(NEXT_WORD, text, end);
  }
  return ends;
}

/**
 * Whether an everyday word only looks like a name: "nice" may be the city, but "come" and "we'll" are never Comé and
 * Well.
 */
function isLookalike({ name }: Naming, written: string): boolean {
  return name.toLowerCase() !== written && !/[ .]/.test(written) && isEverydayWord(written);
}

/**
 * Whether the spaces fit the name. "To me" is not Tomé, but "newyork" is New York, and pinyin may be spaced by
 * syllable.
 */
function allowsSpacing({ name, location }: Naming, spelling: string): boolean {
  if (!spelling.includes(" ") || spelling === spellingOf(name)) return true;
  const syllables = spelling.split(" ");
  const isChineseCity = location.country === "CN" && location.kind === "city";
  return isChineseCity && syllables.length === location.name.zh.length && syllables.every((word) => word.length > 1);
}
