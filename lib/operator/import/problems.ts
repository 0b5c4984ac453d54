// What is wrong with a table as a whole, so that no row of it can be trusted.
import type { Text } from "@/lib/platform/locale";
import { type FieldInfo, ImportKind } from "./api";
import { looksLikeDates } from "./cells/departures";
import { isCurrency } from "./cells/prices";
import { plain } from "./cells/reader";
import { namesWeekdays } from "./cells/weekdays";
import { TOP_ROWS } from "./file/sheet";
import { fieldNamed, findHeader, isTradePrice } from "./headers";
import { FORMS, fieldsOf } from "./kinds";
import type { Table, TableColumn } from "./table";
import { takesCityFromRoute } from "./tour-city";

/** Another kind must know this many more of the headers for the file to be taken as its. */
const CLEAR_LEAD = 2;
const MAX_SAMPLE = 1000;

export function missingFields(table: Table): FieldInfo[] {
  const { kind, columns, defaults } = table;
  const isGiven = (id: string): boolean =>
    !!defaults.get(id) || columns.some(({ field }) => field === id) || (id === "city" && takesCityFromRoute(table));
  return fieldsOf(kind).filter(({ id, required }) => required && !isGiven(id));
}

export function problemsOf(table: Table): Text[] {
  return [
    wrongKind(table),
    ...hiddenColumns(table),
    ...unreadColumns(table),
    severalSheets(table),
    ...doubledFields(table),
    absentFields(table),
    tradePricesOnly(table),
    noRows(table),
  ].filter((problem) => problem !== undefined);
}

function otherKind({ kind, sheet, isMappedByHand }: Table): ImportKind | undefined {
  // A person who has mapped columns has looked at them, and knows better than a guess.
  if (isMappedByHand) return undefined;
  const scoreOf = (candidate: ImportKind): number => findHeader(candidate, sheet.top).score;
  const [likeliest = kind] = ImportKind.options.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return scoreOf(likeliest) < scoreOf(kind) + CLEAR_LEAD ? undefined : likeliest;
}

/**
 * The kind to suggest in the preview. One header that only another kind knows, such as a hotel's 房型, is enough for a
 * suggestion, though too little to refuse the file by.
 */
export function likelierKind(table: Table): ImportKind | undefined {
  const { kind, columns, sheet, isMappedByHand } = table;
  if (isMappedByHand) return undefined;
  const { score } = findHeader(kind, sheet.top);
  const knowsMore = (other: ImportKind): boolean =>
    findHeader(other, sheet.top).score > score &&
    columns.some(({ field, header }) => !field && fieldNamed(other, header) === "seat");
  return otherKind(table) ?? ImportKind.options.find(knowsMore);
}

function wrongKind(table: Table): Text | undefined {
  const likeliest = otherKind(table);
  if (!likeliest) return undefined;
  const [found, asked] = [FORMS[likeliest].title, FORMS[table.kind].title];
  return {
    zh: `从表头看，这是${found.zh}（${likeliest}）的表，不是${asked.zh}的。`,
    en: `By its headers, this is a file of ${found.en}, not of ${asked.en}.`,
  };
}

/** A hidden column may be last year's prices or this year's dates, so the operator must say whether it is read. */
function hiddenColumns({ columns }: Table): Text[] {
  return columns
    .filter(({ hides }) => hides && !columns.some(({ field }) => field === hides))
    .map(({ letter, header, hides }) => ({
      zh: `${letter} 列“${header}”已隐藏。请取消隐藏、把它对应到 ${hides}，或明确不读取。`,
      en: `Column ${letter} ("${header}") is hidden. Unhide it, map it to ${hides}, or leave it out.`,
    }));
}

const SCHEDULE_FIELDS = ["date", "weekdays", "firstDay", "lastDay"];

/**
 * Columns that must not be ignored in silence, since rows with no schedule run daily and prices with no currency are in
 * yuan.
 */
const VITAL = [
  { id: "date", what: { zh: "日期", en: "dates" }, givenBy: SCHEDULE_FIELDS, looksLike: looksLikeDates },
  { id: "weekdays", what: { zh: "星期", en: "weekdays" }, givenBy: SCHEDULE_FIELDS, looksLike: namesWeekdays },
  { id: "currency", what: { zh: "币种", en: "currencies" }, givenBy: ["currency"], looksLike: isCurrency },
];

const BOOKKEEPING = /更新|录入|创建|修改|制表|updated|created|modified/;
const ABOUT_DATES = /期|日|时间|[发出]团|出发|date|depart|when/;
const FREE_TEXT = ["summary", "tags", "seat"];

/**
 * Finds a column with departure dates that would not be read. For a tour one such date is enough to hold the file back.
 */
