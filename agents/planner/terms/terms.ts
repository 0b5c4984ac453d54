import type { Situation } from "@/agents/situation/situation";
import { isOpenEnded } from "@/agents/situation/slots";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Lexicon } from "@/lib/conversation/language/lexicon";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { overlay } from "@/lib/conversation/language/overlay";
import type { Stretch } from "@/lib/conversation/language/span";
import type { Token } from "@/lib/conversation/language/tokenize";
import { tokenize } from "@/lib/conversation/language/tokenize";
import { ENGLISH_FILLER } from "@/lib/conversation/language/words/filler-en";
import { CHINESE_FILLER } from "@/lib/conversation/language/words/filler-zh";
import { LIFTS } from "@/lib/conversation/language/words/limits";
import { MARKS } from "@/lib/conversation/language/words/marks";
import { withoutPersonal } from "@/lib/identity/privacy/for-staff";
import type { Words } from "@/lib/platform/locale";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { markPlaces } from "./places";
import { markRefusals } from "./refusals";
import { dropRemarks } from "./remarks";
import { markRoles } from "./roles";
import { withCurrencies } from "./sums";
import type { Sense, Term } from "./term";
import { clausesOf, has, isUnknown, mentions } from "./term";

export type Entry = [phrases: readonly string[], sense: Sense];

/** A tokenized message, with the situation that it is read in. */
export interface Message extends Situation {
  text: string;
  tokens: Token<Sense>[];
}

/** Lexicon entries from a table whose keys are senses and whose values are their words. */
export function entriesOf(table: Record<string, readonly string[]>): Entry[] {
  return Object.entries(table).map(([kind, words]) => [words, { kind } as Sense]);
}

/** A lexicon that is built once for a registry. */
export function wordsOf(entries: (registry: Registry) => Entry[]): (registry: Registry) => Lexicon<Sense> {
  const built = new WeakMap<Registry, Lexicon<Sense>>();
  return (registry) => {
    const lexicon = built.get(registry) ?? createLexicon(entries(registry));
    built.set(registry, lexicon);
    return lexicon;
  };
}

export function declaredBy(skill: Skill): Entry[] {
  const inBoth = (words?: Words): string[] => (words ? [...words.zh, ...words.en] : []);
  const picks = Object.entries(skill.picks ?? {}).map(
    ([id, pick]): Entry => [pick.words ?? [], { kind: "pick", skill, id }],
  );
  const choices = Object.entries(skill.args).flatMap(([arg, spec]) =>
    Object.entries(spec.kind === "choice" && !spec.unheard ? spec.choices : {}).map(
      ([id, { label, words = [] }]): Entry => [[label.zh, label.en, ...words], { kind: "choice", skill, id, arg }],
    ),
  );
  return [
    [inBoth(skill.cues), { kind: "cue", skill }],
    [inBoth(skill.hints), { kind: "hint", skill }],
    [skill.keywords ?? [], { kind: "keyword", skill }],
    [skill.link?.words ?? [], { kind: "link", skill }],
    ...picks,
    ...choices,
  ];
}

/**
 * The words that every frame knows: grammar, and those of the searches. Each other skill's words belong to its own
 * frame.
 */
const VOCABULARY = wordsOf(({ skills }) => [
  ...entriesOf({ ...MARKS, filler: [...ENGLISH_FILLER, ...CHINESE_FILLER] }),
  ...LIFTS.map(([id, words]): Entry => [words, { kind: "lift", id }]),
  ...skills
    .filter((skill) => !skill.expansion && !skill.personal && !skill.quotes && !isOpenEnded(skill))
    .flatMap(declaredBy),
]);

export function messageOf(text: string, situation: Situation): Message {
  // Contacts are removed first. As keywords of a search, their pieces would reach traces and providers unmasked.
  const tokens = tokenize(withoutPersonal(text), VOCABULARY(situation.registry), situation.today);
  return { ...situation, text, tokens: withCurrencies(text, tokens, situation) };
}

/** The message with spaces in place of these words, so that every other word keeps its place. */
export function blanked(message: Message, taken: Stretch[]): Message {
  const blank = (text: string, { start, end }: Stretch): string =>
    text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
  return messageOf(taken.reduce(blank, message.text), message);
}

export const termOf = ({ start, end }: Stretch, { text }: Message, used = true): Term => ({
  start,
  end,
  said: text.slice(start, end),
  senses: [],
  places: [],
  clause: -1,
  used,
});

