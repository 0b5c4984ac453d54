import type { ImportKind } from "./api";
import { isCurrency } from "./cells/prices";
import { plain } from "./cells/reader";
import type { Cell, Row } from "./file/sheet";
import { FORMS } from "./kinds";

const MAX_HEADER = 80;
/** A unit or a note: 票价(元), 票价/元, "Price [CNY]", "price_usd". */
const NOTE = /[([【].*|\/.*|[ _](?:in )?(?:cny|rmb|usd|eur|gbp|jpy|hkd|kg|hours|minutes|min)$/;

function keyOf(header: Cell): string {
  const text = plain(String(header).slice(0, MAX_HEADER));
  return text
    .replace(/^[([【][^)\]】]*[)\]】]/, "")
    .replace(NOTE, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const indexes = new Map<ImportKind, Map<string, string>>();

function indexFor(kind: ImportKind): Map<string, string> {
  const index = indexes.get(kind) ?? new Map<string, string>();
  if (index.size > 0) return index;
  const fields = Object.entries(FORMS[kind].fields);
  for (const [id] of fields) index.set(keyOf(id), id);
  for (const [id, { label, aliases }] of fields) {
    for (const name of [label.zh, label.en, ...aliases]) index.set(keyOf(name), id);
  }
  indexes.set(kind, index);
  return index;
}

/** The field that a header names, in either language or in both ("车次 Train"). */
export function fieldNamed(kind: ImportKind, header: Cell): string | undefined {
  const [index, key] = [indexFor(kind), keyOf(header)];
  const [chinese, english] = [key.replace(/[a-z]/g, ""), key.replace(/[^a-z]/g, "")];
  return index.get(key) ?? (english.length > 1 ? index.get(chinese) : undefined);
}

/** The row that names the most fields, and how many it names. */
export function findHeader(kind: ImportKind, rows: Row[]): { row?: Row; score: number } {
  const scores = rows.map(({ cells }) => new Set(cells.flatMap((cell) => fieldNamed(kind, cell) ?? [])).size);
  const score = Math.max(0, ...scores);
  if (score > 1) return { row: rows[scores.indexOf(score)], score };
  // With headers of the operator's own, it is the first row as wide as the table.
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return { row: rows.find(({ cells }) => cells.length === width), score };
}

const UNIT =
  /^(?:-?|[百千万]元?|元\/.+|'?000s?|[张间个位人辆天分星]|小时|分钟|公斤|kg|h|hours|min|minutes|days|seats|rooms|pcs)$/;

/** Takes a row of units under the header into it. Also gives the number of the header's last row. */
export function withUnits(header: Row, rows: Row[]): [Row, number] {
  const next = rows[rows.indexOf(header) + 1];
  const units = next?.cells.map((cell) => plain(cell).replace(/[()[\]]/g, "")) ?? [];
  if (!next || !units.every((unit) => UNIT.test(unit) || isCurrency(unit))) return [header, header.number];
  const cells = header.cells.map((cell, at) => (/[^-]/.test(units[at] ?? "") ? `${cell} (${units[at]})` : cell));
  return [{ ...header, cells }, next.number];
}
