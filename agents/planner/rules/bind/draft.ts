import type { Filled, Slot } from "@/agents/situation/slots";
import { isSameParty, partyOfStep, slotsOf } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Party } from "@/lib/conversation/language/parties";
import type { DateValue } from "@/lib/conversation/language/span";
import type { Term } from "../../terms/term";
import type { Message } from "../../terms/terms";

/** A round trip is one request, whose `back` holds the way back's own date, times and filters. */
interface Pair extends Filled {
  back?: Args;
}

/** A request of an earlier turn. */
export interface Remembered extends Pair {
  step: Step;
  isWaiting: boolean;
  /** The request is for the way home alone. */
  isBack?: boolean;
}

export interface Scene extends Message {
  /** The searches of the last plan, in order. */
  open: Remembered[];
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
export interface Draft extends Request, Pair {
  picks: Record<string, { source: Draft; pick: string }>;
  /** The last day and the length, as said. Both count from the first day, which may be found later. */
  end?: DateValue;
  length?: Term;
  /** The request names a train or flight that has not been shown, so its route may be any. */
  hasOwnRoute?: boolean;
  /** The limits that the user lifted, by their arguments' names. */
  lifted?: string[];
  /** The message names stops of the open trip only to say something about them, and not to change the route. */
  isAtStops?: boolean;
  /** Only the way back is wanted. */
  isReturn?: boolean;
  /** Some of the arguments come from earlier messages. */
  leansOnMemory?: boolean;
}

/**
 * Fills an empty argument with a valid value. Returns whether the argument now has that value, so a repeated value
 * counts as taken.
 */
export function putArg({ skill, args }: Filled, name: string | undefined, value: unknown): boolean {
  if (!name || value === undefined || !skill.args[name]?.schema.safeParse(value).success) return false;
  args[name] ??= value;
  return JSON.stringify(args[name]) === JSON.stringify(value);
}

export function put(filled: Filled, slot: Slot, value: unknown): boolean {
  return putArg(filled, slotsOf(filled.skill)[slot], value);
}

/** Fills the count and the children together or not at all, so that no party gets another's children. */
export function putParty(filled: Filled, party?: Party): boolean {
  const held = partyOfStep(filled);
  if (held || !party) return Boolean(held) && isSameParty(held, party);
  return put(filled, "person", party.count) && (!party.children || put(filled, "ages", party.children));
}
