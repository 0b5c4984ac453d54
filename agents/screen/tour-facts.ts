// What a tour says of its days, its dates and what its price buys.
import type { Locale } from "@/lib/platform/locale";
import { addDays, dayOf, formatDay } from "@/lib/platform/time";
import { describeDeparture, startClock } from "@/lib/travel/catalogue/describe";
import { MAX_DEPARTURES, type OfferOf } from "@/lib/travel/catalogue/offer";
import { type Answers, type Asking, type Said, said, stated } from "./subject";
import { WORDING } from "./wording";

type Tour = OfferOf<"tour">;

const en = {
  from: (city: string) => `starts from ${city}`,
  meets: (place: string | undefined, time: string) =>
    place ? `meets at ${place}, ${time}` : `meets ${time}, at a point that is not listed`,
  at: (day: string, clock?: string) =>
    clock ? `at ${clock} on ${day}` : `on ${day} (the listing gives no meeting time)`,
  on: (day: string) => `on ${day}`,
  route: (places: string) => `goes by way of ${places}`,
  included: (what?: string) => (what ? `the price includes ${what}` : "the listing does not say what is included"),
  excluded: (what?: string) =>
    what ? `the price does not include ${what}` : "the listing does not say what is left out",
  minGroup: (count: number) => `it leaves with at least ${count} ${count === 1 ? "person" : "people"}`,
  departures: (count: number): string => (count === 1 ? "it has one departure" : `it has ${count} departures`),
  someDepartures: (count: number) => `here are ${count} of its departures, and you can ask for another date`,
  byDay: "day by day",
  notByDay: "and the listing has no plan by day",
  noPlan: (day: string) => `the listing has no plan for ${day}`,
};

const zh: typeof en = {
  from: (city) => `从${city}出发`,
  meets: (place, time) => (place ? `在${place}集合，${time}` : `集合地点未注明，${time}`),
  at: (day, clock) => (clock ? `时间是${day} ${clock}` : `日期是${day}，集合时间未注明`),
  on: (day) => `日期是${day}`,
  route: (places) => `途经${places}`,
  included: (what) => (what ? `费用包含${what}` : "资料里没有写费用包含哪些"),
  excluded: (what) => (what ? `费用不含${what}` : "资料里没有写费用不含哪些"),
  minGroup: (count) => `${count}人成团`,
  departures: (count) => `有${count}个团期`,
  someDepartures: (count) => `以下是其中${count}个团期，其他日期可以再问我`,
  byDay: "每天的安排如下",
  notByDay: "资料里没有每天的安排",
  noPlan: (day) => `资料里没有${day}的安排`,
};

const TOUR_WORDING: Record<Locale, typeof en> = { zh, en };

export function aboutTour(tour: Tour, asking: Asking): Answers {
  const { locale, today } = asking;
  const [words, own] = [WORDING[locale], TOUR_WORDING[locale]];
  const { city, days, tags, summary, route, meeting, meetingTime, included, excluded, minGroup } = tour.details;
  const [first, last] = [formatDay(dayOf(tour.start), locale, today), formatDay(dayOf(tour.end), locale, today)];
  const clock = meetingTime ?? startClock(tour);
  const start = clock ? words.moment(first, clock) : first;
  // An agency often writes the time beside the place.
  const meets = own.meets(
    meeting,
    !meetingTime && /\d[:：点]/.test(meeting ?? "") ? own.on(first) : own.at(first, meetingTime),
  );
  const programme = programmeOf(tour, asking);
  const isSilent = !included && !excluded;
  return {
    when: said(start, words.list([words.starts(start), days > 1 && words.ends(last)], "comma")),
    where: said(meeting ?? city.name, words.list([own.from(city.name), meets], "comma")),
    meeting: said(meeting ?? words.notListed, meeting ? meets : words.list([own.from(city.name), meets], "comma")),
    stops: stated(route, own.route) ?? programme,
    duration: said(words.days(days)),
    amenities: stated(words.list(tags), words.highlights),
    details: stated(summary, words.quoted) ?? stated(route, own.route),
    programme,
    departures: departuresOf(tour, asking),
    cover: said(
      included ?? words.notListed,
      words.list(
        [own.included(included), excluded && own.excluded(excluded), isSilent && summary && words.quoted(summary)],
        "clauses",
      ),
    ),
    excluded: said(excluded ?? words.notListed, own.excluded(excluded)),
    minGroup: stated(minGroup, () => own.minGroup(minGroup ?? 0)),
  };
}

function departuresOf({ details: { departures = [] } }: Tour, { locale, today }: Asking): Said | undefined {
  if (departures.length === 0) return undefined;
  const own = TOUR_WORDING[locale];
  return {
    cell: WORDING[locale].list(departures.map(({ date }) => formatDay(date, locale, today))),
    clause: (departures.length < MAX_DEPARTURES ? own.departures : own.someDepartures)(departures.length),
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

/** Its programme or, failing that, the days that its summary marks: release 0.1 stored only a summary. */
export function daysOf({ details: { programme, summary } }: Tour): { day: number; text: string }[] {
  if (programme?.length) return programme;
  return [...summary.matchAll(DAY_MARK)].map(({ 0: mark, 1: zh, 2: en, index }, at, marks) => ({
    day: numberOf(zh ?? en ?? ""),
    text: summary.slice(index + mark.length, marks[at + 1]?.index).replace(/[\s,;.，；。]+$/, ""),
  }));
}

export function dayInWords({ start }: Tour, day: number, { locale, today }: Asking): string {
  const words = WORDING[locale];
  return words.noted(words.day(day), formatDay(addDays(dayOf(start), day - 1), locale, today));
}

function programmeOf(tour: Tour, asking: Asking): Said | undefined {
  const { locale, day } = asking;
  const [words, own] = [WORDING[locale], TOUR_WORDING[locale]];
  const { summary, route, days } = tour.details;
  const plans = daysOf(tour);
  if (day && day > days) return said(words.noSuchDay(days));
  if (plans.length === 0) {
    const whole = stated(summary, day && days > 1 ? (text) => words.notByDay(day, text) : words.quoted);
    return whole ?? stated(route, (places) => words.list([own.route(places), own.notByDay], "comma"));
  }
  if (!day) {
    const list = plans.map(({ day, text }) => words.about(words.day(day), text));
    return { cell: words.list(list, "clauses"), clause: own.byDay, list };
  }
  const text = words.list(plans.flatMap((plan) => (plan.day === day ? plan.text : [])));
  const title = dayInWords(tour, day, asking);
  return text ? said(text, words.of(title, text)) : said(own.noPlan(title));
}
