// Turns a remote agent's finished task into an outcome. Throws on a reply that makes no sense.
import { type Task as RemoteTask, TaskState } from "@a2a-js/sdk";
import { z } from "zod";
import { checkPlan } from "@/lib/conversation/coordinator/check";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Outcome, SkillResult, Task } from "@/lib/conversation/coordinator/task";
import { dataIn, textIn } from "@/lib/protocols/a2a/parts";
import { cleanData, line } from "@/lib/protocols/remote/untrusted";
import type { Alternative } from "@/lib/travel/result";
import { searchFor } from "../situation/alternatives";
import { asking, completed, failed, itemsIn, type Remote, skillIdOf, textItems } from "./skill";

const MAX_RESULTS = 8;

interface Context {
  remote: Remote;
  task: Task;
  /** The skill, if the remote replaces a built-in one. */
  builtIn?: Skill;
  takesCalls: boolean;
}

const Missing = z.object({ missing: z.array(z.string()).min(1), reason: line(400).optional() });
const Ids = z.object({ taskId: z.string().regex(/^[!-~]{1,200}$/), contextId: z.string().regex(/^[!-~]{0,200}$/) });
const Sampled = z.object({ sources: z.array(z.string()).refine((sources) => sources.includes("sample")) });
const Instant = z.iso.datetime({ offset: true, local: true });
const Timed = z.object({
  asOf: Instant,
  items: z.array(z.object({ start: Instant.optional(), end: Instant.optional() })),
});

export function outcomeOf(ended: RemoteTask, context: Context): Outcome {
  const { status } = ended;
  const said = textIn(status?.message?.parts).trim();
  if (status?.state === TaskState.TASK_STATE_COMPLETED) return resultsOf(ended, context);
  if (status?.state === TaskState.TASK_STATE_INPUT_REQUIRED) {
    const { data: named } = Missing.safeParse(dataIn(status.message?.parts)[0]);
    const args = context.builtIn?.args ?? {};
    if (named?.missing.every((name) => Object.hasOwn(args, name))) return { state: "input-required", ...named };
    if (said) return asking(said, Ids.parse({ taskId: ended.id, contextId: ended.contextId }));
  } else if (said) return failed(said);
  throw new Error(`its task ended as ${TaskState[status?.state ?? 0]}, with no word of why`);
}

function resultsOf({ artifacts, status }: RemoteTask, context: Context): Outcome {
  const { remote, task, builtIn, takesCalls } = context;
  const groups = artifacts.length > 0 ? artifacts.map(({ parts }) => parts) : [status?.message?.parts ?? []];
  const data = groups.flatMap(dataIn);
  const results = builtIn ? data.slice(0, MAX_RESULTS).flatMap((one) => asBuiltIn(cleanData(one), context) ?? []) : [];
  if (results.length > 0) return { state: "completed", results };
  if (builtIn && takesCalls) throw new Error("its result does not fit the skill");

  // Text beside data says the same thing again.
  const items = groups.flatMap((parts) =>
    dataIn(parts).length > 0 ? dataIn(parts).flatMap(itemsIn) : textItems(textIn(parts)),
  );
  if (items.length === 0 && data.length === 0) throw new Error("its result has neither text nor data");
  const isSample = data.some((one) => Sampled.safeParse(one).success);
  return completed(remote, builtIn ? skillIdOf(remote, builtIn.id) : task.skill, items, isSample);
}

/**
 * Reads remote data as a built-in skill's result, if it fits the output schema of that skill's tool. A goal may end in
 * another skill of the same agent.
 */
function asBuiltIn(data: unknown, context: Context): SkillResult | undefined {
  const { remote, task } = context;
  const named = data instanceof Object && "skill" in data && task.goal ? data.skill : task.skill;
  const skill = remote.builtIn.agentOf(task.skill).skills.find(({ id }) => id === named);
  const found = skill?.tools.map(({ output }) => output.safeParse(data).data).find(Boolean);
  if (!skill || !found || !Timed.safeParse(found).success) return undefined;
  // An item that cannot be put into words must fail here, and not in the reply to every step.
  for (const item of found.items) skill.describe(item, task.caller.locale);
  if (found.items.length > 0) skill.summarise?.(found.items, task.caller.locale);
  const alternatives = found.alternatives?.filter((alternative) => canBeTried(alternative, context));
  return { skill: skill.id, ...found, ...(alternatives && { alternatives }) };
}

function canBeTried(alternative: Alternative, { task, remote: { builtIn } }: Context): boolean {
  try {
    const search = searchFor(alternative, task, builtIn);
    checkPlan([{ ...search, id: "s1", missing: [], after: [], state: "submitted" }], builtIn);
    return builtIn.agentOf(search.skill) === builtIn.agentOf(task.skill);
  } catch {
    return false;
  }
}
