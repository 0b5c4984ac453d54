// What is said of one stop of a trip: how long to stay, how to get there, and where to sleep.
import { get, isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Stop } from "@/lib/conversation/coordinator/args";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../terms/term";
import { choicesOf, clausesOf, has, isDate, mentions, use } from "../../terms/term";
import type { Draft, Scene } from "../bind/draft";
import { put } from "../bind/draft";
import { exclude } from "../bind/values";
import { lengthIn, setStops, stopsOf } from "./route";
import type { Saying } from "./sayings";

const HERE = /\b(?:here|locally|around town|already in)\b|这里|这儿|这边|本地|当地|市内|在这|已经(?:在|到)/i;
const ENDING =
  /(?:\b(?:end|ends|ending|finish|finishes|finishing)(?: up)? (?:in|at)|终点(?:是|在)?|最后(?:[飞返]?回到?)|结束[于在])\s*$/i;

const modeOf = (term: Term, { skill }: Draft): Stop["by"] =>
  term.refusedBy ? undefined : (choicesOf(term, skill).find(({ arg }) => arg === "mode")?.id as Stop["by"]);

const indexOf = (stops: Stop[], place?: Place): number => stops.findIndex((stop) => isSameCity(stop, place));

function change(draft: Draft, stops: Stop[], at: number, more: Partial<Stop>): void {
  stops[at] = { ...(stops[at] as Stop), ...more };
  setStops(draft, stops);
}

/**
 * Each word for a mode of travel, with the stop that it leads to: the next destination in its clause, or else the last
 * before it.
 */
function meansIn(draft: Draft, stops: Stop[]): { term: Term; at: number }[] {
  return clausesOf(draft.terms).flatMap((clause) =>
    clause.flatMap((term, index) => {
      const isStop = ({ place, role }: Term): boolean => role !== "origin" && indexOf(stops, place) >= 0;
      const ahead = clause.slice(index + 1);
      const next = ahead.find((other) => isStop(other) || has(other, "back"));
      const target = next ?? clause.slice(0, index).findLast((other) => isStop(other) || has(other, "back"));
      return modeOf(term, draft) && target?.place ? { term, at: indexOf(stops, target.place) } : [];
    }),
  );
}

/**
 * Gives each stop its mode: "fly to Xi'an, then the train to Chengdu". A mode for the first stop alone applies to the
 * whole trip.
 */
export function bindMeans(draft: Draft): void {
  const stops = stopsOf(draft);
  const means = meansIn(draft, stops);
  if (stops.length < 2 || means.every(({ at }) => at === 0)) return;
  for (const { term, at } of means) {
    change(draft, stops, at, { by: modeOf(term, draft) });
    use(term);
  }
  if (means.some(({ term }) => modeOf(term, draft) === draft.args.mode)) draft.args.mode = undefined;
}

/** Reads the clauses that name stops of the trip shown only to say something of them: "one more day in Xi'an". */
export function bindAtStops(draft: Draft, stays: number[]): boolean {
  const { terms, open, skill } = draft;
  const stops = stopsOf(open);
  const places = terms.filter(({ place }) => place);
  const isOnRoute = ({ place, refusedBy }: Term): boolean => !refusedBy && indexOf(stops, place) >= 0;
  if (stops.length < 2 || stays.length !== stops.length || places.length === 0) return false;
  if (mentions(terms, "plan") || terms.some(isDate)) return false;
  if (!places.every((term) => isOnRoute(term) || isSameCity(term.place, get(open, "origin")))) return false;
  const read = (...some: Term[]): void => {
    for (const term of some) Object.assign(term, { used: true, place: undefined, value: undefined, senses: [] });
  };
  const means = meansIn(draft, stops);
  const days = [...stays];
  for (const clause of clausesOf(terms)) {
    const named = clause.filter(({ place }) => place);
    const at = indexOf(stops, named.at(-1)?.place);
    const stop = stops[at];
    if (!stop) continue;
    const length = clause.find((term) => lengthIn(term) > 0);
    const own = means.filter(({ term }) => clause.includes(term));
    const isOfHotel = clause.some((term) => choicesOf(term, skill).some(({ id }) => id.endsWith("hotel")));
    for (const { term, at: to } of own) change(draft, stops, to, { by: modeOf(term, draft) });
    if (isOfHotel) draft.args.changeIn = stop.name;
    if (length && named.length === 1) {
      const growth = mentions(clause, "shorter")
        ? -1
        : Number(mentions(clause, "longer") || Object(length.value).isExtra === true);
      const lastDay = Number(Object(length.value).unit === "night" && at === stops.length - 1);
      days[at] = Math.max(1, growth ? (stays[at] ?? 0) + growth * lengthIn(length) : lengthIn(length) + lastDay);
      read(length, ...clause.filter((term) => has(term, "longer", "shorter")));
    }
    const isOfSaying = clause.some(({ used }) => used);
    if (isOfHotel || own.length > 0 || isOfSaying) read(...named, ...own.map(({ term }) => term));
  }
  const isRead = places.every(({ used }) => used);
  if (days.join() === stays.join()) return isRead;
  const total = terms.find((term) => lengthIn(term) > 0);
  // With a total as well, the stops that were not named share what is left.
  setStops(
    draft,
    stops.map((stop, at) => ({ ...stop, days: total && days[at] === stays[at] ? undefined : days[at] })),
  );
  put(draft, "day", total ? lengthIn(total) : days.reduce((sum, count) => sum + count));
  if (total) read(total);
  return isRead;
}

