// Which passages answer a question, and by which clause.

import { isHan } from "@/lib/platform/text/is-han";
import { sentencesOf, sizeOf } from "./chunk";
import { HEADING_MARK } from "./cite";
import { isSmall, type Mention, mentionsIn, plainOf } from "./mentions";
import { type Asked, isMain } from "./question";
import { ANSWERED_BY, REASONS, SETTINGS, type Subject } from "./subjects";

export interface Candidate {
  document: string;
  section: string | null;
  text: string;
  /** Absent with no vector. */
  closeness?: number;
  /** What the shop has written for this very purpose goes before a clause that fits as well. */
  isReply?: boolean;
  /** Only its heading says what it is about. */
  isByHeading?: boolean;
}

const WEIGHTS = { topic: 1, word: 0.8, field: 0.5, aspect: 0.15 };
/** A word that no passage has may be what is asked about, or only a turn of speech. One character is mostly that. */
const [STRANGE_WORDS, CHARACTER] = [0.45, 0.12];
/** Beside a topic, the rest of a question counts for less. */
const BESIDE_TOPIC = 0.5;
/** What a passage is worth that has the subject in other words, a subject that takes it in, or half of a word. */
const [SYNONYM, BROADER, HALF] = [0.95, 0.8, 0.4];
const FURTHER = 0.06;
/** With less of the question than this, a passage may be on the subject and still not answer. */
const LEAST_COVER = 0.52;
/** Only a passage that is almost as good as the best is shown beside it. */
const LEAST_SHARE = 0.92;
/** Closeness counts from here, since every passage on a subject is somewhat close to every question on it. */
const ON_THE_SUBJECT = 0.5;
const IN_PASSING = 0.3;
const MEANING_WEIGHT = 0.8;
const BONUS = { heading: 0.2, sentence: 0.1, story: 0.15, focus: 0.25, reply: 0.15, clock: 0.15 };
/** In Chinese characters. A shorter clause is quoted whole, since its next sentence so often holds the exception. */
const WHOLE_QUOTE = 120;

/** A heading at the start of a clause of one line: 【宠物】, or "4. Canceling a room." */
const RUN_IN = /^[\d.、 ]*(?:【.{1,10}】|\p{Script=Han}{2,6}[:：]|[A-Z][\w,'-]*(?: [\w,'&-]+){0,4}[.:] )(?=.+$)/u;

interface Words {
  plain: string;
  subjects: Set<Subject>;
  /** Those of its subjects that say what it is about. */
  topics: Subject[];
}

const MAX_REMEMBERED = 10_000;
const remembered = new Map<string, Words>();

function wordsOf(text: string): Words {
  const known = remembered.get(text);
  if (known) return known;
  const mentions = mentionsIn(text);
  const subjectsOf = (some: Mention[]): Set<Subject> => new Set(some.flatMap(({ subject }) => subject ?? []));
  const topics = [...subjectsOf(mentions.filter(({ rank }) => rank === "topic" || rank === "field"))];
  const words = { plain: plainOf(text), subjects: subjectsOf(mentions), topics };
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(text, words);
  return words;
}

/** From 0, for absent, to 1. */
function presence({ subject, said }: Mention, texts: Words[]): number {
  const isSaid = said !== "" && texts.some(({ plain }) => plain.includes(said));
  if (!subject) return isSaid ? 1 : HALF * Number(sharesCharacter(said, texts));
  const has = (one: Subject): boolean => texts.some(({ subjects }) => subjects.has(one));
  if (has(subject)) return isSaid ? 1 : SYNONYM;
  // The nearest is listed first.
  const place = isSaid && said.length > 1 ? 0 : (ANSWERED_BY[subject]?.findIndex(has) ?? -1);
  return place < 0 ? 0 : BROADER - (place > 0 ? FURTHER : 0);
}

/** 钓鱼 and 垂钓 are one thing. */
function sharesCharacter(word: string, texts: Words[]): boolean {
  const telling = isHan(word) ? [...word].filter((character) => !isSmall(character)) : [];
  return telling.some((character) => texts.some(({ plain }) => plain.includes(character)));
}

type Weighted = Asked & { weight: number };

