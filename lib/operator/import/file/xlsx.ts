import { isAppError } from "@/lib/platform/errors";
import { refusal } from "../refusal";
import { openArchive, type Walk } from "./archive";
import { serialToText } from "./serial";
import { addRow, type Cell, indexOfLetter, MAX_COLUMNS, type Row, type Sheet, TOP_ROWS } from "./sheet";
import { readWorkbook, richText, unescaped, type Workbook } from "./workbook";

const MAX_SHEETS = 50;
/** Stands for a formula that was saved without its result. */
const NO_RESULT = "#VALUE!";

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  const walk = await openArchive(bytes).catch(asRefusal);
  const book = await readWorkbook(walk).catch(asRefusal);
  if (book.sheets.length === 0) asRefusal();
  const sheets: Sheet[] = [];
  for (const { name, path } of book.sheets.slice(0, MAX_SHEETS)) {
    const read = (limit: number): Promise<Row[]> => readRows(walk, book, path, limit).catch(asRefusal);
    sheets.push({ name, top: (await read(TOP_ROWS)).slice(0, TOP_ROWS), readAll: () => read(Infinity) });
  }
  return sheets;
}

function asRefusal(error?: unknown): never {
  if (isAppError(error)) throw error;
  throw refusal({
    zh: "文件已损坏，或不是 .xlsx 工作簿。请另存为 .xlsx 或 CSV。",
    en: "The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV.",
  });
}

async function readRows(walk: Walk, book: Workbook, path: string, limit: number): Promise<Row[]> {
  const rows: Row[] = [];
  const merges: string[] = [];
  let [number, column] = [0, 0];
  let cells: Cell[] = [];
  let attributes: Record<string, string> = {};
  const put = (value: Cell): void => {
    if (column >= MAX_COLUMNS) return;
    while (cells.length < column) cells.push("");
    cells[column] = value;
  };
  const inlineText = richText("is", put);

  await walk(path, {
    open(element, given) {
      if (element === "mergeCell") merges.push(given.ref ?? "");
      if (element === "row") [number, column, cells] = [Number(given.r ?? number + 1), -1, []];
      if (element === "c") [column, attributes] = [given.r ? addressOf(given.r).column : column + 1, given];
    },
    close(element, text) {
      inlineText(element, text);
      if (element === "f") put(NO_RESULT);
      if (element === "v" && (text !== "" || attributes.t === "str")) put(cellOf(text, attributes, book));
      if (element === "row") addRow(rows, number, cells);
    },
    isDone: () => rows.length >= limit,
  });
  fillMerges(rows, merges);
  return rows;
}

function addressOf(reference: string): { column: number; row: number } {
  const digitsAt = reference.search(/\d/);
  return { column: indexOfLetter(reference.slice(0, digitsAt)), row: Number(reference.slice(digitsAt)) };
}

const SHORTEST_PHONE = 9;

function cellOf(text: string, { t: type = "n", s: style = "0" }: Record<string, string>, book: Workbook): Cell {
  if (type === "s") return book.strings[Number(text)] ?? "";
  if (type === "b") return text === "1" ? "true" : "false";
  if (type !== "n") return unescaped(text);
  // Excel shows 15 digits, which hides the noise in a formula's result.
  const value = Number(Number(text).toPrecision(15));
  const format = book.formats[Number(style)];
  if (!format) return value;
  const codes = format.replace(/"[^"]*"|\\.|\[(?!h+\])[^\]]*\]|general/gi, "");
  if (/h/i.test(codes)) return serialToText(value, book.countsFrom1904);
  if (/[ymd]/i.test(codes)) return serialToText(value, book.countsFrom1904).replace(" 00:00", "");
  // A phone number's leading zeros are often only in its format, such as 0000-00000000.
  const zeros = /^[0 ()-]+$/.test(codes) ? codes.replace(/[^0]/g, "").length : 0;
  if (zeros >= SHORTEST_PHONE && /^\d+$/.test(text) && text.length < zeros) return text.padStart(zeros, "0");
  // A sum's currency is often only in its format.
  const currency = /[A-Z]{3}|(?:[A-Z]{1,2})?\$|[€£₩฿]/.exec(format.replace(/\[\$([^\]-]*)[^\]]*\]|general/gi, "$1"));
  return currency ? `${currency[0]}${value.toFixed(2)}` : value;
}

/** A cell that is merged down a column, such as a train's number beside its classes, belongs to each of its rows. */
function fillMerges(rows: Row[], merges: string[]): void {
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  for (const merge of merges) {
    const [first, last] = merge.split(":").map(addressOf);
    if (!first || !last || first.column >= MAX_COLUMNS) continue;
    let index = indexes.get(first.row) ?? rows.length;
    const value = rows[index]?.cells[first.column] ?? "";
    if (value === "") continue;
    for (let row = rows[++index]; row && row.number <= last.row && !row.cells[first.column]; row = rows[++index]) {
      while (row.cells.length < first.column) row.cells.push("");
      row.cells[first.column] = value;
    }
  }
}
