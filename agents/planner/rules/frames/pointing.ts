import { isWayBack } from "@/agents/situation/brief";
import { get, isJourney, isSameCity, slotsOf, whereOf } from "@/agents/situation/slots";
import type { Shown } from "@/lib/conversation/chat/screen";
import { findShown, idOf, inFocus, isOffer, rowsOf, shownOn } from "@/lib/conversation/chat/screen";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { findRows, findTripDays } from "@/lib/conversation/language/ranks";
import { ACTIONS } from "@/lib/conversation/language/words/actions";
import { POINTERS } from "@/lib/conversation/language/words/pointing";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { clockOf, dayOf, toMinutes } from "@/lib/platform/time";
import type { Sense, Term } from "../terms/term";
import { has, isFiller, isUnknown, mentions, ranksOf, skillsOf, use } from "../terms/term";
import type { Entry, Message } from "../terms/terms";
import { declaredBy, entriesOf, signsIn, termsOf, wordsOf } from "../terms/terms";
import { isQuestion, sentenceOf } from "./frame";

const WORDS = wordsOf(({ skills }) => [
  ...entriesOf({ ...ACTIONS, ...POINTERS }),
  ...skills
    .flatMap(({ args }) => Object.values(args))
    .flatMap((spec) =>
      Object.entries(spec.kind === "facts" ? spec.choices : {}).map(
        ([id, { words = [] }]): Entry => [words, { kind: "fact", id }],
      ),
    ),
  ...skills.filter(({ bundle }) => bundle).flatMap(declaredBy),
]);

/** "The 5th" is a day, unless it is booked; and while a day is asked for, so is "the second". */
const MAY_BE_A_DAY = /^(?:\d+\w\w|[a-z]+)$/;

export function screenTerms(message: Message): Term[] {
  const { registry, screen, memory } = message;
  const plain = normalise(message.text);
  const signs = signsIn(message, WORDS(registry));
  const isDayAsked = memory.steps.some(({ skill, missing }) =>
    missing.some((name) => registry.skill(skill).args[name]?.kind === "day"),
  );
  const rows = findRows(plain).filter(({ start, end }) => {
    const said = plain.slice(start, end);
    return !MAY_BE_A_DAY.test(said) || (!isDayAsked && (!/\d/.test(said) || mentions(signs, "book", "fact")));
  });
  const titles = screen.cards.flatMap(shownOn).flatMap(({ item }) => {
    const [title, start] = [titleOf(item), plain.indexOf(titleOf(item))];
    return title && start >= 0 ? { start, end: start + title.length, senses: [] } : [];
  });
  const firm: Overlay<Sense>[] = [
    ...titles,
    ...findTripDays(plain).map((day) => ({ ...day, senses: [{ kind: "tripDay" as const, ranks: [day.rank] }] })),
    ...rows.map((row) => ({ ...row, senses: [{ kind: "row" as const, ranks: row.ranks }] })),
  ];
  return termsOf(message, [...firm.map((sign) => ({ ...sign, isFirm: true })), ...signs]);
}

/** A word such as "hotel" or "seats" names a thing as often as it asks about one. */
export const isFact = (term: Term): boolean => has(term, "fact") && !has(term, "cue", "choice");

/** No message that asks about an offer may hold it. */
export function asksAFact(message: Message, terms = screenTerms(message)): boolean {
  return (
    mentions(terms, "ask", "which", "where", "when", "tripDay") ||
    terms.some(
      (term) => has(term, "fact") && ((isFact(term) && !has(term, "hint")) || isQuestion(sentenceOf(term, terms))),
    )
  );
}

function titleOf(item: unknown): string {
  const { title, name, kind } = Object(item);
  return kind === "train" || kind === "flight" ? "" : normalise(title ?? name ?? "");
}

/** For each mention, the rows that it may mean: one, or else several or none. It claims the terms that it reads. */
export function findMentions(terms: Term[], message: Message): Shown[][] | undefined {
  const all = message.screen.cards.flatMap(shownOn);
  const anchors = new Map(terms.flatMap((term) => (term.refusedBy ? [] : anchorAt(term, terms, all))));
  const qualifiers = terms.filter((term) => !anchors.has(term) && !term.refusedBy && isQualifier(term));
  qualifiers.forEach(use);
  if (anchors.size === 0) return undefined;
  const list = [...anchors.keys()];
  // Chinese may name the kind first (酒店第一个) or last (第一家酒店), and keeps to one way.
  const isNamedFirst = qualifiers.some((term) => kindsOf(term).length > 0 && term.start < (list[0]?.start ?? 0));
  const ownerOf = (term: Term): Term | undefined => {
    const near = list.filter(({ clause }) => clause === term.clause);
    const [next, previous] = [
      near.find(({ start }) => start > term.start),
      near.findLast(({ start }) => start < term.start),
    ];
    return has(term, "back", "outbound") || (isNamedFirst && kindsOf(term).length > 0)
      ? (next ?? previous)
      : (previous ?? next);
  };
  return [...anchors].flatMap(([anchor, tests]) => {
    use(anchor);
    const own = qualifiers.filter((term) => [anchor, undefined].includes(ownerOf(term)));
    const isShared = qualifiers.filter((term) => kindsOf(term).length > 0).length === 1;
    const words = [anchor, ...own, ...(isShared ? qualifiers.filter((term) => kindsOf(term).length > 0) : [])];
    return tests.map((test) =>
      atFare(nearest(narrowed(all, words, message).filter(test), message, has(anchor, "row"), words), own),
    );
  });
}

