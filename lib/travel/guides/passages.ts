// Which paragraphs of an article answer a question, and which of their sentences.
import { Locale } from "@/lib/platform/locale";
import { keywordsOf } from "@/lib/platform/search/keywords";
import { termsOf } from "@/lib/platform/search/terms";
import { createVocabulary, GRAMMAR_WORDS, words } from "@/lib/platform/search/vocabulary";
import { choiceIds } from "@/lib/platform/text/choice";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { sentencesOf } from "../knowledge/chunk";
import { GUIDE_TOPICS, type GuideTopic } from "./api";
import { clipped, type Paragraph } from "./article";
import { IN_THE_EU, NATIONALS, TOPIC_RULES } from "./topics";

/** Something to look for in a text. */
interface Clue {
  isIn(text: Reading): boolean;
  weight: number;
  /** The question is about this clue, so a passage without it does not answer. */
  isSubject?: boolean;
}

interface Reading {
  text: string;
  /** Its terms in order, with a space around each. */
  terms: string;
}

export interface Question {
  topic: GuideTopic;
  clues: Clue[];
  /** The question is about entry rules, and names no passport. */
  isPassportOpen: boolean;
}

const WEIGHTS = { particular: 6, subject: 3, word: 1, usual: 0.8, heading: 0.6, early: 0.7, onTopic: 1.5 };
const MAX_WORDS = 12;
/** The longest quote and text, in letters. A Chinese character counts as LETTERS_PER_CHARACTER. */
const LENGTHS = { quote: 330, text: 900 };
const LETTERS_PER_CHARACTER = 2.5;

/** Words that only name a topic or ask a question, and so do not help to choose a passage. */
const ASKING = createVocabulary(
  [
    ...GRAMMAR_WORDS,
    ...words(`
      how much many when why who if whats hows there this they them so as not dont tell know more worth need needed use work works
      city town place country trip travel travelling traveling tourist tourists visitor people time eat food local try safe
      getting easy way passport citizen citizens hold holder visa really usually generally ok okay
      怎么 怎样 怎么样 咋样 如何 多少 是否 能否 能不能 是不是 有没有 要不要 需要 请问 时候 不 没 啥 用 办 介绍 好吃 好吃的 美食 当地 那边 那里
      旅游 旅行 安全 方便 值得 护照 签证 城市 必吃 特色 注意
    `),
  ],
  Object.values(TOPIC_RULES).flatMap(({ subjects }) => subjects.flat().map((word) => [word])),
);

const readingOf = (text: string): Reading => ({ text, terms: ` ${termsOf(text).join(" ")} ` });

function anyOf(phrases: readonly string[], weight: number, isSubject = false): Clue {
  const sought = phrases.map((phrase) => readingOf(phrase).terms).filter((terms) => terms.trim());
  return { isIn: ({ terms }) => sought.some((one) => terms.includes(one)), weight, isSubject };
}

const countryNames = Locale.options.map((locale) => new Intl.DisplayNames(locale, { type: "region" }));

/** Patterns for each nationality. "US" counts as a country only in capitals, or before a word such as "passport". */
const PASSPORTS = Object.entries(NATIONALS).map(([code, people]) => {
  const names = [...countryNames.flatMap((all) => all.of(code) ?? []), ...people.split(",")];
  const pattern = names.map((name) => (isHan(name) ? name : `\\b${name.replaceAll(".", "\\.")}s?(?!\\w)`)).join("|");
  const named = IN_THE_EU.includes(code) ? `${pattern}|\\bEU\\b|European Union|欧盟` : pattern;
  const asked = `(?:${pattern})(?= ?(?:passport|citizen|national|护照|公民|籍|人))`;
  const said = new RegExp(`${pattern}|\\b${people.replace(/,.*/, "").toLowerCase()}s?\\b`);
  return { code, named: new RegExp(named), asked: new RegExp(asked, "i"), said };
});

/** The country codes of the passports that a question names, other than that of the destination. */
export function passportsIn(question: string, destination?: string): string[] {
  const others = PASSPORTS.filter(({ code }) => code !== destination);
  const firm = others.filter(({ asked }) => asked.test(question));
  return (firm.length > 0 ? firm : others.filter(({ said }) => said.test(question))).map(({ code }) => code);
}

