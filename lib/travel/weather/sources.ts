import type { Config } from "@/lib/platform/config";
import { addDays, type Day, dayIn, earlierDay, laterDay } from "@/lib/platform/time";
import { faultOf, type ProviderFault } from "../providers/guard";
import { openMeteo } from "./open-meteo";
import type { WeatherProvider } from "./provider";
import { qweather } from "./qweather";

export type Range = [first: Day, last: Day];

/**
 * The weather services in order of preference. Open-Meteo's free service is non-commercial, so beside QWeather it is
 * used only if configured.
 */
export function weatherProvidersOf(config: Config): [WeatherProvider, ...WeatherProvider[]] {
  if (!config.QWEATHER_URL) return [openMeteo];
  return config.OPEN_METEO_API_KEY || config.OPEN_METEO_URL ? [qweather, openMeteo] : [qweather];
}

/**
 * The days that a service can be asked about. It refuses a whole request for one day out of range, and may count its
 * range in UTC.
 */
export function reachOf({ daysBack, daysAhead }: WeatherProvider, now: Date, zone: string): Range {
  const [today, utcToday] = [dayIn(now, zone), dayIn(now, "UTC")];
  return [
    earlierDay(today, addDays(laterDay(today, utcToday), -daysBack)),
    addDays(earlierDay(today, utcToday), daysAhead),
  ];
}

/** Asks each service in turn until one answers. If none does, the first one's fault is thrown. */
export async function firstAnswer<T>(
  providers: WeatherProvider[],
  ask: (provider: WeatherProvider) => Promise<T>,
): Promise<{ answer: T; provider: WeatherProvider; fault?: ProviderFault }> {
  let fault: ProviderFault | undefined;
  for (const provider of providers) {
    try {
      return { answer: await ask(provider), provider, fault };
    } catch (error) {
      const latest = faultOf(error);
      if (latest.kind === "stopped") throw latest;
      fault ??= latest;
    }
  }
  throw fault;
}
