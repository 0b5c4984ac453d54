import type { Text } from "@/lib/platform/locale";
import { findPlace } from "@/lib/travel/places";
import { type ColumnInfo, type ImportKind, MAX_ROWS, type ReadOptions } from "./api";
import { looksLikeDates } from "./cells/departures";
import { plain } from "./cells/reader";
import { WEEKDAY_PHRASE } from "./cells/weekdays";
import { openFile } from "./file/open";
import { letterOf, type Row, type Sheet, TOP_ROWS, tidy, tooManyRows } from "./file/sheet";
import { fieldNamed, fieldsNamed, findHeader, wholeHeader } from "./headers";
import { FORMS } from "./kinds";
import { captionOf, type Note, notesIn, withoutMargins } from "./margins";
import { refusal } from "./refusal";

type Mapping = NonNullable<ReadOptions["mapping"]>;

/** Gives the mapping that is remembered for a header. */
export type Recall = (kind: ImportKind, header: Row) => Promise<Mapping>;

export interface TableColumn extends ColumnInfo {
  /** True when the operator mapped the column or left it out, so that its header does not decide. */
  isChosen?: boolean;
  /** The field that its header names, when it is not read because the workbook hides it. */
  hides?: string;
}

/** A file as one kind reads it: its header found, and each column matched to a field. */
export interface Table {
  kind: ImportKind;
  sheet: Sheet;
  sheets: string[];
  /** The sheets that fit as well as the one that is read, when none was asked for. */
  rivals: string[];
  header: Row;
  columns: TableColumn[];
  isMappedByHand: boolean;
  remembered: ColumnInfo[];
  rows: Row[];
  /** The rows that are hidden or struck out, which are not among `rows`. */
  withdrawn: Row[];
  /** What a title or a note says of the table's sums. */
  caption?: string;
  /** The titles and notes that are not read, though they bear on what is charged. */
  notes: Note[];
  /** The value for rows that have none, by field. */
  defaults: Map<string, string>;
}

export async function readTable(
  bytes: Uint8Array,
  fileName: string,
  kind: ImportKind,
  options: ReadOptions,
  recall?: Recall,
): Promise<Table> {
  const all = await openFile(bytes, fileName);
  const sheets = all.flatMap(({ name }) => name ?? []);
  const allowed = all.filter(({ name }) => !options.sheet || name === undefined || name === options.sheet);
  if (allowed.length === 0) throw refusal(noSuchSheet(sheets));

  const [best, ...others] = allowed
    .map((sheet) => ({ sheet, ...findHeader(kind, sheet.top) }))
    .sort((a, b) => b.score - a.score || (b.row?.cells.length ?? 0) - (a.row?.cells.length ?? 0));
  if (!best?.row) throw refusal({ zh: "文件是空的。", en: "The file is empty." });
  const { sheet, row: named } = best;
  const [header, lastHeaderRow] = wholeHeader(kind, named, sheet.top);
  const rivals = others.filter(({ score }) => score === best.score).flatMap((other) => other.sheet.name ?? []);

  const written = await sheet.readAll();
  const body = withoutMargins(
    written.filter(({ number }) => number > lastHeaderRow),
    named,
  );
  const rows = body.filter((row) => !isWithdrawn(row));
  if (rows.length > MAX_ROWS) throw tooManyRows();
  const read = new Set(body);
  const skipped = written.filter((row) => row.number < header.number || (row.number > lastHeaderRow && !read.has(row)));
  const recalled = options.forgetMapping ? undefined : await recall?.(kind, header);
  const remembered = notOverridden(kind, recalled ?? {}, options.mapping ?? {});
  const mapping = { ...remembered, ...options.mapping };
  const columns = columnsOf(kind, header, mapping).map((column, at) =>
    sheet.hiddenColumns?.has(at) && column.field && !mapping[column.letter]
      ? { ...column, field: null, hides: column.field }
      : column,
  );
  if (kind === "tour") {
    findDepartures(columns, rows);
    findOrigins(columns, rows);
  }
  const given = Object.entries(options.set ?? {});
  const defaults = new Map(given.map(([name, value]) => [knownField(kind, name), tidy(value)]));
  return {
    kind,
    sheet,
    sheets,
    rivals,
    header,
    columns,
    isMappedByHand: Object.keys(mapping).length > 0,
    remembered: columns
      .filter(({ letter }) => letter in remembered)
      .map(({ letter, header, field }) => ({ letter, header, field })),
    rows,
    withdrawn: body.filter(isWithdrawn),
    caption: captionOf(
      written.filter(({ number }) => number < named.number || number > (body.at(-1)?.number ?? Infinity)),
    ),
    notes: notesIn(skipped, named),
    defaults,
  };
}

