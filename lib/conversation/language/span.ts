import type { Money } from "@/lib/platform/money";
import type { Clock, Day } from "@/lib/platform/time";

/** A stretch of normalised text, from `start` up to but not including `end`. */
export interface Stretch {
  start: number;
  end: number;
}

export const overlaps = (a: Stretch, b: Stretch): boolean => a.start < b.end && b.start < a.end;

export const stretchOf = ({ index, 0: said }: RegExpExecArray): Stretch => ({ start: index, end: index + said.length });

/** Every match of a global pattern in a text. */
export const stretchesOf = (text: string, pattern: RegExp): Stretch[] => [...text.matchAll(pattern)].map(stretchOf);

/** One day, or a period whose `last` day is included. */
export interface DateValue {
  type: "date";
  first: Day;
  last?: Day;
  /** The words named no year, month or week ("the 14th", "Friday"), so they may count from an earlier date. */
  loose?: "weekday" | "day-of-month" | "day-of-year";
  /** The date was given as this many days on. For a return, they count from the start of the trip. */
  daysOn?: number;
  /** The time of day, when the same word names it: "tonight". */
  after?: Clock;
  /** The words move a day that is already planned by this many days: "a week later" does, and "in a week" does not. */
  shift?: number;
}

export interface PriceValue {
  type: "price";
  min?: Money;
  max?: Money;
  /** The sum that was said, where `min` and `max` are a band around it: 500左右. */
  about?: Money;
  per?: "person" | "night" | "day";
  /** The sum was called a budget, or what there is to spend. */
  isBudget?: true;
  /** The sum is the budget for one part of a trip: 机票预算4000. */
  isPart?: true;
}

/** One thing said about who travels. `partyOf` puts those of a message together. */
export interface PartyValue {
  type: "party";
  /** The people that these words alone imply: 两大一小 is 3, and "add a child" 1. */
  count: number;
  /** People, tickets or seats in all. */
  total?: number;
  /** Adults, the speaker among them. */
  adults?: number;
  /** Adults besides the speaker. */
  companions?: number;
  children?: number;
  /** The ages of these children, or of children who are counted elsewhere. */
  ages?: number[];
  /** The children are some of those already counted: 其中一个小孩. */
  isAmong?: true;
  /** The people are named and not counted ("my wife"), so only the words around them can say that they travel. */
  isNamed?: true;
  /** These people join the party (1) or leave it (-1). When a `count` of 0 leaves, it is all the children. */
  change?: 1 | -1;
  /**
   * How many pay for a room alone on a tour: a number, every adult, whoever would have had to share, or as many as this
   * number of rooms implies.
   */
  singles?: number | "all" | "unshared" | { rooms: number };
}

/** What the recognisers of numbers, dates and codes can read. */
export type Value =
  | DateValue
  /** Written like a date, but no such day exists (2月30日), or only a part of it was understood (`isUnclear`). */
  | { type: "impossible-date"; isUnclear?: true }
  /** Days counted from another date in the conversation: 第二天, "the day before", "that day". `shift` is as on a date. */
  | { type: "date-shift"; days: number; shift?: number; after?: Clock }
  /** `isExtra` is for a length on top of an earlier one: "two more nights", 多住一晚. */
  | { type: "duration"; count: number; unit: "day" | "night"; isExtra?: boolean }
  /**
   * A time of day (`at`), or a window that may be open at one end, or at both: "any time". With `isBare`, the half of
   * the day was not said, and is a guess. A window that runs past midnight has its end in `nextDay`.
   */
  | { type: "time"; at?: Clock; after?: Clock; before?: Clock; nextDay?: Clock; isBare?: true }
  | PriceValue
  | PartyValue
  /** A number with another unit. */
  | { type: "quantity"; count: number; unit: "room" | "star" | "rating" }
  /** A train or flight number, in capitals. */
  | { type: "code"; code: string; mode: "train" | "flight" }
  /** A number with no unit, which may answer a question. */
  | { type: "number"; count: number };

export type Span = Stretch & Value;
