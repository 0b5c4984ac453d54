import { isDeepStrictEqual } from "node:util";
import { AppError } from "@/lib/platform/errors";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import type { Draft } from "@/lib/travel/catalogue/product";
import { type Fault, MAX_ROWS, type Progress, type Question } from "./api";
import { inBatches } from "./batches";
import type { FareClass } from "./cells/words";
import { categoryOf, strayDependents } from "./dependent-fares";
import type { Row } from "./file/sheet";
import { draftOf, entriesOf, type Gathered, gather, rowOf } from "./gather";
import { FORMS } from "./kinds";
import { variantsOf } from "./kinds/schedule";
import { type Flaw, flawOf, rowReader } from "./row-reader";
import type { Table } from "./table";

const MAX_FAULTS = 200;
/** The limit on a file's fares, of which a row makes one for each of its dates. */
const MAX_FARES = 2 * MAX_ROWS;
const SHOWN_LENGTH = 80;
const SHOWN_NOTE_LENGTH = 300;
const FARE_FIELDS = [
  "seat",
  "price",
  "weekendPrice",
  "childPrice",
  "infantPrice",
  "single",
  "deposit",
  "extras",
  "currency",
  "stock",
  "sleeps",
  "breakfast",
  "seats",
];

const WITHDRAWN: Record<"hidden" | "struck", Text> = {
  hidden: { zh: "该行已隐藏，未导入", en: "the row is hidden, and was left out" },
  struck: { zh: "该行已划掉，未导入", en: "the row is struck out, and was left out" },
};

const NO_ADULT: Text = {
  zh: "儿童价、婴儿价和单房差不能单独出售，而同一产品、同一日期没有对应的成人行",
  en: "a child's price, an infant's or a supplement is not sold alone, and no adult row has the same product and dates",
};
const SECOND_PRICE: Text = {
  zh: "成人票已经有一个这样的价格，该行未导入",
  en: "the adults' fare has such a price already, so this row was left out",
};
const NOTE_COLUMN: Text = { zh: "标题或附注", en: "Title or note" };
const UNREAD_NOTE: Text = {
  zh: "这段文字没有读取，不影响售价。要让它生效：价格和年龄请写成单独的列（如婴儿价、儿童年龄），费用说明写在“费用包含”列，定金和退改规则在后台的条款里设置",
  en: 'this text was not read, and changes no price. To apply it, give prices and ages their own columns (such as "Infant price" or "Child ages"), put what is covered under "Included", and set deposits and fees in the desk\'s terms',
};
const NO_INFANT_PRICE: Text = {
  zh: "有儿童价而没有婴儿价，婴儿将按儿童价收费（其他这样的行也一样）；如果不是，请添加“婴儿价”列，免费写 0",
  en: 'has a child\'s price and none for infants, so infants will pay as children, here and in any such row; if they should not, add an "Infant price" column, with 0 for free',
};
const TOO_MANY_DATES: Text = {
  zh: "各行列出的日期太多，请拆分后导入。",
  en: "The rows list too many dates in all. Split the file.",
};

type Values = Record<string, unknown>;

export interface Checked extends Gathered {
  faults: Fault[];
  faultCount: number;
  warnings: Fault[];
  warningCount: number;
  questions: Question[];
  /** Rows that are good in themselves, but are not loaded because another row or a stored product contradicts them. */
  disputed: Set<number>;
  addFault(row: Row, flaw: Flaw): void;
  /** Tells the operator something of a row, and keeps nothing out. */
  addWarning(row: Row, flaw: Flaw): void;
}

