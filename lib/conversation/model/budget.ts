import { eq, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { tokenUsage } from "@/db/schema/usage";
import { dayIn } from "@/lib/platform/time";

/** Counts the tokens of one UTC day. */
export interface Ledger {
  spentToday(): Promise<number>;
  record(tokens: number): Promise<void>;
}

/** A ledger in the database, so that the count survives a restart and is shared among replicas. */
export function storedLedger(db: Database, now: () => Date): Ledger {
  const today = (): string => dayIn(now(), "UTC");
  return {
    async spentToday() {
      const [row] = await db.select().from(tokenUsage).where(eq(tokenUsage.day, today()));
      return row?.tokens ?? 0;
    },
    async record(tokens) {
      await db
        .insert(tokenUsage)
        .values({ day: today(), tokens })
        .onConflictDoUpdate({ target: tokenUsage.day, set: { tokens: sql`${tokenUsage.tokens} + ${tokens}` } });
    },
  };
}

/** A ledger in memory, for commands that open no database. */
export function memoryLedger(): Ledger {
  let spent = 0;
  return {
    spentToday: async () => spent,
    async record(tokens) {
      spent += tokens;
    },
  };
}
