import { get, slotsOf } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill, TripOutline } from "@/lib/conversation/coordinator/skill";
import { daysBetween } from "@/lib/platform/time";
import { isHostel } from "@/lib/travel/catalogue/room-types";
import type { Term } from "../../terms/term";
import { choicesOf, clausesOf, has, isDate, mentions, shiftIn, skillsOf, use } from "../../terms/term";
import { bindDates, settleLastDay } from "../bind/dates";
import type { Draft, Scene } from "../bind/draft";
import { put, putArg } from "../bind/draft";
import { budgetIn } from "../bind/facts";
import { bindValues, exclude, takeLift } from "../bind/values";
import { bindPhrases } from "./phrases";
import { bindLength, bindRoute } from "./route";
import type { Saying } from "./sayings";
import { isOwnWord, rivalsIn } from "./signs";
import { bindAtStops, bindEnding, bindMeans, bindSayings } from "./stops";

/** Fills the arguments of a whole trip from the message. `shown` is the trip that is being revised. */
export function bindWhole(draft: Draft, scene: Scene, sayings: Saying[], shown?: TripOutline): void {
  const { skill, terms } = draft;
  const { text, today } = scene;
  const named = terms.filter(({ place }) => place).map((term) => ({ ...term }));
  const isSaid = (term: Term): boolean =>
    sayings.some(
      ({ start, end, isAside, isUnread }) =>
        !isUnread && start < term.end && term.start < end && !(isAside && term.value?.type === "party"),
    );
  terms.filter(isSaid).forEach(use);
  bindEnding(draft, text);
  draft.isAtStops = bindAtStops(draft, shown?.stays ?? []);
  const rivals = rivalsIn(terms, skill, Boolean(draft.open));
  // A sum that is called the budget is read first, so that no other sum takes its place.
  const isBudget = (clause: Term[]): number =>
    Number(clause.some(({ value }) => value?.type === "price" && value.isBudget));
  for (const clause of clausesOf(terms).sort((a, b) => isBudget(b) - isBudget(a))) {
    for (const term of clause.filter((one) => !rivals.includes(one))) {
      const isTaken =
        isOwnWord(term, skill) ||
        takeChoices(draft, term, clause, shown) ||
        takePrice(draft, term, clause) ||
        takeLift(draft, term);
      if (isTaken || (has(term, "cue") && !term.refusedBy)) use(term);
    }
  }
  bindRoute(draft, scene.brief.to);
  bindDays(draft, today);
  bindMeans(draft);
  bindSayings(draft, sayings, named);
  const back: Args = {};
  bindValues(
    { ...draft, back, terms: terms.filter(({ used, value }) => !used && value && value.type !== "price") },
    scene,
  );
  for (const [name, value] of Object.entries(back)) putArg(draft, ofWayBack(skill, name), value);
  bindAmenities(draft);
  bindPhrases(draft, text);
  // In "we need two rooms", the word "rooms" adds nothing to the number.
  terms
    .filter((term) => !rivals.includes(term) && skillsOf(term, "hint").some((other) => slotsOf(other).room))
    .forEach(use);
}

/** The name of an argument's counterpart for the way back. */
function ofWayBack({ args }: Skill, name: string): string | undefined {
  return Object.keys(args).find(
    (other) =>
      args[other]?.leg &&
      args[other].schema === args[name]?.schema &&
      Object(args[other]).role === Object(args[name]).role,
  );
}

