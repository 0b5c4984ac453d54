// Frames: the part of each day of a stay that the journeys leave free.
import { DAY, HOUR, overlap } from "./clock";
import { type Site, travelMinutes } from "./geography";
import type { Base, CityDay } from "./model";

export const MEAL_MINUTES = HOUR;
const MEALS = [
  { name: "lunch", opens: 11 * HOUR, closes: 14.5 * HOUR, usual: 12 * HOUR },
  { name: "dinner", opens: 17 * HOUR, closes: 21 * HOUR, usual: 18.5 * HOUR },
] as const;
/** The minutes after an arrival and before a departure in which no meal is planned, since it is eaten on the way. */
const ON_THE_WAY = { train: { after: 90, before: 90 }, flight: { after: 150, before: 210 } };
const BAGS_MINUTES = 15;

export interface Meal {
  name: "lunch" | "dinner";
  opens: number;
  closes: number;
  usual: number;
}

export interface Frame {
  /** Frames with the same key allow the same timetables. */
  key: string;
  day: CityDay;
  from: Site;
  to: Site;
  /** When the traveller has arrived and left the bags, which may be days before. */
  ready: number;
  /** When to be at `to`. */
  deadline: number;
  isLast: boolean;
  meals: Meal[];
}

/** Where the nights are spent, if there are any. Lodging that the traveller arranges is assumed to be in the centre. */
export function bedOf({ city, arrival, room }: Base): Site | undefined {
  return room?.site ?? (city.own && arrival.firstNight < city.endDate ? city.centre : undefined);
}

/** A frame for each day of a stay, or undefined if the departure leaves before it can be reached. */
export function framesOf(base: Base): Frame[] | undefined {
  const { city, arrival, departure, room } = base;
  const home = bedOf(base) ?? arrival.to;
  const isThere = !room && arrival.rides.length === 0;
  const ready = arrival.outAt + (bedOf(base) && !isThere ? travelMinutes(arrival.to, home) + BAGS_MINUTES : 0);
  const leaves = departure.boardBy - travelMinutes(home, departure.from);
  if (ready > leaves) return undefined;
  const inTown = arrival.arrives + ON_THE_WAY[arrival.rides.at(-1)?.offer.kind ?? "train"].after;
  const gone = departure.departs - ON_THE_WAY[departure.rides[0]?.offer.kind ?? "train"].before;
  return city.days.map((day) => {
    const { midnight } = day;
    const isLast = day.date === city.endDate;
    const [to, deadline] = isLast ? [departure.from, departure.boardBy] : [home, Math.min(midnight + DAY, leaves)];
    const meals = MEALS.map(({ name, opens, closes, usual }) => ({
      name,
      opens: midnight + opens,
      closes: midnight + closes,
      usual: midnight + usual,
    })).filter(({ opens, closes }) => overlap(opens, closes, inTown, gone) >= MEAL_MINUTES);
    const key = [day.date, home.key, to.key, Math.max(ready, midnight), deadline, ...meals.map(({ name }) => name)];
    return { key: key.join(" "), day, from: home, to, ready, deadline, isLast, meals };
  });
}
