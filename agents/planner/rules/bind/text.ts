import { get, slotsOf } from "@/agents/situation/slots";
import { isHan } from "@/lib/platform/text/is-han";
import type { Term } from "../../terms/term";
import {
  clausesOf,
  has,
  isCapitalised,
  isFiller,
  mentions,
  nameIn,
  runsOf,
  saidIn,
  skillsOf,
  use,
} from "../../terms/term";
import type { Draft } from "./draft";
import { put } from "./draft";
import { exclude } from "./values";

/** Limits on the keywords of a search. More than this is a story, and not something to search for. */
const MAX_TOPICS = 4;
const MAX_WORDS = 5;

export function bindText(draft: Draft, text: string, isAlone: boolean): void {
  const { request, topic, name } = slotsOf(draft.skill);
  if (request) bindRequest(draft, text, isAlone);
  else if (topic) bindTopic(draft, text);
  else if (name) bindName(draft, text);
}

/**
 * Passes the user's words to a remote agent, which reads them itself. A follow-up is appended to its last request, if
 * nothing else is open.
 */
function bindRequest(draft: Draft, text: string, isAlone: boolean): void {
  const { terms, skill, open } = draft;
  const names = (kind: "cue" | "hint"): boolean => terms.some((term) => skillsOf(term, kind).includes(skill));
  const isNamed = names("cue") || names("hint");
  if (!isNamed && !isAlone) return;
  const own = isAlone ? text : saidIn(text, terms.slice(terms.findIndex((term) => !has(term, "and", "next", "pause"))));
  if (!put(draft, "request", [!isNamed && get(open, "request"), own].filter(Boolean).join("\n"))) return;
  terms.filter((term) => skillsOf(term, "cue").every((cued) => cued === skill)).forEach(use);
  draft.isGuess ||= !names("cue");
}

/**
 * Whether a term is free to be a keyword. Another skill's word is: 经济型 is a class of car, and a kind of hotel too.
 */
function isSpare(term: Term): boolean {
  if (
    term.used ||
    term.value ||
    isFiller(term) ||
    term.senses.some((sense) => sense.kind === "choice" && sense.skill.args[sense.arg]?.limit === "class") ||
    has(term, "not", "link", "other", "lift")
  )
    return false;
  return term.place ? term.place.id === null : true;
}

function isAbout({ skill }: Draft, clause: Term[]): boolean {
  // A remark such as "Airport Road doesn't sound central" gives no keywords.
  if (clause.some(({ said }) => /^(?:does|is|was)n['’]?t$/i.test(said))) return false;
  const isNamed = clause.some((term) => skillsOf(term, "cue", "hint", "keyword").includes(skill));
  // "My boss insists" is a remark, where "near the lake" is a wish.
  const isRemark = /^(?:my|our|i|we|he|she|they|it|because|since|as|so|我|他|她|因为)(?![a-z])/i.test(
    clause.find((term) => !has(term, "pause"))?.said ?? "",
  );
  const isWish =
    clause.some((term) => /^(?:want|like|need|love|想|要|喜欢|希望)/.test(term.said)) && clause.length <= 2 * MAX_WORDS;
  return (
    isNamed || isWish || mentions(clause, "about", "not", "no", "and") || (clause.length <= MAX_WORDS && !isRemark)
  );
}

function bindTopic(draft: Draft, text: string): void {
  const clauses = clausesOf(draft.terms).filter((clause) => isAbout(draft, clause));
  const runs = clauses
    .flatMap((clause) => runsOf(clause, isSpare))
    .filter((run) => run.length <= MAX_WORDS && saidIn(text, run).length > 1);
  const wanted = runs.filter(([first]) => !first?.refusedBy).slice(0, MAX_TOPICS);
  const words = new Set(wanted.map((run) => saidIn(text, run)));
  if (words.size > 0 && put(draft, "topic", [...words].join(" "))) wanted.flat().forEach(useAsWords);
  // A refused cue, as in "no hostels", excludes that kind of lodging.
  const kinds = draft.terms.filter(
    (term) => term.refusedBy && slotsOf(draft.skill).room && skillsOf(term, "cue").includes(draft.skill),
  );
  for (const run of [...runs, ...kinds.map((term) => [term])]) {
    if (run[0]?.refusedBy && exclude(draft, saidIn(text, run))) run.forEach(use);
  }
}

function bindName(draft: Draft, text: string): void {
  const { terms } = draft;
  const openers = new Set(terms.filter((_, index) => index === 0 || has(terms[index - 1], "pause")));
  // A name may contain words that the rules know in another sense: The Band Camino.
  const isBorrowed = (term: Term): boolean =>
    has(term, "filler", "hint") && isCapitalised(term) && term.said.length > 1 && !openers.has(term);
  const runs = runsOf(terms, (term) => !term.refusedBy && (isSpare(term) || isBorrowed(term)));
  const candidates = runs.filter((run) => run.length <= MAX_WORDS && run.some(isNewWord)).slice(0, MAX_TOPICS);
  const name = candidates.find((run) => isName(run, draft, openers));
  if (name && put(draft, "name", nameIn(text, name))) name.forEach(useAsWords);
}

function isNewWord(term: Term): boolean {
  return term.senses.length === 0 || has(term, "keyword");
}

/** Whether a run of words is a name: it has capitals, or stands before the cue or after "by". */
function isName(run: Term[], { terms, skill }: Draft, openers: Set<Term>): boolean {
  const [first] = run;
  if (!first) return false;
  if (isHan(first.said)) return run.length > 1 || first.said.length > 1;
  const index = terms.indexOf(first);
  const [previous, next] = [terms[index - 1], terms[index + run.length]];
  const isProper = run.every(isCapitalised) && (run.length > 1 || !openers.has(first));
  const leadsCue = next !== undefined && (isHan(next.said) || skillsOf(next, "cue").includes(skill));
  return isProper || leadsCue || has(previous, "by");
}

function useAsWords(term: Term): void {
  Object.assign(term, { used: true, isLoose: !has(term, "keyword") });
}
