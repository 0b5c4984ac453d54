import { stripVTControlCharacters } from "node:util";
import { AppError } from "@/lib/platform/errors";
import { MAX_MEGABYTES, MAX_ROWS } from "../api";

/** A workbook's number stays a number, since only a written one can be misread. An empty cell is "". */
export type Cell = string | number;

export interface Row {
  /** The row's number, as a spreadsheet shows it. */
  number: number;
  cells: Cell[];
  /** How many cells a line of text has, when its last ones are empty. */
  width?: number;
  isHidden?: boolean;
  /** The columns whose cells are struck out. */
  struck?: number[];
  /** By column, the rows that a merged cell covers, as "2-4". */
  merged?: Record<number, string>;
}

/** One way to read a file: a sheet of a workbook, or text split at one separator. Empty rows are left out. */
export interface Sheet {
  name?: string;
  encoding?: string;
  separator?: string;
  hiddenColumns?: Set<number>;
  /** The first rows, among which the header is. */
  top: Row[];
  readAll(): Promise<Row[]>;
}

export const TOP_ROWS = 40;
export const MAX_COLUMNS = 100;

const LETTERS = 26;
const A = "A".charCodeAt(0);

export function letterOf(index: number): string {
  const before = index >= LETTERS ? letterOf(Math.floor(index / LETTERS) - 1) : "";
  return before + String.fromCharCode(A + (index % LETTERS));
}

export function indexOfLetter(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - A + 1, 0) - 1;
}

/** One line of plain text: no control characters, and none that are invisible or reverse the text's direction. */
export function tidy(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/(?!\s)[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

export function addRow(rows: Row[], row: Row): void {
  const filled = row.cells.findLastIndex((cell) => cell !== "") + 1;
  if (filled === 0) return;
  if (rows.length >= MAX_ROWS + TOP_ROWS) throw tooManyRows();
  if (filled < row.cells.length) row.width = row.cells.length;
  row.cells = row.cells.slice(0, Math.min(filled, MAX_COLUMNS));
  rows.push(row);
}

export function tooManyRows(): AppError {
  const limit = MAX_ROWS.toLocaleString("en");
  return new AppError("too_large", {
    zh: `文件超过 ${limit} 行，请拆分后导入。`,
    en: `The file has more than ${limit} rows. Split it.`,
  });
}

export function tooManyBytes(): AppError {
  return new AppError("too_large", {
    zh: `文件或其解压后的内容超过 ${MAX_MEGABYTES} MB，请拆分后导入。`,
    en: `The file, or what it unpacks to, is larger than ${MAX_MEGABYTES} MB. Split it.`,
  });
}
