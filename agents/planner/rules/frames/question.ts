// Reads a question that a skill answers whole, such as "what does it cost to cancel a flight?", which is no search.

import type { Reading, Situation } from "@/agents/situation/situation";
import { slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { createLexicon, findPhrases, type Lexicon } from "@/lib/conversation/language/lexicon";
import { QUESTION_WORDS } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import { blanked } from "../action-words";
import { has, isDate, saidIn, skillsOf, split, type Term } from "../terms/term";
import { readTerms } from "../terms/terms";

const ASKS = createLexicon([[QUESTION_WORDS.asks, true]]);
const WANTS = createLexicon<"search" | "other" | "nothing">([
  [QUESTION_WORDS.seeks, "search"],
  [[...QUESTION_WORDS.requests, ...QUESTION_WORDS.own], "other"],
  [QUESTION_WORDS.supposes, "nothing"],
]);
/** "Are pets allowed?" */
const OPENS_A_QUESTION = /^\W*(?:is|are|can|do|will)\b(?! you| there an? (?!fee|charge|limit|deposit))/;

type Mention = keyof NonNullable<Skill["answers"]>;

const lexicons = new WeakMap<Skill, Lexicon<Mention>>();

function mentionsOf(skill: Skill, text: string): Mention[] {
  const lexicon =
    lexicons.get(skill) ??
    createLexicon(Object.entries(skill.answers ?? {}).map(([kind, words]) => [words, kind as Mention]));
  lexicons.set(skill, lexicon);
  return findPhrases(lexicon, text).flatMap(({ senses }) => senses);
}

/** Whether it names a rule: "refund policy", 高铁的规定. */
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

/** Such a clause is no search, even with a place, a day or "find" in it. */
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
  return isOnTopic && (findPhrases(ASKS, plain).length > 0 || OPENS_A_QUESTION.test(plain));
}

/** Whether it says where or when, as a search does, and names something to search for. */
function isSearch(terms: Term[]): boolean {
  const isParticular = terms.some((term) => term.place?.id || isDate(term) || term.value?.type === "code");
  return isParticular && terms.some((term) => has(term, "cue", "hint") || term.role === "destination");
}

/** Among hotels, "are pets allowed?" narrows the search. */
function isFollowUp(terms: Term[], { memory }: Situation): boolean {
  const isOpen = ({ id }: Skill): boolean => memory.steps.some(({ skill }) => skill === id);
  return (
    !terms.some((term) => has(term, "cue")) &&
    terms.some((term) => skillsOf(term, "keyword").some((skill) => isOpen(skill) && slotsOf(skill).location))
  );
}

/** A message that is such a question, or a search with such questions in clauses of their own. */
export function readQuestion(
  text: string,
  situation: Situation,
  readRest: (rest: string) => Reading,
): Reading | undefined {
  const skill = situation.registry.skills.find((one) => one.answers && mentionsOf(one, normalise(text)).length > 0);
  const topic = skill && slotsOf(skill).topic;
  if (!skill || !topic) return undefined;
  const terms = readTerms(text, situation);
  const clauses = split(terms, (previous) => has(previous, "pause"));
  const searches = clauses.filter((clause) => isSearch(clause) && !isAboutRules(skill, text, clause));
  const parts = searches.length > 0 ? clauses.filter((clause) => !searches.includes(clause)) : [terms];
  const questions = parts.filter((part) => isQuestionFor(skill, text, part, situation) && !isFollowUp(part, situation));
  const question = skill.args[topic]?.schema.safeParse(questions.map((part) => saidIn(text, part)).join(" "));
  if (!question?.success) return undefined;

  const rest = searches.length > 0 ? readRest(blanked(text, questions.flat())) : undefined;
  const before = rest?.steps ?? [];
  if (before.length >= MAX_STEPS) return undefined;
  const args = { [topic]: question.data };
  const step: Step = { id: `s${before.length + 1}`, skill: skill.id, args, missing: [], after: [], state: "submitted" };
  // The question may lean on the search beside it for its subject, which only a model can put into words.
  return { unapplied: [], problems: [], ...rest, steps: [...before, step], sure: !rest };
}
