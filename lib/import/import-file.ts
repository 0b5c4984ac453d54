import { PassThrough } from "node:stream";
import { sql } from "drizzle-orm";
import { type Actor, recordWrite } from "../audit/record";
import type { Locale } from "../locale";
import type { Runtime } from "../runtime";
import { DEFAULT_ZONE, dayIn } from "../time";
import type { ImportEvent, ImportOptions, Progress, Report } from "./api";
import { type Checked, checkRows } from "./check";
import { tidy } from "./file/sheet";
import { problemsOf } from "./problems";
import { refusal } from "./refusal";
import { type Counts, type Saving, storeProducts, storeSights } from "./store";
import { readTable } from "./table";

export interface ImportRequest extends ImportOptions {
  /** CSV or XLSX, compressed with gzip or not. */
  bytes: Uint8Array;
  fileName: string;
  locale: Locale;
}

/** After this many new rows, the planner's statistics are too old to choose an index by. */
const ANALYSE_AFTER = 1000;

/**
 * Loads a file in one transaction, and ends with a report. A fault of the whole file is thrown as an AppError.
 * A caller that leaves before the last rows are saved undoes the import.
 */
export async function* importFile(runtime: Runtime, actor: Actor, request: ImportRequest): AsyncGenerator<ImportEvent> {
  const table = await readTable(request.bytes, request.fileName, request.kind, request);
  const problems = problemsOf(table);
  if (problems.length > 0) {
    throw refusal({ zh: problems.map(({ zh }) => zh).join("\n"), en: problems.map(({ en }) => en).join("\n") });
  }

  const checked = yield* checkRows(table, dayIn(runtime.now(), DEFAULT_ZONE), request.locale);
  const { faults, faultCount } = checked;
  const mayLoad = faultCount === 0 || request.skipInvalid;
  const counts = mayLoad
    ? yield* withProgress((onProgress) => save(runtime, actor, request, checked, onProgress))
    : { new: 0, updated: 0 };

  const loaded = counts.new + counts.updated;
  const success = request.dryRun ? "checked" : "loaded";
  const report: Report = {
    outcome: loaded > 0 ? success : "refused",
    loaded,
    skipped: table.rows.length - loaded,
    ...counts,
    faults,
    faultCount,
    ignoredColumns: table.columns.filter(({ field, header }) => !field && header).map(({ header }) => header),
  };
  yield { type: "report", report };
}

function save(
  runtime: Runtime,
  actor: Actor,
  request: ImportRequest,
  checked: Checked,
  onProgress: Saving["onProgress"],
): Promise<Counts> {
  const { kind, fileName, dryRun = false } = request;
  return runtime.db.transaction(async (tx) => {
    // Two imports at once could number one service's schedules differently.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('smartvoyage import'))`);
    const saving = { dryRun, onProgress };
    const counts = await (kind === "sight"
      ? storeSights(tx, checked, saving)
      : storeProducts(tx, kind, checked, saving));
    if (dryRun || counts.new + counts.updated === 0) return counts;

    const details = { file: tidy(fileName).slice(0, 200), ...counts, faults: checked.faultCount };
    await recordWrite(tx, runtime.now(), actor, { action: "inventory.import", subject: kind, details });
    if (counts.new >= ANALYSE_AFTER) await tx.execute(sql`analyze products, fares, sights`);
    return counts;
  });
}

/** Passes on the progress of work that cannot yield, and that must not hold its locks while a slow reader catches up. */
async function* withProgress<Result>(
  work: (onProgress: Saving["onProgress"]) => Promise<Result>,
): AsyncGenerator<Progress, Result> {
  const events = new PassThrough({ objectMode: true });
  const result = work((done, total) => {
    if (events.destroyed) throw new Error("The import was abandoned.");
    events.write({ type: "progress", stage: "saving", done, total } satisfies Progress);
  });
  const settled = Promise.allSettled([result]).then(() => events.end());
  try {
    yield* events;
  } finally {
    await settled;
  }
  return result;
}
