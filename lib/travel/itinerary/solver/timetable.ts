// Puts times to one day's visits, in a given order, with its meals between them.
import { HOUR } from "./clock";
import { type Frame, MEAL_MINUTES, type Meal } from "./frames";
import { type Site, travelMinutes } from "./geography";
import type { Visit } from "./model";

/** A visit at least this long includes its meal. */
const LONG_VISIT = 5 * HOUR;
const NIGHT_REST = 8 * HOUR;

/** How gently a day is taken. */
export interface Ease {
  /** When the day starts, in minutes past midnight. */
  setOut: number;
  /** How many minutes after its hours open a meal is taken, at the earliest. */
  mealDelay: number;
  lingers: boolean;
  rests: boolean;
}

/** The least gentle day, which keeps only the hard limits. */
export const BRISK: Ease = { setOut: 7 * HOUR, mealDelay: 0, lingers: false, rests: false };

export interface Slot {
  visit?: Visit;
  meal?: Meal;
  /** True for a visit that has a meal inside it. */
  feeds?: boolean;
  site: Site;
  start: number;
  end: number;
}

/** The earliest times that fit, or undefined. It tries each meal at every place in the order. */
export function timetable(frame: Frame, visits: Visit[], ease: Ease): Slot[] | undefined {
  const { day, meals, ready } = frame;
  if (visits.length + meals.length === 0) return [];
  const slots: Slot[] = [];

  function eat(next: number, eaten: number, now: number, here: Site): boolean {
    const meal = meals[eaten];
    if (!meal) return false;
    const earliest = meal.opens + ease.mealDelay;
    const eatAt = (site: Site, start: number): boolean =>
      start + MEAL_MINUTES <= meal.closes && take({ meal, site, start, end: start + MEAL_MINUTES }, next, eaten + 1);
    // Rather than wait for the hour, go on and eat at the next place; at the station only when time is short.
    const ahead = visits[next]?.site ?? frame.to;
    const there = now + travelMinutes(here, ahead);
    const eatHere = (): boolean => eatAt(here, Math.max(now, earliest));
    if (now >= earliest || there + MEAL_MINUTES > meal.closes) return eatHere();
    return (frame.isLast && next === visits.length && eatHere()) || eatAt(ahead, Math.max(there, earliest));
  }

  function see(next: number, eaten: number, now: number, here: Site): boolean {
    const visit = visits[next];
    const hours = visit?.hours[day.index];
    if (!visit || !hours) return false;
    const start = Math.max(5 * Math.ceil((now + travelMinutes(here, visit.site) + visit.lead) / 5), hours.opens);
    if (start + visit.minutes > hours.closes) return false;
    const end = Math.min(start + (ease.lingers ? visit.easyMinutes : visit.minutes), hours.closes);
    const isInside = ({ usual }: Meal): boolean => start <= usual && end >= usual + MEAL_MINUTES;
    const inside = end - start >= LONG_VISIT ? meals.slice(eaten).findLastIndex(isInside) + 1 : 0;
    if (!meals.slice(eaten, eaten + inside).every(isInside)) return false;
    return take({ visit, feeds: inside > 0, site: visit.site, start, end }, next + 1, eaten + inside);
  }

  function take(slot: Slot, next: number, eaten: number): boolean {
    slots.push(slot);
    if (goOn(next, eaten, slot.end, slot.site)) return true;
    slots.pop();
    return false;
  }

  function goOn(next: number, eaten: number, now: number, here: Site): boolean {
    const meal = meals[eaten];
    if (!meal && next === visits.length) return now + travelMinutes(here, frame.to) <= frame.deadline;
    if (now > frame.deadline || (meal && now + MEAL_MINUTES > meal.closes)) return false;
    const opens = visits[next]?.hours[day.index]?.opens ?? now;
    const isHungry = meal && Math.max(now, opens) >= meal.opens;
    const [first, second] = isHungry ? [eat, see] : [see, eat];
    return first(next, eaten, now, here) || second(next, eaten, now, here);
  }

  const cameAtNight = ready < day.midnight + 5 * HOUR;
  const begin = Math.max(day.midnight + ease.setOut, ready + (ease.rests && cameAtNight ? NIGHT_REST : 0));
  return goOn(0, 0, begin, frame.from) ? slots : undefined;
}
