import { isAppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import { inBatches } from "./batches";
import { plain, type Reader } from "./cells/reader";
import type { Cell, Row } from "./file/sheet";
import { FORMS } from "./kinds";
import type { Field } from "./kinds/field";
import { refusal } from "./refusal";
import { splitNumberFinder } from "./split-numbers";
import type { Table } from "./table";
import { cityFromRoute, takesCityFromRoute } from "./tour-city";

/** The longest cell that most fields take. It also bounds the work of the patterns that read cells. */
const MAX_LENGTH = 2000;
/** The most readings cached for a column. One with more distinct values holds names, which do not repeat. */
const MAX_REMEMBERED = 10_000;
const PLACEHOLDER = /^(?:[-—–/]*|n\/?a|null|暂无)$/i;
const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|#+)$/;

/** What is wrong with a row, and the field to blame. */
export interface Flaw {
  field?: string;
  /** Which column, of a field that has several. */
  index?: number;
  /** The text of a title or a note, which is in no column. */
  note?: string;
  cause: Text;
}

/** A row's fields by their ids. With any flaw, the values are not to be used. */
interface Reading {
  values: Record<string, unknown>;
  flaws: Flaw[];
  warnings: Flaw[];
}

type Outcome = { value?: unknown; cause?: Text; warning?: Text };

export function flawOf(error: unknown): Flaw {
  if (!isAppError(error)) throw error;
  return { field: error.field, cause: { zh: error.say("zh"), en: error.say("en") } };
}

/** Gives the function that turns a row into its fields' values, or into the flaws of its cells. */
export async function rowReader(table: Table, today: Day): Promise<(row: Row) => Reading> {
  const readers: { field: string; index: number; isRepeated?: boolean; read(row: Row): Outcome }[] = [];
  for (const [id, field] of Object.entries(FORMS[table.kind].fields)) {
    const indexes = [...table.columns.keys()].filter((index) => table.columns[index]?.field === id);
    // An optional field that nothing gives need not be read for each row.
    if (indexes.length === 0 && (field.required || table.defaults.has(id))) indexes.push(-1);
    for (const index of indexes) {
      readers.push({
        field: id,
        index,
        isRepeated: field.isRepeated,
        read: await fieldReader(table, id, field, index, today),
      });
    }
  }
  const readCells = (row: Row): Reading => {
    const reading: Reading = { values: {}, flaws: [], warnings: [] };
    const { values } = reading;
    for (const { field, index, isRepeated, read } of readers) {
      const { value, cause, warning } = read(row);
      if (cause) reading.flaws.push({ field, index, cause });
      if (warning) reading.warnings.push({ field, index, cause: warning });
      if (!isRepeated) values[field] = value;
      else if (value) values[field] = [...((values[field] as unknown[]) ?? []), value];
    }
    return reading;
  };
  const findSplit = splitNumberFinder(table, (row) => readCells(row).flaws.length === 0);
  return (row) => {
    const isTooWide = table.sheet.separator && row.cells.length > table.columns.length;
    const flaw = findSplit(row) ?? (isTooWide ? TOO_WIDE : undefined);
    return flaw ? { values: {}, flaws: [flaw], warnings: [] } : readCells(row);
  };
}

const STRUCK: Outcome = {
  cause: {
    zh: "已划掉；请改正这个单元格，或划掉整行",
    en: "is struck out; correct the cell, or strike out the whole row",
  },
};

function sharedStock(rows: string): Text {
  return {
    zh: `第 ${rows} 行合用这一个库存，导入后每行各有这么多；如果这是总数，请分到各行`,
    en: `this one stock covers rows ${rows}, and each is given all of it; if it is their total, share it out`,
  };
}

const TOO_WIDE: Flaw = {
  cause: {
    zh: "单元格比表头多；含分隔符的值要加引号",
    en: "has more cells than the header; a value with the separator in it needs quotation marks",
  },
};

async function fieldReader(
  table: Table,
  id: string,
  field: Field,
  index: number,
  today: Day,
): Promise<(row: Row) => Outcome> {
  const whenEmpty = defaultOf(table, id, field, today);
  if (index < 0) return id === "city" && takesCityFromRoute(table) ? cityFromRoute(table) : () => whenEmpty;

  const texts = new Map<string, string>();
  const numbers = new Set<number>();
  for await (const rows of inBatches(table.rows)) {
    for (const { cells } of rows) {
      const cell = cells[index];
      if (typeof cell === "number") numbers.add(cell);
      if (typeof cell === "string" && cell.length <= MAX_LENGTH && !texts.has(cell)) texts.set(cell, plain(cell));
    }
  }
  const header = table.columns[index]?.header ?? "";
  const read = field.read({ header, today, caption: table.caption, texts: [...texts.values()], numbers: [...numbers] });
  // Most columns repeat a few values, and a place takes long to look up.
  const outcomes = new Map<Cell, Outcome>();
  // 暂无 (none yet) is not a blank in the date column, since a row with no date would run daily.
  const isBlank = (cell: Cell): boolean => PLACEHOLDER.test(String(cell)) && !(id === "date" && cell === "暂无");
  return ({ cells, struck, merged }) => {
    if (struck?.includes(index)) return STRUCK;
    const cell = cells[index] ?? "";
    const outcome = outcomes.get(cell) ?? (isBlank(cell) ? whenEmpty : attempt(read, cell, field.maxLength));
    if (outcomes.size < MAX_REMEMBERED) outcomes.set(cell, outcome);
    const sharers = id === "stock" && outcome.value ? merged?.[index] : undefined;
    return sharers ? { ...outcome, warning: sharedStock(sharers) } : outcome;
  };
}

function attempt(read: ReturnType<Reader<unknown>>, cell: Cell, maxLength = MAX_LENGTH): Outcome {
  if (SPREADSHEET_ERROR.test(String(cell))) {
    return {
      cause: { zh: "公式出错，或保存时没有计算结果", en: "a formula that failed, or was saved without its result" },
    };
  }
  if (String(cell).length > maxLength) return { cause: { zh: "内容过长", en: "is too long" } };
  if (String(cell).includes("\ufffd")) return { cause: { zh: "含有乱码", en: "holds damaged characters" } };
  try {
    const warnings: Text[] = [];
    return { value: read(cell, (warning) => warnings.push(warning)), warning: warnings[0] };
  } catch (error) {
    return { cause: flawOf(error).cause };
  }
}

/** Reads a value that stands in no column: one that is given for all rows, or typed in a form. */
export function readAlone({ read, required, maxLength }: Field, given: string, today: Day): Outcome {
  if (!given) return required ? { cause: { zh: "不能为空", en: "must not be empty" } } : {};
  return attempt(read({ header: "", today, texts: [plain(given)] }), given, maxLength);
}

function defaultOf({ defaults }: Table, id: string, field: Field, today: Day): Outcome {
  const given = defaults.get(id);
  if (!given) return readAlone(field, "", today);
  const { value, cause, warning } = readAlone(field, given, today);
  if (cause) throw refusal({ zh: `${id}=${given}：${cause.zh}`, en: `${id}=${given}: ${cause.en}` });
  return { value, warning };
}
