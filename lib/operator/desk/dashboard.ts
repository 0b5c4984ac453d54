import { and, type Column, count, desc, gt, isNotNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { traces } from "@/db/schema/chat";
import type { Route } from "@/lib/conversation/chat/message";
import { excerptOf } from "@/lib/conversation/chat/summary";
import type { QueueFigures } from "@/lib/conversation/queue/open";
import type { ConversationRuntime } from "@/lib/conversation/runtime";
import { minutes } from "@/lib/platform/time";
import { TRACE_DAYS } from "@/lib/platform/trace/store";
import { type FirstStep, firstStepsLeft } from "./first-steps";
import { type Outstanding, readOutstanding, readSales, type Sales } from "./sales";
import { listUnanswered, type Unanswered } from "./unanswered";

export const Period = z.enum(["hour", "day", "week", "month"]);
export type Period = z.infer<typeof Period>;

const HOURS: Record<Period, number> = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24 };
const MAX_LISTED = 20;

export interface TurnFigures {
  count: number;
  tokens: number;
  failed: number;
  foundNothing: number;
  /** Percentiles, in milliseconds. Null when there were no turns. */
  p50: number | null;
  p95: number | null;
  p99: number | null;
}

export interface TurnLine {
  /** The id of the turn, or of the task that is running. */
  id: string;
  traceId: string;
  at: string;
  question: string;
  /** Why it failed, or which task is running. */
  note: string | null;
}

export interface Dashboard {
  firstSteps: FirstStep[];
  sales: Sales[];
  outstanding: Outstanding[];
  turns: TurnFigures;
  /** Set when the period is longer than traces are kept: the figures of turns then cover only so many days. */
  turnDays?: number;
  routes: { route: Route; count: number }[];
  caches: Record<"exact" | "semantic", { asked: number; hits: number }>;
  failures: TurnLine[];
  unanswered: Unanswered[];
  running: TurnLine[];
  /** Absent unless tasks go to workers, and null while Redis is away. */
  queues?: QueueFigures[] | null;
}

export async function readDashboard(runtime: ConversationRuntime, period: Period): Promise<Dashboard> {
  const { db } = runtime;
  const hoursAgo = (hours: number): Date => new Date(runtime.now().getTime() - minutes(60 * hours));
  const turnHours = Math.min(HOURS[period], TRACE_DAYS * 24);
  const isRecent = gt(traces.startedAt, hoursAgo(turnHours));
  const [firstSteps, sales, outstanding, turns, routes, caches, failures, unanswered, queues] = await Promise.all([
    firstStepsLeft(runtime),
    readSales(db, hoursAgo(HOURS[period])),
    readOutstanding(db),
    turnFigures(db, isRecent),
    routeCounts(db, isRecent),
    cacheCounts(db, isRecent),
    latestTurns(db, and(isRecent, isNotNull(traces.failure))),
    listUnanswered(db, isRecent),
    runtime.queues?.figures(),
  ]);
  const turnDays = turnHours < HOURS[period] ? TRACE_DAYS : undefined;
  return {
    firstSteps,
    sales,
    outstanding,
    turns,
    turnDays,
    routes,
    caches,
    failures,
    unanswered,
    running: runningTasks(runtime),
    queues,
  };
}

async function turnFigures(db: Database, where: SQL): Promise<TurnFigures> {
  const percentile = (share: number): SQL<number> =>
    sql`percentile_disc(${share}::float8) within group (order by ${traces.milliseconds})`.mapWith(Number);
  const [figures] = await db
    .select({
      count: count(),
      tokens: sql`coalesce(sum(${traces.tokens}), 0)`.mapWith(Number),
      failed: count(traces.failure),
      foundNothing: sql`count(*) filter (where ${traces.foundNothing})`.mapWith(Number),
      p50: percentile(0.5),
      p95: percentile(0.95),
      p99: percentile(0.99),
    })
    .from(traces)
    .where(where);
  // A select of totals alone always has one row.
  return figures as TurnFigures;
}

function routeCounts(db: Database, where: SQL): Promise<Dashboard["routes"]> {
  return db
    .select({ route: sql<Route>`${traces.route}`, count: count() })
    .from(traces)
    .where(and(where, isNotNull(traces.route)))
    .groupBy(traces.route)
    .orderBy(desc(count()), traces.route);
}

async function cacheCounts(db: Database, where: SQL): Promise<Dashboard["caches"]> {
  const countsOf = (hit: Column): Record<"asked" | "hits", SQL<number>> => ({
    asked: count(sql`${hit}`),
    hits: sql`count(*) filter (where ${hit})`.mapWith(Number),
  });
  const [counts] = await db
    .select({ exact: countsOf(traces.exactHit), semantic: countsOf(traces.semanticHit) })
    .from(traces)
    .where(where);
  return counts as Dashboard["caches"];
}

async function latestTurns(db: Database, where: SQL | undefined): Promise<TurnLine[]> {
  const rows = await db
    .select({ traceId: traces.id, at: traces.startedAt, question: traces.question, note: traces.failure })
    .from(traces)
    .where(where)
    .orderBy(desc(traces.startedAt))
    .limit(MAX_LISTED);
  // Release 0.1 stored its questions with phone numbers in them.
  return rows.map((row) => ({ ...row, id: row.traceId, at: row.at.toISOString(), question: excerptOf(row.question) }));
}

function runningTasks({ running }: ConversationRuntime): TurnLine[] {
  return [...running].map(({ task, startedAt }) => ({
    id: task.id,
    traceId: task.traceId,
    at: startedAt.toISOString(),
    question: excerptOf(task.words),
    note: `${task.agent}: ${task.skill}`,
  }));
}
