// What speaks for and against each sentence as the answer to a question.
import { isHan } from "@/lib/platform/text/is-han";
import { sentencesOf } from "./chunk";
import { HEADING_MARK } from "./cite";
import { type Likeness, likenessOf } from "./likeness";
import { isFaint, isSmall, type Mention, mentionsIn, plainOf } from "./mentions";
import { type Asked, isMain, readQuestion } from "./question";
import { ANSWERED_BY, REASONS, type Subject } from "./subjects";

export interface Candidate {
  document: string;
  section: string | null;
  text: string;
  /** How close it is in meaning to the question. Absent with no embedding. */
  closeness?: number;
  /** The shop wrote it as a reply, so it ranks above a document's clause that fits as well. */
  isReply?: boolean;
  /** Match it by its heading alone, and ignore its text. */
  isByHeading?: boolean;
}

/** A label at the start of a clause: 【宠物】, 五、集合。, or "4. Canceling a room." */
const RUN_IN =
  /^(?:第.{1,3}条|[一二三四五六七八九十]{1,3}、|[\d.、]*) ?(?:【.{1,10}】|\p{Script=Han}{1,9}[:： ]|\p{Script=Han}{2,7}。|[A-Z][\w,'/-]*(?: [\w,'&-]+){0,4}(?:[.:]| [–—-]) )(?=.)/u;

interface Words {
  plain: string;
  subjects: Set<Subject>;
  /** The subjects, less those named only by a word of several meanings. */
  sure: Set<Subject>;
  /** The subjects of rank "topic", which say what the text is about. */
  topics: Subject[];
  likeness: Likeness;
}

const MAX_REMEMBERED = 10_000;
const remembered = new Map<string, Words>();

function wordsOf(text: string): Words {
  const known = remembered.get(text);
  if (known) return known;
  const mentions = mentionsIn(text);
  const subjectsOf = (some: Mention[]): Set<Subject> => new Set(some.flatMap(({ subject }) => subject ?? []));
  const words = {
    plain: plainOf(text),
    subjects: subjectsOf(mentions),
    sure: subjectsOf(mentions.filter((one) => !isFaint(one))),
    topics: [...subjectsOf(mentions.filter(({ rank }) => rank === "topic"))],
    likeness: likenessOf(text, mentions, "stated"),
  };
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(text, words);
  return words;
}

type Sought = Pick<Mention, "subject" | "said">;

const says = (texts: Words[], piece: string): boolean => texts.some(({ plain }) => plain.includes(piece));

/** Whether the texts mention the subject in any of its words or, for a word with no subject, that word. */
const has = (texts: Words[], { subject, said }: Sought): boolean =>
  subject ? texts.some(({ subjects }) => subjects.has(subject)) : says(texts, said);

/** Whether the texts come close: they have a broader subject, or part of the word (钓鱼 and 垂钓, "lock" and "padlock"). */
function isNear(texts: Words[], { subject, said }: Sought): boolean {
  const isBroader = (other: Subject): boolean => texts.some(({ sure }) => sure.has(other));
  if (subject) return (said.length > 1 && says(texts, said)) || (ANSWERED_BY[subject] ?? []).some(isBroader);
  const word = said.trim();
  const parts = isHan(word) ? [...word].filter((one) => !isSmall(one)) : word.length > 3 ? [word.slice(0, 5)] : [];
  return parts.some((part) => says(texts, part));
}

interface Clause {
  /** The index of its passage among the candidates. */
  at: number;
  /** The nearest heading, with the clause's own label. */
  heading: Words;
  sentences: { text: string; words: Words }[];
  /** Its headings and its sentences. */
  whole: Words[];
}

/** Each line of a passage is a clause. */
function clausesIn({ section, text, isByHeading }: Candidate, at: number): Clause[] {
  return text.split("\n").map((line) => {
    const label = (!isByHeading && RUN_IN.exec(line)?.[0]) || "";
    const heading = wordsOf(`${section?.split(HEADING_MARK).at(-1) ?? ""} ${label}`);
    const sentences = sentencesOf(line).map((text) => ({ text, words: wordsOf(isByHeading ? "" : text) }));
    return { at, heading, sentences, whole: [heading, wordsOf(section ?? ""), ...sentences.map(({ words }) => words)] };
  });
}

/** The kinds of answer that a passage can be seen to give. */
const KINDS: (Subject | undefined)[] = ["price", "clock", "time", "count", "included"];
const OF_FEES: (Subject | undefined)[] = ["cancel", "refund", "penalty"];
const MAX_GUESSES = 3;

