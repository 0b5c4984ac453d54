import { and, eq, gt, lte, type SQL } from "drizzle-orm";
import { threads, traces } from "@/db/schema/chat";
import { AppError } from "../errors";
import type { BaseRuntime } from "../runtime";
import { minutes } from "../time";
import type { SpanRecord, TraceRecord } from "./span";

export const TRACE_DAYS = 7;
const LIFETIME_MS = minutes(TRACE_DAYS * 24 * 60);

const cutoff = (now: Date): Date => new Date(now.getTime() - LIFETIME_MS);

export async function purgeTraces({ db, now }: BaseRuntime): Promise<void> {
  await db.delete(traces).where(lte(traces.startedAt, cutoff(now())));
}

export function readTrace(runtime: BaseRuntime, userId: string, id: string): Promise<TraceRecord> {
  return selectTrace(runtime, id, eq(threads.userId, userId));
}

/** Reads a trace that has not expired. `isAllowed` is a condition on its thread; without one, any trace is read. */
export async function selectTrace(runtime: BaseRuntime, id: string, isAllowed?: SQL): Promise<TraceRecord> {
  const [row] = await runtime.db
    .select({ startedAt: traces.startedAt, spans: traces.spans })
    .from(traces)
    .innerJoin(threads, eq(threads.id, traces.threadId))
    .where(and(eq(traces.id, id), isAllowed, gt(traces.startedAt, cutoff(runtime.now()))));
  if (!row)
    throw new AppError("not_found", {
      zh: "没有这条追踪记录。追踪只保留七天。",
      en: "There is no such trace. Traces are kept for seven days.",
    });
  return { id, startedAt: row.startedAt.toISOString(), spans: row.spans as SpanRecord[] };
}
