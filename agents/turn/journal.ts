import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Dispatch, Outcome } from "@/lib/conversation/coordinator/task";
import { digestOf } from "@/lib/platform/cache/digest";
import type { Entry } from "../planner/cache/plan-cache";
import type { Plan } from "../situation/plan";

/** What a turn has done, as JSON, so that a second attempt does none of it again. */
export interface Journal {
  /** The steps as they were planned, before any ran. */
  steps: Step[];
  plan?: Plan;
  /** The outcomes of completed tasks, by a digest of the task. */
  done: Record<string, Outcome>;
}

/**
 * The plan that an interrupted attempt left, if it is to be resumed. A plan that the model had not finished is made
 * anew, unless one of its steps may already have written the user's data.
 */
export function planSoFar({ steps, plan }: Journal, registry: Registry): Entry | undefined {
  const skills = steps.map(({ skill }) => registry.skills.find(({ id }) => id === skill));
  if (skills.includes(undefined) || !(plan || skills.some((skill) => skill?.personal))) return undefined;
  return { steps, plan: plan ?? { route: "model", reply: "cards", wishes: [], problems: [] } };
}

/**
 * Skips the tasks that an earlier attempt completed. A task that writes waits until the plan is recorded, so that a
 * second attempt gives it the same id, which is its idempotency key.
 */
export function journaled(
  dispatch: Dispatch,
  { done }: Journal,
  registry: Registry,
  record: () => Promise<void>,
): Dispatch {
  return async (task, signal, span) => {
    const key = digestOf([task.id, task.skill, task.args, task.goal]);
    const earlier = done[key];
    if (earlier) {
      span.note({ fromEarlierAttempt: true });
      return earlier;
    }
    if (registry.skill(task.skill).personal) await record();
    const outcome = await dispatch(task, signal, span);
    if (outcome.state === "completed") done[key] = outcome;
    return outcome;
  };
}
