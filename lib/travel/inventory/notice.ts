import { joinSentences, type Locale } from "@/lib/platform/locale";
import { dayOf, formatDay } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { describeBeds } from "../catalogue/describe";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { partyFor } from "../catalogue/quote";
import { mixedNotice } from "../rates/notice";
import type { Hit } from "./find";
import { NOTICES } from "./wording";

const MAX_TOURS = 3;
const MAX_DAYS = 6;

export function unmatchedIn(shown: Hit[], { keywords }: Criteria): string[] {
  return keywords.flatMap((keyword) => (shown.some(({ matched }) => matched.includes(keyword)) ? [] : keyword.said));
}

/** Says which wishes the shown results do not honour, and when a timetable was cut short. */
export function noticeFor(shown: Hit[], found: Hit[], criteria: Criteria, locale: Locale): string | undefined {
  const { query, keywords } = criteria;
  if (shown.length === 0) return undefined;
  const { reach, cap } = KINDS[query.kind];
  const unmatched = unmatchedIn(shown, criteria);
  const wished = keywords.filter(({ said }) => !unmatched.includes(said));
  const products = (hits: Hit[]): number => new Set(hits.map(({ product }) => product)).size;
  const fitting = products(shown.filter(({ matched }) => matched.length === wished.length));
  const currencies = new Set(shown.map(({ offer }) => offer.price.currency));
  const lead = shown[0]?.offer;
  const sentences = [
    lead && describeBeds([{ offer: lead, count: partyFor(lead, query).count }], query.count ?? 1, locale),
    mixedNotice(currencies, query.rates, locale),
    unmatched.length > 0 && NOTICES.unmatched(unmatched)[locale],
    query.kind === "hotel" &&
      fitting < products(shown) &&
      (fitting === 0 || shown.some(({ offer }) => offer.title !== lead?.title)) &&
      NOTICES.fitting(
        fitting,
        wished.map(({ said }) => said),
      )[locale],
    reach === "route" && found.length > shown.length && NOTICES.more(cap)[locale],
  ];
  return joinSentences(sentences, locale);
}

/** Says that no tour leaves on the day asked for, and lists the days on which the best matches do. */
export function noDeparture(tours: Offer[], asked: Criteria, locale: Locale): string | undefined {
  const lists = bestOf(tours).flatMap((tour) => {
    const days = openDays(tour, asked, locale);
    return days.length > 0 ? NOTICES.leaves(tour.title, days)[locale] : [];
  });
  return lists.length > 0 ? joinSentences([NOTICES.noDeparture[locale], ...lists], locale) : undefined;
}

/** Says that the tours which leave on the day asked for cannot take the party, and lists the days on which they can. */
export function noRoom(tours: Offer[], asked: Criteria, locale: Locale): string | undefined {
  const sentences = bestOf(tours).flatMap((tour) => {
    const { title, available, start } = tour;
    const [day, days] = [formatDay(dayOf(start), locale, asked.today), openDays(tour, asked, locale)];
    return [
      available
        ? NOTICES.short(title, day, available, asked.query.count ?? 1)[locale]
        : NOTICES.full(title, day)[locale],
      days.length > 0 ? NOTICES.open(days)[locale] : NOTICES.noneOpen[locale],
    ];
  });
  return joinSentences(sentences, locale);
}

function bestOf(tours: Offer[]): Offer[] {
  return tours.filter(({ code }, at) => tours.findIndex((other) => other.code === code) === at).slice(0, MAX_TOURS);
}

/** The days, in words, of a tour's departures that have room for the party. */
function openDays(tour: Offer, { query, today }: Criteria, locale: Locale): string[] {
  const departures = (tour.kind === "tour" && tour.details.departures) || [];
  const open = departures.filter(({ available }) => available >= (query.count ?? 1));
  return open.slice(0, MAX_DAYS).map(({ date }) => formatDay(date, locale, today));
}
