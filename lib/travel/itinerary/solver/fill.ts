// Fills a skeleton's days with visits, in this order: those of the trip being revised, the needs, the interests, then
// the best that still fit.

import { gentlest, rate } from "./agenda";
import { least, sum } from "./clock";
import type { Effort } from "./effort";
import type { Visit } from "./model";
import { add, type Draft, type DraftDay, spareOf, trade, visitsOf, without } from "./moves";
import type { Scoring } from "./scoring";
import { fixedCost, journeysIn, type Part, type Skeleton } from "./skeleton";
import type { Slot } from "./timetable";
import { isShow } from "./visits";

const MAX_ROUNDS = 3;

export interface Plan extends Skeleton {
  /** For each part, the timetable of each frame. */
  timetables: Slot[][][];
  points: number;
}

function put({ scoring }: Draft, draftDay: DraftDay, visits: Visit[], mayRush = true): boolean {
  const agenda = rate(draftDay.frame, visits, scoring, mayRush);
  Object.assign(draftDay, agenda);
  return !!agenda;
}

const isNeeded = (visit: Visit, { needs }: Part): boolean => needs.some((need) => need.isMetBy(visit));

/**
 * Puts back the visits of the trip being revised. If money is short it drops the dearest, those of an interest last.
 */
function restore(draft: Draft, own: DraftDay[], part: Part): void {
  const { continuity } = draft.scoring;
  for (const draftDay of own) {
    const taken = visitsOf(draft.draftDays).map(({ title }) => title);
    const earlier = continuity
      .visitsOn(draftDay.frame.day, part.city.visits)
      .filter(({ title }) => !taken.includes(title));
    if (!put(draft, draftDay, earlier, draftDay.isSettled)) draftDay.isSettled = false;
  }
  while (spareOf(draft) < 0) {
    const dearest = least(
      visitsOf(own).filter((visit) => !isNeeded(visit, part)),
      ({ cost, interests }) => -cost / (interests.length > 0 ? 1000 : 1),
    );
    const draftDay = dearest && own.find(({ visits }) => visits.includes(dearest));
    if (!draftDay || !put(draft, draftDay, without(draftDay.visits, dearest))) return;
    draftDay.isSettled = false;
  }
}

/**
 * Places the visits that meet a stay's needs. The core, which is known to work, is the fallback if nothing better fits.
 */
function meetNeeds(draft: Draft, part: Part): void {
  const own = draft.draftDays.filter((draftDay) => draftDay.part === part);
  const yields = (visit: Visit): boolean => !isNeeded(visit, part);
  const meet = (allows: (visit: Visit) => boolean): boolean =>
    visitsOf(own).some(allows) ||
    [false, true].some((mayRush) => add(draft, own, { allows, insists: true, mayRush, yields }));

  for (const draftDay of own) put(draft, draftDay, []);
  restore(draft, own, part);
  const isMet = part.needs.every(({ isMetBy }) => meet(isMetBy));
  const isSeen = isMet && (!part.city.hasSights || meet((visit) => part.needs.length > 0 || !isShow(visit)));
  if (isSeen && spareOf(draft) >= 0) return;
  for (const draftDay of own) {
    put(draft, draftDay, part.core.days[draftDay.frame.day.index] ?? []);
    draftDay.isSettled = false;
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

async function enrich(draft: Draft, { parts }: Skeleton, effort: Effort): Promise<void> {
  const { draftDays, scoring } = draft;
  for (const interest of scoring.continuity.newInterests) {
    const taken = visitsOf(draftDays);
    if (taken.some(({ interests }) => interests.includes(interest))) continue;
    add(draft, draftDays, {
      allows: (visit) => visit.interests.includes(interest) && isFresh(visit, taken, parts),
      yields: (visit) => visit.interests.length === 0 && !parts.some((part) => isNeeded(visit, part)),
      insists: true,
    });
    await effort.pause();
  }

  function addBest(): boolean {
    const taken = visitsOf(draftDays);
    const fresh = new Set(parts.flatMap(({ city }) => city.visits).filter((visit) => isFresh(visit, taken, parts)));
    const allows = (visit: Visit, { isSettled, frame }: DraftDay): boolean =>
      (!isSettled && fresh.has(visit)) || (!isShow(visit) && scoring.continuity.toVisit(visit, frame.day) > 0);
    return add(draft, draftDays, { allows });
  }

  const loose = draftDays.filter(({ isSettled }) => !isSettled);
  for (let round = 0, hasMoved = true; hasMoved; round++) {
    while (addBest()) await effort.pause();
    hasMoved = false;
    for (const one of round < MAX_ROUNDS ? loose : []) {
      await effort.pause();
      for (const other of loose)
        if (one !== other && one.part === other.part && trade(draft, one, other)) hasMoved = true;
    }
  }
}

function drawbacksOf({ parts }: Skeleton, scoring: Scoring): number {
  const stays = sum(
    parts,
    ({ room, car, city }) => (room ? scoring.room(room, city) : 0) + (car ? scoring.extra(car) : 0),
  );
  return stays + sum([...journeysIn(parts).entries()], ([leg, journey]) => scoring.journey(journey, leg));
}

export async function fill(
  skeleton: Skeleton,
  scoring: Scoring,
  { budget, forVisits }: { budget: number; forVisits: number },
  effort: Effort,
): Promise<Plan> {
  const { parts, policy } = skeleton;
  const fixed = fixedCost(parts, policy);
  // Every stay starts with its core in place, so that one stay cannot spend the money that another needs.
  const draftDays = parts.flatMap((part) =>
    part.frames.map((frame, at): DraftDay => {
      const isSettled = scoring.continuity.isSettled(frame.day, part);
      return { part, frame, isSettled, visits: part.core.days[at] ?? [], points: 0 };
    }),
  );
  const draft: Draft = { draftDays, scoring, money: Math.min(budget - fixed, forVisits), tried: new WeakMap() };
  for (const part of parts) {
    await effort.pause();
    meetNeeds(draft, part);
  }
  await enrich(draft, skeleton, effort);
  return {
    ...skeleton,
    cost: fixed + sum(visitsOf(draftDays), ({ cost }) => cost),
    timetables: parts.map((part) =>
      draftDays
        .filter((draftDay) => draftDay.part === part)
        .map(({ frame, visits }) => gentlest(frame, visits, scoring)),
    ),
    points: sum(draftDays, ({ points }) => points) - drawbacksOf(skeleton, scoring) - scoring.thrift * fixed,
  };
}
