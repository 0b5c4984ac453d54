import { EN_ORDINAL, EN_SMALL, toNumber, ZH_SMALL } from "./numerals";
import type { Stretch } from "./span";

/** A place in a list, from 1; the last is -1. */
export interface Rank extends Stretch {
  rank: number;
}

const ZH_THING = "[个趟班家场辆款项条间张种]";
const EN_THING = "(?:one|option|result|offer)s?\\b";
const EN_PLACE = `${EN_ORDINAL}|\\d{1,2}(?:st|nd|rd|th)|last`;
/** After these an ordinal is a day: "for the 2nd". */
const BEFORE_DAY = "\\b(?:on|(?<!go )for|from|until|till|by) (?:the )?";
const RANK = new RegExp(
  [
    `第 ?(\\d{1,2}|${ZH_SMALL}) ?(?:${ZH_THING}|(?![\\d天晚夜排次周日等一二三四五六七八九十]))`,
    `(最后)一${ZH_THING}`,
    `\\b(${EN_PLACE})(?: ${EN_THING})`,
    // A bare "first" may be a class or an adverb.
    `(?<!${BEFORE_DAY})(?<=^|\\b(?:the|and) )(${EN_PLACE})\\b(?![ -](?:class|of [a-z]{3}|day|night|week))`,
    `(?:\\b(?:number|option|no\\.)|#) ?(\\d{1,2}|${EN_SMALL})\\b`,
    "(?<![个套])方案 ?([1-9一二三])(?![\\d天日晚个人位月号点共起定下])",
  ].join("|"),
  "g",
);

/** 第二个, "the third one" and "#2" in a normalised text. */
export function findRanks(text: string): Rank[] {
  return [...text.matchAll(RANK)].map(({ 0: whole, index: start, ...groups }) => {
    const word = [groups[1], groups[2], groups[3], groups[4], groups[5], groups[6]].find(Boolean);
    return { start, end: start + whole.length, rank: word === "最后" || word === "last" ? -1 : toNumber(word) };
  });
}
