import { AppError } from "../errors";
import type { Runtime } from "../runtime";

/** Counts one request by a caller, such as `user:ID` or `address:IP`, and refuses it when the minute's share is spent. */
export async function limitRate({ config, cache }: Runtime, caller: string): Promise<void> {
  if (config.RATE_LIMIT_PER_MINUTE === 0) return;
  const { count, secondsLeft: retryAfter } = await cache.count(`rate:${caller}`, 60);
  if (count <= config.RATE_LIMIT_PER_MINUTE) return;
  const words = {
    zh: `请求过于频繁，请 ${retryAfter} 秒后再试。`,
    en: `Too many requests. Try again in ${retryAfter} s.`,
  };
  throw new AppError("too_many", words, { retryAfter });
}
