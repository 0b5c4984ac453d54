import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { importFile } from "@/lib/operator/import";
import { MAX_BYTES, MAX_ROWS } from "@/lib/operator/import/api";
import { isAppError } from "@/lib/platform/errors";
import type { Runtime } from "@/lib/runtime";

/** How soon a file past each limit is refused, as the rows of a table. */
export async function timeRefusals(runtime: Runtime): Promise<string[][]> {
  const tooLarge = Buffer.alloc(MAX_BYTES + 1, "a");
  const files = {
    "Too many bytes": tooLarge,
    "Too many rows": Buffer.from(`名称,城市,价格,库存\n${"测试酒店,北京,300,5\n".repeat(2 * MAX_ROWS)}`),
    "A gzip file that unpacks too far": gzipSync(tooLarge),
    "A workbook that unpacks too far": zipSync({ "xl/worksheets/sheet1.xml": tooLarge }),
  };
  const rows: string[][] = [];
  for (const [name, bytes] of Object.entries(files)) {
    const request = { kind: "hotel", bytes, fileName: "bench", locale: "en" } as const;
    const start = performance.now();
    const error: unknown = await importFile(runtime, { userId: "bench", channel: "cli" }, request)
      .next()
      .catch((thrown) => thrown);
    if (!isAppError(error) || error.code !== "too_large") throw new Error(`${name}: not refused for its size.`);
    rows.push([name, (bytes.length / 2 ** 20).toFixed(2), (performance.now() - start).toFixed(0)]);
  }
  return rows;
}
