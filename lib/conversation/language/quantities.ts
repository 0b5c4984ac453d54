import { MONTHS, TIAN, UNITS } from "./dates/words";
import { AMOUNT, EN_COUNT, EN_SMALL, toNumber, ZH_COUNT } from "./numerals";
import { DASH, END, type Reader, type Rule, rules, START } from "./patterns";

const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };

const readDays: Reader = ({ count, unit, extra }) => {
  const step = UNITS.meaningOf(unit) ?? { unit: "day", size: 1 };
  const times = count === "半" ? 0.5 : toNumber(count);
  return {
    type: "duration",
    count: Math.floor(times * step.size * DAYS_IN[step.unit]),
    unit: "day",
    ...(extra && { isExtra: true }),
  };
};
const readNights: Reader = ({ count, extra }) => ({
  type: "duration",
  count: toNumber(count),
  unit: "night",
  ...(extra && { isExtra: true }),
});
const readRooms: Reader = ({ count }) => ({ type: "quantity", count: toNumber(count), unit: "room" });
const readStars: Reader = ({ count }) => ({ type: "quantity", count: toNumber(count), unit: "star" });
const readRating: Reader = ({ count = "" }) => {
  const [whole, tenths = "0"] = count.split("点");
  return { type: "quantity", count: toNumber(whole) + toNumber(tenths) / 10, unit: "rating" };
};
const readNumber: Reader = ({ count }) => ({ type: "number", count: toNumber(count) });

const ZH = `(?<count>${ZH_COUNT}) `;
const ZH_NIGHTS = `${ZH}(?:个?晚上|[晚夜宿])`;
/** The smaller of two lengths, which is ignored: 三到四天, 两三天. */
const ZH_FEWER = `(?<![月周期拜\\d十第])(?:${ZH_COUNT} [天晚]? (?:[到至或、]|或者|${DASH}) |一(?=两)|两(?=三)|三(?=[四五])|四(?=五)|五(?=六)|六(?=七)|七(?=八))`;
const ZH_EXTRA = "(?<extra>再?[多续][住租待]|再[住加]|延长) ";
const ZH_SCORE = "(?<count>[1-5](?:\\.\\d)?|[三四五](?:点[一二三四五六七八九])?)";
const ZH_OR_MORE = "(?:[及或]?以上|起)";

/** 三天两晚 is read as its nights, which fix the last day whether it is a stay or a tour. */
export const CHINESE_QUANTITIES: Rule[] = [
  ...rules([`(?:${ZH_COUNT} [天日] )?${ZH_NIGHTS}`, `${ZH_NIGHTS} ${ZH_COUNT} [天日]`], readNights),
  ...rules(
    [
      `${ZH}(?:${TIAN}|日(?![本照])|(?<unit>周(?![末一二三四五六])|个?星期|个?礼拜|个月|年(?![级前后])))`,
      "(?<![上下])(?<count>半)(?<unit>个月|年)",
    ],
    readDays,
  ),
  ...rules([`${ZH_FEWER}${ZH}${TIAN}`, `(?:游玩|旅行|行程)?天数 [:是为]? ${ZH}天?`], readDays),
  ...rules([`${ZH_FEWER}${ZH_NIGHTS}`, `(?:入住)?晚数 [:是为]? ${ZH}晚?`], readNights),
  ...rules([`房间数量? [:是为]? ${ZH}间?`], readRooms),
  ...rules([`${ZH_EXTRA}${ZH_NIGHTS}`], readNights),
  ...rules([`${ZH_EXTRA}${ZH}天`], readDays),
  ...rules([`${ZH}(?:间(?:房间?|客房)?|个房间)`], readRooms),
  ...rules([`(?:至少)?(?<count>[1-7一二三四五六七两]) 星(?![期堆])级?${ZH_OR_MORE}?`], readStars),
  ...rules(
    [
      `(?:至少|不低于)?${ZH_SCORE} 分(?!钟)${ZH_OR_MORE}?`,
      `评分(?:要|是|在|为|至少|不低于|高于|大于|超过){0,2} ${ZH_SCORE} 分?${ZH_OR_MORE}?`,
    ],
    readRating,
  ),
  ...rules([`${START}(?<count>${AMOUNT})个?(?=[吧啊呀]?${END})`], readNumber),
];

const EN = `(?<count>${EN_COUNT}|(?<!(?:times|once|twice|what|such|half) )an?)[\\s-]?`;
const EN_FEWER = `(?:(?<!${MONTHS.pattern}\\.? |[/.-])${EN_COUNT} (?:to|or|${DASH}) (?=\\d|[b-z]))?`;
const EN_LENGTH = `${EN_FEWER}${EN}(?<extra>(?:more|extra|additional) )?`;
const EN_SCORE = "(?<count>[1-5](?:\\.\\d)?|three|four|five)";
const EN_OR_MORE = "(?:\\+| (?:or|and) (?:more|above|higher|better|up|over))?";
const EN_AT_LEAST = "(?:(?:at least|above|over|minimum) )?";
const ROOM_KIND = "(?:hotel|double|single|twin|standard|king|queen|deluxe|family)";

/** A count after its label, as in a form: "Days: 11". */
const labelled = (label: string): string =>
  `(?<!(?<![:=\\d] )\\d\\d? )(?:number of )?(?:${label}) [:=] (?<count>\\d\\d?)(?! (?:days?|nights?|weeks?)\\b(?! [:=]))`;

export const ENGLISH_QUANTITIES: Rule[] = [
  ...rules(
    [`(?:${EN_COUNT}[\\s-]?days? (?:and|[,/])? )?${EN_LENGTH}nights?(?! (?:train|flight|bus|out)\\b)`],
    readNights,
  ),
  ...rules([labelled("nights")], readNights),
  ...rules([labelled("days|duration|length")], readDays),
  ...rules([labelled("rooms")], readRooms),
  ...rules([`(?<extra>another) (?:(?<count>${EN_COUNT}) )?nights?`], readNights),
  ...rules([`${EN_LENGTH}(?:full |whole )?(?<unit>days?|weeks?|fortnights?|months?)`], readDays),
  ...rules(
    [`(?<count>${EN_COUNT}) rooms?`, `(?<count>${EN_COUNT})(?= (?:${ROOM_KIND} ){1,2}rooms?\\b| (?:\\w+ )?suites?\\b)`],
    readRooms,
  ),
  ...rules([`${EN_AT_LEAST}(?<count>[1-7]|one|two|three|four|five)\\+?[\\s-]?stars?${EN_OR_MORE}`], readStars),
  ...rules(
    [
      `(?:rated|(?:an? )?(?:rating|score)(?: of| is)?) ${EN_AT_LEAST}${EN_SCORE}(?: stars?|/5)?${EN_OR_MORE}`,
      `${EN_AT_LEAST}${EN_SCORE}${EN_OR_MORE}(?: stars?)? rat(?:ing|ed)`,
      `${EN_AT_LEAST}(?<count>[1-4]\\.\\d)(?: stars?|/5)${EN_OR_MORE}`,
    ],
    readRating,
  ),
  // "One" is mostly a pronoun: "the cheap one".
  ...rules(
    [`(?!one\\b)(?<count>${EN_SMALL})`, `(?:${START}|(?:just|only) )(?<count>one)(?=${END}| please)`],
    readNumber,
  ),
];

export const NUMBERS: Rule[] = rules(["(?<![a-z第])(?<count>\\d{1,9}(?:\\.\\d{1,4})?)(?![a-z])"], readNumber);
