import type { Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { Draft } from "@/lib/travel/catalogue/product";
import type { Sight } from "@/lib/travel/inventory/sights";
import type { Reader, Warn } from "../cells/reader";

export interface Field<Value = unknown> {
  label: Text;
  /** Headers that name the field as well as its label does. */
  aliases: string[];
  /**
   * Weaker headers, in ranks from the best. A column with one is not read if another column has a better name for the
   * field.
   */
  lesser: string[][];
  required: boolean;
  /** Several columns may give it, and its value lists theirs. */
  isRepeated?: boolean;
  /** The longest cell that is taken, for a field that allows more than the usual. */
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

/** The fields of one kind's spreadsheet, and how a row becomes a product. */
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
