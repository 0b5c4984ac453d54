// What a journey says to each fact: its own, or else what its legs say.
import { formatMoney } from "@/lib/platform/money";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { changesInWords, describeChanges, doorClocks } from "@/lib/travel/journeys/describe";
import { totalFor } from "@/lib/travel/journeys/journey";
import { centreOf } from "./ground-facts";
import { aboutTerms } from "./money-facts";
import { aboutRow } from "./offer-facts";
import { fromParts, type Part, transportOf } from "./package-facts";
import { type Answers, type Asking, type SubjectOf, said } from "./subject";
import { WORDING } from "./wording";

const WORDS = {
  zh: {
    length: (door: string, aboard: string) => `门到门估计${door}，其中车上或机上${aboard}`,
    leave: (place: string, clock: string) => `估计${clock}要从${place}动身`,
    arrive: (place: string, clock: string) => `估计${clock}到${place}`,
    each: (total: string) => `每位成人${total}`,
  },
  en: {
    length: (door: string, aboard: string) => `takes an estimated ${door} door to door, ${aboard} of it on board`,
    leave: (place: string, clock: string) => `so set out from ${place} at about ${clock}`,
    arrive: (place: string, clock: string) => `so you are in ${place} at about ${clock}`,
    each: (total: string) => `${total} for an adult`,
  },
};

export function aboutJourney({ journey, party }: SubjectOf<"journey">, asking: Asking): Answers {
  const { locale } = asking;
  const [words, own] = [WORDING[locale], WORDS[locale]];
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
      departure && said(departure.cell, words.list([departure.clause, own.leave(doorOf(from.name), leave)], "comma")),
    arrival: arrival && said(arrival.cell, words.list([arrival.clause, own.arrive(doorOf(to.name), arrive)], "comma")),
    duration: said(time, own.length(time, formatDuration(aboard, locale))),
    toStop: parts[0]?.[1].toStop,
    fromStop: parts.at(-1)?.[1].fromStop,
    transport: transportOf(legs, asking),
    ...(legs.length > 1 && {
      price: said(price, words.noted(own.each(price), fares)),
      total: said(total, words.list([words.total(total, party.count), gathered.total?.clause], "clauses")),
      stops: said(
        changesInWords(journey, locale),
        words.list([changesInWords(journey, locale), ...describeChanges(journey, locale)], "clauses"),
      ),
    }),
  };
}