function strayDepartures({ columns, rows, defaults }: Table): TableColumn | undefined {
  const dateAt = columns.findIndex(({ field }) => field === "date");
  const undated = defaults.get("date")
    ? []
    : rows.filter(({ cells }) => !/\p{N}|\p{Script=Han}|[a-z]{3}/iu.test(String(cells[dateAt] ?? "")));
  const isScheduled = columns.some(({ field }) => field && SCHEDULE_FIELDS.includes(field));
  return columns.find(({ field, header, isChosen, hides }, at) => {
    const name = plain(header);
    if (isChosen || hides || (field && !FREE_TEXT.includes(field)) || (isScheduled && BOOKKEEPING.test(name)))
      return false;
    const texts = undated
      .slice(0, MAX_SAMPLE)
      .map(({ cells }) => plain(cells[at] ?? ""))
      .filter(Boolean);
    const isDate = (text: string): boolean =>
      looksLikeDates(text) || (ABOUT_DATES.test(name) && /^(?:\d\d?[.-]\d\d?|\d{5}|\d\d?[日号].*)$/.test(text));
    if (field) return texts.length > 0 && texts.every(isDate);
    return texts.some(isDate) || (texts.length > 0 && looksLikeDates(name));
  });
}

function unreadColumns(table: Table): Text[] {
  const { kind, columns, rows, defaults } = table;
  const given = [...columns.map(({ field }) => field), ...defaults.keys()];
  const sample = rows.slice(0, TOP_ROWS);
  const textsAt = (at: number): string[] => sample.map(({ cells }) => plain(cells[at] ?? "")).filter(Boolean);
  return VITAL.flatMap(({ id, what, givenBy, looksLike }) => {
    const isGiven = !FORMS[kind].fields[id] || givenBy.some((field) => given.includes(field));
    const holdsIt = (texts: string[]): boolean => texts.filter(looksLike).length > texts.length / 2;
    const column =
      kind === "tour" && id === "date"
        ? strayDepartures(table)
        : columns.find(
            ({ field, isChosen, hides }, at) => !isGiven && !field && !isChosen && !hides && holdsIt(textsAt(at)),
          );
    if (!column) return [];
    const { letter, header } = column;
    return {
      zh: `${letter} 列“${header}”是${what.zh}，但不认识这个表头。请把它对应到${what.zh}（${id}），或明确不读取。`,
      en: `Column ${letter} ("${header}") holds ${what.en} under an unknown header. Map it to ${id}, or leave it out.`,
    };
  });
}

function severalSheets({ sheet, rivals }: Table): Text | undefined {
  if (rivals.length === 0) return undefined;
  const names = [sheet.name, ...rivals];
  return {
    zh: `有多个工作表都可以导入：${names.join("、")}。请选择一个。`,
    en: `Several sheets fit: ${names.join(", ")}. Choose one.`,
  };
}

function doubledFields({ kind, columns }: Table): Text[] {
  return fieldsOf(kind).flatMap(({ id, label }) => {
    const names = columns.filter(({ field }) => field === id).map(({ letter, header }) => `${letter} (${header})`);
    if (names.length < 2 || FORMS[kind].fields[id]?.isRepeated) return [];
    return {
      zh: `${names.join("、")} 列都是“${label.zh}”。请只保留或选定一列。`,
      en: `Columns ${names.join(" and ")} each give "${label.en}". Keep or choose one.`,
    };
  });
}

function absentFields(table: Table): Text | undefined {
  const missing = missingFields(table);
  if (missing.length === 0) return undefined;
  return {
    zh: `缺少必填列：${missing.map(({ id, label }) => `${label.zh}（${id}）`).join("、")}。请添加、指定对应的列，或为所有行设一个值。`,
    en: `Required columns are absent: ${missing.map(({ id, label }) => `${id} (${label.zh})`).join(", ")}. Add or map each, or set one value for all rows.`,
  };
}

function tradePricesOnly(table: Table): Text | undefined {
  const column = table.columns.find(({ header }) => isTradePrice(header));
  if (!column || !missingFields(table).some(({ id }) => id === "price")) return undefined;
  return {
    zh: `${column.letter} 列“${column.header}”不是卖给旅客的价格，所以没有读取。请添加门市价。`,
    en: `Column ${column.letter} ("${column.header}") is not what a traveller pays, so it is not read. Add the selling price.`,
  };
}

function noRows({ rows, withdrawn }: Table): Text | undefined {
  if (rows.length > 0) return undefined;
  return withdrawn.length > 0
    ? { zh: "所有的行都已隐藏或划掉。", en: "Every row is hidden or struck out." }
    : { zh: "表头下面没有数据。", en: "There are no rows under the header." };
}
