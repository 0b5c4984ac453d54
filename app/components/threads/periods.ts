import type { ThreadSummary } from "@/lib/conversation/chat/message";
import { dayIn, daysBetween } from "@/lib/platform/time";

const PERIODS = ["today", "week", "earlier"] as const;
type Period = (typeof PERIODS)[number];

/** Threads by how long ago they were used, counted in the reader's own days. */
export function byPeriod(
  threads: ThreadSummary[],
  now: Date,
  zone: string,
): { period: Period; threads: ThreadSummary[] }[] {
  const periodOf = ({ updatedAt }: ThreadSummary): Period => {
    const age = daysBetween(dayIn(new Date(updatedAt), zone), dayIn(now, zone));
    if (age <= 0) return "today";
    return age <= 7 ? "week" : "earlier";
  };
  return PERIODS.map((period) => ({ period, threads: threads.filter((thread) => periodOf(thread) === period) })).filter(
    (group) => group.threads.length > 0,
  );
}
