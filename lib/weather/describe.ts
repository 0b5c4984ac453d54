import type { Locale } from "../locale";
import { clockOf, formatDay } from "../time";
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
    `${formatDay(item.date, locale)} ${sky}`,
    [reading("", item.low, "°C"), reading("", item.high, "°C")].filter(Boolean).join(words.to),
    reading(words.chance, item.rainChance, "%"),
    item.rainMm ? `${words.rain} ${item.rainMm} mm` : null,
    wind,
    reading(words.uv, item.uvIndex),
  ]
    .filter(Boolean)
    .join(words.comma);
}
