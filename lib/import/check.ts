import type { Locale } from "../locale";
import type { Day } from "../time";
import type { Fault, Progress } from "./api";
import { inBatches } from "./batches";
import type { Row } from "./file/sheet";
import { type Gathered, gather } from "./gather";
import { FORMS } from "./kinds";
import { type Flaw, flawOf, rowReader } from "./row-reader";
import type { Table } from "./table";

const MAX_FAULTS = 200;
const SHOWN_LENGTH = 80;

export interface Checked extends Gathered {
  faults: Fault[];
  faultCount: number;
  /** Rows that were good in themselves, until a later row contradicted them. Neither is loaded. */
  disputed: Set<number>;
}

/** Reads every row, and keeps what the good ones describe and what is wrong with the others. */
export async function* checkRows(table: Table, today: Day, locale: Locale): AsyncGenerator<Progress, Checked> {
  const checked: Checked = { services: new Map(), sights: new Map(), faults: [], faultCount: 0, disputed: new Set() };
  const read = await rowReader(table);
  const flawsOf = (row: Row): Flaw[] => {
    const { values, flaws } = read(row);
    if (flaws.length > 0) return flaws;
    try {
      const clash = gather(checked, FORMS[table.kind].build(values, today), row.number);
      if (!clash) return [];
      checked.disputed.add(clash.otherRow);
      return [{ field: Object.keys(values)[0], cause: clash.cause(clash.otherRow) }];
    } catch (error) {
      return [flawOf(error)];
    }
  };

  let done = 0;
  for await (const rows of inBatches(table.rows)) {
    for (const row of rows) {
      for (const flaw of flawsOf(row)) {
        if (++checked.faultCount <= MAX_FAULTS) checked.faults.push(faultOf(table, row, flaw, locale));
      }
    }
    done += rows.length;
    yield { type: "progress", stage: "checking", done, total: table.rows.length };
  }
  return checked;
}

function faultOf({ kind, columns, defaults }: Table, row: Row, { field, cause }: Flaw, locale: Locale): Fault {
  const index = field ? columns.findIndex((column) => column.field === field) : row.cells.length - 1;
  const value = String(row.cells[index] ?? "") || (defaults.get(field ?? "") ?? "");
  return {
    row: row.number,
    column: columns[index]?.header || (FORMS[kind].fields[field ?? ""]?.label[locale] ?? ""),
    value: value.slice(0, SHOWN_LENGTH),
    cause: cause[locale],
  };
}
