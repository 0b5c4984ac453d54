// A whole trip has a vocabulary of its own, so that its words ("relaxed", 去掉) change the reading of nothing else.

import type { Situation } from "@/agents/situation/situation";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { createLexicon, findPhrases, type Lexicon } from "@/lib/conversation/language/lexicon";
import { TRIP_MARKS, type TripMark } from "@/lib/conversation/language/words/whole-trip";
import { normalise } from "@/lib/platform/text/normalise";
import { lastOf } from "../../basis";
import { isDate, type Term } from "../terms/term";
import { readTerms } from "../terms/terms";
import { type Entry, entriesOf, inBoth, type Sense } from "../vocabulary";

const MARKS = Object.entries(TRIP_MARKS).map(([kind, words]): Entry => [words, { kind: kind as TripMark }]);

const COUNTED_FROM = /(?<=(?:day|week)s? )from(?! now| today)/i;

const vocabularies = new WeakMap<Registry, Lexicon<Sense>>();
const openers = new WeakMap<Skill, Lexicon<true>>();

/** A quick test that spares most messages a second reading. */
export function mayBeWhole(text: string, skill: Skill): boolean {
  const words = [...inBoth(skill.cues), ...inBoth(skill.hints), ...TRIP_MARKS.plan, ...TRIP_MARKS.sum];
  const lexicon = openers.get(skill) ?? createLexicon<true>([[words, true]]);
  openers.set(skill, lexicon);
  return findPhrases(lexicon, normalise(text)).length > 0;
}

export function readWholeTerms(text: string, skill: Skill, situation: Situation): Term[] {
  const { registry, memory } = situation;
  const vocabulary = vocabularies.get(registry) ?? createLexicon([...entriesOf(registry.skills), ...MARKS]);
  vocabularies.set(registry, vocabulary);
  const names = lastOf(skill, memory).bundles.flatMap((bundle) => bundle.names);
  const masked = withNamesMasked(text, names);
  const terms = readTerms(masked, situation, vocabulary);
  // Of a trip, "5 days from March 20" is a length and a first day, and not March 25.
  const counted = terms.find((term) => isDate(term) && COUNTED_FROM.test(term.said));
  const parted = counted && masked.replace(counted.said, counted.said.replace(COUNTED_FROM, "on  "));
  return (parted ? readTerms(parted, situation, vocabulary) : terms).map(unmasked(text));
}

/** A name that was shown is one unknown word, whatever is in it: "Temple of Heaven", 人民公园. */
function withNamesMasked(text: string, names: string[]): string {
  const plain = normalise(text);
  return names
    .toSorted((a, b) => b.length - a.length)
    .reduce((masked, name) => {
      const at = plain.indexOf(normalise(name));
      return at < 0 ? masked : masked.slice(0, at) + MASK.repeat(name.length) + masked.slice(at + name.length);
    }, text);
}

/** A letter of no language that the rules read. */
const MASK = "þ";

function unmasked(text: string): (term: Term) => Term {
  return (term) =>
    term.said.includes(MASK) ? Object.assign(term, { said: text.slice(term.start, term.end), place: undefined }) : term;
}

/** The choices of this skill that a word names. One word may name two: 二等座 is a class, and means a train. */
export function choicesOf(term: Term, skill: Skill): { arg: string; id: string }[] {
  return term.senses.flatMap((sense) => (sense.kind === "choice" && sense.skill === skill ? [sense] : []));
}
