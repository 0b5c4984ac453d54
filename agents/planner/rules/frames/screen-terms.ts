import { AIRPORT_RIDE } from "@/agents/screen/topics";
import { inFocus, isOffer, type Screen, shownOn } from "@/lib/conversation/chat/screen";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { EN_COUNT, toNumber, ZH_COUNT } from "@/lib/conversation/language/numerals";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { findRows, findTripDays } from "@/lib/conversation/language/ranks";
import { ACTIONS } from "@/lib/conversation/language/words/actions";
import { POINTERS } from "@/lib/conversation/language/words/pointing";
import { hasHan, isHan } from "@/lib/platform/text/is-han";
import { normalise, squashed } from "@/lib/platform/text/normalise";
import type { Sense, Term } from "../../terms/term";
import { has, idsOf, mentions, skillsOf } from "../../terms/term";
import type { Entry, Message } from "../../terms/terms";
import { declaredBy, entriesOf, signsIn, termsOf, wordsOf } from "../../terms/terms";
import { departuresIn } from "./departures";
import { isQuestion, sentenceOf } from "./frame";
import { roomTypesIn, singleRoomsIn, withTourRooms } from "./rooms";

const WORDS = wordsOf(({ skills }) => [
  ...entriesOf({ ...ACTIONS, ...POINTERS }),
  ...skills
    .flatMap(({ args }) =>
      Object.values(args).flatMap((spec) => Object.entries(spec.kind === "facts" ? spec.choices : {})),
    )
    .map(([id, { words = [] }]): Entry => [words, { kind: "fact", id }]),
  ...skills
    .filter(({ tripOutline }) => tripOutline)
    .flatMap((skill): Entry[] => [
      [POINTERS.trip, { kind: "cue", skill }],
      ...declaredBy(skill).filter(([, sense]) => Object(sense).arg === "style"),
    ]),
]);

/**
 * Ordinals that may be days. "The 5th" is a day unless it is booked from a list; while a day is asked for, so is "the
 * second".
 */
const MAY_BE_A_DAY = /^(?:\d+\w\w|[a-z]+)$/;

/**
 * The message's terms, with the words that point at the screen: rows, names, fares and facts. `own` are a frame's own
 * signs, which come first.
 */
export function screenTerms(message: Message, own: Overlay<Sense>[] = []): Term[] {
  const plain = normalise(message.text);
  // In "reserve it is it booked?" the "is" begins a question, and is no part of "the second it is".
  const text = message.text.replace(/\bit(?= is (?:it|that|this|there)\b)/gi, "  ");
  const signs = signsIn({ ...message, text }, WORDS(message.registry));
  const isDayAsked = message.memory.steps.some(({ missing }) => missing.includes("date"));
  const isOfCalendar = inFocus(message.screen).some(({ card }) => card.skill === "fares");
  const rows = findRows(plain).filter(({ start, end }) => {
    const said = plain.slice(start, end);
    return (
      !MAY_BE_A_DAY.test(said) ||
      (!isDayAsked && (!/\d/.test(said) || (!isOfCalendar && mentions(signs, "book", "fact"))))
    );
  });
  const days = findTripDays(plain).map((day) => ({
    ...day,
    senses: [{ kind: "tripDay" as const, ranks: [day.rank] }],
  }));
  const names = namesIn(message);
  // In 第二个团期 the number is a departure's.
  const numbered = rows
    .filter(({ end }) => !/^ ?(?:团期|班期|departure|date)/.test(plain.slice(end)))
    .map((row) => ({ ...row, senses: [{ kind: "row" as const, ranks: row.ranks }] }));
  const lengths = [...toursByLength(message), ...toursByMark(message)];
  const departures = departuresIn(message, [...signs, ...lengths, ...numbered, ...names]);
  const singles = singleRoomsIn(message);
  const ride = AIRPORT_RIDE.exec(plain);
  // An airport transfer is one thing that a tour may include, and its "airport" is no place.
  const rides = ride ? [{ start: ride.index, end: ride.index + ride[0].length, senses: [] }] : [];
  const firm = [
    ...own,
    ...rides,
    ...lengths,
    ...days,
    ...numbered,
    ...names,
    ...roomTypesIn(message),
    ...singles,
    ...departures,
  ];
  const terms = termsOf(message, [...firm.map((sign) => ({ ...sign, isFirm: true })), ...signs]);
  return withTourRooms(terms, singles, message);
}

