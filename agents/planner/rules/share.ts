import type { Situation } from "../../situation/situation";
import { isJourney, slotsOf } from "../../situation/slots";
import { bindDates } from "./bind/dates";
import { type Draft, get, isSameCity, whereOf } from "./bind/draft";
import { settleLastDay } from "./bind/last-day";
import { bindPlaces } from "./bind/places";
import { borrowDates, borrowPlaces, borrowWishes, isRelated, offer } from "./borrow";

/** Lets the requests of one message share their places, dates and party. The nearest earlier request speaks first. */
export function shareAmong(drafts: Draft[], { locale, today }: Situation): void {
  // A round trip's last day is needed by the hotel beside it.
  for (const draft of drafts) {
    if (get(draft, "start")) settleLastDay(draft, today);
  }
  for (const [index, draft] of drafts.entries()) {
    const earlier = drafts.slice(0, index).reverse();
    const others = [...earlier, ...drafts.slice(index + 1)];
    const spare = others.flatMap((other) => other.terms.filter((term) => !term.used && !term.refusedBy));
    const namesPlace = draft.terms.some((term) => term.place);
    bindPlaces(draft, spare, false);
    if (!get(draft, "start") && Object.keys(draft.picks).length === 0) bindDates(draft, spare, undefined);
    continueJourney(draft, earlier);
    for (const source of others) {
      const isVariant = source.skill === draft.skill && earlier.includes(source) === !namesPlace;
      borrowPlaces(draft, source, locale);
      if (isRelated(draft, source) || source.skill === draft.skill || isAtStartOf(draft, source)) {
        borrowDates(draft, source, today);
      }
      if (!namesPlace || isVariant) borrowWishes(draft, source);
      offer(draft, slotsOf(draft.skill).person, get(source, "person"));
    }
  }
}

function isAtStartOf(draft: Draft, source: Draft): boolean {
  return isSameCity(whereOf(draft), get(source, "origin")) || isSameCity(get(draft, "origin"), whereOf(source));
}

/** A journey on a later day to somewhere else starts where the one before it ended. */
function continueJourney(draft: Draft, earlier: Draft[]): void {
  const previous = earlier.find((other) => isJourney(other.skill));
  const [day, previousDay] = [get(draft, "start"), get(previous, "start")];
  if (!previous || !day || !previousDay || day <= previousDay || isRelated(draft, previous)) return;
  offer(draft, slotsOf(draft.skill).origin, whereOf(previous));
}
