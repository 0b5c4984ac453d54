/** Begins a CSV file. Without it, Excel reads the file in the machine's own encoding and not as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Matches where a spreadsheet would see a formula begin: at the start of a cell, or after a character that it might
 * take for the separator. Spaces and invisible characters before the sign do not prevent that.
 */
const FORMULA = /^(?=\s*[\t\r])|(?<=^|[;\t\r\n])(?=[\s\p{Cc}\p{Cf}"]*[=+\-@＝＋－＠﹦﹢﹣﹫])/gu;

/**
 * Matches digits that a spreadsheet would spoil by reading them as a number: it drops a leading zero, and rounds long
 * ones.
 */
const FRAGILE_DIGITS = /^(?=0\d+$|\d{12,}$)/;

/** One line of CSV. An apostrophe makes a spreadsheet take what follows as text. */
export function csvLine(cells: (string | number)[]): string {
  const written = cells.map((cell) => {
    if (typeof cell === "number") return String(cell);
    const text = cell.replace(FORMULA, "'").replace(FRAGILE_DIGITS, "'");
    return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(",")}\r\n`;
}
