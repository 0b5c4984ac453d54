// The best plan of one style that the money allows.
import type { Style } from "../itinerary";
import { least } from "./clock";
import type { Effort } from "./effort";
import { fill, type Plan } from "./fill";
import type { Model } from "./model";
import { finderWithinParts } from "./parts";
import { purseOf } from "./purse";
import { journeysIn, NO_DRAWBACKS, type Skeleton, type SkeletonFinder } from "./skeleton";
import { tasteOf } from "./tastes";

/** The weight of cost is multiplied by `factor` at each step, until enough skeletons fit the budget. */
const LADDER = { factor: 1.5, steps: 22, halvings: 3, skeletons: 3 };
/** A plan that spends less than this share of the budget has all the visits that it wants. */
const ROOM_TO_SPARE = 0.9;

export interface Search {
  model: Model;
  effort: Effort;
  find: SkeletonFinder;
  /** The cheapest skeleton of all. */
  barest: Skeleton;
}

export async function beginSearch(model: Model, effort: Effort): Promise<Search | undefined> {
  if (model.unknownHotel) return undefined;
  const find = finderWithinParts(model, effort);
  const barest = await find(NO_DRAWBACKS, 1);
  return barest && { model, effort, find, barest };
}

const keyOf = ({ parts, policy }: Skeleton): string =>
  [policy, ...journeysIn(parts).flatMap(({ rides }) => rides), ...parts.flatMap(({ room, car }) => [room, car])]
    .map((purchase) => purchase?.offer.id)
    .join();

export async function planIn(style: Style, { model, effort, find, barest }: Search): Promise<Plan> {
  const taste = tasteOf(style, model, barest.cost);
  const { budget, reserved } = purseOf(model, barest.cost);
  const money = { budget, forVisits: model.problem.wishes.sightsBudget?.amount ?? Infinity };
  const plans = new Map<string, Plan>();

  /** The plan at one step of the ladder, or undefined if its skeleton costs too much. */
  async function planAt(step: number): Promise<Plan | undefined> {
    const skeleton = await find(taste, taste.thrift * LADDER.factor ** step);
    if (!skeleton || skeleton.cost + reserved > budget) return undefined;
    const plan = plans.get(keyOf(skeleton)) ?? (await fill(skeleton, taste, money, effort));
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
  return least([...plans.values()], ({ points }) => -points) ?? fill(barest, taste, money, effort);
}
