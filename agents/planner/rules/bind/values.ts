import type { Filled } from "@/agents/situation/slots";
import { get, slotsOf } from "@/agents/situation/slots";
import { roomsFor } from "@/lib/conversation/language/parties";
import type { Value } from "@/lib/conversation/language/span";
import { findValues } from "@/lib/conversation/language/values";
import { normalise } from "@/lib/platform/text/normalise";
import type { Clock } from "@/lib/platform/time";
import { toClock, toMinutes } from "@/lib/platform/time";
import type { Term } from "../../terms/term";
import { choicesOf, has, idsOf, isDate, isFiller, mentions, saidIn, use } from "../../terms/term";
import type { Draft, Scene } from "./draft";
import { put, putArg, putParty } from "./draft";
import { partyIn } from "./facts";

/** "At 3 pm" finds what leaves within this long of it. */
const AROUND_MINUTES = 60;
const LAST_MINUTE = 24 * 60 - 1;
/** "Six" may stand for the 06:10. */
const ROUNDED_MINUTES = 30;
export const COMPLAINT =
  /((?:太|有点儿?|too |a (?:bit|little) )(?:早|early))|((?:太|有点儿?|too |a (?:bit|little) )(?:晚|迟|late))/;
const DAWN = "06:00";
const EVENING = "18:00";
/** "Not too late" is later for arriving than for leaving. */
const LATE_ARRIVAL = "23:00";

export function bindValues(draft: Draft, scene: Scene): void {
  for (const [index, term] of draft.terms.entries()) {
    if (term.refusedBy ? takeRefusal(draft, term) : takeChoice(draft, term) || takeLift(draft, term)) use(term);
    if (!term.value || term.refusedBy) continue;
    if (term.value.type === "time" && takeComplaint(draft, term, term.value, scene)) continue;
    const isTaken = takeValue(draft, term, term.value, scene) || isEveningOf(draft, term, draft.terms[index - 1]);
    if (isTaken) use(term);
  }
}

/** Reads a complaint as a limit: "six is too early" and 10点的太晚了 ask for the other side of that time. */
function takeComplaint(draft: Draft, term: Term, time: Extract<Value, { type: "time" }>, { text }: Scene): boolean {
  const rest = draft.terms.filter(({ clause, start }) => clause === term.clause && start > term.start);
  const [, early, late] = COMPLAINT.exec(normalise(saidIn(text, rest))) ?? [];
  const edge = early ? (time.at ? clockAfter(time.at, ROUNDED_MINUTES) : time.before) : (time.after ?? time.at);
  const side = early ? "after" : term.role === "arrival" ? "arrival" : "before";
  const isLimit = rest.length > 0 && (early ?? late) && edge && put(draft, side, early ? edge : clockAfter(edge, -1));
  if (!isLimit) return false;
  [term, ...rest].forEach(use);
  return true;
}

/** Lifts a limit: "any class", 不限时间. */
export function takeLift(draft: Draft, term: Term): boolean {
  const { value } = term;
  const limits = value?.type === "time" && !(value.at ?? value.after ?? value.before) ? ["time"] : idsOf(term, "lift");
  const lifted = Object.entries(draft.skill.args).filter(([, { limit, brief }]) =>
    limits.includes("all") ? !brief : limits.includes(limit ?? ""),
  );
  draft.lifted = [...(draft.lifted ?? []), ...lifted.map(([name]) => name)];
  return limits.length > 0;
}

function takeValue(draft: Draft, term: Term, value: Value, scene: Scene): boolean {
  switch (value.type) {
    case "time":
      return takeTime(draft, term, value);
    case "price":
      if (value.isBudget && value.about) return put(draft, "max", value.about);
      return [!value.min || put(draft, "min", value.min), !value.max || put(draft, "max", value.max)].every(Boolean);
    case "party": {
      const party = partyIn(draft.terms, scene);
      if (!draft.terms.some((other) => Object(other.value).unit === "room")) put(draft, "room", roomsFor(party));
      return putParty(draft, party);
    }
    case "quantity":
      return put(draft, value.unit, value.count);
    case "code":
      return put(draft, `${value.mode}-code`, value.code);
    case "number":
      return takeNumber(draft, value.count, scene);
    default:
      return false;
  }
}

