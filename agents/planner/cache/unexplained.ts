// Finds the words of a message that the rules could not explain, which are what the semantic cache compares.
import { createLexicon, findPhrases, type Lexicon } from "@/lib/conversation/language/lexicon";
import { overlaps, type Stretch } from "@/lib/conversation/language/span";
import { ASKING, IDLE, TURNING } from "@/lib/conversation/language/words/turning";
import { normalise } from "@/lib/platform/text/normalise";
import type { Reading, Situation } from "../../situation/situation";
import { MAX_PHRASES } from "../rules";
import { clausesOf, has, isFiller, runsOf, skillsOf, type Term } from "../terms/term";
import { readTerms } from "../terms/terms";

/** The part of a message that the rules could not explain, in the form in which the semantic cache compares it. */
export interface Unexplained {
  /**
   * The words of each unexplained stretch, with the filler around them. Each is compared by meaning with its
   * counterpart.
   */
  phrases: string[][];
  /**
   * What must match exactly: the kinds of question, each stretch's places, values, negations and comparisons, and the
   * step that it belongs to.
   */
  marks: unknown;
}

const byKind = (lists: Record<string, readonly string[]>): Lexicon<string> =>
  createLexicon(Object.entries(lists).map(([kind, words]) => [words, kind]));

const [TURNS, QUESTIONS] = [byKind(TURNING), byKind(ASKING)];
const IDLE_WORDS = new Set(IDLE);

/** The unexplained part of a message. Undefined when the reading's list of unexplained phrases may be incomplete. */
export function unexplainedIn(
  text: string,
  { steps, unapplied }: Reading,
  situation: Situation,
): Unexplained | undefined {
  if (unapplied.length >= MAX_PHRASES || unapplied.some((phrase) => !text.includes(phrase))) return undefined;
  const terms = readTerms(text, situation);
  const stretches = unapplied.flatMap((phrase) => occurrencesOf(text, phrase));
  const isLeft = (term: Term): boolean => steps.length === 0 || stretches.some((part) => overlaps(part, term));
  const questions = findPhrases(QUESTIONS, normalise(text));
  const askedBy = (term: Term): string[] =>
    questions.filter((one) => one.start <= term.start && term.end <= one.end).flatMap(({ senses }) => senses);

  function carriesMeaning(term: Term, index: number, run: Term[]): boolean {
    if (has(term, "pause") || isIdle(term) || askedBy(term).length > 0) return false;
    // Skips the "to" of "want to", and a "from" that only leads to a place which the plan has already.
    if (has(term, "to", "loose") && isIdle(run[index - 1]) && /^(to|for)$/.test(wordOf(term))) return false;
    const next = terms[terms.indexOf(term) + 1];
    return isLeft(term) || index < run.length - 1 || !(next?.place ?? next?.value);
  }

  const runs = runsOf(terms, (term) => isLeft(term) || isFiller(term))
    .filter((run) => run.some((term) => isLeft(term) || (turnsOf([term]).some(isNegation) && !askedBy(term).length)))
    .map((run) => run.filter(carriesMeaning))
    .filter((run) => run.length > 0);
  const wishes = new Set(runs.map(([first]) => first));
  // Only its position shows which step a wish or a question is about, so the order of the clauses is compared too.
  const layout = clausesOf(terms)
    .map((clause) => clause.flatMap((term) => [...anchorOf(term), ...askedBy(term), ...(wishes.has(term) ? "…" : [])]))
    .map((clause) => [...new Set(clause)])
    .filter((clause) => clause.length > 0);
  const cued = new Set(terms.flatMap((term) => skillsOf(term, "cue")));
  const asked = [...new Set(terms.flatMap(askedBy))].sort();
  return {
    phrases: runs.map((run) => run.map(wordOf)),
    marks: [steps.length === 1 && cued.size < 2 ? asked : layout, runs.map((run) => [spansOf(run), turnsOf(run)])],
  };
}

/** A phrase as text, with no space inside Chinese. */
export function wordsOf(phrase: string[]): string {
  return phrase.join(" ").replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
}

const wordOf = ({ said }: Term): string => normalise(said);
const isIdle = (term: Term | undefined): boolean => term !== undefined && IDLE_WORDS.has(wordOf(term));
const isNegation = ([kind]: string[]): boolean => kind === "negation";

/** Every place in the text where the phrase occurs, since a reading lists a repeated wish only once. */
function occurrencesOf(text: string, phrase: string): Stretch[] {
  const found: Stretch[] = [];
  for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + 1)) {
    found.push({ start, end: start + phrase.length });
  }
  return found;
}

/** What a word contributes to telling one request from another: a skill, a place, a day, or the way back. */
function anchorOf(term: Term): string[] {
  const skills = skillsOf(term, "cue", "hint").map(({ id }) => id);
  const day = term.value?.type === "date" ? term.value.first : undefined;
  return [...skills, term.place?.id, day, has(term, "back") && "back"].filter((one) => typeof one === "string");
}

/** The places, values and known wishes among these words, and the words that give them a role, such as "from". */
function spansOf(run: Term[]): unknown[] {
  return run.flatMap((term): unknown[] => {
    const { value, place, places, role, senses } = term;
    if (value ?? places[0]) return [[value ? { ...value, start: 0, end: 0 } : (place ?? places[0])?.id, role]];
    return senses.some(({ kind }) => kind !== "filler") ? [wordOf(term)] : [];
  });
}

/** The negations among these words, each with the word that it denies, and the comparisons. */
function turnsOf(run: Term[]): string[][] {
  const words = run.map(wordOf);
  return words.flatMap((word, index) =>
    findPhrases(TURNS, word).map(({ start, end, senses }) =>
      senses.includes("negation") ? ["negation", word.slice(start), words[index + 1] ?? ""] : [word.slice(start, end)],
    ),
  );
}
