import { normalise } from "@/lib/platform/text/normalise";
import type { Cell } from "../file/sheet";

/** What settles the doubts about one cell: the unit in its header, and how its neighbours are written. */
export interface Column {
  header: string;
  /** Its distinct values, as `plain` gives them. */
  texts: string[];
}

/** Looks at a column, and gives the function that reads its cells or throws a refusal. No cell is empty. */
export type Reader<Value> = (column: Column) => (cell: Cell) => Value;

/** People space out short names to line them up, as in 硬　座. */
export function closeUp(text: string): string {
  return text.replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
}

/** Half-width, lower-case and simplified. */
export function plain(cell: Cell): string {
  return closeUp(normalise(String(cell).normalize("NFKC")));
}
