import { isStay, slotsOf } from "@/agents/situation/slots";
import type { DateValue } from "@/lib/conversation/language/span";
import { countFrom } from "@/lib/conversation/language/values";
import { addDays, type Day } from "@/lib/platform/time";
import { isDate, type Term, use } from "../terms/term";
import { type Draft, get, put } from "./draft";

const LONGEST_DAYS = 366;

/** Works out the last day, now that the first is known. */
export function settleLastDay(draft: Draft, today: Day): void {
  // "The weather for three days" starts today.
  if (draft.length && slotsOf(draft.skill).end && !slotsOf(draft.skill).day) put(draft, "start", today);
  const start = get(draft, "start");
  const { skill, back, length } = draft;
  const said = draft.end && (start ? endFrom(draft.end, start) : draft.end);
  const counted = length && settleLength(draft, length, start);
  const last = said ? (said.last ?? said.first) : counted;
  const name = slotsOf(skill)[back ? "start" : "end"];
  if (!name) return;
  const holder = back ?? draft.args;
  if (last) holder[name] = last;
  const isBackwards = start !== undefined && typeof holder[name] === "string" && holder[name] < start;
  if (!isBackwards) return;
  delete holder[name];
  for (const term of draft.terms) {
    if (isDate(term) && term.role) term.used = false;
  }
}

function endFrom(end: DateValue, start: Day): DateValue {
  return end.daysOn ? { type: "date", first: addDays(start, end.daysOn) } : countFrom(end, start);
}

/** A length gives the last day where there is a first one to count from, and otherwise waits as a number of days. */
function settleLength(draft: Draft, term: Term, start: Day | undefined): Day | undefined {
  if (term.value?.type !== "duration") return undefined;
  const { count, unit } = term.value;
  const isHandedBack = isStay(draft.skill) || draft.back !== undefined;
  const days = unit === "night" && !isHandedBack ? count + 1 : count;
  const { day, end } = slotsOf(draft.skill);
  const givesEnd = isHandedBack || (end && !day);
  if (!start || !givesEnd) {
    if (day) delete draft.args[day];
    if (put(draft, "day", days)) use(term);
    return undefined;
  }
  if (days < 1 || days > LONGEST_DAYS) return undefined;
  use(term);
  return addDays(start, isHandedBack ? days : days - 1);
}
