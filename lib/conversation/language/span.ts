import type { Money } from "@/lib/platform/money";
import type { Clock, Day } from "@/lib/platform/time";

/** A stretch of normalised text, from `start` up to but not including `end`. */
export interface Stretch {
  start: number;
  end: number;
}

/** One day, or a period whose `last` day is included. */
export interface DateValue {
  type: "date";
  first: Day;
  last?: Day;
  /** The words named no year, month or week ("the 14th", "Friday"), so they may count from an earlier date. */
  loose?: "weekday" | "day-of-month" | "day-of-year";
  /** It was given as this many days on. For a return, they count from the start of the trip. */
  daysOn?: number;
  /** The time of day, when the same word names it: "tonight". */
  after?: Clock;
}

/** What the recognisers of numbers, dates and codes can read. */
export type Value =
  | DateValue
  /** Written like a date, but no such day exists: 2月30日. */
  | { type: "impossible-date" }
  /** Days counted from another date in the conversation: 第二天, "the day before", "that day". */
  | { type: "date-shift"; days: number }
  /** `isExtra` is for a length on top of an earlier one: "two more nights", 多住一晚. */
  | { type: "duration"; count: number; unit: "day" | "night"; isExtra?: boolean }
  /** A time of day (`at`), or a window that may be open at one end. */
  | { type: "time"; at?: Clock; after?: Clock; before?: Clock }
  | { type: "price"; min?: Money; max?: Money }
  /** People, tickets or seats in all: 两大一小 is 3. */
  | { type: "party"; count: number; children?: number }
  /** A number with another unit. */
  | { type: "quantity"; count: number; unit: "room" | "star" | "rating" }
  /** A train or flight number, in capitals. */
  | { type: "code"; code: string; mode: "train" | "flight" }
  /** A number with no unit, which may answer a question. */
  | { type: "number"; count: number };

export type Span = Stretch & Value;
