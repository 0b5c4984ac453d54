import { expect, it } from "vitest";
import { lowestByBruteForce, smallProblem } from "@/test/small-trips";
import { solve } from "./solve";
import { verify } from "./verify";

const CASES = 400;

it("agrees with brute force on whether a trip exists, and on its lowest cost", async () => {
  let possible = 0;
  for (let seed = 0; seed < CASES; seed++) {
    const problem = smallProblem(`small ${seed}`);
    const lowest = lowestByBruteForce(problem);
    const outcome = await solve(problem);
    expect(outcome.lowest?.amount ?? Infinity, `seed ${seed}`).toBe(lowest);
    if (lowest === Infinity) continue;
    possible++;

    const within = (amount) => ({ ...problem, wishes: { ...problem.wishes, budget: { amount, currency: "CNY" } } });
    const { trips } = await solve(within(lowest));
    expect(trips[0].total.amount, `seed ${seed}`).toBe(lowest);
    const faults = [
      ...outcome.trips.flatMap((trip) => verify(trip, problem)),
      ...trips.flatMap((trip) => verify(trip, within(lowest))),
    ];
    expect(faults, `seed ${seed}`).toEqual([]);
    expect((await solve(within(lowest - 1))).noTrip).toMatchObject({ limit: "budget", from: { amount: lowest } });
  }
  expect(possible).toBeGreaterThan(CASES / 4);
  expect(possible).toBeLessThan((3 * CASES) / 4);
}, 120_000);
