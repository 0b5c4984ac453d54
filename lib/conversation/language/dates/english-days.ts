import { EN_ORDINAL, EN_SMALL, TWO_DIGITS, toNumber } from "../numerals";
import { anyOf, END, type Reader, type Rule, rules, START, TO } from "../patterns";
import {
  ANY_WEEKDAY,
  COUNT,
  FAR_SHIFT,
  IN_YEAR,
  MONTH,
  PART_OF_DAY,
  SHIFT,
  SOME_MONTH,
  UNIT,
  WEEKDAY,
} from "./english-parts";
import {
  fromToday,
  readDate,
  readDateBeforeMonth,
  readNearDay,
  readOffset,
  readShift,
  readWeekday,
  shiftBy,
  weekdayFrom,
} from "./read-days";
import { MONTHS, NEAR_DAYS } from "./words";

const readTonight: Reader = (parts, today) => ({ ...fromToday(0)(parts, today), after: "18:00" });

const MOVE = "(?:push|move|shift|bring|put|bump|pull)";
/** A verb and what it moves. A named thing ("my flight") stays outside the span, for others to read. */
const moved = (verb: string): string =>
  `(?:${verb} (?:(?:it|that|them|everything|(?:the|my|our) dates?) )?|(?<=\\b${verb} (?:the|my|our) [a-z]{3,10} (?:[a-z]{4,7} )?))`;

const RELATIVE_DAYS = [
  ...rules([`(?=[a-z2])(?<near>${NEAR_DAYS.pattern})(?:'?s)?`], readNearDay),
  ...rules([`this(?= ${PART_OF_DAY})`, "(?:the )?end of (?:the )?day|eod|(?<!to )this day"], fromToday(0)),
  ...rules(["(?:later )?(?:tonight|tonite)(?:'s)?"], readTonight),
  ...rules(["(?<!the )last(?= night)"], fromToday(-1)),
  ...rules(["(?:the )?day after next(?! [a-z]{3,6}day| week)"], fromToday(2)),
  ...rules(
    [
      // "in two weeks", but not "check in 3 days"
      `(?<!check(?:ing)?[\\s-]?)(?!(?<=and back )in (?:a|one) day)(?:in|after) ${COUNT} ${UNIT}(?:'?s?'? time| from (?:now|today))?(?! (?:tour|trip)\\b)`,
      // "3 days ago", but not "for 3 days from now"
      `(?<!\\bfor )${COUNT} ${UNIT} (?:(?<onward>later)|from now|hence|(?<past>ago))`,
    ],
    readOffset,
  ),
  ...rules(["(?:the )?(?:next|following) day|(?:the |a |one |1 )?day after(?: that)?"], shiftBy(1)),
  ...rules(["(?:the )?(?:night|evening) before"], () => ({ type: "date-shift", days: -1, after: "18:00" })),
  ...rules(["(?:the )?previous day|(?:the |a |one |1 )?day before(?: that)?"], shiftBy(-1)),
  ...rules(
    [
      `(?:${COUNT} |the )?${UNIT} (?:later|(?<past>earlier|sooner))`,
      `${moved(MOVE)}(?:back|out|later|(?<past>up|forward|earlier)) (?:by )?${COUNT} ${UNIT}`,
      `${moved("(?:postpon(?:e|ing)|delay(?:ing)?|push(?:ing)?|put off)")}(?:by |for )?${COUNT} ${UNIT}`,
    ],
    readShift,
  ),
  ...rules(
    [
      "(?<=and back )in (?:a|one) day|(?:that|the) same (?:day|date)|same[\\s-](?:day|night)|that (?:day|date|night)|(?:that|the same|same)(?= (?:morning|afternoon|evening))",
    ],
    shiftBy(0),
  ),
];

const SUFFIXED = `${TWO_DIGITS}(?:st|nd|rd|th)`;
const DAY_NUMBER = `(?![4-9]\\d)${anyOf(SUFFIXED, `${TWO_DIGITS}(?!st|nd|rd|th)`, EN_ORDINAL, EN_SMALL)}`;
const NO_UNIT = "(?! (?:[ap]\\.?m\\b|o'clock|class|-?way)|:\\d)";
const DAY = `(?:the )?(?<day>${DAY_NUMBER})${NO_UNIT}`;
const LAST_DAY = `(?:the )?(?<lastDay>${DAY_NUMBER})${NO_UNIT}(?! (?:days|nights)\\b)`;
const DAYS = `${DAY}(?: ${TO} ${LAST_DAY})?`;
const BETWEEN_DAYS = `between ${DAY} (?:and|${TO}) ${LAST_DAY}`;
const NO_MONTH_NEXT = `(?! (?:of )?(?:${MONTHS.pattern}\\b(?! \\d\\d?\\b)|${SHIFT} month))`;
const MARK = " [,./-]? ";

