// Keeps a trip within its budgets for hotels, transport and sights.
import { PART_BUDGETS, type PartBudget } from "../wishes";
import { sum } from "./clock";
import type { Effort } from "./effort";
import type { Model } from "./model";
import { journeysIn, type Skeleton, type SkeletonFinder, type Surcharges, skeletonFinder } from "./skeleton";

/** While a part is over its budget, the weight of its cost is multiplied by `factor`, up to `steps` times. */
const LADDER = { first: 0.4, factor: 2.5, steps: 16 };

export const SPENT: Record<PartBudget, (skeleton: Skeleton) => number> = {
  hotelBudget: ({ parts }) => sum(parts, ({ room }) => room?.cost ?? 0),
  transportBudget: ({ parts }) => sum(journeysIn(parts), ({ cost }) => cost),
  sightsBudget: ({ parts }) => sum(parts, ({ core }) => core.cost),
};

/** Finds only skeletons that keep to the budget of each part. */
export function finderWithinParts(model: Model, effort: Effort): SkeletonFinder {
  const { wishes } = model.problem;
  const find = skeletonFinder(model, effort);
  return async (drawbacks, thrift) => {
    const surcharges: Surcharges = {};
    for (let step = 0; step < LADDER.steps; step++) {
      const skeleton = await find(drawbacks, thrift, surcharges);
      const over = PART_BUDGETS.filter(
        (part) => skeleton && SPENT[part](skeleton) > (wishes[part]?.amount ?? Infinity),
      );
      if (over.length === 0) return skeleton;
      for (const part of over) surcharges[part] = (surcharges[part] ?? LADDER.first * thrift) * LADDER.factor;
    }
    return undefined;
  };
}
