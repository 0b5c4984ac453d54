// Limits tries at passwords, sign-ups, mailed links and enquiries. better-auth's own limiter is not used: it counts
// successes too, by address alone, and so would lock out an office.
import { eq, lte, sql } from "drizzle-orm";
import { attempts } from "@/db/schema/auth";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { keyedDigest } from "../privacy/keys";
import { refuse } from "./wording";

const WINDOW_MINUTES = 15;

/**
 * The most tries in a window: at one account from one network address (`pair`), at any account from one address, and at
 * one account from anywhere.
 */
export const MAX_ATTEMPTS = {
  password: { pair: 10, address: 100, account: 100 },
  signUp: { pair: 10, address: 100, account: 100 },
  resetMail: { pair: 3, address: 30, account: 6 },
  verifyMail: { pair: 3, address: 30, account: 3 },
  enquiry: { pair: 5, address: 15, account: 5 },
};
/** Each enquiry takes a person's time, so they are counted for longer. */
const LONGER_MINUTES: Partial<Record<Attempt["kind"], number>> = { enquiry: 6 * 60 };

interface Attempt {
  kind: keyof typeof MAX_ATTEMPTS;
  account: string;
  address: string | undefined;
}

interface Limit {
  key: string;
  account: string | undefined;
  max: number;
}

/**
 * Counts a try before it is made, so that many at once cannot all slip through, and refuses one too many.
 * Gives a function that takes the try back.
 */
export async function countAttempt(runtime: BaseRuntime, attempt: Attempt): Promise<() => Promise<void>> {
  const { db, config } = runtime;
  const limits = config.RATE_LIMIT_PER_MINUTE > 0 ? limitsOn(runtime, attempt) : [];
  const now = runtime.now();
  const endsAt = new Date(now.getTime() + minutes(LONGER_MINUTES[attempt.kind] ?? WINDOW_MINUTES));
  await db.delete(attempts).where(lte(attempts.endsAt, now));

  // The narrowest limit comes first, so that a caller whom it refuses does not use up the wider ones.
  for (const { key, account, max } of limits) {
    const [row] = await db
      .insert(attempts)
      .values({ key, account, count: 1, endsAt })
      .onConflictDoUpdate({ target: attempts.key, set: { count: sql`${attempts.count} + 1` } })
      .returning();
    if (row && row.count > max) {
      throw refuse.tooManyAttempts(Math.ceil((row.endsAt.getTime() - now.getTime()) / minutes(1)));
    }
  }
  return async () => {
    const lessOne = { count: sql`${attempts.count} - 1` };
    for (const { key } of limits) await db.update(attempts).set(lessOne).where(eq(attempts.key, key));
  };
}

/** Forgets an account's tries when it gets a new password, so that whoever forgot the old one need not wait. */
export async function clearAttempts({ db, secret }: BaseRuntime, account: string): Promise<void> {
  await db.delete(attempts).where(eq(attempts.account, keyedDigest(secret, "attempt", account)));
}

function limitsOn({ secret }: BaseRuntime, { kind, account, address }: Attempt): Limit[] {
  const most = MAX_ATTEMPTS[kind];
  const limit = (max: number, of: Partial<Attempt>): Limit => ({
    key: keyedDigest(secret, "attempt", JSON.stringify({ kind, ...of })),
    account: of.account && keyedDigest(secret, "attempt", of.account),
    max,
  });
  const byAddress = address ? [limit(most.pair, { account, address }), limit(most.address, { address })] : [];
  return [...byAddress, limit(most.account, { account })];
}
