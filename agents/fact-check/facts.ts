// Finds the figures that a text states. The same reading is given to a model's sentence and to the results.

import { AMOUNT, toNumber } from "@/lib/conversation/language/numerals";
import { findValues } from "@/lib/conversation/language/values";
import type { Money } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { type Clock, type Day, toClock, toMinutes } from "@/lib/platform/time";

export type Fact =
  | { type: "price"; money: Money }
  /** "2:30" may be either half of the day, so a time has up to two readings. */
  | { type: "time"; readings: Clock[] }
  | { type: "code"; code: string }
  /** `stock` is what is left, and `count` any other number of seats, rooms or people. */
  | { type: "temperature" | "stock" | "count" | "percent" | "minutes" | "number"; value: number };

const NUMBER = `(?:${AMOUNT}|零|zero)`;
const SIGNED = `(?:(?<![\\d°c])[-−]|零下|minus )?${NUMBER}`;
const DEGREES = "(?:° ?[cf]?|℃|摄氏度|度(?![假过])|degrees?)";
const UNITS = "(?:张|个?(?:座位|席位|名额)|间|(?:more )?(?:seats?|tickets?|rooms?|places?|spots?|berths?))";
const PEOPLE =
  "(?:[个位名]?(?:大人|成人|儿童|小孩|孩子|人)|people|adults?|child(?:ren)?|kids?|of you|nights?|晚(?!上))";
const START = "(?<![a-z\\d.])";

const FIGURES: [type: "temperature" | "stock" | "count" | "percent", pattern: RegExp][] = [
  ["temperature", new RegExp(`${START}(${SIGNED})(?: ?(?:[-~–—至到]|to|and) ?(${SIGNED}))? ?${DEGREES}`, "g")],
  [
    "stock",
    new RegExp(
      `(?:余票|余座|剩余|[还只仅]剩下?|(?<![其业多])余)[有:]? ?(${NUMBER})(?![\\d.]| ?(?:[元块天分个]|小时)(?!座|名额))`,
      "g",
    ),
  ],
  ["stock", new RegExp(`(?<![a-z\\d.,¥$€£])(${NUMBER}) ?(?:${UNITS} )?(?:are |is )?(?:left|remain|available)`, "g")],
  ["count", new RegExp(`${START}(${NUMBER}) ?(?:${UNITS}|${PEOPLE})`, "g")],
  ["percent", new RegExp(`${START}(${NUMBER}) ?(?:%|per ?cent)|百分之(${NUMBER})`, "g")],
];

const MINUTES = "(?:分钟|min(?:ute)?s?\\b)";
const LENGTH = new RegExp(
  `(?<![a-z\\d.:点])(?:(${NUMBER})[ -]?个?(半)?多?(?:小时|钟头|h(?:ou)?rs?\\b|h(?![a-z]))(半)?(?: ?(?:and )?(\\d\\d?|[一二三四五]?十[一二三四五六七八九]?) ?(?:${MINUTES}|分|m\\b)|(?<=h)(\\d\\d)\\b)?|(${NUMBER})[ -]?${MINUTES}|(\\d\\d?)(?:m\\b|分(?![\\d钟])(?<=[1-9]\\d分)))`,
  "g",
);

/** Anything shaped like a train, flight or product number, whether or not such a carrier exists. */
const CODE = /(?<![a-z\d])(?:(?:[a-z]{1,4}-?|\d[a-z](?=\d{3}))\d{1,6}|sv-[a-z\d]{6})(?![a-z\d])/g;
const HAS_NUMERAL = new RegExp(`\\d|(?<![a-z])${AMOUNT}(?![a-z])`);

export function factsIn(text: string, today: Day): Fact[] {
  const facts: Fact[] = [];
  const blank = (match: string): string => "|".repeat(match.length);

  let rest = normalise(text);
  rest = rest.replace(LENGTH, (match: string, hours?: string, ...groups: (string | undefined)[]) => {
    const [half, halfAfter, ...minutes] = groups.slice(0, 6);
    const value = toNumber(hours ?? "0") * 60 + ((half ?? halfAfter) ? 30 : 0) + toNumber(minutes.find(Boolean) ?? "0");
    facts.push({ type: "minutes", value });
    return blank(match);
  });
  for (const [type, pattern] of FIGURES) {
    rest = rest.replace(pattern, (match: string, ...groups: unknown[]) => {
      const numerals = groups.slice(0, -2).filter((group) => typeof group === "string");
      facts.push(...numerals.map((numeral) => ({ type, value: signedNumber(numeral) })));
      return blank(match);
    });
  }

  for (const span of HAS_NUMERAL.test(rest) ? findValues(rest, today) : []) {
    const said = rest.slice(span.start, span.end);
    if (span.type === "price") {
      const sums = span.about ? [span.about] : [span.min ?? [], span.max ?? []].flat();
      facts.push(...sums.map((money) => ({ type: "price" as const, money })));
    } else if (span.type === "time" && HAS_NUMERAL.test(said)) {
      const clocks = span.at ? [span.at] : [span.after ?? [], span.before ?? span.nextDay ?? []].flat();
      facts.push(...clocks.map((clock) => ({ type: "time" as const, readings: readingsOf(clock, said) })));
    } else continue;
    rest = rest.slice(0, span.start) + blank(said) + rest.slice(span.end);
  }

  rest = rest.replace(CODE, (code) => {
    facts.push({ type: "code", code });
    return blank(code);
  });
  const numbers = rest.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? [];
  return [
    ...facts,
    ...numbers.map((digits) => ({ type: "number" as const, value: Number(digits.replaceAll(",", "")) })),
  ];
}

function signedNumber(numeral: string): number {
  const [, sign, size = ""] = /^([-−]|零下|minus )?(.*)$/.exec(numeral) ?? [];
  const value = size === "zero" ? 0 : toNumber(size);
  return sign && value ? -value : value;
}

function readingsOf(clock: Clock, said: string): Clock[] {
  const isPlaced = /[ap]\.?m|morning|afternoon|evening|night|[早午晚晨夜]|(?<!\d)(?:0\d|1[3-9]|2\d)\D/.test(said);
  return isPlaced ? [clock] : [clock, toClock((toMinutes(clock) + 720) % 1440)];
}
