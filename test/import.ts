import { type ImportRequest, importFile } from "@/lib/operator/import/import-file";
import type { Runtime } from "@/lib/runtime";

/** Imports a file that is given as text or bytes, and gives the report. */
export async function importText(
  runtime: Runtime,
  kind: ImportRequest["kind"],
  content: string | Uint8Array,
  options: Partial<ImportRequest> = {},
) {
  const request = { kind, bytes: Buffer.from(content), fileName: "stock.csv", locale: "en" as const, ...options };
  for await (const event of importFile(runtime, { userId: "operator", door: "desk" }, request)) {
    if (event.type === "report") return event.report;
  }
  throw new Error("The import gave no report.");
}
