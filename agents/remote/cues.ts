// Makes up cue words for a remote skill, which comes with none, so that the rules can route to it.
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Words } from "@/lib/platform/locale";
import { isHan } from "@/lib/platform/text/is-han";
import { has, isUnknown, type Term } from "../planner/terms/term";
import { readTerms } from "../planner/terms/terms";
import { NOTHING_YET } from "../situation/situation";
import type { Remote } from "./skill";

/** Only a word's kind matters here, so any day will do. */
const ANY_DAY = "2030-01-01";

function inLanguages(phrases: string[]): Words {
  const all = [...new Set(phrases)];
  return { zh: all.filter(isHan), en: all.filter((phrase) => !isHan(phrase)) };
}

/**
 * Tags become cues, and the words of examples hints, which need the rest of a message to bear them out. Only words
 * that mean nothing to the built-in skills count, so a tag such as "train" or "Japan" takes no message away from them.
 */
export function wordsFor(
  tags: string[],
  examples: string[],
  id: string,
  { builtIn, setting }: Remote,
): Pick<Skill, "cues" | "hints"> {
  const chosen = new Map(Object.entries(setting.cues ?? {})).get(id) ?? [];
  // A keyword, such as "visa" among an insurance's covers, asks for no skill by itself.
  const isKeyword = ({ senses }: Term): boolean => senses.length > 0 && senses.every(({ kind }) => kind === "keyword");
  const isNew = (term: Term): boolean =>
    (isUnknown(term) || isKeyword(term)) && !has(term, "wish") && term.said.length > (isHan(term.said) ? 1 : 2);
  const newTermsIn = (text: string): Term[] =>
    readTerms(text, { registry: builtIn, today: ANY_DAY, locale: "en", ...NOTHING_YET }).filter(isNew);
  const fromExamples = examples.flatMap(newTermsIn);
  const said = (terms: Term[]): string[] => terms.map((term) => term.said);
  return {
    cues: inLanguages([
      ...chosen,
      ...tags.map((tag) => tag.replaceAll("_", " ")).filter((tag) => newTermsIn(tag).length > 0),
      // The rules know these as subjects that no built-in skill has.
      ...said(fromExamples.filter((term) => has(term, "other"))),
    ]),
    hints: inLanguages(said(fromExamples)),
  };
}
