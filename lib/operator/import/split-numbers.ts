// In a file split by commas, 1,280 with no quotation marks is two cells, and moves the rest of its row to the right.
import type { Text } from "@/lib/platform/locale";
import { plain } from "./cells/reader";
import type { Row } from "./file/sheet";
import type { Table } from "./table";

const THOUSANDS = /^[^\d.]{0,4}[1-9]\d{0,2}$/;
const UNITS = /^\d{3}(?:\.\d+)?\D{0,8}$/;
const NOTES = /^(?:备注|注|notes?|remarks?|comments?)$/;

/**
 * Gives the function that finds such a number. A price of 553 beside a stock of 120 looks the same, so the row must
 * also show that it has moved, by a cell too many or a number among the notes, and must make sense when it is mended.
 */
export function splitNumberFinder(
  { sheet, header, columns, rows }: Table,
  makesSense: (row: Row) => boolean,
): (row: Row) => { field: string; cause: Text } | undefined {
  if (sheet.separator !== "," && sheet.separator !== "，") return () => undefined;
  const widthOf = ({ width, cells }: Row): number => width ?? cells.length;
  const fullRows = rows.filter(({ cells }) => cells.length > columns.length / 2);
  const narrowest = fullRows.reduce((least, row) => Math.min(least, widthOf(row)), widthOf(header));
  const notes = columns.findIndex(({ header, field, isChosen }) => !field && !isChosen && NOTES.test(plain(header)));

  return (row) => {
    const { cells } = row;
    if (widthOf(row) <= narrowest && !/^[\d.]+$/.test(String(cells[notes]))) return undefined;
    for (const [at, { field }] of columns.entries()) {
      const [first, second] = [String(cells[at]), String(cells[at + 1])];
      if (!field || !THOUSANDS.test(first) || !UNITS.test(second)) continue;
      const whole = first + second;
      if (!makesSense({ ...row, cells: cells.toSpliced(at, 2, whole) })) continue;
      const cause = {
        zh: `可能是被逗号拆开的 ${first},${second}；请写成 ${whole} 或加引号，并让每行的单元格与表头一样多`,
        en: `may be ${first},${second} split at its comma; write ${whole} or quote it, and give each row as many cells as the header`,
      };
      return { field, cause };
    }
    return undefined;
  };
}
