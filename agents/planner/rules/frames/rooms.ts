// What is said of rooms: which types of a hotel's and how many of each, or who has one alone on a tour.
import type { Shown } from "@/lib/conversation/chat/screen";
import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import { EN_SMALL, toNumber, ZH_SMALL } from "@/lib/conversation/language/numerals";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { wordsAfter, wordsBefore } from "@/lib/conversation/language/patterns";
import { overlaps, type Stretch } from "@/lib/conversation/language/span";
import { normalise, squashed } from "@/lib/platform/text/normalise";
import { roomTypeOf, VIEWS } from "@/lib/travel/catalogue/room-types";
import type { Sense, Term } from "../../terms/term";
import { has, use } from "../../terms/term";
import type { Message } from "../../terms/terms";

const COUNT = `\\d\\d?|${ZH_SMALL}|两|${EN_SMALL}`;

/** The types of room. "Twins" with no number are children, and no room. */
const TYPE = new RegExp(
  `[大双]床[房间]?|标准?间|(?:套|家庭|三人)[房间]|\\b(?:(?:king|queen|double(?![ -]check)|triple|suite|family room)s?|twin|(?<=\\b(?:${COUNT}) )twins)\\b`,
  "g",
);

const WITH_A_VIEW = new RegExp(
  `\\b(${Object.values(VIEWS).flat().join("|")})[ -]?view(?: (king|queen|double|twin|suite))?(?: rooms?| one)?\\b`,
  "g",
);

/** Matches "the sea view king" to 海景大床房, if only one room has such a name. */
function viewsIn(text: string, sold: string[]): Overlay<Sense>[] {
  return [...text.matchAll(WITH_A_VIEW)].flatMap(({ 0: { length }, 1: view = "", 2: type, index: start }) => {
    // A lake view may be sold as a sea view, since Chinese calls some lakes seas: 洱海.
    const meant = view === "lake" && !sold.some((name) => name.includes("湖景")) ? "sea" : view;
    const [room, other] = [...new Set(sold)].filter(
      (name) =>
        Object.entries(VIEWS).some(([zh, words]) => name.includes(zh) && words.includes(meant)) &&
        (!type || roomTypeOf(type) === roomTypeOf(name)),
    );
    return room && !other
      ? { start, end: start + length, senses: [{ kind: "fareName" as const, id: squashed(room) }] }
      : [];
  });
}

/** The types of room in a message, by the names that the hotels on the screen give them. */
export function roomTypesIn({ text, screen }: Message): Overlay<Sense>[] {
  const sold = screen.cards
    .flatMap(({ items }) => items.filter(isOffer))
    .flatMap(({ kind, seatName }) => (kind === "hotel" ? normalise(seatName) : []));
  const isSold = (name: string): boolean => sold.some((room) => room.includes(name));
  const found = sold.length > 0 ? [...normalise(text).matchAll(TYPE)] : [];
  const views = sold.length > 0 ? viewsIn(normalise(text), sold) : [];
  const plain = found.filter(({ index }) => !views.some(({ start, end }) => start <= index && index < end));
  const types = plain.map(({ 0: word, index: start }): Overlay<Sense> => {
    const names = roomTypeOf(word) ?? [];
    const id = squashed([...names.filter((name) => word.includes(name)), ...names].find(isSold) ?? word);
    return { start, end: start + word.length, senses: [{ kind: "fareName", id }] };
  });
  types.push(...views);
  // The 各 of 各一间 does not ask about every row.
  const each = types.length > 0 ? text.search(/各(?=.{1,3}间)/) : -1;
  return each < 0 ? types : [...types, { start: each, end: each + 1, senses: [{ kind: "filler" }] }];
}

export const isRoomCount = ({ value }: Term): boolean => value?.type === "quantity" && value.unit === "room";

const countBefore = wordsBefore(`(?<!第 |number |#)(?:${COUNT}|an?) (?:[间个套x×]|rooms? with)?`);
const countAfter = wordsAfter(`(?:房间?|rooms?)? (?:[要来订各]{0,2} (?:${COUNT}) 间|[x×*] \\d\\d?)`);
const EACH = new RegExp(`各[要来订]?(?:${COUNT})间|\\b(?:${COUNT}) of each`);

/**
 * How many rooms of each of these types, if every type has its number: 一间大床一间双床, "twin × 2". The numbers are
 * marked as used.
 */
export function countsOf(types: Term[], terms: Term[], message: Message): number[] | undefined {
  const text = normalise(message.text);
  const each = EACH.exec(text);
  const ways: ((type: Term) => Stretch | undefined)[] = [
    () => (each ? { start: each.index, end: each.index + each[0].length } : undefined),
    ({ start }) => ({ start: start - (countBefore(text, start)?.length ?? 0), end: start }),
    ({ end }) => ({ start: end, end: end + (countAfter(text, end)?.length ?? 0) }),
  ];
  // The "one" of "the first one" is no count.
  const isCount = (words?: Stretch): words is Stretch =>
    words !== undefined && words.start < words.end && !terms.some((term) => has(term, "row") && overlaps(term, words));
  const found = ways.map((way) => types.map(way).filter(isCount)).find(({ length }) => length === types.length);
  return found?.map((words) => {
    terms.filter((term) => overlaps(term, words)).forEach(use);
    return toNumber(new RegExp(COUNT).exec(text.slice(words.start, words.end))?.[0]);
  });
}

export const isHotel = ({ item }: Shown): boolean => isOffer(item) && item.kind === "hotel";

const SINGLE_ROOM =
  /(?<=[要住订个])单人?间(?!差)|(?<=\b(?:want|need|like|in|with|take) )a single(?: room\b|(?= ?(?:[,.;!]|$)))/g;

/** Whether a tour is being spoken of, in which case rooms are the tour's and not a hotel's. */
const isOfTour = ({ screen, tokens }: Message): boolean =>
  inFocus(screen).some(({ card }) => card.skill === "tour") &&
  !tokens.some(({ senses }) => senses.some(({ kind, skill }) => kind === "cue" && skill.id === "hotel"));

export function singleRoomsIn(message: Message): Overlay<Sense>[] {
  const found = isOfTour(message) ? [...normalise(message.text).matchAll(SINGLE_ROOM)] : [];
  return found
    .map(({ 0: { length }, index: start }) => ({ start, end: start + length, senses: [] }))
    .filter((words) => !message.tokens.some((token) => token.value && overlaps(token, words)));
}

/** On a tour, a single room or a number of rooms says who pays the supplement. */
export function withTourRooms(terms: Term[], singles: Stretch[], message: Message): Term[] {
  for (const term of isOfTour(message) ? terms : []) {
    if (singles.some(({ start }) => start === term.start)) {
      const isAll = /[都各]|\b(?:each|both|all)\b/i.test(message.text.slice(Math.max(0, term.start - 12), term.start));
      term.value = { type: "party", count: 0, singles: term.refusedBy ? 0 : isAll ? "all" : 1 };
    } else if (isRoomCount(term)) {
      term.value = { type: "party", count: 0, singles: { rooms: Object(term.value).count } };
    }
  }
  return terms;
}
