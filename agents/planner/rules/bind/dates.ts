import { get, isJourney, isStay, slotsOf } from "@/agents/situation/slots";
import { countFrom } from "@/lib/conversation/language/dates/calendar";
import { atomsOf } from "@/lib/conversation/language/lexicon";
import type { DateValue } from "@/lib/conversation/language/span";
import { MARKS } from "@/lib/conversation/language/words/marks";
import { daysOff } from "@/lib/platform/calendar/holidays";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import { addDays, daysBetween } from "@/lib/platform/time";
import type { Term } from "../../terms/term";
import { isDate, mentions, use } from "../../terms/term";
import type { Draft } from "./draft";
import { put } from "./draft";

/**
 * A journey in a period this short, such as a weekend, is searched on its first day. For a longer period, the user is
 * asked which day.
 */
const SHORT_PERIOD_DAYS = 2;
export const LONG_HOLIDAY =
  /(?:春节|过年|国庆节?|五一|劳动节|(?:chinese|lunar) new year|spring festival|national day)$/;
const RANGE_WORDS = new Set<string>([...MARKS.to, ...MARKS.until, ...MARKS.dash]);

/** Gives a request its first and last days. `anchor` is the day that "that day" and 第二天 count from. */
export function bindDates(draft: Draft, terms: Term[], anchor: Day | undefined): void {
  if (!slotsOf(draft.skill).start) return;
  const dates = terms.filter(isDate);
  const wanted = dates.filter((term) => !term.refusedBy);
  const starts = wanted.filter((term) => !term.role);
  for (const term of [...starts, ...wanted.filter((other) => other.role)]) {
    const date = resolve(term, get(draft, "start") ?? anchor);
    if (!date) continue;
    // Beside a single day, a period such as 过年 only says roughly when.
    const isNarrowed = starts.some(
      ({ value }) => value?.type === "date" && !value.last && date.last && !namesBothEnds(term),
    );
    const isTaken = isEnd(draft, term) ? takeEnd(draft, date) : isNarrowed || takeStart(draft, term, date);
    if (isTaken) use(term);
  }
  // 当天来回 is out and back on one day.
  const sameDay = dates.find(({ value }) => value?.type === "date-shift" && value.days === 0);
  if (sameDay && draft.back && !draft.end && mentions(terms, "roundTrip") && get(draft, "start")) {
    draft.end = { type: "date", first: get(draft, "start") as Day };
    use(sameDay);
  }
  for (const term of dates) {
    if (term.refusedBy || term.value?.type === "impossible-date") use(term);
  }
  draft.length ??= terms.find((term) => term.value?.type === "duration" && !term.refusedBy);
}

function resolve({ value }: Term, anchor: Day | undefined): DateValue | undefined {
  if (value?.type === "date")
    return value.shift && anchor ? { type: "date", first: addDays(anchor, value.shift) } : value;
  return value?.type === "date-shift" && anchor
    ? { type: "date", first: addDays(anchor, value.days), after: value.after }
    : undefined;
}

function isEnd(draft: Draft, { role }: Term): boolean {
  const { open, skill } = draft;
  if (draft.isReturn) return true;
  if (isJourney(skill)) {
    const isBackAsked = open?.back && open.isWaiting && get(open, "start") && !get({ skill, args: open.back }, "start");
    const isSecond = draft.back && get(draft, "start");
    return role ? Boolean(draft.back) : Boolean(isBackAsked || isSecond) && !saysLeaving(draft);
  }
  // For a skill that is no stay and has no first day yet, "I'm back on Friday" only names a day.
  return role === "until" || (role === "back" && (isStay(skill) || get(draft, "start") !== undefined));
}

function saysLeaving(draft: Draft): boolean {
  return mentions(draft.terms, "departs", "from", "correction") && !get(draft, "start");
}

function takeEnd(draft: Draft, date: DateValue): boolean {
  if (isJourney(draft.skill)) draft.back ??= {};
  else if (!slotsOf(draft.skill).end) return false;
  draft.end ??= date;
  return draft.end.first === date.first;
}

function takeStart(draft: Draft, term: Term, date: DateValue): boolean {
  // Tours leave on fixed days, so 春节的团 means any tour that leaves during the holiday.
  const isHoliday = draft.skill.id === "tour" && !date.last && LONG_HOLIDAY.test(normalise(term.said));
  const [first, last] = isHoliday ? daysOff(date.first) : [date.first, date.last];
  if (date.after) put(draft, "after", date.after);
  if (!last) return put(draft, "start", first) || (isStay(draft.skill) && takeEnd(draft, date));
  const end: DateValue = { type: "date", first: last };
  if (slotsOf(draft.skill).end) return put(draft, "start", first) && takeEnd(draft, end);
  if (isJourney(draft.skill) && (draft.back || namesBothEnds(term))) {
    return put(draft, "start", first) && takeEnd(draft, end);
  }
  // The rest of the period is not searched, so it stays unapplied.
  if (daysBetween(first, last) <= SHORT_PERIOD_DAYS) put(draft, "start", first);
  return false;
}

/** Whether a period names both its ends. "The 5th to the 9th" does, and so is a round trip; "next week" does not. */
export function namesBothEnds({ said }: Pick<Term, "said">): boolean {
  return atomsOf(normalise(said)).some(({ key }) => RANGE_WORDS.has(key));
}

const LONGEST_DAYS = 366;

/** Works out the last day, now that the first is known. */
export function settleLastDay(draft: Draft, today: Day): void {
  // "Three nights next month" is no stay of a month, so its first day is asked for.
  const [first = "", from, span] = [slotsOf(draft.skill).start, get(draft, "start"), draft.length?.value];
  const isRough =
    from &&
    draft.end &&
    span?.type === "duration" &&
    daysBetween(from, draft.end.first) > 2 * span.count + SHORT_PERIOD_DAYS;
  if (isRough && !draft.back && draft.skill.refer && draft.skill.args[first]?.question) {
    delete draft.args[first];
    draft.end = undefined;
  }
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

/** Applies a length. With a first day to count from it gives the last day; otherwise it is kept as a number of days. */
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
