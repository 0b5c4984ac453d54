// What a question asks for: facts, things that a price may include, a child's price, and places on a tour's way.
import type { Shown } from "@/lib/conversation/chat/screen";
import type { PartyValue } from "@/lib/conversation/language/span";
import type { Term } from "../../terms/term";
import { has, idsOf, isFiller, mentions, runsOf, skillsOf } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { isQuestion, sentenceOf } from "./frame";
import { isFact, isOnTour } from "./screen-terms";

/** These say where and when by themselves. */
const TIMED = ["arrival", "departure", "meeting", "departures", "deposit", "balance", "whichDay"];
/** Each of these is a sum of its own. */
export const SUMS = ["terms", "deposit", "balance", "children", "extras"];

/** "Where" and "when" ask by themselves only where no fact is named. Outside a question, "the price" is, and "leaving" not. */
export function factsIn(sentence: Term[], isAsked: boolean): string[] {
  const named = sentence.filter(
    (term) => isFact(term) && !term.refusedBy && (isAsked || !has(term, "from", "departs", "arrive", "to")),
  );
  const ids = named.flatMap((term) => idsOf(term, "fact"));
  const hasEnd = ids.some((id) => TIMED.includes(id));
  const bare = ids.length > 0 ? [] : (["where", "when"] as const).filter((id) => mentions(sentence, id));
  // In "how much is the deposit", the sum is the deposit's.
  const hasSum = ids.some((id) => SUMS.includes(id));
  const isSpare = (id: string): boolean => (hasEnd && (id === "where" || id === "when")) || (hasSum && id === "price");
  return [...ids.filter((id) => !isSpare(id)), ...bare];
}

const INCLUDES = /^(?:包|含|包含|包括|包不包|含不含|管|管不管|includes?|including|covers?|(?:my|our) own)$/i;

/** In 包住宿和门票吗 and "are meals included?", the things to look for. They ask for no search and no price. */
export function includedIn(sentence: Term[]): Term[][] {
  // The dictionary has 包吃 and 包吃包住 as words, which are the verb and its object at once.
  const board = sentence.filter(({ said }) => /^[包管][吃住]/.test(said));
  if (board.length > 0) return runsOf(sentence, (term) => board.includes(term) || term.said === "住");
  const at = sentence.findIndex(({ said }) => INCLUDES.test(said));
  const after = sentence.findIndex(({ said }) =>
    /^(?:included|covered|extra|要?(?:自理|自费|另外?付|自己[买订付]))$/i.test(said),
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
    isQuestion(sentence) || after >= 0 || mentions(sentence, "asks", "ask") || /不/.test(sentence[at]?.said ?? "");
  return isAsked ? runsOf(named, isThing) : [];
}

const CHILD =
  /^(?:小孩子?|孩子|儿童|小朋友|宝宝|婴儿|婴幼儿|娃|child|children|kids?|infants?|bab(?:y|ies)|toddlers?)$/i;

/** Whether it asks what a child pays, and not what a party with one does. It claims the word for the child. */
export function childAsked(terms: Term[], { text }: Message): boolean {
  const facts = terms.flatMap((term) => idsOf(term, "fact"));
  const people = terms.flatMap(({ value }) => (value?.type === "party" ? value : []));
  const isChild = ({ total, adults, companions, change, singles }: PartyValue): boolean =>
    !(total ?? adults ?? companions ?? change) && singles === undefined;
  const words = terms.filter(({ said }) => CHILD.test(said));
  const isOfPrice = facts.includes("price") || /便宜|优惠|打折|怎么算|免票|买票|discount|cheaper|free|less/i.test(text);
  const isAsked =
    facts.includes("children") ||
    (isOfPrice && words.length + people.length > 0 && !/[带和跟]|\b(?:with|and)\b/.test(text));
  if (!isAsked || facts.includes("total") || !people.every(isChild)) return false;
  for (const term of terms) {
    const isOfIt =
      words.includes(term) || /^(?:便宜|优惠|打折|算|免票|占床|discounts?|cheaper|free|less)$/i.test(term.said);
    if (isOfIt || idsOf(term, "fact").includes("price"))
      Object.assign(term, { senses: [{ kind: "filler" }], used: true });
  }
  return true;
}

/** A place that a tour is asked about, where 去丽江的团 and "tours to Lijiang" ask for a search. */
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
