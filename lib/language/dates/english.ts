import { addDays } from "../../time";
import { EN_COUNT, EN_ORDINAL, EN_SMALL, TWO_DIGITS, toNumber } from "../numerals";
import { END, type Rule, rules, START, TO } from "../patterns";
import { period } from "./calendar";
import {
  readDate,
  readDateBeforeMonth,
  readMonth,
  readNearDay,
  readOffset,
  readRanked,
  readStretch,
  readWeek,
  readWeekday,
  readWeekend,
  readYear,
  weekdayFrom,
} from "./readers";
import { MONTHS, NEAR_DAYS, UNITS, WEEKDAYS } from "./words";

const LATIN = "(?=[a-z])";
const SHIFT = "(?:(?:the )?(?:next|following|previous|current)|(?:this |the )?(?:up)?coming|this past|this|last)";
const FAR_SHIFT = "(?:after (?:the )?next|before (?:the )?last)(?! (?:week|month|year|\\w{3,6}day))";
const PORTION = "(?:(?:the )?(?<portion>start|beginning|middle|end|early|mid|late)(?: of| in|-)?)";
const PART_OF_DAY = "(?:morning|afternoon|evening|night)";

const YEAR_NUMBER = `(?:(?:19|20)\\d\\d(?!\\d)|two thousand(?: and)? ${EN_SMALL}|twenty[\\s-](?=twenty|thirty|\\w{3,5}teen)${EN_SMALL})`;
export const EN_YEAR = `(?:(?<year>${YEAR_NUMBER})|(?<yearShift>${SHIFT}) year)`;
const IN_YEAR = `(?:\\.? (?:[,/-]|of|in)? ${EN_YEAR})?`;

const MONTH = `(?<month>${MONTHS.pattern})(?![a-z])`;
const SOME_MONTH = `(?:(?:the month of )?${MONTH}${IN_YEAR}|(?<monthShift>${SHIFT}|the) month)`;
/** Words that mean a month only after a word that leads to one. */
const DOUBTFUL_MONTH = "(?:may|march|[a-z]{3}|sept)(?![a-z])";

const SUFFIXED = `${TWO_DIGITS}(?:st|nd|rd|th)`;
const DAY_NUMBER = `(?:${SUFFIXED}|${TWO_DIGITS}|${EN_ORDINAL}|${EN_SMALL})`;
const NO_UNIT = "(?! (?:[ap]\\.?m\\b|o'clock|class|way|-way)|:\\d)";
const DAY = `(?:the )?(?<day>${DAY_NUMBER})${NO_UNIT}`;
const LAST_DAY = `(?:the )?(?<lastDay>${DAY_NUMBER})${NO_UNIT}`;
const DAYS = `${DAY}(?: ${TO} ${LAST_DAY})?`;
const BETWEEN_DAYS = `between ${DAY} (?:and|${TO}) ${LAST_DAY}`;
const NO_MONTH_NEXT = `(?!(?:st|nd|rd|th)? (?:of )?${MONTHS.pattern}\\b(?! \\d))`;

/** What an ordinal ranks when it is not a day. */
const RANKED =
  "(?:class|one|option|choice|result|offer|floor|row|street|st|ave|avenue|time|thought|stop|leg|day|night|week|half|place|person|birthday|anniversary|century)";
const RANKED_OFFER = "(?:train|flight|hotel|car|tour|ticket|room|concert|plan)";
const LEADS_TO_DAY = "\\b(?:on|from|until|till?|through|by|to|before|after|starting|leaving|returning|\\w{3,6}day,?)";

const WEEKDAY = `${LATIN}(?<weekday>${WEEKDAYS.pattern})`;
const SHORT_WEEKDAY = "(?:mon|wed|sat|sun)\\b";
const COUNT = `(?<count>${EN_COUNT}|an?|(?:a )?few|several)`;
const UNIT = `${LATIN}(?<unit>${UNITS.pattern})`;

