import { AppError, listIssues } from "@/lib/platform/errors";
import type { Registry } from "./registry";
import type { Skill } from "./skill";
import { MAX_STEPS, type Step } from "./step";

/**
 * The required arguments that neither the step nor a pick gives. A step with a goal lacks none, since its specialist
 * works them out.
 */
export function missingArgs(skill: Skill, { args, picks, goal }: Pick<Step, "args" | "picks" | "goal">): string[] {
  if (goal) return [];
  const isGiven = (name?: string): boolean =>
    name !== undefined && (args[name] !== undefined || Boolean(picks?.[name]));
  return Object.entries(skill.args)
    .filter(([name, { required, unless }]) => required && !isGiven(name) && !isGiven(unless))
    .map(([name]) => name);
}

/** Gives the steps so that each comes after those that it needs, or throws the first fault of the graph. */
export function checkPlan(steps: Step[], registry: Registry, limit = MAX_STEPS): Step[] {
  if (steps.length > limit) throw fault(`a plan may have at most ${limit} steps`);
  const byId = new Map(steps.map((step) => [step.id, step]));
  if (byId.size < steps.length) throw fault("two steps have the same id");
  for (const step of steps) {
    checkArgs(step, registry.skill(step.skill));
    checkInputs(step, byId, registry);
  }

  const ordered = new Map<string, Step>();
  while (ordered.size < steps.length) {
    const waiting = steps.filter(({ id }) => !ordered.has(id));
    const ready = waiting.find(({ after }) => after.every((id) => ordered.has(id)));
    if (!ready) throw fault(`these steps wait for each other: ${waiting.map(({ id }) => id).join(", ")}`);
    ordered.set(ready.id, ready);
  }
  return [...ordered.values()];
}

function checkArgs({ args, picks = {} }: Step, skill: Skill): void {
  for (const name of [...Object.keys(args), ...Object.keys(picks)]) {
    if (!Object.hasOwn(skill.args, name)) {
      throw fault(`${skill.id} has no argument "${name}"; use ${Object.keys(skill.args).join(", ")}`);
    }
    const parsed = args[name] === undefined ? undefined : skill.args[name]?.schema.safeParse(args[name]);
    if (parsed?.error) throw fault(`${skill.id}.${name}: ${listIssues(parsed.error)}`);
  }
}

function checkInputs({ id, after, picks = {} }: Step, byId: Map<string, Step>, registry: Registry): void {
  const unknown = after.find((other) => !byId.has(other));
  if (unknown) throw fault(`${id} waits for ${unknown}, which is not in the plan`);
  for (const { step, pick } of Object.values(picks)) {
    const source = after.includes(step) ? byId.get(step) : undefined;
    if (!source) throw fault(`${id} picks from ${step} without waiting for it`);
    const known = Object.keys(registry.skill(source.skill).picks ?? {});
    if (!known.includes(pick))
      throw fault(`${source.skill} has no pick "${pick}"; it has: ${known.join(", ") || "none"}`);
  }
}

function fault(message: string): AppError {
  return new AppError("invalid_request", message);
}
