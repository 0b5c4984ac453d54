import type { Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { Draft } from "@/lib/travel/catalogue/product";
import type { Sight } from "@/lib/travel/inventory/sights";
import type { Reader, Warn } from "../cells/reader";

export interface Field<Value = unknown> {
  label: Text;
  /** Its other headers. */
  aliases: string[];
  /** Further headers, in ranks. A column with one gives way to a column of a higher rank. */
  lesser: string[][];
  required: boolean;
  /** Several columns may give it, and its value lists theirs. */
  isRepeated?: boolean;
  /** Of a cell, where that is longer than usual. */
  maxLength?: number;
  read: Reader<Value>;
}

/** `names` lists the Chinese label, the English label and the other headers. A semicolon starts a lesser rank. */
export function required<Value>(read: Reader<Value>, names: string): Field<Value> {
  const [[zh = "", en = "", ...aliases] = [], ...lesser] = names.split("; ").map((rank) => rank.split(", "));
  return { label: { zh, en }, aliases, lesser, required: true, read };
}

export function optional<Value>(read: Reader<Value>, names: string): Field<Value | undefined> {
  return { ...required(read, names), required: false };
}

export function repeated<Value>(read: Reader<Value>, names: string): Field<Value[] | undefined> {
  return { ...optional(read, names), isRepeated: true } as Field<Value[] | undefined>;
}

type Fields = Record<string, Field>;

export type ValuesOf<Given extends Fields> = {
  [Id in keyof Given]: Given[Id] extends Field<infer Value> ? Value : never;
};

/** The spreadsheet of one kind. */
export interface Form<Given extends Fields = Fields> {
  title: Text;
  /** In the template's order. */
  fields: Given;
  /** A sight, or a product with this row's one fare. The product's key leaves its schedule out. */
  build(values: ValuesOf<Given>, today: Day, warn?: Warn): Draft | Sight;
}

export function defineForm<Given extends Fields>(form: Form<Given>): Form {
  return form as unknown as Form;
}
