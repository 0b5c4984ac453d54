import type { Runtime } from "@/lib/runtime";
import { solve } from "@/lib/travel/itinerary/solve";
import { verify, verifyName } from "@/lib/travel/itinerary/verify";
import { randomProblem } from "@/test/trips";
import { printTable } from "../table";
import { SPREAD, spreadOf } from "./spread";

/** How long the work took, and the longest that anything else had to wait for its turn meanwhile. */
async function watch<Result>(work: () => Promise<Result>): Promise<{ result: Result; ms: number; stall: number }> {
  const start = performance.now();
  let [last, stall] = [start, 0];
  const tick = (): void => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  };
  let next = setImmediate(function again() {
    tick();
    next = setImmediate(again);
  });
  const result = await work().finally(() => clearImmediate(next));
  tick();
  return { result, ms: last - start, stall };
}

interface Run {
  ms: number;
  stall: number;
  trips: number;
  unsound: number;
}

async function solveAll(runtime: Runtime, requests: number, hasLimits: boolean): Promise<Run[]> {
  const runs: Run[] = [];
  for (let seed = 0; seed < requests; seed++) {
    const problem = await randomProblem(runtime, `bench ${seed}`, { hasLimits });
    const { result, ...times } = await watch(() => solve(problem));
    const faults = result.trips
      .map((trip) => [...verify(trip, problem), ...verifyName(trip, result.trips)])
      .filter((some) => some.length > 0);
    for (const { rule, detail } of faults.flat()) console.error(`Request ${seed} breaks ${rule}: ${detail}`);
    runs.push({ ...times, trips: result.trips.length, unsound: faults.length });
  }
  return runs;
}

export async function measureSoundness(runtime: Runtime, requests: number): Promise<void> {
  const sets: [string, Run[]][] = [
    ["Round trips", await solveAll(runtime, requests, false)],
    ["With limits on the ends, legs, rooms, parts or party", await solveAll(runtime, requests, true)],
  ];
  const countsOf = (runs: Run[]): number[] => [
    runs.length,
    runs.filter(({ trips }) => trips > 0).length,
    ...(["trips", "unsound"] as const).map((key) => runs.reduce((sum, one) => sum + one[key], 0)),
  ];
  printTable(
    ["", "Requests", "With a trip", "Trips", "Fail the verifier"],
    sets.map(([name, runs]) => [name, ...countsOf(runs).map(String)]),
  );
  const all = sets.flatMap(([, runs]) => runs);
  printTable(
    ["The solver alone", ...SPREAD],
    [
      ...sets.map(([name, runs]) => [name, ...spreadOf(runs.map(({ ms }) => ms))]),
      ["Its longest stretch with no pause", ...spreadOf(all.map(({ stall }) => stall))],
    ],
  );
  if (all.some(({ unsound }) => unsound > 0)) process.exitCode = 1;
}
