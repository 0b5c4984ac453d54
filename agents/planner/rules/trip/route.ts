import type { Filled } from "@/agents/situation/slots";
import { get, isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Stop } from "@/lib/conversation/coordinator/args";
import { isHan } from "@/lib/platform/text/is-han";
import { addDays, daysBetween } from "@/lib/platform/time";
import { placeById, within } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../terms/term";
import { clausesOf, has, isCapitalised, isUnknown, mentions, shiftIn, use } from "../../terms/term";
import type { Draft } from "../bind/draft";
import { put, putArg } from "../bind/draft";
import { isShow } from "./signs";

/** A place with fewer people than this is more likely a part of a longer name: the 环球 of 环球影城. */
const WELL_KNOWN = 200_000;

export function stopsOf(filled: Filled | undefined): Stop[] {
  return [get(filled, "destination") ?? [], (get(filled, "stops") as Stop[] | undefined) ?? []].flat();
}

export function setStops({ skill, args }: Draft, [first, ...rest]: Stop[]): void {
  const { destination = "", stops = "" } = slotsOf(skill);
  if (!first) return;
  // When every later stop has its days, the first needs none: it gets the rest.
  const { days: _, ...place } = first;
  args[destination] = rest.every(({ days }) => days) ? place : first;
  args[stops] = rest.length > 0 ? rest : undefined;
}

/**
 * Whether a place is something to see at a stop, and not one more stop: a sight, a county within it, or the start of a
 * name such as 成都博物馆.
 */
function isAtStop(term: Term, next: Term | undefined, stops: Place[]): boolean {
  const location = placeById(term.place?.id ?? "");
  if (stops.length === 0) return false;
  if (!location || location.kind === "sight") return true;
  const startsName =
    isUnknown(next) && !next?.place && (isHan(term.said) ? next?.start === term.end : isCapitalised(next));
  const isInside = stops.some(({ id }) => {
    const stop = placeById(id ?? "");
    return stop && stop.kind === "city" && stop.id !== location.id && within(location, stop);
  });
  const isRepeat = term.refusedBy !== undefined || stops.some((stop) => isSameCity(stop, term.place));
  return isInside || (startsName && (isRepeat || location.population < WELL_KNOWN || location.kind === "country"));
}

function endsName({ place, said, start }: Term, previous: Term | undefined, next: Term | undefined): boolean {
  const isSmall = (placeById(place?.id ?? "")?.population ?? 0) < WELL_KNOWN;
  const isOfShow = isShow(next) && !has(previous, "to");
  return isSmall && isHan(said) && (isOfShow || (isUnknown(previous) && previous?.end === start));
}

function isOrigin(term: Term, clause: Term[], draft: Draft): boolean {
  const { open } = draft;
  if (term.role === "origin" || term.role === "back") return true;
  if (term.role === "destination") return false;
  // A place before a mode and a destination is the origin: 重庆坐高铁到广州.
  const [next] = clause.slice(clause.indexOf(term) + 1).filter(({ place }) => place);
  const between = clause.filter(({ start }) => start > term.start && start < (next?.start ?? 0));
  const isRidden = next?.role === "destination" && between.length <= 3 && mentions(between, "choice");
  if (!term.role && isRidden && !open && !get(draft, "origin")) return true;
  const isAsked = open !== undefined && open.step.missing[0] === slotsOf(open.skill).origin;
  return (
    isAsked ||
    (term.role === "at" &&
      mentions(clause, "here", "speaker") &&
      !clause.some(({ value }) => value?.type === "duration"))
  );
}

/**
 * Reads the trip's origin and stops. `spokenOf` is the city of the conversation, whose sights are no new destination.
 */