const BY_LENGTH = new RegExp(
  `\\b(?:the|your|that) (${EN_COUNT})[ -]days?(?: [a-z']+){0,4}? (?:one|tour|trip)\\b|那个(${ZH_COUNT})[天日]游?的?团?|(${ZH_COUNT})[天日]游?的?那[个条]团?`,
  "g",
);

/** "The 6 day one" is the only tour of that length on the card in focus, if it goes to the places that are named. */
function toursByLength({ text, tokens, screen }: Message): Overlay<Sense>[] {
  const card = inFocus(screen).find((shown) => shown.card.skill === "tour")?.card;
  return [...normalise(text).matchAll(BY_LENGTH)].flatMap(({ 0: whole, 1: en, 2: before, 3: after, index: start }) => {
    const end = start + whole.length;
    // Only English names places in between, and 六日 happens to be a town.
    const inside = en ? tokens.filter((token) => start <= token.start && token.end <= end) : [];
    const goesThere = (item: unknown): boolean =>
      inside.every(
        ({ places }) =>
          places.length === 0 ||
          places.some(
            ({ name }) =>
              isOnTour(name.zh, item) || isOnTour(name.en, item) || Object(item).details.city.name === name.en,
          ),
      );
    const [shown, other] = (card ? shownOn(card) : []).filter(
      ({ item }) => Object(item).details.days === toNumber(en ?? before ?? after) && goesThere(item),
    );
    return shown && !other ? { start, end, senses: [{ kind: "row" as const, ranks: [shown.row.number] }] } : [];
  });
}

