import type { Situation } from "@/agents/situation/situation";
import { slotsOf } from "@/agents/situation/slots";
import { inFocus } from "@/lib/conversation/chat/screen";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Lexicon } from "@/lib/conversation/language/lexicon";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import { overlaps } from "@/lib/conversation/language/span";
import { opensAsQuestion, QUESTION_WORDS } from "@/lib/conversation/language/words/questions";
import type { Topic } from "@/lib/conversation/language/words/topics";
import { TOPICS } from "@/lib/conversation/language/words/topics";
import { normalise } from "@/lib/platform/text/normalise";
import type { Term } from "../../terms/term";
import { has, idsOf, isDate, isFiller, mentions, saidIn, skillsOf } from "../../terms/term";
import type { Entry, Message } from "../../terms/terms";
import { signsIn, termsOf } from "../../terms/terms";
import { stepOf } from "../bind/steps";
import type { Act, Frame } from "./frame";
import { isQuestion, sentencesOf, without } from "./frame";

const ASKS = createLexicon([[QUESTION_WORDS.asks, true]]);
const WANTS = createLexicon<"search" | "other" | "nothing">([
  [QUESTION_WORDS.seeks, "search"],
  [[...QUESTION_WORDS.requests, ...QUESTION_WORDS.own], "other"],
  [QUESTION_WORDS.supposes, "nothing"],
]);
/** Yes-or-no questions that ask for a search: "can you find…", "is there a train…". */
const ASKS_TO_FIND = /^\W*(?:(?:and|so|but|ok) )?\w+ (?:you|there an? (?!fee|charge|limit|deposit))/;

const TOPIC_WORDS = createLexicon(Object.entries(TOPICS).map(([id, words]): Entry => [words, { kind: "topic", id }]));
/** Topics that the shop's documents may answer. */
const IN_DOCUMENTS = ["staff", "payment", "sale", "discount", "assistance", "hire"];
const DESCRIBING = ["road", "seat"];

type Mention = keyof NonNullable<Skill["answers"]>;

const lexicons = new WeakMap<Skill, Lexicon<Mention>>();

function mentionsOf(skill: Skill, text: string): Mention[] {
  const lexicon =
    lexicons.get(skill) ??
    createLexicon(Object.entries(skill.answers ?? {}).map(([kind, words]) => [words, kind as Mention]));
  lexicons.set(skill, lexicon);
  return findPhrases(lexicon, text).flatMap(({ senses }) => senses);
}

/** Whether the mentions name a rule: "refund policy", 高铁的规定. */
function namesRule(mentions: Mention[], isOfSale: boolean): boolean {
  return mentions.includes("subjects") || (mentions.includes("rules") && (isOfSale || mentions.length > 1));
}

/**
 * The mentions that a clause is about, and not those that describe something for sale. English puts them first ("the
 * refund policy of hotels", but "hotels with a refund policy") and Chinese last.
 */
function leadingMentions(skill: Skill, text: string, terms: Term[]): Mention[] {
  const isCue = (term: Term): boolean => has(term, "cue");
  if (!terms.some(isCue)) return mentionsOf(skill, normalise(saidIn(text, terms)));
  const isChinese = /\p{Script=Han}/u.test(saidIn(text, terms));
  const head = isChinese ? terms.slice(terms.findLastIndex(isCue)) : terms.slice(0, terms.findIndex(isCue) + 1);
  return mentionsOf(skill, normalise(saidIn(text, head)));
}

/** Whether a clause asks about a rule. Such a clause is no search, even with a place, a day or "find" in it. */
function isAboutRules(skill: Skill, text: string, terms: Term[]): boolean {
  const mentions = leadingMentions(skill, text, terms);
  const isOfSale = terms.some((term) => has(term, "cue"));
  const asks = findPhrases(ASKS, normalise(saidIn(text, terms))).length > 0;
  const seeksThings = !isOfSale && terms.some((term) => has(term, "hint"));
  const isOnTopic = mentions.includes("topics") && mentions.includes("hints");
  return !seeksThings && (namesRule(mentions, isOfSale) || (asks && isOnTopic));
}

function isQuestionFor(skill: Skill, text: string, terms: Term[], { memory, registry }: Situation): boolean {
  const plain = normalise(saidIn(text, terms));
  const mentions = mentionsOf(skill, plain);
  const cued = terms.flatMap((term) => skillsOf(term, "cue"));
  const isOfAnotherKind = cued.some(({ refer }) => !refer);
  const wants = findPhrases(WANTS, plain).flatMap(({ senses }) => senses);
  if (mentions.length === 0 || isOfAnotherKind || wants.includes("other")) return false;
  if (wants.includes("search")) return isAboutRules(skill, text, terms);
  const isOfSale =
    cued.length > 0 || memory.steps.some((step) => step.skill === skill.id || registry.skill(step.skill).refer);
  if (namesRule(mentions, false) || namesRule(leadingMentions(skill, text, terms), isOfSale)) return true;
  const isOnTopic = mentions.includes("topics") || mentions.length > 1 || isOfSale;
  return isOnTopic && (findPhrases(ASKS, plain).length > 0 || (opensAsQuestion(plain) && !ASKS_TO_FIND.test(plain)));
}

