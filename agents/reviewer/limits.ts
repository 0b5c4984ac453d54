import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Dispatch } from "@/lib/conversation/coordinator/task";

/** Takes out of every result, before it is shown, the items that break a limit which the task stated, or fail their skill's own check. */
export function keepingLimits(dispatch: Dispatch, registry: Registry): Dispatch {
  return async (task, signal, span) => {
    const outcome = await dispatch(task, signal, span);
    if (outcome.state !== "completed") return outcome;
    const results = outcome.results.map((result) => {
      const { meets, faults } = registry.skill(result.skill);
      const limits = { ...task.args, rates: result.rates };
      const items =
        meets && result.skill === task.skill ? result.items.filter((item) => meets(item, limits)) : result.items;
      if (items.length < result.items.length) span.note({ overLimits: result.items.length - items.length });
      const broken = items.map((item) => faults?.(item, task, result) ?? []);
      if (faults) span.note({ verified: items.length, faults: broken.flat() });
      return { ...result, items: items.filter((_, index) => broken[index]?.length === 0) };
    });
    return { ...outcome, results };
  };
}