function takeTime(draft: Draft, { role, said, clause }: Term, time: Extract<Value, { type: "time" }>): boolean {
  const { skill, back } = draft;
  // In "not too early, after nine" the exact hour replaces the vague wish.
  const isExact = ({ value, said: words }: Term): boolean =>
    value?.type === "time" && !COMPLAINT.test(words) && Boolean(time.after ? value.after : value.before);
  if (
    COMPLAINT.test(said) &&
    role !== "arrival" &&
    draft.terms.some((term) => /\d|点/.test(term.said) && isExact(term))
  )
    return true;
  const beside = draft.terms.filter((term) => term.clause === clause);
  const isHome = back && role === "arrival" && mentions(beside, "home", "back") && !mentions(beside, "outbound");
  const isOfWayBack = isHome || role === "back" || role === "until" || draft.isReturn;
  if (isOfWayBack && !back) return false;
  const leg: Filled = back && isOfWayBack ? { skill, args: back } : draft;
  if (role === "arrival" && mentions(draft.terms, "justInTime")) putArg(leg, "sort", "latest");
  if (role === "arrival") return put(leg, "arrival", COMPLAINT.test(said) ? LATE_ARRIVAL : (time.before ?? time.at));
  const hasWindow = slotsOf(skill).before !== undefined;
  const after = time.at && hasWindow ? clockAfter(time.at, -AROUND_MINUTES) : (time.at ?? time.after);
  const before = time.at && hasWindow ? clockAfter(time.at, AROUND_MINUTES) : time.before;
  // "Tonight at nine" narrows what "tonight" said.
  if (time.at && get(leg, "after") === EVENING) delete leg.args[slotsOf(skill).after ?? ""];
  if ((before && `${get(leg, "after") ?? ""}` > before) || (after && `${get(leg, "before") ?? "9"}` < after))
    return false;
  return [!after || put(leg, "after", after), !before || put(leg, "before", before)].every(Boolean);
}

/** A time moved by some minutes, without leaving its day. */
export function clockAfter(clock: Clock, minutes: number): Clock {
  return toClock(Math.min(LAST_MINUTE, Math.max(0, toMinutes(clock) + minutes)));
}

/**
 * Whether an evening only names the day, as 周六晚上 does for a room or anything else that is not chosen by the hour.
 */
function isEveningOf({ skill }: Draft, { value }: Term, previous: Term | undefined): boolean {
  const isEvening = value?.type === "time" && value.after === EVENING && !value.before;
  return isEvening && isDate(previous) && !slotsOf(skill).after;
}

/** A bare number answers the open question, or else is the size of the party. */
function takeNumber(draft: Draft, count: number, { today, brief }: Scene): boolean {
  const { open, skill, terms } = draft;
  if (!open || terms.filter((term) => !isFiller(term)).length > 1) return false;
  const [asked = ""] = open.step.missing;
  const kind = skill.args[asked]?.kind;
  if (kind === "number") return putArg(draft, asked, count);
  const isBare = terms.every((term) => term.value ?? has(term, "pause"));
  if (kind !== "day" || !isBare)
    return putParty(draft, { count, children: count === brief.count ? brief.children : undefined });
  const [dayOfMonth] = findValues(`${count}号`, today);
  return dayOfMonth?.type === "date" && putArg(draft, asked, dayOfMonth.first);
}

function takeChoice(draft: Draft, term: Term): boolean {
  const [choice, ...others] = choicesOf(term, draft.skill);
  // On a journey by train and plane, "business class" is a class of both.
  for (const { arg, id } of others) if (draft.skill.args[arg]?.limit === "class") putArg(draft, arg, id);
  // A search takes one airline, so when two are named, neither is applied.
  const isRival = (other: Term): boolean =>
    !other.refusedBy && choicesOf(other, draft.skill).some(({ arg, id }) => arg === "airline" && id !== choice?.id);
  if (choice?.arg === "airline" && draft.terms.some(isRival)) return false;
  return choice !== undefined && putArg(draft, choice.arg, choice.id);
}

function takeRefusal(draft: Draft, term: Term): boolean {
  const [choice] = choicesOf(term, draft.skill);
  if (choice) return draft.skill.args[choice.arg]?.limit !== undefined && exclude(draft, choice.id);
  if (term.value?.type === "time" && !term.role) return avoidTime(draft, term.value);
  if (term.value?.type === "time" && term.role === "arrival") {
    const { after, at } = term.value;
    return put(draft, "arrival", after ?? (at && at > EVENING ? clockAfter(at, -AROUND_MINUTES) : undefined));
  }
  // Another skill was turned down in favour of this one: 不坐飞机坐高铁.
  return has(term, "cue", "hint");
}

/**
 * Reads a refused time as a limit. Only one end of the day can be refused, since a search cannot leave out the middle.
 */
function avoidTime(draft: Draft, { after, before }: Extract<Value, { type: "time" }>): boolean {
  if (!before) return put(draft, "before", after);
  return (!after || after <= DAWN) && put(draft, "after", before);
}

export function exclude(draft: Draft, unwanted: string): boolean {
  const name = slotsOf(draft.skill).exclusions;
  if (!name) return false;
  const list = [...new Set([...exclusionsOf(draft), unwanted])];
  const isValid = draft.skill.args[name]?.schema.safeParse(list).success ?? false;
  if (isValid) draft.args[name] = list;
  return isValid;
}

export function exclusionsOf(filled: Filled): string[] {
  const list = get(filled, "exclusions");
  return Array.isArray(list) ? list : [];
}
