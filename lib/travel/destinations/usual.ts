// What the table of destinations says of one place, for questions that no forecast or guide answers.
import { joinSentences, type Locale, type Text } from "@/lib/platform/locale";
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
  month: (month: number): Text => ({ zh: `${month}月`, en: MONTH_NAME.format(Date.UTC(2000, month - 1)) }),
  list: (things: string[]): Text => ({ zh: things.join("、"), en: new Intl.ListFormat("en").format(things) }),
  climate: (month: string, high: number, isWet: boolean): Text => ({
    zh: `${month}白天通常${high}°C左右${isWet ? "，正值雨季" : ""}`,
    en: `days are usually around ${high}°C in ${month}${isWet ? ", the rainy season" : ""}`,
  }),
  inMonth: (place: string, climate: string, isWet: boolean, clothes: string): Text => ({
    zh: `${place}${climate}${isWet ? "" : "，不在雨季"}，${clothes}`,
    en: `In ${place}, ${climate}${isWet ? "" : ", outside the rainy season"}; ${clothes}`,
  }),
  best: (place: string, months: string): Text => ({
    zh: `${place}最适合去的是${months}`,
    en: `The best months for ${place} are ${months}`,
  }),
  range: (low: number, high: number): Text => ({
    zh: `全年白天通常在${low}至${high}°C之间`,
    en: `Days range from about ${low} to ${high}°C over the year`,
  }),
  wet: (months: string): Text => ({ zh: `雨季在${months}`, en: `The wettest: ${months}` }),
  known: (place: string, draws: string[]): Text => ({
    zh: `${place}的看点：${draws.join("；")}`,
    en: `${place} is known for ${draws.join("; ")}`,
  }),
  days: (place: string, days: number): Text => ({
    zh: `${place}一般玩${days}到${days + 1}天`,
    en: `Most people give ${place} ${days} or ${days + 1} days`,
  }),
  kids: (draws: string[]): Text => ({
    zh: `带孩子可以去：${draws.join("；")}`,
    en: `Good with children: ${draws.join("; ")}`,
  }),
  elders: (draws: string[]): Text => ({
    zh: `老人也不累的有：${draws.join("；")}`,
    en: `Easy for older people: ${draws.join("; ")}`,
  }),
  nothingSpecial: (known: string): Text => ({
    zh: `我没有这方面的专门推荐。${known}`,
    en: `I know of nothing there that is specially for them. ${known}`,
  }),
  high: { zh: "海拔高，带孩子或老人要慎重", en: "It is at high altitude, so take care with children or older people" },
};

export function climateOf(month: number, high: number, isWet: boolean, locale: Locale): string {
  return WORDS.climate(WORDS.month(month)[locale], high, isWet)[locale];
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
    return WORDS.inMonth(known.city.name[locale], climateOf(month, high, isWet, locale), isWet, clothes)[locale];
  });
  return joinSentences(lines, locale);
}

export function bestMonths(place: Location, locale: Locale): string | undefined {
  const known = entryFor(place);
  if (!known?.best.length) return undefined;
  const named = (months: number[]): string => WORDS.list(months.map((month) => WORDS.month(month)[locale]))[locale];
  const { city, best, wet, highs } = known;
  return joinSentences(
    [
      WORDS.best(city.name[locale], named(best))[locale],
      wet.length > 0 && WORDS.wet(named(wet))[locale],
      WORDS.range(Math.min(...highs), Math.max(...highs))[locale],
    ],
    locale,
  );
}

/** A warning for a place that is marked as high. No other place is called safe, since it may still trouble some. */
export function altitudeOf({ id }: Location, locale: Locale): string | undefined {
  return destinations().get(id)?.isHigh ? WORDS.high[locale] : undefined;
}

/** What a city is known for, and either how long it takes or whom it suits. */
export function portraitOf(place: Location, locale: Locale, about?: "days" | "kids" | "elders"): string | undefined {
  const known = destinations().get(place.id);
  if (!known) return undefined;
  const name = place.name[locale];
  const draws = (wish?: string): string[] =>
    known.draws.filter(({ wishes }) => !wish || wishes.includes(wish)).map((draw) => draw.words[locale]);
  const stop = circuits()
    .flat()
    .find(({ city }) => city.id === place.id);
  const days = WORDS.days(name, stop?.days ?? DAYS_BY_FAME[known.fame - 1] ?? 2)[locale];
  if (about === "kids" || about === "elders") {
    const suited =
      draws(about).length > 0
        ? WORDS[about](draws(about))[locale]
        : WORDS.nothingSpecial(WORDS.known(name, draws())[locale])[locale];
    return joinSentences([known.isHigh && WORDS.high[locale], suited], locale);
  }
  return joinSentences([about && days, WORDS.known(name, draws())[locale]], locale);
}
