// Gives each place, date and time its role, such as origin, way back or arrival, from the words around it.
import { isSameCity } from "@/agents/situation/slots";
import { isHan } from "@/lib/platform/text/is-han";
import { toClock, toMinutes } from "@/lib/platform/time";
import type { Role, Term } from "./term";
import { clausesOf, has, isDate, isFiller, mentions } from "./term";

/** How many words may stand between a marker and what it marks. */
const REACH = { place: 3, date: 8, statement: 8 };
const PART_OF_DAY_LENGTH = 2;
const END_ROLES = ["back", "until"] as const;

export function markRoles(terms: Term[]): void {
  const clauses = clausesOf(terms);
  for (const [number, clause] of clauses.entries()) {
    for (const [index, term] of clause.entries()) {
      if (term.place) term.role = roleOfPlace(clause, index);
    }
    markWayHome(clause, terms);
    markDates(clause);
    markLoneDate(clause, clauses[number - 1] ?? []);
    settleHours(clause, terms);
    markTimes(clause);
  }
  markDeadline(terms);
  // In "to Suzhou or Wuxi", the second place takes the role of the first.
  for (const [index, term] of terms.entries()) {
    if (term.place && has(terms[index - 1], "and") && terms[index - 2]?.place) term.role ??= terms[index - 2]?.role;
  }
}

/**
 * Marks a time followed by "by then" as an arrival. Of two arrivals, as in "dinner is at 7, so I must land by 5", the
 * first is only the reason and is dropped.
 */
function markDeadline(terms: Term[]): void {
  const [time, another] = terms.filter(({ value }) => value?.type === "time");
  if (time?.value?.type !== "time" || !time.value.at) return;
  if (!another && terms.some((term) => has(term, "byThen") && term.start > time.start)) time.role = "arrival";
  if (time.role === "arrival" && another?.role === "arrival" && !mentions(terms, "back", "roundTrip"))
    Object.assign(time, { value: undefined, role: undefined, senses: [{ kind: "filler" }] });
}

function roleOfPlace(clause: Term[], index: number): Role | undefined {
  const [next, later] = clause.slice(index + 1, index + 5).filter((term) => !term.value);
  const previous = clause[index - 1];
  if (has(previous, "dash") && clause[index - 2]?.place) return "destination";
  const lead = leadOf(clause, index);
  const startsRoute = has(next, "to", "dash", "back", "roundTrip") && later?.place;
  if (has(next, "departs") && lead !== "destination") return "origin";
  const isLedDirectly = has(previous, "to", "back");
  if (startsRoute && !isLedDirectly) return "origin";
  return lead ?? statedAfter(clause, index);
}

/** The role that is stated after a place: "Lisbon is my destination", "Porto is where I'm leaving from". */
function statedAfter(clause: Term[], index: number): Role | undefined {
  const last = clause.at(-1);
  if (clause.length - index > REACH.statement || !clause.slice(index + 1).every(isFiller)) return undefined;
  if (has(last, "from") || last?.said === "飞") return "origin";
  return has(last, "to") ? "destination" : undefined;
}

function leadOf(clause: Term[], index: number): Role | undefined {
  let role: Role | undefined;
  const before = clause.slice(Math.max(0, index - 1 - REACH.place), index).reverse();
  for (const [distance, term] of before.entries()) {
    if (has(term, "back")) return "back";
    if (has(term, "from")) return "origin";
    if (has(term, "to") && has(before[distance + 1], "back")) return "back";
    // A plain "to" that is not next to the place more likely belongs to a verb, as in "to find".
    const isInfinitive = has(term, "through") && distance > 1;
    if (has(term, "arrive", "to", "present") && !isInfinitive) return "destination";
    if (has(term, "at")) role = "at";
    else if (role || !isFiller(term)) break;
  }
  return role;
}

/** Gives dates their roles. Each marker claims one date, so that in 1号去3号回 the 回 cannot take the first. */
function markDates(clause: Term[]): void {
  const claimed = new Set<Term>();
  for (const [index, marker] of clause.entries()) {
    const endsRange =
      has(marker, "through") &&
      isDate(clause[index + 1]) &&
      !has(clause[index - 1], "about") &&
      !isMove(clause.slice(0, index));
    if (!endsRange && !has(marker, "from", "departs", "to", "until", "back")) continue;
    const role = endsRange ? "until" : END_ROLES.find((end) => has(marker, end));
    const date = datesAround(clause, index, role).find((term) => !claimed.has(term));
    if (!date) continue;
    claimed.add(date);
    date.role = role;
  }
}

