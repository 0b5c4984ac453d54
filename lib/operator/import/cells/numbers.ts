import { toNumber } from "@/lib/conversation/language/numerals";
import type { Cell } from "../file/sheet";
import { refusal } from "../refusal";
import { type Column, plain, type Reader } from "./reader";

type Mark = "." | ",";

export const DIGITS = /\d(?:[\d.,' ]*\d)?(?:e[+-]\d+)?/;
const WRITTEN: Record<Mark, RegExp> = {
  ".": /^(?:\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+(?!e))(?:\.\d+)?(?:e[+-]\d+)?$/,
  ",": /^(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+(?!e))(?:,\d+)?(?:e[+-]\d+)?$/,
};

function valueWith(mark: Mark, digits: string): number {
  return Number(digits.replace(mark === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", "."));
}

/** The decimal marks with which these digits are a number. */
function marksFor(digits: string): Mark[] {
  return ([".", ","] as const).filter((mark) => WRITTEN[mark].test(digits));
}

/**
 * Gives the function that reads digits as this column writes them. "1,234" has two values, the first with a decimal
 * point and the second with a decimal comma, unless another cell of the column shows which mark it uses.
 */
export function digitsReader({ texts }: Column): (digits: string) => [number, number?] {
  const readings = texts.map((text) => marksFor(DIGITS.exec(text)?.[0] ?? ""));
  const shown = new Set(readings.filter((marks) => marks.length === 1).flat());
  return (digits) => {
    const [first, second] = marksFor(digits).map((mark) => valueWith(mark, digits));
    if (first === undefined) throw refusal({ zh: "不是数字", en: "not a number" });
    if (second === undefined || second === first) return [first];
    if (shown.size > 1) throw eitherOf(first, second);
    return shown.size === 0 ? [first, second] : [shown.has(".") ? first : second];
  };
}

export function eitherOf(first: number, second: number, field?: string): Error {
  const cause = {
    zh: `分不清是 ${first} 还是 ${second}；请去掉千位分隔符`,
    en: `could be ${first} or ${second}; write it without a thousands mark`,
  };
  return refusal(cause, field);
}

/** A number from `min` to `max`, which one of `units` may follow. */
export function decimal(min: number, max: number, units = /^$/): Reader<number> {
  return (column) => {
    const readDigits = digitsReader(column);
    const read = (cell: Cell): number => {
      const [, sign, digits = "", unit = ""] = new RegExp(`^([+-]?)(${DIGITS.source}) ?(.*)$`).exec(plain(cell)) ?? [];
      if (unit !== "" && !units.test(unit)) throw refusal({ zh: "不是数字", en: "not a number" });
      const [value, other] = readDigits(digits);
      if (other !== undefined) throw eitherOf(value, other);
      return value * (sign === "-" ? -1 : 1);
    };
    return (cell) => {
      const value = typeof cell === "number" ? cell : read(cell);
      if (value >= min && value <= max) return value;
      throw refusal({ zh: `应在 ${min} 到 ${max} 之间`, en: `must be from ${min} to ${max}` });
    };
  };
}

const COUNTED =
  /^(?:[张间个位人辆台份座席次天日星]|星级|座位|公斤|kg|pcs|(?:seat|room|ticket|car|place|unit|star|day|stop|guest|person)s?|people|pax)$/;
const NONE =
  /^(?:无|没有|(?:无|没有?)余?[票房位座]了?|已?(?:[售卖][罄完空光]|[客订报收爆]?满[员团房位座额]?)了?|(?:名额|位置)已满|直飞|none|nil|sold[ -]?out|full|fully booked|booked out|no (?:seats|places|spaces|rooms|availability)(?: left)?|non-?stop|direct)[!。.]?$/;

export function whole(min: number, max: number): Reader<number> {
  return (column) => {
    const read = decimal(min, max, COUNTED)(column);
    return (cell) => {
      const text = plain(cell).replace(/^[一二两三四五六七八九十]+/, (numeral) => String(toNumber(numeral)));
      // A count has no fraction, so a comma before three digits can only mark thousands.
      const written = NONE.test(text) ? "0" : text.replace(/(?<=^[1-9]\d{0,2}),(?=\d{3}(?!\d))/, "");
      const value = read(typeof cell === "number" ? cell : written);
      if (!Number.isInteger(value)) throw refusal({ zh: "应为整数", en: "must be a whole number" });
      return value;
    };
  };
}