function passportClues(codes: string[], weight: number, isSubject: boolean): Clue[] {
  const held = PASSPORTS.filter(({ code }) => codes.includes(code));
  return held.map(({ named }) => ({ isIn: ({ text }) => named.test(text), weight, isSubject }));
}

/** Whether a question names one of a topic's subjects. */
export function isOn(topic: GuideTopic, question: string): boolean {
  const { subjects, usual = [] } = TOPIC_RULES[topic];
  return anyOf([...subjects.flat(), ...(topic === "entry" ? usual.flat() : [])], 0).isIn(
    readingOf(normalise(question)),
  );
}

const MONTHS = [
  words("january february march april may june july august september october november december"),
  words("jan feb mar apr may jun jul aug sep oct nov dec"),
  words("一 二 三 四 五 六 七 八 九 十 十一 十二"),
  // A season stands for the month at its height, north of the equator.
  words("winter - - spring - - summer - - autumn"),
  words("冬天 - - 春天 - - 夏天 - - 秋天"),
];

/** The months that a question names, from 1 for January. */
export function monthsIn(question: string): number[] {
  const named =
    normalise(question).match(/(?:\d+|[一二三四五六七八九十]+)(?=月)|[春夏秋冬]天|\b(?!may (?:i|we|be)\b)[a-z]+/g) ??
    [];
  const months = named.map((name) => Number(name) || Math.max(...MONTHS.map((names) => names.indexOf(name))) + 1);
  return [...new Set(months)].filter((month) => month >= 1 && month <= 12);
}

/** Guesses the topic of a question that came without one, from the subjects that it names. */
export function topicOf(question: string): GuideTopic {
  return choiceIds(GUIDE_TOPICS).findLast((topic) => isOn(topic, question)) ?? "overview";
}

interface Setting {
  /** The names of the article's own place. They are ignored in the question, since every paragraph is about it. */
  names?: string[];
  country?: string;
  /** The names of the airport, sight or district that was asked about. */
  spot?: string[];
}

export function readQuestion(
  topic: GuideTopic,
  text: string,
  { names = [], country, spot = [] }: Setting = {},
): Question {
  const { subjects, usual = [] } = TOPIC_RULES[topic];
  const without = (whole: string): string =>
    names.reduce((rest, name) => rest.replaceAll(normalise(name), " "), normalise(whole));
  const plain = without(text);
  const asked = readingOf(plain);
  const own = keywordsOf(plain, ASKING).slice(0, MAX_WORDS);
  const passports = topic === "entry" ? passportsIn(text, country) : [];
  const isPassportOpen = topic === "entry" && passports.length === 0 && !/passport|citizen|护照|公民/.test(plain);
  // Most who ask in Chinese about another country hold a Chinese passport.
  const likely = isPassportOpen && country !== "CN" && /\p{Script=Han}/u.test(text) ? ["CN"] : [];
  const spots = spot.map((name) => without(name).replace(/international|airport|国际|机场/g, ""));
  const clues = [
    ...passportClues(passports, WEIGHTS.particular, true),
    ...passportClues(likely, WEIGHTS.word, false),
    ...(spots.length > 0 ? [anyOf(spots, WEIGHTS.particular, true)] : []),
    ...subjects.map((group) => anyOf(group, WEIGHTS.subject, true)).filter((clue) => clue.isIn(asked)),
    ...own.map(({ said }) => anyOf([said], WEIGHTS.word)),
    ...usual.map((group) => anyOf(group, WEIGHTS.usual)),
  ];
  return { topic, clues, isPassportOpen };
}

const pathOf = ({ headings }: Paragraph): string => normalise(headings.join(">"));

export const isUnder = (topic: GuideTopic, paragraph: Paragraph): boolean =>
  TOPIC_RULES[topic].under.test(pathOf(paragraph));

const worthOf = (clues: Clue[], text: Reading): number =>
  clues.reduce((sum, clue) => sum + (clue.isIn(text) ? clue.weight : 0), 0);

