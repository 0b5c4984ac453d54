// Fills what a request leaves unsaid from the other requests of the message, the open searches and the brief.
import { briefAfter, cityAround, factsFor, isPair, isWayBack, suppliedTo } from "@/agents/situation/brief";
import type { Situation } from "@/agents/situation/situation";
import type { Filled } from "@/agents/situation/slots";
import {
  get,
  isJourney,
  isOpenEnded,
  isSameCity,
  isSameParty,
  isStay,
  partyOfStep,
  slotsOf,
  whereOf,
} from "@/agents/situation/slots";
import { inFocus } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Clock, Day } from "@/lib/platform/time";
import { addDays, daysBetween, toClock, toMinutes } from "@/lib/platform/time";
import { roomTypeOf } from "@/lib/travel/catalogue/room-types";
import type { Place } from "@/lib/travel/places/place";
import { mentions, shiftIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { bindDates, settleLastDay } from "./dates";
import type { Draft, Remembered, Scene } from "./draft";
import { putArg, putParty } from "./draft";
import { bindPlaces } from "./places";
import { toSteps } from "./steps";
import { exclude, exclusionsOf } from "./values";

const PLACE_SLOTS = ["origin", "destination", "location"] as const;

/**
 * The message with the last plan's searches. Whole trips and ideas of where to go are left out, since their own frames
 * read changes to them.
 */
export function sceneOf(message: Message): Scene {
  const open: Remembered[] = [];
  for (const step of message.memory.steps.map(asJourney)) {
    const request = remembered(step, message);
    const out = open.at(-1);
    if (!request || request.skill.expansion || request.skill.id === "guide" || isOpenEnded(request.skill)) continue;
    if (!out || out.back || !isPair(out, request)) open.push(request);
    else Object.assign(out, { back: filtersOf(request, "date"), isWaiting: out.isWaiting || request.isWaiting });
  }
  return { ...message, open };
}

/** Turns an open fare calendar into the train or flight search that it stands for, with no day yet. */
function asJourney(step: Step): Step {
  if (step.skill !== "fares") return step;
  const { mode = "train", cabin, date: _date, endDate: _endDate, nights: _nights, on: _on, ...args } = step.args;
  const missing = step.missing.filter((name) => name === "from" || name === "to");
  return { ...step, skill: String(mode), args: mode === "flight" ? { ...args, seat: cabin } : args, missing };
}

/** A step of an earlier turn as an open request, without any value that its tool refused. */
export function remembered(step: Step, { registry, brief }: Situation): Remembered | undefined {
  const skill = registry.skills.find(({ id }) => id === step.skill);
  const args = Object.fromEntries(Object.entries(step.args).filter(([name]) => !step.missing.includes(name)));
  return skill && { skill, step, args, isWaiting: step.missing.length > 0, isBack: isWayBack({ skill, args }, brief) };
}

/** The arguments that are a card's own filters, and not facts of the brief, except for the facts named in `kept`. */
function filtersOf({ skill, args }: Filled, ...kept: string[]): Args {
  return Object.fromEntries(
    Object.entries(args).filter(([name]) => [undefined, ...kept].includes(skill.args[name]?.brief)),
  );
}

/** Fills an argument unless the user gave it, lifted it, got it wrong, turned that value down, or left it to a pick. */
function offer(draft: Draft, name: string, value: unknown): void {
  const arg = draft.skill.args[name];
  if (!arg || name in draft.picks || draft.lifted?.includes(name)) return;
  const isRuledOut = draft.terms.some(({ refusedBy, place, value: said, role }) => {
    if (said?.type === "impossible-date") return arg.kind === "day" && (!role || arg.role === "end");
    if (!refusedBy) return false;
    return arg.kind === "place" ? isSameCity(place, value as Place) : said?.type === "date" && said.first === value;
  });
  const isOtherEnd =
    arg.kind === "place" &&
    (draft.hasOwnRoute || PLACE_SLOTS.some((slot) => isSameCity(get(draft, slot), value as Place)));
  const hasLength = (arg.brief === "endDate" || arg.brief === "days") && (draft.end ?? draft.length);
  if (!isRuledOut && !isOtherEnd && !hasLength) putArg(draft, name, value);
}

function offerAll(draft: Draft, args: Args): void {
  const { person = "", ages } = slotsOf(draft.skill);
  if (!draft.lifted?.includes(person)) putParty(draft, partyOfStep({ skill: draft.skill, args }));
  for (const [name, value] of Object.entries(args)) if (name !== person && name !== ages) offer(draft, name, value);
}

/**
 * The arguments that a draft takes over from another search for the same journey: those that both skills declare alike.
 */
function alike({ skill }: Draft, source: Filled, { locale }: Scene): Args {
  const same = Object.entries(source.args).filter(
    ([name]) =>
      skill.args[name] === source.skill.args[name] &&
      !["price", "exclusions", "text"].includes(skill.args[name]?.kind ?? ""),
  );
  const isStop = (name: string): boolean => skill !== source.skill && skill.args[name]?.kind === "place";
  return Object.fromEntries(
    same.map(([name, value]) => [name, isStop(name) ? cityAround(value as Place, locale) : value]),
  );
}

/** Lets the requests of one message share their places, dates and party. The nearest earlier request speaks first. */
export function shareAmong(drafts: Draft[], scene: Scene): void {
  for (const draft of drafts) if (get(draft, "start")) settleLastDay(draft, scene.today);
  for (const [index, draft] of drafts.entries()) {
    const earlier = drafts.slice(0, index).reverse();
    const others = [...earlier, ...drafts.slice(index + 1)];
    const spare = others.flatMap((other) => other.terms.filter((term) => !term.used && !term.refusedBy));
    const namesPlace = draft.terms.some((term) => term.place);
    bindPlaces(draft, spare, false);
    if (!get(draft, "start") && Object.keys(draft.picks).length === 0) bindDates(draft, spare, undefined);
    // A journey on a later day to somewhere else starts where the one before it ended.
    const previous = earlier.find((other) => isJourney(other.skill));
    if (previous && hasMoved(draft, previous) && (get(draft, "start") ?? "") > (get(previous, "start") ?? "9"))
      offer(draft, slotsOf(draft.skill).origin ?? "", whereOf(previous));
    for (const source of others) {
      const isTwin = source.skill === draft.skill || (isJourney(source.skill) && isJourney(draft.skill));
      const isVariant = source.skill === draft.skill && earlier.includes(source) === !namesPlace;
      const shared = isTwin ? alike(draft, source, scene) : {};
      offerAll(
        draft,
        !namesPlace || isVariant
          ? shared
          : Object.fromEntries(Object.entries(shared).filter(([name]) => draft.skill.args[name]?.brief)),
      );
      if (isTwin && !namesPlace && source.back && !draft.isReturn)
        draft.back = { ...filtersOf({ ...source, args: source.back }, "date"), ...draft.back };
      offerAll(draft, suppliedTo(draft, { ...scene, brief: briefAfter(toSteps([source]), { ...scene, brief: {} }) }));
    }
  }
}

export function complete(draft: Draft, scene: Scene): void {
  const { skill, terms } = draft;
  const isWhole = whereOf(draft) !== undefined && get(draft, "start") !== undefined;
  const said = Object.keys(draft.args).length;
  const open = draft.open && !isFreshStart(draft, draft.open) ? draft.open : undefined;
  const latest = scene.open.at(-1);
  // Words such as "on arrival" and 赶得上 take their place and time from the row in focus.
  for (const { card, item } of inFocus(scene.screen)) {
    const source = scene.registry.skill(card.skill);
    const words = terms.filter((term) => !term.used && skillsOf(term, "link").includes(source));
    if (words.length > 0) offerAll(draft, source.carry?.(item) ?? {});
    words.forEach(use);
  }
  // The party may have changed since the open searches, in a question or a hold.
  if (!scene.open.some((request) => isSameParty(partyOfStep(request), scene.brief))) {
    putParty(draft, partyOfStep({ skill, args: suppliedTo(draft, scene) }));
  }
  if (open) carryOn(draft, open, scene);
  else if (
    latest &&
    isJourney(latest.skill) &&
    isJourney(skill) &&
    !hasMoved(draft, latest) &&
    !draft.isReturn &&
    !(latest.isBack && mentions(terms, "outbound"))
  ) {
    offerAll(draft, { ...alike(draft, latest, scene), ...clocksKept(draft, latest) });
    if (latest.back && !mentions(terms, "outbound", "oneWay")) draft.back ??= {};
  }
  // "There" is the place last spoken of, which after a look at the weather need not be the trip's.
  const there =
    latest && !latest.isBack && !isJourney(latest.skill) && (mentions(terms, "there") || !skill.refer)
      ? whereOf(latest)
      : undefined;
  if (there) offer(draft, slotsOf(skill).location ?? slotsOf(skill).destination ?? "", there);
  const supplied = suppliedTo(draft, scene, draft.isReturn ? false : undefined);
  // A change to an open search keeps that search's days, and takes only the party from the brief.
  offerAll(
    draft,
    open && !isJourney(skill) && whereOf(open) && !open.isWaiting
      ? filtersOf({ skill, args: supplied }, "count", "children")
      : supplied,
  );
  if (!open) keepFilters(draft, scene);
  settleLastDay(draft, scene.today);
  if (
    draft.back &&
    isJourney(skill) &&
    isSameCity(whereOf(draft), scene.brief.to) &&
    !terms.some(({ value }) => value?.type === "impossible-date")
  ) {
    const { start = "" } = slotsOf(skill);
    const day = factsFor(skill, scene, true)[start] as Day | undefined;
    if (day && day >= (get(draft, "start") ?? "")) draft.back[start] ??= day;
  }
  draft.leansOnMemory = !isWhole || Object.keys(draft.args).length > said;
}

/**
 * Whether the draft is a new search: it names the skill again with another place or subject, and is not worded as a
 * change.
 */
function isFreshStart(draft: Draft, open: Remembered): boolean {
  const movedEnds = PLACE_SLOTS.filter(
    (slot) => get(draft, slot) && get(open, slot) && !isSameCity(get(draft, slot), get(open, slot)),
  );
  if ((draft.isReturn && !open.back) || movedEnds.length > 1) return true;
  if (mentions(draft.terms, "about", "correction", "not") || !mentions(draft.terms, "cue")) return false;
  const hasSubject = (request: Filled): boolean => (get(request, "topic") ?? get(request, "name")) !== undefined;
  return (!open.isWaiting && hasSubject(draft) && hasSubject(open)) || hasMoved(draft, open);
}

function hasMoved(draft: Filled, open: Filled): boolean {
  return PLACE_SLOTS.some(
    (slot) => get(draft, slot) && get(open, slot) && !isSameCity(get(draft, slot), get(open, slot)),
  );
}

/**
 * Restores the filters of an earlier card that is asked for again. A new way back starts with the class of the way out.
 */
function keepFilters(draft: Draft, scene: Scene): void {
  const { skill, isReturn = false } = draft;
  const past = [...scene.memory.steps, ...scene.memory.earlier].flatMap(
    (step) => (step.skill === skill.id && remembered(step, scene)) || [],
  );
  const own = past.find((card) => card.isBack === isReturn && (isReturn || (whereOf(card) && !hasMoved(draft, card))));
  if (own && !isReturn && !scene.memory.steps.includes(own.step) && !get(draft, "topic") && !get(draft, "name"))
    carryOn(draft, { ...own, args: filtersOf(own) }, scene);
  if (!isReturn) return;
  const kept = Object.entries(filtersOf(own ?? past[0] ?? draft)).filter(
    ([name]) => own || skill.args[name]?.kind === "choice",
  );
  const isSaid = (name: string): boolean =>
    name in draft.args ||
    (skill.args[name]?.kind === "clock" && draft.terms.some(({ value }) => value?.type === "time"));
  draft.back = {
    ...Object.fromEntries(kept.filter(([name]) => !isSaid(name) && !draft.lifted?.includes(name))),
    ...draft.back,
  };
}

/** Carries the rest of the open request over into a change or an answer. */
function carryOn(draft: Draft, open: Remembered, { today, memory }: Scene): void {
  const { skill, args, terms } = draft;
  const said = Object.keys(args);
  const isOtherTrip = hasMoved(draft, open);
  const isNumbered = said.some((name) => skill.args[name]?.kind === "code");
  const refused = exclusionsOf(draft);
  // A limit that found nothing is tried again on another day or route, and is otherwise given up.
  const isElse = said.some((name) => ["from", "to", "date"].includes(skill.args[name]?.brief ?? ""));
  draft.lifted = [...(draft.lifted ?? []), ...(isElse ? [] : (memory.unmet ?? []))];
  const { lifted } = draft;
  if (isSameCity(get(draft, "destination"), get(open, "origin")))
    offer(draft, slotsOf(skill).origin ?? "", whereOf(open));
  keepLength(draft, open);
  addTopic(draft, open);
  for (const unwanted of lifted.includes(slotsOf(skill).exclusions ?? "") ? [] : exclusionsOf(open)) {
    if (!Object.values(args).includes(unwanted)) exclude(draft, unwanted);
  }
  const isStale = (day: unknown): boolean =>
    `${day}` < today && Boolean(skill.args[slotsOf(skill).start ?? ""]?.required);
  putParty(draft, partyOfStep(open));
  for (const [name, value] of Object.entries({ ...open.args, ...clocksKept(draft, open) })) {
    const { kind } = skill.args[name] ?? {};
    if (
      !kind ||
      kind === "ages" ||
      kind === "exclusions" ||
      refused.includes(`${value}`) ||
      (kind === "day" && isStale(value)) ||
      ((kind === "code" || name === slotsOf(skill).via) && isOtherTrip) ||
      // A train or flight that is asked for by its number is wanted whatever its time or price.
      (isNumbered && !skill.args[name]?.brief && skill.args[name]?.limit !== "class")
    )
      continue;
    if (!said.some((other) => replaces(draft, other, name))) offer(draft, name, value);
  }
  draft.lifted = [...lifted, ...(open.step.lifted ?? []).filter((name) => !(name in args))];
  if (!open.back || mentions(terms, "oneWay") || (mentions(terms, "outbound") && !draft.back && !open.isWaiting))
    return;
  // What is said of both ways replaces the way back's own, and a shift moves them both.
  const isRetimed = (name: string): boolean =>
    skill.args[name]?.kind === "clock" &&
    Object.keys(draft.back ?? {}).some((other) => skill.args[other]?.kind === "clock");
  const kept = Object.entries(open.back).filter(
    ([name]) =>
      !lifted.includes(name) &&
      !isRetimed(name) &&
      (!said.includes(name) || ["day", "clock"].includes(skill.args[name]?.kind ?? "")),
  );
  const shift = draft.end ? 0 : (terms.map(shiftIn).find(Boolean) ?? 0);
  const moved = kept.map(([name, value]) => [
    name,
    skill.args[name]?.kind === "day" ? addDays(value as Day, shift) : value,
  ]);
  draft.back = { ...Object.fromEntries(moved), ...draft.back };
}

/**
 * The time limits of the open search that a new time clears, as undefined arguments. The other end of a window stays if
 * the two fit together, and "by six" after 14:00 becomes 18:00.
 */
function clocksKept(draft: Draft, open: Remembered): Args {
  const { after = "", before = "", arrival = "" } = slotsOf(draft.skill);
  const [time, another] = draft.terms.flatMap(({ value }) => (value?.type === "time" ? value : []));
  const names = [after, before, arrival].filter((name) => name in draft.args);
  const [name = ""] = names;
  // An arrival time applied to the original day, so it is dropped when the search moves to the day before.
  const isEve = draft.terms.some(({ value }) => value?.type === "date-shift" && value.days < 0);
  // The earliest departure by another mode is wanted even if it misses the arrival time.
  const isEarliest = draft.args.sort === "earliest" && draft.skill !== open.skill;
  if (names.length === 0) return isEve || isEarliest ? { [arrival]: undefined } : {};
  // Several times, a corrected arrival, or a new day with its own time replace all the earlier time limits.
  if (
    names.length > 1 ||
    another ||
    (mentions(draft.terms, "correction") && name === arrival) ||
    (get(draft, "start") && !open.isWaiting)
  )
    return { [after]: undefined, [before]: undefined, [arrival]: undefined };
  const [own, least] = [draft.args[name] as Clock, (open.args[after] as Clock | undefined) ?? ""];
  if (time?.isBare && own < least && own < "12:00" && toClock(toMinutes(own) + 720) > least)
    draft.args[name] = toClock(toMinutes(own) + 720);
  const fits = (other: string): boolean =>
    other === after ? least < `${draft.args[name]}` : name === after && `${open.args[other]}` > `${draft.args[name]}`;
  return Object.fromEntries(
    [after, before, arrival].filter((other) => !fits(other)).map((other) => [other, undefined]),
  );
}

/**
 * Whether a new argument replaces an old one. A new price replaces both ends of the old range, and a new day the old
 * period.
 */
function replaces({ skill }: Draft, said: string, held: string): boolean {
  const [mine, theirs] = [skill.args[said], skill.args[held]];
  if (mine?.kind === "choice" && mine.rival === theirs?.kind) return true;
  if (theirs?.kind === "choice" && theirs.rival === mine?.kind) return true;
  return mine?.kind === theirs?.kind && (mine?.kind === "price" || (mine?.kind === "day" && !isStay(skill)));
}

/**
 * Keeps a stay's length when its first day moves, or is given later than the length. "One more night" adds to the
 * length.
 */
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

/** Adds a new keyword to those of the open search, unless it corrects them. */
function addTopic(draft: Draft, open: Remembered): void {
  const name = slotsOf(draft.skill).topic;
  const [added, held] = [get(draft, "topic"), get(open, "topic")];
  if (!name || !added || !held || mentions(draft.terms, "correction")) return;
  // One type of room takes the place of another.
  const kept = `${held}`.split(" ").filter((word) => !(roomTypeOf(word) && roomTypeOf(`${added}`)));
  const joined = [...new Set([...kept, ...`${added}`.split(" ")])].join(" ");
  if (draft.skill.args[name]?.schema.safeParse(joined).success) draft.args[name] = joined;
}
