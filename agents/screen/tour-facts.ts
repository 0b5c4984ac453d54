// Answers about a tour: its days, its dates and what its price includes.

import type { Text } from "@/lib/platform/locale";
import { addDays, dayOf, formatDay } from "@/lib/platform/time";
import { describeDeparture, startClock } from "@/lib/travel/catalogue/describe";
import { MAX_DEPARTURES, type OfferOf } from "@/lib/travel/catalogue/offer";
import { type Answers, type Asking, type Said, said, stated, worded } from "./subject";
import { joinClauses, joinItems, joinPhrases, WORDING } from "./wording";

type Tour = OfferOf<"tour">;

const TOUR_WORDING = {
  from: (city: string): Text => ({ zh: `从${city}出发`, en: `starts from ${city}` }),
  meets: (place: string | undefined, time: string): Text => ({
    zh: place ? `在${place}集合，${time}` : `集合地点未注明，${time}`,
    en: place ? `meets at ${place}, ${time}` : `meets ${time}, at a point that is not listed`,
  }),
  at: (day: string, clock?: string): Text => ({
    zh: clock ? `时间是${day} ${clock}` : `日期是${day}，集合时间未注明`,
    en: clock ? `at ${clock} on ${day}` : `on ${day} (the listing gives no meeting time)`,
  }),
  on: (day: string): Text => ({ zh: `日期是${day}`, en: `on ${day}` }),
  route: (places: string): Text => ({ zh: `途经${places}`, en: `goes by way of ${places}` }),
  included: (what?: string): Text => ({
    zh: what ? `费用包含${what}` : "资料里没有写费用包含哪些",
    en: what ? `the price includes ${what}` : "the listing does not say what is included",
  }),
  excluded: (what?: string): Text => ({
    zh: what ? `费用不含${what}` : "资料里没有写费用不含哪些",
    en: what ? `the price does not include ${what}` : "the listing does not say what is left out",
  }),
  minGroup: (count: number): Text => ({
    zh: `${count}人成团`,
    en: `it leaves with at least ${count} ${count === 1 ? "person" : "people"}`,
  }),
  departures: (count: number): Text => ({
    zh: `有${count}个团期`,
    en: count === 1 ? "it has one departure" : `it has ${count} departures`,
  }),
  someDepartures: (count: number): Text => ({
    zh: `以下是其中${count}个团期，其他日期可以再问我`,
    en: `here are ${count} of its departures, and you can ask for another date`,
  }),
  byDay: { zh: "每天的安排如下", en: "day by day" },
  notByDay: { zh: "资料里没有每天的安排", en: "and the listing has no plan by day" },
  noPlan: (day: string): Text => ({ zh: `资料里没有${day}的安排`, en: `the listing has no plan for ${day}` }),
};

export function aboutTour(tour: Tour, asking: Asking): Answers {
  const { locale, today } = asking;
  const { city, days, tags, summary, route, meeting, meetingTime, included, excluded, minGroup } = tour.details;
  const [first, last] = [formatDay(dayOf(tour.start), locale, today), formatDay(dayOf(tour.end), locale, today)];
  const clock = meetingTime ?? startClock(tour);
  const start = clock ? WORDING.moment(first, clock)[locale] : first;
  // An agency often writes the time beside the place.
  const meets = TOUR_WORDING.meets(
    meeting,
    !meetingTime && /\d[:：点]/.test(meeting ?? "")
      ? TOUR_WORDING.on(first)[locale]
      : TOUR_WORDING.at(first, meetingTime)[locale],
  )[locale];
  const programme = programmeOf(tour, asking);
  const isSilent = !included && !excluded;
  return {
    when: said(start, joinPhrases([WORDING.starts(start)[locale], days > 1 && WORDING.ends(last)[locale]], locale)),
    where: said(meeting ?? city.name, joinPhrases([TOUR_WORDING.from(city.name)[locale], meets], locale)),
    meeting: said(
      meeting ?? WORDING.notListed[locale],
      meeting ? meets : joinPhrases([TOUR_WORDING.from(city.name)[locale], meets], locale),
    ),
    stops: worded(route, TOUR_WORDING.route, locale) ?? programme,
    duration: said(WORDING.days(days)[locale]),
    amenities: worded(joinItems(tags, locale), WORDING.highlights, locale),
    details: worded(summary, WORDING.quoted, locale) ?? worded(route, TOUR_WORDING.route, locale),
    programme,
    departures: departuresOf(tour, asking),
    cover: said(
      included ?? WORDING.notListed[locale],
      joinClauses(
        [
          TOUR_WORDING.included(included)[locale],
          excluded && TOUR_WORDING.excluded(excluded)[locale],
          isSilent && summary && WORDING.quoted(summary)[locale],
        ],
        locale,
      ),
    ),
    excluded: said(excluded ?? WORDING.notListed[locale], TOUR_WORDING.excluded(excluded)[locale]),
    minGroup: stated(minGroup, () => TOUR_WORDING.minGroup(minGroup ?? 0)[locale]),
  };
}

