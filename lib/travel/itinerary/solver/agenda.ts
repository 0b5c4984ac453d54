// Scores one day with a given list of visits.
import { HOUR, least, sum } from "./clock";
import type { Frame } from "./frames";
import { travelMinutes } from "./geography";
import type { Visit } from "./model";
import type { Scoring } from "./scoring";
import { BRISK, type Ease, type Slot, timetable } from "./timetable";

/**
 * Points gained for a day with any visit, and lost for each minute on the road, for the square of the hours of
 * visiting, for a rushed day, and for a night spot seen in the morning.
 */
const POINTS = { busyDay: 45, road: 0.45, load: 0.7, rush: 80, wrongHour: 15 };
/** Only what stays open until `late` is worth seeing after `dusk`. */
const EVENING = { dusk: 18.5 * HOUR, late: 21.5 * HOUR };
/** Minutes on the road beyond these tire as much as visiting. */
const USUAL_ROAD = 2 * HOUR;

export interface Agenda {
  visits: Visit[];
  points: number;
}

const isNightSpot = ({ sight }: Visit): boolean => (sight?.closes ?? 0) >= EVENING.late;

function roadOf(frame: Frame, visits: Visit[]): number {
  let [here, road] = [frame.from, 0];
  for (const site of [...visits.map((visit) => visit.site), frame.to]) {
    road += travelMinutes(here, site);
    here = site;
  }
  return road;
}

function keepsPace({ day }: Frame, slots: Slot[], { pace }: Scoring): boolean {
  return slots.every(({ visit, feeds, end }) => {
    if (!visit?.sight) return true;
    return end <= day.midnight + (isNightSpot(visit) || feeds ? pace.endBy : EVENING.dusk);
  });
}

/** The day's timetable at the traveller's pace, with early meals and no lingering, or undefined if it does not fit. */
function atPace(frame: Frame, visits: Visit[], scoring: Scoring): Slot[] | undefined {
  const { pace } = scoring;
  const effort = sum(visits, ({ minutes }) => minutes) + Math.max(0, roadOf(frame, visits) - USUAL_ROAD);
  if (visits.length > pace.visits || (visits.length > 1 && effort > pace.minutes)) return undefined;
  // A day that opens with a tour may start early, since the tour's time is fixed.
  const setOut = visits[0]?.ticket ? BRISK.setOut : pace.setOut;
  const slots = timetable(frame, visits, { setOut, mealDelay: 0, lingers: false, rests: true });
  return slots && keepsPace(frame, slots, scoring) ? slots : undefined;
}

/** Scores a day. Undefined if it breaks a hard limit or, unless it `mayRush`, the traveller's pace. */
export function rate(frame: Frame, visits: Visit[], scoring: Scoring, mayRush = false): Agenda | undefined {
  const easy = atPace(frame, visits, scoring);
  const slots = easy ?? (mayRush || visits.length === 0 ? timetable(frame, visits, BRISK) : undefined);
  if (!slots) return undefined;
  const noon = frame.day.midnight + 12 * HOUR;
  const tooEarly = slots.filter(({ visit, start }) => visit && isNightSpot(visit) && start < noon).length;
  const hours = sum(visits, ({ minutes }) => minutes) / HOUR;
  const worth = sum(visits, (visit) => scoring.merit(visit, frame.day) - scoring.thrift * visit.cost);
  const strain =
    POINTS.road * roadOf(frame, visits) +
    POINTS.load * hours ** 2 +
    POINTS.wrongHour * tooEarly +
    (easy ? 0 : POINTS.rush);
  return { visits, points: worth - strain + (visits.length > 0 ? POINTS.busyDay : 0) };
}

/** The day with one more visit, at the best place in its order. */
export function rateWith(
  frame: Frame,
  visits: Visit[],
  visit: Visit,
  scoring: Scoring,
  mayRush = false,
): Agenda | undefined {
  if (!visit.hours[frame.day.index]) return undefined;
  const agendas = [...visits, visit].flatMap(
    (_, at) => rate(frame, visits.toSpliced(at, 0, visit), scoring, mayRush) ?? [],
  );
  return least(agendas, ({ points }) => -points);
}

/** The most relaxed timetable that fits the day: a late start, meals at their usual hours, and long visits. */
export function gentlest(frame: Frame, visits: Visit[], scoring: Scoring): Slot[] {
  const setOut = visits[0]?.ticket ? BRISK.setOut : scoring.pace.setOut;
  const eases = [true, false].flatMap((lingers) =>
    [HOUR, HOUR / 2, ...(lingers ? [] : [0])].map((mealDelay): Ease => ({ setOut, mealDelay, lingers, rests: true })),
  );
  for (const ease of eases) {
    const slots = timetable(frame, visits, ease);
    if (slots && keepsPace(frame, slots, scoring)) return slots;
  }
  for (const ease of [...eases, { ...BRISK, setOut: 8 * HOUR }, BRISK]) {
    const slots = timetable(frame, visits, ease);
    if (slots) return slots;
  }
  throw new Error(`The solver kept a day that does not fit: ${frame.key}`);
}
