import { EN_COUNT, EN_SMALL } from "../numerals";
import { anyOf } from "../patterns";
import { MONTHS, UNITS, WEEKDAYS } from "./words";

/** The vocabularies have both languages. This lookahead keeps their Chinese words and digits out of English rules. */
const LATIN = "(?=[a-z])";

export const SHIFT = anyOf(
  "(?:the )?(?:next|following|previous|current)",
  "(?:this |the )?(?:up)?coming",
  "this past|this|last",
);
export const FAR_SHIFT = "(?:after (?:the )?next|before (?:the )?last)(?! (?:week|month|year|[a-z]{3,6}day))";
export const PART_OF_DAY = "(?:morning|afternoon|evening|night)";

const YEAR_NUMBER = anyOf(
  "(?:19|20)\\d\\d(?!\\d| (?:yuan|rmb|dollars|euros))",
  "'\\d\\d",
  `two thousand(?: and)? ${EN_SMALL}`,
  `twenty[\\s-](?=twenty|thirty|[a-z]{3,5}teen)${EN_SMALL}`,
);
export const EN_YEAR = `(?:(?<year>${YEAR_NUMBER})|(?<yearShift>${SHIFT}) year)`;
export const IN_YEAR = `(?:\\.? (?:[,/-]|of|in)? ${EN_YEAR})?`;

/** The "may" of "may I" and "may be" is a verb. */
const MAY_AS_VERB = anyOf("may (?:be|have|need|not)\\b", "(?<!(?:\\d|st|nd|rd|th|of|in) )may (?:i|we)\\b");
export const MONTH = `(?!${MAY_AS_VERB})(?<month>${MONTHS.pattern})(?![a-z])`;
export const SOME_MONTH = `(?:(?:the month of )?${MONTH}${IN_YEAR}|(?<monthShift>${SHIFT}|the) month)`;

export const ANY_WEEKDAY = `${LATIN}${WEEKDAYS.pattern}`;
export const WEEKDAY = `(?<weekday>${ANY_WEEKDAY})`;
export const COUNT = `(?<count>${EN_COUNT}|an?|(?:a )?few|several)`;
export const UNIT = `${LATIN}(?<unit>${UNITS.pattern})`;
