// The parts of a workbook that its sheets share (ECMA-376, part 1, section 18).
import { posix } from "node:path";
import type { Visitor, Walk } from "@/lib/platform/archive";
import { builtInFormat, type NumberFormat, numberFormat } from "./number-format";
import { tidy } from "./sheet";

/** A cell's text without the words that are struck out, unless all of them are. */
export interface RichText {
  text: string;
  isStruck: boolean;
}

interface Style {
  format: NumberFormat;
  isStruck: boolean;
}

export interface Workbook {
  /** The visible sheets. */
  sheets: { name: string; path: string }[];
  strings: RichText[];
  styles: Style[];
  /** Old Macs count days from 1904. */
  countsFrom1904: boolean;
  /** True when a program wrote the workbook, and left its formulas for a spreadsheet to work out. */
  awaitsCalculation: boolean;
}

export function isOn(flag?: string): boolean {
  return flag === "1" || flag === "true";
}

export async function readWorkbook(walk: Walk): Promise<Workbook> {
  const paths = new Map<string, string>();
  await walk("xl/_rels/workbook.xml.rels", {
    open: (_, { Id = "", Target = "" }) => paths.set(Id, posix.resolve("/xl", Target).slice(1)),
  });
  const styles = await readStyles(walk);
  const book: Workbook = { sheets: [], strings: [], styles, countsFrom1904: false, awaitsCalculation: false };
  await walk("xl/workbook.xml", {
    open(element, { name = "", state = "visible", date1904, fullCalcOnLoad, ...others }) {
      if (element === "workbookPr" && isOn(date1904)) book.countsFrom1904 = true;
      if (element === "calcPr") book.awaitsCalculation = isOn(fullCalcOnLoad);
      if (element !== "sheet" || state !== "visible") return;
      const [, id = ""] = Object.entries(others).find(([key]) => key.endsWith(":id")) ?? [];
      book.sheets.push({ name: tidy(name), path: paths.get(id) ?? "" });
    },
  });
  await walk(
    "xl/sharedStrings.xml",
    richText("si", (text) => book.strings.push(text)),
  );
  return book;
}

async function readStyles(walk: Walk): Promise<Style[]> {
  const custom = new Map<string, string>();
  const fonts: boolean[] = [];
  const styles: Style[] = [];
  await walk("xl/styles.xml", {
    open(element, { numFmtId = "", formatCode = "", fontId = "0", val = "1" }) {
      if (element === "numFmt" && !custom.has(numFmtId)) custom.set(numFmtId, formatCode);
      if (element === "font") fonts.push(false);
      if (element === "strike") fonts[fonts.length - 1] = isOn(val);
      // Named styles are listed first, in elements of the same name.
      if (element === "cellXfs") styles.length = 0;
      if (element !== "xf") return;
      const format = numberFormat(custom.get(numFmtId) ?? builtInFormat(numFmtId));
      styles.push({ format, isStruck: fonts[Number(fontId)] ?? false });
    },
  });
  return styles;
}

/** Joins the runs of text in each `container`, leaving out guides to their pronunciation. */
export function richText(container: string, onText: (text: RichText) => void): Required<Omit<Visitor, "isDone">> {
  const runs: RichText[] = [];
  let isStruck = false;
  const joined = (some: RichText[]): string => unescaped(some.map(({ text }) => text).join(""));
  return {
    open(element, { val = "1" }) {
      if (element === "strike") isStruck = isOn(val);
    },
    close(element, text) {
      if (element === "t") runs.push({ text, isStruck });
      if (element === "r") isStruck = false;
      if (element === "rPh") runs.pop();
      if (element !== container) return;
      const all = runs.splice(0);
      const kept = joined(all.filter((run) => !run.isStruck));
      const shown = kept || joined(all);
      onText({ text: shown, isStruck: shown !== kept });
    },
  };
}

export function unescaped(text: string): string {
  return tidy(text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
}
