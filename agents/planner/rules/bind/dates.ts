import { isJourney, isStay, slotsOf } from "@/agents/situation/slots";
import { atomsOf } from "@/lib/conversation/language/lexicon";
import type { DateValue } from "@/lib/conversation/language/span";
import { MARKS } from "@/lib/conversation/language/words/marks";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import { isDate, mentions, type Term, use } from "../terms/term";
import { type Draft, get, put } from "./draft";

/** A journey in a period this short, such as a weekend, is looked for on its first day. A longer one is asked about. */
const SHORT_PERIOD_DAYS = 2;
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
    const isNarrowed = starts.some(({ value }) => value?.type === "date" && !value.last && contains(date, value.first));
    const isTaken = isEnd(draft, term) ? takeEnd(draft, date) : isNarrowed || takeStart(draft, term, date);
    if (isTaken) use(term);
  }
  for (const term of dates) {
    if (term.refusedBy || term.value?.type === "impossible-date") use(term);
  }
  draft.length ??= terms.find((term) => term.value?.type === "duration" && !term.refusedBy);
}

function resolve({ value }: Term, anchor: Day | undefined): DateValue | undefined {
  if (value?.type === "date") return value;
  return value?.type === "date-shift" && anchor ? { type: "date", first: addDays(anchor, value.days) } : undefined;
}

function contains({ first, last }: DateValue, day: Day): boolean {
  return last !== undefined && first <= day && day <= last;
}

function isEnd(draft: Draft, { role }: Term): boolean {
  const { open, skill } = draft;
  if (isJourney(skill)) {
    const isBackAsked = open?.back && open.isWaiting && get(open, "start") && !get({ skill, args: open.back }, "start");
    const isSecond = draft.back && get(draft, "start");
    return role ? Boolean(draft.back) : Boolean(isBackAsked || isSecond) && !saysLeaving(draft);
  }
  // With nothing to give back and no first day, "I'm back on Friday" only names a day.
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
  const { first, last } = date;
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

/** "The 5th to the 9th" is a trip out and back, and "next week" is not. */
function namesBothEnds({ said }: Term): boolean {
  return atomsOf(normalise(said)).some(({ key }) => RANGE_WORDS.has(key));
}
