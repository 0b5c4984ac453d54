import { toNumber, ZH_SMALL } from "@/lib/conversation/language/numerals";
import type { Text } from "@/lib/platform/locale";
import { normalise } from "@/lib/platform/text/normalise";
import type { Reader } from "./reader";
import { asText } from "./words";

/** One day of a tour's programme. A part with no day is about the whole tour. */
export interface Part {
  day?: number;
  text: Text;
}

const COUNT = `(\\d\\d?|${ZH_SMALL})`;
const MARK = new RegExp(
  `[【[(]?(?:第 ?${COUNT}(?:[天日]?[-~—至到、]第?${COUNT})? ?[天日]|(?<![a-z\\d])(?:days? ?|d)(\\d\\d?)(?: ?[-~—&] ?(?:day ?|d)?(\\d\\d?)(?=[ :、,.)】\\]]|(?<=d\\d+)))?(?![\\d次]))[】\\])]?`,
  "g",
);
const MAX_GAP = 3;
const EDGES = /^[\s:：、.,，;；|—–-]+|[\s、,，;；|/→—–-]+$/g;

function marksIn(text: string): { first: number; last: number; start: number; end: number }[] {
  const marks: ReturnType<typeof marksIn> = [];
  let isChinese: boolean | undefined;
  for (const { 0: written, 1: a, 2: b, 3: c, 4: d, index } of normalise(text).matchAll(MARK)) {
    const [first, last] = [toNumber(a ?? c), toNumber(b ?? d ?? a ?? c)];
    isChinese ??= a !== undefined;
    const before = marks.at(-1)?.last ?? 0;
    // A mark counts only if it follows on from the last, so "as on day 1" and the train D12 begin no new day.
    const isNext = isChinese === (a !== undefined) && first > before && first <= before + MAX_GAP;
    if (isNext && last >= first) marks.push({ first, last, start: index, end: index + written.length });
  }
  return marks;
}

/** The day that a header stands for, in a sheet with a column for each. */
export function dayNamed(header: string): number | undefined {
  const [mark] = normalise(header).matchAll(MARK);
  const isWhole = mark?.index === 0 && /^ ?(?:行程|安排|itinerary)?$/i.test(header.slice(mark[0].length));
  return isWhole ? toNumber(mark[1] ?? mark[3]) : undefined;
}

/** Splits at D1, 第一天 or "Day 1". Days that share their words, as D3-D4, each get them. */
export function partsOf(written: string): Part[] {
  const marks = marksIn(written);
  const wordsAt = (start: number, end?: number): string => written.slice(start, end).replace(EDGES, "");
  const days = marks.flatMap(({ first, last, end }, at) =>
    Array.from({ length: last - first + 1 }, (_, later) => ({
      day: first + later,
      text: asText(wordsAt(end, marks[at + 1]?.start)),
    })),
  );
  return [{ text: asText(wordsAt(0, marks[0]?.start)) }, ...days].filter(({ text }) => text.zh);
}

export const programme: Reader<Part[]> = ({ header }) => {
  const day = dayNamed(header);
  return (cell) => (day ? [{ day, text: asText(String(cell)) }] : partsOf(String(cell)));
};