export function bindRoute(draft: Draft, spokenOf?: Place): void {
  const { terms, open } = draft;
  const earlier = stopsOf(open);
  const named: Stop[] = [];
  const refused: Place[] = [];
  for (const clause of clausesOf(terms)) {
    for (const [at, term] of clause.entries()) {
      const { place } = term;
      if (!place) continue;
      // In 带爸妈去西安, what stands before 去 is no place.
      const isMarked = has(clause[at - 1], "from") || has(clause[at + 1], "departs");
      if (!place.id && term.role === "origin" && !isMarked) term.place = undefined;
      else if (!term.refusedBy && isOrigin(term, clause, draft)) {
        // 再从成都去重庆 goes on from a stop.
        const isKnown = [get(draft, "origin"), ...named].some((known) => isSameCity(known, place));
        const home = get(draft, "origin") ?? get(open, "origin");
        const endsElsewhere = term.role === "back" && !isKnown && home && !isSameCity(home, place);
        if (endsElsewhere ? putArg(draft, "backTo", place) : isKnown || put(draft, "origin", place)) use(term);
      } else if (
        endsName(term, clause[at - 1], clause[at + 1]) ||
        (placeById(place.id ?? "")?.kind === "sight" && isSameCity(place, spokenOf)) ||
        isAtStop(term, clause[at + 1], [...earlier, ...named])
      )
        term.place = undefined;
      else {
        if (term.refusedBy) refused.push(place);
        else if (!named.some((stop) => isSameCity(stop, place))) named.push(place);
        use(term);
      }
    }
  }
  if (named.length + refused.length === 0) return;
  // "Xi'an first" orders the stops, and drops none.
  const isOnRoute = refused.length === 0 && named.every((place) => earlier.some((stop) => isSameCity(stop, place)));
  const first = terms.find(({ said }) => /^(?:first|先去?)$/i.test(said));
  if (isOnRoute && first) {
    const stops = named.map((place) => earlier.find((stop) => isSameCity(stop, place)) ?? place);
    setStops(draft, [...stops, ...earlier.filter((stop) => !stops.includes(stop))]);
    use(first);
    return;
  }
  const isAdded = mentions(terms, "next", "longer") && !mentions(terms, "correction");
  const kept = named.length > 0 && !isAdded && refused.length === 0 ? [] : earlier;
  const left = kept.filter((stop) => ![...refused, ...named].some((place) => isSameCity(stop, place)));
  setStops(draft, [...left, ...named]);
}

/** A trip's length in days: from its dates, or else as it was said. */
export function daysOf(filled: Filled | undefined): number | undefined {
  const [start, end] = [get(filled, "start"), get(filled, "end")];
  return start && end ? daysBetween(start, end) + 1 : (get(filled, "day") as number | undefined);
}

export const lengthIn = ({ value }: Term): number => (value?.type === "duration" ? value.count : 0);
const nightsIn = (terms: Term[]): number =>
  Number(terms.some(({ value }) => value?.type === "duration" && value.unit === "night"));

/** In "3 days in Xi'an and 2 in Chengdu", the bare number is a length too. */
function readBareLengths(draft: Draft): void {
  const { terms } = draft;
  const unit = terms.flatMap(({ value }) => (value?.type === "duration" ? value.unit : [])).at(-1);
  for (const [at, term] of unit && stopsOf(draft).length > 1 ? terms.entries() : []) {
    const isAtStop = terms[at - 1]?.place ?? (/^in$/i.test(terms[at + 1]?.said ?? "") && terms[at + 2]?.place);
    if (unit && isAtStop && term.value?.type === "number")
      term.value = { type: "duration", count: term.value.count, unit };
  }
}

/** Gives each length besides the whole trip's to the stop that is named nearest to it in its clause. */
function bindSomeLengths(draft: Draft, lengths: Term[]): void {
  const stops = stopsOf(draft);
  for (const length of stops.length > 1 ? lengths : []) {
    const [nearest] = draft.terms
      .filter(({ clause, place }) => clause === length.clause && stops.some((stop) => isSameCity(stop, place)))
      .sort((a, b) => Math.abs(a.start - length.start) - Math.abs(b.start - length.start));
    const at = stops.findIndex((stop) => isSameCity(stop, nearest?.place));
    if (at < 0) continue;
    stops[at] = { ...(stops[at] as Stop), days: lengthIn(length) + (at === stops.length - 1 ? nightsIn([length]) : 0) };
    setStops(draft, stops);
    use(length);
  }
}

