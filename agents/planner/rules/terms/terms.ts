import type { Situation } from "@/agents/situation/situation";
import { tokenize } from "@/lib/conversation/language/tokenize";
import { isHan } from "@/lib/platform/text/is-han";
import { vocabularyOf } from "../vocabulary";
import { markPlaces } from "./places";
import { markRefusals } from "./refusals";
import { markRoles } from "./roles";
import { clausesOf, has, isUnknown, type Term } from "./term";

/** Reads all that can be read before knowing which skills are asked for. */
export function readTerms(text: string, situation: Situation, vocabulary = vocabularyOf(situation.registry)): Term[] {
  let clause = 0;
  const tokens = tokenize(text, vocabulary, situation.today);
  const plain: Term[] = tokens.map((token) => ({ ...token, clause }));
  for (const [index, term] of plain.entries()) {
    if (has(term, "and", "next", "pause") && !has(plain[index - 1], "and", "next", "pause")) clause += 1;
    term.clause = clause;
  }
  keepNamesWhole(plain);
  const terms = markPlaces(text, plain, situation);
  markRoles(terms);
  for (const group of clausesOf(terms)) markRefusals(group);
  return terms;
}

/** One character of filler between two stray characters is part of a name: the 都 of 贵都大酒店. */
function keepNamesWhole(terms: Term[]): void {
  const isCharacter = (term: Term | undefined): boolean => term?.said.length === 1 && isHan(term.said);
  for (const [index, term] of terms.entries()) {
    const isEnclosed = [terms[index - 1], terms[index + 1]].every((other) => isCharacter(other) && isUnknown(other));
    if (isEnclosed && isCharacter(term) && term.senses.every(({ kind }) => kind === "filler")) term.senses = [];
  }
}
