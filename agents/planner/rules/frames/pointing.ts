import { isWayBack } from "@/agents/situation/brief";
import { get, isJourney, isSameCity, whereOf } from "@/agents/situation/slots";
import type { Shown } from "@/lib/conversation/chat/screen";
import { findShown, idOf, inFocus, isOffer, rowsOf, shownOn } from "@/lib/conversation/chat/screen";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Overlay } from "@/lib/conversation/language/overlay";
import type { Party } from "@/lib/conversation/language/parties";
import { findRows, findTripDays } from "@/lib/conversation/language/ranks";
import { ACTIONS } from "@/lib/conversation/language/words/actions";
import { POINTERS } from "@/lib/conversation/language/words/pointing";
import { fromMajor, toMajor } from "@/lib/platform/money";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { clockOf, dayOf, toMinutes } from "@/lib/platform/time";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { isAllDay } from "@/lib/travel/booking/terms";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { placeById } from "@/lib/travel/places";
import type { Sense, Term } from "../../terms/term";
import { has, idsOf, mentions, ranksOf, skillsOf, split, use } from "../../terms/term";
import type { Entry, Message } from "../../terms/terms";
import { declaredBy, entriesOf, signsIn, termsOf, wordsOf } from "../../terms/terms";
import { partyIn } from "../bind/facts";
import { isQuestion, sentenceOf } from "./frame";

const WORDS = wordsOf(({ skills }) => [
  ...entriesOf({ ...ACTIONS, ...POINTERS }),
  ...skills
    .flatMap(({ args }) =>
      Object.values(args).flatMap((spec) => Object.entries(spec.kind === "facts" ? spec.choices : {})),
    )
    .map(([id, { words = [] }]): Entry => [words, { kind: "fact", id }]),
  ...skills
    .filter(({ bundle }) => bundle)
    .flatMap((skill): Entry[] => [
      [POINTERS.trip, { kind: "cue", skill }],
      ...declaredBy(skill).filter(([, sense]) => Object(sense).arg === "style"),
    ]),
]);

/** "The 5th" is a day, unless it is booked; and while a day is asked for, so is "the second". */
const MAY_BE_A_DAY = /^(?:\d+\w\w|[a-z]+)$/;

export function screenTerms(message: Message): Term[] {
  const plain = normalise(message.text);
  const signs = signsIn(message, WORDS(message.registry));
  const isDayAsked = message.memory.steps.some(({ missing }) => missing.includes("date"));
  const rows = findRows(plain).filter(({ start, end }) => {
    const said = plain.slice(start, end);
    return !MAY_BE_A_DAY.test(said) || (!isDayAsked && (!/\d/.test(said) || mentions(signs, "book", "fact")));
  });
  const firm: Overlay<Sense>[] = [
    ...findTripDays(plain).map((day) => ({ ...day, senses: [{ kind: "tripDay" as const, ranks: [day.rank] }] })),
    ...rows.map((row) => ({ ...row, senses: [{ kind: "row" as const, ranks: row.ranks }] })),
    ...namesIn(message),
  ];
  return termsOf(message, [...firm.map((sign) => ({ ...sign, isFirm: true })), ...signs]);
}

/** Without dots and spaces, and for a title with a mark where each of its words begins: "GEM" is in "G.E.M. live". */
const squashed = (text: string): string => normalise(text).replace(/[^\p{L}\p{N}]/gu, "");

function isIn(said: string, title: string): boolean {
  const words = normalise(title)
    .split(/[\s-]+/)
    .map(squashed);
  return isHan(said)
    ? squashed(title).includes(said)
    : words.some((_, at) =>
        words.slice(at).some(
          (__, count) =>
            words
              .slice(at, at + count + 1)
              .join("")
              .replace(/s$/, "") === said.replace(/s$/, ""),
        ),
      );
}

const titleOf = (item: unknown): string =>
  "from" in Object(Object(item).details) ? "" : (Object(item).title ?? Object(item).name ?? "");