/** Whether a clause says where or when, as a search does, and names something to search for. */
function isSearch(terms: Term[]): boolean {
  const isParticular = terms.some((term) => term.place?.id || isDate(term) || term.value?.type === "code");
  return isParticular && terms.some((term) => has(term, "cue", "hint") || term.role === "destination");
}

/** Whether a question only narrows the open search, as "are pets allowed?" does among hotels. */
function isFollowUp(terms: Term[], { memory }: Situation): boolean {
  const isOpen = ({ id }: Skill): boolean => memory.steps.some(({ skill }) => skill === id);
  return (
    !terms.some((term) => has(term, "cue")) &&
    terms.some((term) => skillsOf(term, "keyword").some((skill) => isOpen(skill) && slotsOf(skill).location))
  );
}

/**
 * Reads a question for the shop's documents, or on a topic that no search serves. A search in another sentence is left
 * to other frames.
 */
export const question: Frame = (message) => {
  const { text, registry } = message;
  const skill = registry.skills.find(({ answers }) => answers);
  const signs = signsIn(message, TOPIC_WORDS);
  if (!skill || (signs.length === 0 && mentionsOf(skill, normalise(text)).length === 0)) return undefined;
  const terms = termsOf(message);
  const sentences = sentencesOf(terms);
  const topicOf = (part: Term[]): Topic | undefined => {
    const sign = signs.find(({ start }) => start >= (part[0]?.start ?? 0) && start < (part.at(-1)?.end ?? 0));
    const [topic] = sign ? (idsOf(sign, "topic") as Topic[]) : [];
    // "A hotel near the metro" and "a trip with street food" only describe what is sought.
    const describes =
      DESCRIBING.includes(topic ?? "") &&
      (mentions(part, "cue", "hint", "not") ||
        !(isQuestion(part) || findPhrases(ASKS, normalise(saidIn(text, part))).length > 0 || isRoute(part)));
    return describes || mentions(part, "errand") ? undefined : topic;
  };
  const isSought = (part: Term[]): boolean =>
    isSearch(part) ||
    (!topicOf(part) &&
      part.some((term) => term.place?.id ?? term.value ?? (has(term, "choice") && !isFiller(term))) &&
      signs.length > 0);
  const searches = sentences.filter(
    (part) =>
      isSought(part) &&
      !isAboutRules(skill, text, part) &&
      (!topicOf(part) || (topicOf(part) === "days" && isSearch(part))),
  );
  const parts =
    searches.length > 0 || signs.length > 0 ? sentences.filter((part) => !searches.includes(part)) : [terms];
  const isDocumented = (part: Term[]): boolean =>
    isQuestionFor(skill, text, part, message) && !isFollowUp(part, message);
  const questions = parts.filter((part) => topicOf(part) ?? isDocumented(part));
  if (questions.length === 0) return undefined;
  const chat = questions.map(topicOf).find(Boolean);
  const words = questions
    .map((part) => saidIn(text, part))
    .join(" ")
    .slice(0, 200);
  const steps = !chat || IN_DOCUMENTS.includes(chat) ? askDocuments(words, mentions(terms, "cue"), message) : [];
  const claimed = searches.length > 0 ? questions.flat() : terms;
  const isTopic = (term: Term): boolean => signs.some((sign) => overlaps(sign, term));
  for (const term of claimed)
    Object.assign(term, {
      used: true,
      isLoose: isFiller(term) && !isTopic(term) && !terms.some(({ refusedBy }) => refusedBy === term),
    });
  // The question may take its subject from the search beside it, which only a model can work out, so the reading is
  // then a guess.
  const rest = searches.length > 0 ? without(message, claimed) : undefined;
  // A child's price, and whether a visa is included, are for the listing to answer.
  const isOfListing =
    (chat === "discount" && !/学生|老[人年]|student|senior/i.test(text)) || /[含包]|includ/i.test(text);
  const outranks: Act[] = chat && !DESCRIBING.includes(chat) && !isOfListing ? ["inspect"] : ["orders"];
  return {
    act: chat ? "state" : "ask",
    outranks,
    terms: claimed,
    steps,
    chat,
    rest,
    isGuess: Boolean(chat ?? rest),
  };
};

const isRoute = (terms: Term[]): boolean => terms.some(({ role }) => role === "origin");

/**
 * The step that asks the documents. A question that names no product is about the kind in focus: "how much luggage?"
 * after trains.
 */
export function askDocuments(words: string, isNamed: boolean, { registry, screen, locale }: Message): Step[] {
  const skill = registry.skills.find(({ answers }) => answers);
  const shown = isNamed
    ? undefined
    : registry.skills.find(({ id, refer }) => refer && id === inFocus(screen)[0]?.card.skill);
  const query = [shown?.cues[locale][0], words].filter(Boolean).join(" ").slice(0, 200);
  return skill ? [stepOf(skill.id, { [slotsOf(skill).topic ?? ""]: query })] : [];
}
