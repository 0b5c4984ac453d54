// What a question asks, apart from the story around it.
import { normalise } from "@/lib/platform/text/normalise";
import { isFaint, type Mention, mentionsIn, plainOf } from "./mentions";
import { SETTINGS, type Subject } from "./subjects";

export interface Asked extends Mention {
  /** It is only in the story, so a passage may do without it. */
  isAside: boolean;
}

const ASKS =
  /[?吗呢么嘛]|怎[么样]|如何|咋|多[少久大长重高]|几|什么|啥|哪|谁|是否|能否|是.+还是|(.)[不没]\1|[不没]\W*$|不会.+吧|^\W*(?:(?:and|but|so|also|hi|hello) )?(?:how|what|whats|when|where|which|who|why|is|are|am|can|could|may|do|does|did|will|would|should|must|any)\b|\b(?:wonder\w*|like to know|any chance|ok if|is (?:that|it|there)|(?:can|could|do) (?:i|we|you)|tell me)\b/;

export function isAsking(text: string): boolean {
  return clausesOf(text).some((clause) => ASKS.test(clause));
}

function clausesOf(text: string): string[] {
  return normalise(text).match(/(?:[^,.;!?。\n]|(?<=\d)[.,](?=\d))+[,.;!?。\n]*/g) ?? [];
}

/** The questions of a message that has several, each with the story before it. */
export function questionsIn(text: string): string[] {
  const parts: string[] = [];
  let [start, end] = [0, 0];
  for (const clause of clausesOf(text)) {
    end += clause.length;
    if (!ASKS.test(clause) || !mentionsIn(clause).some(({ rank }) => rank === "topic")) continue;
    parts.push(text.slice(start, end).trim());
    start = end;
  }
  return parts.length > 1 ? parts : [text];
}

/** Whoever tells of one of these and asks about breakfast is not asking when it is served. */
const DIETS: (Subject | undefined)[] = ["allergy", "vegetarian", "halal", "diet"];

/** A topic that does more than set the scene. */
export const isMain = ({ rank, subject }: Mention): boolean =>
  rank === "topic" && subject !== undefined && !SETTINGS.includes(subject);

const keyOf = ({ subject, said }: Mention): string => subject ?? said.trim();

/** Each thing once. Where the question itself names no topic ("is that all right?"), the story's topics are its own. */
export function readQuestion(text: string): Asked[] {
  const clauses = clausesOf(text).map((clause) => ({ asks: ASKS.test(clause), mentions: mentionsIn(clause) }));
  const own = clauses.filter(({ asks }) => asks || clauses.every((other) => !other.asks));
  const parts = clauses.flatMap(({ mentions }) => mentions.filter(({ isPart }) => isPart));
  const wholesOf = ({ mentions }: (typeof clauses)[number]): Mention[] => mentions.filter(({ isPart }) => !isPart);
  const named = own.flatMap(wholesOf);
  const hasTopic = named.some((one) => one.rank === "topic" && !isFaint(one));
  const isVague = named.every(({ rank }) => rank === "aspect" || rank === "word");
  const story = clauses.filter((clause) => !own.includes(clause)).flatMap(wholesOf);
  const hasStoryTopic = story.some(({ rank }) => rank === "topic");
  const isKnown = story.some(({ rank }) => rank === "field");
  const hasMain = named.some(isMain);
  const asksForMoney = named.some(({ subject }) => subject === "refund" || subject === "penalty");
  // The story says who the discount is for.
  const asksForDiscount = named.every(({ rank, subject }) => rank !== "topic" || subject === "discount") && hasTopic;
  const counts = ({ rank, subject }: Mention): boolean =>
    (asksForMoney && !hasTopic && subject === "cancel") ||
    (asksForDiscount && rank === "topic") ||
    (!hasMain && DIETS.includes(subject)) ||
    (!hasTopic && (rank === "topic" || (isVague && !hasStoryTopic && !(isKnown && rank === "word"))));
  const all = [
    ...named.map((one) => ({ ...one, isAside: false })),
    ...story.map((one) => ({ ...one, isAside: !counts(one) })),
    ...parts.map((one) => ({ ...one, isAside: true })),
  ];
  const has = (...subjects: string[]): boolean => all.some(({ subject = "" }) => subjects.includes(subject));
  // The narrower word says it all.
  const isSpent = ({ subject }: Mention): boolean =>
    (subject === "child" && has("infant", "minor")) ||
    (subject === "kin" && has("child", "infant", "minor")) ||
    (subject === "luggage" && has("storage")) ||
    (subject === "discount" && has("groupRate", "earlyBird")) ||
    (subject === "parents" && has("elderly"));
  // A subject that is named twice is as sure as its surer word.
  const firstOf = (one: Asked): Asked | undefined => {
    const same = all.filter((other) => keyOf(other) === keyOf(one));
    return same.find((other) => other.isAside === same[0]?.isAside && !isFaint(other)) ?? same[0];
  };
  return all.filter((one) => !isSpent(one) && firstOf(one) === one);
}

/** What the question itself names. */
export const subjectsIn = (text: string): Asked[] =>
  readQuestion(text).filter(({ isAside, rank, said }) => !isAside && (rank !== "word" || said.length > 1));

export const topicsIn = (text: string): Subject[] =>
  subjectsIn(text).flatMap(({ subject, rank }) => (subject && rank === "topic" ? subject : []));

/** The word by which a listing speaks of what a question asks, if it does: 接机 for "do you pick us up?". */
export function wordFor(question: string, listing: string): string | undefined {
  const topics = topicsIn(question);
  const asked =
    topics.length > 0
      ? topics
      : subjectsIn(question).flatMap(({ subject, rank }) => (rank === "field" && subject) || []);
  const listed = mentionsIn(listing).find(({ subject, said }) => subject && said && asked.includes(subject));
  const same = subjectsIn(question).find(({ rank, said }) => rank === "word" && plainOf(listing).includes(said));
  return (listed ?? (topics.length === 0 ? same : undefined))?.said.trim();
}

/** The same for two wordings of one question, in either language. Empty if it names nothing. */
export function gistOf(text: string): string {
  // A word of the question that the list of subjects lacks may be all that tells it from another.
  const telling = subjectsIn(text).filter(({ rank }) => rank !== "aspect");
  return telling.map(keyOf).sort().join(" ");
}
