import type { Locale } from "@/lib/platform/locale";
import { clockOf, formatDay } from "@/lib/platform/time";
import { SKIES, type Weather } from "./forecast";

const WORDS = {
  zh: {
    comma: "，",
    to: "～",
    chance: "降水概率",
    rain: "降水",
    feels: "体感",
    humidity: "湿度",
    wind: "风速",
    uv: "紫外线指数",
  },
  en: {
    comma: ", ",
    to: " to ",
    chance: "chance of rain",
    rain: "rain",
    feels: "feels like",
    humidity: "humidity",
    wind: "wind",
    uv: "UV index",
  },
};

/** A day's forecast, or the weather now, in one line. A reading that the provider lacks is left out. */
export function describeWeather(item: Weather, locale: Locale): string {
  return readingsOf(item, locale, true);
}

function readingsOf(item: Weather, locale: Locale, isDated: boolean): string {
  const words = WORDS[locale];
  const reading = (label: string, value: number | null, unit = ""): string | null =>
    value === null ? null : `${label} ${Math.round(value)}${unit}`.trim();
  const sky = SKIES[item.sky][locale];
  const wind = reading(words.wind, item.windKmh, " km/h");
  if (item.kind === "now") {
    const figures = [reading("", item.temperature, "°C"), reading(words.feels, item.feelsLike, "°C")];
    return [`${clockOf(item.time)} ${sky}`, ...figures, reading(words.humidity, item.humidity, "%"), wind]
      .filter(Boolean)
      .join(words.comma);
  }
  return [
    isDated ? `${formatDay(item.date, locale)} ${sky}` : sky,
    [reading("", item.low, "°C"), reading("", item.high, "°C")].filter(Boolean).join(words.to),
    reading(words.chance, item.rainChance, "%"),
    item.rainMm ? `${words.rain} ${item.rainMm} mm` : null,
    wind,
    reading(words.uv, item.uvIndex),
  ]
    .filter(Boolean)
    .join(words.comma);
}

const OUTLOOK = {
  zh: (low: number, high: number, wet: string[]): string =>
    `气温 ${low}°C～${high}°C，${wet.length > 0 ? `${wet.join("、")}有降水` : "没有明显降水"}`,
  en: (low: number, high: number, wet: string[]): string =>
    `${low}°C to ${high}°C, ${wet.length > 0 ? `with rain or snow on ${wet.join("; ")}` : "and dry or nearly so"}`,
};

/** Less than this in a day barely wets the ground. */
const WET_MM = 0.5;

/** Several days in one line. */
export function summariseWeather(items: Weather[], locale: Locale): string {
  const days = items.filter((item) => item.kind === "day");
  const temperatures = days.flatMap(({ low, high }) => [low ?? [], high ?? []].flat()).map(Math.round);
  if (days.length < 2 || temperatures.length === 0 || days.some(({ rainMm }) => rainMm === null)) {
    return items.map((item) => readingsOf(item, locale, items.length > 1)).join(locale === "zh" ? "；" : "; ");
  }
  const wet = days.filter(({ rainMm }) => (rainMm ?? 0) >= WET_MM).map(({ date }) => formatDay(date, locale));
  return OUTLOOK[locale](Math.min(...temperatures), Math.max(...temperatures), wet);
}
