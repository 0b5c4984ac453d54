// Limits how long a transaction may wait for locks and hold them. Each transaction sets its own limits, since a
// connection pooler keeps no setting from one transaction to the next.
import { sql } from "drizzle-orm";
import type { PgTransactionConfig } from "drizzle-orm/pg-core";
import pLimit, { type LimitFunction } from "p-limit";
import type { Connection, Database } from "@/db/client";
import { AppError, causesOf, hasCode } from "./errors";

/** Timeouts in milliseconds, where 0 is no limit. */
interface Limits {
  /** The longest wait for any one lock. */
  wait: number;
  /** The longest pause between two statements. After it, Postgres takes the app to be frozen, and rolls back. */
  idle: number;
  /** The longest life of the transaction, in case the app freezes within a statement. Needs Postgres 17. */
  whole: number;
}

interface TransactionOptions extends PgTransactionConfig {
  limits?: Limits;
  /** The name of a queue in this process, shared by the transactions that want the same lock. */
  line?: string;
}

export const IDLE_MS = 10_000;
const ORDINARY: Limits = { wait: 5000, idle: IDLE_MS, whole: 120_000 };
const IN_LINE: Limits = { wait: 2000, idle: IDLE_MS, whole: 20_000 };
/** A shorter wait for transactions that were queued while another timed out: an import may have locked many fares. */
const HURRIED: Limits = { ...IN_LINE, wait: 250 };

/** How many of the pool's ten connections queued transactions may use. Of three, one has the lock and two get ready. */
const CONNECTIONS = { line: 3, allLines: 6 };

// drizzle writes `set transaction` for any options, and needs something to set.
const READ_WRITE = { accessMode: "read write" } as const;

/**
 * Options for a transaction that takes as long as its data needs, and waits for locks without limit, such as an import.
 */
export const LONG: TransactionOptions = { ...READ_WRITE, limits: { wait: 0, idle: 60_000, whole: 0 } };

/** Options for a transaction whose lock many may want at once. They queue by `line`, without using up connections. */
export const inLine = (line: string): TransactionOptions => ({ ...READ_WRITE, line });

function busy(cause: unknown): AppError {
  const words = {
    zh: "系统正忙，请过几秒重新提交。",
    en: "The system is busy. Send the same request again in a few seconds.",
  };
  return new AppError("unavailable", words, { retryAfter: 2, cause });
}

/** Whether Postgres timed out waiting for a lock. */
export const isBusy = (error: unknown): boolean => causesOf(error).some((cause) => hasCode(cause, "55P03"));

const setting = ({ wait, idle, whole }: Limits): string =>
  `select set_config('lock_timeout', '${wait}', true), set_config('idle_in_transaction_session_timeout', '${idle}', true),
    case when current_setting('transaction_timeout', true) is not null then set_config('transaction_timeout', '${whole}', true) end`;

type Work<Result> = (tx: Database) => Promise<Result>;

/** The database, with limits on its transactions. PGlite needs none, since it runs one transaction at a time. */
export function limitTransactions({ db, kind }: Connection): Database {
  if (kind === "pglite") return db;
  const allLines = pLimit(CONNECTIONS.allLines);
  const lines = new Map<string, { admit: LimitFunction; length: number; refusal?: unknown }>();
  let timeouts = 0;

  async function run<Result>(work: Work<Result>, limits: Limits, config?: PgTransactionConfig): Promise<Result> {
    try {
      return await db.transaction((tx) => tx.execute(sql.raw(setting(limits))).then(() => work(tx)), config);
    } catch (error) {
      throw isBusy(error) ? busy(error) : error;
    }
  }

  async function queue<Result>(work: Work<Result>, name: string): Promise<Result> {
    const line = lines.get(name) ?? { admit: pLimit(CONNECTIONS.line), length: 0 };
    lines.set(name, line);
    const [refusalBefore, timeoutsBefore] = [line.refusal, timeouts];
    async function attempt(): Promise<Result> {
      // A transaction ahead in this queue has just timed out on the same lock, so this one would too.
      if (line.refusal !== refusalBefore) throw line.refusal;
      try {
        return await run(work, timeouts === timeoutsBefore ? IN_LINE : HURRIED);
      } catch (error) {
        if (isBusy(error)) [line.refusal, timeouts] = [error, timeouts + 1];
        throw error;
      }
    }
    line.length++;
    try {
      return await line.admit(() => allLines(attempt));
    } finally {
      if (--line.length === 0) lines.delete(name);
    }
  }

  const transaction = <Result>(work: Work<Result>, options?: TransactionOptions): Promise<Result> =>
    options?.line === undefined ? run(work, options?.limits ?? ORDINARY, options) : queue(work, options.line);
  return Object.assign(Object.create(db), { transaction });
}
