// Fills a skeleton's days: the needs first, then the best visit that fits until none does, then moves between days.
import { HOUR, least, sum } from "./clock";
import type { Effort } from "./effort";
import type { Frame } from "./frames";
import { travelMinutes } from "./geography";
import type { Visit } from "./model";
import { fixedCost, type Part, type Skeleton } from "./skeleton";
import type { Taste } from "./tastes";
import { BRISK, type Ease, type Slot, timetable } from "./timetable";

/** Points: for a day with something in it, and against each minute on the road and each squared hour of visiting. */
const POINTS = { busyDay: 45, road: 0.45, load: 0.7, rush: 40 };
const MAX_ROUNDS = 3;

interface Agenda {
  visits: Visit[];
  points: number;
}

interface Sheet extends Agenda {
  part: Part;
  frame: Frame;
  isSettled: boolean;
}

export interface Plan extends Skeleton {
  /** For each part, the timetable of each frame. */
  timetables: Slot[][][];
  points: number;
}

function easesOf({ pace }: Taste): Ease[] {
  const gentle = { setOut: pace.setOut, rests: true };
  return [
    { ...gentle, mealDelay: HOUR, lingers: true },
    { ...gentle, mealDelay: 30, lingers: true },
    { ...gentle, mealDelay: HOUR, lingers: false },
    { ...gentle, mealDelay: 30, lingers: false },
    { ...gentle, mealDelay: 0, lingers: false },
    { ...BRISK, mealDelay: HOUR },
    BRISK,
  ];
}

