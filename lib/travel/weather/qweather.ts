// QWeather (和风天气), version 1 of its weather API.
import { sign } from "node:crypto";
import { z } from "zod";
import { clockOf, dayIn, daysBetween, inZone, minutes, Zone } from "@/lib/platform/time";
import type { Wire } from "../providers/guard";
import { isProviderFault } from "../providers/guard";
import { Label, maybe } from "../providers/provider";
import { type Sky, skyOf } from "./forecast";
import { type DayReading, isSameName, type Spot, type WeatherProvider } from "./provider";

const CODES: Partial<Record<Sky, number[]>> = {
  clear: [100, 150],
  mostly_clear: [102, 103, 152, 153],
  partly_cloudy: [101, 151],
  overcast: [104],
  showers: [300, 301, 350, 351],
  thunderstorm: [302, 303, 304],
  drizzle: [309],
  light_rain: [305],
  rain: [306, 314, 399],
  heavy_rain: [307, 308, 310, 311, 312, 315, 316, 317, 318],
  freezing_rain: [313],
  light_snow: [400],
  snow: [401, 408, 499],
  heavy_snow: [402, 403, 409, 410],
  sleet: [404, 405, 406, 456],
  snow_showers: [407, 457],
  fog: [500, 501, 509, 510, 514, 515],
  haze: [502, 511, 512, 513],
  dust: [503, 504, 507, 508],
};

const tenths = (value: number): number => Math.round(value * 10) / 10;
const orNull = <T>(schema: z.ZodType<T>): z.ZodType<T | null> => schema.nullable().catch(null);
const measure = (factor = 1): z.ZodType<number | null> =>
  orNull(z.object({ value: z.number() }).transform(({ value }) => tenths(value * factor)));
const PerCent = orNull(
  z
    .number()
    .min(0)
    .max(1)
    .transform((share) => Math.round(share * 100)),
);
const Instant = z.iso
  .datetime({ offset: true })
  .or(z.iso.datetime({ offset: true, precision: -1 }))
  .transform((time) => new Date(time));
const Condition = z.object({ code: z.string() }).transform(({ code }) => skyOf(Number(code), CODES));
/** The wind in km/h. QWeather gives m/s. */
const WindKmh = orNull(z.object({ speed: measure(3.6) }).transform(({ speed }) => speed));

const HalfDay = z.object({
  condition: Condition,
  wind: WindKmh,
  precipitation: maybe(z.object({ amount: measure(), probability: PerCent })),
});
const DayRow = z.object({
  forecastStartTime: Instant,
  temperatureMax: measure(),
  temperatureMin: measure(),
  uvIndexMax: orNull(z.number()),
  astro: maybe(z.object({ sunrise: maybe(Instant), sunset: maybe(Instant) })),
  daytime: HalfDay,
  nighttime: maybe(HalfDay),
});
const Current = z.object({
  condition: Condition,
  temperature: measure(),
  feelsLike: measure(),
  humidity: PerCent,
  wind: WindKmh,
});
const Match = z.object({ name: Label, adm1: maybe(Label), lat: z.coerce.number(), lon: z.coerce.number(), tz: Zone });
const Matches = z.object({ code: z.enum(["200", "404"]).optional(), location: z.array(z.unknown()).default([]) });

function credentialsOf({ config, now }: Wire): Record<string, string> {
  const { QWEATHER_PRIVATE_KEY: key, QWEATHER_CREDENTIAL_ID: kid, QWEATHER_PROJECT_ID: sub } = config;
  const { QWEATHER_DEVELOPER_ID: iss, QWEATHER_API_KEY: apiKey } = config;
  // QWeather has begun to refuse a JWT that does not name the developer.
  if (!key || (apiKey && !iss)) return { "x-qw-api-key": apiKey ?? "" };
  // Backdated, in case the clocks differ.
  const iat = Math.floor(now.getTime() / 1000) - 30;
  const parts = [
    { alg: "EdDSA", kid },
    { iss, sub, iat, exp: iat + 900 },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return { authorization: `Bearer ${signed}.${sign(null, Buffer.from(signed), key).toString("base64url")}` };
}

function get<T>(wire: Wire, path: string, schema: z.ZodType<T>): Promise<T> {
  return wire.json(new URL(path, wire.config.QWEATHER_URL), schema, { headers: credentialsOf(wire) });
}

/**
 * A point for the URL. China's own datum (GCJ-02) differs from WGS-84 by less than two decimals show, so none is
 * converted.
 */
const pointOf = ({ latitude, longitude }: Spot): string => `${latitude.toFixed(2)}/${longitude.toFixed(2)}`;

function toReading(row: z.infer<typeof DayRow>, zone: string): DayReading {
  const halves = [row.daytime, row.nighttime ?? []].flat();
  const overDay = (
    read: (half: z.infer<typeof HalfDay>) => number | null | undefined,
    join = Math.max,
  ): number | null => {
    const values = halves.flatMap((half) => read(half) ?? []);
    return values.length > 0 ? tenths(values.reduce((a, b) => join(a, b))) : null;
  };
  const clock = (time?: Date): string | null => (time ? clockOf(inZone(time, zone)) : null);
  return {
    kind: "day",
    // The day is read from its noon, in case QWeather's time zone for the place differs from ours.
    date: dayIn(new Date(row.forecastStartTime.getTime() + minutes(12 * 60)), zone),
    sky: row.daytime.condition,
    high: row.temperatureMax,
    low: row.temperatureMin,
    rainMm: overDay(
      (half) => half.precipitation?.amount,
      (a = 0, b = 0) => a + b,
    ),
    rainChance: overDay((half) => half.precipitation?.probability),
    windKmh: overDay((half) => half.wind),
    uvIndex: row.uvIndexMax,
    sunrise: clock(row.astro?.sunrise),
    sunset: clock(row.astro?.sunset),
  };
}

export const qweather: WeatherProvider = {
  id: "qweather",
  daysAhead: 9,
  daysBack: 0,
  placeSeconds: 0,
  timeoutMs: 8000,
  rate: { requests: 1000, seconds: 60 },
  atOnce: 8,

  async days(spot, _first, last, wire) {
    const count = daysBetween(dayIn(wire.now, spot.zone), last) + 1;
    const Reply = z.object({ days: z.array(z.unknown()) });
    const { days } = await get(wire, `/weather/v1/daily/${pointOf(spot)}?days=${count}`, Reply);
    return wire.rows(DayRow, days).map((row) => toReading(row, spot.zone));
  },

  async now(spot, wire) {
    const { condition, wind, ...readings } = await get(wire, `/weather/v1/current/${pointOf(spot)}`, Current);
    // The reply has no time of its own, and does not say whether the sun is up, which only chooses an icon.
    const time = inZone(wire.now, spot.zone);
    const daylight = clockOf(time) >= "06:00" && clockOf(time) < "19:00";
    return { kind: "now", time, sky: condition, daylight, windKmh: wind, ...readings };
  },

  async locate(name, lang, wire) {
    const path = `/geo/v2/city/lookup?${new URLSearchParams({ location: name, lang })}`;
    const { location } = await get(wire, path, Matches).catch((error: unknown) => {
      // QWeather answers 400 for a place that it does not know.
      if (isProviderFault(error) && error.reply.status === 400) return { location: [] };
      throw error;
    });
    const best = wire.rows(Match, location).find((match) => isSameName(match.name, name, lang));
    const label = [best?.name, best?.adm1].filter(Boolean).join(", ");
    return best && { name: label, latitude: best.lat, longitude: best.lon, zone: best.tz };
  },
};