/** Adds the subject "cancel" to a question about refunds or fees that names no other case than a personal reason. */
function withCanceling(asked: Asked[]): Asked[] {
  const isOfFees = asked.some(({ subject, isAside }) => !isAside && (subject === "refund" || subject === "penalty"));
  const isPlain = asked.every((one) =>
    one.rank === "topic" ? isFaint(one) || REASONS.includes(one.subject as Subject) : one.subject !== "cancel",
  );
  return isOfFees && isPlain ? [...asked, { subject: "cancel", rank: "field", said: "", isAside: true }] : asked;
}

/** The role of each mention in its question. The names of the signs in `weights.json` start with these roles. */
function rolesIn(asked: Asked[], isScene: (one: Asked) => boolean): string[] {
  const own = asked.filter(({ isAside }) => !isAside);
  const topics = own.filter((one) => one.rank === "topic" && !isFaint(one) && !isScene(one));
  // A question about canceling is about canceling first: the reason given only helps to pick a clause on that reason.
  const cancels = asked.some(({ subject }) => subject === "cancel") && own.some((one) => OF_FEES.includes(one.subject));
  const hasOtherWay = topics.some(({ subject }) => subject === "substitute" || subject === "reschedule");
  return asked.map((one) => {
    if (one.rank === "word" && one.said.length === 1) return "character";
    if (cancels && one.subject === "cancel") return hasOtherWay ? "story" : "topic";
    if (one.isAside) return one.rank === "topic" ? "storyTopic" : "story";
    if (cancels && one.subject && REASONS.includes(one.subject)) return "storyTopic";
    if (one.rank === "aspect") return KINDS.includes(one.subject) ? "kind" : "aspect";
    if (topics.includes(one)) return isMain(one) || !topics.some(isMain) ? "topic" : "setting";
    const role = one.rank === "topic" ? "faint" : one.rank;
    return topics.length > 0 ? `${role}Beside` : role;
  });
}

/** The features of a sentence, by name. `weights.json` has a weight for each. */
export type Signs = Record<string, number>;

export interface Evidence {
  /** The index of its passage among the candidates. */
  at: number;
  /** The sentences of its clause; `place` is its own index among them. */
  clause: string[];
  place: number;
  signs: Signs;
}

