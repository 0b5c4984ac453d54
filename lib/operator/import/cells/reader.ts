import type { Text } from "@/lib/platform/locale";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import type { Cell } from "../file/sheet";

/**
 * The context that settles doubts about a cell: the unit in its header, and how the column's other cells are written.
 */
export interface Column {
  header: string;
  /** What a title or a note says of the whole table's sums, such as 万元 in "单位：万元". */
  caption?: string;
  /** The day from which a date with no year is given one. */
  today?: Day;
  /** Its distinct written values, as `plain` gives them. */
  texts: string[];
  /** Its distinct values that a workbook holds as numbers. */
  numbers?: number[];
}

export type Warn = (cause: Text) => void;

/**
 * Looks at a column, and gives the function that reads one of its cells or throws a refusal. That function never gets
 * an empty cell. If it makes a choice for the operator, it says so through `warn`, and the report passes that on.
 */
export type Reader<Value> = (column: Column) => (cell: Cell, warn?: Warn) => Value;

/** Removes the spaces that people put between Chinese characters to line names up, as in 硬　座. */
export function closeUp(text: string): string {
  return text.replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
}

/** A cell as plain text for matching: half-width, lower-case and in simplified Chinese. */
export function plain(cell: Cell): string {
  return closeUp(normalise(String(cell).normalize("NFKC")));
}