export async function fill(skeleton: Skeleton, taste: Taste, budget: number, effort: Effort): Promise<Plan> {
  const { pace, loyalty, thrift } = taste;
  const usual: Ease = { setOut: pace.setOut, mealDelay: 0, lingers: false, rests: true };
  const needs = skeleton.parts.flatMap((part) => part.needs);
  const isNeeded = (visit: Visit): boolean => needs.some((need) => need.isMetBy(visit));

  /** Nothing if the day breaks a hard limit or, unless it is `forced`, the pace. */
  function rate(frame: Frame, visits: Visit[], forced = false): Agenda | undefined {
    const minutes = sum(visits, (visit) => visit.minutes);
    const isLight = visits.length <= 1 || (visits.length <= pace.visits && minutes <= pace.minutes);
    // A tour or a show begins when it begins.
    const slots = isLight
      ? timetable(frame, visits, visits[0]?.ticket ? { ...usual, setOut: BRISK.setOut } : usual)
      : undefined;
    const isEasy = slots?.every(({ visit, end }) => !visit?.sight || end <= frame.day.midnight + pace.endBy);
    const mayRush = forced || visits.every(isNeeded);
    if (!isEasy && !(mayRush && timetable(frame, visits, BRISK))) return undefined;
    const stops = [frame.from, ...visits.map(({ site }) => site), frame.to];
    const road = sum(
      stops.slice(1).map((site, at) => travelMinutes(stops[at] ?? site, site)),
      (time) => time,
    );
    const worth = sum(visits, (visit) => taste.merit(visit, frame.day) - thrift * visit.cost);
    const strain = POINTS.road * road + POINTS.load * (minutes / HOUR) ** 2 + (isEasy ? 0 : POINTS.rush);
    return { visits, points: worth - strain + (visits.length > 0 ? POINTS.busyDay : 0) };
  }

  function bestWith(frame: Frame, visits: Visit[], visit: Visit, forced = false): Agenda | undefined {
    if (!visit.hours[frame.day.index]) return undefined;
    const agendas = [...visits, visit].flatMap((_, at) => rate(frame, visits.toSpliced(at, 0, visit), forced) ?? []);
    return least(agendas, ({ points }) => -points);
  }

  const sheets = skeleton.parts.flatMap((part) =>
    part.frames.map(
      (frame): Sheet => ({ part, frame, visits: [], points: 0, isSettled: loyalty.isSettled(frame.day, part) }),
    ),
  );
  const set = (sheet: Sheet, visits: Visit[]): Sheet => Object.assign(sheet, rate(sheet.frame, visits, true));
  const chosen = (among = sheets): Visit[] => among.flatMap(({ visits }) => visits);
  const spare = (): number => budget - fixedCost(skeleton.parts, skeleton.policy) - sum(chosen(), ({ cost }) => cost);
  const isNew = (visit: Visit, taken: Visit[]): boolean =>
    !taken.some(
      ({ title, ticket }) =>
        title === visit.title ||
        (ticket && ticket.offer.kind === visit.ticket?.offer.kind && visit.ticket.offer.kind === "concert"),
    );
  const tried = new WeakMap<Visit[], Map<Visit, Agenda | undefined>>();

  /** Adds the visit that gains most. A forced one is added even at a loss. */
  function add(among: Sheet[], allows: (visit: Visit, sheet: Sheet) => boolean, forced: boolean): boolean {
    const [money, taken] = [spare(), chosen()];
    const moves = among.flatMap((sheet) => {
      const known = (!forced && tried.get(sheet.visits)) || new Map<Visit, Agenda | undefined>();
      if (!forced) tried.set(sheet.visits, known);
      return sheet.part.city.visits.flatMap((visit) => {
        if (visit.cost > money || !allows(visit, sheet) || !isNew(visit, taken)) return [];
        if (!known.has(visit)) known.set(visit, bestWith(sheet.frame, sheet.visits, visit, forced));
        const agenda = known.get(visit);
        return agenda ? [{ sheet, agenda, gain: agenda.points - sheet.points }] : [];
      });
    });
    const best = least(moves, ({ gain }) => -gain);
    if (!best || (!forced && best.gain <= 0)) return false;
    Object.assign(best.sheet, best.agenda);
    return true;
  }

  /** Starts from the given days, and adds what the part needs. False if that cannot be done. */
  function begin(part: Part, visitsOf: (sheet: Sheet) => Visit[], isGentle: boolean): boolean {
    const own = sheets.filter((sheet) => sheet.part === part);
    for (const sheet of own) set(sheet, []);
    for (const sheet of own) {
      const visits = visitsOf(sheet).filter((visit) => isNew(visit, chosen()));
      Object.assign(sheet, rate(sheet.frame, visits, !isGentle));
    }
    const isMet = part.needs.every((need) => chosen(own).some(need.isMetBy) || add(own, need.isMetBy, true));
    const isSeen = isMet && (chosen(own).length > 0 || !part.city.hasSights || add(own, () => true, false));
    return isSeen && spare() >= 0;
  }

  const coreOf = ({ part, frame }: Sheet): Visit[] => part.core.days[frame.day.index] ?? [];
  // Every part holds its core from the start, so that one part cannot spend what another needs.
  for (const sheet of sheets) set(sheet, coreOf(sheet));
  for (const part of skeleton.parts) {
    await effort.pause();
    const earlier = ({ frame }: Sheet): Visit[] => loyalty.visitsOn(frame.day, part.city.visits);
    if (begin(part, earlier, true) || begin(part, () => [], true)) continue;
    for (const sheet of sheets) if (sheet.part === part) set(sheet, coreOf(sheet));
  }

  function isWelcome(visit: Visit, { frame, isSettled }: Sheet, taken: Visit[]): boolean {
    if (loyalty.toVisit(visit, frame.day) > 0) return true;
    const isRepeat = taken.some(
      (other) => visit.repeats.has(other.ref) || needs.some((need) => need.isMetBy(visit) && need.isMetBy(other)),
    );
    return !isSettled && !isRepeat && visit.ticket?.offer.kind !== "concert";
  }

  /** Moves a visit to another day, or trades it for one there, if both days together gain. */
  function trade(one: Sheet, other: Sheet): boolean {
    const without = (visits: Visit[], visit?: Visit): Visit[] => visits.filter((kept) => kept !== visit);
    for (const given of one.visits) {
      for (const got of [undefined, ...other.visits]) {
        const theirs = bestWith(other.frame, without(other.visits, got), given);
        const rest = without(one.visits, given);
        const ours = theirs && (got ? bestWith(one.frame, rest, got) : rate(one.frame, rest));
        if (!theirs || !ours || ours.points + theirs.points <= one.points + other.points + 1) continue;
        Object.assign(one, ours);
        Object.assign(other, theirs);
        return true;
      }
    }
    return false;
  }

  for (let round = 0, hasMoved = true; hasMoved; round++) {
    for (let taken = chosen(); add(sheets, (visit, sheet) => isWelcome(visit, sheet, taken), false); taken = chosen()) {
      await effort.pause();
    }
    hasMoved = false;
    const loose = round < MAX_ROUNDS ? sheets.filter(({ isSettled }) => !isSettled) : [];
    for (const one of loose) {
      await effort.pause();
      for (const other of loose) if (one !== other && one.part === other.part && trade(one, other)) hasMoved = true;
    }
  }

  const eases = easesOf(taste);
  function gentlest({ frame, visits }: Sheet): Slot[] {
    for (const ease of eases) {
      const slots = timetable(frame, visits, ease);
      if (slots) return slots;
    }
    throw new Error(`The solver kept a day that does not fit: ${frame.key}`);
  }

  const { parts, policy } = skeleton;
  const fixed = fixedCost(parts, policy);
  const drawbacks =
    sum(parts.slice(0, 1), ({ arrival }) => taste.journey(arrival, 0)) +
    sum([...parts.entries()], ([at, { departure }]) => taste.journey(departure, at + 1)) +
    sum(parts, ({ room, car, city }) => (room ? taste.room(room, city) : 0) + (car ? taste.extra(car) : 0));
  return {
    ...skeleton,
    cost: fixed + sum(chosen(), ({ cost }) => cost),
    timetables: parts.map((part) => sheets.filter((sheet) => sheet.part === part).map(gentlest)),
    points: sum(sheets, ({ points }) => points) - drawbacks - thrift * fixed,
  };
}
