// The periodic job that checks watches. Each search is claimed by one statement and each user is notified in one
// transaction, so any number of processes may run it at once.
import { and, countDistinct, eq, gte, lt, lte, min, ne, or, type SQL } from "drizzle-orm";
import { watches } from "@/db/schema/watches";
import { isAppError } from "@/lib/platform/errors";
import { sendDueMail } from "@/lib/platform/mail/outbox";
import { addDays, DEFAULT_ZONE, dayIn, minutes } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { SALE_DAYS } from "@/lib/travel/catalogue/rail-sales";
import { providersOf } from "@/lib/travel/providers";
import type { Found } from "@/lib/travel/result";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { searchOffers } from "@/lib/travel/search";
import { earliestToday, IS_WAITING, type WatchRow } from "./store";
import { tell } from "./tell";
import type { WatchKind } from "./watch";
import { offersFor, type Wish } from "./wish";

export const CHECK_EVERY_MINUTES = 10;
/** How often a search is repeated if a live provider sells its kind. */
const LIVE_EVERY_MINUTES = 60;
export const MAX_LIVE_SEARCHES_AN_HOUR = 60;
/** The longest that one run checks. It leaves time for the mail within the five minutes that `/api/cron` has. */
const MAX_RUN_MINUTES = 3;

/** Periods are counted by the clock, so that equal watches fall due together whenever each began. */
function startOfPeriod(now: Date, length: number): Date {
  return new Date(now.getTime() - (now.getTime() % minutes(length)));
}

export async function checkWatches(runtime: TravelRuntime, signal?: AbortSignal): Promise<void> {
  const { db, config } = runtime;
  const deadline = performance.now() + minutes(MAX_RUN_MINUTES);
  await db.delete(watches).where(lt(watches.lastDay, earliestToday(runtime.now())));

  const lastOnSale = addDays(dayIn(runtime.now(), DEFAULT_ZONE), SALE_DAYS - 1);
  const isDue = (every: number): SQL | undefined =>
    and(
      IS_WAITING,
      lt(watches.checkedAt, startOfPeriod(runtime.now(), every)),
      or(ne(watches.until, "sale"), lte(watches.lastDay, lastOnSale)),
    );
  const { searchKey, kind, until } = watches;
  const searches = await db
    .select({ searchKey, kind, until })
    .from(watches)
    .where(isDue(CHECK_EVERY_MINUTES))
    .groupBy(searchKey, kind, until)
    .orderBy(min(watches.checkedAt));

  for (const search of searches) {
    if (signal?.aborted || performance.now() > deadline) break;
    const isLive = providersOf(config).some((provider) => provider.kind === search.kind);
    const mayAsk = !isLive || (await searchesThisHour(runtime, search.kind)) < MAX_LIVE_SEARCHES_AN_HOUR;
    // The day on which sales open needs no search, and cannot wait for one.
    const isSale = search.until === "sale";
    if (!mayAsk && !isSale) continue;
    const claimed = (await db
      .update(watches)
      .set({ checkedAt: runtime.now() })
      .where(and(eq(searchKey, search.searchKey), isDue(isLive && !isSale ? LIVE_EVERY_MINUTES : CHECK_EVERY_MINUTES)))
      .returning()) as WatchRow[];
    const found = mayAsk && claimed[0] ? await look(runtime, claimed[0].wish, signal) : undefined;
    for (const watch of claimed) {
      // Made-up offers never answer a real watch, nor real ones a watch of the sample.
      const isOfItsSource = ({ source }: Offer): boolean => isSale || (source === "sample") === watch.isSample;
      const items = found ? offersFor(watch.wish, found).filter(isOfItsSource) : [];
      const card = found && items.length > 0 ? { ...found, items } : undefined;
      if (card || isSale) await tell(runtime, watch, card);
    }
  }
  await sendDueMail(runtime, signal);
}

async function searchesThisHour({ db, now }: TravelRuntime, kind: WatchKind): Promise<number> {
  const [row] = await db
    .select({ count: countDistinct(watches.searchKey) })
    .from(watches)
    .where(
      and(
        eq(watches.kind, kind),
        gte(watches.checkedAt, startOfPeriod(now(), LIVE_EVERY_MINUTES)),
        ne(watches.checkedAt, watches.createdAt),
      ),
    );
  return row?.count ?? 0;
}

/** Runs a watch's search. One that fails, as when its provider is down or its day has passed, gives undefined. */
async function look(runtime: TravelRuntime, wish: Wish, signal?: AbortSignal): Promise<Found<Offer> | undefined> {
  const { query, until, locale } = wish;
  if (until === "sale" && !(query.from && query.to) && !query.code) return undefined;
  try {
    return await searchOffers(runtime, query, locale, signal);
  } catch (err) {
    if (!isAppError(err) && !signal?.aborted) runtime.log.warn({ err }, "a watch's search failed");
    return undefined;
  }
}