export function readTerms(text: string, situation: Situation): Term[] {
  return termsOf(messageOf(text, situation));
}

/**
 * Finds a frame's own words (its "signs") in the message. None may start inside a known word: 景点评分 does not contain
 * 点评.
 */
export function signsIn({ text, tokens }: Message, words: Lexicon<Sense>): Overlay<Sense>[] {
  const canStart = (at: number): boolean =>
    tokens.some(
      (token) =>
        token.start === at ||
        (token.start < at && at < token.end && isSoft(token) && !token.value && token.places.length === 0),
    );
  return findPhrases(words, normalise(text), canStart).filter(({ senses }) =>
    senses.some(({ kind }) => kind !== "none"),
  );
}

const isSoft = ({ senses }: Token<Sense>): boolean => senses.every(({ kind }) => kind === "filler");

const FILLER: Sense[] = [{ kind: "filler" }];
const THOSE_DAYS = /^[这那][几两][天晚]$/;

/**
 * The message's terms: its tokens with a frame's signs laid over them, marked with clauses, places, roles and refusals.
 */
export function termsOf(message: Message, signs: Overlay<Sense>[] = []): Term[] {
  let clause = 0;
  const plain: Term[] = overlay(message.text, message.tokens, signs, isSoft).map((token) => ({ ...token, clause }));
  for (const [index, term] of plain.entries()) {
    const previous = plain[index - 1];
    if (has(term, "and", "next", "pause") && !has(previous, "and", "next", "pause")) clause += 1;
    term.clause = clause;
    // "Not just flights" asks for no flight and refuses none; "cheapest first" names no class.
    const isAside = plain.slice(Math.max(0, index - 2), index).some((word) => has(word, "notOnly")) && has(term, "cue");
    // Once a trip has its dates, 这几天 means the trip's days and not the next few.
    if (message.brief.endDate && THOSE_DAYS.test(term.said)) Object.assign(term, { value: undefined, senses: FILLER });
    if (isAside || (/^first$/i.test(term.said) && has(previous, "choice"))) term.senses = FILLER;
  }
  keepNamesWhole(plain);
  dropRemarks(plain, message);
  dropSuperseded(plain);
  dropFormerClass(plain);
  const terms = markPlaces(message.text, plain, message);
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

/**
 * Drops a day or time that is corrected later in the message, and a festival when an exact day follows:
 * 过年回家，腊月二十八走.
 */
function dropSuperseded(terms: Term[]): void {
  for (const term of terms) {
    const type = term.value?.type;
    const rivals = terms.filter((other) => other.value?.type === type && other.clause !== term.clause);
    const corrections = terms.filter((word) => has(word, "correction") && word.clause !== term.clause);
    const isCorrected =
      corrections.some(({ start }) => rivals.some((rival) => rival.start > start && rival.start > term.start)) &&
      !mentions(terms, "back", "until", "outbound");
    const isOccasion =
      FESTIVAL.test(normalise(term.said)) &&
      rivals.some((rival) => !FESTIVAL.test(normalise(rival.said))) &&
      !mentions(
        terms.filter(({ clause }) => clause === term.clause),
        "departs",
        "until",
        "through",
      );
    const isStated = term.start < (corrections[0]?.start ?? 0) || has(terms[0], "correction");
    if ((type === "date" || type === "time") && ((isCorrected && isStated) || isOccasion))
      Object.assign(term, { value: undefined, senses: [{ kind: "filler" }] });
  }
}

/**
 * Drops a class that the message complains of before naming another: in 内场太贵了，还是看台吧 only the last is wanted.
 */
function dropFormerClass(terms: Term[]): void {
  const classes = terms.filter(({ senses }) =>
    senses.some((one) => "arg" in one && one.skill.args[one.arg]?.limit === "class"),
  );
  const [first, last] = [classes[0], classes.at(-1)];
  const remark = terms.filter(({ clause }) => clause === first?.clause).map(({ said }) => said);
  if (first && first.clause !== last?.clause && /太|怎么|too|why/i.test(remark.join()))
    for (const term of terms) if (term.clause === first.clause && !has(term, "pause")) term.senses = FILLER;
}

const FESTIVAL = /^(?:过年|春节|元旦|国庆|五一|清明|端午|中秋|圣诞)节?$|^(?:chinese )?(?:new year|christmas|easter)/;
