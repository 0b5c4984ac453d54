import { DAILY, weekdayBits } from "@/lib/travel/catalogue/schedule";
import { refusal } from "../refusal";
import { plain, type Reader } from "./reader";

const ENGLISH = "mon tue wed thu fri sat sun".split(" ");
const CHINESE = "一二三四五六日";

/** Each step brings a spelling nearer to digits and ranges, such as "135" or "1-5". */
const STEPS: [RegExp, (found: string) => string][] = [
  [
    /[发出开成]团|出发|发班?|全年|常年|开行|运行|开放|固定|均|仅|\b(?:depart(?:s|ures?|ing)?|only|on|nights?)\b|[()晚]/g,
    () => " ",
  ],
  [/每天|每日|天天|daily|every ?day/g, () => "1-7"],
  [/工作日|weekdays/g, () => "1-5"],
  [/周末|weekends?/g, () => "67"],
  [/\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/g, (name) => String(ENGLISH.indexOf(name.slice(0, 3)) + 1)],
  [/[一二三四五六日天]/g, (name) => String(CHINESE.indexOf(name) + 1 || 7)],
  [/[至到~—]|\bto\b|\bthrough\b/g, () => "-"],
  [/每|逢|周|星期|礼拜|和|\band\b|\bevery\b|[ ,、;/.&+|]/g, () => ""],
];

const OFF = "除外|以外|之外|停[运开班发团]?|不[发开出]团?|休息?|闭[馆园]|closed|off";
const EXCEPT = "除了?|except(?: for)?|excluding|but|not|closed";
const NAME =
  "每天|每日|天天|工作日|[每逢]{0,2}(?:周|星期|礼拜)(?:末|[一二三四五六日天1-7](?:[ ,、/和至到~-]?(?:[一二三四五六日天]|[1-7](?![\\d月日号]|[/.]\\d)))*)|(?:every )?(?:daily|every ?day|week(?:day|end)s?|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?s?)\\b";
const JOIN = `[ ,、/&()和至到~-]|[发出]团|出发|to|and|through|on|${EXCEPT}`;

/** Weekdays in words, among other text. */
export const WEEKDAY_PHRASE = new RegExp(
  `(?:(?:${EXCEPT}) ?)?(?:${NAME})(?:(?:${JOIN})*(?:${NAME}))*(?: ?(?:${OFF}|外))?`,
);

/** Whether a text is about weekdays in words, which digits alone are not. */
export function namesWeekdays(text: string): boolean {
  return text.search(WEEKDAY_PHRASE) === 0 && !/^(?:每天|每日|天天|daily|every ?day)/.test(text);
}

/** Whether a header's column lists when something does not run: 星期(停运), 闭馆日. */
export function namesDaysOff(header: string): boolean {
  const rest = plain(header).replace(/星期|班期|每周|周几|日期?|(?:week)?days?|dates?|of week|\bon\b|[^\p{L}]/gu, "");
  return new RegExp(`^(?:${OFF}|except|excluded|notrunning)$`).test(rest);
}

/** The days in a header's note, as in 周末价(周五、周六). */
export function weekdaysNamedIn(header: string): number | undefined {
  const [phrase] = WEEKDAY_PHRASE.exec(plain(header).replace(/周末|工作日|week(?:day|end)s?/g, "")) ?? [];
  return phrase ? bitsOf(phrase) : undefined;
}

/** Reads weekdays as a schedule stores them, with one bit for each. */
export const weekdays: Reader<number> = ({ header }) => {
  const listsDaysOff = namesDaysOff(header);
  return (cell, warn) => {
    const text = plain(cell);
    if (listsDaysOff && /^(?:无|none)$/.test(text)) return DAILY.weekdays;
    const isNegative = new RegExp(`${OFF}|${EXCEPT}`).test(text);
    const bits = listsDaysOff && !isNegative ? DAILY.weekdays & ~bitsOf(text) : bitsOf(text);
    if (bits === 0) throw refusal({ zh: "没有剩下任何一天", en: "leaves no day of the week" });
    if (/^(?:[12]|\d[/.])\d$/.test(text)) {
      warn?.({ zh: "每个数字按一个星期几算，1 是周一", en: "each digit is taken as a weekday, with 1 for Monday" });
    }
    return bits;
  };
};

/**
 * The weekdays that a text means, as bits. Exceptions such as 周一除外, 天天发团(周一停) and "daily except Mon" take days away.
 */
function bitsOf(text: string): number {
  const [, before, after] =
    new RegExp(`^(.*?)\\(?(?:${EXCEPT})(?!外)(.+?)(?:[以之]?外,?(?:每天|每日|天天)?(?:[发出]团|出发)?\\)?)?$`).exec(
      text,
    ) ??
    new RegExp(`^(?:(.*(?:每天|每日|天天|daily)[^周星礼a-z]*|.*[(;]|.*[至到-].*,))?(.+?)(?:${OFF})\\)?$`).exec(text) ??
    [];
  if (after === undefined) return listed(text);
  return (before?.trim() ? listed(before) : DAILY.weekdays) & ~listed(after);
}

function listed(written: string): number {
  const text = STEPS.reduce((sofar, [pattern, replace]) => sofar.replace(pattern, replace), written);
  // Timetables also write 1-3-5-- for Monday, Wednesday and Friday, which a range must not be taken for.
  const isGrid = /^[1-][2-][3-][4-][5-][6-][7-]$/.test(text);
  const days = isGrid ? text.replaceAll("-", "") : text;
  if (!/^(?:[1-7](?:-[1-7])?)+$/.test(days) || /\d[日号]/.test(written)) {
    throw refusal({
      zh: "看不出是星期几；请写成“周一三五”“1-5”或“每天”",
      en: 'not days of the week; write "Mon,Wed", "1-5" or "daily"',
    });
  }
  const ranges = [...days.matchAll(/(\d)(?:-(\d))?/g)];
  return weekdayBits(ranges.flatMap(([, first, last = first]) => daysFrom(Number(first), Number(last))));
}

function daysFrom(first: number, last: number): number[] {
  return first === last ? [last] : [first, ...daysFrom((first % 7) + 1, last)];
}
