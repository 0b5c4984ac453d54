import { and, eq } from "drizzle-orm";
import { threads } from "@/db/schema/chat";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { OpenTurn, Progress } from "./lease";
import type { ChatMessage } from "./message";

/** A turn that has not ended, as any server sees it. */
export interface Unfinished {
  lease: string;
  isInterrupted: boolean;
  question: ChatMessage;
  /** The reply so far. If the turn was interrupted, its metadata says so. */
  answer: ChatMessage;
}

/** A thread's title and its unfinished turn, if it has one. Gives nothing if the user has no such thread. */
export async function readOpenTurn(
  { db, now }: BaseRuntime,
  userId: string,
  id: string,
): Promise<{ title: string; hasNews?: boolean; open?: Unfinished } | undefined> {
  const { title, lease, leaseUntil, turn, progress, newsId } = threads;
  const [row] = await db
    .select({ title, lease, leaseUntil, turn, progress, newsId })
    .from(threads)
    .where(and(eq(threads.id, id), eq(threads.userId, userId)));
  if (!row?.lease || !row.leaseUntil) return row && { title: row.title, hasNews: row.newsId !== null };

  const { question, answerId, traceId } = row.turn as OpenTurn;
  const soFar = (row.progress as Progress | null)?.answer ?? { id: answerId, role: "assistant", parts: [] };
  const isInterrupted = row.leaseUntil <= now();
  const answer = isInterrupted ? asInterrupted(soFar, traceId) : soFar;
  return { title: row.title, open: { lease: row.lease, isInterrupted, question, answer } };
}

function asInterrupted(answer: ChatMessage, traceId: string): ChatMessage {
  const parts = answer.parts.map((part) => {
    if (part.type !== "data-plan") return part;
    const steps = part.data.steps.map((step) =>
      step.state === "submitted" || step.state === "working" ? { ...step, state: "canceled" as const } : step,
    );
    return { ...part, data: { steps } };
  });
  return { ...answer, parts, metadata: { traceId, route: "guess", modelCalls: 0, complete: false, interrupted: true } };
}
