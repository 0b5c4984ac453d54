import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { getTableName, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { schemaVersion, tablesOf } from "@/db/releases";
import { rowsOf } from "@/db/rows";
import { photos } from "@/db/schema/photos";
import { AppError, hasCode, messageOf } from "@/lib/platform/errors";
import { PRODUCT } from "@/lib/platform/product";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { LONG } from "@/lib/platform/transactions";
import { type Batch, FORMAT, type Header, readHeader, secretCheckOf } from "./file";

const BATCH_ROWS = 500;
/** A photo's row is about a megabyte of text. */
const BATCH_PHOTOS = 5;

async function* batchesOf(tx: Database, table: string): AsyncGenerator<Batch> {
  await tx.execute(sql`declare backup no scroll cursor for select (t.*)::text as row from ${sql.identifier(table)} t`);
  const size = table === getTableName(photos) ? BATCH_PHOTOS : BATCH_ROWS;
  for (;;) {
    const found = await rowsOf<{ row: string }>(tx, sql.raw(`fetch ${size} from backup`));
    if (found.length === 0) break;
    yield { table, rows: found.map(({ row }) => row) };
  }
  await tx.execute(sql`close backup`);
}

/** Writes every table as it stood at one instant, and gives the number of rows. The file appears only when whole. */
export async function backUp(runtime: BaseRuntime, file: string, signal?: AbortSignal): Promise<number> {
  if (existsSync(file) && statSync(file).size > 0) {
    await readHeader(file).catch(() => {
      throw new AppError("conflict", `${file} exists and is not a backup, so it was left alone. Name another file.`);
    });
  }
  let count = 0;
  async function* lines(tx: Database): AsyncGenerator<string> {
    // Fixes how dates and floats are written, so that they read back the same whatever the two servers' settings are.
    await tx.execute(sql`select set_config('datestyle', 'ISO', true), set_config('extra_float_digits', '3', true)`);
    const schema = await schemaVersion(tx);
    const header: Header = {
      format: FORMAT,
      release: PRODUCT.version,
      schema,
      madeAt: runtime.now().toISOString(),
      secretCheck: secretCheckOf(runtime.secret),
      tables: tablesOf(migrationsFolder(), schema),
    };
    yield `${JSON.stringify(header)}\n`;
    for (const table of header.tables) {
      for await (const batch of batchesOf(tx, table)) {
        count += batch.rows.length;
        yield `${JSON.stringify(batch)}\n`;
      }
    }
  }

  const draft = `${file}.${randomUUID()}.part`;
  const write = (tx: Database): Promise<void> =>
    pipeline(lines(tx), createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }), { signal });
  try {
    await runtime.db.transaction(write, { ...LONG, isolationLevel: "repeatable read", accessMode: "read only" });
    await rename(draft, file);
    return count;
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    if (!hasCode(cause, "ENOENT", "ENOTDIR", "EACCES", "EROFS", "ENOSPC")) throw cause;
    throw new AppError("invalid_request", `${file} cannot be written (${messageOf(cause)}).`, { cause });
  }
}
