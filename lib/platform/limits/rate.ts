import { memoryStore } from "../cache/memory-store";
import type { Store } from "../cache/store";
import { AppError } from "../errors";
import type { BaseRuntime } from "../runtime";

/**
 * How many requests of each kind are allowed in a minute, in multiples of RATE_LIMIT_PER_MINUTE. Each kind has its own
 * counter, so that reading never uses up the allowance for sending messages.
 */
const SHARES = {
  // Counted for each user.
  messages: 1,
  writes: 1,
  reads: 10,
  keys: 1,
  // Counted for each IP address.
  guests: 1,
  keyless: 1,
  sharedTrips: 2,
  accounts: 10,
  clients: 1,
  tokens: 10,
  everyone: 10,
};
export type Share = keyof typeof SHARES;

function tooMany(retryAfter: number): AppError {
  const words = {
    zh: `请求过于频繁，请 ${retryAfter} 秒后再试。`,
    en: `Too many requests. Try again in ${retryAfter} s.`,
  };
  return new AppError("too_many", words, { retryAfter });
}

/** Counts one request, and gives the seconds to wait if the caller is over the limit. */
async function count({ config, cache }: BaseRuntime, share: Share, caller: string): Promise<number | undefined> {
  const tally = await cache.count(`rate:${share}:${caller}`, 60);
  return tally.count > SHARES[share] * config.RATE_LIMIT_PER_MINUTE ? tally.secondsLeft : undefined;
}

/** Counts one request by a user or from an IP address, and throws if the minute's allowance is used up. */
export async function limitRate(runtime: BaseRuntime, share: Share, caller = "unknown"): Promise<void> {
  const wait = runtime.config.RATE_LIMIT_PER_MINUTE > 0 && (await count(runtime, share, caller));
  if (wait) throw tooMany(wait);
}

/** The IP addresses that this process knows to be over their limit, each with the time when its counter resets. */
const spentAddresses = new WeakMap<BaseRuntime, Store>();

/**
 * Limits a user, and also all the users at their IP address together, since anyone can open many guest sessions.
 * Only requests within the user's own limit count against the address, so one user cannot lock out an office.
 */
export async function limitUser(runtime: BaseRuntime, share: Share, userId: string, address?: string): Promise<void> {
  await limitRate(runtime, share, userId);
  if (!address || share === "reads" || runtime.config.RATE_LIMIT_PER_MINUTE === 0) return;

  const spent = spentAddresses.get(runtime) ?? memoryStore(runtime.now);
  spentAddresses.set(runtime, spent);
  const now = runtime.now().getTime();
  const until = await spent.get(address);
  if (until) throw tooMany(Math.max(1, Math.ceil((Number(until) - now) / 1000)));
  // Not awaited, so that a request waits for the cache only once. If the address is over, its next request is refused.
  void count(runtime, "everyone", address).then((wait) =>
    wait ? spent.set(address, `${now + wait * 1000}`, wait) : undefined,
  );
}
