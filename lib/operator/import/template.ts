import type { Locale } from "@/lib/platform/locale";
import { addDays, type Day, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { ImportKind } from "./api";
import { EXAMPLES } from "./examples";
import { fieldsOf } from "./kinds";

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A CSV file to fill in, with example rows. A star marks each required column. */
export function templateFor(kind: ImportKind, locale: Locale, today: Day = dayIn(new Date(), DEFAULT_ZONE)): string {
  const fields = fieldsOf(kind);
  const header = fields.map(({ label, required }) => label[locale] + (required ? "*" : ""));
  const rows = EXAMPLES[kind].map((example) =>
    fields.map(({ id }) => {
      const value = example[id] ?? "";
      if (typeof value === "number") return addDays(today, value);
      const [zh = "", en = zh] = value.split("|");
      return { zh, en }[locale];
    }),
  );
  return BYTE_ORDER_MARK + [header, ...rows].map((cells) => `${cells.map(quoted).join(",")}\r\n`).join("");
}

function quoted(cell: string): string {
  return cell.includes(",") ? `"${cell}"` : cell;
}
