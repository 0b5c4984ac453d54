// What a question asks for: facts, things that a price may include, a child's price, and places on a tour's way.
import { AIRPORT_RIDE } from "@/agents/screen/topics";
import type { Shown } from "@/lib/conversation/chat/screen";
import type { PartyValue } from "@/lib/conversation/language/span";
import type { Term } from "../../terms/term";
import { has, idsOf, isDate, isFiller, mentions, runsOf, saidIn, skillsOf } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { isQuestion, sentenceOf, sentencesOf } from "./frame";
import { isFact, isOnTour } from "./screen-terms";

/** Facts whose answers include a place or a time, so that "where" and "when" beside them ask nothing more. */
const TIMED = ["arrival", "departure", "meeting", "departures", "deposit", "balance", "whichDay"];
/** Facts that are sums of money, so that "how much" beside them does not ask for the price. */
export const SUMS = ["terms", "deposit", "balance", "children", "extras"];

/** Wordings for a cancellation by the seller, which the customer's cancellation terms do not cover. */
export const CALLED_OFF =
  /你们.{0,3}取消|被.{0,4}取消|[不没未]成团|\b(?:you|they|airline) cancels?\b|\b(?:is|gets?|was) cancell?ed\b/i;

/**
 * The facts that a sentence asks for. "Where" and "when" count only if no other fact is named. Outside a question, "the
 * price" still counts, and "leaving" does not.
 */
export function factsIn(sentence: Term[], isAsked: boolean): string[] {
  const named = sentence.filter(
    (term) => isFact(term) && !term.refusedBy && (isAsked || !has(term, "from", "departs", "arrive", "to")),
  );
  const ids = named.flatMap((term) => idsOf(term, "fact"));
  if (asksWhatIsIncluded(sentence)) return [...ids.filter((id) => id !== "price"), "cover"];
  const hasEnd = ids.some((id) => TIMED.includes(id));
  const bare = ids.length > 0 ? [] : (["where", "when"] as const).filter((id) => mentions(sentence, id));
  // "How much is the deposit" asks for the deposit, and not for the price.
  const hasSum = ids.some((id) => SUMS.includes(id));
  const isSpare = (id: string): boolean => (hasEnd && (id === "where" || id === "when")) || (hasSum && id === "price");
  return [...ids.filter((id) => !isSpare(id)), ...bare];
}

const INCLUDES = /^(?:包|含|包含|包括|包不包|含不含|管|管不管|includes?|including|covers?|(?:my|our) own)$/i;

/** Whether the sentence is like "what does the tour price include?". */
function asksWhatIsIncluded(sentence: Term[]): boolean {
  const last = sentence.findLast((term) => !has(term, "pause"));
  return /^what/i.test(sentence[0]?.said ?? "") && /^(?:includes?|covers?)$/i.test(last?.said ?? "");
}

/**
 * The things to look for in the listing, in questions such as 包住宿和门票吗 and "are meals included?". They ask for no
 * search and no price.
 */
export function includedIn(sentence: Term[]): Term[][] {
  const ride = sentence.filter(({ said }) => AIRPORT_RIDE.test(said));
  if (ride.length > 0 && !sentence.some(({ said }) => /^(?:includ|[包含])/i.test(said))) return [ride];
  // The segmenter keeps 包吃 and 包吃包住 whole, so such a word is both the verb and its object.
  const board = sentence.filter(({ said }) => /^[包管][吃住]/.test(said));
  if (board.length > 0) return runsOf(sentence, (term) => board.includes(term) || term.said === "住");
  if (asksWhatIsIncluded(sentence)) return [];
  const paysFor = (term: Term, at: number): boolean =>
    term.said === "for" && /\bpay(?: extra)?$/i.test(sentence[at - 1]?.said ?? "");
  const at = sentence.findIndex((term, at) => INCLUDES.test(term.said) || paysFor(term, at));
  const after = sentence.findIndex(({ said }) =>
    /^(?:included|covered|extra|要?(?:自理|自费|另外?付|另外?[花收加]钱|自己[买订付]))$/i.test(said),
  );
  const isLast =
    at >= 0 &&
    sentence.slice(at + 1).every((term) => has(term, "asks", "pause") || /^(?:在内|了|的|在里面)$/.test(term.said));
  const named = after >= 0 || isLast ? sentence.slice(0, Math.max(at, after)) : at < 0 ? [] : sentence.slice(at + 1);
  const isTour = (term: Term): boolean => skillsOf(term, "cue", "hint").some(({ id }) => id === "tour");
  const isThing = (term: Term): boolean =>
    !term.value &&
    !isTour(term) &&
    !has(term, "not", "row", "name", "departure") &&
    (!isFiller(term) || (has(term, "fact") && has(term, "cue", "hint")) || /^[吃住]+$/.test(term.said));
  const isAsked =
    isQuestion(sentence) ||
    /^do/i.test(sentence[0]?.said ?? "") ||
    after >= 0 ||
    mentions(sentence, "asks", "ask") ||
    /不/.test(sentence[at]?.said ?? "");
  return isAsked ? runsOf(named, isThing) : [];
}

/**
 * The things asked about in all the sentences. Once one has asked what is included, 门票呢 and 保险有吗 ask the same.
 */
export function allIncluded(sentences: Term[][], text: string): Term[][] {
  const first = sentences.findIndex((sentence) => includedIn(sentence).length > 0);
  return sentences.flatMap((sentence, at) => {
    const own = includedIn(sentence);
    const goesOn = first >= 0 && at > first && (isEcho(sentence, text) || /有[吗么没]/.test(saidIn(text, sentence)));
    const isSoldToo = (term: Term): boolean => (has(term, "cue", "hint") && !isFiller(term)) || term.said === "门票";
    return own.length === 0 && goesOn ? runsOf(sentence, isSoldToo) : own;
  });
}

