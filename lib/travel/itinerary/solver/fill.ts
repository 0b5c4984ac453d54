// Fills a skeleton's days with visits, in this order: those of the trip being revised, the needs, the interests, then
// the best that still fit.

import { gentlest, rate } from "./agenda";
import { least, sum } from "./clock";
import type { Effort } from "./effort";
import type { Visit } from "./model";
import { add, type Board, type Sheet, spareOf, trade, visitsOf, without } from "./moves";
import { fixedCost, journeysIn, type Part, type Skeleton } from "./skeleton";
import type { Taste } from "./tastes";
import type { Slot } from "./timetable";
import { isShow } from "./visits";

const MAX_ROUNDS = 3;

export interface Plan extends Skeleton {
  /** For each part, the timetable of each frame. */
  timetables: Slot[][][];
  points: number;
}

function put({ taste }: Board, sheet: Sheet, visits: Visit[], mayRush = true): boolean {
  const agenda = rate(sheet.frame, visits, taste, mayRush);
  Object.assign(sheet, agenda);
  return !!agenda;
}

const isNeeded = (visit: Visit, { needs }: Part): boolean => needs.some((need) => need.isMetBy(visit));

/**
 * Puts back the visits of the trip being revised. If money is short it drops the dearest, those of an interest last.
 */
function restore(board: Board, own: Sheet[], part: Part): void {
  const { loyalty } = board.taste;
  for (const sheet of own) {
    const taken = visitsOf(board.sheets).map(({ title }) => title);
    const earlier = loyalty.visitsOn(sheet.frame.day, part.city.visits).filter(({ title }) => !taken.includes(title));
    if (!put(board, sheet, earlier, sheet.isSettled)) sheet.isSettled = false;
  }
  while (spareOf(board) < 0) {
    const dearest = least(
      visitsOf(own).filter((visit) => !isNeeded(visit, part)),
      ({ cost, interests }) => -cost / (interests.length > 0 ? 1000 : 1),
    );
    const sheet = dearest && own.find(({ visits }) => visits.includes(dearest));
    if (!sheet || !put(board, sheet, without(sheet.visits, dearest))) return;
    sheet.isSettled = false;
  }
}

/**
 * Places the visits that meet a stay's needs. The core, which is known to work, is the fallback if nothing better fits.
 */
function meetNeeds(board: Board, part: Part): void {
  const own = board.sheets.filter((sheet) => sheet.part === part);
  const yields = (visit: Visit): boolean => !isNeeded(visit, part);
  const meet = (allows: (visit: Visit) => boolean): boolean =>
    visitsOf(own).some(allows) ||
    [false, true].some((mayRush) => add(board, own, { allows, insists: true, mayRush, yields }));

  for (const sheet of own) put(board, sheet, []);
  restore(board, own, part);
  const isMet = part.needs.every(({ isMetBy }) => meet(isMetBy));
  const isSeen = isMet && (!part.city.hasSights || meet((visit) => part.needs.length > 0 || !isShow(visit)));
  if (isSeen && spareOf(board) >= 0) return;
  for (const sheet of own) {
    put(board, sheet, part.core.days[sheet.frame.day.index] ?? []);
    sheet.isSettled = false;
  }
}

/**
 * Whether a visit may be added: it is not a show, does not repeat one that is taken, and is not a second way to meet a
 * need.
 */
function isFresh(visit: Visit, taken: Visit[], parts: Part[]): boolean {
  if (isShow(visit) || taken.some(({ ref }) => visit.repeats.has(ref))) return false;
  return !parts.some((part) => isNeeded(visit, part));
}

async function enrich(board: Board, { parts }: Skeleton, effort: Effort): Promise<void> {
  const { sheets, taste } = board;
  for (const interest of taste.loyalty.newInterests) {
    const taken = visitsOf(sheets);
    if (taken.some(({ interests }) => interests.includes(interest))) continue;
    add(board, sheets, {
      allows: (visit) => visit.interests.includes(interest) && isFresh(visit, taken, parts),
      yields: (visit) => visit.interests.length === 0 && !parts.some((part) => isNeeded(visit, part)),
      insists: true,
    });
    await effort.pause();
  }

  function addBest(): boolean {
    const taken = visitsOf(sheets);
    const fresh = new Set(parts.flatMap(({ city }) => city.visits).filter((visit) => isFresh(visit, taken, parts)));
    const allows = (visit: Visit, { isSettled, frame }: Sheet): boolean =>
      (!isSettled && fresh.has(visit)) || (!isShow(visit) && taste.loyalty.toVisit(visit, frame.day) > 0);
    return add(board, sheets, { allows });
  }

  const loose = sheets.filter(({ isSettled }) => !isSettled);
  for (let round = 0, hasMoved = true; hasMoved; round++) {
    while (addBest()) await effort.pause();
    hasMoved = false;
    for (const one of round < MAX_ROUNDS ? loose : []) {
      await effort.pause();
      for (const other of loose)
        if (one !== other && one.part === other.part && trade(board, one, other)) hasMoved = true;
    }
  }
}

function drawbacksOf({ parts }: Skeleton, taste: Taste): number {
  const stays = sum(parts, ({ room, car, city }) => (room ? taste.room(room, city) : 0) + (car ? taste.extra(car) : 0));
  return stays + sum([...journeysIn(parts).entries()], ([leg, journey]) => taste.journey(journey, leg));
}

export async function fill(
  skeleton: Skeleton,
  taste: Taste,
  { budget, forVisits }: { budget: number; forVisits: number },
  effort: Effort,
): Promise<Plan> {
  const { parts, policy } = skeleton;
  const fixed = fixedCost(parts, policy);
  // Every stay starts with its core in place, so that one stay cannot spend the money that another needs.
  const sheets = parts.flatMap((part) =>
    part.frames.map((frame, at): Sheet => {
      const isSettled = taste.loyalty.isSettled(frame.day, part);
      return { part, frame, isSettled, visits: part.core.days[at] ?? [], points: 0 };
    }),
  );
  const board: Board = { sheets, taste, money: Math.min(budget - fixed, forVisits), tried: new WeakMap() };
  for (const part of parts) {
    await effort.pause();
    meetNeeds(board, part);
  }
  await enrich(board, skeleton, effort);
  return {
    ...skeleton,
    cost: fixed + sum(visitsOf(sheets), ({ cost }) => cost),
    timetables: parts.map((part) =>
      sheets.filter((sheet) => sheet.part === part).map(({ frame, visits }) => gentlest(frame, visits, taste)),
    ),
    points: sum(sheets, ({ points }) => points) - drawbacksOf(skeleton, taste) - taste.thrift * fixed,
  };
}
