// The best plan of one style that the money allows.
import type { Style } from "../itinerary";
import { entriesOf } from "../itinerary";
import { least, sum } from "./clock";
import type { Effort } from "./effort";
import { fill, type Plan } from "./fill";
import type { Model } from "./model";
import { finderWithinParts } from "./parts";
import { mustSave } from "./revision";
import { scoringOf } from "./scoring";
import { journeysIn, NO_DRAWBACKS, type Skeleton, type SkeletonFinder } from "./skeleton";

/** The weight of cost is multiplied by `factor` at each step, until enough skeletons fit the budget. */
const LADDER = { factor: 1.5, steps: 22, halvings: 3, skeletons: 3 };
/** A plan that spends less than this share of the budget has all the visits that it wants. */
const ROOM_TO_SPARE = 0.9;

export interface Search {
  model: Model;
  effort: Effort;
  find: SkeletonFinder;
  /** The cheapest skeleton of all. */
  cheapest: Skeleton;
}

export async function beginSearch(model: Model, effort: Effort): Promise<Search | undefined> {
  if (model.unknownHotel) return undefined;
  const find = finderWithinParts(model, effort);
  const cheapest = await find(NO_DRAWBACKS, 1);
  return cheapest && { model, effort, find, cheapest };
}

const keyOf = ({ parts, policy }: Skeleton): string =>
  [policy, ...journeysIn(parts).flatMap(({ rides }) => rides), ...parts.flatMap(({ room, car }) => [room, car])]
    .map((purchase) => purchase?.offer.id)
    .join();

export async function planIn(style: Style, { model, effort, find, cheapest }: Search): Promise<Plan> {
  const scoring = scoringOf(style, model, cheapest.cost);
  const { budget, reserved } = budgetOf(model, cheapest.cost);
  const money = { budget, forVisits: model.problem.wishes.sightsBudget?.amount ?? Infinity };
  const plans = new Map<string, Plan>();

  /** The plan at one step of the ladder, or undefined if its skeleton costs too much. */
  async function planAt(step: number): Promise<Plan | undefined> {
    const skeleton = await find(scoring, scoring.thrift * LADDER.factor ** step);
    if (!skeleton || skeleton.cost + reserved > budget) return undefined;
    const plan = plans.get(keyOf(skeleton)) ?? (await fill(skeleton, scoring, money, effort));
    plans.set(keyOf(skeleton), plan);
    return plan;
  }

  let step = 0;
  while (step < LADDER.steps && !(await planAt(step))) step++;
  // A whole step may give up two comforts where one would do, so the last step is bisected.
  for (let [low, high, left] = [step - 1, step, LADDER.halvings]; step > 0 && left > 0; left--) {
    const middle = (low + high) / 2;
    if (await planAt(middle)) high = middle;
    else low = middle;
  }
  // A thriftier skeleton leaves more for visits.
  const isTight = (): boolean => [...plans.values()].every(({ cost }) => cost >= budget * ROOM_TO_SPARE);
  while (++step < LADDER.steps && plans.size < LADDER.skeletons && isTight()) await planAt(step);
  return least([...plans.values()], ({ points }) => -points) ?? fill(cheapest, scoring, money, effort);
}

/** A request for "cheaper" aims to bring the total down to this share of what it was. */
const CHEAPER = 0.95;

/** What a trip may cost, and how much of that is reserved for the sights of the trip being revised. */
function budgetOf({ problem, declined }: Model, lowest: number): { budget: number; reserved: number } {
  const { wishes, revision } = problem;
  const allowed = wishes.budget?.amount ?? Infinity;
  if (!revision || !mustSave(problem)) return { budget: allowed, reserved: 0 };

  const before = revision.cheaper ? revision.trip.total.amount : Infinity;
  const others = entriesOf(revision.trip).filter(
    ({ kind, ref, matches }) => kind === "sight" && !matches && !declined.includes(ref),
  );
  // Savings come from journeys and hotels before sights.
  const fees = sum(others, ({ cost }) => cost.amount);
  const reserved = lowest + fees < before && lowest + fees <= allowed ? fees : 0;
  // Close to the lowest possible total, half of the possible saving is enough: the last yuan cost the most in comfort.
  const halfway = (before + lowest + reserved) / 2;
  return { budget: Math.min(allowed, Math.floor(Math.max(before * CHEAPER, halfway))), reserved };
}