const DAYS_WITH_MONTH = [
  ...rules(
    [
      // "March 3", "Mar. 3 to 5, 2028"
      `(?:(?<monthShift>next|last|this) )?${MONTH} [./-]? ${DAY}(?: ${TO} ${LAST_DAY}${NO_MONTH_NEXT})?${IN_YEAR}`,
      // "March between 3 and 5", "between March 3 and 5"
      `${MONTH},? ${BETWEEN_DAYS}${IN_YEAR}`,
      `between (?:like )?${MONTH}\\.? ${DAY} (?:and|&) ${LAST_DAY}${NO_MONTH_NEXT}${IN_YEAR}`,
      // "2028-Mar-3", "2028/3/Mar", "Mar-3-28"
      `(?<year>20\\d\\d)${MARK}${MONTH}${MARK}${DAY}`,
      `(?<year>20\\d\\d)${MARK}${DAY}${MARK}${MONTH}`,
      `${MONTH}(?<mark>[/-])(?<day>${TWO_DIGITS})\\k<mark>(?<year>\\d\\d)`,
      // "next year on March 3", "next month on the 3rd"
      `(?<yearShift>${SHIFT}) year,? (?:on )?${MONTH} ${DAYS}`,
      `(?<monthShift>${SHIFT}) month,? (?:on |from )?(?=the|${SUFFIXED})${DAYS}`,
    ],
    readDate,
  ),
  ...rules(
    [
      // "3 March", "the 3rd to the 5th of next month"
      `(?!one\\b)${DAYS}(?: day)? (?:of|in|[,./-])? ${SOME_MONTH}`,
      `${BETWEEN_DAYS} (?:of|in)? ${SOME_MONTH}`,
      // "3-Mar-28", "3rd Mar 28", "3mar28"
      `(?<day>${SUFFIXED}|${TWO_DIGITS}(?=[a-z])) ${MONTH},? (?<year>[1-4]\\d)${END}`,
      `(?<day>${TWO_DIGITS})[/-]${MONTH}[/-](?<year>\\d\\d)`,
    ],
    readDateBeforeMonth,
  ),
];

/** What an ordinal ranks when it is not a day. */
const RANKED = anyOf(
  "class|one|option|choice|result|offer|stop|leg|floor|row|street|st|ave|avenue|place",
  "time|day|night|week|half|century|thought|person|birthday|anniversary",
);
const OFFER = "(?:train|flight|hotel|car|tour|ticket|room|concert|plan)";
const NOT_CHOSEN = "(?<!(?:book|take|choose|pick|select|hold) (?:the )?)";
const AFTER_LEAD = `(?<=\\b(?:on|from|until|till?|through|by|to|for|before|after|starting|leaving|returning|${ANY_WEEKDAY},?) )`;
const NO_NOUN_NEXT = `(?=${END}| (?:at|from|in the)\\b)`;

const DAYS_ALONE = rules(
  [
    // "the 11th", but not "book the 2nd" or "the 2nd train"
    `${NOT_CHOSEN}(?:the )?(?<day>${SUFFIXED})(?![\\s-]?(?:${RANKED}|${OFFER})\\b)`,
    // "on the 2nd flights to Paris"
    `${AFTER_LEAD}the (?<day>${SUFFIXED})(?![\\s-]?${RANKED}\\b)`,
    // "until the fourth", but not "on the first train" or "for the second"
    `${AFTER_LEAD}(?!(?<=for )the (?:first|second|third))the (?<day>${EN_ORDINAL})(?![\\s-]?(?:${RANKED}|${OFFER})\\b)`,
    `${START}the (?!first|second|third|fourth|fifth)(?<day>${EN_ORDINAL})${END}`,
    // "on 15", "Friday 23", "until the 27"
    `(?<=\\bon |\\b${ANY_WEEKDAY},? (?=\\d\\d))(?<day>${TWO_DIGITS})${NO_NOUN_NEXT}`,
    `(?:${AFTER_LEAD}|${START}(?=the \\d\\d))the (?<day>${TWO_DIGITS})${NO_NOUN_NEXT}`,
    // "between the 5th and 8th", "5 to 8th"
    `(?=between (?:the|${SUFFIXED}))${BETWEEN_DAYS}`,
    `(?:the )?(?<day>${TWO_DIGITS}) ${TO} (?:the )?(?<lastDay>${SUFFIXED})`,
  ],
  readDate,
);

const FOLLOWS_WEEKDAY = anyOf(
  "\\d",
  "at \\d",
  "the \\d",
  PART_OF_DAY,
  `${SHIFT} week`,
  `${MONTHS.pattern}\\b`,
  `(?:${TO}|and) ${ANY_WEEKDAY}\\b`,
);

/** "Two Sundays from now" is the second Sunday after today. */
const readCountedWeekday: Reader = (parts, today) => weekdayFrom(7 * toNumber(parts.count) - 6)(parts, today);

const WEEKDAY_RULES = [
  ...rules(
    [
      `(?!(?:mon|wed|sat|sun)\\b)${WEEKDAY}(?:'s)?`,
      // "Sat" and "sun" are other words too, so they need a neighbour that suits a day, or none.
      `(?<=\\b(?:on|until|till?|week|${ANY_WEEKDAY} (?:${TO}|and)) )${WEEKDAY}`,
      `(?<!\\b(?:the|i|we) )${WEEKDAY}(?=\\.?,? ${FOLLOWS_WEEKDAY})`,
      `${START}${WEEKDAY}${END}`,
      // "next Friday" and "the Friday after next" count whole weeks.
      `(?<shift>(?:the )?(?:next|following)) ${WEEKDAY}(?:'s)?`,
      `(?:the )?${WEEKDAY} (?<shift>${FAR_SHIFT}|next${END})`,
    ],
    readWeekday,
  ),
  ...rules([`this ${WEEKDAY}(?:'s)?`], weekdayFrom(0)),
  ...rules([`(?:this |the )?(?:up)?coming ${WEEKDAY}`], weekdayFrom(1)),
  ...rules([`(?:last|(?:this |the )?(?:past|previous)) ${WEEKDAY}`], weekdayFrom(-7)),
  ...rules([`${COUNT} ${WEEKDAY}s from (?:now|today)`], readCountedWeekday),
];

export const ENGLISH_DAYS: Rule[] = [...RELATIVE_DAYS, ...DAYS_WITH_MONTH, ...DAYS_ALONE, ...WEEKDAY_RULES];
