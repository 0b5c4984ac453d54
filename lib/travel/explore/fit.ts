// How well a place suits the wishes in a given month, and the words that say why.
import type { Locale } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import { type Destination, type Draw, destinations, monthOf } from "../destinations/destinations";
import { climateOf } from "../destinations/usual";
import type { Location } from "../places";
import type { ExploreCriteria } from "./criteria";
import type { Mention } from "./mentions";
import { WORDING } from "./wording";

export interface Fit {
  /** The wishes that it meets. */
  met: string[];
  /** Higher is better. */
  score: number;
  draws: Draw[];
  mention?: Mention;
  high?: number;
  isWet: boolean;
}

/** Wishes about climate are hard limits: a place that breaks one is never suggested. */
const CLIMATES: Record<string, (high: number, isWet: boolean) => boolean> = {
  warm: (high) => high >= 20,
  cool: (high) => high <= 26,
  not_cold: (high) => high >= 14,
  not_hot: (high) => high <= 29,
  dry: (_, isWet) => !isWet,
};

export const isOfClimate = (wish: string): boolean => Object.hasOwn(CLIMATES, wish);

const MAX_DRAWS = 2;

function seasonScore({ best, wet, highs }: Destination, month: number, { wishes, isGentle }: ExploreCriteria): number {
  const high = highs[month - 1] ?? 20;
  const isHarsh = high >= 33 || (high <= 5 && !wishes.includes("snow"));
  const warmth = wishes.includes("warm") ? Math.min(high, 27) / 7 : 0;
  return (
    1.5 * Number(best.includes(month)) - Number(wet.includes(month)) - Number(isHarsh) * (isGentle ? 2 : 1) + warmth
  );
}

/** How well a city fits, or undefined if it is ruled out. `mentions` are what the inventory says of it. */
export function fitOf(city: Location, day: Day, criteria: ExploreCriteria, mentions: Mention[]): Fit | undefined {
  const { wishes, refused, party } = criteria;
  const month = monthOf(day);
  const known = destinations().get(city.id);
  const [high, isWet] = [known?.highs[month - 1], known?.wet.includes(month) ?? false];
  const inSeason = (known?.draws ?? []).filter(({ months }) => months?.includes(month) ?? true);
  const climates = wishes.filter(isOfClimate);
  const isRefused = (wish: string): boolean =>
    (high !== undefined && isOfClimate(wish) && CLIMATES[wish]?.(high, isWet)) ||
    Boolean(inSeason[0]?.wishes.includes(wish)) ||
    mentions.some((mention) => mention.wish === wish);
  if (!climates.every((wish) => high !== undefined && CLIMATES[wish]?.(high, isWet))) return undefined;
  if (refused.wishes.some(isRefused) || (known?.isHigh && criteria.isGentle)) return undefined;

  const liked = party.children?.length ? [...wishes, "kids"] : wishes;
  const open = inSeason.filter((draw) => !draw.wishes.some((wish) => refused.wishes.includes(wish)));
  const wanted = [...new Set(liked.flatMap((wish) => open.find((draw) => draw.wishes.includes(wish)) ?? []))];
  const isDrawn = (wish: string): boolean => wanted.some((draw) => draw.wishes.includes(wish));
  const said = mentions.filter(({ wish }) => wishes.includes(wish) && !isDrawn(wish));
  // A wish counts for more when it is what the place is best known for.
  const appeal = wanted.length > 0 ? (wanted.includes(inSeason[0] as Draw) ? 2 : 1) : 0;
  return {
    met: wishes.filter((wish) => isOfClimate(wish) || isDrawn(wish) || said.some((one) => one.wish === wish)),
    score: (known ? known.fame + seasonScore(known, month, criteria) : 0) + appeal + Math.min(said.length, 3) / 2,
    draws: wanted.length > 0 || said.length > 0 ? wanted : open.slice(0, MAX_DRAWS),
    mention: said[0],
    high,
    isWet,
  };
}

/** "The sands of Yalong Bay; days around 26°C in January". */
export function reasonOf(
  { draws, mention, high, isWet }: Fit,
  day: Day,
  { wishes, party }: ExploreCriteria,
  locale: Locale,
): string {
  const liked = party.children?.length ? [...wishes, "kids"] : wishes;
  const told = draws.map((draw) => {
    const note = Object.entries(WORDING.suits).find(([wish]) => liked.includes(wish) && draw.wishes.includes(wish));
    return draw.words[locale] + (note?.[1][locale] ?? "");
  });
  return WORDING.clauses([
    ...(mention ? [mention.name[locale]] : []),
    ...told,
    ...(high === undefined ? [] : [climateOf(monthOf(day), high, isWet, locale)]),
  ])[locale];
}
