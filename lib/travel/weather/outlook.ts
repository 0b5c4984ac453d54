// The weather of several visits at a glance. It is an extra, so a service that fails only loses it.
import { type Day, earlierDay, laterDay } from "@/lib/platform/time";
import type { Location } from "../places";
import { faultOf, guarded, type Wire } from "../providers/guard";
import { shared } from "../providers/guard/shared";
import type { TravelRuntime } from "../runtime";
import type { DayForecast } from "./forecast";
import type { DayReading, WeatherProvider } from "./provider";
import { firstAnswer, reachOf, weatherProvidersOf } from "./sources";

const CACHE_SECONDS = 1800;
/** A short timeout, since the answer that the outlook is added to is waiting. */
const TIMEOUT_MS = 2500;

interface Visit {
  id: string;
  city: Location;
  date: Day;
  endDate: Day;
}

export type Outlook = Pick<DayForecast, "sky" | "low" | "high">;

/** The commonest sky, and the lowest and highest temperatures. */
function outlookOf(days: DayReading[]): Outlook | undefined {
  const count = (sky: string): number => days.filter((day) => day.sky === sky).length;
  const [usual] = days.toSorted((a, b) => count(b.sky) - count(a.sky));
  const [lows, highs] = [days.flatMap(({ low }) => low ?? []), days.flatMap(({ high }) => high ?? [])];
  if (!usual || lows.length === 0 || highs.length === 0) return undefined;
  return { sky: usual.sky, low: Math.min(...lows), high: Math.max(...highs) };
}

/** An outlook for each visit that begins within the forecast's range, by the visit's id. */
export async function findOutlooks(
  runtime: TravelRuntime,
  visits: Visit[],
  stop?: AbortSignal,
): Promise<{ outlooks: Map<string, Outlook | undefined>; source?: string }> {
  const now = runtime.now();
  const endOf = (provider: WeatherProvider): Day =>
    visits.map(({ city }) => reachOf(provider, now, city.zone)[1]).reduce(earlierDay, "9999-12-31");
  const inRange = (provider: WeatherProvider): Visit[] => visits.filter(({ date }) => date <= endOf(provider));

  async function ask(provider: WeatherProvider): Promise<Map<string, Outlook | undefined>> {
    const some = inRange(provider);
    const cities = some.map(({ city }) => city);
    const first = some.map(({ date }) => date).reduce(earlierDay);
    const last = earlierDay(some.map(({ endDate }) => endDate).reduce(laterDay), endOf(provider));
    const key = [provider.id, cities.map(({ id }) => id), first, last];
    const work = (wire: Wire): Promise<DayReading[][]> =>
      provider.daysAt?.(cities, first, last, wire) ??
      Promise.all(cities.map((city) => provider.days(city, first, last, wire)));
    const timeoutMs = Math.min(TIMEOUT_MS, runtime.config.PROVIDER_TIMEOUT_MS);
    const { value } = await shared(runtime, key, CACHE_SECONDS, stop, async (signal) => ({
      value: await guarded(runtime, provider, work, { signal, timeoutMs }),
      asOf: now.toISOString(),
    }));
    const daysOf = ({ date, endDate }: Visit, at: number): DayReading[] =>
      (value[at] ?? []).filter((day) => day.date >= date && day.date <= endDate);
    return new Map(some.map((visit, at) => [visit.id, outlookOf(daysOf(visit, at))]));
  }

  const able = weatherProvidersOf(runtime.config).filter((provider) => inRange(provider).length > 0);
  if (able.length === 0) return { outlooks: new Map() };
  try {
    const { answer, provider } = await firstAnswer(able, ask);
    return { outlooks: answer, source: provider.id };
  } catch (error) {
    if (faultOf(error).kind === "stopped") throw error;
    return { outlooks: new Map() };
  }
}