const fareOf = (item: unknown): string => (isOffer(item) && item.seat !== "person" ? item.seatName : "");

/** The longest runs of words that are a part of some rows' titles but not of all, or of a room's name. */
function namesIn({ text, tokens, screen }: Message): Overlay<Sense>[] {
  const found: Overlay<Sense>[] = [];
  const cards = screen.cards.map((card) => ({
    titles: shownOn(card).map(({ item }) => titleOf(item)),
    fares: card.items.filter((item) => Object(item).kind === "hotel").map(fareOf),
  }));
  for (const [at, first] of tokens.entries()) {
    if (first.start < (found.at(-1)?.end ?? 0) || !squashed(first.said) || (isHan(first.said) && has(first, "filler")))
      continue;
    for (let count = Math.min(12, tokens.length - at); count > 0; count--) {
      const run = tokens.slice(at, at + count);
      const [start, end] = [first.start, run.at(-1)?.end ?? 0];
      const said = squashed(text.slice(start, end));
      const isTelling =
        run.some(({ senses, value }) => !value && senses.every(({ kind }) => kind === "keyword" || kind === "wish")) ||
        count > 1;
      if (
        said.length < (isHan(said) ? 2 : 3) ||
        !isTelling ||
        !squashed(run.at(-1)?.said ?? "") ||
        run.every((token) => has(token, "filler", "at", "and", "loose", "to"))
      )
        continue;
      const isOfSome = (names: string[]): boolean =>
        names.some((name) => isIn(said, name)) && (names.length === 1 || !names.every((name) => isIn(said, name)));
      const isCity =
        count === 1 && screen.cards.some(({ args }) => first.places[0] && Object(args.city).id === first.places[0].id);
      const kind = cards.some(({ fares }) => isOfSome(fares))
        ? "fareName"
        : !isCity && cards.some(({ titles }) => isOfSome(titles))
          ? "name"
          : undefined;
      if (!kind) continue;
      found.push({ start, end, senses: [{ kind, id: said }] });
      break;
    }
  }
  return found;
}

/** A word such as "hotel" or "first class" names a thing as often as it asks about one. */
export const isFact = (term: Term): boolean =>
  has(term, "fact") && !has(term, "choice") && !skillsOf(term, "cue").some(({ refer }) => refer);

const SHORT_SENTENCE = 4;

/** No message that asks about an offer may hold it. */
export function asksAFact(terms: Term[]): boolean {
  // "That one arrives too late. Book the other" names a fact only in a remark.
  const isRemark = (sentence: Term[]): boolean =>
    sentence.length > SHORT_SENTENCE &&
    !mentions(sentence, "book", "choose", "look", "asks") &&
    mentions(terms, "book");
  const isAsked = (term: Term): boolean =>
    isQuestion(sentenceOf(term, terms)) ||
    (isFact(term) && !has(term, "hint", "cue", "from", "outbound") && !isRemark(sentenceOf(term, terms)));
  return (
    mentions(terms, "ask", "which", "where", "when", "tripDay") ||
    terms.some((term) => has(term, "fact") && isAsked(term))
  );
}

/** The skills that a word names and that have a card on the screen. */
export function kindsOf(term: Term, { screen }: Message): Skill[] {
  const named = has(term, "cue") || !has(term, "filler", "choice", "fact") ? skillsOf(term, "cue", "hint") : [];
  return named.filter(({ id }) => screen.cards.some(({ skill }) => skill === id));
}

/** Narrows rows to those that one term describes. */
type Test = (rows: Shown[]) => Shown[];

