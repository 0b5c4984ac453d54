// A text as the subjects that it mentions, and the words that are left.
import { termsOf } from "@/lib/platform/search/terms";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { phrasingsIn } from "./phrasings";
import { FAINT, type Rank, SMALL_WORDS, SUBJECTS, type Subject } from "./subjects";

export interface Mention {
  /** Absent for a word that is no known subject. */
  subject?: Subject;
  rank: Rank | "word";
  /** The words that were used, as `plainOf` writes them. */
  said: string;
  /** It is only part of a phrasing for another subject, as the bed is in "I left my book by the bed". */
  isPart?: boolean;
  /**
   * A whole phrasing (phrasings.ts) points to the subject, which is surer than a word that may be dropped in passing.
   */
  isPhrased?: boolean;
}

function runsOf(text: string): string[] {
  const plain = normalise(text).replace(/'|(?<=wi)-(?=fi)/g, "");
  return plain.match(/\p{Script=Han}|[a-z]+|\d+|[^\s\p{L}\d-]/gu) ?? [];
}

const singular = (word: string): string =>
  word.length <= 3
    ? word
    : word
        .replace(/ies$/, "y")
        .replace(/(ss|sh|ch|x)es$/, "$1")
        .replace(/([^su])s$/, "$1");

const LISTED = [...SMALL_WORDS, ...SUBJECTS.flatMap(({ words }) => words)].map((phrase) =>
  runsOf(phrase).map(singular),
);
const WHOLE = new Set(LISTED.flatMap((runs) => (runs.length === 1 ? runs : [])));
const PARTS = new Set(LISTED.flat());

/**
 * The listed word of which this is a form, or else its stem. Stemming alone would turn "care" into "car" and "plane"
 * into "plan".
 */
function lemmaOf(run: string): string {
  const word = singular(run);
  if (WHOLE.has(word)) return word;
  const root = /^(.{2,})(?:ing|ed)$/.exec(word)?.[1];
  const forms = root ? [`${root}e`, root, root.replace(/(.)\1$/, "$1")] : [];
  const stem = termsOf(word)[0] ?? word;
  return [...forms, word].find((form) => PARTS.has(form)) ?? (PARTS.has(stem) ? word : stem);
}

/** Splits a text into Chinese characters and the lemmas of English words. */
const unitsOf = (text: string): string[] => runsOf(text).map((run) => (/^[a-z]/.test(run) ? lemmaOf(run) : run));

const joined = (units: string[]): string => units.map((unit) => (isHan(unit) ? unit : ` ${unit} `)).join("");

/** A text in a normal form, in which `includes` finds whole words in any inflection. */
export const plainOf = (text: string): string => joined(unitsOf(text));

const MAX_UNITS = 8;
const RANKS = new Map(SUBJECTS.map(({ id, rank }) => [id, rank]));
/** The subject of each known word. A small word, such as "the", is known but has none. */
const KNOWN = new Map<string, Subject | undefined>([
  ...SMALL_WORDS.map((word) => [plainOf(word), undefined] as const),
  ...SUBJECTS.toReversed().flatMap(({ id, words }) => words.map((word) => [plainOf(word), id] as const)),
]);

export const isSmall = (word: string): boolean => KNOWN.has(word) && !KNOWN.get(word);

const FAINT_WORDS = new Set(FAINT.map(plainOf));

export const isFaint = ({ said, isPhrased }: Mention): boolean => !isPhrased && FAINT_WORDS.has(said);

const HAN_DIGITS = "一二三四五六七八九";
const AGES = [
  /(\d{1,2}|[一二两三四五六七八九十]{1,3})\s*(?:多|来)?(?:周岁|岁)/g,
  /(?:爸|妈|父|母|爷|奶|婆|公|姥|老伴|老人|今年)[^\d,。]{0,3}([6-9]\d|[六七八九]十[一二三四五六七八九]?)(?![\d元块人号天])/g,
  /(?:儿子|女儿|闺女|孩子|娃|侄[子女]|弟|妹)(?:今年|才|刚满?)?(1?\d)(?![\d.元块人号天个米点月岁])/g,
  /\b(\d{1,2})[ -](?:years?[ -]olds?|yo\b|years of age|(?:years )?(?:and|or) (?:over|older|under|above))/g,
  /\b(?:aged?|is|am|are|i'm|she's|he's|we're|turns?|over|under|than) (\d{1,2})\b(?! ?(?:[%:a-z]*(?:kg|cm|%|days?|hours?|weeks?|months?|min\w*|people|guests|travell?ers|adults|of us|km|m|am|pm)\b|[%:.,]\d|%))/g,
];
const AGE_SPANS =
  /(\d{1,2})\s*(?:周?岁)?[至到~-]\s*\d{1,2}\s*周?岁|\bunder-(\d{1,2})s|\baged? \d{1,2}(?: to |-)(\d{1,2})/g;
const MONTHS_OLD = /(?:宝宝|孩子|娃|婴儿).{0,3}个月|个月[大的].{0,2}(?:宝宝|孩子|娃)|months?[ -]old/;

function numberOf(text: string): number {
  const [ones = "", tens] = text.replace("两", "二").split("十").reverse();
  const digit = (character: string): number => (character ? HAN_DIGITS.indexOf(character.slice(-1)) + 1 : 0);
  return Number(text) || digit(ones) + (tens === undefined ? 0 : 10 * (digit(tens) || 1));
}

/** The age groups that a text speaks of: "my mum is 78" is about the elderly, and so is 70周岁以上. */
function agesIn(text: string): Subject[] {
  const ages = [...AGES, AGE_SPANS].flatMap((pattern) =>
    [...text.matchAll(pattern)].map((match) => numberOf(match.slice(1).join(""))),
  );
  const classOf = (age: number): Subject =>
    age <= 2 ? "infant" : age <= 12 ? "child" : age <= 18 ? "minor" : age >= 55 ? "elderly" : "age";
  return [...ages.map(classOf), ...(MONTHS_OLD.test(text) ? (["infant"] as const) : [])];
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/**
 * The cost of each sort of piece when a text is cut up. A dictionary word beats its characters, which may mislead
 * alone: 烟台, 保定.
 */
const COSTS = { subject: 0.99, small: 1, word: 1.4, stray: 1.5 };

/** Cuts a text into the fewest and best known pieces, so that 退房 is not read as 退 (refund), nor 有电梯 as having 有电. */
function cut(units: string[]): string[] {
  const wordAt = wordsIn(units);
  const best = [...units, ""].map((_, at) => ({ cost: at === units.length ? 0 : Infinity, length: 1 }));
  for (let at = units.length - 1; at >= 0; at--) {
    for (let length = 1; length <= Math.min(MAX_UNITS, units.length - at); length++) {
      const phrase = joined(units.slice(at, at + length));
      const isWord = length > 1 && wordAt.get(at) === length && !isMadeOfKnown(units, at, length);
      const kind = KNOWN.get(phrase)
        ? "subject"
        : KNOWN.has(phrase)
          ? "small"
          : isWord
            ? "word"
            : length === 1 && "stray";
      const cost = kind ? COSTS[kind] + (best[at + length]?.cost ?? 0) : Infinity;
      if (cost <= (best[at]?.cost ?? 0) + 1e-9) best[at] = { cost, length };
    }
  }
  const pieces: string[] = [];
  for (let at = 0; at < units.length; at += best[at]?.length ?? 1)
    pieces.push(joined(units.slice(at, at + (best[at]?.length ?? 1))));
  return pieces;
}

export function mentionsIn(text: string): Mention[] {
  const units = unitsOf(text);
  const mentions: Mention[] = [];
  const mention = (subject: Subject, said = ""): Mention => ({ subject, rank: RANKS.get(subject) ?? "topic", said });
  for (const said of cut(units)) {
    const subject = KNOWN.get(said);
    if (subject) mentions.push(mention(subject, said));
    else if (!KNOWN.has(said) && /^(?:[a-z]{3}|\p{Script=Han})/u.test(said.trim()))
      mentions.push({ rank: "word", said });
  }
  const plain = normalise(text);
  const ages = agesIn(plain);
  const phrasings = phrasingsIn(plain);
  const shaped = [...ages, ...phrasings.map(({ subject }) => subject)];
  const spent = phrasings.flatMap(({ subject, words }) => (RANKS.get(subject) === "aspect" ? [] : plainOf(words)));
  const isPart = ({ subject, said }: Mention): boolean =>
    !(subject && shaped.includes(subject)) && spent.some((words) => words.includes(said));
  // When an age is given, its age group replaces the general subject "age".
  const own = mentions.filter(({ subject }) => subject !== "age" || ages.length === 0);
  return [...own, ...shaped.map((subject) => mention(subject))].map((one) => ({
    ...one,
    isPart: one.said !== "" && isPart(one),
    isPhrased: phrasings.some(({ subject }) => subject === one.subject),
  }));
}

/** The lengths of the Chinese words, by where they start. */
function wordsIn(units: string[]): Map<number, number> {
  const text = units.map((unit) => (isHan(unit) && unit.length === 1 ? unit : "|")).join("");
  const words = [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike);
  return new Map(words.map(({ index, segment }) => [index, segment.length]));
}

/** Whether a dictionary word should give way to our own: it is made of them (想坐, 小狗, 可退), or cuts into one (开发票). */
function isMadeOfKnown(units: string[], at: number, length: number): boolean {
  const inside = Array.from({ length }, (_, step) => at + step);
  const startsPhrase = (from: number): boolean =>
    [2, 3, 4].some((size) => from + size <= units.length && KNOWN.get(units.slice(from, from + size).join("")));
  return inside.every((place) => KNOWN.has(units[place] ?? "")) || inside.some(startsPhrase);
}
