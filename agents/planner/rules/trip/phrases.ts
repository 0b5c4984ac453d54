// Reads the free words of a trip: themes, sights that must or must not be seen, and a performer's name.
import { get } from "@/agents/situation/slots";
import { isHan } from "@/lib/platform/text/is-han";
import type { Term } from "../../terms/term";
import { clausesOf, has, isCapitalised, isFiller, mentions, nameIn, saidIn, split, use } from "../../terms/term";
import type { Draft } from "../bind/draft";
import { put } from "../bind/draft";
import { exclude } from "../bind/values";
import { isOwnWord, isShow } from "./signs";

/** A longer run of words than this is a story, and not a name. */
const MAX_WORDS = 8;
/** How much filler may stand between "see" and what is to be seen. */
const REACH = 2;

const SURNAMES = [..."张那向班"];

type Use = "topic" | "musts" | "name" | "exclusions";

const isLead = (term: Term): boolean => has(term, "wants", "must", "not") || (has(term, "to") && isHan(term.said));
const isContent = (term: Term): boolean => !isFiller(term) && !has(term, "wish", "not", "errand");

/** The stretches of a clause that nothing has read yet, which may be names or themes. */
function phrasesIn(clause: Term[]): Term[][] {
  const isBound = (term: Term): boolean =>
    Boolean(term.used ?? term.value ?? term.place) ||
    isLead(term) ||
    has(term, "wanted", "cue", "replace", "correction");
  const isEdge = (term: Term): boolean => isBound(term) || (mentions(clause, "replace") && has(term, "replacedBy"));
  return split(clause, (previous, term) => isEdge(previous) || isEdge(term)).flatMap((run) => {
    // A name may begin with a word that is otherwise filler: "the Great Wall".
    const first = run.findIndex(
      (term) => isContent(term) || (isCapitalised(term) && term.said.length > 2 && term !== clause[0]),
    );
    const phrase = run.slice(first, run.findLastIndex(isContent) + 1);
    return first >= 0 && phrase.length > 0 && phrase.length <= MAX_WORDS && !run.some(isBound) ? [phrase] : [];
  });
}

function useOf(phrase: Term[], clause: Term[], draft: Draft, inherited?: Use): Use | undefined {
  const first = clause.indexOf(phrase[0] as Term);
  const before = clause.slice(0, first);
  const next = clause.slice(first + phrase.length).find((term) => term.said !== "的");
  if (phrase.some((term) => term.refusedBy)) return "exclusions";
  if (draft.open && mentions(clause, "replacedBy")) {
    if (has(next, "replacedBy") && (has(next, "correction") || mentions(before, "replace"))) return "exclusions";
    if (mentions(before.slice(-REACH), "replacedBy") && get(draft, "exclusions")) return "topic";
  }
  const isPerformer = phrase.every(isCapitalised) && draft.terms.some(isShow) && !mentions(clause, "must");
  if (!get(draft, "name") && (isShow(next) || isPerformer)) return "name";

  const lead = before.slice(-1 - REACH).findLast(isLead);
  if (mentions(clause, "must") && (lead || has(next, "must"))) return "musts";
  if (lead && mentions(before, "not")) return "exclusions";
  // A theme is known by the word after it: "a food trip", 对历史感兴趣.
  const isTheme =
    next !== undefined &&
    (has(next, "wanted") ||
      (isOwnWord(next, draft.skill) && next.said.length > 1 && !isHan(next.said)) ||
      next.said === "游");
  // In "Mutianyu rather than Badaling", the first is wanted.
  if (lead || isTheme || (draft.open && has(next, "not") && /^(?:rather|instead)/i.test(next?.said ?? "")))
    return "topic";
  return before.every(isFiller) && has(clause[0], "and") ? inherited : undefined;
}

/** Adds a surname that was taken for a word of grammar: the 张 of 看张三丰演唱会. */
function withSurname(phrase: Term[], clause: Term[]): Term[] {
  const first = clause.indexOf(phrase[0] as Term);
  const [lead, word] = [clause[first - 2], clause[first - 1]];
  return lead && isLead(lead) && word && SURNAMES.includes(word.said) ? [word, ...phrase] : phrase;
}

export function bindPhrases(draft: Draft, text: string): void {
  const lists = { topic: [] as Term[][], musts: [] as Term[][] };
  let last: Use | undefined;
  for (const clause of clausesOf(draft.terms)) {
    // In English a list goes on after a comma.
    const isListed = has(clause[0], "pause") && clause.length <= 3 && !isHan(clause[1]?.said ?? "");
    const inherited = last;
    last = undefined;
    for (const phrase of phrasesIn(clause)) {
      last = useOf(phrase, clause, draft, inherited) ?? (isListed ? inherited : undefined);
      if (last === "topic" || last === "musts") lists[last].push(phrase);
      const words = last === "name" ? nameIn(text, withSurname(phrase, clause)) : saidIn(text, phrase);
      const isTaken = last === "name" ? put(draft, "name", words) : last === "exclusions" && exclude(draft, words);
      if (isTaken) [...phrase, ...clause.filter((term) => last === "exclusions" && has(term, "not"))].forEach(use);
    }
  }
  const said = (list: Term[][]): string[] => [...new Set(list.map((phrase) => saidIn(text, phrase)))];
  if (put(draft, "topic", said(lists.topic).join(", "))) lists.topic.flat().forEach(use);
  if (put(draft, "musts", said(lists.musts))) lists.musts.flat().forEach(use);
}
