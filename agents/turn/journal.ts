import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Dispatch, Outcome } from "@/lib/conversation/coordinator/task";
import { digestOf } from "@/lib/platform/cache/digest";
import type { Entry } from "../planner/cache/plan-cache";
import type { Plan } from "../situation/plan";

/** What a turn has done, as JSON, so that a second attempt does none of it again. */
export interface Journal {
  /** As they were planned. */
  steps: Step[];
  plan?: Plan;
  /** Completed tasks. */
  done: Record<string, Outcome>;
}

/** The plan of an interrupted attempt. One that a model had not finished is made anew, unless it may have written. */
export function planSoFar({ steps, plan }: Journal, registry: Registry): Entry | undefined {
  const skills = steps.map(({ skill }) => registry.skills.find(({ id }) => id === skill));
  if (skills.includes(undefined) || !(plan || skills.some((skill) => skill?.personal))) return undefined;
  return { steps, plan: plan ?? { route: "model", reply: "cards", wishes: [], problems: [] } };
}

/** A write waits until its plan is recorded. So a second attempt gives it the same task id, which makes it harmless. */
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
