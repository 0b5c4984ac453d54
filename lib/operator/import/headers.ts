import type { ImportKind } from "./api";
import { ADD_ON_MARK } from "./cells/add-ons";
import { BAND } from "./cells/ages";
import { isCurrency } from "./cells/prices";
import { dayNamed } from "./cells/programme";
import { plain } from "./cells/reader";
import type { Cell, Row } from "./file/sheet";
import { FORMS } from "./kinds";

const MAX_HEADER = 80;
/** A unit or a note: 票价(元), 票价/元, "Price [CNY]", "price_usd". */
const NOTE = /[([【].*|\/.*|[ _](?:in )?(?:cny|rmb|usd|eur|gbp|jpy|hkd|kg|hours|minutes|min)$/;

function keyOf(header: Cell): string {
  const text = plain(String(header).slice(0, MAX_HEADER));
  return text
    .replace(/^[([【][^)\]】]*[)\]】]/, "")
    .replace(/^20\d\d年?/, "")
    .replace(NOTE, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * The field that a header names, and how good a name it is. Of two columns for one field, that of lower rank is read.
 */
interface Naming {
  field: string;
  rank: number;
}

const indexes = new Map<ImportKind, Map<string, Naming>>();

function indexFor(kind: ImportKind): Map<string, Naming> {
  const index = indexes.get(kind) ?? new Map<string, Naming>();
  if (index.size > 0) return index;
  const fields = Object.entries(FORMS[kind].fields);
  for (const [field, { lesser }] of fields) {
    for (const [at, names] of lesser.entries()) {
      for (const name of names) index.set(keyOf(name), { field, rank: at + 1 });
    }
  }
  for (const [field] of fields) index.set(keyOf(field), { field, rank: 0 });
  for (const [field, { label, aliases }] of fields) {
    for (const name of [label.zh, label.en, ...aliases]) index.set(keyOf(name), { field, rank: 0 });
  }
  indexes.set(kind, index);
  return index;
}

/** Finds the field of a header that is in either language or in both ("车次 Train"). */
function lookUp(kind: ImportKind, header: string): Naming | undefined {
  const [index, key] = [indexFor(kind), keyOf(header)];
  const [chinese, english] = [key.replace(/[a-z]/g, ""), key.replace(/[^a-z]/g, "")];
  return index.get(key) ?? (english.length > 1 ? index.get(chinese) : undefined);
}

/** Marks a trade price: what the shop pays, or charges other agencies. */
const TRADE =
  /同行|同业|结算|成本|底价|净价|采购|进货|进价|批发|代理|协议|佣金|返佣|\b(?:nett?(?! of)|wholesale|trade|agent|supplier|commission|cost price|b2b)\b/;
const SUMS = ["price", "childPrice", "infantPrice", "weekendPrice", "single", "deposit"];

export function isTradePrice(header: string): boolean {
  return TRADE.test(plain(header).replaceAll("_", " "));
}

/** Words by which a header says which price it is. An entry with `needs` applies only to kinds that have that field. */
const PAYERS = [
  { field: "price", words: /成人|大人|\badults?\b/g, needs: "childPrice" },
  { field: "childPrice", words: /儿童|小孩|小童|\b(?:child(?:ren)?(?:'s)?|kids?|chd)\b/g },
  { field: "infantPrice", words: /婴幼?儿|\b(?:infants?|baby|inf)\b/g },
  {
    field: "price",
    words: /平日|平时|周中|工作日|周[日天一][至到~-]周?[四五]|\b(?:weekday|midweek|sun-thu|mon-(?:thu|fri))s?\b/g,
    needs: "weekendPrice",
  },
  {
    field: "weekendPrice",
    words: /周末|周五.?周?六|周六.?周?[日天]|\b(?:weekend|fri\W+sat|sat\W+sun)s?\b/g,
    needs: "weekendPrice",
  },
  { field: "single", words: /单房差|\bsingle supp\w*/g },
  { field: "deposit", words: /[定订]金|\bdeposit\b/g },
];
/** Asides in a header that do not say whose price it is, as in 价格(不含单房差) and 票价(儿童半价). */
const ASIDE =
  /(?:儿童|婴儿)(?:半价|免|同价)|\b(?:children|kids|infants) (?:go )?(?:free|half)|(?:含|包括|\b(?:in|ex)cl\w*\.? )[^)]*/g;
const PRICE_WORDS = /^(?:[价票费]|价钱|费用|金额|pricing|(?:price|fare|rate)per)?$/;

/** A price with its payer, wherever the header puts them: 儿童价, 价格(儿童), "Child fare (2-11)". */
function payerNamed(kind: ImportKind, header: string): Naming | undefined | null {
  const { fields } = FORMS[kind];
  const text = header.replace(ASIDE, "").replaceAll("_", " ");
  const [payer] = PAYERS.filter(({ words, needs = "price" }) => fields[needs] && text.search(words) >= 0).sort(
    (a, b) => text.search(a.words) - text.search(b.words),
  );
  if (!payer || indexFor(kind).get(text)?.field === "weekdays") return undefined;
  const rest = text
    .replace(payer.words, "")
    .replace(BAND, "")
    .replace(/不?占床/, "")
    .trim();
  const price = lookUp(kind, rest);
  if (price?.field !== "price" && !PRICE_WORDS.test(keyOf(rest).replace(/^([价票费])[a-z]+$/, "$1"))) return undefined;
  if (!fields[payer.field]) return null;
  // A child's price with no bed is the usual one.
  const isLesser = payer.field === "price" ? !price : /(?<!不)占床|with bed/.test(text);
  return { field: payer.field, rank: Math.max(price?.rank ?? 0, Number(isLesser)) };
}

function namingOf(kind: ImportKind, header: Cell): Naming | undefined {
  const { fields } = FORMS[kind];
  const text = plain(String(header).slice(0, MAX_HEADER));
  if (fields.programme && dayNamed(text)) return { field: "programme", rank: 0 };
  const payer = payerNamed(kind, text);
  // Null is the price of someone for whom the kind has none.
  const naming = payer === null ? undefined : (payer ?? lookUp(kind, text));
  const isAddOn = fields.extras && ADD_ON_MARK.test(text);
  if (naming && !(isAddOn && naming.field === "breakfast")) {
    return SUMS.includes(naming.field) && isTradePrice(text) ? undefined : naming;
  }
  return isAddOn ? { field: "extras", rank: 0 } : undefined;
}

export function fieldNamed(kind: ImportKind, header: Cell): string | undefined {
  return namingOf(kind, header)?.field;
}

/** The field of each header. A column gives way to one with a better name for the same field. */
export function fieldsNamed(kind: ImportKind, headers: Cell[]): (string | undefined)[] {
  const namings = headers.map((header) => namingOf(kind, header));
  const givesWay = ({ field, rank }: Naming): boolean =>
    namings.some((other) => other?.field === field && other.rank < rank);
  return namings.map((naming) => (naming && !givesWay(naming) ? naming.field : undefined));
}

/** The row that names the most fields, and how many it names. */
export function findHeader(kind: ImportKind, rows: Row[]): { row?: Row; score: number } {
  const scores = rows.map(({ cells }) => new Set(cells.flatMap((cell) => fieldNamed(kind, cell) ?? [])).size);
  const score = Math.max(0, ...scores);
  if (score > 1) return { row: rows[scores.indexOf(score)], score };
  // With headers of the operator's own, it is the first row as wide as the table.
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return { row: rows.find(({ cells }) => cells.length === width), score };
}

const UNIT =
  /^(?:-?|[百千万]元?|元\/.+|'?000s?|[张间个位人辆天分星]|小时|分钟|公斤|kg|h|hours|min|minutes|days|seats|rooms|pcs)$/;

/** Whether `lower` is a second level of the header `upper`, as when 成人 and 儿童 stand under 门市价. */
function divides(kind: ImportKind, upper?: Row, lower?: Row): boolean {
  const own = lower?.cells.filter((cell, at) => cell !== "" && cell !== upper?.cells[at]) ?? [];
  return !!upper && own.length > 1 && own.every((cell) => SUMS.includes(fieldNamed(kind, cell) ?? ""));
}

function joinLevels(upper: Row, lower: Row): Row {
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) => {
    const own = lower.cells[at] ?? "";
    if (own === "" || own === upper.cells[at]) return upper.cells[at] ?? "";
    return `${upper.cells.slice(0, at + 1).findLast((cell) => cell !== "") ?? ""} ${own}`;
  });
  return { ...upper, cells };
}

/**
 * Takes a second level of names, or a row of units, into the header. Also gives the number of the header's last row.
 */
export function wholeHeader(kind: ImportKind, header: Row, rows: Row[]): [Row, number] {
  const [previous, next] = [rows[rows.indexOf(header) - 1], rows[rows.indexOf(header) + 1]];
  if (next && divides(kind, header, next)) return [joinLevels(header, next), next.number];
  if (previous && divides(kind, previous, header)) return [joinLevels(previous, header), header.number];
  const units = next?.cells.map((cell) => plain(cell).replace(/[()[\]]/g, "")) ?? [];
  if (!next || !units.every((unit) => UNIT.test(unit) || isCurrency(unit))) return [header, header.number];
  const cells = header.cells.map((cell, at) => (/[^-]/.test(units[at] ?? "") ? `${cell} (${units[at]})` : cell));
  return [{ ...header, cells }, next.number];
}
