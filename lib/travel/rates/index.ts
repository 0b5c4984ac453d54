// Stored reference rates. They are read only where two currencies meet.
import { sql } from "drizzle-orm";
import { exchangeRates } from "@/db/schema/rates";
import { cached } from "@/lib/platform/cache/cached";
import type { Rates } from "@/lib/platform/exchange";
import { addDays, dayIn, minutes } from "@/lib/platform/time";
import { faultOf, guarded } from "../providers/guard";
import type { TravelRuntime } from "../runtime";
import { type DailyRate, fetchRates, frankfurter, mayFetchRates } from "./frankfurter";

/** A rate older than this is not used. It is long enough for a central bank's longest holiday. */
const MAX_AGE_DAYS = 10;
const JOB_REFRESHES_MS = minutes(6 * 60);
/**
 * A search refreshes rates itself only when they are this old, which happens only where the periodic jobs do not run.
 */
const NEED_REFRESHES_MS = minutes(24 * 60);
/** How long rates are cached, and so also how long after a failed refresh the next traveller is spared the wait. */
const KEPT_SECONDS = 300;

type Stored = typeof exchangeRates.$inferSelect;

const readStored = ({ db }: TravelRuntime): Promise<Stored[]> => db.select().from(exchangeRates);

function isDue({ config, now }: TravelRuntime, stored: Stored[], afterMs: number): boolean {
  return mayFetchRates(config) && stored.every(({ fetchedAt }) => now().getTime() - fetchedAt.getTime() >= afterMs);
}

async function refresh(runtime: TravelRuntime, signal?: AbortSignal): Promise<void> {
  const rates = await guarded(runtime, frankfurter, fetchRates, { signal });
  if (rates.length === 0) return;
  const fetchedAt = runtime.now();
  await runtime.db
    .insert(exchangeRates)
    .values(rates.map((rate) => ({ ...rate, fetchedAt })))
    .onConflictDoUpdate({
      target: exchangeRates.currency,
      set: { perEuro: sql`excluded.per_euro`, day: sql`excluded.day`, fetchedAt },
    });
}

export async function collectRates(runtime: TravelRuntime, signal?: AbortSignal): Promise<void> {
  if (isDue(runtime, await readStored(runtime), JOB_REFRESHES_MS)) await refresh(runtime, signal);
}

/** The stored rates, refreshed first if they are old. If the service is down, the stored ones are used as they are. */
async function latestRates(runtime: TravelRuntime): Promise<DailyRate[]> {
  const stored = await readStored(runtime);
  if (!isDue(runtime, stored, NEED_REFRESHES_MS)) return stored;
  await refresh(runtime).catch((error: unknown) => runtime.log.warn({ err: faultOf(error) }, "no new exchange rates"));
  return readStored(runtime);
}

/** The rates for these currencies, as far as they are known. A single currency needs none, and costs no look-up. */
export async function ratesFor(runtime: TravelRuntime, currencies: Iterable<string>): Promise<Rates | undefined> {
  const wanted = new Set(currencies);
  if (wanted.size < 2 || runtime.config.FRANKFURTER_URL === "off") return undefined;
  const oldest = addDays(dayIn(runtime.now(), "UTC"), -MAX_AGE_DAYS);
  const all = await cached(runtime, "exchange rates", KEPT_SECONDS, () => latestRates(runtime));
  const known = all.filter(({ currency, day }) => wanted.has(currency) && day >= oldest);
  const [date] = known.map(({ day }) => day).sort();
  const perEuro = Object.fromEntries(known.map((rate) => [rate.currency, rate.perEuro]));
  if (wanted.has("EUR")) perEuro.EUR = 1;
  return date && Object.keys(perEuro).length > 1 ? { date, perEuro } : undefined;
}
