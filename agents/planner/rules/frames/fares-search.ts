// A calendar of fares is a train or a flight search with a range in place of its day, so all but the days is read as
// it would be for those.
import { briefAfter } from "@/agents/situation/brief";
import { isJourney, isSameCity } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import { numbered, type Step } from "@/lib/conversation/coordinator/step";
import { countFrom, dateNear } from "@/lib/conversation/language/dates/calendar";
import { addDays, type Day, daysBetween, laterDay, weekdayOf } from "@/lib/platform/time";
import { MAX_NIGHTS } from "@/lib/travel/fares/calendar";
import type { Place } from "@/lib/travel/places/place";
import { choicesOf, has, isFiller, mentions, skillsOf, type Term, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { bindAll } from "../bind/bind";
import { sceneOf } from "../bind/carry";
import { stepOf } from "../bind/steps";
import { type DateTerm, datesIn, dayOn, type Known, monthFrom, nightsIn, rangeFor, sidesOf } from "./fares-days";
import type { Proposal } from "./frame";
import { proposeSearches, withHold } from "./search";

export const FARES = "fares";
const DAYS_OF_THE_WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
export const MODES = ["train", "flight"];

/**
 * The modes that the words name, or else those that are open. Empty if the words ask for something other than a
 * journey.
 */
export function modesIn(terms: Term[], { memory, registry }: Message, isAdded: boolean): string[] {
  const named = (among: Term[], ...kinds: ("cue" | "hint")[]): string[] =>
    among.flatMap((term) => skillsOf(term, ...kinds).map(({ id }) => id));
  const wanted = terms.filter((term) => !term.refusedBy && !has(term, "roundTrip", "oneWay"));
  const cued = named(wanted, "cue");
  if (cued.some((id) => !isJourney(registry.skill(id)))) return [];
  if (isAdded) return MODES;
  const said = MODES.filter((mode) => (cued.length > 0 ? cued : named(wanted, "hint")).includes(mode));
  if (said.length > 0) return said;
  const refused = named(
    terms.filter((term) => term.refusedBy && !has(term, "choice")),
    "cue",
    "hint",
  );
  // A class may tell the mode: only trains have sleepers, while both have business class.
  const classed = MODES.filter((mode) =>
    wanted.some((term) => choicesOf(term, registry.skill(mode)).some(({ arg }) => arg !== "sort")),
  );
  if (classed.length === 1) return classed;
  const left = MODES.filter((mode) => !refused.includes(mode));
  const open = MODES.filter((mode) =>
    memory.steps.some(({ skill, args }) => skill === mode || args.mode === mode || (skill === FARES && !args.mode)),
  );
  return left.length === 1 || open.length === 0 ? left : open;
}

/** Reads the terms as a search by each mode. */
function searchesFor(modes: string[], terms: Term[], all: Term[], message: Message): Proposal {
  const scene = sceneOf(message);
  const drafts = modes.flatMap((mode) => {
    const skill = message.registry.skill(mode);
    return bindAll([{ skill, terms, open: scene.open.findLast((open) => open.skill === skill) }], scene);
  });
  for (const term of terms)
    if (skillsOf(term, "cue", "hint").some(isJourney) && !has(term, "wish", "choice")) use(term);
  return proposeSearches(drafts, all, scene);
}

const isEnd = (args: Args, end: string, other: Args, otherEnd = end): boolean =>
  isSameCity(args[end] as Place | undefined, other[otherEnd] as Place | undefined);

/** Proposes one `fares` step, which compares a range of days. */
export function compareDays(modes: string[], terms: Term[], known: Known, message: Message): Proposal | undefined {
  const { registry, brief, today } = message;
  const dates = datesIn(terms);
  const sides = sidesOf(dates, terms);
  const isAsked = known.calendar?.missing.includes("nights");
  const length = terms.find(({ value }) => value?.type === "duration" || (isAsked && value?.type === "number"));
  const turns = terms.filter((term) => has(term, "roundTrip") || ((length ?? dates[1]) && has(term, "back")));
  const taken = [...dates, ...sides, ...(length ? [length] : []), ...turns];
  taken.forEach(use);
  const found = searchesFor(
    modes.slice(0, 1),
    terms.filter((term) => !taken.includes(term)),
    terms,
    message,
  );
  const [out, back] = found.steps;
  if (!out) return undefined;

  const { args: before = {}, missing = [] } = known.calendar ?? {};
  const isReversed = isEnd(out.args, "from", before, "to");
  const isRelated =
    missing.length > 0 || isReversed || isEnd(out.args, "from", before) || isEnd(out.args, "to", before);
  const calendar = isRelated ? known.calendar : undefined;
  const weekly = dates.filter(({ value }) => value.loose === "weekday");
  // "Out on the 5th and back on the 9th" is one day to leave on, and a length.
  const [leaving, returning] = turns.length > 0 && !length ? (weekly.length === 2 ? weekly : dates) : [];
  // "Out on Friday and back on Sunday, whichever weekend" is every such pair of days.
  const isWeekly = leaving !== undefined && leaving === weekly[0] && known.on === "weekend";
  const named = isWeekly ? dates.filter((one) => !weekly.includes(one)) : returning ? dates.slice(0, 1) : dates;
  const on = isWeekly ? DAYS_OF_THE_WEEK[weekdayOf(leaving.value.first) - 1] : known.on;
  const [outDay, backDay] =
    leaving && returning
      ? [leaving.value.first, countFrom(returning.value, leaving.value.first).first]
      : ([out.args.date, back?.args.date] as (Day | undefined)[]);
  const kept = outDay && backDay ? daysBetween(outDay, backDay) : isReversed ? undefined : calendar?.args.nights;
  const counted = mentions(terms, "oneWay")
    ? undefined
    : length
      ? nightsIn(length, message)
      : (kept as number | undefined);
  const nights = counted && counted >= 1 && counted <= MAX_NIGHTS ? counted : undefined;
  if (length && !nights) length.used = false;

  // The way back is not before the way out.
  const since = isSameCity(out.args.from as Place | undefined, brief.to) ? brief.date : undefined;
  const [first, last] =
    since && !outDay && !calendar && dates.length === 0
      ? monthFrom(since)
      : rangeFor(named, terms, { ...known, calendar, day: isWeekly ? undefined : outDay }, message);
  const { seat, sort: _sort, code: _code, ...shared } = out.args;
  const step = stepOf(FARES, {
    ...shared,
    // A range that is wholly in the past keeps its first day, so that the tool refuses it.
    date: last < today ? first : laterDay(first, since && since <= last ? laterDay(since, today) : today),
    endDate: last,
    mode: modes.length === 1 ? modes[0] : undefined,
    nights,
    on: on ?? (dates.length > 1 || isReversed ? undefined : calendar?.args.on),
    [out.skill === "train" ? "seat" : "cabin"]: seat,
  });
  const lacksNights = !nights && !mentions(terms, "oneWay") && (turns.length > 0 || back || isAsked);
  step.missing = [...missingArgs(registry.skill(FARES), step), ...(lacksNights ? ["nights"] : [])];
  return { ...found, steps: [step], brief: editBrief(briefAfter([step], message), { budget: found.brief?.budget }) };
}

/** Proposes a search for one of the calendar's days, and for its way back. */
export function showDay(modes: string[], terms: Term[], date: DateTerm, calendar: Step, message: Message): Proposal {
  const day = dayOn(calendar, date.value, message);
  date.value = { type: "date", first: day };
  // If a flight was cheapest on every day there is rarely a train, so only flights are searched.
  const { items = [] } = message.screen.cards.find(({ skill }) => skill === FARES) ?? {};
  const isFlown = modes.length > 1 && items.length > 0 && items.every((item) => Object(item).kind === "flight");
  const found = searchesFor(isFlown ? ["flight"] : modes, terms, terms, message);
  const isPair = message.memory.steps.includes(calendar) && !mentions(terms, "oneWay");
  const nights = isPair ? Number(calendar.args.nights ?? 0) : 0;
  const steps = found.steps.flatMap(({ skill, args }) => {
    const { from, to, departAfter: _after, departBefore: _before, arriveBefore: _by, ...shared } = args;
    const back = { ...shared, from: to, to: from, date: addDays(day, nights) };
    return (nights ? [args, back] : [args]).map((leg: Args) => stepOf(skill, { ...leg, sort: leg.sort ?? "cheapest" }));
  });
  return withHold({ ...found, steps: asPlan(steps, message), brief: briefAfter(steps, message) }, message);
}

/** Proposes a search for each day of "the 10th or the 20th?", and none for the days between. */
export function showDays(modes: string[], terms: Term[], message: Message): Proposal {
  const dates = datesIn(terms);
  dates.forEach(use);
  const others = terms.filter((term) => term.value?.type !== "date");
  const found = searchesFor(modes, others, terms, message);
  const spoken = (found.steps[0]?.args.date as Day | undefined) ?? dates[0]?.value.first ?? message.today;
  const steps = dates.flatMap(({ value }) =>
    found.steps.map(({ skill, args }) =>
      stepOf(skill, { ...args, date: dateNear(value, spoken).first, sort: "cheapest" }),
    ),
  );
  return { ...found, steps: asPlan(steps, message) };
}

const asPlan = (steps: Step[], { registry }: Message): Step[] =>
  numbered(steps).map((step) => ({ ...step, missing: missingArgs(registry.skill(step.skill), step) }));

export const isRead = (term: Term): boolean => Boolean(term.used) || isFiller(term);
