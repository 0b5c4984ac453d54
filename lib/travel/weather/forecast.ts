import { z } from "zod";
import type { Text } from "@/lib/platform/locale";
import { Day } from "@/lib/platform/time";

export const SKIES = {
  clear: { zh: "晴", en: "Clear" },
  mostly_clear: { zh: "晴间多云", en: "Mostly clear" },
  partly_cloudy: { zh: "多云", en: "Partly cloudy" },
  overcast: { zh: "阴", en: "Overcast" },
  fog: { zh: "雾", en: "Fog" },
  haze: { zh: "霾", en: "Haze" },
  dust: { zh: "沙尘", en: "Sand or dust" },
  drizzle: { zh: "毛毛雨", en: "Drizzle" },
  light_rain: { zh: "小雨", en: "Light rain" },
  rain: { zh: "中雨", en: "Rain" },
  heavy_rain: { zh: "大雨", en: "Heavy rain" },
  freezing_rain: { zh: "冻雨", en: "Freezing rain" },
  showers: { zh: "阵雨", en: "Showers" },
  sleet: { zh: "雨夹雪", en: "Sleet" },
  light_snow: { zh: "小雪", en: "Light snow" },
  snow: { zh: "中雪", en: "Snow" },
  heavy_snow: { zh: "大雪", en: "Heavy snow" },
  snow_showers: { zh: "阵雪", en: "Snow showers" },
  thunderstorm: { zh: "雷雨", en: "Thunderstorm" },
  unknown: { zh: "天气现象未知", en: "Conditions unknown" },
} satisfies Record<string, Text>;
export type Sky = keyof typeof SKIES;

/** The sky that a provider's code stands for, by that provider's table. */
export function skyOf(code: number | null | undefined, codes: Partial<Record<Sky, number[]>>): Sky {
  return (Object.keys(codes) as Sky[]).find((sky) => codes[sky]?.includes(code ?? -1)) ?? "unknown";
}

const Sky = z.enum(Object.keys(SKIES) as Sky[]);
const Reading = z.number().nullable();

export const DayForecast = z.object({
  kind: z.literal("day"),
  city: z.string(),
  date: Day,
  sky: Sky,
  high: Reading.describe("°C"),
  low: Reading.describe("°C"),
  rainMm: Reading,
  rainChance: Reading.describe("Per cent"),
  windKmh: Reading,
  uvIndex: Reading,
  sunrise: z.string().nullable().describe("Local time, HH:mm"),
  sunset: z.string().nullable(),
});
export type DayForecast = z.infer<typeof DayForecast>;

export const Conditions = z.object({
  kind: z.literal("now"),
  city: z.string(),
  time: z.string().describe("ISO 8601 with the place's own offset"),
  sky: Sky,
  daylight: z.boolean(),
  temperature: Reading.describe("°C"),
  feelsLike: Reading.describe("°C"),
  humidity: Reading.describe("Per cent"),
  windKmh: Reading,
});
export type Conditions = z.infer<typeof Conditions>;

export type Weather = DayForecast | Conditions;
