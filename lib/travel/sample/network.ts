// What the sample's trains and flights share: cities, numbers and a day's departures.
import { CHINESE_CITIES, NAMED_SERVICES } from "@/db/sample/cities";
import { chance } from "@/lib/platform/chance";
import type { Location } from "../places";
import { between, listOf, placeOf, roundTo, rowsOf } from "./table";

export interface City {
  name: string;
  place: Location;
  size: number;
  gateway: string;
  stations: string[];
  airports: string[];
}

export function chineseCities(): City[] {
  return rowsOf(CHINESE_CITIES).map(([name = "", size, gateway = "", stations, airports]) => ({
    name,
    place: placeOf(name),
    size: Number(size),
    gateway,
    stations: listOf(stations),
    airports: listOf(airports),
  }));
}

export function pairsOf<T>(items: T[]): [T, T][] {
  return items.flatMap((from) => items.filter((to) => to !== from).map((to): [T, T] => [from, to]));
}

/**
 * A day's departure times in minutes past midnight: one in each equal part between `first` and `last`, the last near
 * the end.
 */
export function departures(seed: string, count: number, first: number, last: number): number[] {
  const gap = (last - first) / count;
  return Array.from({ length: count }, (_, slot) => {
    const isLast = count > 2 && slot === count - 1;
    return roundTo(5, first + gap * (slot + between(`${seed} ${slot} time`, isLast ? 0.8 : 0.05, 0.95)));
  });
}

export type Numbering = (prefix: string, seed: string) => string;

/** Gives out train or flight numbers, each once. */
export function numbering(): Numbering {
  const taken = new Set(rowsOf(NAMED_SERVICES).map(([code]) => code));
  return (prefix, seed) => {
    for (let attempt = 0; ; attempt++) {
      const code = `${prefix}${100 + Math.floor(chance(`${seed} ${attempt}`) * 9800)}`;
      if (taken.has(code)) continue;
      taken.add(code);
      return code;
    }
  };
}

const named = rowsOf(NAMED_SERVICES);

/** The well-known number of a route's second departure, if it has one that fits the pattern. */
export function namedService(from: string, to: string, slot: number, pattern: RegExp): string | undefined {
  if (slot !== 1) return undefined;
  return named.find(([code = "", start, end]) => start === from && end === to && pattern.test(code))?.[0];
}
