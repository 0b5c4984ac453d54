import type { Day } from "@/lib/time";
import { bindDates } from "./bind-dates";
import { bindPlaces } from "./bind-places";
import { bindText } from "./bind-text";
import { bindValues } from "./bind-values";
import type { Draft, Remembered, Request } from "./draft";
import { isJourney } from "./slots";
import { has, isDate, mentions, skillsOf, use } from "./term";

export interface Surroundings {
  text: string;
  today: Day;
  /** The day that was last spoken of. */
  anchor: Day | undefined;
  /** The journey that was last spoken of. */
  journey: Remembered | undefined;
  isAlone: boolean;
}

/** Fills a request's arguments from its own words. */
export function bind(request: Request, { text, today, anchor, journey, isAlone }: Surroundings): Draft {
  const draft: Draft = { ...request, args: {}, picks: {} };
  for (const term of draft.terms) {
    const isOwnWord = skillsOf(term, "cue", "hint").includes(draft.skill) && !has(term, "other", "choice");
    if (isOwnWord && !term.refusedBy) use(term);
  }
  if (isJourney(draft.skill)) findWayBack(draft, journey);
  bindPlaces(draft, draft.terms, isAlone);
  bindDates(draft, draft.terms, anchor);
  bindValues(draft, today);
  bindText(draft, text);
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
