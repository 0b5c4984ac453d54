import { type Clock, toClock } from "../time";
import { EN_SMALL, TWO_DIGITS, toNumber, ZH_SMALL } from "./numerals";
import { END, type Parts, type Reader, type Rule, rules, TO, vocabulary } from "./patterns";

const NOON = 12;

interface PartOfDay {
  after?: Clock;
  before?: Clock;
  /** The earliest hour that a clock time in this part can be: 晚上八点 is 20:00, 中午一点 is 13:00. */
  fromHour: number;
}

const PARTS_OF_DAY = vocabulary<PartOfDay>({
  "early morning|凌晨": { before: "06:00", fromHour: 0 },
  "一大早|清晨|清早": { before: "09:00", fromHour: 0 },
  "morning|a\\.?m\\.?|a|早上|早晨|早间|上午|早|晨": { before: "12:00", fromHour: 0 },
  "noon|midday|lunchtime|中午|正午": { after: "11:00", before: "14:00", fromHour: 10 },
  "afternoon|p\\.?m\\.?|p|下午|午后": { after: "12:00", before: "18:00", fromHour: 12 },
  "傍晚|黄昏": { after: "17:00", before: "20:00", fromHour: 12 },
  "late night|深夜|半夜|午夜": { after: "22:00", fromHour: 18 },
  "evening|night|tonight|晚上|晚间|夜里|夜间|夜晚|晚|夜": { after: "18:00", fromHour: 17 },
  "daytime|白天": { after: "06:00", before: "18:00", fromHour: 6 },
});

/** Minutes from the hour. */
const FRACTIONS = vocabulary({ "半|half": 30, "一刻|(?:a )?quarter": 15, 三刻: 45, "整|钟": 0 });

/** With no part of the day, an hour before this one is taken for the afternoon: few journeys start at 3 a.m. */
const FIRST_MORNING_HOUR = 6;

function toHour(numeral: string, part: PartOfDay | undefined): number {
  const hour = /noon|midday/.test(numeral) ? NOON : toNumber(numeral.replace("midnight", "24"));
  if (hour > NOON || /^[0零]/.test(numeral)) return hour;
  if (!part) return hour < FIRST_MORNING_HOUR ? hour + NOON : hour;
  if (hour === NOON) return part.fromHour === 0 ? 0 : part.fromHour > NOON ? 24 : NOON;
  const isSmallHours = part.fromHour > NOON && hour + NOON < part.fromHour;
  return hour >= part.fromHour || isSmallHours ? hour : hour + NOON;
}

function toTime(hour = "", minute?: string, part?: string, isBeforeHour = false): Clock | undefined {
  const hours = toHour(hour, PARTS_OF_DAY.meaningOf(part));
  const minutes = minute ? (FRACTIONS.meaningOf(minute) ?? toNumber(minute)) : 0;
  if (hours > 24 || minutes > 59) return undefined;
  const total = hours * 60 + (isBeforeHour ? -minutes : minutes);
  // Midnight is the end of the day that was named.
  return toClock(total === 1440 ? 1439 : (total + 1440) % 1440);
}

const partIn = (parts: Parts): string | undefined => parts.meridiem ?? parts.part ?? parts.laterPart ?? parts.tonight;

const readTime: Reader = (parts) => {
  const at = toTime(parts.hour, parts.minute ?? parts.lead, partIn(parts), Boolean(parts.toHour));
  if (!at) return undefined;
  if (parts.after) return { type: "time", after: at };
  return parts.before ? { type: "time", before: at } : { type: "time", at };
};

/** One end may lend the other its half of the day: "3 to 5pm", 晚上七点到九点. */
const readWindow: Reader = (parts) => {
  const [firstPart, lastPart] = [parts.meridiem ?? parts.part, parts.lastMeridiem ?? parts.laterPart];
  const ends = (part = parts.tonight): Clock | undefined => toTime(parts.lastHour, parts.lastMinute, part);
  const starts = (part = parts.tonight): Clock | undefined => toTime(parts.hour, parts.minute, part);
  for (const after of [starts(firstPart ?? lastPart), starts(firstPart ?? "am")]) {
    const before = [ends(lastPart ?? firstPart), ends(lastPart ?? "pm")].find((end) => after && end && end > after);
    if (before) return { type: "time", after, before };
  }
  return undefined;
};

const readPartOfDay: Reader = (parts) => {
  const { after, before } = PARTS_OF_DAY.meaningOf(parts.part) ?? {};
  if (parts.after) return { type: "time", after: after ?? before };
  if (parts.before) return { type: "time", before: after ?? before };
  return { type: "time", ...(after && { after }), ...(before && { before }) };
};

/** 早 and 晚 alone mean "early" and "late", unless they follow a day or lead a clock time. */
const ZH_PART = `(?:凌晨|一大早|清[晨早]|早[上晨间]|[上中下正]午|午[后夜]|傍晚|黄昏|[深半]夜|晚[上间]|夜[里间晚]|白天(?!鹅)|(?<=[今明昨天号日]|(?:周|星期|礼拜).)[早晚夜晨](?![点餐饭些市景]|一[点些])|[早晚](?=\\d|${ZH_SMALL}点))`;
const ZH_HOUR = `(?:${TWO_DIGITS}|${ZH_SMALL}|[两零])`;
const ZH_MINUTE = `(?:[半整钟]|[一三]刻|\\d\\d|(?:\\d|零?${ZH_SMALL})(?=分)|[二三四五]?十五?)`;
const zhClock = (hour: string, minute: string): string =>
  `(?<${hour}>${ZH_HOUR}) (?:点|时(?![间候])|:(?=\\d\\d))(?<${minute}>${ZH_MINUTE})?(?::\\d\\d|分|多)?钟?`;
