import type { Rates } from "@/lib/platform/exchange";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { addDays, dayOf } from "@/lib/platform/time";
import { expireHoldsIfDue } from "../booking/expiry";
import { sourceFor } from "../inventory/on-sale";
import { remarksOf } from "../inventory/sources";
import { cityOf } from "../places";
import { acrossCurrencies } from "../rates/across";
import type { Alternative, Found } from "../result";
import type { TravelRuntime } from "../runtime";
import { searchLinks } from "../search-links";
import { type Ask, toAsk } from "./ask";
import type { Journey, JourneyQuery } from "./journey";
import { askLive, type Live, NO_LIVE } from "./live";
import { findNetwork, type Network } from "./network";
import { noticesFor, whyNone } from "./notice";
import { searchJourneys } from "./search";

/** The limits that an alternative may drop, in the order in which someone would give them up. */
const LIMITS = [
  "maxChanges",
  "via",
  "trainType",
  "seat",
  "cabin",
  "exclude",
  "minPrice",
  "maxPrice",
  "departBefore",
  "departAfter",
  "arriveBefore",
  "mode",
  "count",
] as const;
const DAYS_TRIED = [1, 2, 3, 4, 5, 6];

/** The best journeys by train and plane, stored and live, with up to two changes. */
export async function findJourneys(
  runtime: TravelRuntime,
  query: JourneyQuery,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Found<Journey>> {
  const asked = toAsk(query, runtime.now(), locale);
  await expireHoldsIfDue(runtime);
  const [network, live] = await Promise.all([findNetwork(runtime, asked), askLive(runtime, asked, signal)]);
  const withRates = (rates?: Rates): Ask => ({ ...asked, query: { ...query, rates } });
  const {
    found: items,
    rates,
    notice: ofLimits,
  } = await acrossCurrencies(runtime, locale, {
    limits: [query.minPrice, query.maxPrice],
    async search(rates) {
      const onTheDay = await searchJourneys(runtime, withRates(rates), network, live);
      return onTheDay.length > 0 ? onTheDay : theDayBefore(runtime, withRates(rates), network);
    },
    prices: (journeys) => journeys.map(({ total }) => total),
  });
  const ask = withRates(rates);
  const remarks = [ofLimits, ...remarksOf(live.answers, locale)];
  if (items.length > 0) {
    const notice = joinSentences([...noticesFor(items, ask), ...remarks], locale);
    return { ...provenanceOf(items, live, ask), items, ...(rates && { rates }), ...(notice && { notice }) };
  }

  if (cityOf(ask.from) === cityOf(ask.to))
    return { sources: [], asOf: ask.now.toISOString(), items, notice: whyNone(ask, network, [], false) };
  const fault = live.answers.find((answer) => answer.fault)?.fault;
  if (fault && network.unserved && live.answers.every(({ asOf }) => !asOf)) throw fault;
  const alternatives = await alternativesTo(runtime, ask, network, live);
  const heard = live.answers.flatMap(({ source, asOf }) => (asOf ? source : []));
  const isNearMiss = alternatives.some(({ change }) => change === "limits");
  const { from, to, date, count, children } = query;
  const direct = ask.modes.map((kind) => ({ kind, from, to, date, count, children }));
  const stored = await Promise.all(ask.modes.map((mode) => sourceFor(runtime, mode)));
  return {
    sources: [...new Set(heard.length > 0 ? heard : stored.flat())],
    asOf: ask.now.toISOString(),
    items,
    notice: joinSentences([whyNone(ask, network, alternatives, heard.length > 0), ...remarks], locale),
    alternatives,
    links: isNearMiss ? undefined : await searchLinks(runtime, direct, locale),
  };
}

/** The best journeys in the stored timetable alone: it asks no provider, and does not explain an empty result. */
export async function storedJourneys(runtime: TravelRuntime, query: JourneyQuery, locale: Locale): Promise<Journey[]> {
  const ask = toAsk(query, runtime.now(), locale);
  return searchJourneys(runtime, ask, await findNetwork(runtime, ask), NO_LIVE);
}

/** When nothing on the day arrives by `arriveBefore`, looks for journeys that leave the day before. */
async function theDayBefore(runtime: TravelRuntime, ask: Ask, network: Network): Promise<Journey[]> {
  const { arriveBefore, departAfter, departBefore } = ask.query;
  if (!arriveBefore || departAfter || departBefore || ask.day <= ask.today) return [];
  return searchJourneys(runtime, { ...ask, day: addDays(ask.day, -1) }, network, NO_LIVE);
}

function provenanceOf(items: Journey[], { answers }: Live, { now }: Ask): Pick<Found, "sources" | "asOf"> {
  const sources = [...new Set(items.flatMap(({ legs }) => legs.map(({ source }) => source)))];
  const times = answers.flatMap(({ source, asOf }) => (asOf && sources.includes(source) ? asOf : []));
  return { sources, asOf: times.sort()[0] ?? now.toISOString() };
}

/** The nearest searches that find something: with one limit less, or with none, or on a later day. */
async function alternativesTo(runtime: TravelRuntime, ask: Ask, network: Network, live: Live): Promise<Alternative[]> {
  const { query, locale, now } = ask;
  const stated = LIMITS.filter((name) => query[name] !== undefined && query[name] !== "both");
  const sets = stated.length > 1 ? [...stated.map((name) => [name]), stated] : stated.map((name) => [name]);
  const found: Alternative[] = [];
  for (const args of sets) {
    const looser = toAsk({ ...query, ...Object.fromEntries(args.map((name) => [name, undefined])) }, now, locale);
    const offered = args.includes("via") ? NO_LIVE : live;
    if ((await searchJourneys(runtime, looser, await findNetwork(runtime, looser), offered)).length === 0) continue;
    found.push({ change: "limits", args });
    break;
  }
  for (const date of DAYS_TRIED.map((days) => addDays(query.date, days))) {
    const [later] = await searchJourneys(runtime, toAsk({ ...query, date }, now, locale), network, NO_LIVE);
    if (later) return [...found, { change: "date", date: dayOf(later.start) }];
  }
  return found;
}
