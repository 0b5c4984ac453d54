import type { ImportKind, Preview, ReadOptions } from "./api";
import { likelierKind, missingFields, problemsOf } from "./problems";
import { type Recall, readTable } from "./table";

const SHOWN_ROWS = 10;
const SHOWN_LENGTH = 200;

/** How a file would be read. Throws only when it cannot be read at all. */
export async function preview(
  bytes: Uint8Array,
  fileName: string,
  kind: ImportKind,
  options: ReadOptions = {},
  recall?: Recall,
): Promise<Preview> {
  const table = await readTable(bytes, fileName, kind, options, recall);
  const { sheet, sheets, header, columns, rows } = table;
  return {
    encoding: sheet.encoding ?? null,
    separator: sheet.separator ?? null,
    sheet: sheet.name ?? null,
    sheets,
    headerRow: header.number,
    columns: columns.map(({ letter, header, field }) => ({ letter, header, field })),
    remembered: table.remembered,
    rows: rows.slice(0, SHOWN_ROWS).map(({ number, cells }) => ({
      row: number,
      cells: columns.map((_, index) => String(cells[index] ?? "").slice(0, SHOWN_LENGTH)),
    })),
    rowCount: rows.length,
    missing: missingFields(table).map(({ id }) => id),
    otherKind: likelierKind(table) ?? null,
    problems: problemsOf(table),
  };
}