/** A date on its own completes the clause before it: "And the way back? Sunday." */
function markLoneDate(clause: Term[], previous: Term[]): void {
  const [date, ...rest] = clause.filter((term) => !isFiller(term) && term.value?.type !== "time");
  if (!date || !isDate(date) || rest.length > 0 || previous.some(isDate)) return;
  if (mentions(clause, "from", "departs", "to")) return;
  date.role ??= END_ROLES.find((end) => mentions(previous, end));
}

/** The dates that a marker could be about, likeliest first. A Chinese marker mostly follows its date. */
function datesAround(clause: Term[], index: number, role: Role | undefined): Term[] {
  const marker = clause[index];
  const before = nearestDate(clause.slice(Math.max(0, index - REACH.date), index).reverse());
  const after = nearestDate(clause.slice(index + 1, index + 1 + REACH.date));
  const leadsDate = role === "until" && isDate(clause[index + 1]);
  if (isHan(marker?.said ?? "") && !leadsDate) return role ? [...before, ...after] : before;
  if (role) return [...after, ...before];
  return has(marker, "from") ? after : [];
}

function nearestDate(terms: Term[]): Term[] {
  const found = terms.find((term) => isDate(term) || has(term, ...END_ROLES));
  return found && isDate(found) ? [found] : [];
}

/** Settles a bare hour from its context. In 下班后走，6点才能出发 it is 18:00, and the earliest time to leave. */
function settleHours(clause: Term[], terms: Term[]): void {
  for (const [index, term] of clause.entries()) {
    if (term.value?.type !== "time" || !term.value.at) continue;
    const isEvening = term.value.isBare && term.value.at < "12:00" && mentions(terms, "afterWork");
    const at = isEvening ? toClock(toMinutes(term.value.at) + 12 * 60) : term.value.at;
    term.value = has(clause[index + 1], "onlyThen") ? { type: "time", after: at } : { ...term.value, at };
  }
}

function markTimes(clause: Term[]): void {
  for (const [index, term] of clause.entries()) {
    if (term.value?.type !== "time") continue;
    const before = clause.slice(Math.max(0, index - 4), index);
    const next = clause.slice(index + 1, index + 4).find((word) => !has(word, "filler"));
    const lead = before.findLast((word) => has(word, "arrive", "from", "departs"));
    // 十点前到 is a time to arrive by, and 上午到上海的高铁 a time to leave.
    const isLast = !clause.slice(index).some(({ place }) => place);
    const isDeadline = isLast || (!term.value.after && term.said.length > PART_OF_DAY_LENGTH);
    const isFollowed = isHan(next?.said ?? "") && (has(next, "arrive") || (isDeadline && has(next, "through")));
    const date = dateBeside(clause, index, -1) ?? dateBeside(clause, index, 1);
    const near = clause.slice(Math.max(0, index - REACH.statement), index + 5);
    const isOfMeeting = term.value.at && !lead && !has(next, "cue", "departs") && mentions(near, "meeting");
    const isDue =
      term.value.before && !term.value.after && !lead && mentions(clause.slice(0, index), "present", "home");
    if (isFollowed || isOfMeeting || isDue || has(lead, "arrive")) term.role = "arrival";
    else if (date?.role) term.role = date.role;
    else if (has(next, "back") || before.some((word) => has(word, "back")) || isOnlyOfBack(clause)) term.role = "back";
  }
}

/** The date that a time belongs to: next to it, or joined by "at" or "on". */
function dateBeside(clause: Term[], index: number, direction: 1 | -1): Term | undefined {
  const isJoined = has(clause[index + direction], "at", "filler");
  const term = clause[index + direction * (isJoined ? 2 : 1)];
  return isDate(term) ? term : undefined;
}

/**
 * Whether a "to" moves the trip. "Move my trip to Friday" names a first day, while "from Monday to Friday" names a
 * last.
 */
function isMove(before: Term[]): boolean {
  const wasMoved = before.some(({ said }) =>
    /^(?:moved|pushed|shifted|postponed|rescheduled|changed|delayed)\b/i.test(said),
  );
  return (wasMoved || mentions(before, "correction")) && !before.some(isDate);
}

function isOnlyOfBack(clause: Term[]): boolean {
  return (
    mentions(clause, "back") &&
    !mentions(clause, "outbound") &&
    !clause.some((term) => term.place ?? (isDate(term) && !term.role))
  );
}

/** In 武汉回长沙, with no other destination, 回 only means "to". */
function markWayHome(clause: Term[], terms: Term[]): void {
  const [from, home] = ["origin", "back"].map((role) => clause.find((term) => term.place && term.role === role));
  const isRoute =
    from &&
    home &&
    from.start < home.start &&
    !isSameCity(from.place, home.place) &&
    !terms.some(({ role }) => role === "destination");
  if (!isRoute) return;
  home.role = "destination";
  for (const term of clause) if (has(term, "back")) term.senses = [{ kind: "to" }];
}
