// Fills what a message left unsaid from task memory. What the message says always wins.

import { isJourney, isStay, slotsOf } from "@/agents/situation/slots";
import { addDays, daysBetween } from "@/lib/platform/time";
import { borrowDates, borrowPlaces, borrowWishes, isRelated, offer } from "../borrow";
import { mentions, use } from "../terms/term";
import { type Draft, type Filled, get, isSameCity, type Remembered, type Scene, whereOf } from "./draft";
import { exclude, exclusionsOf } from "./values";

const PLACE_SLOTS = ["origin", "destination", "location"] as const;

export function recall(draft: Draft, scene: Scene): void {
  const open = draft.open && !isFreshStart(draft, draft.open) ? draft.open : undefined;
  const isComplete = whereOf(draft) !== undefined && get(draft, "start") !== undefined;
  const ownCount = Object.keys(draft.args).length;
  if (open) carryOn(draft, open, scene);
  else startFrom(draft, scene);
  draft.leansOnMemory = !isComplete || Object.keys(draft.args).length > ownCount;
}

/** Naming the skill again with another place or subject is a new search, unless it is put as a change. */
function isFreshStart(draft: Draft, open: Remembered): boolean {
  const isChange = mentions(draft.terms, "about", "correction", "not") || draft.isReturn;
  if (isChange || !mentions(draft.terms, "cue")) return false;
  const isNewSubject = !open.isWaiting && hasSubject(draft) && hasSubject(open);
  return isNewSubject || hasMoved(draft, open);
}

function hasSubject(request: Filled): boolean {
  return (get(request, "topic") ?? get(request, "name")) !== undefined;
}

function hasMoved(draft: Draft, open: Remembered): boolean {
  return PLACE_SLOTS.some(
    (slot) => get(draft, slot) && get(open, slot) && !isSameCity(get(draft, slot), get(open, slot)),
  );
}

/** A new request takes the trip's places and dates, if it needs a place or says "there". */
function startFrom(draft: Draft, { past, locale, today }: Scene): void {
  const needsPlace = Object.values(draft.skill.args).some((arg) => arg.kind === "place" && arg.required);
  if (!needsPlace && !mentions(draft.terms, "there")) return;
  const [latest] = past;
  const related = past.find((source) => isRelated(draft, source));
  const isSameRoute = latest && latest === related && !hasMoved(draft, latest);
  if (related) borrowPlaces(draft, related, locale);
  const journey = past.find((source) => isJourney(source.skill));
  if (journey && slotsOf(draft.skill).origin) borrowPlaces(draft, journey, locale);
  if (related && !hasMoved(draft, related)) borrowDates(draft, related, today);
  if (isSameRoute) borrowWishes(draft, latest);
}

/** A change or an answer keeps the rest of the open request. */
function carryOn(draft: Draft, open: Remembered, { locale, today }: Scene): void {
  const { skill, args } = draft;
  const said = Object.keys(args);
  const isOtherTrip = hasMoved(draft, open);
  const refused = exclusionsOf(draft);
  borrowPlaces(draft, open, locale);
  keepLength(draft, open);
  addTopic(draft, open);
  for (const unwanted of exclusionsOf(open)) {
    if (!Object.values(args).includes(unwanted)) exclude(draft, unwanted);
  }
  for (const [name, value] of Object.entries(open.args)) {
    const arg = skill.args[name];
    if (!arg || arg.kind === "place" || arg.kind === "exclusions" || refused.includes(`${value}`)) continue;
    const isStale =
      (arg.kind === "day" && isStaleDay(draft, `${value}`, today)) || (arg.kind === "code" && isOtherTrip);
    if (!isStale && !said.some((other) => replaces(draft, other, name))) offer(draft, name, value);
  }
  if (open.back) draft.back = { ...open.back, ...draft.back };
}

/** A day that has passed since it was asked about, where a day is needed. Yesterday's weather may still be wanted. */
function isStaleDay({ skill }: Draft, day: string, today: string): boolean {
  return day < today && Boolean(skill.args[slotsOf(skill).start ?? ""]?.required);
}

/** A new time or price replaces both ends of the old one, and a new day replaces the old period. */
function replaces({ skill }: Draft, said: string, held: string): boolean {
  const [mine, theirs] = [skill.args[said], skill.args[held]];
  if (mine?.kind === "choice" && mine.rival === theirs?.kind) return true;
  if (theirs?.kind === "choice" && theirs.rival === mine?.kind) return true;
  if (mine?.kind !== theirs?.kind) return false;
  return mine?.kind === "clock" || mine?.kind === "price" || (mine?.kind === "day" && !isStay(skill));
}

/** A stay that moves keeps its length, and so does one whose length was given before its first day. "One more night" adds to it. */
function keepLength(draft: Draft, open: Remembered): void {
  const [start, oldStart, oldEnd] = [get(draft, "start"), get(open, "start"), get(open, "end")];
  const added = draft.length?.value;
  if (draft.length && added?.type === "duration" && added.isExtra && oldEnd && !start) {
    use(draft.length);
    draft.length = undefined;
    draft.end ??= { type: "date", first: addDays(oldEnd, added.count) };
  }
  if (!isStay(draft.skill) || !start || draft.end || draft.length) return;
  const days = oldStart && oldEnd ? daysBetween(oldStart, oldEnd) : get(open, "day");
  if (typeof days === "number") draft.end = { type: "date", first: addDays(start, days) };
}

/** Another wish adds to the ones before it, unless it corrects them. */
function addTopic(draft: Draft, open: Remembered): void {
  const name = slotsOf(draft.skill).topic;
  const [added, held] = [get(draft, "topic"), get(open, "topic")];
  if (!name || !added || !held || mentions(draft.terms, "correction")) return;
  const joined = [...new Set(`${held} ${added}`.split(" "))].join(" ");
  if (draft.skill.args[name]?.schema.safeParse(joined).success) draft.args[name] = joined;
}
