import type { Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { Draft } from "@/lib/travel/catalogue/product";
import type { Sight } from "@/lib/travel/inventory/sights";
import type { Reader } from "../cells/reader";

export interface Field<Value = unknown> {
  label: Text;
  /** Its other headers. */
  aliases: string[];
  required: boolean;
  read: Reader<Value>;
}

/** `names` lists the Chinese label, the English label and then the other headers, with commas between. */
export function required<Value>(read: Reader<Value>, names: string): Field<Value> {
  const [zh = "", en = "", ...aliases] = names.split(", ");
  return { label: { zh, en }, aliases, required: true, read };
}

export function optional<Value>(read: Reader<Value>, names: string): Field<Value | undefined> {
  return { ...required(read, names), required: false };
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
  build(values: ValuesOf<Given>, today: Day): Draft | Sight;
}

export function defineForm<Given extends Fields>(form: Form<Given>): Form {
  return form as unknown as Form;
}
