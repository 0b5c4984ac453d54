import { anyOf } from "./patterns";

const ONES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const FIRSTS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
const TENTHS = TEENS.map((word) => (word === "twelve" ? "twelfth" : `${word}th`));

const numbered = (words: Iterable<string>, first: number, step = 1): [string, number][] =>
  [...words].map((word, index) => [word, first + index * step]);

const WORDS = new Map([
  ...numbered([...ONES, ...TEENS], 1),
  ...numbered([...FIRSTS, ...TENTHS], 1),
  ...numbered(TENS, 20, 10),
  ...numbered(["twentieth", "thirtieth"], 20, 10),
  ...numbered("零一二三四五六七八九", 0),
  ...Object.entries({ 〇: 0, 两: 2, 俩: 2, 仨: 3, 廿: 20, 卅: 30, couple: 2, pair: 2, both: 2, dozen: 12 }),
]);
const SCALES = new Map(
  Object.entries({ 十: 10, 百: 100, 千: 1000, 万: 10_000, hundred: 100, thousand: 1000, k: 1000, w: 10_000 }),
);

const ZH_DIGIT = "[一二三四五六七八九]";

/** The numbers 1 to 99 in words. */
export const EN_SMALL = `(?:${anyOf(...TENS)}(?:[\\s-]?${anyOf(...ONES)})?|${anyOf(...TEENS, ...ONES)})`;
export const ZH_SMALL = `(?:[二三四五六七八九]?十${ZH_DIGIT}?|[廿卅]${ZH_DIGIT}?|${ZH_DIGIT})`;
export const TWO_DIGITS = "(?<!\\d)\\d{1,2}(?!\\d)";

/** The ordinals "first" to "thirty-first". */
export const EN_ORDINAL = `(?:(?:(?:twenty|thirty)[\\s-]?)?${anyOf(...FIRSTS)}|${anyOf(...TENTHS)}|twentieth|thirtieth)`;

/** A count of something. After 第 a numeral is a rank, and is not matched. */
export const ZH_COUNT = `(?<!第 |第十)(?:\\d{1,3}|${ZH_SMALL}|两)`;
export const EN_COUNT = `(?:\\d{1,3}|${EN_SMALL}|(?:a )?couple(?: of)?|a pair of|a dozen)`;

const DIGITS = "(?:\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,9})(?:\\.\\d{1,2})?";
const ZH_LARGE = `(?:${ZH_SMALL}|两)(?:[百千万](?:零?(?:${ZH_DIGIT}?十${ZH_DIGIT}?|${ZH_DIGIT}|两))?){0,4}`;
const EN_LARGE = `(?:${EN_SMALL}|a(?= hundred| thousand))(?: (?:hundred|thousand)(?: (?:and )?${EN_SMALL})?){0,2}`;

/** A number of any size: 12,000, 1.5k, 2万5, 一千五, "two hundred and fifty". */
export const AMOUNT = `(?:${DIGITS}(?:[百千万](?:\\d[百千]?)?|[kw](?![a-z]))?|${ZH_LARGE}|${EN_LARGE})`;

const TOKEN = new RegExp(
  [...WORDS.keys(), ...SCALES.keys()]
    .sort((a, b) => b.length - a.length)
    .concat("\\d+(?:\\.\\d+)?")
    .join("|"),
  "g",
);

/** The value of a numeral in digits, Chinese or English. Words with no numeral in them ("a", "the") count as one. */
export function toNumber(numeral = ""): number {
  const tokens = numeral.replaceAll(",", "").match(TOKEN) ?? ["1"];
  const groups: number[] = [];
  let rest = 0;
  for (const token of tokens) {
    const scale = SCALES.get(token);
    if (!scale) {
      rest += WORDS.get(token) ?? Number(token);
      continue;
    }
    while ((groups.at(-1) ?? scale) < scale) rest += groups.pop() ?? 0;
    groups.push((rest || 1) * scale);
    rest = 0;
  }
  // A last digit straight after a Chinese scale is of the next scale down: 一千五 is 1,500.
  const lastScale = SCALES.get(/([百千万])[^十]$/.exec(numeral)?.[1] ?? "") ?? 10;
  return groups.reduce((sum, group) => sum + group, (rest * lastScale) / 10);
}

/** A year in full or by its last two digits: 2027, 27, 二〇二七, "twenty twenty-seven". */
export function toYear(numeral: string): number {
  if (numeral.includes("千")) return toNumber(numeral);
  const digits = numeral.replace(/[〇零一二三四五六七八九]/g, (digit) => String(WORDS.get(digit)));
  const year = toNumber(digits.replace(/^twenty[\s-]*(?=t[ehw]|el|\w+teen)/, ""));
  return year < 100 ? 2000 + year : year;
}