/**
 * Ranks the paragraphs on the topic or on a subject of the question, best first. `answers` is false if the question has
 * a subject that no paragraph mentions.
 */
export function rank({ topic, clues }: Question, paragraphs: Paragraph[]): { ranked: Paragraph[]; answers: boolean } {
  const subjects = clues.filter(({ isSubject }) => isSubject);
  const { also } = TOPIC_RULES[topic];
  const read = paragraphs
    .filter((paragraph) => isUnder(topic, paragraph) || (subjects.length > 0 && also?.test(pathOf(paragraph))))
    .map((paragraph) => ({
      paragraph,
      isOnTopic: isUnder(topic, paragraph),
      body: readingOf([paragraph.listing?.name, paragraph.listing?.alt, paragraph.text].join(" | ")),
      heading: readingOf(paragraph.headings.join(" | ")),
    }));
  // A word that most paragraphs have says little.
  const weighed = clues.map((clue) => {
    const share = read.filter(({ body }) => clue.isIn(body)).length / (read.length || 1);
    return { ...clue, weight: clue.weight * (1 - share / 2) };
  });
  const scored = read
    .map((one, at) => {
      const met = weighed.filter((clue) => clue.isIn(one.body) || clue.isIn(one.heading));
      // Earlier paragraphs score a little more, since a section opens with what matters most.
      const place = WEIGHTS.early * (1 - at / read.length) + (one.isOnTopic ? WEIGHTS.onTopic : 0);
      const score = met.reduce(
        (sum, { weight }) => sum + weight,
        place + WEIGHTS.heading * worthOf(weighed, one.heading),
      );
      return { ...one, score, found: met.filter(({ isSubject }) => isSubject).length };
    })
    .filter(({ isOnTopic, found }) => isOnTopic || found > 0)
    .sort((a, b) => b.score - a.score);
  const onSubject = scored.filter(({ found }) => found > 0);
  return {
    ranked: (onSubject.length > 0 ? onSubject : scored).map(({ paragraph }) => paragraph),
    answers: scored.length > 0 && (subjects.length === 0 || onSubject.length > 0),
  };
}

const sizeOf = (text: string): number =>
  text.length + (LETTERS_PER_CHARACTER - 1) * (text.match(/\p{Script=Han}/gu)?.length ?? 0);

/** As many whole sentences as fit in `length`, starting at `first`. */
function stretch(sentences: string[], first: number, length: number): string {
  let text = "";
  for (const sentence of sentences.slice(first)) {
    if (text && sizeOf(text + sentence) > length) break;
    text += sentence;
  }
  return text.trim();
}

/** What to show of a paragraph, and what to quote. A list item is quoted with the words that introduce the list. */
export function excerptOf({ clues }: Question, paragraph: string): { text: string; quote: string } {
  const bestOf = (pieces: string[]): number => {
    const worths = pieces.map((piece) => worthOf(clues, readingOf(piece)));
    return worths.indexOf(Math.max(...worths));
  };
  const [lead = "", ...items] = paragraph.split("\n");
  const item = bestOf([lead, ...items]) - 1;
  if (items.length > 0 && sizeOf(paragraph) > LENGTHS.quote && item >= 0) {
    const quote = `${sentencesOf(lead).slice(-2).join("")}${item > 0 ? " … " : " "}${items[item]}`;
    return { text: sizeOf(paragraph) > LENGTHS.text ? quote : paragraph, quote };
  }
  const sentences = sentencesOf(paragraph);
  const best = Math.max(0, bestOf(sentences));
  const around = (length: number): string => {
    const opening = stretch(sentences, 0, length);
    const reaches =
      opening.length >=
      sentences
        .slice(0, best + 1)
        .join("")
        .trim().length;
    return reaches ? opening : stretch(sentences, best, length);
  };
  // The final limit is generous: a sentence that lists many countries is long, and cutting it could lose the one asked
  // about.
  const [text, quote] = [around(LENGTHS.text), around(LENGTHS.quote)];
  return {
    text: clipped(text.includes(quote) ? text : quote, 2 * LENGTHS.text),
    quote: clipped(quote, 2 * LENGTHS.text),
  };
}
