import { TWO_DIGITS, toNumber, ZH_COUNT, ZH_SMALL } from "../numerals";
import { anyOf, END, type Reader, type Rule, rules, TO } from "../patterns";
import { add, period } from "./calendar";
import { fromToday, readDate, readNearDay, readOffset, readShift, readWeekday, shiftBy } from "./read-days";
import { readFewDays, readMonth, readRanked, readStretch, readWeek, readWeekend, readYear } from "./read-periods";
import { TIAN, toShift, ZH_SHIFT } from "./words";

/** 日 as a day, and not as the start of 日本 or 日照. */
const RI = "日(?!本(?!溪)|照)";
/** The 明 of 昆明, the 后 of 以后 and the 今 of 如今 name no day. */
const OWN_WORD = "(?<![昆崇嵩清](?=明)|[以之然最目当提](?=[前后])|如(?=今))";
const COUNT = `(?<count>${ZH_COUNT}|几|半(?=个月|年))`;
const UNIT = `(?<unit>${TIAN}|${RI}|周|个?星期|个?礼拜|个月|年)`;

const LATER =
  "(?<![今明昨每最\\d一两二三四五六七八九十])晚[走去回]?|推迟|推后|[延顺][后迟期延]|[往向]后[推延挪移]?|后[推延移]|推";
const EARLIER = "(?<![今明最])早[走去回]?|提[前早]|[往向]前[提推挪移]?";
/** Excludes 提前三天订票, which is about booking ahead and moves no journey. */
const NOT_IN_ADVANCE = "(?![订预买退抢约]|取消|通知)";

const readSameDay: Reader = ({ yearShift }, today) => period(add(today, toShift(yearShift) ?? 0, "year"));
const readNthDay: Reader = ({ count }) => ({ type: "date-shift", days: toNumber(count) - 1 });

const RELATIVE_DAYS = [
  ...rules(
    [
      `${OWN_WORD}(?<further>大{1,3}(?=[前后]))?(?<near>[今明昨前后](?:${TIAN}|${RI}|儿个?)|本日)`,
      // The day in 今晚 and 明早; the rest is a time.
      `${OWN_WORD}(?<!三)(?<near>[今明昨])(?=[早晚夜晨])`,
    ],
    readNearDay,
  ),
  ...rules(["(?<yearShift>[明后去前])年的?今[天日]"], readSameDay),
  ...rules(["今明两?[天日]"], fromToday(0, 1)),
  ...rules(["今明后三?天"], fromToday(0, 2)),
  ...rules([`${OWN_WORD}明后两?[天日]`], fromToday(1, 2)),
  // 三天后, 过两天
  ...rules(
    [`${COUNT} ${UNIT}[以之]?(?:(?<onward>后)|(?<past>前))(?![往天])`, `(?<![不超经路])再?过${COUNT} ${UNIT}`],
    readOffset,
  ),
  ...rules([`第(?<count>${ZH_SMALL}|${TWO_DIGITS})${TIAN}`], readNthDay),
  ...rules(["次日|翌日|隔天|[后下]一天"], shiftBy(1)),
  ...rules(["前一天|头一天"], shiftBy(-1)),
  ...rules([`(?:${LATER}|(?<past>${EARLIER}))个? (?!几)${COUNT} ${UNIT}${NOT_IN_ADVANCE}`], readShift),
  ...rules([`(?:当|那一?|同一|这)${TIAN}|当日|同日|当晚|那晚`], shiftBy(0)),
];

const NUMBER = `(?:${TWO_DIGITS}|(?<!十)${ZH_SMALL})`;
const YEAR_NUMBER = anyOf(
  "(?:19|20)?\\d\\d",
  "(?:二[〇零]|一九)?[〇零一二三四五六七八九]{2}",
  `[两二]千零?${ZH_SMALL}`,
);
export const ZH_YEAR = `(?:(?<year>${YEAR_NUMBER}) |(?<yearShift>[今本明来后去前]))年`;
const MONTH = anyOf(`(?:${ZH_YEAR} 的?)?(?<month>${NUMBER}|元) 月份?`, `(?<monthShift>${ZH_SHIFT})一?个?月份?`);

