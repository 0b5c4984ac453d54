// How long a transaction may wait for a lock, and keep its own. Each sets its limits for itself, since a pooler keeps no
// setting from one transaction to the next.
import { sql } from "drizzle-orm";
import type { PgTransactionConfig } from "drizzle-orm/pg-core";
import pLimit, { type LimitFunction } from "p-limit";
import type { Connection, Database } from "@/db/client";
import { AppError, causesOf, hasCode } from "./errors";

/** In milliseconds, where 0 is no limit. */
interface Limits {
  /** For any one lock. */
  wait: number;
  /** Between two statements. Postgres then takes the process for frozen, and rolls its work back. */
  idle: number;
  /** For a process that freezes within a statement. Postgres has this limit from version 17. */
  whole: number;
}

interface Manner extends PgTransactionConfig {
  limits?: Limits;
  line?: string;
}

export const IDLE_MS = 10_000;
const ORDINARY: Limits = { wait: 5000, idle: IDLE_MS, whole: 120_000 };
const IN_LINE: Limits = { wait: 2000, idle: IDLE_MS, whole: 20_000 };
/** For those who stood in line while a lock timed out. An import may have locked many fares. */
const HURRIED: Limits = { ...IN_LINE, wait: 250 };

/** Of the pool's ten connections. In a line, two transactions get ready while another has the lock. */
const CONNECTIONS = { line: 3, allLines: 6 };

// drizzle writes `set transaction` for any options, and needs something to set.
const READ_WRITE = { accessMode: "read write" } as const;

/** Options for a transaction that takes as long as its data needs, and waits its turn, such as an import. */
export const LONG: Manner = { ...READ_WRITE, limits: { wait: 0, idle: 60_000, whole: 0 } };

/** Options for a transaction that a crowd may want at once. Those of one `line` wait in this process, not in the pool. */
export const inLine = (line: string): Manner => ({ ...READ_WRITE, line });

function busy(cause: unknown): AppError {
  const words = {
    zh: "系统正忙，请过几秒重新提交。",
    en: "The system is busy. Send the same request again in a few seconds.",
  };
  return new AppError("unavailable", words, { retryAfter: 2, cause });
}

/** By Postgres's code for a lock that was not had in time. */
export const isBusy = (error: unknown): boolean => causesOf(error).some((cause) => hasCode(cause, "55P03"));

const setting = ({ wait, idle, whole }: Limits): string =>
  `select set_config('lock_timeout', '${wait}', true), set_config('idle_in_transaction_session_timeout', '${idle}', true),
    case when current_setting('transaction_timeout', true) is not null then set_config('transaction_timeout', '${whole}', true) end`;

type Work<Result> = (tx: Database) => Promise<Result>;

/** The database, with limits on its transactions. The embedded one runs one at a time, so none of its own waits for a lock. */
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
      // One ahead has waited in vain for the same lock.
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

  const transaction = <Result>(work: Work<Result>, manner?: Manner): Promise<Result> =>
    manner?.line === undefined ? run(work, manner?.limits ?? ORDINARY, manner) : queue(work, manner.line);
  return Object.assign(Object.create(db), { transaction });
}
