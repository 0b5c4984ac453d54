// Binding: filling a request's arguments from the words of the message.
import { get, isJourney, isSameCity } from "@/agents/situation/slots";
import { dateNear } from "@/lib/conversation/language/dates/calendar";
import type { Day } from "@/lib/platform/time";
import { has, isDate, mentions, shiftIn, skillsOf, type Term, use } from "../../terms/term";
import { bindDates } from "./dates";
import type { Draft, Request, Scene } from "./draft";
import { bindPlaces, markDistricts } from "./places";
import { bindText } from "./text";
import { bindValues } from "./values";

/** Fills each request's arguments from its own words. */
export function bindAll(requests: Request[], scene: Scene): Draft[] {
  const drafts: Draft[] = [];
  for (const request of requests) {
    const draft: Draft = { ...request, args: {}, picks: {} };
    const { skill, terms } = draft;
    for (const term of terms) {
      if (
        skillsOf(term, "cue", "hint").includes(skill) &&
        !has(term, "wish", "choice") &&
        !(has(term, "cue") && skillsOf(term, "keyword").includes(skill)) &&
        !term.refusedBy
      )
        use(term);
    }
    if (isJourney(skill)) findWayBack(draft, scene);
    markDistricts(draft, scene.brief.to);
    bindPlaces(draft, terms, requests.length === 1);
    const last = lastDay(draft, request.open ? undefined : drafts.at(-1), scene);
    placeBareDays(draft, last, scene);
    bindDates(draft, terms, last);
    bindValues(draft, scene);
    bindText(draft, scene.text, requests.length === 1);
    const shown = scene.screen.cards.flatMap(({ items }) => items.map((item) => Object(item).code));
    draft.hasOwnRoute = terms.some(
      ({ value, used }) => used && value?.type === "code" && !(draft.open && shown.includes(value.code)),
    );
    drafts.push(draft);
  }
  return drafts;
}

/**
 * Puts a bare day such as "the 12th" in the month of the open fare calendar or of the day last spoken of, unless the
 * route is new.
 */
function placeBareDays({ terms, open }: Draft, last: Day | undefined, { memory, brief }: Scene): void {
  const { date = last, endDate } = Object(memory.steps.find(({ skill }) => skill === "fares")?.args);
  const isNew = ({ place }: Term): boolean =>
    Boolean(place?.id) && ![brief.from, brief.to].some((end) => isSameCity(end, place));
  if (!date || terms.filter(isNew).length > 1) return;
  for (const term of terms) {
    const { value, role } = term;
    // A weekday stays the coming one, unless it changes an open search.
    if (value?.type === "date" && !role && (open || value.loose !== "weekday"))
      term.value = dateNear(value, date, endDate);
  }
}

/** The day that was last spoken of. After a whole period there is none: "that day" is then for a pick to choose. */
function lastDay(
  { open, isReturn, terms }: Draft,
  previous: Draft | undefined,
  { brief, open: [latest] }: Scene,
): Day | undefined {
  if (previous) return previous.end && !isJourney(previous.skill) ? undefined : get(previous, "start");
  if (isReturn) return (terms.some(shiftIn) && brief.endDate) || brief.date;
  // A list of shows covers a period, and the one that was held has given the brief its day.
  const isOfShow = !open && latest?.skill.carry && !isJourney(latest.skill) && get(latest, "end");
  return (isOfShow ? brief.date : get(open ?? latest, "start")) ?? brief.date;
}

/** Decides whether a journey is one way, a round trip, or only the way back. */
function findWayBack(draft: Draft, { brief, open: all }: Scene): void {
  const { terms, open } = draft;
  const word = terms.find((term) => has(term, "back") && !term.refusedBy);
  // In "and back, into Hongqiao", a destination in the city of origin belongs to the way back.
  for (const term of (word || mentions(terms, "roundTrip")) && open && !open.isBack ? terms : [])
    if ((term.role === "destination" || term.role === "at") && isSameCity(term.place, brief.from)) term.role = "back";
  const destination = terms.find((term) => term.place && term.role === "destination");
  const dates = terms.filter(isDate);
  const hasReturnDate = dates.some(({ role }) => role === "back" || role === "until");
  const namesHome = terms.some((term) => term.place && term.role === "back");
  if (open?.isBack && mentions(terms, "outbound")) draft.open = undefined;
  else if (open?.isBack && !mentions(terms, "roundTrip")) {
    // The open search is the way back already.
    for (const term of terms) if (term.role === "back" && !term.place) term.role = undefined;
    return;
  }
  // While the way out still lacks something, or a pair gets a new day, both ways are searched together.
  const journey = all.findLast(({ skill }) => isJourney(skill));
  const isApart =
    brief.to &&
    (!journey || journey.isBack || (journey.back ? !journey.isWaiting && dates.length === 0 : !journey.isWaiting));
  const isOfBack =
    word &&
    !destination &&
    !mentions(terms, "outbound") &&
    (dates.every(({ role }) => role) ||
      (isApart && dates.length === 1 && !terms.some(({ place, role }) => place && role !== "back")));
  if (
    mentions(terms, "roundTrip") &&
    !(isApart && !destination && /^and back$/i.test(terms.find((term) => has(term, "roundTrip"))?.said ?? ""))
  )
    draft.back = {};
  else if (mentions(terms, "roundTrip") || (isOfBack && (isApart || (namesHome && !journey?.back))))
    Object.assign(draft, { back: {}, isReturn: true });
  else if (
    hasReturnDate ||
    (namesHome && terms.some(({ role }) => role === "origin")) ||
    (word && mentions(terms, "outbound")) ||
    (isOfBack && journey) ||
    (word && destination && word.clause > destination.clause)
  )
    draft.back = {};
}
