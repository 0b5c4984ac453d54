import type { Situation } from "@/agents/situation/situation";
import { type Slot, slotsOf } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { DateValue } from "@/lib/conversation/language/span";
import type { Day } from "@/lib/platform/time";
import { cityOf, placeById } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../terms/term";

/** A skill with arguments. A round trip is one request, whose `back` holds the way back's own date and times. */
export interface Filled {
  skill: Skill;
  args: Args;
  back?: Args;
}

/** A request of an earlier turn. */
export interface Remembered extends Filled {
  step: Step;
  isWaiting: boolean;
}

/** A message and all that it is read against. */
export interface Scene extends Situation {
  text: string;
  /** The requests of the last plan, in order. */
  open: Remembered[];
  /** Those and the ones before them, newest first. */
  past: Remembered[];
}

/** The words of a message that ask for one skill. */
export interface Request {
  skill: Skill;
  terms: Term[];
  /** The open request that these words add to. */
  open?: Remembered;
  /** The words fit this skill, but another would do as well. */
  isGuess?: boolean;
}

/** A request while its arguments are being found. */
export interface Draft extends Request, Filled {
  picks: Record<string, { source: Draft; pick: string }>;
  /** A last day and a length, as they were said. They count from the first day, which may be found later. */
  end?: DateValue;
  length?: Term;
  /** It names a train or flight that has not been shown, whose route may be any. */
  hasOwnRoute?: boolean;
  /** Only the way back is wanted. */
  isReturn?: boolean;
  /** Its own message left something for earlier ones to say. */
  leansOnMemory?: boolean;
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

/** Fills an empty argument with a valid value. True when it now holds that value, so a repeat counts as taken. */
export function putArg({ skill, args }: Filled, name: string | undefined, value: unknown): boolean {
  if (!name || value === undefined || !skill.args[name]?.schema.safeParse(value).success) return false;
  args[name] ??= value;
  return JSON.stringify(args[name]) === JSON.stringify(value);
}

export function put(filled: Filled, slot: Slot, value: unknown): boolean {
  return putArg(filled, slotsOf(filled.skill)[slot], value);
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
