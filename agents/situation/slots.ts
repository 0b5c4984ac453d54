import type { ArgKind } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";

/** What an argument is for. The rules reach a skill's arguments through these, and never by name. */
export type Slot =
  | Extract<ArgKind, { role: string }>["role"]
  | Extract<ArgKind, { kind: "number" }>["unit"]
  | `${Extract<ArgKind, { kind: "code" }>["mode"]}-code`
  | "exclusions"
  | "stops"
  | "musts"
  | "basis";

/** The name of the argument in each slot that a skill has. */
export type Slots = Partial<Record<Slot, string>>;

const known = new WeakMap<Skill, Slots>();

export function slotsOf(skill: Skill): Slots {
  const slots = known.get(skill) ?? findSlots(skill);
  known.set(skill, slots);
  return slots;
}

function findSlots(skill: Skill): Slots {
  const slots: Slots = {};
  for (const [name, arg] of Object.entries(skill.args)) {
    if (arg.kind === "number") slots[arg.unit] ??= name;
    else if (arg.kind === "code") slots[`${arg.mode}-code`] ??= name;
    else if ("role" in arg) slots[arg.role] ??= name;
    else if (arg.kind !== "choice" && arg.kind !== "offers") slots[arg.kind] ??= name;
  }
  return slots;
}

/** A journey goes from one place to another on one day, so a return is a step of its own. */
export function isJourney(skill: Skill): boolean {
  const { origin, destination, end } = slotsOf(skill);
  return Boolean(origin && destination && !end);
}

/** Whether the last day is the one on which a room or a car is given back. */
export function isStay(skill: Skill): boolean {
  return Object.values(skill.args).some((arg) => arg.kind === "day" && arg.handover);
}
