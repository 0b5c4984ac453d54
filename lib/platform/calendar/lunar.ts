import chineseDays from "chinese-days";
import { addDays, type Day, daysBetween } from "../time";

/** When a holiday falls in a year. */
export type Yearly = (year: number) => Day | undefined;

// The library's own conversions depend on the server's time zone, so days are counted from its tables of month lengths.
const FIRST_YEAR = 1900;
const LAST_YEAR = 2099;
const newYears: Day[] = ["1900-01-31"];

/** Days from the lunar new year to the start of a month; month 13 is the next new year. */
function daysBefore(year: number, month: number): number {
  const leap = chineseDays.getYearLeapMonth(year);
  let days = leap.leapMonth && leap.leapMonth < month ? leap.days : 0;
  for (let earlier = 1; earlier < month; earlier++) days += chineseDays.monthDays(year, earlier);
  return days;
}

function newYear(year: number): Day {
  const index = year - FIRST_YEAR;
  newYears[index] ??= addDays(newYear(year - 1), daysBefore(year - 1, 13));
  return newYears[index];
}

const hasTables = (year: number): boolean => year >= FIRST_YEAR && year <= LAST_YEAR;

/** A day of the lunar year that starts in `year`. */
export function lunar(month: number, day: number): Yearly {
  return (year) => {
    const exists =
      hasTables(year) && month >= 1 && month <= 12 && day >= 1 && day <= chineseDays.monthDays(year, month);
    return exists ? addDays(newYear(year), daysBefore(year, month) + day - 1) : undefined;
  };
}

export function solarTerm(month: number, term: Parameters<typeof chineseDays.getSolarTermDate>[2]): Yearly {
  return (year) => {
    if (!hasTables(year)) return undefined;
    // West of Greenwich the library gives every date a day early; asking it to echo one shows by how much.
    const day = chineseDays.getSolarTermDate(year, month, term);
    return addDays(day, daysBetween(chineseDays.getDayDetail(day).date, day));
  };
}
