/** Without it, Excel reads the file in the machine's own encoding. */
export const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Where a formula could begin: at the start of a cell, or after what a spreadsheet that is set to another separator
 * would take for one. Spaces and invisible characters before the sign do not stop it.
 */
const FORMULA = /^(?=\s*[\t\r])|(?<=^|[;\t\r\n])(?=[\s\p{Cc}\p{Cf}"]*[=+\-@＝＋－＠﹦﹢﹣﹫])/gu;

/** As a number, this would lose a leading zero or its last digits. */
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
