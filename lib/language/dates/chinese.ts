import { addDays } from "../../time";
import { TWO_DIGITS, toNumber, ZH_COUNT, ZH_SMALL } from "../numerals";
import { END, type Rule, rules, TO } from "../patterns";
import { period } from "./calendar";
import {
  readDate,
  readMonth,
  readNearDay,
  readOffset,
  readRanked,
  readStretch,
  readWeek,
  readWeekday,
  readWeekend,
  readYear,
} from "./readers";
import { TIAN, ZH_SHIFT } from "./words";

const NUMBER = `(?:${TWO_DIGITS}|(?<![二三]?十)${ZH_SMALL})`;
const YEAR_DIGIT = "[〇零一二三四五六七八九]";
export const ZH_YEAR = `(?:(?<year>(?:19|20)?\\d\\d|(?:二[〇零])?${YEAR_DIGIT}{2}) |(?<yearShift>[今本明来后去前]))年`;
const NAMED_MONTH = `(?:${ZH_YEAR} 的?)?(?<month>${NUMBER}) 月份?`;
const MONTH = `(?:${NAMED_MONTH}|(?<monthShift>${ZH_SHIFT})一?个?月份?)`;

/** 号 also numbers lines, gates and buildings, and 日 counts the days of a tour. */
const DAY_MARK = "(?:号(?!线|楼|门|口|馆|院|厅|航站楼|车厢|站台|出口|登机口|检票口|座|房)|日(?!游|[本照]))";
const DAY = `(?<day>${NUMBER})`;
const DAYS = `${DAY} (?:[号日]? ${TO} (?<lastDay>${NUMBER}) )?${DAY_MARK}`;
/** A lone numeral after a month may start a name (五月三亚), so it is a day only where nothing else fits. */
const UNMARKED_DAY = `(?=\\d|.?十[^堰]|.?十$|.(?:${END}|[到至去的]))${DAY}(?: [号日]? ${TO} (?<lastDay>${TWO_DIGITS})(?! [月点:]))?`;

const WEEK = "(?:周|星期|礼拜)";
const SHIFTED = `(?<shift>${ZH_SHIFT})一?个?`;
const WEEKDAY = `(?<weekday>[一二三四五六七日]|${TIAN}|[1-7])`;
/** Words that start like a weekday: 下周三亚 is Sanya next week. */
const NOT_WEEKDAY =
  "(?!三亚|三峡|三门峡|四川|五台山|六安|六盘水|日本|日照|日喀则|[一二]等[座票]|一[共般定直些]|一起[去玩])";

/** The 明 of a place or festival is not tomorrow. */
const NEAR = "(?<![昆崇嵩清](?=明)|[以之然最目当提](?=[前后])|如(?=今))";
const COUNT = `(?<count>${ZH_COUNT}|几|半(?=个月|年))`;
const UNIT = `(?<unit>${TIAN}|日|周|个?星期|个?礼拜|个月|年)`;
const PORTION = "(?<portion>[上中下]旬|[初底末尾]|中(?![国山心午秋]))";

export const CHINESE_DATES: Rule[] = [
  ...rules(
    [
      `${NEAR}(?<further>大{1,3}(?=[前后]))?(?<near>[今明昨前后](?:${TIAN}|日(?![本照])|儿个?)|本日)`,
      `${NEAR}(?<!三)(?<near>[今明昨])(?=[早晚夜晨])`,
    ],
    readNearDay,
  ),
  ...rules(["今明两?[天日]"], (_, today) => period(today, addDays(today, 1))),
  ...rules(["今明后三?天"], (_, today) => period(today, addDays(today, 2))),
  ...rules([`${NEAR}明后两?[天日]`], (_, today) => period(addDays(today, 1), addDays(today, 2))),

  ...rules(
    [
      `${MONTH} 的?${DAYS}`,
      `${MONTH} ${UNMARKED_DAY}`,
      // 三日 with no month is three days, unless it ends a range.
      `(?<![第路街道巷弄月])(?!(?<![到至])[一二三四五六七八九十]日)${DAYS}`,
    ],
    readDate,
  ),

  ...rules(
    [
      `(?<![一两每\\d])${WEEK}${WEEKDAY}`,
      `(?<=[\\d号日一])${WEEK}(?=[一二三四五六])${WEEKDAY}`,
      `${SHIFTED}${WEEK}(?:的?${WEEK})?${NOT_WEEKDAY}${WEEKDAY}`,
    ],
    readWeekday,
  ),
  ...rules([`(?:${SHIFTED}(?:${WEEK}的?)?)?(?:周末|双休日|周六日)`], readWeekend),
  ...rules([`${SHIFTED}${WEEK}(?<portion>初)?内?`], readWeek),
  ...rules(
    [`(?<![一二三四五六七八九十\\d])${MONTH}(?!天(?!气)) 的?${PORTION}?`, "(?<!个)月(?<portion>[初底末尾])"],
    readMonth,
  ),
  ...rules(
    [`(?=20\\d\\d|二[〇零]|[今明后去前]年)${ZH_YEAR}(?:年?(?<portion>[初底末]))?`, "(?<!大)年(?<portion>[初底末])"],
    readYear,
  ),
  ...rules(
    [
      `${MONTH}的?(?<rank>第[一二三四1-4]|最后一)个?(?:(?<weekend>周末)|${WEEK}${WEEKDAY}|(?<week>${WEEK})|(?<wholeDay>天))`,
    ],
    readRanked,
  ),

  ...rules([`${COUNT} ${UNIT}[以之]?(?:后|(?<past>前))(?![往天])`, `(?<![不超经路])再?过${COUNT} ${UNIT}`], readOffset),
  ...rules(
    [
      `(?:未来|今后|接下来|最近|往后|之后|后面|近|这|(?<past>过去|前))的? ${COUNT} ${UNIT}[之以]?内?`,
      `${COUNT} ${UNIT}[之以]?内`,
      `(?=一|7|七|1[045]|十)${COUNT} ${UNIT}(?=的?天气)`,
    ],
    readStretch,
  ),
  ...rules(["近期|近日|这些天"], (_, today) => readStretch({ count: "几" }, today)),

  ...rules([`第(?<count>${ZH_SMALL}|\\d\\d?)${TIAN}`], ({ count }) => ({
    type: "date-shift",
    days: toNumber(count) - 1,
  })),
  ...rules(["次日|翌日|隔天|[后下]一天"], () => ({ type: "date-shift", days: 1 })),
  ...rules(["提?前一天|头一天"], () => ({ type: "date-shift", days: -1 })),
  ...rules([`(?:当|那一?|同一|这)${TIAN}|当日|同日`], () => ({ type: "date-shift", days: 0 })),
];
