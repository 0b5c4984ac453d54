import { daysOff } from "@/lib/platform/calendar/holidays";
import { lunar, type Yearly } from "@/lib/platform/calendar/lunar";
import { addDays, type Day, weekdayOf } from "@/lib/platform/time";
import { TWO_DIGITS, toNumber, ZH_SMALL } from "../numerals";
import { exactly, type Parts, type Reader, type Rule, rules, TO, vocabulary } from "../patterns";
import type { DateValue, Stretch } from "../span";
import { period, remainder, yearOf } from "./calendar";
import { ZH_YEAR } from "./chinese";
import { EN_YEAR } from "./english-parts";
import { CHINESE_HOLIDAY, CHINESE_HOLIDAYS, ENGLISH_HOLIDAYS } from "./holidays";
import { namedYear } from "./read-days";

/** A holiday with the weekend nearest to it. */
function longWeekend(day: Day): [Day, Day] {
  const weekday = weekdayOf(day);
  if (weekday <= 2) return [addDays(day, -weekday - 1), day];
  return [weekday === 7 ? addDays(day, -1) : day, addDays(day, 7 - weekday)];
}

/**
 * The years in which to look for a holiday. A lunar year's last months fall in the next solar year, and a 30th day does
 * not come every year.
 */
const YEARS_AHEAD = [-1, 0, 1, 2, 3];

/** The holiday in the year named, or else the next that is not over. */
function occurrence(holiday: Yearly, parts: Parts, today: Day): DateValue | undefined {
  const year = namedYear(parts, today);
  const years = year ? [year] : YEARS_AHEAD.map((ahead) => yearOf(today) + ahead);
  const periods = years.flatMap((each): [Day, Day][] => {
    const day = holiday(each);
    if (!day) return [];
    if (parts.weekend) return [longWeekend(day)];
    return [parts.daysOff ? daysOff(day) : [day, day]];
  });
  const found = parts.past
    ? periods.findLast(([, last]) => last < today)
    : periods.find(([, last]) => year || last >= today);
  return found && remainder(...found, today);
}

const readHoliday: Reader = (parts, today) => {
  const holiday = CHINESE_HOLIDAYS.meaningOf(parts.holiday) ?? ENGLISH_HOLIDAYS.meaningOf(parts.holiday);
  return holiday && occurrence(holiday, parts, today);
};

const LUNAR_MONTHS = vocabulary({ 正: 1, 冬: 11, 腊: 12 });

const readLunar: Reader = (parts, today) => {
  const month = LUNAR_MONTHS.meaningOf(parts.month) ?? toNumber(parts.month);
  const date = occurrence(lunar(month, toNumber(parts.day)), parts, today);
  if (!date) return { type: "impossible-date" };
  if (!parts.lastDay) return date;
  // 腊月二十八到初六 ends in the month after.
  const lastMonth = toNumber(parts.lastDay) < toNumber(parts.day) ? (month % 12) + 1 : month;
  return period(date.first, occurrence(lunar(lastMonth, toNumber(parts.lastDay)), {}, date.first)?.first);
};

/** The usual days of China's school holidays, which vary by town. */
const SCHOOL_HOLIDAYS = vocabulary<[first: Yearly, days: number]>({
  "暑假|暑期|summer (?:holidays|break)": [(year) => `${year}-07-01`, 62],
  寒假: [(year) => lunar(12, 15)(year - 1), 30],
});

const readSchoolHoliday: Reader = (parts, today) => {
  const [start, days = 1] = SCHOOL_HOLIDAYS.meaningOf(parts.holiday) ?? [];
  const named = namedYear(parts, today);
  const firsts = (named ? [named] : [yearOf(today), yearOf(today) + 1]).flatMap((year) => start?.(year) ?? []);
  const first = firsts.find((day) => named || addDays(day, days) > today);
  return first ? remainder(first, addDays(first, days - 1), today) : undefined;
};

const IN_YEAR = `(?:${ZH_YEAR}的?)?`;
const NUMBER = `(?:${ZH_SMALL}|${TWO_DIGITS})`;
const LUNAR_DAYS = `初?(?<day>${NUMBER})[日号]?(?:${TO}初?(?<lastDay>${NUMBER})(?!月)[日号]?)?`;

export const CHINESE_FESTIVALS: Rule[] = [
  ...rules([`${IN_YEAR}${CHINESE_HOLIDAY}(?<daysOff>的?(?:假期|小?长假|黄金周|期间|放假|[那这]几天))?`], readHoliday),
  ...rules(
    [
      // 农历八月十五
      `${IN_YEAR}[农阴旧]历的?(?<month>${NUMBER}|[正冬腊])月${LUNAR_DAYS}`,
      // 农历2028年三月初三
      `[农阴旧]历${ZH_YEAR}(?<month>${NUMBER}|[正冬腊])月${LUNAR_DAYS}`,
      // 正月十五, 五月初五
      `${IN_YEAR}(?<month>[正冬腊]|${ZH_SMALL}(?=月初${ZH_SMALL}(?![亚川个人天])))月${LUNAR_DAYS}`,
      // 大年初三, and the end of 除夕到初六
      `${IN_YEAR}(?:大?年|春节|(?<=(?:除夕|三十)${TO}))(?=初)${LUNAR_DAYS}`,
      // 初六, but not the school year 初三
      `(?<![月年最起当期周上读])(?=初[一二三四五六七八九十])${LUNAR_DAYS}(?!的?(?:学生|孩子|毕业)|年级|[个人天])`,
    ],
    readLunar,
  ),
  ...rules(["大?年(?<day>二十[一二三四五六七八九]|廿[一二三四五六七八九])(?![号日])"], (parts, today) =>
    readLunar({ ...parts, month: "腊" }, today),
  ),
  ...rules([`${IN_YEAR}(?<holiday>${SCHOOL_HOLIDAYS.pattern})`], readSchoolHoliday),
];

const EN_HOLIDAY = `(?<holiday>${ENGLISH_HOLIDAYS.pattern})`;
const EN_DAYS_OFF = "(?: (?<weekend>weekend)| (?<daysOff>holidays?|break|(?:golden )?week))?";

export const ENGLISH_FESTIVALS: Rule[] = [
  ...rules(
    [
      `(?:(?:the|this|next|(?<past>last)) )?${EN_HOLIDAY}${EN_DAYS_OFF}(?:,? (?:of |in )?${EN_YEAR})?`,
      `${EN_YEAR}(?:'s)? ${EN_HOLIDAY}`,
    ],
    readHoliday,
  ),
  ...rules([`(?:the |this )?(?<holiday>${SCHOOL_HOLIDAYS.pattern})`], readSchoolHoliday),
  ...rules(["(?:the )?(?<daysOff>golden week)"], (parts, today) =>
    readHoliday({ ...parts, holiday: "national day" }, today),
  ),
];

const HOLIDAY = exactly(
  `(?:.{1,4}年的?|the |this |next )?(?:${CHINESE_HOLIDAYS.pattern}|${ENGLISH_HOLIDAYS.pattern})(?:假期|小?长假)?`,
);

/** Whether the words are the name of a holiday. */
export const isHoliday = (text: string, { start, end }: Stretch): boolean => HOLIDAY.test(text.slice(start, end));
