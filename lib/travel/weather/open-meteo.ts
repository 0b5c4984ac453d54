import { z } from "zod";
import type { Config } from "@/lib/platform/config";
import { clockOf, Day, instantOf, inZone, Zone } from "@/lib/platform/time";
import { Label, maybe } from "../providers/provider";
import { type Sky, skyOf } from "./forecast";
import { type DayReading, isSameName, type Spot, type WeatherProvider } from "./provider";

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

/** A reading that is wrong is as good as missing, and spoils no other. */
const Reading = z.number().nullable().catch(null);
const Series = z.array(Reading);
const LocalTime = z.iso.datetime({ local: true });
const Clocks = z.array(LocalTime.transform(clockOf).nullable().catch(null));

const Daily = z.object({
  weather_code: Series,
  temperature_2m_max: Series,
  temperature_2m_min: Series,
  precipitation_sum: Series,
  precipitation_probability_max: Series,
  wind_speed_10m_max: Series,
  uv_index_max: Series,
  sunrise: Clocks,
  sunset: Clocks,
});
const DailyReply = z.object({ daily: Daily.extend({ time: z.array(Day) }) });

const Current = z.object({
  weather_code: Reading,
  is_day: Reading,
  temperature_2m: Reading,
  apparent_temperature: Reading,
  relative_humidity_2m: Reading,
  wind_speed_10m: Reading,
});
const CurrentReply = z.object({ current: Current.extend({ time: LocalTime }) });

const Match = z.object({
  name: Label,
  latitude: z.number(),
  longitude: z.number(),
  timezone: maybe(Zone),
  admin1: maybe(Label),
  country: maybe(Label),
  population: z.number().catch(0),
});
const GeocodingReply = z.object({ results: z.array(z.unknown()).default([]) });

/** The URL of an Open-Meteo API. A paid key uses different hosts. */
export function addressOf(config: Config, api: "forecast" | "search", query: Record<string, string>): URL {
  const { OPEN_METEO_URL, OPEN_METEO_API_KEY: apikey } = config;
  const host = `${apikey ? "customer-" : ""}${api === "search" ? "geocoding-" : ""}api.open-meteo.com`;
  const search = new URLSearchParams({ ...query, ...(apikey && { apikey }) });
  return new URL(`/v1/${api}?${search}`, OPEN_METEO_URL ?? `https://${host}`);
}

function pointsOf(spots: Spot[]): Record<string, string> {
  const all = (field: keyof Spot): string => spots.map((spot) => spot[field]).join();
  return { latitude: all("latitude"), longitude: all("longitude"), timezone: all("zone") };
}

function dailyAddress(spots: Spot[], first: Day, last: Day, config: Config): URL {
  const query = { ...pointsOf(spots), daily: Object.keys(Daily.shape).join(), start_date: first, end_date: last };
  return addressOf(config, "forecast", query);
}

function readingsOf({ daily }: z.infer<typeof DailyReply>): DayReading[] {
  return daily.time.map((date, i) => ({
    kind: "day",
    date,
    sky: skyOf(daily.weather_code[i], WMO_CODES),
    high: daily.temperature_2m_max[i] ?? null,
    low: daily.temperature_2m_min[i] ?? null,
    rainMm: daily.precipitation_sum[i] ?? null,
    rainChance: daily.precipitation_probability_max[i] ?? null,
    windKmh: daily.wind_speed_10m_max[i] ?? null,
    uvIndex: daily.uv_index_max[i] ?? null,
    sunrise: daily.sunrise[i] ?? null,
    sunset: daily.sunset[i] ?? null,
  }));
}

export const openMeteo: WeatherProvider = {
  id: "open-meteo",
  daysAhead: 15,
  daysBack: 92,
  placeSeconds: 86_400,
  timeoutMs: 8000,
  rate: { requests: 500, seconds: 60 },
  // The free service refuses an address that has more than five requests open.
  atOnce: 4,

  async days(spot, first, last, wire) {
    return readingsOf(await wire.json(dailyAddress([spot], first, last, wire.config), DailyReply));
  },

  async daysAt(spots, first, last, wire) {
    // One place is answered with an object, and several with a list of them.
    const Reply = z
      .union([z.array(DailyReply), DailyReply.transform((one) => [one])])
      .refine(({ length }) => length === spots.length);
    return (await wire.json(dailyAddress(spots, first, last, wire.config), Reply)).map(readingsOf);
  },

  async now(spot, wire) {
    const query = { ...pointsOf([spot]), current: Object.keys(Current.shape).join() };
    const { current } = await wire.json(addressOf(wire.config, "forecast", query), CurrentReply);
    return {
      kind: "now",
      time: inZone(instantOf(current.time, spot.zone), spot.zone),
      sky: skyOf(current.weather_code, WMO_CODES),
      daylight: current.is_day !== 0,
      temperature: current.temperature_2m,
      feelsLike: current.apparent_temperature,
      humidity: current.relative_humidity_2m,
      windKmh: current.wind_speed_10m,
    };
  },

  async locate(name, language, wire) {
    const { results } = await wire.json(addressOf(wire.config, "search", { name, language }), GeocodingReply);
    const [best] = wire
      .rows(Match, results)
      .filter((match) => isSameName(match.name, name, language))
      .sort((a, b) => b.population - a.population);
    if (!best?.timezone) return undefined;
    const label = [best.name, best.admin1 ?? best.country].filter(Boolean).join(", ");
    return { name: label, latitude: best.latitude, longitude: best.longitude, zone: best.timezone };
  },
};