/** With no row named: the one in focus, or else the first, of the kind that is named. */
export function impliedRows(terms: Term[], message: Message): Shown[] {
  const words = terms.filter((term) => !term.refusedBy);
  const focused = narrowed(inFocus(message.screen), words, message);
  const firsts = message.screen.cards.flatMap((card) => findShown({ cards: [card] }, idOf(card.items[0]) ?? "") ?? []);
  return atFare(focused.length > 0 ? focused : nearest(narrowed(firsts, words, message), message), words);
}

type Test = (shown: Shown) => boolean;

function anchorAt(term: Term, terms: Term[], all: Shown[]): [Term, Test[]][] {
  if (has(term, "row")) {
    const isAt =
      (rank: number): Test =>
      ({ card, row }) =>
        row.number === (rank < 0 ? rowsOf(card.items).length : rank);
    return [[term, ranksOf(term).map(isAt)]];
  }
  const { value, role } = term;
  const said = normalise(term.said);
  const isName = isUnknown(term) && !has(term, "wish") && said.length >= (isHan(said) ? 2 : 4);
  const test: Test = ({ item }) => {
    if (isName) return titleOf(item).includes(said);
    if (!isOffer(item)) return false;
    if (value?.type === "code") return item.code === value.code;
    if (value?.type !== "time" || !value.at || item.kind === "hotel") return false;
    const gap = Math.abs(toMinutes(clockOf(role === "arrival" ? item.end : item.start)) - toMinutes(value.at));
    return gap === 0 || (gap === 720 && Boolean(value.isBare));
  };
  const fits = isName || value ? all.filter(test) : [];
  if (fits.length === 0 || (isName && new Set(fits.map(({ item }) => titleOf(item))).size > 1)) return [];
  // The other words of a name belong to it.
  for (const other of isName ? terms : []) {
    if (
      other.clause === term.clause &&
      other !== term &&
      !isFiller(other) &&
      titleOf(fits[0]?.item).includes(normalise(other.said))
    )
      use(other);
  }
  return term.used ? [] : [[term, [test]]];
}

/** The skills whose cards a word names. A trip is named by words that are otherwise filler. */
export function kindsOf(term: Term): Skill[] {
  return skillsOf(term, "cue", "hint").filter(
    (skill) => skill.bundle ?? (has(term, "cue") || !has(term, "filler", "choice", "fact")),
  );
}
const isFare = (term: Term): boolean =>
  term.senses.some((sense) => sense.kind === "choice" && sense.skill.args[sense.arg]?.limit === "class");
const isQualifier = (term: Term): boolean => kindsOf(term).length > 0 || isFare(term) || has(term, "back", "outbound");

function narrowed(rows: Shown[], words: Term[], { registry, brief, screen }: Message): Shown[] {
  const kinds = words
    .flatMap(kindsOf)
    .filter((skill) => !skill.bundle || screen.cards.some((card) => card.skill === skill.id));
  return rows.filter(({ card }) => {
    const skill = registry.skill(card.skill);
    if (kinds.length > 0 && !kinds.includes(skill)) return false;
    if (skill.bundle || mentions(words, "back") === mentions(words, "outbound")) return true;
    return isJourney(skill) && isWayBack({ skill, args: card.args }, brief) === mentions(words, "back");
  });
}

/** Those of the reply in focus, or else of the newest that has any. A bare number means only the former. */
function nearest(rows: Shown[], { screen, registry }: Message, isNumber = false, words: Term[] = []): Shown[] {
  // 趟 counts trains and flights, and 家 hotels.
  const [, ride, room] = /([趟班])|([家间])/.exec(words[0]?.said ?? "") ?? [];
  const counted = rows.filter(({ card }) =>
    ride ? isJourney(registry.skill(card.skill)) : room && slotsOf(registry.skill(card.skill)).room,
  );
  const fitting = counted.length > 0 ? counted : rows;
  const focus = inFocus(screen).map(({ card }) => card);
  const here = fitting.filter(({ card }) => focus.includes(card));
  const staysHere =
    isNumber &&
    counted.length === 0 &&
    !words.some((word) => kindsOf(word).length > 0 || has(word, "back", "outbound"));
  return here.length > 0 || staysHere
    ? here
    : fitting.filter(({ card }) => card.messageId === fitting[0]?.card.messageId);
}

/** Each row at the fare that is named. One that lacks it is left out. */
function atFare(rows: Shown[], words: Term[]): Shown[] {
  const classes = words
    .filter(isFare)
    .flatMap(({ senses }) => senses.flatMap((sense) => (sense.kind === "choice" ? sense.id : [])));
  return rows.flatMap((shown) => {
    if (classes.length === 0 || !isOffer(shown.item)) return shown;
    const item = shown.row.items.find((fare) => isOffer(fare) && classes.includes(fare.seat));
    return item ? { ...shown, item } : [];
  });
}

/** A fare with a name of its own, such as a room: 大床房, "twin". */
export function atNamedFare(shown: Shown, terms: Term[]): Shown {
  for (const term of terms.filter((one) => !one.used && !one.refusedBy && !isFiller(one) && one.said.length > 1)) {
    const item = shown.row.items.find(
      (fare) => isOffer(fare) && normalise(fare.seatName).includes(normalise(term.said)),
    );
    if (item) return use(term) ?? { ...shown, item };
  }
  return shown;
}

/** Claims the days and places that only repeat what these rows say. */
export function claimRepeats(rows: Shown[], terms: Term[], { registry }: Message): void {
  const isOf = ({ card, item }: Shown, { value, place, role }: Term): boolean => {
    const search = { skill: registry.skill(card.skill), args: card.args };
    const ends = [role !== "destination" && get(search, "origin"), role !== "origin" && whereOf(search)];
    if (place) return ends.some((end) => end && isSameCity(end, place));
    return value?.type === "date" && !value.last && isOffer(item) && dayOf(item.start) === value.first;
  };
  terms.filter((term) => rows.some((shown) => isOf(shown, term))).forEach(use);
}
