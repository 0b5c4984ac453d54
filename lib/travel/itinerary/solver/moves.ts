// The changes that filling may make to the days. Each keeps every hard limit.
import { type Agenda, rate, rateWith } from "./agenda";
import { least, sum } from "./clock";
import type { Frame } from "./frames";
import type { Visit } from "./model";
import type { Scoring } from "./scoring";
import type { Part } from "./skeleton";

/** One day in one city, with the visits chosen so far. */
export interface DraftDay extends Agenda {
  part: Part;
  frame: Frame;
  /** True while a revision gives no reason to change this day. */
  isSettled: boolean;
}

export interface Draft {
  draftDays: DraftDay[];
  scoring: Scoring;
  /** What all the visits may cost. */
  money: number;
  /** A cache, by a day's list of visits, of that day's score with each further visit at the traveller's pace. */
  tried: WeakMap<Visit[], Map<Visit, Agenda | undefined>>;
}

export interface Wish {
  allows(visit: Visit, draftDay: DraftDay): boolean;
  /** Add a visit even if the day's score falls. */
  insists?: boolean;
  mayRush?: boolean;
  /** Whether a visit may be removed to make room. */
  yields?(visit: Visit): boolean;
}

export const visitsOf = (draftDays: DraftDay[]): Visit[] => draftDays.flatMap(({ visits }) => visits);
export const spareOf = ({ draftDays, money }: Draft): number => money - sum(visitsOf(draftDays), ({ cost }) => cost);
export const without = (visits: Visit[], gone?: Visit): Visit[] => visits.filter((visit) => visit !== gone);

/** Adds the visit that raises the score most, and returns whether it added one. */
export function add(draft: Draft, among: DraftDay[], { allows, insists, mayRush, yields }: Wish): boolean {
  const { scoring, tried } = draft;
  const spare = spareOf(draft);
  const titles = new Set(visitsOf(draft.draftDays).map(({ title }) => title));
  const moves = among.flatMap((draftDay) => {
    const { frame, visits } = draftDay;
    const known = (!mayRush && tried.get(visits)) || new Map<Visit, Agenda | undefined>();
    if (!mayRush) tried.set(visits, known);
    const leaving = [undefined, ...visits.filter((visit) => yields?.(visit))];
    const open = draftDay.part.city.visits.filter((visit) => !titles.has(visit.title) && allows(visit, draftDay));
    return open.flatMap((visit) =>
      leaving.flatMap((gone) => {
        if (visit.cost > spare + (gone?.cost ?? 0)) return [];
        if (!known.has(visit)) known.set(visit, rateWith(frame, visits, visit, scoring, mayRush));
        const agenda = gone ? rateWith(frame, without(visits, gone), visit, scoring, mayRush) : known.get(visit);
        return agenda ? [{ draftDay, agenda, gain: agenda.points - draftDay.points }] : [];
      }),
    );
  });
  const best = least(moves, ({ gain }) => -gain);
  if (!best || (!insists && best.gain <= 0)) return false;
  Object.assign(best.draftDay, best.agenda);
  return true;
}

/** Moves a visit to another day, or trades it for one there, if the two days together gain. */
export function trade({ scoring }: Draft, one: DraftDay, other: DraftDay): boolean {
  for (const given of one.visits) {
    for (const got of [undefined, ...other.visits]) {
      const theirs = rateWith(other.frame, without(other.visits, got), given, scoring);
      const rest = without(one.visits, given);
      const ours = theirs && (got ? rateWith(one.frame, rest, got, scoring) : rate(one.frame, rest, scoring));
      if (!theirs || !ours || ours.points + theirs.points <= one.points + other.points + 1) continue;
      Object.assign(one, ours);
      Object.assign(other, theirs);
      return true;
    }
  }
  return false;
}
