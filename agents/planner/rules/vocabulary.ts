import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { createLexicon, type Lexicon } from "@/lib/conversation/language/lexicon";
import { ENGLISH_FILLER } from "@/lib/conversation/language/words/filler-en";
import { CHINESE_FILLER } from "@/lib/conversation/language/words/filler-zh";
import { MARKS, type Mark } from "@/lib/conversation/language/words/marks";
import type { TripMark } from "@/lib/conversation/language/words/whole-trip";
import type { Words } from "@/lib/platform/locale";
import type { Choice } from "@/lib/platform/text/choice";

/** One meaning of a word: a part of grammar, or something that a skill declared. */
export type Sense =
  | { kind: Mark | TripMark | "filler"; skill?: undefined }
  | { kind: "cue" | "hint" | "keyword" | "link"; skill: Skill }
  | { kind: "pick"; skill: Skill; id: string }
  | { kind: "choice"; skill: Skill; id: string; arg: string };

export type Entry = [phrases: readonly string[], sense: Sense];

const vocabularies = new WeakMap<Registry, Lexicon<Sense>>();

/** Every word that the rules know, built once for a registry. A skill that expands has its words read apart. */
export function vocabularyOf(registry: Registry): Lexicon<Sense> {
  const vocabulary =
    vocabularies.get(registry) ?? createLexicon(entriesOf(registry.skills.filter(({ expansion }) => !expansion)));
  vocabularies.set(registry, vocabulary);
  return vocabulary;
}

export function entriesOf(skills: Skill[]): Entry[] {
  return [...grammar(), ...skills.flatMap(declared)];
}

function grammar(): Entry[] {
  const marks = Object.entries(MARKS).map(([kind, words]): Entry => [words, { kind: kind as Mark }]);
  return [...marks, [[...ENGLISH_FILLER, ...CHINESE_FILLER], { kind: "filler" }]];
}

function declared(skill: Skill): Entry[] {
  // Its verbs are read by a stage of their own.
  if (skill.personal) return [];
  const entries: Entry[] = [
    [inBoth(skill.cues), { kind: "cue", skill }],
    [inBoth(skill.hints), { kind: "hint", skill }],
    [skill.keywords ?? [], { kind: "keyword", skill }],
    [skill.link?.words ?? [], { kind: "link", skill }],
  ];
  for (const [id, pick] of Object.entries(skill.picks ?? {})) {
    entries.push([pick.words ?? [], { kind: "pick", skill, id }]);
  }
  for (const [arg, spec] of Object.entries(skill.args)) {
    if (spec.kind !== "choice") continue;
    for (const [id, choice] of Object.entries(spec.choices)) {
      entries.push([namesOf(choice), { kind: "choice", skill, id, arg }]);
    }
  }
  return entries;
}

export function inBoth(words: Words | undefined): string[] {
  return words ? [...words.zh, ...words.en] : [];
}

function namesOf({ label, words = [] }: Choice): string[] {
  return [label.zh, label.en, ...words];
}