/** What few passages have says most. Several strange words are a chatty question, and count as little more than one. */
function weigh(question: Asked[], passages: Words[][]): Weighted[] {
  const counts = question.map((asked) => passages.filter((texts) => presence(asked, texts) > BROADER).length);
  const isLong = ({ rank, said }: Asked): boolean => rank === "word" && said.length > 1;
  const strangers = question.filter((asked, at) => isLong(asked) && !asked.isAside && counts[at] === 0);
  const hasTopic = question.some(({ rank, isAside }) => rank === "topic" && !isAside);
  const hasMain = question.some(
    ({ rank, subject, isAside }, at) =>
      !isAside && (subject ? rank === "topic" && !SETTINGS.includes(subject) : counts[at] === 1),
  );
  // A discount for students is none for the elderly.
  const isOfDiscount = question.some(({ subject }) => subject === "discount");
  const isPhrased = question.some((one) => one.isPhrased && !one.isAside && isMain(one));
  return question.map((asked, at) => {
    const isEverywhere = (counts[at] ?? 0) > Math.max(passages.length / 2, 2);
    const own = asked.rank === "word" && (!isLong(asked) || isEverywhere) ? CHARACTER : WEIGHTS[asked.rank];
    const isSetting = asked.subject !== undefined && SETTINGS.includes(asked.subject) && !isOfDiscount;
    // The document's own rare word is as good as a topic.
    const isRare = isLong(asked) && counts[at] === 1;
    const base = strangers.includes(asked) ? STRANGE_WORDS / Math.sqrt(strangers.length) : own;
    const isLesser = isSetting ? hasMain : asked.rank === "topic" ? isPhrased && !asked.isPhrased : hasTopic && !isRare;
    const rarity = 1 - (0.5 * Math.max((counts[at] ?? 0) - 1, 0)) / Math.max(passages.length, 10);
    return { ...asked, weight: base * rarity * (isLesser ? BESIDE_TOPIC : 1) };
  });
}

/** How much of the question these texts have, from 0 to 1. */
function shareIn(question: Weighted[], texts: Words[]): number {
  const total = question.reduce((sum, { weight }) => sum + weight, 0);
  return question.reduce((sum, one) => sum + one.weight * presence(one, texts), 0) / (total || 1);
}

interface Read<Found> {
  found: Found;
  /** Its document's title and all its headings, and then the nearest heading alone. */
  above: Words[];
  heading: Words;
  sentences: { text: string; words: Words }[];
}

function judge(all: Weighted[], { found, above, heading, sentences }: Read<Candidate>) {
  const [question, story] = [all.filter(({ isAside }) => !isAside), all.filter(({ isAside }) => isAside)];
  const whole = [...above, ...sentences.map(({ words }) => words)];
  const shares = sentences.map(({ text, words }) =>
    isOnlyOfChildren(all, text) ? 0 : shareIn(question, [...above, words]) + 0.01 * shareIn(all, [words]),
  );
  const best = shares.indexOf(Math.max(...shares));
  const meaning = MEANING_WEIGHT * Math.max((found.closeness ?? 0) - ON_THE_SUBJECT, 0);
  const cover = (shareIn(question, whole) + (shares[best] ?? 0)) / 2 + meaning;
  // A clause on this alone answers better than one that lists it among other things.
  const topics = [...heading.topics, ...(sentences[best]?.words.topics ?? [])];
  const focus = topics.filter((topic) => all.some(({ subject }) => subject === topic)).length / (topics.length || 1);
  const tellsTime = question.some((one) => one.subject === "clock" && presence(one, whole) > BROADER);
  const score =
    cover +
    BONUS.heading * shareIn(question, [heading]) +
    BONUS.sentence *
      shareIn(
        question,
        sentences.slice(best, best + 1).map(({ words }) => words),
      ) +
    BONUS.story * shareIn(story, whole) +
    BONUS.focus * focus +
    BONUS.clock * Number(tellsTime) +
    BONUS.reply * Number(found.isReply ?? false);
  const isTelling = ({ rank, said }: Asked): boolean => rank !== "aspect" && (rank !== "word" || said.length > 1);
  const words = question.filter(isTelling);
  const telling = words.length > 0 ? words : question.filter(({ rank }) => rank === "word");
  const topical = telling.filter(isMain);
  const hasSubject = (topical.length > 0 ? topical : telling).some((one) => presence(one, whole) > HALF);
  // "What is included?" has no subject but the heading that says the same.
  const isNamed = telling.length === 0 && question.length > 1 && shareIn(question, [heading]) > 0.8;
  const isOfHeading = shareIn(telling, [heading]) >= shareIn(telling, whole);
  const texts = sentences.map(({ text }) => text);
  // A clause on smoking in the coach is no answer to "is there a coach?".
  const [sole, second] = telling;
  const isInPassing = sole?.rank === "field" && !second && focus < IN_PASSING && presence(sole, [heading]) === 0;
  const lacksPoint = question.some((one) => isPoint(one, question) && presence(one, whole) === 0);
  const mayAnswer =
    !isInPassing &&
    !lacksPoint &&
    cover >= LEAST_COVER &&
    (hasSubject || isNamed || meaning > 0) &&
    !isOnlyOfChildren(all, texts[best] ?? "");
  return {
    score: mayAnswer ? score : 0,
    quote: found.isReply || (isOfHeading && new Set(shares).size < 3) ? found.text : clauseAt(texts, best),
  };
}

