// Gives places, dates and times their parts: where from, where to, until when, arriving by when.
import { isHan } from "@/lib/language/tokenize";
import { clausesOf, has, isDate, isFiller, type Role, type Term } from "./term";

/** How many words may stand between a marker and what it marks. */
const REACH = { place: 3, date: 8 };

export function markRoles(terms: Term[]): void {
  for (const clause of clausesOf(terms)) {
    for (const [index, term] of clause.entries()) {
      if (term.place) term.role = roleOfPlace(clause, index);
    }
    markDates(clause);
    markTimes(clause);
  }
  // In "to Suzhou or Wuxi" the second shares the first's part.
  for (const [index, term] of terms.entries()) {
    if (term.place && has(terms[index - 1], "and") && terms[index - 2]?.place) term.role ??= terms[index - 2]?.role;
  }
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
  return lead;
}

function leadOf(clause: Term[], index: number): Role | undefined {
  let role: Role | undefined;
  const before = clause.slice(Math.max(0, index - 1 - REACH.place), index).reverse();
  for (const [distance, term] of before.entries()) {
    if (has(term, "back")) return "back";
    if (has(term, "from")) return "origin";
    if (has(term, "to") && has(before[distance + 1], "back")) return "back";
    // Further off, "to" is more likely that of "to find".
    if (has(term, "arrive") || (has(term, "to") && (distance < 2 || term.said.length > 2))) return "destination";
    if (has(term, "at")) role = "at";
    else if (role || !isFiller(term)) break;
  }
  return role;
}

/** Each marker claims one date: in Chinese the one before it (3号回), otherwise the one after it. */
function markDates(clause: Term[]): void {
  const claimed = new Set<Term>();
  for (const [index, marker] of clause.entries()) {
    const next = clause[index + 1];
    const leadsDate = isDate(next) && has(marker, "to", "dash") && !has(marker, "filler", "departs");
    const isRangeEnd = leadsDate && ["to", "到", "至", "-"].includes(marker.said) && !has(clause[index - 1], "about");
    if (!isRangeEnd && !has(marker, "from", "departs", "to", "until", "back")) continue;
    const before = nearestDate(clause.slice(Math.max(0, index - REACH.date), index).reverse(), claimed);
    const after = nearestDate(clause.slice(index + 1, index + 1 + REACH.date), claimed);
    const role = has(marker, "back") ? "back" : isRangeEnd || has(marker, "until") ? "until" : undefined;
    const looksBack = isHan(marker.said) && !isRangeEnd && !(role === "until" && isDate(next));
    const date = looksBack ? (before ?? (role && after)) : (role || has(marker, "from")) && (after ?? (role && before));
    if (!date) continue;
    claimed.add(date);
    date.role = role;
  }
}

function nearestDate(terms: Term[], claimed: Set<Term>): Term | undefined {
  const found = terms.find((term) => isDate(term) || has(term, "until", "back"));
  return found && isDate(found) && !claimed.has(found) ? found : undefined;
}

function markTimes(clause: Term[]): void {
  for (const [index, term] of clause.entries()) {
    if (term.value?.type !== "time") continue;
    const before = clause.slice(Math.max(0, index - 4), index);
    const next = clause.slice(index + 1, index + 4).find((word) => !has(word, "filler"));
    const lead = before.findLast((word) => has(word, "arrive", "from", "departs"));
    const isDeadline = !term.value.after && (term.value.at ?? term.value.before) && term.said.length > 2;
    const isFollowed = isHan(term.said) && (has(next, "arrive") || (isDeadline && next?.said === "到"));
    const date = dateBeside(clause, index, -1) ?? dateBeside(clause, index, 1);
    if (isFollowed || has(lead, "arrive")) term.role = "arrival";
    else if (date?.role) term.role = date.role;
    else if (has(next, "back") || before.some((word) => has(word, "back"))) term.role = "back";
  }
}

/** The date that a time belongs to: next to it, or joined by "at" or "on". */
function dateBeside(clause: Term[], index: number, direction: 1 | -1): Term | undefined {
  const isJoined = has(clause[index + direction], "at", "filler");
  const term = clause[index + direction * (isJoined ? 2 : 1)];
  return isDate(term) ? term : undefined;
}