/** Reads every row, and keeps what the good ones describe and what is wrong with the others. */
export async function* checkRows(table: Table, today: Day, locale: Locale): AsyncGenerator<Progress, Checked> {
  const read = await rowReader(table, today);
  const { build } = FORMS[table.kind];
  const rowsByNumber = new Map(table.rows.map((row) => [row.number, row]));
  const valuesAt = (number: number): Values => read(rowsByNumber.get(number) ?? table.header).values;
  const checked: Checked = {
    services: new Map(),
    sights: new Map(),
    draftAt: ({ row, variant }) => build(variantsOf(valuesAt(row))[variant] ?? {}, today) as Draft,
    faults: [],
    faultCount: 0,
    warnings: [],
    warningCount: 0,
    questions: [],
    disputed: new Set(),
    addFault(row, flaw) {
      if (++checked.faultCount <= MAX_FAULTS) checked.faults.push(faultOf(table, row, flaw, locale));
    },
    addWarning(row, flaw) {
      if (++checked.warningCount <= MAX_FAULTS) checked.warnings.push(faultOf(table, row, flaw, locale));
    },
  };
  for (const { row, text } of table.notes) {
    checked.addWarning(row, { cause: UNREAD_NOTE, note: text });
  }
  for (const row of table.withdrawn) checked.addWarning(row, { cause: WITHDRAWN[row.isHidden ? "hidden" : "struck"] });

  // A warning that applies to many cells of a column is given once, at the first.
  const said = new Set<string>();
  let fares = 0;
  // Noted on the way, since building every product again to look for a missing infant price would slow a large file.
  let mayLackInfantPrice = false;
  const flawsOf = (row: Row): Flaw[] => {
    const { values, flaws, warnings } = read(row);
    const faults = flaws.filter(({ field }) => field !== "stock" || !isDependent(table, values));
    if (faults.length > 0) return faults;
    const warnOf = (field: string) => (cause: Text) => warnings.push({ field, cause });
    try {
      const items = variantsOf(values, warnOf("weekendPrice")).map((variant) => build(variant, today, warnOf("date")));
      for (const warning of warnings) {
        const words = `${warning.field} ${warning.cause.en}`;
        if (!said.has(words)) checked.addWarning(row, warning);
        said.add(words);
      }
      fares += items.length;
      mayLackInfantPrice ||= Boolean(values.childPrice && !values.infantPrice) || isDependent(table, values);
      for (const [variant, item] of items.entries()) {
        const clash = gather(checked, item, { row: row.number, variant });
        if (!clash) continue;
        checked.disputed.add(clash.otherRow).add(row.number);
        return [{ field: differingField(values, valuesAt(clash.otherRow)), cause: clash.cause(clash.otherRow) }];
      }
      return [];
    } catch (error) {
      return [flawOf(error)];
    }
  };

  let done = 0;
  for await (const rows of inBatches(table.rows)) {
    for (const row of rows) {
      for (const flaw of flawsOf(row)) checked.addFault(row, flaw);
      if (fares > MAX_FARES) throw new AppError("too_large", TOO_MANY_DATES);
    }
    done += rows.length;
    yield { type: "progress", stage: "checking", done, total: table.rows.length };
  }
  if (table.kind !== "sight") checkDependents(table.kind, checked, rowsByNumber);
  const childRow = mayLackInfantPrice ? rowsByNumber.get(firstWithNoInfantPrice(checked) ?? 0) : undefined;
  if (childRow) {
    const field = valuesAt(childRow.number).childPrice ? "childPrice" : undefined;
    checked.addWarning(childRow, { field, cause: NO_INFANT_PRICE });
  }
  return checked;
}

/**
 * Whether a row is a child's, an infant's or a supplement's. It has no places of its own, so its stock cell is ignored.
 */
function isDependent({ kind }: Table, { seat }: Values): boolean {
  return kind !== "sight" && seat !== undefined && categoryOf(kind, (seat as FareClass).seat) !== undefined;
}

/** The row of the first fare that has a child's price and no infant's, counting the prices in its dependent rows. */
function firstWithNoInfantPrice(checked: Checked): number | undefined {
  for (const entry of [...checked.services.values()].flatMap(entriesOf)) {
    const { fares, ages } = draftOf(checked, entry);
    const fare = fares.find(({ childPrice, infantPrice }) => childPrice !== undefined && infantPrice === undefined);
    if (fare && ages?.childFrom !== 0) return rowOf(entry, fare.seat);
  }
  return undefined;
}

function checkDependents(kind: OfferKind, checked: Checked, rows: Map<number, Row>): void {
  const told = new Set<Row>();
  for (const entry of [...checked.services.values()].flatMap(entriesOf)) {
    if (!entry.fares.some(({ seat }) => categoryOf(kind, seat))) continue;
    const all = entry.fares.flatMap((source) => checked.draftAt(source).fares);
    for (const { seat, hasAdult } of strayDependents(kind, all)) {
      const row = rows.get(rowOf(entry, seat) ?? 0);
      if (hasAdult) entry.fares = entry.fares.filter((fare) => fare.seat !== seat);
      if (!row || told.has(row)) continue;
      told.add(row);
      if (hasAdult) checked.addWarning(row, { field: "seat", cause: SECOND_PRICE });
      else {
        checked.addFault(row, { field: "seat", cause: NO_ADULT });
        checked.disputed.add(row.number);
      }
    }
  }
}

/** The field to blame when two rows clash. The fare's own come last, since the rows of one product differ in those. */
function differingField(values: Values, others: Values): string | undefined {
  const differing = Object.keys(values).filter(
    (id) => values[id] !== undefined && others[id] !== undefined && !isDeepStrictEqual(values[id], others[id]),
  );
  return differing.find((id) => !FARE_FIELDS.includes(id)) ?? differing[0];
}

function faultOf({ kind, columns, defaults }: Table, row: Row, flaw: Flaw, locale: Locale): Fault {
  const { field, cause, note } = flaw;
  if (note) {
    return {
      row: row.number,
      column: NOTE_COLUMN[locale],
      value: note.slice(0, SHOWN_NOTE_LENGTH),
      cause: cause[locale],
    };
  }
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
