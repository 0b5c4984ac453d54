// Stored forecasts: they answer while they are fresh, and stand in when the provider is down.
import { and, asc, desc, eq, inArray, lt } from "drizzle-orm";
import { forecasts } from "@/db/schema/forecasts";
import { dayIn, minutes } from "@/lib/platform/time";
import { type Location, placeById } from "../places";
import { faultOf, guarded } from "../providers/guard";
import type { Dated } from "../providers/guard/shared";
import type { TravelRuntime } from "../runtime";
import type { DayReading, WeatherProvider } from "./provider";
import { reachOf, weatherProvidersOf } from "./sources";

export const COLLECT_EVERY_MINUTES = 15;
const FRESH_MS = minutes(60);
/** A place that nobody has asked about for this long is forgotten. */
const INTEREST_MS = minutes(3 * 24 * 60);
/** The most places refreshed in one run, so that a day of runs stays well inside Open-Meteo's free quota. */
const PLACES_A_RUN = 40;

type Row = typeof forecasts.$inferSelect;
export type Stored = Dated<DayReading[]> & { source: string };

const toStored = ({ days, asOf, source }: Row): Stored => ({
  value: days as DayReading[],
  asOf: asOf.toISOString(),
  source,
});

async function refresh(
  runtime: TravelRuntime,
  provider: WeatherProvider,
  place: Location,
  signal?: AbortSignal,
): Promise<Stored> {
  const [today, [, last]] = [dayIn(runtime.now(), place.zone), reachOf(provider, runtime.now(), place.zone)];
  const days = await guarded(runtime, provider, (wire) => provider.days(place, today, last, wire), { signal });
  const asOf = runtime.now();
  const row = { placeId: place.id, source: provider.id, days, asOf, askedAt: asOf };
  await runtime.db
    .insert(forecasts)
    .values(row)
    .onConflictDoUpdate({ target: [forecasts.placeId, forecasts.source], set: { days, asOf } });
  return toStored(row);
}

/** A place's whole forecast, for someone who asks: the stored one if it is fresh and of today, or else a new one. */
export async function currentForecast(
  runtime: TravelRuntime,
  provider: WeatherProvider,
  place: Location,
  signal: AbortSignal,
): Promise<Stored> {
  const now = runtime.now();
  const [row] = await runtime.db
    .update(forecasts)
    .set({ askedAt: now })
    .where(and(eq(forecasts.placeId, place.id), eq(forecasts.source, provider.id)))
    .returning();
  // A forecast goes stale at midnight, both local and UTC, since the range of days that can be had then moves on.
  const isFresh =
    row &&
    now.getTime() - row.asOf.getTime() < FRESH_MS &&
    [place.zone, "UTC"].every((zone) => dayIn(row.asOf, zone) === dayIn(now, zone));
  return isFresh ? toStored(row) : refresh(runtime, provider, place, signal);
}

/** What is stored for a place, however old, the newest first. */
export async function storedForecasts({ db }: TravelRuntime, place: Location): Promise<Stored[]> {
  const rows = await db.select().from(forecasts).where(eq(forecasts.placeId, place.id)).orderBy(desc(forecasts.asOf));
  return rows.map(toStored);
}

/** Refreshes the forecasts that would go stale before the next run, the oldest first. */
export async function collectForecasts(runtime: TravelRuntime, signal?: AbortSignal): Promise<void> {
  const { db, config, now } = runtime;
  const ago = (ms: number): Date => new Date(now().getTime() - ms);
  await db.delete(forecasts).where(lt(forecasts.askedAt, ago(INTEREST_MS)));

  const providers = weatherProvidersOf(config);
  const ids = providers.map(({ id }) => id);
  const isDue = and(inArray(forecasts.source, ids), lt(forecasts.asOf, ago(FRESH_MS - minutes(COLLECT_EVERY_MINUTES))));
  const due = await db.select().from(forecasts).where(isDue).orderBy(asc(forecasts.asOf)).limit(PLACES_A_RUN);
  const faults: Error[] = [];
  for (const { placeId, source } of due) {
    const [place, provider] = [placeById(placeId), providers.find(({ id }) => id === source)];
    if (!place || !provider || signal?.aborted) continue;
    // The breaker makes the rest fail at once if the provider is down.
    await refresh(runtime, provider, place, signal).catch((error: unknown) => faults.push(faultOf(error)));
  }
  if (faults[0]) throw faults[0];
}
