import { isDeepStrictEqual } from "node:util";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { Draft } from "@/lib/travel/catalogue/product";
import type { Fault, Progress } from "./api";
import { inBatches } from "./batches";
import type { Row } from "./file/sheet";
import { type Gathered, gather } from "./gather";
import { FORMS } from "./kinds";
import { type Flaw, flawOf, rowReader } from "./row-reader";
import type { Table } from "./table";

const MAX_FAULTS = 200;
const SHOWN_LENGTH = 80;
const FARE_FIELDS = ["seat", "price", "currency", "stock", "sleeps", "seats"];

const WITHDRAWN: Record<"hidden" | "struck", Text> = {
  hidden: { zh: "该行已隐藏，未导入", en: "the row is hidden, and was left out" },
  struck: { zh: "该行已划掉，未导入", en: "the row is struck out, and was left out" },
};

type Values = Record<string, unknown>;

export interface Checked extends Gathered {
  faults: Fault[];
  faultCount: number;
  warnings: Fault[];
  warningCount: number;
  /** Rows that are good in themselves, but are not loaded because another row or a stored product contradicts them. */
  disputed: Set<number>;
  addFault(row: Row, flaw: Flaw): void;
  /** Tells the operator something of a row, and keeps nothing out. */
  addWarning(row: Row, flaw: Flaw): void;
}

/** Reads every row, and keeps what the good ones describe and what is wrong with the others. */
export async function* checkRows(table: Table, today: Day, locale: Locale): AsyncGenerator<Progress, Checked> {
  const read = await rowReader(table);
  const { build } = FORMS[table.kind];
  const rowsByNumber = new Map(table.rows.map((row) => [row.number, row]));
  const valuesAt = (number: number): Values => read(rowsByNumber.get(number) ?? table.header).values;
  const checked: Checked = {
    services: new Map(),
    sights: new Map(),
    draftAt: (number) => build(valuesAt(number), today) as Draft,
    faults: [],
    faultCount: 0,
    warnings: [],
    warningCount: 0,
    disputed: new Set(),
    addFault(row, flaw) {
      if (++checked.faultCount <= MAX_FAULTS) checked.faults.push(faultOf(table, row, flaw, locale));
    },
    addWarning(row, flaw) {
      if (++checked.warningCount <= MAX_FAULTS) checked.warnings.push(faultOf(table, row, flaw, locale));
    },
  };
  for (const row of table.withdrawn) checked.addWarning(row, { cause: WITHDRAWN[row.isHidden ? "hidden" : "struck"] });

  // What holds for many cells of a column is said once, at the first.
  const said = new Set<string>();
  const flawsOf = (row: Row): Flaw[] => {
    const { values, flaws, warnings } = read(row);
    if (flaws.length > 0) return flaws;
    for (const warning of warnings) {
      const words = `${warning.field} ${warning.cause.en}`;
      if (!said.has(words)) checked.addWarning(row, warning);
      said.add(words);
    }
    try {
      const clash = gather(checked, build(values, today), row.number);
      if (!clash) return [];
      checked.disputed.add(clash.otherRow);
      return [{ field: differingField(values, valuesAt(clash.otherRow)), cause: clash.cause(clash.otherRow) }];
    } catch (error) {
      return [flawOf(error)];
    }
  };

  let done = 0;
  for await (const rows of inBatches(table.rows)) {
    for (const row of rows) {
      for (const flaw of flawsOf(row)) checked.addFault(row, flaw);
    }
    done += rows.length;
    yield { type: "progress", stage: "checking", done, total: table.rows.length };
  }
  return checked;
}

/** The field to blame when two rows clash. The fare's own come last, since the rows of one product differ in those. */
function differingField(values: Values, others: Values): string | undefined {
  const differing = Object.keys(values).filter(
    (id) => values[id] !== undefined && others[id] !== undefined && !isDeepStrictEqual(values[id], others[id]),
  );
  return differing.find((id) => !FARE_FIELDS.includes(id)) ?? differing[0];
}

function faultOf({ kind, columns, defaults }: Table, row: Row, flaw: Flaw, locale: Locale): Fault {
  const { field, cause } = flaw;
  const { fields } = FORMS[kind];
  // A flaw of the whole row is put down to its first field, which names the product.
  const [id = ""] = field ? [field] : Object.keys(fields);
  const index = flaw.index ?? columns.findIndex((column) => column.field === id);
  const value = String(row.cells[index] ?? "") || (defaults.get(id) ?? "");
  return {
    row: row.number,
    column: columns[index]?.header || (fields[id]?.label[locale] ?? ""),
    value: value.slice(0, SHOWN_LENGTH),
    cause: cause[locale],
  };
}
