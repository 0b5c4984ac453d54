import type { Locale, Text } from "@/lib/platform/locale";
import { clockOf, formatDay } from "@/lib/platform/time";
import { SKIES, type Weather } from "./forecast";

const WORDS = {
  comma: { zh: "，", en: ", " },
  semicolon: { zh: "；", en: "; " },
  to: { zh: "～", en: " to " },
  chance: { zh: "降水概率", en: "chance of rain" },
  rain: { zh: "降水", en: "rain" },
  feels: { zh: "体感", en: "feels like" },
  humidity: { zh: "湿度", en: "humidity" },
  wind: { zh: "风速", en: "wind" },
  uv: { zh: "紫外线指数", en: "UV index" },
};

/** A day's forecast, or the weather now, in one line. A reading that the provider lacks is left out. */
export function describeWeather(item: Weather, locale: Locale): string {
  return readingsOf(item, locale, true);
}

function readingsOf(item: Weather, locale: Locale, isDated: boolean): string {
  const reading = (label: string, value: number | null, unit = ""): string | null =>
    value === null ? null : `${label} ${Math.round(value)}${unit}`.trim();
  const sky = SKIES[item.sky][locale];
  const wind = reading(WORDS.wind[locale], item.windKmh, " km/h");
  if (item.kind === "now") {
    const figures = [reading("", item.temperature, "°C"), reading(WORDS.feels[locale], item.feelsLike, "°C")];
    return [`${clockOf(item.time)} ${sky}`, ...figures, reading(WORDS.humidity[locale], item.humidity, "%"), wind]
      .filter(Boolean)
      .join(WORDS.comma[locale]);
  }
  return [
    isDated ? `${formatDay(item.date, locale)} ${sky}` : sky,
    [reading("", item.low, "°C"), reading("", item.high, "°C")].filter(Boolean).join(WORDS.to[locale]),
    reading(WORDS.chance[locale], item.rainChance, "%"),
    item.rainMm ? `${WORDS.rain[locale]} ${item.rainMm} mm` : null,
    wind,
    reading(WORDS.uv[locale], item.uvIndex),
  ]
    .filter(Boolean)
    .join(WORDS.comma[locale]);
}

const outlook = (low: number, high: number, wet: string[]): Text => ({
  zh: `气温 ${low}°C～${high}°C，${wet.length > 0 ? `${wet.join("、")}有降水` : "没有明显降水"}`,
  en: `${low}°C to ${high}°C, ${wet.length > 0 ? `with rain or snow on ${wet.join("; ")}` : "and dry or nearly so"}`,
});

/** Less than this in a day barely wets the ground. */
const WET_MM = 0.5;

/** Several days in one line. */
export function summariseWeather(items: Weather[], locale: Locale): string {
  const days = items.filter((item) => item.kind === "day");
  const temperatures = days.flatMap(({ low, high }) => [low ?? [], high ?? []].flat()).map(Math.round);
  if (days.length < 2 || temperatures.length === 0 || days.some(({ rainMm }) => rainMm === null)) {
    return items.map((item) => readingsOf(item, locale, items.length > 1)).join(WORDS.semicolon[locale]);
  }
  const wet = days.filter(({ rainMm }) => (rainMm ?? 0) >= WET_MM).map(({ date }) => formatDay(date, locale));
  return outlook(Math.min(...temperatures), Math.max(...temperatures), wet)[locale];
}
