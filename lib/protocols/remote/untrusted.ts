// What a remote says is data: bounded, and free of what Postgres cannot store or a terminal would act on.
import { z } from "zod";

export function clean(text: string, maxLength: number): string {
  const cut = text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
  return cut.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "").trim();
}

export function oneLine(text: string, maxLength: number): string {
  return clean(text.replace(/\s+/g, " "), maxLength);
}

export function line(maxLength: number): z.ZodType<string, string> {
  return z.string().transform((text) => oneLine(text, maxLength));
}

/** The first few entries that fit the schema. One bad entry does not sink the rest. */
export function some<T>(entry: z.ZodType<T>, most: number): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .transform((list) => list.flatMap((one) => entry.safeParse(one).data ?? []).slice(0, most))
    .catch([]);
}

export const MAX_TEXT_LENGTH = 4000;
export const MAX_ITEMS = 200;
const MAX_DEPTH = 8;

/** Any JSON, cut to a size that a page and a database can take. A `url` that is not https is dropped. */
export function cleanData(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return clean(value, MAX_TEXT_LENGTH);
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DEPTH) return null;
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS).map((item) => cleanData(item, depth + 1));
  const fields = Object.entries(value).filter(
    ([name, field]) => name !== "url" || (typeof field === "string" && field.startsWith("https://")),
  );
  return Object.fromEntries(
    fields.slice(0, MAX_ITEMS).map(([name, field]) => [oneLine(name, 100), cleanData(field, depth + 1)]),
  );
}