/** A clause that asks for boots does not say that they are for hire, nor one on health what an illness gets back. */
function isPoint({ subject }: Asked, question: Asked[]): boolean {
  const beside: Subject[] = subject === "hire" ? ["gear", "clothing"] : subject === "cancel" ? REASONS : [];
  return question.some((other) => other.subject && beside.includes(other.subject));
}

const OF_CHILDREN: (Subject | undefined)[] = ["child", "infant", "minor", "age", "height"];
const IN_A_PRICE: (Subject | undefined)[] = [
  "admission",
  "meals",
  "breakfast",
  "lunch",
  "dinner",
  "seat",
  "hotel",
  "bed",
];

/** What a child's price leaves out, an adult's may include. */
function isOnlyOfChildren(question: Asked[], sentence: string): boolean {
  const names = (subjects: (Subject | undefined)[]): boolean =>
    question.some(({ subject }) => subjects.includes(subject));
  if (!names(IN_A_PRICE) || names(OF_CHILDREN)) return false;
  const { subjects } = wordsOf(sentence.split(/[，,；;]/)[0] ?? "");
  return subjects.has("child") || subjects.has("infant");
}

/** The line that has this sentence, or of a long line, the sentence and the next. */
function clauseAt(sentences: string[], at: number): string {
  const first = sentences.findLastIndex((text, place) => place < at && text.endsWith("\n")) + 1;
  const last = sentences.findIndex((text, place) => place >= at && text.endsWith("\n"));
  const line = sentences.slice(first, last < 0 ? undefined : last + 1);
  const isShort = sizeOf(line.join("")) <= WHOLE_QUOTE;
  const from = Math.max(Math.min(at - first, line.length - 2), 0);
  return (isShort ? line : line.slice(from, from + 2)).join("").trim();
}

/** Those that answer, best first, each with its quotation. None, when the documents do not answer. */
export function rerank<Found extends Candidate>(asked: Asked[], candidates: Found[]): (Found & { quote: string })[] {
  const read = candidates.map((found): Read<Found> => {
    const runIn = (!found.isByHeading && RUN_IN.exec(found.text)?.[0]) || "";
    return {
      found,
      above: [found.document, found.section ?? "", runIn].map(wordsOf),
      heading: wordsOf(`${found.section?.split(HEADING_MARK).at(-1) ?? ""} ${runIn}`),
      sentences: sentencesOf(found.text).map((text) => ({ text, words: wordsOf(found.isByHeading ? "" : text) })),
    };
  });
  const texts = read.map(({ above, sentences }) => [...above, ...sentences.map(({ words }) => words)]);
  for (const reading of readingsOf(asked)) {
    const question = weigh(reading, texts);
    const judged = read.map((one) => ({ ...one.found, ...judge(question, one) })).sort((a, b) => b.score - a.score);
    const best = judged[0]?.score ?? 0;
    if (best > 0) return judged.filter(({ score }) => score >= best * LEAST_SHARE);
  }
  return [];
}

/** The question as it stands, and then one about canceling without the reason for it. */
function readingsOf(asked: Asked[]): Asked[][] {
  const isReason = ({ subject }: Asked): boolean => subject !== undefined && REASONS.includes(subject);
  if (!asked.some(({ subject }) => subject === "cancel") || !asked.some(isReason)) return [asked];
  return [asked, asked.map((one) => ({ ...one, isAside: one.subject !== "cancel" && (one.isAside || isReason(one)) }))];
}