/**
 * Reads the trip's length. A single length is the whole trip's; one for each stop gives each its days, with or without
 * their sum.
 */
export function bindLength(draft: Draft): void {
  // In a revision, 长城单独放一天 is the length of a visit.
  const isOfVisit = ({ clause }: Term): boolean =>
    Boolean(draft.open) &&
    draft.terms.some(
      (term) =>
        term.clause === clause &&
        (placeById(term.place?.id ?? "")?.kind === "sight" || /单独|专门|[留放]$/.test(term.said)),
    );
  readBareLengths(draft);
  const lengths = draft.terms.filter((term) => lengthIn(term) > 0 && !term.refusedBy && !isOfVisit(term));
  if (draft.open && bindShift(draft, [...draft.terms.filter(shiftIn), ...lengths])) return;
  const stops = stopsOf(draft);
  const longest = lengths.toSorted((a, b) => lengthIn(b) - lengthIn(a))[0];
  const each = lengths.length > stops.length ? lengths.filter((term) => term !== longest) : lengths;
  if (!longest) return;
  const isSplit = stops.length > 1 && each.length === stops.length;
  const total = isSplit && each === lengths ? each : [longest];
  const days = total.reduce((sum, term) => sum + lengthIn(term), nightsIn(total));
  // In "three days next month" the period is only when the trip may be, so its first day is asked for.
  const period = daysOf(draft);
  const { start = "", end = "" } = slotsOf(draft.skill);
  if (period !== undefined && period > 2 * days) draft.args[start] = undefined;
  draft.args[end] = undefined;
  if (put(draft, "day", days)) total.forEach(use);
  if (!isSplit) {
    bindSomeLengths(
      draft,
      lengths.filter((term) => term !== longest),
    );
    return;
  }
  const daysAt = (at: number): number => lengthIn(each[at] as Term) + (at === each.length - 1 ? nightsIn(each) : 0);
  setStops(
    draft,
    stops.map((stop, at) => ({ ...stop, days: daysAt(at) })),
  );
  each.forEach(use);
}

/**
 * Reads a change of length or date: "a day longer", 推迟两天, or 再去重庆玩两天, which adds both a stop and its days.
 */
function bindShift(draft: Draft, [length, another]: Term[]): boolean {
  const { terms, open } = draft;
  const [start, days] = [get(open, "start"), daysOf(open)];
  const shift = (length && shiftIn(length)) ?? 0;
  const count = length ? Math.abs(shift) || lengthIn(length) : 1;
  const isExtra = length?.value?.type === "duration" && length.value.isExtra;
  const isBare = terms.some((term) => /^(?:longer|shorter|延长|缩短)$/i.test(term.said));
  const addsStop = stopsOf(draft).length > stopsOf(open).length;
  const move = Math.sign(shift) || Number(mentions(terms, "later")) - Number(mentions(terms, "earlier"));
  const growth = terms.some((term) => has(term, "shorter"))
    ? -1
    : Number(isExtra || addsStop || mentions(terms, "longer"));
  if (another || !(length || isBare)) return false;

  const isOfWayBack = mentions(terms, "back");
  const isTaken =
    move && !isOfWayBack
      ? start && put(draft, "start", addDays(start, move * count))
      : (move || growth) && days && put(draft, "day", Math.max(1, days + (move || growth) * count));
  if (isTaken && length) use(length);
  if (isTaken && length && addsStop) {
    setStops(
      draft,
      stopsOf(draft).map((stop, at, all) => (at === all.length - 1 ? { ...stop, days: count } : stop)),
    );
  }
  return Boolean(move || growth);
}