/** For each mention, the rows that it may mean: one, or else several or none. It claims the terms that it reads. */
export function findMentions(terms: Term[], message: Message): Shown[][] | undefined {
  const all = message.screen.cards.flatMap(shownOn);
  const wanted = terms.filter((term) => !term.refusedBy);
  const anchors = wanted
    .flatMap((term) => testsOf(term, terms, message).map((test) => ({ term, test })))
    .filter(({ term, test }) => has(term, "row") || test(all).length > 0);
  // "The cheapest morning one" is one row, where "the second and the third" are two.
  const groups = split(anchors, (a, b) =>
    a.term.clause === b.term.clause && mentions([a.term, b.term], "choice")
      ? false
      : (has(a.term, "row") && has(b.term, "row")) ||
        (a.term.clause !== b.term.clause &&
          wanted.some((term) => has(term, "back") && term.clause === b.term.clause)) ||
        b.test(a.test(all)).length === 0 ||
        (a.term.clause !== b.term.clause &&
          !has(b.term, "choice") &&
          a.test(all).every((row) => !b.test(all).includes(row))),
  );
  if (groups.length === 0) return undefined;
  const qualifiers = wanted.filter(
    (term) => kindsOf(term, message).length > 0 || isFare(term) || has(term, "back", "outbound"),
  );
  const kinds = qualifiers.filter((term) => kindsOf(term, message).length > 0);
  // Chinese may name the kind first (酒店第一个) or last (第一家酒店), and keeps to one way.
  const isNamedFirst = kinds.some(({ start }) => start < (anchors[0]?.term.start ?? 0));
  const ownerOf = (term: Term): Term | undefined => {
    const near = anchors.map((anchor) => anchor.term).filter(({ clause }) => clause === term.clause);
    const [next, previous] = [
      near.find(({ start }) => start > term.start),
      near.findLast(({ start }) => start < term.start),
    ];
    return has(term, "back", "outbound") || (isNamedFirst && kinds.includes(term))
      ? (next ?? previous)
      : (previous ?? next);
  };
  [...qualifiers, ...anchors.map(({ term }) => term)].forEach(use);
  return groups.flatMap((group) => {
    const own = group.map(({ term }) => term);
    const words = [
      ...own,
      ...qualifiers.filter(
        (term) =>
          [...own, undefined].includes(ownerOf(term)) ||
          (kinds.length === 1 && kinds[0] === term && !mentions(own, "name")),
      ),
    ];
    const tests = group.toSorted((a, b) => Number(has(a.term, "choice")) - Number(has(b.term, "choice")));
    const isRelative = own.every(
      (term) => has(term, "row", "choice") || (term.value?.type === "time" && !term.value.at),
    );
    // Beside a way back, the other journey is the way out.
    const isOut = groups.length > 1 && mentions(wanted, "back") && !mentions(words, "back");
    const among = narrowed(all, words, message).filter(({ card }) => !(isOut && isBack(card, message)));
    const fitting = tests.reduce((left, { test }) => test(left), among);
    // A round trip is a row each way, though the two were shown apart.
    const ways =
      groups.length === 1 && mentions(terms, "roundTrip")
        ? [false, true].map((way) => fitting.filter(({ card }) => isBack(card, message) === way))
        : [fitting];
    const rows = ways.flatMap((way) => nearest(way, message, isRelative && !isOut && ways.length === 1, words));
    return mentions(terms, "both", "roundTrip") && groups.length === 1
      ? atFare(rows, words).map((row) => [row])
      : [atFare(rows, words)];
  });
}

const MEASURES: Record<string, (offer: Offer) => number> = {
  cheapest: ({ price }) => price.amount,
  earliest: ({ start }) => Date.parse(start),
  latest: ({ start }) => -Date.parse(start),
  fastest: ({ start, end }) => Date.parse(end) - Date.parse(start),
  best_rated: ({ details }) => -Number(Object(details).rating ?? 0),
};

