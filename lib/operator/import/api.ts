// What goes in and out of the importer. All of it is plain JSON, and a page may import this file.
import { z } from "zod";
import type { Text } from "@/lib/platform/locale";

export const ImportKind = z.enum(["train", "flight", "concert", "hotel", "car", "tour", "insurance", "sight"]);
export type ImportKind = z.infer<typeof ImportKind>;

/** The limit on a file's size, and also on all that a compressed file or a workbook unpacks to. */
export const MAX_MEGABYTES = 64;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ROWS = 150_000;

export const ReadOptions = z.object({
  /** By a column's letter: its field, or null to leave it out. Other columns go by their headers. */
  mapping: z.record(z.string().max(3), z.string().max(40).nullable()).optional(),
  /** Leaves aside the mapping that is remembered for these headers. An import then replaces it. */
  forgetMapping: z.boolean().optional(),
  /** By a field's id or label: the value for rows that have none. */
  set: z.record(z.string().max(40), z.string().max(2000)).optional(),
  /** Needed only when several sheets of a workbook fit. */
  sheet: z.string().max(100).optional(),
});
export type ReadOptions = z.infer<typeof ReadOptions>;

export const ImportOptions = ReadOptions.extend({
  kind: ImportKind,
  skipInvalid: z.boolean().optional(),
  dryRun: z.boolean().optional(),
  /** The answers to a report's `questions`, by `name`. */
  same: z.record(z.string().max(120), z.boolean()).optional(),
});
export type ImportOptions = z.infer<typeof ImportOptions>;

export interface FieldInfo {
  id: string;
  label: Text;
  required: boolean;
}

export interface ColumnInfo {
  letter: string;
  header: string;
  field: string | null;
}

export interface Preview {
  /** The encoding and the separator are null for a workbook. */
  encoding: string | null;
  separator: string | null;
  /** The sheet that is read, and all the workbook's sheets. */
  sheet: string | null;
  sheets: string[];
  headerRow: number;
  columns: ColumnInfo[];
  /** The columns that are read as the operator mapped them for an earlier file with the same headers. */
  remembered: ColumnInfo[];
  /** The first rows, with a cell for each column. */
  rows: { row: number; cells: string[] }[];
  rowCount: number;
  /** The required fields that neither a column nor `set` gives. */
  missing: string[];
  /** The kind that the headers clearly belong to, when it is not the one asked for. */
  otherKind: ImportKind | null;
  /** All that must be put right before the file can be imported, `missing` included. */
  problems: Text[];
}

/** What is said of one cell: why its row is refused or, as a warning, how it was read. */
export interface Fault {
  /** The row's number, as the spreadsheet shows it. */
  row: number;
  /** The header as it is written. */
  column: string;
  value: string;
  cause: string;
}

/** Asks the operator whether `name`, which is new in the file, is the product that is on sale as `other`. */
export interface Question {
  row: number;
  name: string;
  other: string;
}

export interface Report {
  /** When it is `refused`, faults kept every row out. A dry run that would have loaded is `checked`. */
  outcome: "loaded" | "checked" | "refused";
  /** Counts of rows. A loaded row is either new or updated, and all others are skipped. */
  loaded: number;
  skipped: number;
  new: number;
  updated: number;
  /** The first faults, of `faultCount`. */
  faults: Fault[];
  faultCount: number;
  /**
   * The first warnings, of `warningCount`: rows that were left out on purpose, and choices made. They keep no file out.
   */
  warnings: Fault[];
  warningCount: number;
  /** The headers of the columns that were not read. */
  ignoredColumns: string[];
  remembered: Preview["remembered"];
  /** Possible renames to ask the operator about. Each also counts as a fault until it is answered. */
  questions: Question[];
}

export interface Progress {
  type: "progress";
  stage: "checking" | "saving";
  done: number;
  total: number;
}

export type ImportEvent = Progress | { type: "report"; report: Report };