/** 号 also numbers lines, gates and buildings, and 日 counts the days of a tour. */
const NUMBERED_THING = "线|楼|门|口|馆|院|厅|航站楼|车厢|站台|出口|登机口|检票口|座|房";
const DAY_MARK = anyOf(`号(?!${NUMBERED_THING})`, `${RI}(?!游)`);
const DAY = `(?<day>${NUMBER})`;
const DAYS = `${DAY} (?:[号日]? ${TO} (?<lastDay>${NUMBER}) )?${DAY_MARK}`;
/** A lone numeral after a month may start a name (五月三亚), so it is a day only where it can be nothing else. */
const CLEAR_NUMBER = `(?=\\d|[二三]十|十[一二三四五六七八九]|.(?:${END}|[到至去的]))`;
const NOT_AN_ADDRESS = "(?<![第路街道巷弄月])";
/** With no month, 三日 is three days, unless it ends a range. */
const NOT_A_LENGTH = "(?!(?<![到至])[一二三四五六七八九十]日)";

const CALENDAR_DAYS = rules(
  [
    // 十月四号, 下个月5-8日
    `${MONTH} 的?${DAYS}`,
    // 5月1, 五月十二到15
    `${MONTH} ${CLEAR_NUMBER}${DAY}(?: [号日]? ${TO} (?<lastDay>${NUMBER})(?! [月点:]))?`,
    // 本月4日和9日之间
    `${MONTH} ${DAY}[号日]?[和与](?<lastDay>${NUMBER})[号日]之间`,
    // 3号, 3到5号
    `${NOT_AN_ADDRESS}${NOT_A_LENGTH}${DAYS}`,
  ],
  readDate,
);

const WEEK = "(?:周|星期|礼拜)";
const SHIFTED = `(?<shift>${ZH_SHIFT})一?个?`;
const WEEKDAY = `(?<weekday>[一二三四五六七日1-7]|${TIAN})`;
/** Words that start like a weekday: 下周三亚 is Sanya next week. */
const NOT_A_WEEKDAY =
  "(?!三亚|三峡|三门峡|四川|五台山|六安|六盘水|日本(?!溪)|日照|日喀则|[一二]等[座票]|一[共般定直些]|一起[去玩])";
const PORTION = "(?<portion>[上中下]旬|[初底末尾]|中(?![国山心午秋]))";
const RANKED = anyOf("(?<weekend>周末)", `${WEEK}${WEEKDAY}`, `(?<week>${WEEK})`, "(?<wholeDay>天)");

const WEEKS_AND_MONTHS = [
  ...rules(
    [
      // 周五, but not the 周天 of 一周天数 or the 周三 of 两周三个人
      `(?<![两每]|(?<![周期拜十五])一)${WEEK}${WEEKDAY}`,
      // 下下周五, 下周的周五
      `${SHIFTED}${WEEK}(?:的?${WEEK})?${NOT_A_WEEKDAY}${WEEKDAY}`,
    ],
    readWeekday,
  ),
  ...rules([`(?:${SHIFTED}(?:${WEEK}的?)?)?(?:周末|双休日|周六日)`], readWeekend),
  ...rules([`${SHIFTED}${WEEK}(?<portion>初)?内?`], readWeek),
  // 明年三月, 下月初, 月底; 五月天 is a band
  ...rules(
    [`${MONTH}(?!天(?!气|津))(?: 的?月?${PORTION})?`, "(?<!个)月(?<portion>[初底末尾]|中(?![国山心午秋旬]))"],
    readMonth,
  ),
  // 2028年, 明年初, 年底
  ...rules(
    [
      `(?=20\\d\\d|二[〇零]|[两二]千|[今明后去前]年)${ZH_YEAR}(?:年?(?<portion>[初底末]))?`,
      "(?<!大)年(?<portion>[初底末])",
    ],
    readYear,
  ),
  // 五月的第二个周日
  ...rules([`${MONTH}的?(?<rank>第[一二三四1-4]|最后一)个?${RANKED}`], readRanked),
];

const AHEAD =
  "未来|今后|接下来|最近|往后|之后|后面|近|这(?!.天(?:每天|怎么[玩安]|的?(?:行程|安排)|都?[玩去]))|(?<![以然最节号日旦夕庆])后(?!一天)";
const BEHIND = "过去|(?<![提之目节号日旦夕庆])前(?!一天)";

const STRETCHES = [
  ...rules(
    [
      // 未来5天, 这几天, 三天内
      `(?:${AHEAD}|(?<past>${BEHIND}))的? ${COUNT} ${UNIT}[之以]?内?`,
      `${COUNT} ${UNIT}[之以]?内`,
      // The lengths in which forecasts are sold: 一周天气, 15天天气
      `(?=一周|7|七|1[045]|十)${COUNT} ${UNIT}(?=的?天气)`,
    ],
    readStretch,
  ),
  ...rules(["近期|近日|这些天"], readFewDays),
];

export const CHINESE_DATES: Rule[] = [...RELATIVE_DAYS, ...CALENDAR_DAYS, ...WEEKS_AND_MONTHS, ...STRETCHES];
