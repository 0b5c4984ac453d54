import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import { createRegistry, type Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Dispatch, Outcome, Task } from "@/lib/conversation/coordinator/task";
import type { TurnModels } from "@/lib/conversation/model/models";
import type { Config } from "@/lib/platform/config";
import { isAppError, outageOf } from "@/lib/platform/errors";
import { orNothing } from "@/lib/platform/model-fault";
import { dayIn } from "@/lib/platform/time";
import { type ToolReply, toolbox } from "@/lib/protocols/mcp/client";
import { INTERNAL_FAULT } from "@/lib/protocols/mcp/run-tool";
import type { Runtime } from "@/lib/runtime";
import { showsAmongItems } from "@/lib/travel/catalogue/unpriced-show";
import type { Found } from "@/lib/travel/result";
import { readMessage } from "../planner/rules";
import { NOTHING_YET } from "../situation/situation";
import type { Assignment } from "./goal-loop";
import { pursueGoal } from "./goal-loop";

const LOOK_UP_TIMEOUT_MS = 20_000;
/** Half of a Vercel function's 300 seconds, which leaves the rest for the plan and the reply. */
const GOAL_ON_VERCEL_MS = 150_000;

export function timeAllowed({ skill, goal }: Step, registry: Registry, config: Config): number {
  const own = registry.skill(skill).timeoutMs ?? registry.agentOf(skill).timeoutMs;
  if (own || !goal) return own ?? LOOK_UP_TIMEOUT_MS;
  // A goal takes two model calls, each of which may take twice the limit if the model thinks.
  const needed = LOOK_UP_TIMEOUT_MS + 2 * 2 * config.LLM_TIMEOUT_MS;
  return config.VERCEL ? Math.min(needed, GOAL_ON_VERCEL_MS) : needed;
}

/** Runs each task by its own agent: in this process, unless the agent is a remote one. */
export function specialists(runtime: Runtime, registry: Registry, models?: TurnModels): Dispatch {
  const tools = toolbox(runtime, registry.tools);
  return async (task, signal, span) => {
    const { dispatch } = registry.agentOf(task.skill);
    if (dispatch) return dispatch(task, signal, span);
    const { locale, timeZone } = task.caller;
    const { perform } = registry.skill(task.skill);
    if (perform) return performed(task, () => perform(task.args, task, { runtime, locale, signal }), runtime, signal);
    const assignment: Assignment = {
      task,
      registry,
      today: dayIn(runtime.now(), timeZone),
      locale,
      signal,
      span,
      async callTool(call) {
        const reply = await tools.call(call, task.caller, signal, span);
        return "found" in reply ? { ...reply, found: showsAmongItems(reply.found) } : reply;
      },
    };
    if (!task.goal || registry.skill(task.skill).personal)
      return lookUp(registry.skill(task.skill), task.args, assignment);
    const outcome = models && (await pursueGoal(assignment, models).catch(orNothing));
    return outcome ?? readGoal(task.goal, assignment);
  };
}

/** Runs a skill that has no tool. As with a tool, a fault fails this task alone, and only the log has its cause. */
async function performed(
  { skill, caller }: Task,
  work: () => Found | Promise<Found>,
  { log }: Runtime,
  signal: AbortSignal,
): Promise<Outcome> {
  try {
    return { state: "completed", results: [{ skill, ...(await work()) }] };
  } catch (err) {
    if (isAppError(err)) return { state: "failed", reason: err.say(caller.locale) };
    if (!signal.aborted) log.error({ err, skill }, "an internal skill failed");
    return {
      state: "failed",
      reason: outageOf(err)?.say(caller.locale) ?? INTERNAL_FAULT[caller.locale],
      isUnexpected: true,
    };
  }
}

async function lookUp(skill: Skill, args: Args, assignment: Assignment): Promise<Outcome> {
  const missing = missingArgs(skill, { args });
  if (missing.length > 0) return { state: "input-required", missing };
  const reply = await callFor(skill, args, assignment);
  if ("found" in reply) return { state: "completed", results: [{ skill: skill.id, ...reply.found }] };
  const isUsersToMend = reply.field !== undefined && Object.hasOwn(skill.args, reply.field);
  return isUsersToMend
    ? { state: "input-required", missing: [reply.field as string], reason: reply.error || undefined }
    : { state: "failed", reason: reply.error, isUnexpected: reply.isUnexpected };
}

async function callFor(skill: Skill, args: Args, { task, locale, callTool }: Assignment): Promise<ToolReply> {
  try {
    return await callTool(skill.call(args, task));
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { error: error.say(locale), field: error.field };
  }
}

// The rules index a registry's words once, so a registry of each agent's own skills is kept for reuse.
const ownSkills = new WeakMap<object, Registry>();

/** With no model, the rules read the goal, within the agent's own skills. */
function readGoal(goal: string, assignment: Assignment): Promise<Outcome> {
  const { task, registry, today, locale } = assignment;
  const agent = registry.agentOf(task.skill);
  const own = ownSkills.get(agent) ?? createRegistry([agent]);
  ownSkills.set(agent, own);
  const skill = registry.skill(task.skill);
  // The goal need not name its skill, since the task does.
  const { steps } = readMessage(`${goal} ${skill.cues[locale][0] ?? ""}`, {
    registry: own,
    today,
    locale,
    ...NOTHING_YET,
  });
  const heard: Task["args"] = steps.find((step) => step.skill === skill.id)?.args ?? {};
  return lookUp(skill, { ...heard, ...task.args }, assignment);
}
