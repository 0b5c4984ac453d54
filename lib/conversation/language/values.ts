import type { Day } from "@/lib/platform/time";
import { CODES } from "./codes";
import { CHINESE_DATES } from "./dates/chinese";
import { ENGLISH_DAYS } from "./dates/english-days";
import { ENGLISH_PERIODS } from "./dates/english-periods";
import { CHINESE_FESTIVALS, ENGLISH_FESTIVALS } from "./dates/festivals";
import { joinOffset, joinRange, joinSameDay, joinShift, periodsAround, withFrame } from "./dates/join";
import { NUMERIC_DATES } from "./dates/numeric";
import { CHINESE_PARTIES, ENGLISH_PARTIES, joinParties } from "./parties";
import { bestCover, joinNeighbours, type Rule, scan } from "./patterns";
import { PRICES } from "./prices";
import { CHINESE_QUANTITIES, ENGLISH_QUANTITIES, NUMBERS } from "./quantities";
import type { Span } from "./span";
import { CHINESE_TIMES } from "./times/chinese";
import { ENGLISH_TIMES } from "./times/english";

export { countFrom } from "./dates/calendar";

/** Each table with the characters that a text needs for it to be worth trying. On a tie, the earlier rule wins. */
const TABLES: [needs: RegExp, rules: Rule[]][] = [
  [/\d/, [...NUMERIC_DATES, ...CODES]],
  [
    /\p{Script=Han}/u,
    [...CHINESE_DATES, ...CHINESE_FESTIVALS, ...CHINESE_QUANTITIES, ...CHINESE_TIMES, ...CHINESE_PARTIES],
  ],
  [
    /[a-z]|\d:\d/,
    [
      ...ENGLISH_FESTIVALS,
      ...ENGLISH_DAYS,
      ...ENGLISH_PERIODS,
      ...ENGLISH_TIMES,
      ...ENGLISH_PARTIES,
      ...ENGLISH_QUANTITIES,
    ],
  ],
  [/./, [...PRICES, ...NUMBERS]],
];

/** The dates, times, sums, parties, quantities and codes in a normalised text, in order and without overlaps. */
export function findValues(text: string, today: Day): Span[] {
  const candidates = TABLES.flatMap(([needs, rules]) => (needs.test(text) ? scan(text, rules, today) : []));
  const periods = candidates.flatMap((span) => periodsAround(text, span));
  const joiners = [joinSameDay, joinShift(text), joinOffset(text), joinRange(text), joinParties];
  const spans = joiners.reduce(
    (found, join) => joinNeighbours(text, found, join),
    bestCover([...candidates, ...periods]),
  );
  return spans.map((span) => withFrame(text, span));
}
