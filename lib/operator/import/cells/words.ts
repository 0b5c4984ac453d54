import type { Text } from "@/lib/platform/locale";
import { type Choices, findChoice } from "@/lib/platform/text/choice";
import type { Cell } from "../file/sheet";
import { refusal } from "../refusal";
import { plain, type Reader } from "./reader";

const MAX_ITEMS = 60;

function bounded(cell: Cell, maxLength: number): string {
  const text = String(cell);
  if (text.length <= maxLength) return text;
  throw refusal({ zh: `超过 ${maxLength} 个字`, en: `longer than ${maxLength} characters` });
}

/** An operator's words in one language stand for both. */
export function asText(written: string): Text {
  return { zh: written, en: written };
}

export function words(maxLength: number): Reader<Text> {
  return () => (cell) => asText(bounded(cell, maxLength));
}

export const code: Reader<string> = () => (cell) => bounded(cell, 40).normalize("NFKC").toUpperCase().replace(/ /g, "");

/**
 * Reads a phone number as it is written, with any extension or second number. A cell with no digits, such as 无, gives
 * none.
 */
export const phone: Reader<string | undefined> = () => (cell) => {
  const text = bounded(cell, 200).normalize("NFKC").replace(/^'/, "");
  if (/^\d(?:[.,]\d+)?e\+?\d+$/i.test(text)) {
    throw refusal({
      zh: "号码被表格改成了科学计数法；请把这一列设为文本后重新填写",
      en: "the spreadsheet has rounded this number; format the column as text and enter it again",
    });
  }
  return /\d/.test(text) ? text : undefined;
};

export const list: Reader<Text[]> = () => (cell) => {
  const items = String(cell).split(/[、，;；|]|,(?!\d{3})/);
  const distinct = [...new Set(items.map((item) => item.trim()))].filter(Boolean);
  if (distinct.length > MAX_ITEMS) throw refusal({ zh: `超过 ${MAX_ITEMS} 项`, en: `more than ${MAX_ITEMS} items` });
  return distinct.map((item) => asText(bounded(item, 100)));
};

export const yesOrNo: Reader<boolean> = () => (cell) => {
  if (/^(?:是|室内|√|1|y|yes|true|indoors?)$/.test(plain(cell))) return true;
  if (/^(?:否|室外|户外|×|0|n|no|false|outdoors?)$/.test(plain(cell))) return false;
  throw refusal({ zh: "应为“是”或“否”", en: 'must be "yes" or "no"' });
};

export interface FareClass {
  seat: string;
  /** Absent for a standard class. */
  name?: Text;
}

/** A standard class by any of its names, or else one of the operator's own. */
export function fareClass(standard: Choices = {}): Reader<FareClass> {
  return () => (cell) => {
    const name = plain(bounded(cell, 60));
    const seat = findChoice(standard, name);
    return seat ? { seat } : { seat: name, name: asText(String(cell)) };
  };
}
