import type { Text } from "@/lib/platform/locale";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import type { Cell } from "../file/sheet";

/** What settles the doubts about one cell: the unit in its header, and how its neighbours are written. */
export interface Column {
  header: string;
  /** What a title or a note says of the whole table's sums, such as 万元 in "单位：万元". */
  caption?: string;
  /** What a date with no year is counted from. */
  today?: Day;
  /** Its distinct written values, as `plain` gives them. */
  texts: string[];
  /** Its distinct values that a workbook holds as numbers. */
  numbers?: number[];
}

export type Warn = (cause: Text) => void;

/**
 * Looks at a column, and gives the function that reads its cells or throws a refusal. No cell is empty.
 * A reader that makes a choice for the operator names it to `warn`, and the report passes it on.
 */
export type Reader<Value> = (column: Column) => (cell: Cell, warn?: Warn) => Value;

/** People space out short names to line them up, as in 硬　座. */
export function closeUp(text: string): string {
  return text.replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
}

/** Half-width, lower-case and simplified. */
export function plain(cell: Cell): string {
  return closeUp(normalise(String(cell).normalize("NFKC")));
}
