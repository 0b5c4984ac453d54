// A price's basis is what it is for: 元/人, "per night", 月租. It is checked so that a month's rent is never sold as a
// night's.
import type { Text } from "@/lib/platform/locale";
import { refusal } from "../refusal";

const BASES = {
  person: { words: "人次|成人|[人位床]|person|adult|guest|head|pax|bed", zh: "每人", en: "a person" },
  room: { words: "间夜|[间房套]|room", zh: "每间", en: "a room" },
  car: { words: "[辆台车]|car|vehicle", zh: "每辆", en: "a car" },
  day: { words: "[晚夜天日]|night|day", zh: "每天或每晚", en: "a day or night" },
  trip: { words: "[次趟程]|trip|stay|visit", zh: "每次", en: "a trip" },
  group: { words: "家庭|[团组对]|group|couple|family", zh: "整团", en: "a group" },
  hour: { words: "小时|时|hour|hr", zh: "每小时", en: "an hour" },
  week: { words: "星期|周|week|wk", zh: "每周", en: "a week" },
  month: { words: "个?月|month|mo", zh: "每月", en: "a month" },
  year: { words: "年|year|annum|yr", zh: "每年", en: "a year" },
  distance: { words: "公里|km|mile", zh: "每公里", en: "a distance" },
  several: {
    words: "(?:[2-9两双三四五六七]|[1-9]\\d) ?(?:[人位晚夜天日]|nights|days|people|persons|pax)",
    zh: "多人或多天",
    en: "several people or days",
  },
} satisfies Record<string, Text & { words: string }>;

export type Basis = keyof typeof BASES;

/** Words for one piece of whatever is sold, a basis that fits every kind. */
const PIECE = "[张份]|ticket|seat|unit";
const GROUPS = Object.entries(BASES).map(([basis, { words }]) => `(?<${basis}>${words})`);
/** Matches "per" and a basis. The basis must end the phrase: 每周更新 (updated weekly) says nothing about prices. */
const PER = new RegExp(`(?:[/每·]|\\bper ) ?(?:${GROUPS.join("|")}|${PIECE})(?=[每价单租房费]|[^\\p{L}]|$)`, "gu");

const OTHER_WORDS: [RegExp, string][] = [
  [/\bpppn\b/, "/人/晚"],
  [/人均|(?<![a-z])pp\b|\bp\.p\./, "/人 "],
  [/\/人天/, "/人/天"],
  [/\b(hour|week|month|year|night)ly\b/, "/$1 "],
  [/\bdaily\b/, "/day "],
  [/\bannual\b/, "/year "],
  [/([时日周月年])租|包([月年])|(年)费/, "/$1$2$3 "],
];

/** What plain text says a price is for, and the text without those words. */
export function basesIn(text: string): { per: Basis[]; rest: string } {
  const spelt = OTHER_WORDS.reduce((words, [from, to]) => words.replace(from, to), text.replaceAll("_", " "));
  const said = [...spelt.matchAll(PER)];
  const per = (Object.keys(BASES) as Basis[]).filter((basis) => said.some(({ groups }) => groups?.[basis]));
  return { per, rest: spelt.replace(PER, " ").trim() };
}

export function wrongBasis(basis: Basis, [wanted = "person"]: Basis[], field?: string): Error {
  const [found, needed] = [BASES[basis], BASES[wanted]];
  const cause = {
    zh: `是${found.zh}的价格；请改成${needed.zh}的价格`,
    en: `is the price for ${found.en}; give the price for ${needed.en}`,
  };
  return refusal(cause, field);
}