/** The evidence for each sentence of the candidates that could answer the question. */
export function evidenceFor(text: string, candidates: Candidate[]): Evidence[] {
  const asked = withCanceling(readQuestion(text));
  const clauses = candidates.flatMap(clausesIn);
  const titles = [...new Set(candidates.map(({ document }) => document))].map(wordsOf);
  const countOf = (test: (texts: Words[]) => boolean): number => clauses.filter(({ whole }) => test(whole)).length;
  // The fewer clauses have something, the more it counts.
  const rarity = (test: (texts: Words[]) => boolean): number => (countOf(test) || Infinity) ** -0.5;
  // A subject that many clauses have only sets the scene: "diving" does not help to choose among a dive shop's terms.
  const roles = rolesIn(asked, (one) => countOf((texts) => has(texts, one)) > Math.max(clauses.length / 4, 3));
  const sought = asked.map((one, at) => ({
    ...one,
    role: roles[at] ?? "",
    // Several mentions in one role count as little more than one, so that a chatty question gains nothing.
    share: roles.filter((role) => role === roles[at]).length ** -0.5,
    rare: rarity((texts) => has(texts, one)),
    rareNear: rarity((texts) => isNear(texts, one)),
  }));
  const topics = sought.filter(({ role }) => role === "topic");
  const distinctive = sought.filter(({ role }) => /^(?:topic|setting|faint|field|word)/.test(role));
  const guesses = [...likenessOf(text, asked, "asked")].slice(0, MAX_GUESSES).map(([subject, like]) => ({
    subject,
    said: "",
    like,
    rare: rarity((texts) => has(texts, { subject, said: "" })),
  }));
  const plain = plainOf(text);
  const spelled = (pattern: RegExp) =>
    [...new Set([...plain.matchAll(pattern)].map((match) => match.slice(1).join("")))].map((piece) => ({
      piece,
      rare: rarity((texts) => says(texts, piece)),
    }));
  const overlaps = {
    words: spelled(/(?=(\p{Script=Han}{2}))|( [a-z]{3,} )/gu),
    characters: spelled(/(\p{Script=Han})/gu).filter(({ piece }) => !isSmall(piece)),
  };
  const isAsked = (topic: Subject): boolean =>
    asked.some(({ subject }) => subject && (subject === topic || ANSWERED_BY[subject]?.[0] === topic));

  function signsOf({ heading, whole }: Clause, words: Words): Signs {
    const signs: Signs = { base: 1 };
    const add = (name: string, amount: number | boolean): void => {
      if (amount) signs[name] = (signs[name] ?? 0) + Number(amount);
    };
    for (const one of sought) {
      const { role, share, rare, subject, said } = one;
      if (has(whole, one)) {
        add(`${role}.found`, share * rare);
        add(`${role}.sentence`, has([heading, words], one) && share);
        add(`${role}.heading`, has([heading], one) && share);
        const isSure = !subject || whole.some(({ sure }) => sure.has(subject)) || (said !== "" && says(whole, said));
        add("unsure.missing", !isSure && distinctive.includes(one) && share);
      } else if (isNear(whole, one)) {
        add(`${role}.near`, share * one.rareNear);
        add(
          "nearest",
          role === "topic" &&
            subject !== undefined &&
            whole.some(({ sure }) => sure.has(ANSWERED_BY[subject]?.[0] as Subject)) &&
            share,
        );
        add("nearHeading", role === "topic" && isNear([heading], one) && share);
      } else if (role === "topic" && topics.some((other) => has(whole, other))) add("secondTopic.missing", share);
      else if (!has(titles, one)) add(`${role}.${rare ? "elsewhere" : "missing"}`, share);
      if (subject && one.rank === "topic") add("stated", share * (words.likeness.get(subject) ?? 0));
    }
    for (const guess of guesses) {
      const { like } = guess;
      add("guess.found", has(whole, guess) && like * guess.rare);
      add("guess.sentence", has([heading, words], guess) && like);
      add("guess.heading", has([heading], guess) && like);
      add("guess.missing", guess === guesses[0] && !has(whole, guess) && !isNear(whole, guess) && like);
      add("guess.stated", like * (words.likeness.get(guess.subject) ?? 0));
    }
    for (const [name, pieces] of Object.entries(overlaps))
      add(name, Math.hypot(...pieces.map(({ piece, rare }) => (says([heading, words], piece) ? rare : 0))));
    // A clause only about the topic asked answers better than one that lists it among others.
    const own = [...heading.topics, ...words.topics];
    add("focus", own.filter(isAsked).length / (own.length || 1));
    add("heading.elsewhere", heading.topics.length > 0 && !heading.topics.some(isAsked));
    add("everyTopic.missing", topics.length > 0 && !topics.some((one) => has(whole, one)));
    add("cover", distinctive.filter((one) => has(whole, one)).length / (distinctive.length || 1));
    return signs;
  }

  return clauses.flatMap((clause) => {
    const { at, sentences, whole } = clause;
    if (asked.some((one) => isPoint(one, asked) && !has(whole, one) && !isNear(whole, one))) return [];
    const texts = sentences.map(({ text }) => text);
    return sentences.flatMap(({ text, words }, place) =>
      isOnlyOfChildren(asked, text) ? [] : { at, clause: texts, place, signs: signsOf(clause, words) },
    );
  });
}

/**
 * Subjects that a clause must have when the question pairs them with one of the listed others. A clause that asks for
 * boots does not say that they are for hire, and a discount for students is not one for soldiers.
 */
const POINTS: Partial<Record<Subject, Subject[]>> = {
  hire: ["gear", "clothing"],
  cancel: REASONS,
  storage: ["checkIn", "checkOut"],
  loyalty: ["discount"],
  student: ["discount"],
  soldier: ["discount"],
};

function isPoint({ subject }: Asked, question: Asked[]): boolean {
  return question.some((other) => subject && other.subject && POINTS[subject]?.includes(other.subject));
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

/**
 * Whether a sentence is about what a child's price includes while the question is not. An adult's price may include
 * more.
 */
function isOnlyOfChildren(question: Asked[], sentence: string): boolean {
  const names = (subjects: (Subject | undefined)[]): boolean =>
    question.some(({ subject }) => subjects.includes(subject));
  if (!names(IN_A_PRICE) || names(OF_CHILDREN)) return false;
  const { subjects } = wordsOf(sentence.split(/[，,；;]/)[0] ?? "");
  return subjects.has("child") || subjects.has("infant");
}