function departuresOf({ details: { departures = [] } }: Tour, { locale, today }: Asking): Said | undefined {
  if (departures.length === 0) return undefined;
  return {
    cell: joinItems(
      departures.map(({ date }) => formatDay(date, locale, today)),
      locale,
    ),
    clause: (departures.length < MAX_DEPARTURES ? TOUR_WORDING.departures : TOUR_WORDING.someDepartures)(
      departures.length,
    )[locale],
    list: departures.map((departure) => describeDeparture(departure, locale, today)),
  };
}

const DAY_MARK = /(?:第\s*([\d一二三四五六七八九十]+)\s*[天日]|\b(?:day\s*|d)(\d+)(?![\da-z]))[\s:：、.]*/gi;
const DIGITS = "一二三四五六七八九";

function numberOf(text: string): number {
  const [ones = "", tens] = text.split("十").reverse();
  const digit = (character: string): number => (character ? DIGITS.indexOf(character) + 1 : 0);
  return Number(text) || digit(ones) + (tens === undefined ? 0 : 10 * (digit(tens) || 1));
}

/** A tour's programme or, failing that, the days that its summary marks: release 0.1 stored only a summary. */
export function daysOf({ details: { programme, summary } }: Tour): { day: number; text: string }[] {
  if (programme?.length) return programme;
  return [...summary.matchAll(DAY_MARK)].map(({ 0: mark, 1: zh, 2: en, index }, at, marks) => ({
    day: numberOf(zh ?? en ?? ""),
    text: summary.slice(index + mark.length, marks[at + 1]?.index).replace(/[\s,;.，；。]+$/, ""),
  }));
}

export function dayInWords({ start }: Tour, day: number, { locale, today }: Asking): string {
  return WORDING.noted(WORDING.day(day)[locale], formatDay(addDays(dayOf(start), day - 1), locale, today))[locale];
}

function programmeOf(tour: Tour, asking: Asking): Said | undefined {
  const { locale, day } = asking;
  const { summary, route, days } = tour.details;
  const plans = daysOf(tour);
  if (day && day > days) return said(WORDING.noSuchDay(days)[locale]);
  if (plans.length === 0) {
    const whole = worded(summary, day && days > 1 ? (text) => WORDING.notByDay(day, text) : WORDING.quoted, locale);
    return (
      whole ??
      stated(route, (places) =>
        joinPhrases([TOUR_WORDING.route(places)[locale], TOUR_WORDING.notByDay[locale]], locale),
      )
    );
  }
  if (!day) {
    const list = plans.map(({ day, text }) => WORDING.about(WORDING.day(day)[locale], text)[locale]);
    return { cell: joinClauses(list, locale), clause: TOUR_WORDING.byDay[locale], list };
  }
  const text = joinItems(
    plans.flatMap((plan) => (plan.day === day ? plan.text : [])),
    locale,
  );
  const title = dayInWords(tour, day, asking);
  return text ? said(text, WORDING.of(title, text)[locale]) : said(TOUR_WORDING.noPlan(title)[locale]);
}
