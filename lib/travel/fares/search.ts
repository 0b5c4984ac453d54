import { holidayOn } from "@/lib/platform/calendar/holidays";
import { AppError } from "@/lib/platform/errors";
import { currenciesIn } from "@/lib/platform/exchange";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { addDays, type Day, dayOf, daysBetween, earlierDay, formatDay, weekdayOf } from "@/lib/platform/time";
import { expireHoldsIfDue } from "../booking/expiry";
import { toCriteria } from "../catalogue/criteria";
import type { OfferQuery } from "../catalogue/query";
import { runningDays } from "../catalogue/schedule";
import type { Listing } from "../inventory/listing";
import { selectTimetables } from "../inventory/select";
import { provenanceOf, remarksOf } from "../inventory/sources";
import { cityOf } from "../places";
import { providersOf } from "../providers";
import { ratesFor } from "../rates";
import { limitNotice, mixedNotice } from "../rates/notice";
import type { TravelRuntime } from "../runtime";
import {
  byPrice,
  type CalendarDay,
  costOf,
  type DayFare,
  type FareCalendar,
  type Gap,
  MAX_CALENDAR_DAYS,
  type Mode,
  type Ride,
  USUAL_CALENDAR_DAYS,
  WEEKDAYS,
  type Weekdays,
  weightOf,
} from "./calendar";
import { type Candidate, candidatesOf, cheapestOf, cheapestPair, gapOf, liveCandidate } from "./cheapest";
import { askAbout, type Leg, type LiveDay, MAX_PROVIDER_SEARCHES } from "./live-days";
import { whyNoDay } from "./why-no-day";
import { daysInWords, WORDS } from "./wording";

/** `date` and `endDate` bound the day of leaving. `seat` is a train's class. Times are of the way out. */
export interface FareQuery extends Omit<OfferQuery, "kind"> {
  mode?: Mode;
  cabin?: string;
  nights?: number;
  on?: Weekdays;
}

/** Each day's lowest fare between two places, the cheapest first. */
export async function searchFareCalendar(
  runtime: TravelRuntime,
  query: FareQuery,
  locale: Locale,
  signal?: AbortSignal,
): Promise<FareCalendar> {
  const { nights } = query;
  const legs = legsOf(query, runtime.now());
  const { criteria } = legs[0] as Leg;
  const { first, last, today } = criteria;
  const dates = Array.from({ length: daysBetween(first, last) + 1 }, (_, at) => addDays(first, at)).filter(
    (date) => !query.on || WEEKDAYS[query.on].includes(weekdayOf(date)),
  );
  if (dates.length === 0)
    throw new AppError("invalid_request", {
      zh: "这段日期里没有所要的星期几",
      en: "None of those dates falls on that day of the week",
    });

  const asking = providersOf(runtime.config).flatMap((provider) => {
    const own = legs.filter((leg) => leg.criteria.query.kind === provider.kind);
    return own.length > 0 ? askAbout(runtime, provider, own, dates, locale, signal) : [];
  });
  const live = (await Promise.all(asking)).flat();
  await expireHoldsIfDue(runtime);
  const searches = legs.map((leg) => leg.criteria);
  const stored = await selectTimetables(runtime, searches, [first, addDays(last, nights ?? 0)]);
  // A made-up price must not pass for cheaper than a real one.
  const hasReal = live.length > 0 || stored.some(({ product }) => product.source !== "sample");
  const leftOut = hasReal ? stored.find(({ product }) => product.source === "sample")?.product.kind : undefined;
  const listings = stored.filter(({ product }) => product.kind !== leftOut);

  const currencies = new Set([
    ...listings.flatMap(({ fares }) => fares.map(({ currency }) => currency)),
    ...live
      .flatMap(({ answer }) => answer?.quoted ?? [])
      .flatMap(({ offers }) => offers.map(({ price }) => price.currency)),
  ]);
  const limits = [query.minPrice, query.maxPrice];
  const rates = await ratesFor(runtime, [...currenciesIn(limits), ...currencies]);
  for (const leg of legs) leg.criteria = { ...leg.criteria, query: { ...leg.criteria.query, rates } };

  const running = candidatesByDay(legs, listings, live, locale);
  const isInChina = [criteria.from, criteria.to].some((place) => place?.country === "CN");
  const offsets = nights ? [0, nights] : [0];
  const priced = dates.map((date) => {
    const ways = offsets.map((offset) => running.get(keyOf(offset, addDays(date, offset))) ?? []);
    const fare = cheapestFare(ways);
    const asked = live.filter(({ leg, day }) => addDays(day, -leg.offset) === date);
    const holiday = isInChina ? holidayOn(date)?.name[locale] : undefined;
    const day: CalendarDay = { date, holiday, ...standingOf(fare, ways, asked) };
    return { fare, day, ways };
  });
  const ranked = (fares: (DayFare | undefined)[]): DayFare[] =>
    fares.flatMap((fare) => fare ?? []).sort((a, b) => byPrice(weightOf(a, rates), weightOf(b, rates)));
  const items = ranked(priced.map(({ fare }) => fare));
  // A slow train may be cheapest every day and hide how flights vary, so the other mode's best day is named too.
  const isHidden = ({ criteria }: Candidate): boolean => criteria.query.kind !== items[0]?.kind;
  const isOneMode = !query.mode && new Set(items.map(({ kind }) => kind)).size === 1;
  const [rival] = isOneMode
    ? ranked(priced.map(({ ways }) => cheapestFare(ways.map((way) => way.filter(isHidden)))))
    : [];
  const days = priced.map(({ day }) => day);

  const answers = live.flatMap(({ answer, isEarly }) => (answer && !isEarly ? answer : []));
  const shown = items.flatMap((item) => (item.back ? [item, item.back] : item));
  const empty = items.length === 0 ? await whyNoDay(runtime, legs, priced, live, locale) : {};
  const remarks = [
    rival &&
      WORDS.otherMode(rival.kind, formatDay(dayOf(rival.start), locale, today), formatMoney(costOf(rival), locale))[
        locale
      ],
    empty.notice ?? gapsInWords(days, today, locale),
    live.some(({ answer }) => !answer) && days.some(isUnchecked) && WORDS.budget(MAX_PROVIDER_SEARCHES)[locale],
    ...remarksOf(answers, locale),
    leftOut && WORDS.onlySample(leftOut as Mode)[locale],
    limitNotice(limits, currencies, rates, locale),
    mixedNotice(currencies, rates, locale),
    query.endDate && query.endDate > last && WORDS.cut(MAX_CALENDAR_DAYS)[locale],
  ];
  const provenance = await provenanceOf(runtime, criteria, shown, answers);
  return { ...provenance, items, days, rates, ...empty, notice: joinSentences(remarks, locale) };
}

