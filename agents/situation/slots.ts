import type { Shown } from "@/lib/conversation/chat/screen";
import type { ArgKind, Args, OfferRef } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Party } from "@/lib/conversation/language/parties";
import type { Day } from "@/lib/platform/time";
import { isSameChildren } from "@/lib/travel/catalogue/ages";
import type { Exclude } from "@/lib/travel/inventory/tool-fields";
import { cityOf, placeById } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";

/** What an argument is for. The rules reach a skill's arguments through these, and never by name. */
export type Slot =
  | Extract<ArgKind, { role: string }>["role"]
  | Extract<ArgKind, { kind: "number" }>["unit"]
  | `${Extract<ArgKind, { kind: "code" }>["mode"]}-code`
  | Exclude<ArgKind, { role: string } | { kind: "number" | "code" | "choice" }>["kind"];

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
    if (arg.leg) continue;
    if (arg.kind === "number") slots[arg.unit] ??= name;
    else if (arg.kind === "code") slots[`${arg.mode}-code`] ??= name;
    else if ("role" in arg) slots[arg.role] ??= name;
    else if (arg.kind !== "choice") slots[arg.kind] ??= name;
  }
  return slots;
}

/** Whether a skill finds journeys: from one place to another on one day, so that a return is a step of its own. */
export function isJourney(skill: Skill): boolean {
  const { origin, destination, end } = slotsOf(skill);
  return Boolean(origin && destination && !end);
}

/** Whether a skill has an origin and looks for the destination, as `explore` does. */
export function isOpenEnded(skill: Skill): boolean {
  const { origin, destination, location } = slotsOf(skill);
  return Boolean(origin && !destination && !location && !skill.personal && slotsOf(skill).wishes);
}

/** Whether the last day is the one on which a room or a car is given back. */
export function isStay(skill: Skill): boolean {
  return Object.values(skill.args).some((arg) => arg.kind === "day" && arg.handover);
}

/** A skill with arguments. */
export interface Filled {
  skill: Skill;
  args: Args;
}

type Held<S extends Slot> = S extends "origin" | "destination" | "location"
  ? Place
  : S extends "start" | "end"
    ? Day
    : unknown;

export function get<S extends Slot>(filled: Filled | undefined, slot: S): Held<S> | undefined {
  const name = filled && slotsOf(filled.skill)[slot];
  return (name ? filled.args[name] : undefined) as Held<S> | undefined;
}

/** Who a step is for, if it says. */
export function partyOfStep(filled: Filled): Party | undefined {
  const [count, children] = [get(filled, "person"), get(filled, "ages")];
  return count === undefined ? undefined : ({ count, children } as Party);
}

export function isSameParty(a: Partial<Party> = {}, b: Partial<Party> = {}): boolean {
  return a.count === b.count && isSameChildren(a.children, b.children);
}

/** Where the traveller will be. */
export function whereOf(filled: Filled): Place | undefined {
  return get(filled, "destination") ?? get(filled, "location");
}

export function isSameCity(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && b !== undefined && cityKey(a) === cityKey(b);
}

function cityKey({ id, name }: Place): string {
  const location = id ? placeById(id) : undefined;
  return location ? cityOf(location).id : name;
}

/** What holding an item takes: one offer, or all those of a journey or a trip. */
export function offersOf({ card, item }: Pick<Shown, "card" | "item">, registry: Registry): OfferRef[] {
  const { refer, tripOutline } = registry.skill(card.skill);
  return item === undefined ? [] : (tripOutline?.(item).offers ?? [refer?.(item) ?? []].flat());
}

/** Whether two searches are for one journey by different means. */
export function isSameJourney(
  a: Pick<Step, "skill" | "args">,
  b: Pick<Step, "skill" | "args">,
  registry: Registry,
): boolean {
  const [one, other] = [a, b].map(({ skill, args }) => ({ skill: registry.skill(skill), args }));
  const isAlike =
    isSameCity(get(one, "origin"), get(other, "origin")) &&
    isSameCity(get(one, "destination"), get(other, "destination"));
  return a.skill !== b.skill && isAlike && get(one, "start") === get(other, "start");
}
