// Gives the words that nothing else explains to a skill that searches on words.
import { isHan } from "@/lib/language/tokenize";
import { exclude } from "./bind-values";
import { type Draft, put } from "./draft";
import { slotsOf } from "./slots";
import {
  clausesOf,
  has,
  isCapitalised,
  isFiller,
  isUnknown,
  mentions,
  runsOf,
  saidIn,
  skillsOf,
  type Term,
  use,
} from "./term";

/** More than this is a story, not something to search for. */
const MAX_TOPICS = 4;
const MAX_WORDS = 5;

export function bindText(draft: Draft, text: string): void {
  const { topic, name } = slotsOf(draft.skill);
  if (topic) bindTopic(draft, text);
  else if (name) bindName(draft, text);
}

/** Another skill's word is as good as an unknown one here: 经济型 is a class of car, and a kind of hotel too. */
function isSpare(term: Term): boolean {
  if (term.used || term.value || isFiller(term) || has(term, "not", "link")) return false;
  return term.place ? term.place.id === null : true;
}

function isAbout({ skill }: Draft, clause: Term[]): boolean {
  const isNamed = clause.some((term) => skillsOf(term, "cue", "hint", "keyword").includes(skill));
  return isNamed || mentions(clause, "about", "not", "no", "and") || clause.length <= MAX_WORDS;
}

function bindTopic(draft: Draft, text: string): void {
  const clauses = clausesOf(draft.terms).filter((clause) => isAbout(draft, clause));
  const runs = clauses.flatMap((clause) => runsOf(clause, isSpare)).filter((run) => run.length <= MAX_WORDS);
  const wanted = runs.filter(([first]) => !first?.refusedBy).slice(0, MAX_TOPICS);
  const words = new Set(wanted.map((run) => saidIn(text, run)));
  if (words.size > 0 && put(draft, "topic", [...words].join(" "))) wanted.flat().forEach(use);
  for (const run of runs) {
    if (run[0]?.refusedBy && exclude(draft, saidIn(text, run))) run.forEach(use);
  }
}

function bindName(draft: Draft, text: string): void {
  const { terms, skill } = draft;
  const isCue = (term: Term | undefined): boolean => Boolean(term && skillsOf(term, "cue").includes(skill));
  // A name may hold words that mean something else: The Band Camino.
  const isInName = (term: Term): boolean =>
    !term.refusedBy && (isSpare(term) || (isCapitalised(term) && term.said !== "I" && isPlainWord(term)));
  const opensSentence = (term: Term): boolean => term === terms[0] || has(terms[terms.indexOf(term) - 1], "pause");
  const isPlainWord = (term: Term): boolean => has(term, "filler", "hint") && !isCue(term) && !opensSentence(term);

  const runs = runsOf(terms, isInName).filter((run) => run.length <= MAX_WORDS && run.some(isWord));
  const name = runs.find((run) => {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) return false;
    if (isHan(first.said)) return saidIn(text, run).length > 1;
    const isProper = run.every(isCapitalised) && (run.length > 1 || !opensSentence(first));
    const [previous, next] = [terms[terms.indexOf(first) - 1], terms[terms.indexOf(last) + 1]];
    return isProper || isCue(next) || isHan(next?.said ?? "") || previous?.said === "by";
  });
  if (name && put(draft, "name", saidIn(text, name))) name.forEach(use);
}

function isWord(term: Term): boolean {
  return isUnknown(term) || has(term, "keyword") || term.place?.id === null;
}