const CHILD =
  /^(?:小孩子?|孩子|儿童|小朋友|宝宝|婴儿|婴幼儿|娃|小的|大的|child|children|kids?|infants?|bab(?:y|ies)|toddlers?)$/i;

/** Questions on whether a child is charged as an adult: 怎么按大人算, "charged as an adult". */
const OF_AGE_BAND =
  /[按算当](?:大人|成人|小孩|儿童)|成人[价票]|\b(?:as|old|considered) an? (?:adult|child)\b|\b(?:adult|full) (?:price|fare)/i;
const DOUBTS = /为什么|为啥|怎么|凭什么|[吗?？]|\b(?:why|how come|is|does)\b/i;

/**
 * Whether the message asks what a child pays, and not what a party with a child does. Marks the words about the child
 * as used.
 */
export function childAsked(terms: Term[], { text }: Message): boolean {
  const isOfChild = ({ said, value }: Term): boolean =>
    CHILD.test(said) || (value?.type === "party" && Boolean(value.ages ?? value.children));
  const sentences = sentencesOf(terms).filter((sentence) => sentence.some(isOfChild));
  // A sum beside a child doubts the child's price: 宝宝也要1280？
  const doubted = sentences.filter((sentence) => {
    const said = saidIn(text, sentence);
    const isDear = /(?:也要|还要|也收|还收|\b(?:pays?|costs?|charged)) ?¥?\d{3}/.test(said);
    return DOUBTS.test(said) && (isDear || OF_AGE_BAND.test(said));
  });
  if (doubted.length > 0) {
    for (const term of sentences.flat().filter((one) => !has(one, "row", "name", "departure", "pause", "cue")))
      if (!term.place && !isDate(term)) Object.assign(term, { senses: [{ kind: "filler" }], used: true });
    return true;
  }
  const facts = terms.flatMap((term) => idsOf(term, "fact"));
  const people = terms.flatMap(({ value }) => (value?.type === "party" ? value : []));
  const isChild = ({ total, adults, companions, change, singles }: PartyValue): boolean =>
    !(total ?? adults ?? companions ?? change) && singles === undefined;
  const words = terms.filter(({ said }) => CHILD.test(said));
  const isOfPrice =
    facts.includes("price") || /便宜|优惠|打折|怎么算|免票|买票|[付交收]多少|discount|cheaper|free|less/i.test(text);
  const isAsked =
    facts.includes("children") ||
    (isOfPrice && words.length + people.length > 0 && !/[带和跟]|\b(?:with|and)\b/.test(text));
  const isTotal = (term: Term): boolean => idsOf(term, "fact").includes("total");
  // "Does the baby pay? How did you get 1840?" asks for both the child's price and the total.
  const asksApart = sentences.some((one) => isQuestion(one) && !one.some(isTotal));
  if (!isAsked || (terms.some(isTotal) && !asksApart) || !people.every(isChild)) return false;
  for (const term of terms) {
    const isOfIt =
      words.includes(term) || /^(?:便宜|优惠|打折|算|免票|占床|discounts?|cheaper|free|less)$/i.test(term.said);
    if (isOfIt || idsOf(term, "fact").includes("price"))
      Object.assign(term, { senses: [{ kind: "filler" }], used: true });
  }
  return true;
}

/** Whether a word belongs to the wording of the question, and is not something to look for in a listing. */
export const isOfAsking = ({ said }: Term): boolean =>
  /^(?:[价付交给算收扣钱两个只娃她他张大小]|别人|why|bring|carry|little|provided|anywhere|far|charged|lose|call|send|money|can'?t|mean|asking|compulsory|mandatory)$/i.test(
    said,
  );

/** Whether a sentence repeats the last question for something else: 索道呢, "what about tips?". */
export const isEcho = (sentence: Term[], text: string): boolean =>
  /呢\W*$|^\W*(?:and|(?:what|how) about)\b/i.test(saidIn(text, sentence));

/**
 * Whether a place is asked about as a stop of a tour on the screen. 去丽江的团 and "tours to Lijiang" ask for a search
 * instead.
 */
export function isStop(term: Term, terms: Term[], rows: Shown[], facts: string[]): boolean {
  const tours = rows.filter(({ card }) => card.skill === "tour");
  const sentence = sentenceOf(term, terms);
  const isAsked =
    facts.includes("whichDay") ||
    (isQuestion(sentence) && !sentence.some(isFact)) ||
    mentions(sentence, "asks") ||
    /^(.)不\1/.test(sentence.map(({ said }) => said).join("")) ||
    facts.includes("arrival");
  if (
    tours.length === 0 ||
    has(term, "not") ||
    term.used ||
    term.value ||
    isFiller(term) ||
    has(term, "cue", "hint") ||
    !isAsked
  )
    return false;
  const isVisited = sentence.some(({ said }) =>
    /(?:[去到游看玩]|经过|路过|途经|\b(?:see|visit|to|at|in))$/i.test(said),
  );
  const isSought = sentence.some(
    (word) => has(word, "cue", "hint") && !isFiller(word) && (word.start > term.start || !mentions(sentence, "it")),
  );
  const isOnIt = tours.some(({ item }) => isOnTour(term.said, item));
  return (
    !isSought &&
    (facts.includes("whichDay") ||
      (isVisited && (isOnIt || mentions(sentence, "it", "row", "name") || facts.includes("arrival"))))
  );
}
