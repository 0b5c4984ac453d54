import { DASH, END, type Reader, type Rule, rules, START, TO } from "../patterns";
import { readDate } from "./read-days";
import { readMonth } from "./read-periods";

const YEAR = "(?<year>(?:19|20)\\d\\d)";
const MONTH = "(?<month>\\d\\d?)";
const DAY = "(?<day>\\d\\d?)";
const REAL_MONTH = "(?<month>0?[1-9]|1[0-2])";
const REAL_DAY = "(?<day>[12]\\d|3[01]|0?[1-9])";
const ALONE = "(?<![\\d/.])";

/** A dot may be a decimal point and a dash a range, so such a pair needs a neighbour that suits a date. */
const LEADS_TO_DATE = `(?<=\\b(?:on|in|(?:until|till|back)(?! \\d\\d?\\.(?:15|30|45))|(?:mon|tues|wednes|thurs|fri|satur|sun)day-) |从|\\d\\.\\d\\d?[号日]? (?:到|至|${DASH}) )`;
const FOLLOWS_DATE = `(?: [号日]|(?= (?:去|从|出发|回|入住|退房|那天|的|(?:到|至|${DASH}) \\d\\d?\\.\\d)))`;
const NO_CLOCK = "(?! [ap]\\.?m\\b|[\\d./-]{0,8}[ap]m)";

/** With no such neighbour, 12.31 is still a date, unless it is measured, paid or read from a clock. */
const NO_MEASURE =
  "(?<!(?:\\b(?:at|the|after|before|by|around|rated|rating|version|is)|[午早晚分价费约¥$€£]|[早晚]上) )";
const NO_UNIT = `(?![\\d.]| (?:[元块分折万千倍米度星个点%°]|公[里斤]|小时|以[上下内]|左右|那[班趟]|(?:k[mg]?|m|miles|hours?|stars?)\\b))${NO_CLOCK}`;
/** Two digits that are no round number of minutes, or that stand in Chinese text. */
const LIKE_A_DAY = "(?=\\d\\d)(?:(?!\\d[05])|(?<=[一-鿿] \\d\\d?\\.)|(?=\\d\\d [一-鿿]))";

/** Reads the month first, as in China and America, unless only the other order makes a date. */
const readEitherOrder: Reader = (parts, today) => {
  const isDayFirst = Number(parts.month) > 12 && Number(parts.day) <= 12;
  return readDate(isDayFirst ? { ...parts, month: parts.day, day: parts.month } : parts, today);
};

export const NUMERIC_DATES: Rule[] = [
  ...rules(
    [
      // 2027-05-01, 20270501
      `${YEAR} (?<mark>[/.-]) ${MONTH} \\k<mark> ${DAY}[号日]?`,
      "(?<year>20\\d\\d)(?<month>0[1-9]|1[0-2])(?<day>[0-3]\\d)",
      // 5.1号, "on 5-1", and 12.25 or 05-01 alone
      `${ALONE}${REAL_MONTH}\\.${REAL_DAY}${FOLLOWS_DATE}`,
      `${LEADS_TO_DATE}${REAL_MONTH}[.-]${REAL_DAY}${NO_CLOCK}`,
      `${START}${REAL_MONTH}[.-](?=\\d\\d)${REAL_DAY}${END}`,
      `${ALONE}${NO_MEASURE}${REAL_MONTH}\\.${LIKE_A_DAY}${REAL_DAY}${NO_UNIT}`,
      `${ALONE}(?<=^ |[一-鿿] )${NO_MEASURE}${REAL_MONTH}\\.${REAL_DAY}(?= [一-鿿])${NO_UNIT}(?<![3-5]\\.\\d)`,
      `(?<![\\d-])(?=0\\d-\\d\\d|\\d\\d-0\\d)${REAL_MONTH}-${REAL_DAY}(?!-)`,
    ],
    readDate,
  ),
  ...rules(
    [
      // 5/1/2027, 5/1, 5/1-3
      `${ALONE}${MONTH}(?<mark>[/.-])${DAY}\\k<mark>(?<year>(?:19|20)?\\d\\d)(?![/.]\\d)`,
      `${ALONE}(?!24/7)(?=[0-3]?\\d/[0-3]?\\d)${MONTH}/${DAY}(?!/)(?:${DASH}(?<lastDay>\\d\\d?)(?![\\d/]))?(?:[号日]|, (?<year>20[1-9]\\d))?`,
      // "between 9/1 and 12", "9/1 to 12"
      `(?:between )?${ALONE}${REAL_MONTH}/${REAL_DAY} (?:${TO}|and) (?:the )?(?<lastDay>[0-3]?\\d)(?:st|nd|rd|th|[号日]|(?=${END}| (?:from|to|for|in|and|with|please|these|i|we)\\b))`,
    ],
    readEitherOrder,
  ),
  ...rules(
    [`${ALONE}(?<year>20[1-9]\\d)[/.-]${REAL_MONTH}(?![/.-]\\d)`, `${ALONE}${REAL_MONTH}[/-](?<year>20[1-9]\\d)`],
    readMonth,
  ),
];
