// The parts of a workbook that its sheets share (ECMA-376, part 1, section 18).
import { posix } from "node:path";
import type { Visitor, Walk } from "./archive";
import { tidy } from "./sheet";

export interface Workbook {
  /** The visible ones. */
  sheets: { name: string; path: string }[];
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  /** Old Macs count days from 1904. */
  countsFrom1904: boolean;
}

/** Stands in for the built-in formats of times and dates, the Chinese ones included. */
function builtInFormat(id: string): string {
  if (/^(?:1[89]|2[0-2]|3[23]|4[5-7]|5[56])$/.test(id)) return "h:mm";
  return /^(?:1[4-7]|2[7-9]|3[0-6]|5[0-8])$/.test(id) ? "yyyy-mm-dd" : "";
}

export async function readWorkbook(walk: Walk): Promise<Workbook> {
  const paths = new Map<string, string>();
  await walk("xl/_rels/workbook.xml.rels", {
    open: (_, { Id = "", Target = "" }) => paths.set(Id, posix.resolve("/xl", Target).slice(1)),
  });
  const book: Workbook = { sheets: [], strings: [], formats: await readFormats(walk), countsFrom1904: false };
  await walk("xl/workbook.xml", {
    open(element, { name = "", state = "visible", date1904, ...others }) {
      if (element === "workbookPr" && (date1904 === "1" || date1904 === "true")) book.countsFrom1904 = true;
      if (element !== "sheet" || state !== "visible") return;
      const [, id = ""] = Object.entries(others).find(([key]) => key.endsWith(":id")) ?? [];
      book.sheets.push({ name: tidy(name), path: paths.get(id) ?? "" });
    },
  });
  await walk("xl/sharedStrings.xml", { close: richText("si", (text) => book.strings.push(text)) });
  return book;
}

async function readFormats(walk: Walk): Promise<string[]> {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  await walk("xl/styles.xml", {
    open(element, { numFmtId = "", formatCode = "" }) {
      if (element === "numFmt" && !custom.has(numFmtId)) custom.set(numFmtId, formatCode);
      // Named styles are listed first, in elements of the same name.
      if (element === "cellXfs") formats.length = 0;
      if (element === "xf") formats.push(custom.get(numFmtId) ?? builtInFormat(numFmtId));
    },
  });
  return formats;
}

/** Joins the runs of text in each `container`, leaving out guides to their pronunciation. */
export function richText(container: string, onText: (text: string) => void): NonNullable<Visitor["close"]> {
  const runs: string[] = [];
  return (element, text) => {
    if (element === "t") runs.push(text);
    if (element === "rPh") runs.pop();
    if (element === container) onText(unescaped(runs.splice(0).join("")));
  };
}

export function unescaped(text: string): string {
  return tidy(text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
}
