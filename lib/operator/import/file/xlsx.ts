import { openArchive, type Walk } from "@/lib/platform/archive";
import { isAppError } from "@/lib/platform/errors";
import { MAX_BYTES } from "../api";
import { refusal } from "../refusal";
import { significant } from "./number-format";
import { addRow, type Cell, indexOfLetter, MAX_COLUMNS, type Row, type Sheet, TOP_ROWS, tooManyBytes } from "./sheet";
import { isOn, type RichText, readWorkbook, richText, unescaped, type Workbook } from "./workbook";

const MAX_SHEETS = 50;
/** Stands for a formula that was saved without its result. */
const NO_RESULT = "#VALUE!";

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  const walk = await openArchive(bytes, MAX_BYTES, tooManyBytes).catch(asRefusal);
  const book = await readWorkbook(walk).catch(asRefusal);
  if (book.sheets.length === 0) asRefusal();
  const sheets: Sheet[] = [];
  for (const { name, path } of book.sheets.slice(0, MAX_SHEETS)) {
    const read = (limit: number): Promise<Grid> => readGrid(walk, book, path, limit).catch(asRefusal);
    const { rows, hiddenColumns } = await read(TOP_ROWS);
    sheets.push({
      name,
      hiddenColumns,
      top: rows.slice(0, TOP_ROWS),
      readAll: async () => (await read(Infinity)).rows,
    });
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

interface Grid {
  rows: Row[];
  hiddenColumns: Set<number>;
}

async function readGrid(walk: Walk, book: Workbook, path: string, limit: number): Promise<Grid> {
  const grid: Grid = { rows: [], hiddenColumns: new Set() };
  const merges: string[] = [];
  let row: Row = { number: 0, cells: [] };
  let [column, isFormula] = [0, false];
  let attributes: Record<string, string> = {};
  const put = (value: Cell, isStruck = false): void => {
    if (column >= MAX_COLUMNS) return;
    setCell(row, column, value, value !== "" && (isStruck || book.styles[Number(attributes.s ?? 0)]?.isStruck));
  };
  const putText = (rich?: RichText): void => put(rich?.text ?? "", rich?.isStruck);
  const putValue = (text: string): void => {
    if (attributes.t === "s") putText(book.strings[Number(text)]);
    // A program that leaves formulas uncalculated saves 0 for each, which is not a result.
    else if (!(isFormula && book.awaitsCalculation && text === "0")) put(cellOf(text, attributes, book));
  };
  const inlineText = richText("is", putText);

  await walk(path, {
    open(element, given) {
      inlineText.open(element, given);
      if (element === "mergeCell") merges.push(given.ref ?? "");
      if (element === "col" && isHidden(given.hidden, given.width)) {
        const last = Math.min(Number(given.max), MAX_COLUMNS);
        for (let at = Math.max(Number(given.min), 1); at <= last; at++) grid.hiddenColumns.add(at - 1);
      }
      if (element === "row") {
        [row, column] = [{ number: Number(given.r ?? row.number + 1), cells: [] }, -1];
        if (isHidden(given.hidden, given.ht)) row.isHidden = true;
      }
      if (element === "c")
        [column, attributes, isFormula] = [given.r ? addressOf(given.r).column : column + 1, given, false];
      if (element === "f") isFormula = true;
    },
    close(element, text) {
      inlineText.close(element, text);
      if (element === "f") put(NO_RESULT);
      if (element === "v" && (text !== "" || attributes.t === "str")) putValue(text);
      if (element === "row") addRow(grid.rows, row);
    },
    isDone: () => grid.rows.length >= limit,
  });
  fillMerges(grid.rows, merges);
  return grid;
}

function isHidden(flag?: string, size?: string): boolean {
  return isOn(flag) || Number(size) === 0;
}

function setCell(row: Row, column: number, value: Cell, isStruck?: boolean): void {
  while (row.cells.length < column) row.cells.push("");
  row.cells[column] = value;
  if (isStruck) row.struck = [...(row.struck ?? []), column];
}

function addressOf(reference: string): { column: number; row: number } {
  const digitsAt = reference.search(/\d/);
  return { column: indexOfLetter(reference.slice(0, digitsAt)), row: Number(reference.slice(digitsAt)) };
}

function cellOf(text: string, { t: type = "n", s: style = "0" }: Record<string, string>, book: Workbook): Cell {
  if (type === "b") return text === "1" ? "true" : "false";
  if (type !== "n") return unescaped(text);
  const value = significant(Number(text));
  return book.styles[Number(style)]?.format(value, book.countsFrom1904) ?? value;
}

/** A cell that is merged down a column, such as a train's number beside its classes, belongs to each of its rows. */
function fillMerges(rows: Row[], merges: string[]): void {
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  for (const merge of merges) {
    const [first, last] = merge.split(":").map(addressOf);
    if (!first || !last || first.column >= MAX_COLUMNS) continue;
    const { column } = first;
    let index = indexes.get(first.row) ?? rows.length;
    const top = rows[index];
    const value = top?.cells[column] ?? "";
    if (!top || value === "") continue;
    for (let row = rows[++index]; row && row.number <= last.row && !row.cells[column]; row = rows[++index]) {
      setCell(row, column, value, top.struck?.includes(column));
      for (const sharer of [top, row]) sharer.merged = { ...sharer.merged, [column]: `${first.row}-${last.row}` };
    }
  }
}