function testsOf(term: Term, terms: Term[], { registry, text, screen }: Message): Test[] {
  const { value, role } = term;
  const where = (fits: (offer: Offer) => boolean): Test[] => [
    (rows) => rows.filter(({ item }) => isOffer(item) && fits(item)),
  ];
  // A part of the day, a price or "cheapest" is a row only with "one" or 那班, and is otherwise a limit.
  const isOne = terms.some((other) => other.clause === term.clause && has(other, "it", "one", "both", "roundTrip"));
  if (has(term, "row"))
    return ranksOf(term).map(
      (rank) => (rows) => rows.filter(({ card, row }) => row.number === (rank < 0 ? rowsOf(card.items).length : rank)),
    );
  if (has(term, "name"))
    return [(rows) => rows.filter(({ item }) => isIn(idsOf(term, "name")[0] ?? "", titleOf(item)))];
  if (has(term, "overnight") && isOne)
    return where(({ kind, start, end }) => kind !== "hotel" && dayOf(end) > dayOf(start) && clockOf(end) > "04:00");
  if (value?.type === "code") return where(({ code }) => code === value.code);
  // 三点多那趟 is the one that leaves in that hour.
  if (value?.type === "time" && isOne && value.at?.endsWith(":00") && isHan(term.said) && !/[整钟]/.test(term.said))
    return where(
      (offer) =>
        !isAllDay(offer) && clockOf(role === "arrival" ? offer.end : offer.start).slice(0, 2) === value.at?.slice(0, 2),
    );
  if (value?.type === "time" && (value.at || (isOne && (value.after ?? value.before)))) {
    return where((offer) => {
      const clock = clockOf(role === "arrival" ? offer.end : offer.start);
      const gap = value.at && Math.abs(toMinutes(clock) - toMinutes(value.at));
      return (
        !isAllDay(offer) &&
        (value.at
          ? gap === 0 || (gap === 720 && Boolean(value.isBare))
          : clock >= (value.after ?? "") && clock < (value.before ?? "24"))
      );
    });
  }
  const sum =
    value?.type === "number"
      ? value.count
      : value?.type === "price" && !/under|below|[内下]/.test(term.said)
        ? toMajor(value.max ?? fromMajor(0))
        : 0;
  if (sum > MAX_COUNT && (isOne || /[的包含]/.test(text.charAt(term.end)))) {
    const costs = (item: unknown): boolean =>
      [Object(item).price, Object(item).total, Object(item).details?.perNight].some(
        (money) => money && Math.abs(toMajor(money) - sum) < 1,
      );
    return [(rows) => rows.flatMap((shown) => shown.row.items.filter(costs).map((item) => ({ ...shown, item })))];
  }
  const styles = idsOf(term, "choice");
  const measure = MEASURES[styles.find((id) => id in MEASURES) ?? ""];
  const isOfTrip = skillsOf(term, "choice").some(({ bundle }) => bundle);
  // "The later one" is one of two.
  const isOfTwo = /er$/.test(term.said) && inFocus(screen).every(({ card }) => rowsOf(card.items).length === 2);
  if (
    !(isOfTwo || /最|est\b|best|most/.test(term.said)) ||
    mentions(terms, "which") ||
    !(isOfTrip || (measure && isOne))
  )
    return [];
  const isBest = (shown: Shown, rows: Shown[]): boolean => {
    const { bundle } = registry.skill(shown.card.skill);
    if (bundle || !measure || !isOne || !isOffer(shown.item)) return styles.includes(bundle?.(shown.item).choice ?? "");
    const rivals = rows.filter(({ card }) => card === shown.card);
    return (
      shown === rivals.reduce((best, row) => (measure(row.item as Offer) < measure(best.item as Offer) ? row : best))
    );
  };
  return [(rows) => rows.filter((shown) => isBest(shown, rows))];
}

/** With no row named: the one in focus, or else the first, of the kind that is named. */
export function impliedRows(terms: Term[], message: Message): Shown[] {
  const words = terms.filter(
    (term) => !term.refusedBy && (kindsOf(term, message).length > 0 || isFare(term) || has(term, "back", "outbound")),
  );
  const focused = narrowed(inFocus(message.screen), words, message);
  const firsts = message.screen.cards.flatMap((card) => findShown({ cards: [card] }, idOf(card.items[0]) ?? "") ?? []);
  words.forEach(use);
  return atFare(focused.length > 0 ? distinct(focused) : nearest(narrowed(firsts, words, message), message), words);
}

