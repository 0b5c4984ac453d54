import type { Text } from "@/lib/platform/locale";
import { type Ages, MAX_CHILD_AGE } from "@/lib/travel/catalogue/ages";
import { refusal } from "../refusal";
import { plain, type Reader, type Warn } from "./reader";

/** The ages that a price is for. */
export interface Band {
  from?: number;
  under?: number;
}

const YEARS = "(?:周?岁|years?(?: old)?|yrs?|y\\b)";
const MARK = "(?: ?\\(不?含\\))?";
const AGE = `(?<![\\d.])(\\d\\d?)${MARK} ?${YEARS}?${MARK}`;
const END = "(?:\\.99)?(?![\\d.]| ?(?:米|m\\b|cm|厘米|公分|个?月|months?))";
const RANGE = new RegExp(`${AGE} ?(?:[-~—至到]|to|以上[,、]?) ?(?:未满|under )?${AGE}${END}`);
const UNDER = new RegExp(`(?:under|below|up to|未满|不满|小于|[<≤]) ?${AGE}${END}|${AGE} ?(?:及?以[下内]|and under)`);
const FROM = new RegExp(`(?:from|over|满|[>≥]) ?${AGE}${END}|${AGE} ?(?:及?以上|起|\\+|and over)`);
/** The ages at which carriers change fares. A Chinese range that ends on one, such as 2-12岁, stops at that birthday. */
const THRESHOLDS = [2, 12, 14, 18];

/** Matches a range of ages in a header or a name, so that it can be removed before the rest is read. */
export const BAND = new RegExp(`(?:\\bage[sd]? )?(?:${RANGE.source}|${UNDER.source}|${FROM.source})`);

function endsBefore(age: number): Text {
  return {
    zh: `按未满 ${age} 周岁算；如果包含 ${age} 岁，请写成“${age}岁(含)”`,
    en: `taken to end at the age of ${age}; to include that age, write ${age}岁(含)`,
  };
}

/** The ages that plain text names, if it names any. */
export function bandIn(text: string, warn?: Warn): Band | undefined {
  const range = RANGE.exec(text);
  const found = range ?? UNDER.exec(text);
  if (!found) {
    const [, before, after] = FROM.exec(text) ?? [];
    return before || after ? { from: Number(before ?? after) } : undefined;
  }
  const last = Number(found[2] ?? found[1]);
  const from = range ? Number(range[1]) : undefined;
  const upper = text.slice(text.lastIndexOf(String(last), found.index + found[0].length));
  if (/不含(?:\)|\d|$)/.test(upper) || /未满|不满|under \d/.test(found[0])) return { from, under: last };
  if (/含(?:\)|\d)|及以|and under/.test(upper) || /up to|≤/.test(found[0])) return { from, under: last + 1 };
  if (!range || found[0].includes("以上")) return { from, under: last };
  if (!text.includes("岁") || !THRESHOLDS.includes(last)) return { from, under: last + 1 };
  warn?.(endsBefore(last));
  return { from, under: last };
}

export const band: Reader<Band | undefined> =
  ({ header }) =>
  (cell, warn) => {
    const text = plain(cell);
    if (/^(?:无|不限|none)$/.test(text)) return undefined;
    const found = bandIn(/\p{Script=Han}/u.test(header) && /\d$/.test(text) ? `${text}岁` : text, warn);
    if (found) return found;
    if (/\d ?(?:米|m\b|cm|厘米|公分)/.test(text)) {
      warn?.({
        zh: "儿童按年龄而不按身高计价，此项未读取",
        en: "children go by age, not height, so this was not read",
      });
      return undefined;
    }
    throw refusal({ zh: "不是年龄范围；请写成“2-11岁”", en: 'not a range of ages, such as "2-11"' });
  };

/** The ages at which a child's and an adult's price begin. What the bands leave unsaid comes from `usual`. */
export function agesOf({ child, infant }: { child?: Band; infant?: Band }, usual: Ages): Ages | undefined {
  const [childFrom, adultFrom] = [child?.from ?? infant?.under, child?.under];
  if (childFrom === undefined && adultFrom === undefined) return undefined;
  const ages = { childFrom: childFrom ?? usual.childFrom, adultFrom: adultFrom ?? usual.adultFrom };
  if (childFrom === undefined && ages.childFrom >= ages.adultFrom) ages.childFrom = 0;
  if (ages.childFrom < ages.adultFrom && ages.adultFrom <= MAX_CHILD_AGE + 1) return ages;
  throw refusal(
    {
      zh: "年龄段应依次为婴儿、儿童、成人，儿童不超过 17 岁",
      en: "ages must rise from infant to child, and end by 17",
    },
    "childPrice",
  );
}
