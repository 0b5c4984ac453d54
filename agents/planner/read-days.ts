import type { DateValue } from "@/lib/conversation/language/span";
import { countFrom } from "@/lib/conversation/language/values";
import { addDays, type Day } from "@/lib/platform/time";
import { valuesIn } from "./read-value";

export type ReadDays = DateValue | { type: "impossible-date" } | undefined;

/**
 * Reads a day or a period from a few words. For the end of a period, pass its `start`, from which "3 nights" is
 * counted.
 */
export function readDays(words: string, today: Day, start?: Day): ReadDays {
  for (const span of valuesIn(words, today)) {
    if (span.type === "impossible-date") return span;
    if (span.type === "date") return start ? countFrom(span, start) : span;
    if (start && span.type === "date-shift") return { type: "date", first: addDays(start, span.days) };
    if (start && span.type === "duration") {
      return { type: "date", first: addDays(start, span.unit === "night" ? span.count : span.count - 1) };
    }
  }
  return undefined;
}