const BY_MARK = /\bthe ([a-z' ]+?) (?:one|tour|trip)\b|([短长])一?点?的那[个条]团?/g;

/** Finds a tour named as "the shorter one", or as "the Dali one" when its title is only in Chinese. */
function toursByMark({ text, tokens, screen }: Message): Overlay<Sense>[] {
  const card = screen.cards.find(({ skill }) => skill === "tour");
  const rows = card ? shownOn(card) : [];
  const lengths = rows.map(({ item }): number => Object(item).details.days);
  return [...normalise(text).matchAll(BY_MARK)].flatMap(({ 0: whole, 1: en, 2: zh, index: start }) => {
    const end = start + whole.length;
    const mark = en ?? zh ?? "";
    const pick = /^(?:短|short(?:er|est)?)$/.test(mark) ? Math.min : /^(?:长|long(?:er|est)?)$/.test(mark) && Math.max;
    const places = tokens.find(({ said }) => normalise(said) === mark)?.places ?? [];
    const goesThere = (item: unknown): boolean =>
      hasHan(titleOf(item)) &&
      places.some(({ name }) => isOnTour(name.zh.replace(/(?<=..)(?:傣族自治)?[州市]$/, ""), item));
    const [shown, other] = rows.filter(({ item }, at) =>
      pick ? rows.length > 1 && lengths[at] === pick(...lengths) : goesThere(item),
    );
    return shown && !other ? { start, end, senses: [{ kind: "row" as const, ranks: [shown.row.number] }] } : [];
  });
}

/** Whether a name is in a title, by whole words and ignoring dots and spaces: "GEM" is in "G.E.M. live". */
export function isIn(said: string, title: string): boolean {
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

export const titleOf = (item: unknown): string =>
  "from" in Object(Object(item).details) ? "" : (Object(item).title ?? Object(item).name ?? "");

/**
 * The text by which a row can be told from the others, for mentions such as "the one in the city centre" and
 * 到虹桥的那班.
 */
export function marksOf(item: unknown): string {
  const { from, to, address, venue, amenities = [], features = [], tags = [] } = Object(Object(item).details);
  return [titleOf(item), from?.name, to?.name, address, venue, ...amenities, ...features, ...tags].join(" - ");
}

const SINGLES_OUT = {
  after: /^(?:[的旁边走飞出发附近]*[那这][一]?[家班趟个场款辆]| one\b)/,
  before: /\bthe one (?:that |which )?(?:\w+ )?(?:in|at|by|near|from|to|into|with|has)(?: the| an?)? $/,
};

/** How many characters around a name are tested for those words. With no bound, a long message takes quadratic time. */
const NEARBY = 60;

const fareOf = (item: unknown): string => (isOffer(item) && item.seat !== "person" ? item.seatName : "");

/** The longest runs of words that are a part of some rows' titles but not of all, or of a room's name. */
function namesIn({ text, tokens, screen }: Message): Overlay<Sense>[] {
  if (screen.cards.length === 0) return [];
  const found: Overlay<Sense>[] = [];
  const cards = screen.cards.map((card) => ({
    titles: shownOn(card).map(({ item }) => titleOf(item)),
    marks: shownOn(card).map(({ item }) => marksOf(item)),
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
        run.some(
          ({ senses, value, said }) =>
            (!value || /^[A-Z][a-z]+day$/.test(said)) &&
            senses.every(({ kind }) => kind === "keyword" || kind === "wish"),
        ) || count > 1;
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
      const singlesOut =
        SINGLES_OUT.after.test(normalise(text.slice(end, end + NEARBY))) ||
        SINGLES_OUT.before.test(normalise(text.slice(Math.max(0, start - NEARBY), start)));
      const kind = cards.some(({ fares }) => fares.some((fare) => isIn(said, fare)))
        ? "fareName"
        : !isCity && cards.some(({ titles, marks }) => isOfSome(titles) || (singlesOut && isOfSome(marks)))
          ? "name"
          : undefined;
      if (!kind || (kind === "name" && isOnTheWay(said, text.slice(0, start), screen))) continue;
      found.push({ start, end, senses: [{ kind, id: said }] });
      break;
    }
  }
  return found;
}

/**
 * Whether a name is a stop of the tour in focus. 哪天去丽江 asks about that tour, though another has 丽江 in its title.
 */
function isOnTheWay(said: string, before: string, screen: Screen): boolean {
  const isVisited = /(?:[去到游看玩逛含]|经过|包括|\b(?:see|visit|go to|get to|include) (?:the )?)$/i.test(before);
  return isVisited && inFocus(screen).some(({ item }) => isOnTour(said, item));
}

export function isOnTour(name: string, item: unknown): boolean {
  if (!isOffer(item) || item.kind !== "tour") return false;
  const { route, summary, programme = [] } = item.details;
  return squashed([item.title, route, summary, ...programme.map(({ text }) => text)].join()).includes(squashed(name));
}

/**
 * Whether a word asks for a fact. Words such as "hotel" and "first class" do not count, since they as often just name a
 * thing.
 */
export const isFact = (term: Term): boolean =>
  has(term, "fact") && !has(term, "choice") && !skillsOf(term, "cue").some(({ refer }) => refer);

const SHORT_SENTENCE = 4;
/** Facts whose words, outside a question, say what to book: 乘机人是王芳, "and a child ticket". */
const TOLD_WITH_AN_ORDER = ["children", "travellers", "baggage", "carrier"];

/** Whether the message asks about an offer. Such a message must never hold it. */
export function asksAFact(terms: Term[]): boolean {
  // "That one arrives too late. Book the other" names a fact only in a remark.
  const isRemark = (sentence: Term[]): boolean =>
    sentence.length > SHORT_SENTENCE &&
    !mentions(sentence, "book", "choose", "look", "asks") &&
    mentions(terms, "book");
  // "Book it for all of us" asks for no total.
  const isForAll = (term: Term): boolean =>
    idsOf(term, "fact").includes("total") && mentions(sentenceOf(term, terms), "book");
  const isAsked = (term: Term): boolean =>
    isQuestion(sentenceOf(term, terms)) ||
    (isFact(term) &&
      !isForAll(term) &&
      !(mentions(terms, "book") && idsOf(term, "fact").every((id) => TOLD_WITH_AN_ORDER.includes(id))) &&
      !has(term, "hint", "cue", "from", "outbound") &&
      !isRemark(sentenceOf(term, terms)));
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
