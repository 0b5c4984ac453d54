// Finds a stay's "core": the cheapest visits that meet its needs, by branch and bound over visits, days and orders.
import { HOUR, overlap, sum } from "./clock";
import type { Effort } from "./effort";
import type { Frame } from "./frames";
import { travelMinutes } from "./geography";
import type { City, Need, Visit } from "./model";
import { BRISK, timetable } from "./timetable";

const MAX_NEEDS_A_DAY = 5;
const MAX_STEPS = 3000;
/** Where no sights are known, a stay is worth making if it leaves at least this much daytime free. */
const FREE_TIME = { least: 3 * HOUR, from: 9 * HOUR, to: 21 * HOUR };

export interface Core {
  cost: number;
  /** For each frame, its visits in order. */
  days: Visit[][];
}

const ANY_VISIT: Need = { limit: "time", isMetBy: () => true };

export type CoreFinder = (frames: Frame[]) => Core | undefined;

function daytimeOf({ day: { midnight }, ready, deadline, from, to }: Frame): number {
  return overlap(ready, deadline - travelMinutes(from, to), midnight + FREE_TIME.from, midnight + FREE_TIME.to);
}

/** Each need with its visits, cheapest first; the needs with the fewest visits come first. */
function choicesFor(city: City, needs: Need[]): { need: Need; visits: Visit[] }[] {
  return (needs.length === 0 && city.hasSights ? [ANY_VISIT] : needs)
    .map((need) => ({ need, visits: city.visits.filter(need.isMetBy).sort((a, b) => a.cost - b.cost) }))
    .sort((a, b) => a.visits.length - b.visits.length);
}

/** A lower bound on the cost of a core. Each visit's cost is shared among the needs that it meets. */
export function leastCost(city: City, needs: Need[]): number {
  const share = (visit: Visit): number => visit.cost / (needs.filter((need) => need.isMetBy(visit)).length || 1);
  return sum(choicesFor(city, needs), ({ visits }) => Math.min(...visits.map(share)));
}

export function coreFinder(city: City, needs: Need[], effort: Effort): CoreFinder {
  const choices = choicesFor(city, needs);
  const floor = leastCost(city, needs);
  const orders = new Map<string, Visit[] | undefined>();

  function anyOrder(frame: Frame, placed: Visit[], rest: Visit[]): Visit[] | undefined {
    if (rest.length === 0) {
      effort.tries--;
      return timetable(frame, placed, BRISK) && placed;
    }
    for (const visit of rest) {
      const order = anyOrder(
        frame,
        [...placed, visit],
        rest.filter((other) => other !== visit),
      );
      if (order) return order;
    }
    return undefined;
  }

  function orderOf(frame: Frame, visits: Visit[]): Visit[] | undefined {
    const key = `${frame.key} ${visits.map(({ ref }) => ref).sort()}`;
    if (!orders.has(key)) orders.set(key, anyOrder(frame, [], visits));
    return orders.get(key);
  }

  return (frames) => {
    if (!frames.every((frame) => orderOf(frame, []))) return undefined;
    if (choices.length === 0 && sum(frames, daytimeOf) < FREE_TIME.least) return undefined;
    const days: Visit[][] = frames.map(() => []);
    const room = frames.map(({ day, ready, deadline }) => deadline - Math.max(ready, day.midnight + BRISK.setOut));
    let best: Core | undefined;
    let steps = MAX_STEPS;

    function place(at: number, cost: number): void {
      const choice = choices[at];
      if (!choice) {
        best = { cost, days: [...days] };
        return;
      }
      const taken = days.flat();
      if (taken.some(choice.need.isMetBy)) {
        place(at + 1, cost);
        return;
      }
      for (const visit of choice.visits) {
        if (taken.some(({ title }) => title === visit.title)) continue;
        for (const [index, frame] of frames.entries()) {
          if ((best && Math.max(floor, cost + visit.cost) >= best.cost) || steps <= 0 || effort.tries <= 0) return;
          const before = days[index] ?? [];
          if (!visit.hours[index] || visit.minutes > (room[index] ?? 0) || before.length === MAX_NEEDS_A_DAY) continue;
          steps--;
          effort.tries--;
          const order = orderOf(frame, [...before, visit]);
          if (!order) continue;
          days[index] = order;
          place(at + 1, cost + visit.cost);
          days[index] = before;
        }
      }
    }

    place(0, 0);
    return best;
  };
}
