import type { Found } from "../coordinator/result";
import { AppError } from "../errors";
import type { Locale } from "../locale";
import type { ToolContext } from "../mcp/tool";
import { findPlace } from "../places";
import { unknownPlace } from "../places/unknown";
import { fetchConditions, fetchDays, geocode, OPEN_METEO, type Spot } from "../providers/open-meteo";
import { addDays, type Day, dayIn, earlierDay, formatDay, laterDay } from "../time";
import type { Conditions, DayForecast } from "./forecast";

const DEFAULT_DAYS = 7;

export interface ForecastQuery {
  city: string;
  date?: Day;
  endDate?: Day;
}

export async function findForecast(
  { city, date, endDate }: ForecastQuery,
  context: ToolContext,
): Promise<Found<DayForecast>> {
  const { runtime, locale, signal } = context;
  const spot = await locate(city, context);
  const today = dayIn(runtime.now(), spot.zone);
  const first = date ?? today;
  const last = endDate ?? date ?? addDays(today, DEFAULT_DAYS - 1);
  if (last < first) {
    const words = { zh: "结束日期早于开始日期", en: "the last day is before the first" };
    throw new AppError("invalid_request", words, { field: "endDate" });
  }

  // The service refuses a whole request for one day out of range, and may count its range in UTC.
  const utcToday = dayIn(runtime.now(), "UTC");
  const earliest = addDays(laterDay(today, utcToday), -OPEN_METEO.daysBack);
  const latest = addDays(earlierDay(today, utcToday), OPEN_METEO.daysAhead);
  const [from, to] = [laterDay(first, earliest), earlierDay(last, latest)];

  const items = from <= to ? await fetchDays(runtime.config, spot, from, to, signal) : [];
  const notice = last > latest ? tooFar(latest, locale) : first < earliest ? tooOld(earliest, locale) : undefined;
  return { sources: [OPEN_METEO.id], asOf: runtime.now().toISOString(), items, notice };
}

export async function findConditions(city: string, context: ToolContext): Promise<Found<Conditions>> {
  const { runtime, signal } = context;
  const conditions = await fetchConditions(runtime.config, await locate(city, context), signal);
  return { sources: [OPEN_METEO.id], asOf: runtime.now().toISOString(), items: [conditions] };
}

/** The gazetteer first; the provider knows villages that it does not. */
async function locate(city: string, { runtime, locale, signal }: ToolContext): Promise<Spot> {
  const known = findPlace(city);
  if (known?.kind === "country") {
    const words = { zh: `${known.name.zh}各地天气不同`, en: `the weather differs across ${known.name.en}` };
    throw new AppError("invalid_request", words, { field: "city" });
  }
  if (known) return { ...known, name: known.name[locale] };
  const found = await geocode(runtime.config, city, locale, signal);
  if (!found) throw unknownPlace(city, "city");
  return found;
}

function tooFar(latest: Day, locale: Locale): string {
  const day = formatDay(latest, locale);
  return { zh: `天气预报最远只到${day}，之后的还查不到。`, en: `Forecasts reach only as far as ${day}.` }[locale];
}

function tooOld(earliest: Day, locale: Locale): string {
  const day = formatDay(earliest, locale);
  return { zh: `过去的天气最早只能查到${day}。`, en: `Past weather goes back only to ${day}.` }[locale];
}
