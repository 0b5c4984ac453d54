import { isJourney } from "@/agents/situation/slots";
import type { Day } from "@/lib/platform/time";
import { has, isDate, mentions, skillsOf, use } from "../terms/term";
import { bindDates } from "./dates";
import { type Draft, get, type Remembered, type Request, type Scene } from "./draft";
import { bindPlaces } from "./places";
import { bindText } from "./text";
import { bindValues } from "./values";

/** Fills each request's arguments from its own words. */
export function bindAll(requests: Request[], scene: Scene): Draft[] {
  const drafts: Draft[] = [];
  for (const request of requests) {
    const anchor = lastDay(request.open ? undefined : drafts.at(-1), scene);
    drafts.push(bind(request, scene, anchor, requests.length === 1));
  }
  return drafts;
}

/** The day that was last spoken of. After a whole period there is none: "that day" is then for a pick to choose. */
function lastDay(previous: Draft | undefined, { past }: Scene): Day | undefined {
  if (!previous) return past.map((request) => get(request, "start")).find(Boolean);
  return previous.end && !isJourney(previous.skill) ? undefined : get(previous, "start");
}

function bind(request: Request, { text, today, past }: Scene, anchor: Day | undefined, isAlone: boolean): Draft {
  const journey = past.find(({ skill }) => isJourney(skill));
  const draft: Draft = { ...request, args: {}, picks: {} };
  for (const term of draft.terms) {
    const isOwnWord = skillsOf(term, "cue", "hint").includes(draft.skill) && !has(term, "wish", "choice");
    if (isOwnWord && !term.refusedBy) use(term);
  }
  if (isJourney(draft.skill)) findWayBack(draft, journey);
  bindPlaces(draft, draft.terms, isAlone);
  bindDates(draft, draft.terms, anchor);
  bindValues(draft, today);
  bindText(draft, text, isAlone);
  return draft;
}

/** Decides whether a journey is one way, out and back, or only the way back. */
function findWayBack(draft: Draft, earlier: Remembered | undefined): void {
  const { terms } = draft;
  const word = terms.find((term) => has(term, "back"));
  const destination = terms.find((term) => term.place && term.role === "destination");
  const hasReturnDate = terms.some((term) => isDate(term) && (term.role === "back" || term.role === "until"));
  const hasStart = terms.some((term) => isDate(term) && !term.role);
  const namesHome = terms.some((term) => term.place && term.role === "back");

  if (mentions(terms, "roundTrip")) draft.back = {};
  else if (word && !destination && !hasStart && (namesHome || (earlier && !earlier.back && !earlier.isWaiting))) {
    Object.assign(draft, { back: {}, isReturn: !earlier?.back });
  } else if (hasReturnDate || (word && destination && word.clause > destination.clause)) draft.back = {};
}
