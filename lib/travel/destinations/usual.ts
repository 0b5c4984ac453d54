// What the table of destinations says of one place, for questions that no forecast or guide answers.
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { cityOf, type Location, within } from "../places";
import { circuits, type Destination, destinations } from "./destinations";

/** The usual days in a place by its fame, for one that is on no route. */
const DAYS_BY_FAME = [2, 2, 3];
/** What to wear where the usual high is below each of these, in °C. */
const CLOTHES = [
  { below: 0, zh: "要带厚羽绒服、帽子、手套和雪地靴", en: "pack a heavy down coat, a hat, gloves and boots" },
  { below: 11, zh: "要带羽绒服或厚大衣", en: "pack a winter coat" },
  { below: 19, zh: "要带外套和毛衣", en: "pack a jacket and a jumper" },
  { below: 26, zh: "带件薄外套就行", en: "a light jacket will do" },
  { below: Infinity, zh: "穿夏装，注意防晒", en: "pack summer clothes and sun cream" },
];
const MONTH_NAME = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });

const WORDS = {
  zh: {
    month: (month: number) => `${month}月`,
    list: (things: string[]) => things.join("、"),
    inMonth: (place: string, climate: string, isWet: boolean, clothes: string) =>
      `${place}${climate}${isWet ? "" : "，不在雨季"}，${clothes}`,
    best: (place: string, months: string) => `${place}最适合去的是${months}`,
    range: (low: number, high: number) => `全年白天通常在${low}至${high}°C之间`,
    wet: (months: string) => `雨季在${months}`,
    known: (place: string, draws: string[]) => `${place}的看点：${draws.join("；")}`,
    days: (place: string, days: number) => `${place}一般玩${days}到${days + 1}天`,
    kids: (draws: string[]) => `带孩子可以去：${draws.join("；")}`,
    elders: (draws: string[]) => `老人也不累的有：${draws.join("；")}`,
    nothingSpecial: (known: string) => `我没有这方面的专门推荐。${known}`,
    high: "海拔高，带孩子或老人要慎重",
  },
  en: {
    month: (month: number) => MONTH_NAME.format(Date.UTC(2000, month - 1)),
    list: (things: string[]) => new Intl.ListFormat("en").format(things),
    inMonth: (place: string, climate: string, isWet: boolean, clothes: string) =>
      `In ${place}, ${climate}${isWet ? "" : ", outside the rainy season"}; ${clothes}`,
    best: (place: string, months: string) => `The best months for ${place} are ${months}`,
    range: (low: number, high: number) => `Days range from about ${low} to ${high}°C over the year`,
    wet: (months: string) => `The wettest: ${months}`,
    known: (place: string, draws: string[]) => `${place} is known for ${draws.join("; ")}`,
    days: (place: string, days: number) => `Most people give ${place} ${days} or ${days + 1} days`,
    kids: (draws: string[]) => `Good with children: ${draws.join("; ")}`,
    elders: (draws: string[]) => `Easy for older people: ${draws.join("; ")}`,
    nothingSpecial: (known: string) => `I know of nothing there that is specially for them. ${known}`,
    high: "It is at high altitude, so take care with children or older people",
  },
};

export function climateOf(month: number, high: number, isWet: boolean, locale: Locale): string {
  const name = WORDS[locale].month(month);
  return locale === "zh"
    ? `${name}白天通常${high}°C左右${isWet ? "，正值雨季" : ""}`
    : `days are usually around ${high}°C in ${name}${isWet ? ", the rainy season" : ""}`;
}

/** A place's entry in the table. A country or province uses that of its first city, which the reply then names. */
function entryFor(place: Location): Destination | undefined {
  return destinations().get(cityOf(place).id) ?? [...destinations().values()].find(({ city }) => within(city, place));
}

/** The usual weather of these months, from 1 for January. */
export function usualWeather(place: Location, months: number[], locale: Locale): string | undefined {
  const known = entryFor(place);
  if (!known) return undefined;
  const lines = months.map((month) => {
    const [high = 0, isWet] = [known.highs[month - 1], known.wet.includes(month)];
    const clothes = CLOTHES.find(({ below }) => high < below)?.[locale] ?? "";
    return WORDS[locale].inMonth(known.city.name[locale], climateOf(month, high, isWet, locale), isWet, clothes);
  });
  return joinSentences(lines, locale);
}

export function bestMonths(place: Location, locale: Locale): string | undefined {
  const [known, words] = [entryFor(place), WORDS[locale]];
  if (!known?.best.length) return undefined;
  const named = (months: number[]): string => words.list(months.map(words.month));
  const { city, best, wet, highs } = known;
  return joinSentences(
    [
      words.best(city.name[locale], named(best)),
      wet.length > 0 && words.wet(named(wet)),
      words.range(Math.min(...highs), Math.max(...highs)),
    ],
    locale,
  );
}

/** A warning for a place that is marked as high. No other place is called safe, since it may still trouble some. */
export function altitudeOf({ id }: Location, locale: Locale): string | undefined {
  return destinations().get(id)?.isHigh ? WORDS[locale].high : undefined;
}

/** What a city is known for, and either how long it takes or whom it suits. */
export function portraitOf(place: Location, locale: Locale, about?: "days" | "kids" | "elders"): string | undefined {
  const [known, words] = [destinations().get(place.id), WORDS[locale]];
  if (!known) return undefined;
  const name = place.name[locale];
  const draws = (wish?: string): string[] =>
    known.draws.filter(({ wishes }) => !wish || wishes.includes(wish)).map((draw) => draw.words[locale]);
  const stop = circuits()
    .flat()
    .find(({ city }) => city.id === place.id);
  const days = words.days(name, stop?.days ?? DAYS_BY_FAME[known.fame - 1] ?? 2);
  if (about === "kids" || about === "elders") {
    const suited =
      draws(about).length > 0 ? words[about](draws(about)) : words.nothingSpecial(words.known(name, draws()));
    return joinSentences([known.isHigh && words.high, suited], locale);
  }
  return joinSentences([about && days, words.known(name, draws())], locale);
}
