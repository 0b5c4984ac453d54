// Answers about a journey with legs: from the journey itself, or else from its legs.

import type { Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { changesInWords, describeChanges, doorClocks } from "@/lib/travel/journeys/describe";
import { totalFor } from "@/lib/travel/journeys/journey";
import { centreOf } from "./ground-facts";
import { aboutTerms } from "./money-facts";
import { aboutRow } from "./offer-facts";
import { fromParts, type Part, transportOf } from "./package-facts";
import { type Answers, type Asking, type SubjectOf, said } from "./subject";
import { joinClauses, joinPhrases, WORDING } from "./wording";

const WORDS = {
  length: (door: string, aboard: string): Text => ({
    zh: `门到门估计${door}，其中车上或机上${aboard}`,
    en: `takes an estimated ${door} door to door, ${aboard} of it on board`,
  }),
  leave: (place: string, clock: string): Text => ({
    zh: `估计${clock}要从${place}动身`,
    en: `so set out from ${place} at about ${clock}`,
  }),
  arrive: (place: string, clock: string): Text => ({
    zh: `估计${clock}到${place}`,
    en: `so you are in ${place} at about ${clock}`,
  }),
  each: (total: string): Text => ({ zh: `每位成人${total}`, en: `${total} for an adult` }),
};

export function aboutJourney({ journey, party }: SubjectOf<"journey">, asking: Asking): Answers {
  const { locale } = asking;
  const { legs, from, to } = journey;
  const parts = legs.map((offer): Part => {
    const row = aboutRow({ kind: "offer", offer, fares: [offer], party, name: offer.code, short: offer.code }, asking);
    return [offer.code, { ...aboutTerms(offer, asking), ...row }];
  });
  const gathered = fromParts(parts, asking);
  const [departure, arrival] = [parts[0]?.[1].departure, parts.at(-1)?.[1].arrival];
  const [leave, arrive] = doorClocks(journey);
  const isCity = (name: string): boolean =>
    legs.some(({ details }) => [details.from.city.name, details.to.city.name].includes(name));
  const doorOf = (name: string): string => (isCity(name) ? centreOf(name, locale) : name);
  const time = formatDuration(journey.minutes, locale);
  const aboard = legs.reduce((sum, { details }) => sum + details.minutes, 0);
  const [price, total] = [formatMoney(journey.total, locale), formatMoney(totalFor(journey, party), locale)];
  const fares = legs.map((leg) => `${leg.code} ${leg.seatName} ${formatMoney(leg.price, locale)}`).join(" + ");
  return {
    ...gathered,
    departure:
      departure &&
      said(departure.cell, joinPhrases([departure.clause, WORDS.leave(doorOf(from.name), leave)[locale]], locale)),
    arrival:
      arrival &&
      said(arrival.cell, joinPhrases([arrival.clause, WORDS.arrive(doorOf(to.name), arrive)[locale]], locale)),
    duration: said(time, WORDS.length(time, formatDuration(aboard, locale))[locale]),
    toStop: parts[0]?.[1].toStop,
    fromStop: parts.at(-1)?.[1].fromStop,
    transport: transportOf(legs, asking),
    ...(legs.length > 1 && {
      price: said(price, WORDING.noted(WORDS.each(price)[locale], fares)[locale]),
      total: said(total, joinClauses([WORDING.total(total, party.count)[locale], gathered.total?.clause], locale)),
      stops: said(
        changesInWords(journey, locale),
        joinClauses([changesInWords(journey, locale), ...describeChanges(journey, locale)], locale),
      ),
    }),
  };
}
