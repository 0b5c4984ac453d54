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
import { daysServed, isPaused } from "./select";
import { REASONS } from "./wording";

export interface Reason {
  /** Absent when a provider's own remark is the reason. */
  text?: string;
  /** Something is on sale here at another price, hour or size, so links to other sites would not help. */
  isNearMiss?: boolean;
}

export async function whyEmpty(
  runtime: BaseRuntime,
  criteria: Criteria,
  answers: Answer[],
  locale: Locale,
): Promise<Reason> {
  const { query, stay, first, today, now } = criteria;
  const live = answers.flatMap(({ quoted }) => quoted);
  const offersWithout = async (names: readonly (keyof OfferQuery)[], at = now): Promise<Offer[]> => {
    const looser = { ...toCriteria({ ...query, ...without(names) }, now), now: at };
    return (await findHits(runtime, looser, locale, live)).map(({ offer }) => offer);
  };
  const dayAgo = new Date(now.getTime() - minutes(DAY_MINUTES));
  const isToday = !stay && query.date !== undefined && first === today;

  const fitting = await offersWithout(["count", "rooms"]);
  if (fitting.length > 0 && fitting.every(({ available }) => available === 0))
    return { text: REASONS.soldOut[locale], isNearMiss: true };
  if (isToday && fitting.length === 0 && (await offersWithout([], dayAgo)).length > 0)
    return { text: REASONS.departed(query.kind)[locale], isNearMiss: true };
  const all = await offersWithout(LIMIT_NAMES);
  const open = all.filter(({ available }) => available !== 0);
  if (open.length > 0) return { text: nearestMiss(open, query, locale), isNearMiss: true };
  if (all.length > 0) return { text: REASONS.soldOut[locale], isNearMiss: true };
  if (isToday && (await offersWithout(LIMIT_NAMES, dayAgo)).length > 0)
    return { text: REASONS.departed(query.kind)[locale], isNearMiss: true };
  return { text: await whyNotListed(runtime, criteria, answers, locale) };
}

/** The reason for an empty search as a code, by which the desk groups what it could not sell. */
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

/** Explains a search that has nothing on its days even with every limit dropped. */
export async function whyNotListed(
  runtime: BaseRuntime,
  criteria: Criteria,
  answers: Answer[],
  locale: Locale,
): Promise<string | undefined> {
  const { query, from, to, city, first, last, stay, today, now } = criteria;
  // If a provider gave no usable answer, we cannot say what exists.
  if (answers.some(({ asOf, unpriced }) => !asOf || unpriced?.length)) return undefined;
  const wish = query.artist ?? query.query;
  const served = await daysOnSale(runtime, criteria, locale);
  if (!served && answers.length > 0)
    return REASONS.notListed([...new Set(answers.map(({ source }) => vendorOf(source)?.name ?? source))])[locale];
  if (!served) {
    const isSold =
      (await sourceFor(runtime, query.kind)).includes("sample") || (await operatorSells(runtime, query.kind));
    const [start, end, place] = [from, to, city].map((one) => one?.name[locale]);
    return isSold
      ? REASONS.notServed(query.kind, { from: start, to: end, city: place })[locale]
      : REASONS.notSold(query.kind)[locale];
  }
  const say = (day: Day): string => formatDay(day, locale, today);
  if (served.last < first || (stay?.endDate && served.last < stay.endDate))
    return REASONS.notYet(say(served.last))[locale];
  if (served.first > last) return REASONS.startsOn(say(served.first))[locale];
  if (wish) {
    const anyDay = toCriteria({ ...query, ...without([...LIMIT_NAMES, ...(stay ? [] : DAYS)]) }, now);
    const anyWords = toCriteria({ ...query, ...without([...LIMIT_NAMES, "query", "artist"]) }, now);
    const isListed = async (looser: Criteria): Promise<boolean> => (await findHits(runtime, looser, locale)).length > 0;
    if (!(await isListed(anyDay)) && (!stay || (await isListed(anyWords)))) return REASONS.unmatched(wish)[locale];
  }
  return query.date ? REASONS.otherDays(query.kind)[locale] : REASONS.startsOn(say(served.first))[locale];
}

/** Like `daysServed`, but gives nothing for a sight that no tour visits, even if its city has tours. */
async function daysOnSale(runtime: BaseRuntime, criteria: Criteria, locale: Locale): ReturnType<typeof daysServed> {
  const { query, city, now } = criteria;
  if (query.kind === "tour" && city?.kind === "sight") {
    const anyTour = toCriteria({ kind: "tour", city: query.city }, now);
    if ((await findHits(runtime, anyTour, locale)).length === 0) return undefined;
  }
  return daysServed(runtime, criteria);
}

const DAYS = ["date", "endDate"] as const;
