// Finds the rows that words such as "the second", "the 9:15" and "the cheapest one" point at.
import { isWayBack } from "@/agents/situation/brief";
import { get, isJourney, isSameCity, whereOf } from "@/agents/situation/slots";
import type { Card, Shown } from "@/lib/conversation/chat/screen";
import { departuresOf, findShown, idOf, inFocus, isOffer, rowsOf, shownOn } from "@/lib/conversation/chat/screen";
import type { Party } from "@/lib/conversation/language/parties";
import { approximately, weighed } from "@/lib/platform/exchange";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { isHan } from "@/lib/platform/text/is-han";
import { clockOf, dayOf, toMinutes } from "@/lib/platform/time";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { isAllDay } from "@/lib/travel/booking/timing";
import { AIRLINES } from "@/lib/travel/catalogue/airlines";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { partyFor } from "@/lib/travel/catalogue/quote";
import { isUnpricedShow, type UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { isJourneyItem, legsIn, modeOf } from "@/lib/travel/journeys/journey";
import { placeById } from "@/lib/travel/places";
import type { Term } from "../../terms/term";
import { has, idsOf, mentions, ranksOf, skillsOf, split, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { partyIn } from "../bind/facts";

import { isIn, kindsOf, marksOf, titleOf } from "./screen-terms";

/** Narrows rows to those that one term describes. */
type Test = (rows: Shown[]) => Shown[];

/**
 * Finds the rows that the message points at. Each mention gives the rows that it may mean: one, or else several or
 * none. The terms that are read are marked as used.
 */
export function findMentions(terms: Term[], message: Message): Shown[][] | undefined {
  const all = message.screen.cards.flatMap(shownOn).map((shown) => asChosen(shown, message));
  const wanted = terms.filter((term) => !term.refusedBy);
  const anchors = wanted
    .flatMap((term) => testsOf(term, terms, message).map((test) => ({ term, test })))
    .filter(({ term, test }) => has(term, "row") || test(all).length > 0);
  // Groups the words by mention: "the cheapest morning one" is one mention, and "the second and the third" two.
  const groups = split(anchors, (a, b) =>
    mentions([a.term, b.term], "departure")
      ? has(a.term, "departure") && has(b.term, "departure")
      : a.term.clause === b.term.clause && mentions([a.term, b.term], "choice")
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
  // Chinese may name the kind first (酒店第一个) or last (第一家酒店), and keeps to one order within a message.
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
    // When one mention is of the way back, the other is of the way out.
    const isOut = groups.length > 1 && mentions(wanted, "back") && !mentions(words, "back");
    const among = narrowed(all, words, message).filter(({ card }) => !(isOut && isBack(card, message)));
    const fitting = tests.reduce((left, { test }) => test(left), among);
    // A round trip means one row each way, though the two were shown on separate cards.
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

/** A tour's row stands for the departure that was chosen, once one has been. */
function asChosen(shown: Shown, { screen }: Message): Shown {
  const [chosen, other] = departuresOf(shown.item).filter(({ id }) => screen.focus.includes(id));
  return (chosen && !other && findShown({ cards: [shown.card] }, chosen.id)) || shown;
}

type Listed = Offer | UnpricedShow;

const MEASURES: Record<string, (offer: Listed, card: Card) => number> = {
  cheapest: (offer, { args, rates }) =>
    isUnpricedShow(offer)
      ? Infinity
      : weighed(offer.price, rates).amount * (offer.kind === "hotel" ? partyFor(offer, args).count : 1),
  earliest: ({ start }) => Date.parse(start),
  latest: ({ start }) => -Date.parse(start),
  fastest: ({ start, end }) => Date.parse(end) - Date.parse(start),
  best_rated: ({ details }) => -Number(Object(details).rating ?? 0),
};

const ENDS = { earliest: /^(?:早|early)$/i, latest: /^(?:晚|late)$/i };

/**
 * The offers by which an item can be named. A journey goes by the number of any leg, and by its own times and total.
 */
function offersIn(item: unknown): Listed[] {
  if (!isJourneyItem(item)) return isOffer(item) || isUnpricedShow(item) ? [item] : [];
  return item.legs.map((leg) => ({ ...leg, start: item.start, end: item.end, price: item.total }));
}

/** On a card of journeys, "the train" is the best row that goes by train, and "the direct one" has no change. */
function kindOfJourney(term: Term, terms: Term[], message: Message): Test | undefined {
  const card = inFocus(message.screen).find(({ item }) => isJourneyItem(item))?.card;
  if (!card || !mentions(terms, "it", "one", "book", "choose", "fact", "row")) return undefined;
  const [mode] = kindsOf(term, message).length > 0 ? [] : skillsOf(term, "cue").filter(isJourney);
  const isDirect = /^(?:direct|直达)$/i.test(term.said) && !has(term, "fact");
  const fits = ({ item }: Shown): boolean =>
    isJourneyItem(item) && (mode ? modeOf(item.legs) === mode.id : isDirect && item.legs.length === 1);
  const ranks = terms.flatMap(ranksOf);
  const takesAll = ranks.length > 0 || terms.some((other) => other !== term && (other.value ?? has(other, "choice")));
  const isAtOdds = shownOn(card).some((shown) => ranks.includes(shown.row.number) && !fits(shown));
  return (mode ?? isDirect) && !isAtOdds ? (rows) => rows.filter(fits).slice(0, takesAll ? undefined : 1) : undefined;
}

function testsOf(term: Term, terms: Term[], message: Message): Test[] {
  const { registry, text, screen, rates } = message;
  const { value, role } = term;
  const where = (fits: (offer: Listed) => boolean): Test[] => [
    (rows) => rows.filter(({ item }) => offersIn(item).some(fits)),
  ];
  // A part of the day, a price or "cheapest" names a row only with "one" or 那班. Otherwise it is a limit for a search.
  const isOne = terms.some((other) => other.clause === term.clause && has(other, "it", "one", "both", "roundTrip"));
  if (has(term, "row"))
    return ranksOf(term).map(
      (rank) => (rows) => rows.filter(({ card, row }) => row.number === (rank < 0 ? rowsOf(card.items).length : rank)),
    );
  if (has(term, "departure")) {
    const moved = (shown: Shown): Shown[] =>
      departuresOf(shown.item).flatMap(({ id }) =>
        idsOf(term, "departure").includes(id) ? (findShown({ cards: [shown.card] }, id) ?? []) : [],
      );
    return [(rows) => rows.flatMap(moved)];
  }
  if (has(term, "name")) {
    const having = (rows: Shown[], words: (item: unknown) => string): Shown[] =>
      rows.filter(({ item }) => isIn(idsOf(term, "name")[0] ?? "", words(item)));
    return [(rows) => (having(rows, titleOf).length > 0 ? having(rows, titleOf) : having(rows, marksOf))];
  }
  const airline = idsOf(term, "choice").find((id) => id in AIRLINES);
  if (airline && (isOne || mentions(terms, "book"))) return where(({ code }) => code.startsWith(airline));
  const kind = kindOfJourney(term, terms, message);
  if (kind) return [kind];
  if (has(term, "overnight") && isOne)
    return where(({ kind, start, end }) => kind !== "hotel" && dayOf(end) > dayOf(start) && clockOf(end) > "04:00");
  if (value?.type === "code") return where(({ code }) => code === value.code);
  // 三点多那趟 is the one that leaves in that hour.
  if (value?.type === "time" && isOne && value.at?.endsWith(":00") && isHan(term.said) && !/[整钟]/.test(term.said))
    return where(
      (offer) =>
        (isUnpricedShow(offer) || !isAllDay(offer)) &&
        clockOf(role === "arrival" ? offer.end : offer.start).slice(0, 2) === value.at?.slice(0, 2),
    );
  if (value?.type === "time" && (value.at || (isOne && (value.after ?? value.before)))) {
    return where((offer) => {
      const clock = clockOf(role === "arrival" ? offer.end : offer.start);
      const gap = value.at && Math.abs(toMinutes(clock) - toMinutes(value.at));
      return (
        (isUnpricedShow(offer) || !isAllDay(offer)) &&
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
    // "The $75 one" may quote a converted price.
    const currency = value?.type === "price" ? value.max?.currency : undefined;
    const asSaid = (money: Money): number => toMajor((currency && approximately(money, currency, rates)) || money);
    const costs = (item: unknown): boolean =>
      [Object(item).price, Object(item).total, Object(item).details?.perNight].some(
        (money) => money && Math.abs(asSaid(money) - sum) < 1,
      );
    return [(rows) => rows.flatMap((shown) => shown.row.items.filter(costs).map((item) => ({ ...shown, item })))];
  }
  const styles = [
    ...idsOf(term, "choice"),
    ...Object.entries(ENDS).flatMap(([id, words]) => (words.test(term.said) ? id : [])),
  ];
  const measure = MEASURES[styles.find((id) => id in MEASURES) ?? ""];
  const isOfTrip = skillsOf(term, "choice").some(({ tripOutline }) => tripOutline);
  // A comparative names a row in "the later one" of two, and in "the early one" or 便宜的那个.
  const isOfTwo =
    (/er$/.test(term.said) &&
      (screen.focus.length === 2 || inFocus(screen).every(({ card }) => rowsOf(card.items).length === 2))) ||
    /^的?那[个班趟家]/.test(text.slice(term.end)) ||
    (/\bthe $/i.test(text.slice(0, term.start)) && !/er$/.test(term.said));
  if (
    !(isOfTwo || /最|est\b|best|most/.test(term.said)) ||
    mentions(terms, "which") ||
    !(isOfTrip || (measure && isOne))
  )
    return [];
  const isBest = (shown: Shown, rows: Shown[]): boolean => {
    const { tripOutline } = registry.skill(shown.card.skill);
    if (tripOutline || !measure || !isOne || offersIn(shown.item).length === 0)
      return styles.includes(tripOutline?.(shown.item).choice ?? "");
    const score = ({ item, card }: Shown): number =>
      isJourneyItem(item) && styles.includes("fastest") ? item.minutes : measure(offersIn(item)[0] as Listed, card);
    const onCard = rows.filter(({ card }) => card === shown.card);
    // After two rows were compared, the comparative picks between those two.
    const compared = onCard.filter(({ row }) => row.items.some((item) => screen.focus.includes(idOf(item) ?? "")));
    const rivals = compared.length > 1 && isOfTwo ? compared : onCard;
    return score(shown) < Infinity && shown === rivals.reduce((best, row) => (score(row) < score(best) ? row : best));
  };
  return [(rows) => rows.filter((shown) => isBest(shown, rows))];
}

/** The rows meant when none is named: the one in focus, or else the first row of the kind that is named. */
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
    // A round trip's row has both ways.
    if (card.args.nights && card.skill === "fares") return true;
    if (skill.tripOutline || mentions(words, "back") === mentions(words, "outbound")) return true;
    return isJourney(skill) && isBack(card, message) === mentions(words, "back");
  });
}

/**
 * Narrows rows to those of the card in focus, or else of the newest reply that has any. A bare row number means only
 * the card in focus.
 */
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

/** Moves each row to the last-named fare that it has. A row with none of the named fares is left out. */
function atFare(rows: Shown[], words: Term[]): Shown[] {
  const names = words.filter(isFare).reverse();
  const isNamed = (word: Term, fare: unknown): boolean =>
    isOffer(fare) &&
    (idsOf(word, "choice").includes(fare.seat) || idsOf(word, "fareName").some((said) => isIn(said, fare.seatName)));
  return rows.flatMap((shown) => {
    // A journey has one class on each leg, and another class takes another search.
    const legs = legsIn(shown.item);
    if (legs.length > 0 && !names.every((word) => legs.some((leg) => isNamed(word, leg)))) return [];
    const [named] = names.flatMap((word) => shown.row.items.filter((fare) => isNamed(word, fare)));
    const item = names.length > 0 && isOffer(shown.item) ? named : shown.item;
    return item ? { ...shown, item } : [];
  });
}

/**
 * Marks as used the days and places that only repeat what these rows say, and reads the party. A bare "two" is a party
 * too.
 */
export function readAround(rows: Shown[], terms: Term[], message: Message): Party | undefined {
  const isOf = ({ card, item }: Shown, { value, place, role }: Term): boolean => {
    const search = { skill: message.registry.skill(card.skill), args: card.args };
    const ends = [
      role !== "destination" && get(search, "origin"),
      (role !== "origin" || !isJourney(search.skill)) && whereOf(search),
    ];
    if (place) return placeById(place.id ?? "")?.kind !== "sight" && ends.some((end) => end && isSameCity(end, place));
    return value?.type === "date" && !value.last && offersIn(item).some(({ start }) => dayOf(start) === value.first);
  };
  terms.filter((term) => term.value?.type === "party" || rows.some((shown) => isOf(shown, term))).forEach(use);
  const number = terms.find(({ used, value }) => !used && value?.type === "number" && value.count <= MAX_COUNT);
  const party = partyIn(terms, message);
  if (party || !number) return party;
  use(number);
  const { count } = Object(number.value);
  return partyIn([{ ...number, value: { type: "party", count, total: count } }], message);
}
