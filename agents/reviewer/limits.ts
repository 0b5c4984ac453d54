import type { Registry } from "@/lib/coordinator/registry";
import type { Dispatch } from "@/lib/coordinator/task";

/** Takes out of every result, before it is shown, the items that break a limit which the task stated. */
export function keepingLimits(dispatch: Dispatch, registry: Registry): Dispatch {
  return async (task, signal, span) => {
    const outcome = await dispatch(task, signal, span);
    if (outcome.state !== "completed") return outcome;
    const results = outcome.results.map((result) => {
      const { meets } = registry.skill(result.skill);
      const items =
        meets && result.skill === task.skill ? result.items.filter((item) => meets(item, task.args)) : result.items;
      if (items.length < result.items.length) span.note({ overLimits: result.items.length - items.length });
      return { ...result, items };
    });
    return { ...outcome, results };
  };
}
