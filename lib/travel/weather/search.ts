import { AppError } from "@/lib/platform/errors";
import { joinSentences } from "@/lib/platform/locale";
import { addDays, type Day, dayIn, daysBetween, earlierDay, laterDay } from "@/lib/platform/time";
import { monthOf } from "../destinations/destinations";
import { usualWeather } from "../destinations/usual";
import type { Location } from "../places";
import { faultOf, guarded, type Wire } from "../providers/guard";
import { type Dated, shared } from "../providers/guard/shared";
import type { Found } from "../result";
import { currentForecast, storedForecasts } from "./collector";
import type { Conditions, DayForecast } from "./forecast";
import { type Asking, locate } from "./locate";
import { outOfReach, storedInstead } from "./notices";
import type { DayReading, Spot, WeatherProvider } from "./provider";
import { firstAnswer, type Range, reachOf, weatherProvidersOf } from "./sources";

const DEFAULT_DAYS = 7;
const CACHE_SECONDS = 600;

export interface ForecastQuery {
  city: string;
  date?: Day;
  endDate?: Day;
}

export async function findForecast(
  { city, date, endDate }: ForecastQuery,
  context: Asking,
): Promise<Found<DayForecast>> {
  const { runtime, locale } = context;
  const spot = await locate(city, context);
  const now = runtime.now();
  const today = dayIn(now, spot.zone);
  const asked: Range = [date ?? today, endDate ?? date ?? addDays(today, DEFAULT_DAYS - 1)];
  if (asked[1] < asked[0]) {
    const words = { zh: "结束日期早于开始日期", en: "the last day is before the first" };
    throw new AppError("invalid_request", words, { field: "endDate" });
  }

  const reach = (provider: WeatherProvider): Range => reachOf(provider, now, spot.zone);
  const covered = (provider: WeatherProvider): Range => overlap(asked, reach(provider));
  const cover = (provider: WeatherProvider): number => daysBetween(...covered(provider));
  const providers = weatherProvidersOf(runtime.config).sort((a, b) => cover(b) - cover(a));
  const itemsOf = (days: DayReading[]): DayForecast[] =>
    days.filter((day) => day.date >= asked[0] && day.date <= asked[1]).map((day) => ({ ...day, city: spot.name }));

  const beyond = (provider: WeatherProvider): (string | undefined)[] => {
    const [, latest] = reach(provider);
    const months = [...new Set([laterDay(asked[0], addDays(latest, 1)), asked[1]].map(monthOf))];
    const usual = asked[1] > latest && spot.place ? usualWeather(spot.place, months, locale) : undefined;
    return [usual, outOfReach(asked, reach(provider), locale)];
  };

  const able = providers.filter((provider) => cover(provider) >= 0);
  if (able.length === 0) {
    const notice = joinSentences(beyond(providers[0]), locale);
    return { sources: [providers[0].id], asOf: now.toISOString(), items: [], notice };
  }
  try {
    const { answer, provider, fault } = await firstAnswer(able, (one) => readDays(one, spot, covered(one), context));
    const notice = joinSentences([fault?.say(locale), ...beyond(provider)], locale);
    return { sources: [provider.id], asOf: answer.asOf, items: itemsOf(answer.value), notice };
  } catch (error) {
    const fault = faultOf(error);
    const all = spot.place ? await storedForecasts(runtime, spot.place) : [];
    const stored = all.find(({ value }) => itemsOf(value).length > 0);
    if (!stored) throw fault;
    const { source, asOf, value: days } = stored;
    const kept: Range = [days[0]?.date ?? today, days.at(-1)?.date ?? today];
    const sentences = [storedInstead(fault, now.getTime() - Date.parse(asOf), locale), outOfReach(asked, kept, locale)];
    return { sources: [source], asOf, items: itemsOf(days), notice: joinSentences(sentences, locale) };
  }
}

export async function findConditions(city: string, context: Asking): Promise<Found<Conditions>> {
  const { runtime, locale } = context;
  const spot = await locate(city, context);
  const { answer, provider, fault } = await firstAnswer(weatherProvidersOf(runtime.config), (one) =>
    askAbout(spot, one, "now", (wire) => one.now(spot, wire), context),
  );
  const notice = joinSentences([fault?.say(locale)], locale);
  return { sources: [provider.id], asOf: answer.asOf, items: [{ ...answer.value, city: spot.name }], notice };
}

function overlap([first, last]: Range, [earliest, latest]: Range): Range {
  return [laterDay(first, earliest), earlierDay(last, latest)];
}

/**
 * Reads a range of days. For a known place all coming days are read at once and stored, which answers later questions
 * too.
 */
function readDays(
  provider: WeatherProvider,
  spot: Spot & { place?: Location },
  [first, last]: Range,
  context: Asking,
): Promise<Dated<DayReading[]>> {
  const { runtime, signal } = context;
  const { place, zone } = spot;
  const today = dayIn(runtime.now(), zone);
  if (!place || first < today) {
    return askAbout(spot, provider, [first, last], (wire) => provider.days(spot, first, last, wire), context);
  }
  const key = [provider.id, place.id, today, reachOf(provider, runtime.now(), zone)];
  return shared(runtime, key, CACHE_SECONDS, signal, (gone) => currentForecast(runtime, provider, place, gone));
}

function askAbout<T>(
  { latitude, longitude, zone }: Spot,
  provider: WeatherProvider,
  question: unknown,
  work: (wire: Wire) => Promise<T>,
  { runtime, signal: stop }: Asking,
): Promise<Dated<T>> {
  return shared(runtime, [provider.id, latitude, longitude, zone, question], CACHE_SECONDS, stop, async (signal) => ({
    value: await guarded(runtime, provider, work, { signal }),
    asOf: runtime.now().toISOString(),
  }));
}
