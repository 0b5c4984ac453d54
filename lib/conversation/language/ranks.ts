import { EN_ORDINAL, EN_SMALL, toNumber, ZH_SMALL } from "./numerals";
import type { Stretch } from "./span";

/** A place in a list, from 1; the last is -1. */
export interface Rank extends Stretch {
  rank: number;
}

const ZH_THING = "[个趟班家场辆款项条间张种]";
const EN_THING = "(?:one|option|result|offer)s?\\b";
const EN_PLACE = `${EN_ORDINAL}|\\d{1,2}(?:st|nd|rd|th)|last`;
/** Words after which an ordinal is a day: "for the 2nd". */
const BEFORE_DAY = "\\b(?:on|(?<!go )for|from|until|till|by) (?:the )?";
const RANK = new RegExp(
  [
    `第 ?(\\d{1,2}|${ZH_SMALL}) ?(?:${ZH_THING}|(?![\\d天晚夜排次周日等一二三四五六七八九十]))`,
    `(最后)一${ZH_THING}`,
    `\\b(${EN_PLACE})(?: ${EN_THING})`,
    // A bare "first" may be a class or an adverb.
    `(?<!${BEFORE_DAY})(?<=^|\\b(?:the|and) )(${EN_PLACE})\\b(?![ -](?:class|of [a-z]{3}|day|night|week))`,
    `(?:\\b(?:number|option|no\\.?|trip|plan|row|hotel|train|flight)(?= ?\\d{1,2}(?:$|[,.?!]| (?:and|or|vs|is|has|have|cost|look|please|then)))|(?<=\\b(?:in|into|of|book|with) )(?:trip|plan)(?= [1-3] (?!day|night|week))|\\b(?:number|option|no\\.)|#) ?(\\d{1,2}|${EN_SMALL})\\b`,
    "(?<![个套])方案 ?([1-9一二三])(?![\\d天日晚个人位月号点共起定下])",
  ].join("|"),
  "g",
);

/** Finds 第二个, "the third one" and "#2" in a normalised text. */
export function findRanks(text: string): Rank[] {
  return [...text.matchAll(RANK)].map(({ 0: whole, index: start, ...groups }) => {
    const word = [groups[1], groups[2], groups[3], groups[4], groups[5], groups[6]].find(Boolean);
    return { start, end: start + whole.length, rank: rankOf(word) };
  });
}

const FIRST_FEW = new RegExp(
  `[前头] ?([2-5两二三四五])${ZH_THING}|\\b(?:the )?(?:first|top) (two|three|four|five|[2-5])\\b(?! (?:day|night))`,
  "g",
);
const LISTED =
  /(?<![\d:.月-])([1-9]) ?(?:and|or|vs\.?|和|跟|与|还是) ?([1-9])(?![\d:.天日号点个人晚岁间张月]| (?:day|night|adult|kid|child|year|people|room))/g;

/** Every mention of a row: those of `findRanks`, 前两个, and "1 and 3" in a comparison. */
export function findRows(text: string): (Stretch & { ranks: number[] })[] {
  const few = [...text.matchAll(FIRST_FEW)].map(({ 0: whole, 1: zh, 2: en, index: start }) => ({
    start,
    end: start + whole.length,
    ranks: Array.from({ length: toNumber(zh ?? en) }, (_, at) => at + 1),
  }));
  const listed = /compar|differ|vs|better|比|区别|差|哪/.test(text) ? [...text.matchAll(LISTED)] : [];
  const pairs = listed.map(({ 0: whole, 1: a, 2: b, index: start }) => ({
    start,
    end: start + whole.length,
    ranks: [Number(a), Number(b)],
  }));
  return [...few, ...findRanks(text).map(({ rank, ...stretch }) => ({ ...stretch, ranks: [rank] })), ...pairs];
}

const NTH_DAY = new RegExp(
  `第 ?(\\d{1,2}|${ZH_SMALL}) ?[天日]|(最后|头)一天|\\bday (\\d{1,2}|${EN_SMALL})\\b|\\b(?:the )?(${EN_PLACE}) day\\b|\\bd(\\d{1,2})\\b`,
  "g",
);

/** The days of a trip: 第二天, "day 2" and "the last day". */
export function findTripDays(text: string): Rank[] {
  return [...text.matchAll(NTH_DAY)].map(([whole, ...groups], at, all) => {
    const [word, start] = [groups.find(Boolean), all[at]?.index ?? 0];
    return { start, end: start + whole.length, rank: word === "头" ? 1 : rankOf(word) };
  });
}

const rankOf = (word?: string): number => (word === "最后" || word === "last" ? -1 : toNumber(word));
