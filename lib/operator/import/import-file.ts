import { PassThrough } from "node:stream";
import { setFlagsFromString } from "node:v8";
import type { Actor } from "@/lib/identity/audit/record";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { ImportEvent, ImportOptions, Progress, Report } from "./api";
import { checkRows } from "./check";
import { recallFrom } from "./mappings";
import { problemsOf } from "./problems";
import { refusal } from "./refusal";
import { save } from "./save";
import type { Saving } from "./store";
import { readTable } from "./table";

export interface ImportRequest extends ImportOptions {
  /** CSV or XLSX, compressed with gzip or not. */
  bytes: Uint8Array;
  fileName: string;
  locale: Locale;
}

/**
 * Loads a file in one transaction, and ends with a report. A fault of the whole file is thrown as an AppError.
 * A caller that leaves before the last rows are saved undoes the import.
 */
export function importFile(runtime: BaseRuntime, actor: Actor, request: ImportRequest): AsyncGenerator<ImportEvent> {
  return withTightHeap(load(runtime, actor, request));
}

async function* load(runtime: BaseRuntime, actor: Actor, request: ImportRequest): AsyncGenerator<ImportEvent> {
  const table = await readTable(request.bytes, request.fileName, request.kind, request, recallFrom(runtime.db));
  const problems = problemsOf(table);
  if (problems.length > 0) {
    throw refusal({ zh: problems.map(({ zh }) => zh).join("\n"), en: problems.map(({ en }) => en).join("\n") });
  }

  const today = dayIn(runtime.now(), DEFAULT_ZONE);
  const checked = yield* checkRows(table, today, request.locale);
  const counts = yield* withProgress((onProgress) =>
    save(runtime, actor, { ...request, table, checked, today, onProgress }),
  );

  const { faults, faultCount, warnings, warningCount } = checked;
  const loaded = counts.new + counts.updated;
  const success = request.dryRun ? "checked" : "loaded";
  const report: Report = {
    outcome: loaded > 0 ? success : "refused",
    loaded,
    skipped: table.rows.length + table.withdrawn.length - loaded,
    ...counts,
    faults,
    faultCount,
    warnings,
    warningCount,
    ignoredColumns: table.columns.filter(({ field, header }) => !field && header).map(({ header }) => header),
    remembered: table.remembered,
    questions: checked.questions,
  };
  yield { type: "report", report };
}

/**
 * Passes on the progress of work that cannot yield, and that must not hold its locks while a slow reader catches up.
 */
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

const HEAP_GROWTH_PERCENT = 40;
/** Leaves the heap's growth to V8. */
const USUAL_GROWTH = 0;

let runningImports = 0;

/**
 * Makes V8 collect garbage sooner while an import runs. On a machine with much memory it otherwise lets the heap grow
 * to four times what is live, which for a large file is hundreds of megabytes of rows that are already saved.
 */
async function* withTightHeap<Event>(work: AsyncGenerator<Event>): AsyncGenerator<Event> {
  if (runningImports++ === 0) setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  try {
    yield* work;
  } finally {
    if (--runningImports === 0) setFlagsFromString(`--heap-growing-percent=${USUAL_GROWTH}`);
  }
}
