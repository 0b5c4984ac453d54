// The one interface behind which every weather service is asked.
import type { Locale } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { Service, Wire } from "../providers/guard";
import type { Conditions, DayForecast } from "./forecast";

/** A point to ask about. */
export interface Spot {
  latitude: number;
  longitude: number;
  zone: string;
}

export interface NamedSpot extends Spot {
  name: string;
}

/** A reading without its place's name, and so the same for every language. */
export type DayReading = Omit<DayForecast, "city">;
type NowReading = Omit<Conditions, "city">;

export interface WeatherProvider extends Service {
  daysAhead: number;
  daysBack: number;
  /** How long the answer of `locate` may be kept; 0 where the terms forbid it. */
  placeSeconds: number;
  days(spot: Spot, first: Day, last: Day, wire: Wire): Promise<DayReading[]>;
  /** Like `days`, for several places in one request, where the service can do that. */
  daysAt?(spots: Spot[], first: Day, last: Day, wire: Wire): Promise<DayReading[][]>;
  now(spot: Spot, wire: Wire): Promise<NowReading>;
  /** The likeliest place of exactly this name. The services also match parts of names, which would be a guess. */
  locate(name: string, locale: Locale, wire: Wire): Promise<NamedSpot | undefined>;
}

export function isSameName(a: string, b: string, locale: Locale): boolean {
  const bare = (name: string): string => name.replace(/[市县镇]$/, "");
  return new Intl.Collator(locale, { sensitivity: "base", ignorePunctuation: true }).compare(bare(a), bare(b)) === 0;
}