function takeChoices(draft: Draft, term: Term, clause: Term[], shown?: TripOutline): boolean {
  const { skill, open } = draft;
  const choices = choicesOf(term, skill).filter(({ arg }) => !skill.args[arg]?.leg);
  // "Not second class" refuses the class, and not the train.
  if (term.refusedBy) return choices.length === 1 && choices.every(({ id }) => exclude(draft, id));
  // In 坐飞机去坐高铁回 each mode goes with the direction after it.
  const at = clause.indexOf(term);
  const ahead = clause.slice(at + 1, at + 3);
  const other = ahead.findIndex((word) => choicesOf(word, skill).length > 0);
  const leg = term.said.endsWith("去")
    ? undefined
    : (ahead.slice(0, other < 0 ? undefined : other).find((word) => has(word, "back", "to")) ??
      clause.findLast((word) => has(word, "back", "outbound")));
  const isBack = has(leg, "back");
  return choices
    .map(({ arg, id }) => {
      if (id === "transport" && (isBack || has(leg, "outbound") || mentions(clause, "there"))) {
        return putArg(draft, arg, isBack ? "return" : "outbound");
      }
      const twin = ofWayBack(skill, arg);
      if (twin && isBack) {
        draft.args[twin] = undefined;
        return putArg(draft, twin, id);
      }
      // A choice for the way out leaves the way back as it was. One that names no direction applies to both.
      if (twin && (has(leg, "outbound") || (open && /^(?:out|there)$/i.test(clause[at + 1]?.said ?? ""))))
        putArg(draft, twin, open?.args[twin] ?? open?.args[arg] ?? shown?.rides.at(-1)?.kind);
      else if (twin && open) draft.lifted = [...(draft.lifted ?? []), twin];
      return putArg(draft, arg, id);
    })
    .some(Boolean);
}

function takePrice(draft: Draft, term: Term, clause: Term[]): boolean {
  const budget = term.refusedBy ? undefined : budgetIn(term);
  // A sum beside a word for a hotel is for a night there.
  const isOfRoom =
    !Object(term.value).isBudget &&
    clause.some((other) =>
      skillsOf(other, "cue", "hint", "keyword").some((skill) => slotsOf(skill).room && !skill.expansion),
    );
  const per = isOfRoom
    ? "night"
    : (Object(term.value).per ??
      (mentions(clause, "nightly") ? "night" : mentions(clause, "each") ? "person" : undefined));
  return putArg(
    draft,
    Object.entries(draft.skill.args).find(([, arg]) => arg.kind === "price" && arg.per === per)?.[0],
    budget,
  );
}

/**
 * Drops a vague period beside exact days, as in "in April, leaving the 9th" and "a long weekend, Jan 8 to 11". It gives
 * at most the month.
 */
function narrowPeriod(terms: Term[]): void {
  const [period, exact] = terms.filter(({ value }) => value?.type === "date");
  const [vague, day] = [period?.value, exact?.value];
  if (
    !period ||
    !exact ||
    vague?.type !== "date" ||
    day?.type !== "date" ||
    !vague.last ||
    /\d[^月]*$/.test(period.said)
  )
    return;
  const isOfMonth = day.loose === "day-of-month" && !day.last && daysBetween(vague.first, vague.last) > 26;
  if (
    exact.role === "back" ||
    exact.role === "until" ||
    !(isOfMonth || (/weekend|周末/i.test(period.said) && day.last))
  )
    return;
  if (isOfMonth) exact.value = { type: "date", first: vague.first.slice(0, 8) + day.first.slice(8) };
  Object.assign(period, { value: undefined, used: true });
}

/** Reads what the trip's hotel should have: "a hotel with a pool". */
function bindAmenities(draft: Draft): void {
  const isOfHotel = (term: Term, kind: "cue" | "keyword"): boolean =>
    skillsOf(term, kind).some(({ id }) => id === "hotel");
  const isOfStay = draft.terms.some((term) => isOfHotel(term, "cue")) || String(draft.args.change).endsWith("hotel");
  // With no word for a hotel, 想泡温泉 is something to do and not an amenity.
  if (!isOfStay && (!draft.open || mentions(draft.terms, "wants"))) return;
  const wanted = draft.terms.filter(
    (term) =>
      !term.used && !term.refusedBy && isOfHotel(term, "keyword") && !isHostel({ title: term.said, seatName: "" }),
  );
  if (wanted.length > 0 && putArg(draft, "hotelWith", wanted.map(({ said }) => said).join(", "))) wanted.forEach(use);
}

function bindDays(draft: Draft, today: string): void {
  narrowPeriod(draft.terms);
  // 第二天 is a day of the trip, and not a day to leave.
  const dates = draft.terms.filter(
    (term) => isDate(term) && term.value?.type !== "date-shift" && !(draft.open && shiftIn(term)),
  );
  const isOnlyEnd = dates.length > 0 && dates.every(({ role }) => role === "back" || role === "until");
  if (isOnlyEnd) put(draft, "start", get(draft.open, "start"));
  bindDates(draft, dates, undefined);
  settleLastDay(draft, today);
  bindLength(draft);
  Object.assign(draft, { end: undefined, length: undefined });
}
