// What a question asks, apart from the story around it.
import { normalise } from "@/lib/platform/text/normalise";
import { isFaint, type Mention, mentionsIn, plainOf } from "./mentions";
import { SETTINGS, type Subject } from "./subjects";

export interface Asked extends Mention {
  /** It is mentioned only in the story around the question, so a passage need not have it. */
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

/**
 * Someone who mentions one of these and asks about breakfast is asking about the diet, not about when breakfast is
 * served.
 */
const DIETS: (Subject | undefined)[] = ["allergy", "vegetarian", "halal", "diet"];

/** A topic that does more than set the scene. */
export const isMain = ({ rank, subject }: Mention): boolean =>
  rank === "topic" && subject !== undefined && !SETTINGS.includes(subject);

const keyOf = ({ subject, said }: Mention): string => subject ?? said.trim();

/**
 * The mentions of a question, each once. Where the question itself names no topic ("is that all right?"), the topics of
 * the story around it count as its own.
 */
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
  // A question that only asks "is there a discount?" takes who it is for from the story.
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
  // A general subject is dropped when a narrower one is there too: "infant" covers "child".
  const isSpent = ({ subject }: Mention): boolean =>
    (subject === "child" && has("infant", "minor")) ||
    (subject === "kin" && has("child", "infant", "minor")) ||
    (subject === "luggage" && has("storage")) ||
    (subject === "discount" && has("groupRate", "earlyBird")) ||
    (subject === "parents" && has("elderly"));
  // Of two mentions of one subject, the one with the less ambiguous word is kept.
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

/** A key that is the same for two wordings of one question, in either language. Empty if the question names nothing. */
export function gistOf(text: string): string {
  // Words that are no known subject are kept, since one may be all that tells two questions apart.
  const distinctive = subjectsIn(text).filter(({ rank }) => rank !== "aspect");
  return distinctive.map(keyOf).sort().join(" ");
}
