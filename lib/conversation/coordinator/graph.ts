import type { Span } from "@/lib/platform/trace/tracer";
import type { StepResult } from "@/lib/travel/result";
import { checkPlan, missingArgs } from "./check";
import { inTime } from "./deadline";
import { type Expansion, MAX_PARTS, runParts } from "./expansion";
import { itemsFrom } from "./items";
import { pickedArgs } from "./picks";
import type { Registry } from "./registry";
import { MAX_STEPS, type Step } from "./step";
import { type Caller, type Dispatch, type Outcome, PRIORITY, type Task } from "./task";

export interface GraphOptions {
  registry: Registry;
  dispatch: Dispatch;
  caller: Caller;
  words: string;
  signal: AbortSignal;
  span: Span;
  now(): Date;
  /** How long a step may run. */
  timeoutMs(step: Step): number;
  onChange(steps: Step[]): void;
  onResult(result: StepResult): void;
  /** Finds an item that was shown earlier, by its id. */
  recall?(id: string): Promise<StepResult | undefined>;
  /** For the graph of an expansion: the id of the step whose parts it runs. */
  within?: string;
}

/** A plan that is running. It can grow: while a model is still writing it, or when the reviewer adds work. */
export interface Graph {
  /** Checks the steps against those already there, and starts each when its inputs are done. */
  add(steps: Step[]): void;
  settled(): Promise<void>;
  steps(): Step[];
  results(): StepResult[];
}

/** Room for a full plan, and as much again for second tries. */
export const MAX_GRAPH_STEPS = 2 * MAX_STEPS;

export function startGraph(options: GraphOptions): Graph {
  const { registry, signal, caller } = options;
  const steps = new Map<string, Step>();
  const running = new Map<string, Promise<void>>();
  const results: StepResult[] = [];
  const all = (): Step[] => [...steps.values()];

  function update(step: Step): void {
    steps.set(step.id, step);
    options.onChange(all());
  }

  async function run(planned: Step): Promise<void> {
    await Promise.all(planned.after.map((id) => running.get(id)));
    const upstream = results.filter(({ stepId }) => planned.after.includes(stepId));
    const step = { ...planned, args: { ...planned.args, ...pickedArgs(planned, upstream, registry) } };
    const outcome = withoutRunning(step) ?? (await carryOut(step, upstream));
    const { parts } = steps.get(step.id) ?? {};
    if (parts) step.parts = parts;
    if (outcome.state === "failed") return update({ ...step, state: "failed", reason: outcome.reason });
    if (outcome.state !== "completed") return update({ ...step, ...outcome });

    for (const found of outcome.results) {
      const result = { stepId: step.id, ...found };
      results.push(result);
      options.onResult(result);
    }
    update({ ...step, state: "completed" });
  }

  function withoutRunning(step: Step): Outcome | undefined {
    if (signal.aborted) return { state: "canceled" };
    // A step that waits on the user holds up those after it; the answer will run them all.
    const isHeldUp = step.after.some((id) => steps.get(id)?.state === "input-required");
    if (isHeldUp || step.missing.length > 0) return { state: "input-required", missing: step.missing };
    // A write is all or none, so it does not go on with a part of its inputs.
    const lost = step.after.map((id) => steps.get(id)).find((input) => input?.state === "failed");
    if (lost && registry.skill(step.skill).personal) return { state: "failed", reason: lost.reason ?? "" };
    // If a pick gave no value for a required argument, the user is asked for it.
    const missing = missingArgs(registry.skill(step.skill), { args: step.args, goal: step.goal });
    return missing.length > 0 ? { state: "input-required", missing } : undefined;
  }

  async function carryOut(step: Step, upstream: StepResult[]): Promise<Outcome> {
    update({ ...step, state: "working" });
    const { args: specs, expansion } = registry.skill(step.skill);
    const id = Object.entries(step.args).find(([name]) => specs[name]?.kind === "basis")?.[1];
    const earlier = typeof id === "string" ? await options.recall?.(id) : undefined;
    // A remote agent that has taken the skill over does all of it.
    if (expansion && !step.goal && !registry.agentOf(step.skill).dispatch) return expand(step, expansion, earlier);
    return perform(step, earlier ? [...upstream, earlier] : upstream);
  }

  function expand(step: Step, expansion: Expansion, earlier?: StepResult): Promise<Outcome> {
    const onChange = (parts: Step["parts"]): void => update({ ...step, state: "working", parts });
    return options.span.within("task", `${registry.agentOf(step.skill).id}: ${step.skill}`, async (span) => {
      const whole = { step, expansion, earlierTrip: itemsFrom([earlier], "itinerary")[0], onChange };
      const outcome = await runParts(whole, { ...options, span, recall: async () => earlier }, startGraph);
      span.note({ step: step.id, args: step.args, state: outcome.state });
      if (outcome.state === "failed") span.fail(outcome.reason);
      return outcome;
    });
  }

  async function perform(step: Step, upstream: StepResult[]): Promise<Outcome> {
    const timeoutMs = options.timeoutMs(step);
    const task: Task = {
      id: [options.span.traceId, options.within, step.id].filter(Boolean).join("-"),
      traceId: options.span.traceId,
      agent: registry.agentOf(step.skill).id,
      skill: step.skill,
      args: step.args,
      goal: step.goal,
      answer: step.answer,
      priority: registry.skill(step.skill).givesOrders ? PRIORITY.order : PRIORITY[step.goal ? "goal" : "search"],
      deadline: new Date(options.now().getTime() + timeoutMs).toISOString(),
      caller,
      words: options.words,
      upstream,
    };
    return options.span.within("task", `${task.agent}: ${task.skill}`, async (span) => {
      const outcome = await inTime((cut) => options.dispatch(task, cut, span), timeoutMs, signal, caller.locale);
      span.note({ step: step.id, args: task.args, goal: task.goal, state: outcome.state });
      if (outcome.state === "failed") span.fail(outcome.reason);
      return outcome;
    });
  }

  return {
    add(added) {
      const limit = options.within ? MAX_PARTS : MAX_GRAPH_STEPS;
      const fresh = checkPlan([...all(), ...added], registry, limit).filter(({ id }) => !steps.has(id));
      for (const step of added) steps.set(step.id, step);
      if (fresh.length > 0) options.onChange(all());
      for (const step of fresh) running.set(step.id, run(step));
    },
    settled: async () => void (await Promise.all(running.values())),
    steps: all,
    results: () => all().flatMap(({ id }) => results.filter(({ stepId }) => stepId === id)),
  };
}