const distinct = (rows: Shown[]): Shown[] =>
  rows.filter(({ item }, at) => rows.findIndex((other) => idOf(other.item) === idOf(item)) === at);

export function isFare(term: Term): boolean {
  return (
    has(term, "fareName") ||
    term.senses.some((sense) => sense.kind === "choice" && sense.skill.args[sense.arg]?.limit === "class")
  );
}

const isBack = ({ skill, args }: Shown["card"], { registry, brief }: Message): boolean =>
  isWayBack({ skill: registry.skill(skill), args }, brief);

function narrowed(rows: Shown[], words: Term[], message: Message): Shown[] {
  const kinds = words.flatMap((word) => kindsOf(word, message));
  return rows.filter(({ card }) => {
    const skill = message.registry.skill(card.skill);
    if (kinds.length > 0 && !kinds.includes(skill)) return false;
    if (skill.bundle || mentions(words, "back") === mentions(words, "outbound")) return true;
    return isJourney(skill) && isBack(card, message) === mentions(words, "back");
  });
}

/** Those of the reply in focus, or else of the newest that has any. A bare number means only the former. */
function nearest(rows: Shown[], message: Message, isRelative = false, words: Term[] = []): Shown[] {
  // 趟 counts trains and flights, and 家 hotels.
  const [, ride, room] = /([趟班])|([家间])/.exec(has(words[0], "row") ? (words[0]?.said ?? "") : "") ?? [];
  const counted = rows.filter(({ card }) =>
    ride ? isJourney(message.registry.skill(card.skill)) : room && card.skill === "hotel",
  );
  const fitting = counted.length > 0 ? counted : rows;
  const here = fitting.filter(({ card }) => inFocus(message.screen).some((shown) => shown.card === card));
  const staysHere =
    isRelative &&
    counted.length === 0 &&
    !words.some((word) => kindsOf(word, message).length > 0 || has(word, "back", "outbound"));
  return distinct(
    here.length > 0 || staysHere ? here : fitting.filter(({ card }) => card.messageId === fitting[0]?.card.messageId),
  );
}

/** Each row at the fare that is named last. One that lacks it is left out. */
function atFare(rows: Shown[], words: Term[]): Shown[] {
  const word = words.findLast(isFare);
  const isNamed = (fare: unknown): boolean =>
    isOffer(fare) &&
    word !== undefined &&
    (idsOf(word, "choice").includes(fare.seat) || idsOf(word, "fareName").some((said) => isIn(said, fare.seatName)));
  return rows.flatMap((shown) => {
    const item = word && isOffer(shown.item) ? shown.row.items.find(isNamed) : shown.item;
    return item ? { ...shown, item } : [];
  });
}

/** Claims the days and places that only repeat what these rows say, and gives the party, which a bare "two" is too. */
export function readAround(rows: Shown[], terms: Term[], message: Message): Party | undefined {
  const isOf = ({ card, item }: Shown, { value, place, role }: Term): boolean => {
    const search = { skill: message.registry.skill(card.skill), args: card.args };
    const ends = [
      role !== "destination" && get(search, "origin"),
      (role !== "origin" || !isJourney(search.skill)) && whereOf(search),
    ];
    if (place) return placeById(place.id ?? "")?.kind !== "sight" && ends.some((end) => end && isSameCity(end, place));
    return value?.type === "date" && !value.last && isOffer(item) && dayOf(item.start) === value.first;
  };
  terms.filter((term) => term.value?.type === "party" || rows.some((shown) => isOf(shown, term))).forEach(use);
  const number = terms.find(({ used, value }) => !used && value?.type === "number" && value.count <= MAX_COUNT);
  return partyIn(terms, message) ?? (number && (use(number) ?? { count: Object(number.value).count }));
}
