// Why a search has nothing to book. Each reason is tried against the stock, and none is assumed.
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Day, formatDay, minutes } from "@/lib/platform/time";
import { type Criteria, toCriteria } from "../catalogue/criteria";
import type { Offer } from "../catalogue/offer";
import { DAY_MINUTES } from "../catalogue/period";
import type { OfferQuery } from "../catalogue/query";
import { vendorOf } from "../providers/vendors";
import type { Lack } from "../result";
import { without } from "./alternatives/probe";
import { findHits } from "./find";
import { LIMIT_NAMES } from "./limits";
import type { Answer } from "./live";
import { nearestMiss } from "./nearest-miss";
import { operatorSells, sourceFor } from "./on-sale";
import { REASONS } from "./reasons";
import { daysServed, isPaused } from "./select";

export interface Reason {
  /** Absent when a provider's own remark is the reason. */
  text?: string;
  /** There is such a thing here, at another price, hour or size, so another site is no help. */
  isNearMiss?: boolean;
}

export async function whyEmpty(
  runtime: BaseRuntime,
  criteria: Criteria,
  answers: Answer[],
  locale: Locale,
): Promise<Reason> {
  const { query, stay, first, today, now } = criteria;
  const words = REASONS[locale];
  const live = answers.flatMap(({ quoted }) => quoted);
  const offersWithout = async (names: readonly (keyof OfferQuery)[], at = now): Promise<Offer[]> => {
    const looser = { ...toCriteria({ ...query, ...without(names) }, now), now: at };
    return (await findHits(runtime, looser, locale, live)).map(({ offer }) => offer);
  };
  const dayAgo = new Date(now.getTime() - minutes(DAY_MINUTES));
  const isToday = !stay && query.date !== undefined && first === today;

  const fitting = await offersWithout(["count", "rooms"]);
  if (fitting.length > 0 && fitting.every(({ available }) => available === 0))
    return { text: words.soldOut, isNearMiss: true };
  if (isToday && fitting.length === 0 && (await offersWithout([], dayAgo)).length > 0)
    return { text: words.departed(query.kind), isNearMiss: true };
  const all = await offersWithout(LIMIT_NAMES);
  const open = all.filter(({ available }) => available !== 0);
  if (open.length > 0) return { text: nearestMiss(open, query, locale), isNearMiss: true };
  if (all.length > 0) return { text: words.soldOut, isNearMiss: true };
  if (isToday && (await offersWithout(LIMIT_NAMES, dayAgo)).length > 0)
    return { text: words.departed(query.kind), isNearMiss: true };
  return { text: await whyNotListed(runtime, criteria, answers, locale) };
}

/** The same as one of a few kinds, by which the desk groups what it could not sell. */
export async function lackOf(runtime: BaseRuntime, criteria: Criteria, locale: Locale): Promise<Lack> {
  const { query, now, stay } = criteria;
  const hitsWithout = (names: readonly (keyof OfferQuery)[]) =>
    findHits(runtime, toCriteria({ ...query, ...without(names) }, now), locale);
  const fitting = await hitsWithout(["count", "rooms"]);
  if (fitting.length > 0) return "sold-out";
  if (await isPaused(runtime, criteria)) return "paused";
  if (!(await daysOnSale(runtime, criteria, locale))) return "not-sold";
  const words = ["query", "artist"] as const;
  if (!query.date || (await hitsWithout([...LIMIT_NAMES, ...words])).length > 0) return "no-match";
  return stay ? "no-rate" : "no-departure";
}

/** For a search that has nothing on its days, whatever its limits. */
export async function whyNotListed(
  runtime: BaseRuntime,
  criteria: Criteria,
  answers: Answer[],
  locale: Locale,
): Promise<string | undefined> {
  const { query, from, to, city, first, last, stay, today, now } = criteria;
  const words = REASONS[locale];
  // With a provider unheard, nobody knows what there is.
  if (answers.some(({ asOf, unpriced }) => !asOf || unpriced?.length)) return undefined;
  const wish = query.artist ?? query.query;
  const served = await daysOnSale(runtime, criteria, locale);
  if (!served && answers.length > 0)
    return words.notListed([...new Set(answers.map(({ source }) => vendorOf(source)?.name ?? source))]);
  if (!served) {
    const isSold =
      (await sourceFor(runtime, query.kind)).includes("sample") || (await operatorSells(runtime, query.kind));
    const [start, end, place] = [from, to, city].map((one) => one?.name[locale]);
    return isSold ? words.notServed(query.kind, { from: start, to: end, city: place }) : words.notSold(query.kind);
  }
  const say = (day: Day): string => formatDay(day, locale, today);
  if (served.last < first || (stay?.endDate && served.last < stay.endDate)) return words.notYet(say(served.last));
  if (served.first > last) return words.startsOn(say(served.first));
  if (wish) {
    const anyDay = toCriteria({ ...query, ...without([...LIMIT_NAMES, ...(stay ? [] : DAYS)]) }, now);
    const anyWords = toCriteria({ ...query, ...without([...LIMIT_NAMES, "query", "artist"]) }, now);
    const isListed = async (looser: Criteria): Promise<boolean> => (await findHits(runtime, looser, locale)).length > 0;
    if (!(await isListed(anyDay)) && (!stay || (await isListed(anyWords)))) return words.unmatched(wish);
  }
  return query.date ? words.otherDays(query.kind) : words.startsOn(say(served.first));
}

/** A sight's city may have tours, and none that goes to the sight. */
async function daysOnSale(runtime: BaseRuntime, criteria: Criteria, locale: Locale): ReturnType<typeof daysServed> {
  const { query, city, now } = criteria;
  if (query.kind === "tour" && city?.kind === "sight") {
    const anyTour = toCriteria({ kind: "tour", city: query.city }, now);
    if ((await findHits(runtime, anyTour, locale)).length === 0) return undefined;
  }
  return daysServed(runtime, criteria);
}

const DAYS = ["date", "endDate"] as const;
