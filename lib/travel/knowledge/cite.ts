import type { Locale } from "@/lib/platform/locale";
import type { Passage } from "./api";

export const HEADING_MARK = " › ";

/** Where a passage comes from: "Refunds › Trains, page 2". */
export function citationOf({ document, section, page }: Omit<Passage, "quote" | "id">, locale: Locale): string {
  const place = [document, section].filter(Boolean).join(HEADING_MARK);
  if (!page) return place;
  return { zh: `${place}，第${page}页`, en: `${place}, page ${page}` }[locale];
}