/**
 * Applies the sayings to a draft. "I have my own hotel", in a clause that names one of several stops, applies to that
 * stop alone.
 */
export function bindSayings(draft: Draft, sayings: Saying[], named: Term[]): void {
  const { terms, open } = draft;
  const stops = stopsOf(draft).length > 0 ? stopsOf(draft) : stopsOf(open);
  for (const { start, end, args } of sayings) {
    const clause = terms.find((term) => term.start < end && start < term.end)?.clause;
    const [place, other] = named.filter((term) => term.clause === clause && indexOf(stops, term.place) >= 0);
    for (const [name, value] of Object.entries(args)) {
      if (name === "exclude") for (const one of [value].flat()) exclude(draft, String(one));
      else if (name === "ownHotels" && value && place && !other && stops.length > 1) {
        change(draft, stops, indexOf(stops, place.place), { ownStay: true });
      } else if (value === undefined) {
        draft.lifted = [...(draft.lifted ?? []), name];
        if (name === "ownHotels" && stops.some(({ ownStay }) => ownStay))
          setStops(
            draft,
            stops.map(({ ownStay: _, ...stop }) => stop),
          );
      } else if (
        name === "ownJourneys" &&
        (draft.args[name] ?? open?.args[name] ?? value) !== value &&
        String(value).startsWith("way_")
      ) {
        draft.args[name] = "both_ways";
      } else
        draft.args[name] =
          (name === "hotelName" || name === "roomType") && draft.args[name] ? `${draft.args[name]}, ${value}` : value;
    }
  }
}

/**
 * Reads where the trip ends. "Ending in Shanghai" adds no stop; if Shanghai is the last stop already, the trip is one
 * way.
 */
export function bindEnding(draft: Draft, text: string): void {
  const term = draft.terms.find(({ place, start }) => place && ENDING.test(text.slice(0, start)));
  if (!term) return;
  const lead = ENDING.exec(text.slice(0, term.start))?.index ?? 0;
  const isStop =
    draft.terms.some((other) =>
      other === term ? false : isSameCity(other.place, term.place) && other.role !== "origin",
    ) ||
    draft.terms.some((other) => other.clause === term.clause && other.start > term.start && lengthIn(other) > 0) ||
    isSameCity(stopsOf(draft.open).at(-1), term.place);
  Object.assign(draft.args, isStop ? { end: "one_way" } : { backTo: term.place });
  for (const other of draft.terms) if (other.start >= lead && other.start <= term.start) use(other);
  if (!isStop || draft.open) term.place = undefined;
}

/**
 * Leaves out the journey to the city for a user who is there already, or who asks only for days there and has no known
 * start.
 */
export function settleStart(draft: Draft, { text, brief, preferences }: Scene): void {
  const { args, terms, open, skill } = draft;
  const { origin = "", destination = "" } = slotsOf(skill);
  const [from, to] = [get(draft, "origin"), get(draft, "destination")];
  const isHere = HERE.test(text);
  const here = from ?? brief.from;
  if (!to && here && isHere && !draft.isAtStops) Object.assign(args, { [origin]: here, [destination]: here });
  else if (to && from && open && (args.start ?? isSameCity(from, to)) && !open.args.start) {
    // The user is already there, but still wants the way home.
    const home = get(open, "origin");
    const backTo = args.backTo ?? (args.end || isSameCity(home, to) ? undefined : home);
    Object.assign(args, { [origin]: to, start: undefined, backTo });
  } else if (from) args.start = undefined;
  else if (to && isSameCity(brief.from, to)) args[origin] = to;
  else if (to && !open && !args.start) {
    const isGoing =
      terms.some(({ role }) => role === "destination") ||
      args.mode ||
      args.backMode ||
      mentions(terms, "back", "departs");
    const wantsOnlyDays = !isGoing && stopsOf(draft).length === 1 && !preferences?.home && !args.artist;
    const isThere = /already in|已经(?:在|到)/i.test(text);
    if (wantsOnlyDays || isThere || (args.ownJourneys && args.ownJourneys !== "way_home" && !preferences?.home))
      args.start = "already_there";
  } else if (to && open?.isWaiting && args.ownJourneys) args.start = "already_there";
  if (isHere && (args.start ?? isSameCity(get(draft, "origin"), get(draft, "destination")))) {
    for (const term of terms) if (HERE.test(term.said) || /^(?:already|已经)$/i.test(term.said)) use(term);
  }
}
