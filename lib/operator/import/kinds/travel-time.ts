import { addDays, type Day, daysBetween, instantAt } from "@/lib/platform/time";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import type { Stop } from "../cells/places";
import type { Time } from "../cells/times";
import { refusal } from "../refusal";

const MAX_DAYS = 8;
const MAX_MINUTES = MAX_DAYS * DAY_MINUTES;

interface Journey {
  from: Stop;
  to: Stop;
  start: Time;
  end: Time;
  endDate?: Day;
  duration?: number;
}

/** When a journey that leaves on `day` arrives, each end by its own place's clock. */
export function arrivalOf(
  { from, to, start, end, endDate, duration }: Journey,
  day: Day,
): { minutes: number; endMinute: number } {
  const leaves = instantAt(day, start.minute, from.place.zone).getTime();
  const after = (days: number): number =>
    (instantAt(day, days * DAY_MINUTES + end.minute, to.place.zone).getTime() - leaves) / 60_000;

  const days = statedDays(end, endDate, day) ?? likeliestDays(after(0), duration);
  const minutes = after(days);
  if (minutes <= 0) throw refusal({ zh: "不晚于出发时间", en: "is not after the departure" }, "end");
  if (minutes > MAX_MINUTES) throw refusal({ zh: "距出发超过 8 天", en: "is over 8 days after the departure" }, "end");
  // A clock change makes a recurring journey an hour longer or shorter.
  if (duration && Math.abs(duration - minutes) > 60) {
    throw refusal({ zh: "与出发、到达时间不符", en: "does not fit the times of departure and arrival" }, "duration");
  }
  return { minutes, endMinute: days * DAY_MINUTES + end.minute };
}

/** How many days after `day` the row says that it arrives, if it says. */
function statedDays(
  { day: ownDate, monthDays, daysLater }: Time,
  endDate: Day | undefined,
  day: Day,
): number | undefined {
  const said = [endDate, ownDate].flatMap((date) => (date ? daysBetween(day, date) : []));
  if (daysLater !== undefined) said.push(daysLater);
  if (monthDays) {
    const near = Array.from({ length: MAX_DAYS + 2 }, (_, at) => at - 1);
    const days = near.find((offset) => monthDays.includes(addDays(day, offset).slice(5)));
    if (days === undefined)
      throw refusal({ zh: "不在出发后的 8 天之内", en: "is not within 8 days of the departure" }, "end");
    said.push(days);
  }
  if (new Set(said).size > 1) throw refusal({ zh: "与到达日期不符", en: "does not fit the date of arrival" }, "end");
  return said[0];
}

/**
 * Guesses how many days later a journey arrives: the number that best fits its duration, or else the fewest possible.
 */
function likeliestDays(sameDayMinutes: number, duration?: number): number {
  return duration ? Math.round((duration - sameDayMinutes) / DAY_MINUTES) : Math.ceil(-sameDayMinutes / DAY_MINUTES);
}
