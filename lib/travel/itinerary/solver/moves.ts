// The changes that filling may make to the days. Each keeps every hard limit.
import { type Agenda, rate, rateWith } from "./agenda";
import { least, sum } from "./clock";
import type { Frame } from "./frames";
import type { Visit } from "./model";
import type { Part } from "./skeleton";
import type { Taste } from "./tastes";

/** One day in one city, with the visits chosen so far. */
export interface Sheet extends Agenda {
  part: Part;
  frame: Frame;
  /** True while a revision gives no reason to change this day. */
  isSettled: boolean;
}

export interface Board {
  sheets: Sheet[];
  taste: Taste;
  /** What all the visits may cost. */
  money: number;
  /** A cache, by a day's list of visits, of that day's score with each further visit at the traveller's pace. */
  tried: WeakMap<Visit[], Map<Visit, Agenda | undefined>>;
}

export interface Wish {
  allows(visit: Visit, sheet: Sheet): boolean;
  /** Add a visit even if the day's score falls. */
  insists?: boolean;
  mayRush?: boolean;
  /** Whether a visit may be removed to make room. */
  yields?(visit: Visit): boolean;
}

export const visitsOf = (sheets: Sheet[]): Visit[] => sheets.flatMap(({ visits }) => visits);
export const spareOf = ({ sheets, money }: Board): number => money - sum(visitsOf(sheets), ({ cost }) => cost);
export const without = (visits: Visit[], gone?: Visit): Visit[] => visits.filter((visit) => visit !== gone);

/** Adds the visit that raises the score most, and returns whether it added one. */
export function add(board: Board, among: Sheet[], { allows, insists, mayRush, yields }: Wish): boolean {
  const { taste, tried } = board;
  const spare = spareOf(board);
  const titles = new Set(visitsOf(board.sheets).map(({ title }) => title));
  const moves = among.flatMap((sheet) => {
    const { frame, visits } = sheet;
    const known = (!mayRush && tried.get(visits)) || new Map<Visit, Agenda | undefined>();
    if (!mayRush) tried.set(visits, known);
    const leaving = [undefined, ...visits.filter((visit) => yields?.(visit))];
    const open = sheet.part.city.visits.filter((visit) => !titles.has(visit.title) && allows(visit, sheet));
    return open.flatMap((visit) =>
      leaving.flatMap((gone) => {
        if (visit.cost > spare + (gone?.cost ?? 0)) return [];
        if (!known.has(visit)) known.set(visit, rateWith(frame, visits, visit, taste, mayRush));
        const agenda = gone ? rateWith(frame, without(visits, gone), visit, taste, mayRush) : known.get(visit);
        return agenda ? [{ sheet, agenda, gain: agenda.points - sheet.points }] : [];
      }),
    );
  });
  const best = least(moves, ({ gain }) => -gain);
  if (!best || (!insists && best.gain <= 0)) return false;
  Object.assign(best.sheet, best.agenda);
  return true;
}

/** Moves a visit to another day, or trades it for one there, if the two days together gain. */
export function trade({ taste }: Board, one: Sheet, other: Sheet): boolean {
  for (const given of one.visits) {
    for (const got of [undefined, ...other.visits]) {
      const theirs = rateWith(other.frame, without(other.visits, got), given, taste);
      const rest = without(one.visits, given);
      const ours = theirs && (got ? rateWith(one.frame, rest, got, taste) : rate(one.frame, rest, taste));
      if (!theirs || !ours || ours.points + theirs.points <= one.points + other.points + 1) continue;
      Object.assign(one, ours);
      Object.assign(other, theirs);
      return true;
    }
  }
  return false;
}
