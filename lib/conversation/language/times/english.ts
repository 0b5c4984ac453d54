import { MONTHS } from "../dates/words";
import { EN_SMALL, TWO_DIGITS } from "../numerals";
import { anyOf, END, type Rule, rules, TO } from "../patterns";
import {
  readAnyTime,
  readEitherPart,
  readEnding,
  readMarkedWindow,
  readNoRedEye,
  readPartOfDay,
  readSociable,
  readTime,
} from "./readers";

const PART = "(?:early morning|late night|morning|afternoon|evening|night)";
const MERIDIEM = "(?:[ap]\\.m\\.?|[ap]m|(?<=\\d)p)(?![a-z])";
const O_CLOCK = "o['\"]? clock";

const HOUR = anyOf(TWO_DIGITS, EN_SMALL, "(?:12 )?(?:noon|midday)", "midnight");
const MINUTE = anyOf(
  "(?<=\\d[:.])[0-5]\\d",
  "(?<=\\d\\s)[0-5][05](?= [ap]m)",
  "(?<=[a-z][\\s-])(?:fifteen|thirty|forty(?:[\\s-]five)?|twenty|fifty|ten)",
);
const clock = (hour: string, minute: string, meridiem: string): string =>
  `(?<${hour}>${HOUR})(?:[:.\\s-](?<${minute}>${MINUTE})(?::\\d\\d)?)?(?: ${O_CLOCK})?(?: (?<${meridiem}>${MERIDIEM}))?`;
const CLOCK = clock("hour", "minute", "meridiem");
const LAST_CLOCK = clock("lastHour", "lastMinute", "lastMeridiem");

// A part of the day before a time. "Tonight" and "this evening" hold a date too, so they are only looked at, and stay
// outside the span.
const PART_BEFORE = anyOf(
  `(?:in the )?(?<part>${PART}),? (?:at |from |around )?`,
  "(?<=(?<tonight>tonight) (?:at |from |after |before |around )?)",
  "",
);
const PART_AFTER = anyOf(
  ` (?:in the |at )?(?<laterPart>${PART})`,
  `(?=,? (?:this |tomorrow |(?=tonight))(?<dayPart>${PART}|tonight))`,
  "",
);

const BOUND = anyOf(
  "(?<after>after(?!noon)|(?:no|not|nothing) earlier than|(?:not|nothing|none) before|later than)",
  "(?<before>before|by|(?:no|not|nothing) later than|(?:nothing|none) after|earlier than)",
  "around|about",
);
const SOME_MINUTES = "half|(?:a )?quarter|(?:five|ten|twenty|\\d\\d?)(?= min| past)";
const MINUTES_FIRST = `(?<lead>${SOME_MINUTES})(?: minutes)? (?:past|after|(?<toHour>to|till?|before))`;

/** Signs that a number is a time of day: a word of the clock after it, or "at" before it and no noun after. */
const FIGURES = `${HOUR}(?:[:.\\s-]${MINUTE})?`;
const IS_TIME = anyOf(
  `(?=${FIGURES} (?:${MERIDIEM}|${O_CLOCK}|(?:in the|at|this|tomorrow) ${PART}|tonight))`,
  "(?<=\\bthe )(?=\\d\\d?\\.[0-5]\\d)",
  `(?=\\d\\d?:\\d\\d|noon|midday|midnight)`,
  `(?<=\\b(?:at|${PART},?|after|before|by|(?:at|tonight) around|tonight) )(?<!${PART} (?=one\\b))(?=${FIGURES}(?:${END}| (?:on|in|from|to|and|for|today|tomorrow|next|this|${MONTHS.pattern})\\b))`,
);
const IS_FINE = "(?:,? (?:(?:is|are) |either is |both (?:are )?)?(?:fine|ok|okay|good|works?|will do))";
const EVENT = "(?:work|school|shift|meetings?|class|conference|exam|event|show|concert|appointment|interview)";
const ENDING = anyOf(
  `(?:(?:after|once|when) )?(?:(?:my|the|our) )?${EVENT} (?:ends?|finish(?:es)?|is (?:over|done)|wraps up)`,
  "(?:(?:after|once|when) )?(?:i|we) (?:get off|finish)(?: work)?|after work",
  `(?:finish(?:ing)?|getting off) (?:my |a )?${EVENT}`,
);
const AFTER_A_DAY = "(?<=(?:day|tomorrow|this|last|\\d(?:st|nd|rd|th)|[a-z]{3} \\d\\d?) )";

export const ENGLISH_TIMES: Rule[] = [
  // "after 3pm", "half past 4 in the afternoon", "evening 6"
  ...rules([`${PART_BEFORE}(?:${BOUND} )?(?:${MINUTES_FIRST} |${IS_TIME})${CLOCK}${PART_AFTER}`], readTime),
  // "something around 10"
  ...rules(
    [`(?<=(?:something|anything|one|train|flight|leav(?:e|ing)) )(?:around|about) ${CLOCK}(?=${END})`],
    readTime,
  ),
  // "after my meeting ends at 5", "I get off work at 6"
  ...rules(
    [
      `${ENDING}(?<work>(?<=(?:work|school|get off)(?: [a-z]{3,8})?)\\s)? (?:at|around) ${CLOCK}${PART_AFTER}(?! (?:days?|nights?|people)\\b)`,
    ],
    readEnding,
  ),
  ...rules(
    [`(?:either )?(?:in the )?(?<part>${PART})s? (?:or|/) (?:in the )?(?<laterPart>${PART})s?${IS_FINE}?`],
    readEitherPart,
  ),
  ...rules(
    [
      `(?:at )?any (?:departure )?(?:time|hour)(?: of (?:the )?day)?(?! (?:after|before|between|from \\d))${IS_FINE}?`,
      "(?:the )?time (?:of day )?(?:doesn'?t|does not) matter|no time (?:limit|preference|restriction)s?",
    ],
    readAnyTime,
  ),
  ...rules(["(?:not|nothing) (?:too|so|that) (?:(?<early>early)|late)"], readSociable),
  ...rules(["(?:no|not a|not the|avoid|without) red[\\s-]?eyes?"], readNoRedEye),
  // "3 to 5pm", "between 9:00 and 11:30"
  ...rules([`${PART_BEFORE}(?:between )?${CLOCK} (?:${TO}|and) ${LAST_CLOCK}${PART_AFTER}`], readMarkedWindow),
  ...rules(
    [
      `(?<!good )(?:in the )?(?!night)(?<part>${PART}|daytime|lunchtime)s?`,
      // A night is more often something counted, so it needs "at" or a day before it.
      `(?:(?:in the|at) |${AFTER_A_DAY})(?<part>night)`,
      "(?<=(?:day|tomorrow) )(?<part>[ap]m)(?! i\\b)",
    ],
    readPartOfDay,
  ),
];