/** The searches for each direction and mode, the ways out first. */
function legsOf({ mode, seat, cabin, nights, on: _on, ...query }: FareQuery, now: Date): Leg[] {
  const modes: Mode[] = mode ? [mode] : ["train", "flight"];
  const outs = modes.map((kind): Leg => {
    const asked = toCriteria({ ...query, kind, seat: kind === "train" ? seat : cabin }, now);
    const length = query.endDate ? MAX_CALENDAR_DAYS : USUAL_CALENDAR_DAYS;
    const furthest = addDays(asked.first, length - 1);
    return { offset: 0, criteria: { ...asked, last: earlierDay(query.endDate ?? furthest, furthest) } };
  });
  if (!nights) return outs;
  const backs = outs.map(({ criteria }): Leg => {
    const { from, to, departAfter: _after, departBefore: _before, arriveBefore: _by, ...shared } = criteria.query;
    const [date, endDate] = [addDays(criteria.first, nights), addDays(criteria.last, nights)];
    return { offset: nights, criteria: toCriteria({ ...shared, from: to, to: from, date, endDate }, now) };
  });
  return [...outs, ...backs];
}

const cheapestFare = ([outs = [], backs]: Candidate[][]): DayFare | undefined =>
  backs ? cheapestPair(outs, backs) : cheapestOf(outs);

const keyOf = (offset: number, day: Day): string => `${offset} ${day}`;

/** What runs each way on each day, by either mode. */
function candidatesByDay(legs: Leg[], listings: Listing[], live: LiveDay[], locale: Locale): Map<string, Candidate[]> {
  const running = new Map<string, Candidate[]>();
  function add({ offset }: Leg, day: Day, candidates: Candidate[]): void {
    const known = running.get(keyOf(offset, day));
    if (known) known.push(...candidates);
    else running.set(keyOf(offset, day), candidates);
  }
  for (const leg of legs) {
    const { query, from, first, last } = leg.criteria;
    const own = listings.filter(
      ({ product }) => product.kind === query.kind && product.cityId === (from && cityOf(from).id),
    );
    for (const listing of own)
      for (const day of runningDays(listing.product, first, last))
        add(leg, day, candidatesOf(listing, leg.criteria, day, locale));
  }
  for (const { leg, day, answer } of live) {
    const offers = answer?.quoted.flatMap((quoted) => quoted.offers as Ride[]) ?? [];
    add(
      leg,
      day,
      offers.filter(({ start }) => dayOf(start) === day).map((offer) => liveCandidate(offer, leg.criteria)),
    );
  }
  return running;
}

function standingOf(
  fare: DayFare | undefined,
  ways: Candidate[][],
  asked: LiveDay[],
): Pick<CalendarDay, "gap" | "partial"> {
  const unheard = asked.filter(({ answer }) => !answer || answer.fault);
  if (fare) return unheard.length > 0 ? { partial: true } : {};
  const early = asked.filter(({ isEarly }) => isEarly).map(({ leg }) => leg.criteria.query.kind);
  // A day whose way back is not on sale yet was skipped on purpose, so it counts as not on sale rather than unchecked.
  if (unheard.some(({ leg }) => !early.includes(leg.criteria.query.kind))) return { gap: "unchecked" };
  if (early.length > 0) return { gap: "not_on_sale" };
  const lacking = ways.find((way) => !cheapestOf(way));
  return { gap: lacking ? gapOf(lacking) : "none" };
}

const isUnchecked = ({ gap, partial }: CalendarDay): boolean => gap === "unchecked" || Boolean(partial);

function gapsInWords(days: CalendarDay[], today: Day, locale: Locale): string | undefined {
  const those = (test: (day: CalendarDay) => unknown): string =>
    daysInWords(
      days.filter(test).map(({ date }) => date),
      locale,
      today,
    );
  const gaps = [...new Set(days.flatMap(({ gap }): Gap | [] => gap ?? []))];
  return joinSentences(
    [
      ...gaps.map((gap) => WORDS.gaps[gap](those((day) => day.gap === gap))[locale]),
      days.some(({ partial }) => partial) && WORDS.partial(those(({ partial }) => partial))[locale],
    ],
    locale,
  );
}
