import { anyOf, END, type Rule, rules, START } from "../patterns";
import {
  COUNT,
  EN_YEAR,
  FAR_SHIFT,
  IN_YEAR,
  MONTH,
  PART_OF_DAY,
  SHIFT,
  SOME_MONTH,
  UNIT,
  WEEKDAY,
} from "./english-parts";
import { readFewDays, readMonth, readRanked, readStretch, readWeek, readWeekend, readYear } from "./read-periods";

const PORTION = "(?:(?:the )?(?<portion>start|beginning|middle|end|early|earlier|mid|late)(?: of| in|-)?)";
const REST = "(?:later(?: in)?|(?:the )?(?:rest|remainder) of|all)";
const SOME_OF = anyOf(PORTION, REST);

const WEEKS = [
  ...rules(
    [`(?:(?<shift>${SHIFT})|the)? week[\\s-]?end(?:'s)?`, `(?:the )?weekend (?<shift>${FAR_SHIFT})`],
    readWeekend,
  ),
  ...rules(["(?:this |the )?(?:up)?coming week"], (_, today) => readWeek({ shift: "next" }, today)),
  ...rules(
    [
      `${SOME_OF}? (?<shift>${SHIFT}) week(?:'s)?`,
      `${SOME_OF} (?:the|my) week`,
      `(?:the )?week (?<shift>${FAR_SHIFT})`,
    ],
    readWeek,
  ),
];

const LEADS_TO_MONTH = "(?<=\\b(?:in|on|during|for|of|until|from|to|through|between|and|or|about) )";

const MONTHS = rules(
  [
    // "next month", "the end of March", "the month after next"
    `${SOME_OF}? (?<monthShift>${SHIFT}) month(?:'s)?`,
    `${SOME_OF} (?:(?:the )?month|${MONTH}${IN_YEAR})`,
    `(?:the )?month (?<monthShift>${FAR_SHIFT})`,
    // "next June", but not "this may work"
    `(?<monthShift>next|last|this) ${MONTH}(?<!this may(?! (?:in|to|from|for|at)\\b|${END}))`,
    // "May 2028", "next year in May"
    `${MONTH}\\.? (?:[,/-]|of)? ${EN_YEAR}`,
    `${EN_YEAR} (?:[,/-]|in)? ${MONTH}`,
    // "May", "march" and the short forms are other words too, so they need a lead, or no other word at all.
    `(?!(?:march|sept|[a-z]{3})(?![a-z]))${MONTH}`,
    `(?:the month of |${LEADS_TO_MONTH})${MONTH}`,
    `(?!may)${MONTH}(?= or )`,
    `${START}${MONTH}${END}`,
  ],
  readMonth,
);

const YEARS = rules(
  [
    `${PORTION} (?:(?:the )?year|${EN_YEAR})`,
    `${REST}? (?<yearShift>${SHIFT}) year(?!'s (?:day|eve))`,
    "year[\\s-](?<portion>end)",
    "(?<=\\b(?:in|during) )(?<year>20\\d\\d)",
  ],
  readYear,
);

const RANK = "(?<rank>first|second|third|fourth|[1-4](?:st|nd|rd|th)|last)";
const RANKED = anyOf(WEEKDAY, "(?<weekend>weekend)", "(?<week>week)", "(?<wholeDay>day)");

export const ENGLISH_PERIODS: Rule[] = [
  ...WEEKS,
  ...MONTHS,
  ...YEARS,
  // "the first Friday of next month"
  ...rules([`(?:the )?${RANK} ${RANKED}(?: ${PART_OF_DAY})? (?:of|in) ${SOME_MONTH}`], readRanked),
  ...rules(
    [
      // "the next five days", "within a week", "the past month"
      `(?:the |these )?(?:next|coming|upcoming|following|(?<past>past|last|previous)) ${COUNT} ${UNIT}`,
      `within (?:the next )?${COUNT} ${UNIT}`,
      `the (?<past>past) ${UNIT}`,
    ],
    readStretch,
  ),
  ...rules(["(?:the )?(?:coming|next) days|(?:the )?days ahead"], readFewDays),
];
