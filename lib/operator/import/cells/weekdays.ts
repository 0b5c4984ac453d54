import { weekdayBits } from "@/lib/travel/catalogue/schedule";
import { refusal } from "../refusal";
import { plain, type Reader } from "./reader";

const ENGLISH = "mon tue wed thu fri sat sun".split(" ");
const CHINESE = "一二三四五六日";

/** Each step brings a spelling nearer to digits and ranges, such as "135" or "1-5". */
const STEPS: [RegExp, (found: string) => string][] = [
  [/每天|每日|天天|daily|every ?day/g, () => "1-7"],
  [/工作日|weekdays/g, () => "1-5"],
  [/周末|weekends?/g, () => "67"],
  [/\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/g, (name) => String(ENGLISH.indexOf(name.slice(0, 3)) + 1)],
  [/[一二三四五六日天]/g, (name) => String(CHINESE.indexOf(name) + 1 || 7)],
  [/[至到~—]|\bto\b|\bthrough\b/g, () => "-"],
  [/每|逢|周|星期|礼拜|和|\band\b|\bevery\b|[ ,、;/.&+|]/g, () => ""],
];

/** Whether a text is about weekdays in words, which digits alone are not. */
export function namesWeekdays(text: string): boolean {
  return /^(?:[每逢]?(?:周|星期|礼拜)[一二三四五六日天末]|工作日|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?\b|week(?:day|end))/.test(
    text,
  );
}

/** One bit a weekday, as a schedule holds them. */
export const weekdays: Reader<number> = () => (cell) => {
  const text = STEPS.reduce((sofar, [pattern, replace]) => sofar.replace(pattern, replace), plain(cell));
  // Timetables also write 1-3-5-- for Monday, Wednesday and Friday, which a range must not be taken for.
  const isGrid = /^[1-][2-][3-][4-][5-][6-][7-]$/.test(text);
  const days = isGrid ? text.replaceAll("-", "") : text;
  if (!/^(?:[1-7](?:-[1-7])?)+$/.test(days)) {
    throw refusal({
      zh: "看不出是星期几；请写成“周一三五”“1-5”或“每天”",
      en: 'not days of the week; write "Mon,Wed", "1-5" or "daily"',
    });
  }
  const ranges = [...days.matchAll(/(\d)(?:-(\d))?/g)];
  return weekdayBits(ranges.flatMap(([, first, last = first]) => daysFrom(Number(first), Number(last))));
};

function daysFrom(first: number, last: number): number[] {
  return first === last ? [last] : [first, ...daysFrom((first % 7) + 1, last)];
}
