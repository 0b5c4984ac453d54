import pLimit from "p-limit";
import { z } from "zod";
import type { Config } from "../config";
import { AppError } from "../errors";
import type { Locale, Text } from "../locale";
import { clockOf, Day, dayOf, instantAt, inZone, toMinutes } from "../time";
import type { Conditions, DayForecast, Sky } from "../weather/forecast";
import { mayContact } from "./offline";

/** A point to ask about. */
export interface Spot {
  name: string;
  latitude: number;
  longitude: number;
  zone: string;
}

export const OPEN_METEO = { id: "open-meteo", daysAhead: 15, daysBack: 92 };

const FORECASTS = "https://api.open-meteo.com";
const GEOCODING = "https://geocoding-api.open-meteo.com";
const TIMEOUT_MS = 8000;

// The free service refuses an address that has more than five requests open.
const limit = pLimit(4);

const WMO_CODES: Partial<Record<Sky, number[]>> = {
  clear: [0],
  mostly_clear: [1],
  partly_cloudy: [2],
  overcast: [3],
  fog: [45, 48],
  drizzle: [51, 53, 55],
  freezing_rain: [56, 57, 66, 67],
  light_rain: [61],
  rain: [63],
  heavy_rain: [65],
  light_snow: [71, 77],
  snow: [73],
  heavy_snow: [75],
  showers: [80, 81, 82],
  snow_showers: [85, 86],
  thunderstorm: [95, 96, 99],
};

function skyOf(code: number | null | undefined): Sky {
  return (Object.keys(WMO_CODES) as Sky[]).find((sky) => WMO_CODES[sky]?.includes(code ?? -1)) ?? "unknown";
}

const Reading = z.number().nullable();
const Series = z.array(Reading);
const LocalTime = z.iso.datetime({ local: true });

const Daily = z.object({
  weather_code: Series,
  temperature_2m_max: Series,
  temperature_2m_min: Series,
  precipitation_sum: Series,
  precipitation_probability_max: Series,
  wind_speed_10m_max: Series,
  uv_index_max: Series,
  sunrise: z.array(LocalTime.nullable()),
  sunset: z.array(LocalTime.nullable()),
});
const DailyReply = z.object({ daily: Daily.extend({ time: z.array(Day) }) });

export async function fetchDays(
  config: Config,
  spot: Spot,
  first: Day,
  last: Day,
  signal: AbortSignal,
): Promise<DayForecast[]> {
  const query = { ...pointOf(spot), daily: Object.keys(Daily.shape).join(), start_date: first, end_date: last };
  const { daily } = await get(config, `${FORECASTS}/v1/forecast`, query, DailyReply, signal);
  const clock = (time?: string | null): string | null => (time ? clockOf(time) : null);
  return daily.time.map((date, i) => ({
    kind: "day",
    city: spot.name,
    date,
    sky: skyOf(daily.weather_code[i]),
    high: daily.temperature_2m_max[i] ?? null,
    low: daily.temperature_2m_min[i] ?? null,
    rainMm: daily.precipitation_sum[i] ?? null,
    rainChance: daily.precipitation_probability_max[i] ?? null,
    windKmh: daily.wind_speed_10m_max[i] ?? null,
    uvIndex: daily.uv_index_max[i] ?? null,
    sunrise: clock(daily.sunrise[i]),
    sunset: clock(daily.sunset[i]),
  }));
}

const Current = z.object({
  weather_code: Reading,
  is_day: Reading,
  temperature_2m: Reading,
  apparent_temperature: Reading,
  relative_humidity_2m: Reading,
  wind_speed_10m: Reading,
});
const CurrentReply = z.object({ current: Current.extend({ time: LocalTime }) });

export async function fetchConditions(config: Config, spot: Spot, signal: AbortSignal): Promise<Conditions> {
  const query = { ...pointOf(spot), current: Object.keys(Current.shape).join() };
  const { current } = await get(config, `${FORECASTS}/v1/forecast`, query, CurrentReply, signal);
  return {
    kind: "now",
    city: spot.name,
    time: inZone(instantAt(dayOf(current.time), toMinutes(clockOf(current.time)), spot.zone), spot.zone),
    sky: skyOf(current.weather_code),
    daylight: current.is_day !== 0,
    temperature: current.temperature_2m,
    feelsLike: current.apparent_temperature,
    humidity: current.relative_humidity_2m,
    windKmh: current.wind_speed_10m,
  };
}

const Match = z.object({
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  timezone: z.string().optional(),
  admin1: z.string().optional(),
  country: z.string().optional(),
  population: z.number().default(0),
});
const GeocodingReply = z.object({ results: z.array(Match).default([]) });

/** The most populous place of exactly this name. The service also matches prefixes, which would be a guess. */
export async function geocode(
  config: Config,
  name: string,
  locale: Locale,
  signal: AbortSignal,
): Promise<Spot | undefined> {
  const { results } = await get(config, `${GEOCODING}/v1/search`, { name, language: locale }, GeocodingReply, signal);
  const sameName = new Intl.Collator(locale, { sensitivity: "base", ignorePunctuation: true });
  const [best] = results
    .filter((match) => sameName.compare(match.name.replace(/[市县镇]$/, ""), name.replace(/[市县镇]$/, "")) === 0)
    .sort((a, b) => b.population - a.population);
  if (!best?.timezone) return undefined;
  const label = [best.name, best.admin1 ?? best.country].filter(Boolean).join(", ");
  return { name: label, latitude: best.latitude, longitude: best.longitude, zone: best.timezone };
}

function pointOf({ latitude, longitude, zone }: Spot): Record<string, string> {
  return { latitude: String(latitude), longitude: String(longitude), timezone: zone };
}

const FAULTS = {
  offline: { zh: "离线模式（OFFLINE=1）下无法连接 Open-Meteo", en: "Open-Meteo is not contacted while OFFLINE=1" },
  unreachable: { zh: "连不上天气服务 Open-Meteo", en: "the weather service, Open-Meteo, could not be reached" },
  limited: { zh: "已超出 Open-Meteo 的调用限额", en: "Open-Meteo's limit on requests has been reached" },
  garbled: { zh: "Open-Meteo 的回复无法识别", en: "Open-Meteo sent a reply that could not be read" },
} satisfies Record<string, Text>;

async function get<T>(
  config: Config,
  address: string,
  query: Record<string, string>,
  schema: z.ZodType<T>,
  signal: AbortSignal,
): Promise<T> {
  const fault = (text: Text, cause?: unknown): AppError => new AppError("provider_failed", text, { cause });
  const url = new URL(`${new URL(address).pathname}?${new URLSearchParams(query)}`, config.OPEN_METEO_URL ?? address);
  if (!mayContact(config, url)) throw fault(FAULTS.offline);

  const { status, body } = await limit(async () => {
    const response = await fetch(url, {
      redirect: "error",
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    return { status: response.status, body: await response.text() };
  }).catch((cause: unknown) => {
    throw fault(FAULTS.unreachable, cause);
  });

  if (status === 429) throw fault(FAULTS.limited, body.slice(0, 200));
  if (status !== 200) {
    throw fault(
      { zh: `Open-Meteo 返回了错误（${status}）`, en: `Open-Meteo answered with error ${status}` },
      body.slice(0, 200),
    );
  }
  try {
    return schema.parse(JSON.parse(body));
  } catch (cause) {
    throw fault(FAULTS.garbled, cause);
  }
}