export const ENGLISH_DATES: Rule[] = [
  ...rules([`(?=[a-z2])(?<near>${NEAR_DAYS.pattern})(?:'?s)?`, `this(?= ${PART_OF_DAY})`], readNearDay),
  ...rules(["(?:later )?(?:tonight|tonite)(?:'s)?"], (_, today) => ({ ...period(today), after: "18:00" })),
  ...rules(["(?<!the )last(?= night)"], (_, today) => period(addDays(today, -1))),

  ...rules(
    [
      `(?:(?<monthShift>next|last|this) )?${MONTH} [./-]? ${DAY}(?: ${TO} ${LAST_DAY}${NO_MONTH_NEXT})?${IN_YEAR}`,
      `${MONTH},? ${BETWEEN_DAYS}${IN_YEAR}`,
      `between ${MONTH}\\.? ${DAY} and ${LAST_DAY}${NO_MONTH_NEXT}${IN_YEAR}`,
      `(?<year>20\\d\\d) [,./-]? ${MONTH} [./-]? ${DAY}`,
      `(?<monthShift>${SHIFT}) month,? (?:on |from )?(?=the|\\d\\d?[snrt])${DAYS}`,
    ],
    (parts, today) => (toNumber(parts.day) > 39 ? undefined : readDate(parts, today)),
  ),
  ...rules(
    [
      `(?!one\\b)${DAYS}(?: day)? (?:of|in|[,./-])? ${SOME_MONTH}(?<!may(?= (?:i|we|be|have)\\b))`,
      `${BETWEEN_DAYS} (?:of|in)? ${SOME_MONTH}`,
      `(?<day>${TWO_DIGITS})[/-]${MONTH}[/-](?<year>\\d\\d)`,
    ],
    readDateBeforeMonth,
  ),
  ...rules(
    [
      `(?<!(?:book|take|choose|pick|select|hold) (?:the )?)(?:the )?(?<day>${SUFFIXED})(?![\\s-]?(?:${RANKED}|${RANKED_OFFER})\\b)`,
      `(?<=${LEADS_TO_DAY} )the (?<day>${SUFFIXED}|${EN_ORDINAL})(?![\\s-]?${RANKED}\\b)(?<![a-z]{5}(?= ${RANKED_OFFER}))`,
      `(?<=\\b(?:on|\\w{3,6}day,?|mon|tues?|wed|thu|thurs?|fri|sat|sun) |^ (?=the \\d\\d))(?:the )?(?<day>${TWO_DIGITS})(?=${END}| (?:at|from|in the)\\b)(?<!\\b(?:to|yester)day,? \\d\\d?|[a-z],? \\d)`,
      `${START}the (?!first|second|third|fourth|fifth)(?<day>${EN_ORDINAL})${END}`,
      `(?=between the|between ${SUFFIXED})${BETWEEN_DAYS}`,
      `(?:the )?(?<day>${TWO_DIGITS}) ${TO} (?:the )?(?<lastDay>${SUFFIXED})`,
    ],
    readDate,
  ),

  ...rules(
    [
      `(?!${SHORT_WEEKDAY})${WEEKDAY}(?:'s)?`,
      `(?<=\\b(?:on|until|till?|week|(?:mon|tue|wed|thu|fri|sat)[a-z]{0,6} (?:${TO}|and)) )${WEEKDAY}`,
      `(?<!\\b(?:the|i|we) )${WEEKDAY}(?=\\.?,? (?:\\d|at \\d|the \\d|${PART_OF_DAY}|${SHIFT} week|${MONTHS.pattern}\\b|${TO} ${LATIN}${WEEKDAYS.pattern}\\b))`,
      `${START}${WEEKDAY}${END}`,
      `(?<shift>(?:the )?(?:next|following)) ${WEEKDAY}(?:'s)?`,
      `(?:the )?${WEEKDAY} (?<shift>${FAR_SHIFT})`,
    ],
    readWeekday,
  ),
  ...rules([`this ${WEEKDAY}(?:'s)?`], weekdayFrom(0)),
  ...rules([`(?:this |the )?(?:up)?coming ${WEEKDAY}`], weekdayFrom(1)),
  ...rules([`(?:last|(?:this |the )?(?:past|previous)) ${WEEKDAY}`], weekdayFrom(-7)),
  ...rules([`(?:(?<shift>${SHIFT})|the)? week-?end(?:'s)?`, `(?:the )?weekend (?<shift>${FAR_SHIFT})`], readWeekend),
  ...rules(["(?:this |the )?(?:up)?coming week"], (_, today) => readWeek({ shift: "next" }, today)),
  ...rules(
    [
      `(?:${PORTION} |later |(?:the )?rest of |all )?(?<shift>${SHIFT}) week(?:'s)?`,
      `(?:${PORTION}|later in|(?:the )?rest of) the week`,
      `(?:the )?week (?<shift>${FAR_SHIFT})`,
    ],
    readWeek,
  ),
  ...rules(
    [
      `(?:${PORTION} |later |(?:the )?rest of )?(?<monthShift>${SHIFT}) month(?:'s)?`,
      `${PORTION} (?:(?:the )?month|${MONTH}${IN_YEAR})`,
      `(?:the )?month (?<monthShift>${FAR_SHIFT})`,
      `(?<monthShift>next|last|this) ${MONTH}(?! be\\b)`,
      `(?:the month of |(?<=\\b(?:in|during|for|of|until|from|to|through) |^ (?=[a-z]{3,5}${END}))|(?!${DOUBTFUL_MONTH}))${MONTH}`,
      `${MONTH}\\.? (?:[,/-]|of)? ${EN_YEAR}`,
    ],
    readMonth,
  ),
  ...rules(
    [
      `${PORTION} (?:(?:the )?year|${EN_YEAR})`,
      `(?<yearShift>${SHIFT}) year(?!'s (?:day|eve))`,
      "year[\\s-](?<portion>end)",
      "(?<=\\b(?:in|during) )(?<year>20\\d\\d)",
    ],
    readYear,
  ),
  ...rules(
    [
      `(?:the )?(?<rank>first|second|third|fourth|1st|2nd|3rd|4th|last) (?:${WEEKDAY}|(?<weekend>weekend)|(?<week>week)|(?<wholeDay>day))(?: ${PART_OF_DAY})? (?:of|in) ${SOME_MONTH}`,
    ],
    readRanked,
  ),

  ...rules(
    [
      `(?<!check(?:ing)?[\\s-]?)(?:in|after) ${COUNT} ${UNIT}(?:'?s?'? time| from (?:now|today))?(?! (?:tour|trip)\\b)`,
      `(?<!\\bfor )${COUNT} ${UNIT} (?:later|from now|hence|(?<past>ago))`,
    ],
    readOffset,
  ),
  ...rules(
    [
      `(?:the |these )?(?:next|coming|upcoming|following|(?<past>past|last|previous)) ${COUNT} ${UNIT}`,
      `within (?:the next )?${COUNT} ${UNIT}`,
      `the (?<past>past) ${UNIT}`,
    ],
    readStretch,
  ),
  ...rules(["(?:the )?(?:coming|next) days|(?:the )?days ahead"], (_, today) => readStretch({ count: "few" }, today)),

  ...rules(["(?:the )?(?:next|following) day|(?:the )?day after(?: that)?"], () => ({ type: "date-shift", days: 1 })),
  ...rules(["(?:the )?previous day|(?:the )?day before(?: that)?"], () => ({ type: "date-shift", days: -1 })),
  ...rules(["(?:that|the) same (?:day|date)|same[\\s-]day|that (?:day|date)"], () => ({ type: "date-shift", days: 0 })),
];