/** 一点 is "a bit", unless a part of the day leads it or minutes follow. */
const ZH_TIME = `(?:(?<part>${ZH_PART})的? (?!(?<=[早晚])[一两]点)|(?!一点(?![半钟整\\d十二三四五]|[以之][前后]|[到至].点)))${zhClock("hour", "minute")}`;
const ZH_BOUND = "(?: (?:(?<after>[以之过]?后(?!天))|左右|前后|(?<before>[以之]?前(?![往天]))))?";

export const CHINESE_TIMES: Rule[] = [
  ...rules([`${ZH_TIME}${ZH_BOUND}`], readTime),
  ...rules(
    [`(?<after>不早于|(?<!不)晚于|最早)${ZH_TIME}`, `(?<before>不晚于|(?<!不)早于|最[晚迟])${ZH_TIME}`],
    readTime,
  ),
  ...rules(
    [
      `(?:(?<part>${ZH_PART}) )?(?<hour>${ZH_HOUR})(?:[点时:](?<minute>${ZH_MINUTE})?分?)? ${TO} (?<laterPart>${ZH_PART})?${zhClock("lastHour", "lastMinute")}(?:之间)?`,
    ],
    readWindow,
  ),
  ...rules([`(?<part>${ZH_PART})(?!好(?:${END}|[啊呀]))(?:(?<after>[以之]后)|(?<before>[以之]前))?`], readPartOfDay),
];

const EN_PART = "(?:early morning|late night|morning|afternoon|evening|night)";
const MERIDIEM = "(?:[ap]\\.m\\.?|[ap]m|(?<=\\d)p)(?![a-z])";
const O_CLOCK = "o['\"]? clock";
const EN_HOUR = `(?:${TWO_DIGITS}|${EN_SMALL}|(?:12 )?(?:noon|midday)|midnight)`;
const EN_MINUTE = "(?:(?<=\\d[:.])[0-5]\\d|(?<=[a-z][\\s-])(?:fifteen|thirty|forty(?:[\\s-]five)?|twenty|fifty|ten))";
const enClock = (hour: string, minute: string, meridiem: string): string =>
  `(?<${hour}>${EN_HOUR})(?:[:.\\s-](?<${minute}>${EN_MINUTE})(?::\\d\\d)?)?(?: ${O_CLOCK})?(?: (?<${meridiem}>${MERIDIEM}))?`;
const PART_BEFORE = `(?:(?:in the )?(?<part>${EN_PART}),? (?:at |from |around )?|(?<=(?<tonight>tonight) (?:at |from )?))?`;
const LATER_PART = `(?: (?:in the |at )?(?<laterPart>${EN_PART}))?`;
const EN_BOUND =
  "(?:(?<after>after|(?:no|not) earlier than|not before|later than)|(?<before>before|by|(?:no|not) later than|earlier than)|around|about)";
const MINUTES_LEAD = `(?:(?<lead>half|(?:a )?quarter|(?:five|ten|twenty|\\d\\d?)(?= min| past))(?: minutes)? (?:past|after|(?<toHour>to|till?|before)) )?`;
/** Signs that a number is a time of day. */
const MARKED = `(?=${EN_HOUR}(?:[:.\\s-]${EN_MINUTE})? (?:${MERIDIEM}|${O_CLOCK}|(?:in the|at|this|tomorrow) ${EN_PART}|tonight)|\\d\\d?:\\d\\d|noon|midday|midnight|half|(?:a )?quarter|\\w{1,6} (?:minutes )?past)`;
const LED = `(?<=(?:\\bat|${EN_PART},?|after|before|\\bby|\\bat around) )(?=${EN_HOUR}(?:[:.\\s-]${EN_MINUTE})?(?:${END}| (?:on|in|from|to|and|for|today|tomorrow|next|this)\\b))`;
const FIRST_CLOCK = enClock("hour", "minute", "meridiem");
const LAST_CLOCK = enClock("lastHour", "lastMinute", "lastMeridiem");

export const ENGLISH_TIMES: Rule[] = [
  ...rules([`${PART_BEFORE}(?:${EN_BOUND} )?(?:${MARKED}|${LED})${MINUTES_LEAD}${FIRST_CLOCK}${LATER_PART}`], readTime),
  ...rules([`${PART_BEFORE}(?:between )?${FIRST_CLOCK} (?:${TO}|and) ${LAST_CLOCK}${LATER_PART}`], (parts, today) => {
    const isMarked = partIn(parts) ?? parts.lastMeridiem ?? parts.minute ?? parts.lastMinute;
    return isMarked ? readWindow(parts, today) : undefined;
  }),
  ...rules(
    [
      `(?<!good )(?:in the )?(?!night)(?<part>${EN_PART}|daytime|lunchtime)s?`,
      "(?:(?:in the|at) |(?<=(?:day|tomorrow|this|last|\\d(?:st|nd|rd|th)|[a-z]{3} \\d\\d?) ))(?<part>night)",
      "(?<=(?:day|tomorrow) )(?<part>[ap]m)(?! i\\b)",
    ],
    readPartOfDay,
  ),
];