function noSuchSheet(sheets: string[]): Text {
  return {
    zh: `没有这个工作表。现有：${sheets.join("、")}。`,
    en: `There is no such sheet. The workbook has: ${sheets.join(", ")}.`,
  };
}

function isWithdrawn({ cells, isHidden = false, struck, merged }: Row): boolean {
  if (isHidden || !struck) return isHidden;
  // A merged cell, such as a hotel's name beside its rooms, stays for the other rows' sake.
  return cells.every((cell, at) => cell === "" || struck.includes(at) || merged?.[at]);
}

/** A new choice replaces the remembered one for its column, and for its field. */
function notOverridden(kind: ImportKind, remembered: Mapping, given: Mapping): Mapping {
  const chosen = Object.values(given).flatMap((name) => (name ? knownField(kind, name) : []));
  const isTaken = (field: string | null): boolean =>
    !!field && chosen.includes(field) && !FORMS[kind].fields[field]?.isRepeated;
  return Object.fromEntries(
    Object.entries(remembered).filter(([letter, field]) => !(letter in given) && !isTaken(field)),
  );
}

function columnsOf(kind: ImportKind, { cells }: Row, mapping: Mapping): TableColumn[] {
  const stray = Object.keys(mapping).find((letter) => !cells.some((_, index) => letterOf(index) === letter));
  if (stray) throw refusal({ zh: `表中没有 ${stray} 列。`, en: `The table has no column ${stray}.` });
  const chosen = Object.values(mapping).map((name) => name && knownField(kind, name));
  const named = fieldsNamed(
    kind,
    cells.map((cell, index) => (letterOf(index) in mapping ? "" : cell)),
  );
  return cells.map((cell, index) => {
    const [letter, header] = [letterOf(index), String(cell).slice(0, 80)];
    const name = mapping[letter];
    if (name) return { letter, header, field: knownField(kind, name), isChosen: true };
    if (name !== undefined) return { letter, header, field: null, isChosen: true };
    const field = named[index];
    const isFree = field && (FORMS[kind].fields[field]?.isRepeated || !chosen.includes(field));
    return { letter, header, field: isFree ? field : null };
  });
}

/** Agencies put departure dates under 出发时间, and under a "Start date" that has no end beside it. */
function findDepartures(columns: TableColumn[], rows: Row[]): void {
  const has = (id: string): boolean => columns.some(({ field }) => field === id);
  const column = columns.find(({ field, header, isChosen }, at) => {
    if (isChosen) return false;
    if (field === "firstDay") return /start/i.test(header) && !has("lastDay") && !has("weekdays");
    const texts = rows.slice(0, TOP_ROWS).map(({ cells }) => plain(cells[at] ?? ""));
    const namesDays = (text: string): boolean => looksLikeDates(text) || text.search(WEEKDAY_PHRASE) === 0;
    return (
      field === "start" && texts.some(namesDays) && !texts.some((text) => /\d:\d|点/.test(text.replace(" 00:00", "")))
    );
  });
  if (column && !has("date")) column.field = "date";
}

/** "Departs" may also head the cities that tours leave from. */
function findOrigins(columns: TableColumn[], rows: Row[]): void {
  const at = columns.findIndex(
    ({ field, header, isChosen }) => field === "start" && !isChosen && !/time|时/i.test(header),
  );
  const texts = rows.slice(0, TOP_ROWS).flatMap(({ cells }) => String(cells[at] ?? "") || []);
  const column = columns[at];
  if (!column || texts.length === 0 || !texts.every((text) => findPlace(text))) return;
  column.field = columns.some(({ field }) => field === "city") ? null : "city";
}

function knownField(kind: ImportKind, name: string): string {
  const ids = Object.keys(FORMS[kind].fields);
  const field = ids.includes(name) ? name : fieldNamed(kind, name);
  if (field) return field;
  throw refusal({
    zh: `没有“${tidy(name)}”这个字段。可用字段：${ids.join("、")}。`,
    en: `There is no field "${tidy(name)}". The fields are: ${ids.join(", ")}.`,
  });
}
