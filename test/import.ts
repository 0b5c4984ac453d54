import { checkRows } from "@/lib/operator/import/check";
import { draftOf, entriesOf } from "@/lib/operator/import/gather";
import { type ImportRequest, importFile } from "@/lib/operator/import/import-file";
import { readTable } from "@/lib/operator/import/table";
import type { Runtime } from "@/lib/runtime";

/** Imports a file that is given as text or bytes, and gives the report. */
export async function importText(
  runtime: Runtime,
  kind: ImportRequest["kind"],
  content: string | Uint8Array,
  options: Partial<ImportRequest> = {},
) {
  const request = { kind, bytes: Buffer.from(content), fileName: "stock.csv", locale: "en" as const, ...options };
  for await (const event of importFile(runtime, { userId: "operator", channel: "desk" }, request)) {
    if (event.type === "report") return event.report;
  }
  throw new Error("The import gave no report.");
}

/** Reads a file with no database, and gives its faults, its warnings and the products of its good rows. */
export async function checkFile(kind: ImportRequest["kind"], content: string | Uint8Array, options = {}) {
  const checking = checkRows(await readTable(Buffer.from(content), "stock", kind, options), "2027-01-08", "en");
  let step = await checking.next();
  while (!step.done) step = await checking.next();
  const checked = step.value;
  const drafts = [...checked.services.values()].flatMap(entriesOf).map((entry) => draftOf(checked, entry));
  return { drafts, faults: checked.faults, warnings: checked.warnings };
}
