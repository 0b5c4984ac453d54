// China's public holidays: as published, or else the festivals with their usual days off.
import schedule from "chinese-days/dist/chinese-days.json" with { type: "json" };
import type { Text } from "../locale";
import { addDays, type Day, weekdayOf } from "../time";
import { lunar, solarTerm, type Yearly } from "./lunar";

interface Festival {
  name: Text;
  on: Yearly;
  /** Days off before and after the festival, in a year whose schedule is not yet published. */
  before?: number;
  after?: number;
}

const FESTIVALS: Festival[] = [
  { name: { zh: "元旦", en: "New Year" }, on: (year) => `${year}-01-01` },
  { name: { zh: "春节", en: "Spring Festival" }, on: lunar(1, 1), before: 1, after: 6 },
  { name: { zh: "清明", en: "Qingming" }, on: solarTerm(4, "pure_brightness") },
  { name: { zh: "劳动节", en: "Labour Day" }, on: (year) => `${year}-05-01`, after: 4 },
  { name: { zh: "端午", en: "Dragon Boat Festival" }, on: lunar(5, 5) },
  { name: { zh: "国庆", en: "National Day" }, on: (year) => `${year}-10-01`, after: 6 },
  { name: { zh: "中秋", en: "Mid-Autumn Festival" }, on: lunar(8, 15) },
];

const yearOf = (day: Day): number => Number(day.slice(0, 4));
const isDayOff = (day: Day): boolean => day in schedule.holidays || (weekdayOf(day) > 5 && !(day in schedule.workdays));

/** The official run of days off around a holiday in China, or its usual length. */
export function daysOff(day: Day): [Day, Day] {
  if (!(day in schedule.holidays)) {
    const { before = 0, after = 0 } = FESTIVALS.find(({ on }) => on(yearOf(day)) === day) ?? {};
    return [addDays(day, -before), addDays(day, after)];
  }
  let [first, last] = [day, day];
  while (isDayOff(addDays(first, -1))) first = addDays(first, -1);
  while (isDayOff(addDays(last, 1))) last = addDays(last, 1);
  return [first, last];
}

export interface Holiday {
  name: Text;
  first: Day;
  last: Day;
}

const years = new Map<number, Holiday[]>();

function holidaysIn(year: number): Holiday[] {
  const known =
    years.get(year) ??
    FESTIVALS.flatMap(({ name, on }) => {
      const day = on(year);
      if (!day) return [];
      const [first, last] = daysOff(day);
      return { name, first, last };
    });
  years.set(year, known);
  return known;
}

/** The public holiday whose days off include `day`, if any. */
export function holidayOn(day: Day): Holiday | undefined {
  const includes = ({ first, last }: Holiday): boolean => first <= day && day <= last;
  // The New Year's days off may begin in December.
  return holidaysIn(yearOf(day)).find(includes) ?? holidaysIn(yearOf(day) + 1).find(includes);
}
