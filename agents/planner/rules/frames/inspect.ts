// Reads a question about the rows on the screen or about an order: 第二个要多久, "which has a pool?".
import { isJourney, isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Shown } from "@/lib/conversation/chat/screen";
import { idOf, inFocus, shownOn } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Party } from "@/lib/conversation/language/parties";
import { standingItems } from "@/lib/travel/booking/order";
import { placeById } from "@/lib/travel/places";
import type { Term } from "../../terms/term";
import {
  has,
  idsOf,
  isDate,
  isFiller,
  isUnknown,
  mentions,
  ranksOf,
  runsOf,
  saidIn,
  skillsOf,
  split,
  use,
} from "../../terms/term";
import type { Message } from "../../terms/terms";
import { partyEdit } from "../bind/facts";
import { stepOf } from "../bind/steps";
import { allIncluded, CALLED_OFF, childAsked, factsIn, includedIn, isEcho, isOfAsking, isStop, SUMS } from "./asked";
import type { Act, Frame, Proposal } from "./frame";
import { commandsIn, isQuestion, offers, sentenceOf, sentencesOf } from "./frame";
import { findMentions, impliedRows, isFare, readAround } from "./pointing";
import { isRoomCount } from "./rooms";
import { isFact, kindsOf, screenTerms } from "./screen-terms";

/** Facts that are asked of all sorts of things, so other words beside them are looked for in the listing too. */
const VAGUE = ["where", "when", "price", "duration", "details", "programme", "transport", "cover"];

/** Facts that only a trip or a tour has. */
const OF_TOURS = ["programme", "whichDay", "departures", "meeting", "minGroup"];
/** Facts that the seller sets for each product, so no document may answer them for the one in focus. */
const OF_THE_SELLER = [...SUMS, "excluded", "whichDay", "departures", "meeting", "minGroup"];

const REDUCED_FARE = /学生[票证价]|老[人年]票|\b(?:student|senior) (?:fare|ticket|discount|price)/i;
const ASKS_FOR_A_LIST =
  /^(?:and |so )?what (?:other )?(?:trains|flights|hotels) are there\b|^还?有(?:什么|哪些|啥)(?:别的|其他)?(?:酒店|航班|车次)/i;

/** What a message asks. The stages below run in order, and each may add to `facts` and mark terms as used. */
interface Question {
  message: Message;
  terms: Term[];
  sentences: Term[][];
  /** The sentences that ask something. */
  asking: Term[][];
  facts: string[];
  /** The words for things to look for in the listing: what a price includes, or a stop of a tour. */
  sought: Term[];
  /** A tour is in focus. */
  isOfTour: boolean;
  /** The question is what a child pays, and not what a party with one does. */
  asksChild: boolean;
  /** A sum that the message quotes from an earlier reply. */
  sum?: Term;
}

/** What a question is about: some rows, or an order. */
interface Subject {
  rows: Shown[];
  /** The order's id. */
  order?: string;
  /** The rows that the message names itself, if it names any. */
  named?: Shown[];
  /** The word that asks for the best of the rows, such as "cheapest". */
  best?: Term;
  /** The ids that "it" means afterwards, unless those are simply the rows asked about. */
  focus?: string[];
}

/** How plainly a question is tied to its subject. The plainer, the more words and rival readings it overrides. */
interface Tie {
  /** The message points at a row: by name, or by "it" or "which". */
  isOfRow: boolean;
  /** The message points at a row or an order, names a kind on the screen, or asks what only the listing can say. */
  isPointed: boolean;
  /** The message asks for a fact that the seller sets for this product. */
  isOfSeller: boolean;
}

export const inspect: Frame = (message) => {
  const { screen } = message;
  if (screen.cards.length + screen.orders.length === 0 || !offers(message, "inspect")) return undefined;
  const question = questionIn(message);
  if (!question || isForAnotherFrame(question)) return undefined;

  const subject = subjectOf(question);
  if (!subject.order && subject.rows.length === 0) return askWhich(question, subject);

  takePlaces(question, subject);
  const { party, rooms } = takeNumbers(question, subject);
  const { day, isOneDay } = takeDay(question, subject);
  const tie = tieOf(question, subject);
  const about = topicsOf(question, tie);
  const isAsked = question.facts.length > 0 || day || subject.best || asksOfListing(about, question, subject, tie);
  if (!(isAsked || onlyNamesRow(question, subject)) || (mentions(question.terms, "tripDay") && !day)) return undefined;
  if (speaksOfAnother(question, about, tie) || lacksFacts(question, subject)) return undefined;

  const { terms, facts, asksChild, isOfTour, sought } = question;
  const { order, rows, best } = subject;
  const takesFiller = tie.isPointed || order !== undefined;
  for (const term of terms) if (has(term, "fact", "tripDay") || (takesFiller && isFiller(term))) use(term);
  for (const term of about.flat())
    Object.assign(term, { used: true, isLoose: !has(term, "keyword") && !(isOfTour && sought.includes(term)) });
  const ages = terms.flatMap(({ value }) => (value?.type === "party" && value.ages) || []);
  const things = about.map((run) => run[0]?.place?.name ?? saidIn(message.text, run));
  const step = stepOf("inspect", {
    items: order ? [order] : rows.map(({ item }) => idOf(item)).slice(0, 30),
    facts: facts.length > 0 ? [...new Set(facts)] : undefined,
    about: things.join(", ").slice(0, 200) || undefined,
    day: isOneDay ? day : undefined,
    count: asksChild ? undefined : party?.count,
    children: asksChild ? (ages.length > 0 ? ages : undefined) : party?.children,
    singles: party?.singles || undefined,
    rooms,
    best: best && sortOf(best, message),
  });
  return {
    act: "inspect",
    outranks: outranked(question, subject, tie),
    terms,
    steps: [step],
    brief: editBrief(message.brief, partyEdit(asksChild && party?.count !== message.brief.count ? undefined : party)),
    focus: subject.focus,
    // Which is better, or what an unknown word means, is for a model to judge.
    isGuess:
      terms.some(({ isLoose }) => isLoose) ||
      (facts.includes("terms") && CALLED_OFF.test(message.text)) ||
      (facts.includes("difference") && /好|合适|better|should/.test(message.text)),
    isQuiet: true,
  };
};

/** Finds the sentences that ask and the facts that they ask for. Undefined if other rows are wanted instead. */
function questionIn(message: Message): Question | undefined {
  const { text, screen } = message;
  const terms = screenTerms(message);
  const sentences = sentencesOf(terms);
  const isOfTour = inFocus(screen).some(({ card }) => card.skill === "tour");
  const sought = (isOfTour ? allIncluded(sentences, text) : sentences.flatMap(includedIn)).flat();
  for (const term of sought) if (isOfTour || (has(term, "fact") && has(term, "cue", "hint"))) term.senses = [];
  // "Is lunch extra?" and "do we pay for lunch?" ask about lunch, and for no price.
  for (const term of terms)
    if (sought.length > 0 && /^(?:extra|pay)$/i.test(term.said)) term.senses = [{ kind: "having" }];
  const asksChild = childAsked(terms, message);

  const asksFact = (term: Term): boolean => isFact(term) && /[几哪啥]|多少|什么/.test(term.said);
  const hasQuestion = sentences.some(isQuestion) || terms.some(asksFact);
  const asking = sentences.filter(
    (sentence) =>
      isQuestion(sentence) ||
      mentions(sentence, "ask", "asks", "which", "look") ||
      (hasQuestion && mentions(sentence, "having")),
  );
  const facts = sentences.flatMap((sentence) => factsIn(sentence, asking.includes(sentence) || terms.length < 6));
  if (asksChild) facts.push("children");
  // 浦东还是虹桥 asks which of a city's stops the row uses, while 虹桥出发的有没有 asks for other rows.
  const [stop, rival] = terms.filter(({ place }) => place);
  if (facts.length === 0 && isSameCity(stop?.place, rival?.place) && /还是|\bor\b/.test(text)) facts.push("where");
  if (stop && /的(?:有没有|有吗|呢|$)/.test(text) && facts.join() === "departure") return undefined;
  // "How much to change it?" asks for the fee.
  if (facts.includes("price") && /\bto (?:change|cancel|move|rebook)\b/i.test(text))
    facts.splice(facts.indexOf("price"), 1, "terms");
  // A sum in a question is one that was shown: "how did you get 1840?", "why is it 1840?".
  const sum = terms.find(({ value, used }) => !used && value?.type === "number" && value.count > 99);
  if (sum && /\bwhy\b|为什么|为啥|怎么[是会要]/i.test(text)) facts.push("total");
  return { message, terms, sentences, asking, facts, sought, isOfTour, asksChild, sum };
}

/** Whether the message is really a command, a new search, or a question for the orders or the documents. */
function isForAnotherFrame({ message: { text }, terms, asking, facts }: Question): boolean {
  const verbs = commandsIn(terms, "book", "refund", "rebook", "cancel", "change");
  const isCommand =
    verbs.some((verb) => !asking.flat().includes(verb)) &&
    (facts.length === 0 || (asking.length === 0 && mentions(terms, "refund", "rebook")));
  const isSearch =
    mentions(terms, "lift", "restart") ||
    ASKS_FOR_A_LIST.test(text) ||
    (mentions(terms, "others") && !facts.some((id) => id === "departures" || id === "extras"));
  const isOfRule =
    facts.includes("payment") || (facts.includes("travellers") && mentions(terms, "change")) || REDUCED_FARE.test(text);
  return isCommand || isSearch || isOfRule || mentions(terms, "errand");
}

/** The order of rows that a word such as "cheapest" asks for, if `inspect` can rank by it. */
function sortOf(term: Term, { registry }: Message): string | undefined {
  return idsOf(term, "choice").find((id) => registry.skill("inspect").args.best?.schema.safeParse(id).success);
}

function subjectOf({ message, terms, asking, facts }: Question): Subject {
  const { screen } = message;
  const mentioned = findMentions(terms, message)?.flat();
  // A tour's departures are listed once, however many of them were meant.
  const named = facts.includes("departures")
    ? mentioned?.filter(
        ({ card, row }, at) => at === mentioned.findIndex((one) => one.card === card && one.row.number === row.number),
      )
    : mentioned;
  const direct = named && terms.find((term) => /^(?:direct|non-?stop|直飞|直达)$/i.test(term.said));
  if (direct && asking.length > 0) {
    use(direct);
    facts.push("stops");
  }
  const order = named ? undefined : orderAsked(terms, message, facts);
  const implied = named ?? (order ? [] : impliedOrTrip(terms, message, facts));
  const mayRank = mentions(terms, "which") || (named && asking.length > 0);
  const best = mayRank ? terms.find((term) => !term.used && sortOf(term, message)) : undefined;
  if (order) return { rows: [], order, best, focus: screen.focus };

  if (named) {
    // "What about the third, what's the difference?" compares the named row with the one in focus.
    const isCompared = facts.includes("difference") && named.length === 1 && terms.filter(isFare).length < 2;
    const rivals = isCompared
      ? inFocus(screen).filter(({ card, row }) => card === named[0]?.card && row.number !== named[0].row.number)
      : [];
    const focus = rivals.length > 0 ? named.map(({ item }) => idOf(item) ?? "") : undefined;
    return { rows: [...rivals, ...named], named, best, focus };
  }

  // "Which has a pool?" and "what's the difference?" are about every row of the card.
  const pointer = terms.find((term) => has(term, "which", "it"));
  const isOfCard =
    !(facts.includes("departures") && screen.focus.length > 0) &&
    (has(pointer, "which") || (facts.includes("difference") && implied.length < 2));
  if (!isOfCard) return { rows: implied, best };
  return { rows: implied[0] ? shownOn(implied[0].card) : [], best, focus: screen.focus };
}

/** Asks which row is meant, when the one named is not on the screen. A missing class or way back is left to a search. */
function askWhich({ terms }: Question, { named }: Subject): Proposal | undefined {
  if (!named || terms.some(isFare) || mentions(terms, "back")) return undefined;
  return { act: "inspect", terms, steps: [{ ...stepOf("inspect", {}), missing: ["items"] }], isQuiet: true };
}

/** Turns places into words to look for in the listing, where they ask for no search there. */
function takePlaces({ message, terms, facts, sought }: Question, { rows, named }: Subject): void {
  const asWords = (term: Term): Term =>
    Object.assign(term, { said: term.place?.said ?? term.said, place: undefined, senses: [] });
  const stops = terms.filter((term) => isStop(term, terms, rows, facts));
  for (const term of stops) {
    if (term.refusedBy) use(term.refusedBy);
    sought.push(asWords(term));
  }
  if (stops.length > 0 && facts.includes("arrival")) facts.splice(facts.indexOf("arrival"), 1, "whichDay");
  // 那家离新宿多远 asks a hotel's listing about a place.
  const asksDistance = named && /多远|[远近]不[远近]|[远近]吗|\bhow (?:far|close)\b/i.test(message.text);
  if (asksDistance && rows.every(({ card }) => card.skill === "hotel"))
    terms.filter(({ place }) => place).forEach(asWords);
}

/** Reads the party and the rooms to price, and marks the words that only qualify the question as used. */
function takeNumbers(
  { message, terms, asking, facts, sum }: Question,
  { rows, best }: Subject,
): { party?: Party; rooms?: number } {
  const { brief, screen, memory } = message;
  const party = readAround(rows, terms, message);
  if (sum && facts.includes("total")) use(sum);
  // "I don't want flights" is no wish for any.
  if (facts.length > 0) terms.filter((term) => term.refusedBy && has(term, "cue")).forEach(use);
  const rooms = terms.find(isRoomCount);
  if (rooms && facts.some((id) => ["price", "total", "capacity"].includes(id))) use(rooms);
  if (party?.singles && facts.length === 0 && asking.length > 0) facts.push("extras", "total");
  // When a total had to ask for a child's age, the age alone asks for the total again.
  const isAgeAwaited = brief.children?.includes(null) && screen.focus.length > 0 && !memory.waiting;
  const isOnlyAge = party && party.count === brief.count && terms.every((term) => term.used || isFiller(term));
  if (isAgeAwaited && isOnlyAge && facts.length === 0) facts.push("total");
  // In "how much a night", the night is a unit of price and not a length.
  const isUnit = ({ value }: Term): boolean =>
    facts.includes("price") && value?.type === "duration" && value.count === 1;
  terms.filter((term) => term === best || isUnit(term)).forEach(use);
  return { party, rooms: rooms?.used ? Object(rooms.value).count : undefined };
}

function tieOf({ message, terms, facts, isOfTour }: Question, { named, order }: Subject): Tie {
  const isOfRow =
    Boolean(named) || mentions(terms, "it", "both", "which") || (facts.length > 0 && mentions(terms, "fareName"));
  const isOfOrder =
    order !== undefined && (mentions(terms, "order", "mine") || terms.some(({ place }) => isOn(order, place, message)));
  const isOfSeller =
    facts.some((id) => OF_THE_SELLER.includes(id)) && (isOfTour || !facts.some((id) => OF_TOURS.includes(id)));
  const namesKind = terms.some((term) => kindsOf(term, message).length > 0);
  return { isOfRow, isPointed: isOfRow || isOfOrder || isOfSeller || namesKind, isOfSeller };
}

/** The day of a trip or tour that is asked about, from 1. Several days ask for the whole programme. */
function takeDay({ message, terms, facts }: Question, { order, rows }: Subject): { day?: number; isOneDay: boolean } {
  const length = order ? daysOfOrder(order, message) : daysOf(rows[0], message);
  // For a night train, 第二天几点到 asks only when it arrives.
  if (!length && facts.includes("arrival"))
    for (const term of terms.filter(({ value, said }) => Object(value).days === 1 || said === "第二天"))
      Object.assign(term, { value: undefined, senses: [], used: true });
  const [first, another] = terms.filter((term) => has(term, "tripDay"));
  const rank = first && ranksOf(first)[0];
  if (!rank || !length) return { isOneDay: false };
  if (another) facts.push("programme");
  return { day: rank < 0 ? length : rank, isOneDay: !another };
}

/** The runs of words to look for in the listing: the "pool" of "does it have a pool?". */
function topicsOf({ message, sentences, asking, facts, sought, isOfTour }: Question, { isOfRow }: Tie): Term[][] {
  const isVague = facts.every((id) => VAGUE.includes(id));
  const seeks = (sentence: Term[]): boolean => sentence.some((term) => sought.includes(term));
  // The other words of a sentence that asks for an exact fact are only its wording.
  const mayHaveTopic = (sentence: Term[]): boolean =>
    isVague ||
    !sentence.some(isFact) ||
    seeks(sentence) ||
    mentions(sentence, "having") ||
    sentence.some((term) => idsOf(term, "fact").includes("whichDay"));
  // When a fact is asked for, a sentence that asks nothing of the listing is only background: 孩子有点感冒.
  const asksListing = (sentence: Term[]): boolean =>
    facts.length === 0 ||
    sentence.some(isFact) ||
    seeks(sentence) ||
    isEcho(sentence, message.text) ||
    (isQuestion(sentence) && (isVague || mentions(sentence, "having"))) ||
    (mentions(sentence, "having") && (mentions(sentence, "ask", "asks") || sentence.at(-1)?.said === "吧")) ||
    /(.)[不没]\1/.test(saidIn(message.text, sentence));
  const isTopic = (term: Term): boolean =>
    !term.used &&
    !term.value &&
    !isOfAsking(term) &&
    (term.place ? isSight(term) && isOfRow : !isFiller(term) && !has(term, "not"));
  return sentences
    .filter((sentence) => asking.includes(sentence) || (isOfTour && seeks(sentence)))
    .filter((sentence) => mayHaveTopic(sentence) && asksListing(sentence))
    .flatMap((sentence) => runsOf(sentence, isTopic))
    .flatMap((run) => split(run, (previous, term) => Boolean(previous.place ?? term.place)));
}

/** Whether the topics are asked of the subject. 有早餐吗 is about the hotel in focus, while 有早餐的吗 asks for others. */
function asksOfListing(about: Term[][], question: Question, { rows: [row] }: Subject, { isOfRow }: Tie): boolean {
  const { isOfTour, sought, message } = question;
  const { text, screen } = message;
  if (about.length === 0) return false;
  if (isOfRow || (isOfTour && sought.length > 0 && !/的(?:团|[吗么])|\b(?:any|tours)\b/.test(text))) return true;
  const isSingledOut = screen.focus.length > 0 || (isOfTour && row !== undefined && shownOn(row.card).length === 1);
  return isSingledOut && !/的[吗么]|\bany\b/.test(text) && !mentions(about.flat(), "cue");
}

/** Whether the message only names a row, as "the second one" does, which asks for its details. */
function onlyNamesRow({ terms }: Question, { named }: Subject): boolean {
  if (!named || isLimit(terms) || terms.some((term) => !term.used && !isFiller(term))) return false;
  return named.length === 1 || mentions(terms, "row", "departure");
}

/** Whether any word shows that the message is about something that is not on the screen. */
function speaksOfAnother({ terms, asking, facts, sought, isOfTour }: Question, about: Term[][], tie: Tie): boolean {
  // The reason for a question about a row may speak of anything: "can I check in early? My train gets in at 9".
  const mayGiveReason = tie.isOfRow && facts.length + about.length > 0 && asking.length > 0;
  const isReason = (term: Term): boolean =>
    mayGiveReason &&
    !asking.flat().includes(term) &&
    term.start > (asking[0]?.[0]?.start ?? 0) &&
    !mentions(sentenceOf(term, terms), "look", "book", "next");
  return terms.some(
    (term) => !(isOfTour && sought.includes(term)) && !isReason(term) && isOfAnother(term, terms, facts, tie),
  );
}

/** Whether the rows cannot have the facts: a hotel has no programme, and only the documents know a train's baggage rules. */
function lacksFacts({ message, facts }: Question, { rows, order, named }: Subject): boolean {
  if (order || facts.length === 0) return false;
  if (facts.join() === "baggage") return !rows.some(({ item }) => "baggageKg" in Object(Object(item).details));
  return !named && facts.every((id) => OF_TOURS.includes(id)) && !rows.some((shown) => daysOf(shown, message));
}

/** The rival readings that the question beats. It beats none unless it is plainly about the screen. */
function outranked({ facts, sought, isOfTour }: Question, { named, order }: Subject, tie: Tie): Act[] {
  const isOwnFact = facts.length > 0 && (tie.isPointed || order !== undefined);
  if (!(tie.isOfRow || isOwnFact || (isOfTour && sought.length > 0))) return [];
  const acts: Act[] = ["search", "plan"];
  if (named || tie.isOfSeller || isOfTour) acts.push("ask", "state");
  if (order && tie.isOfSeller) acts.push("orders");
  return acts;
}

const isSight = ({ place }: Term): boolean => placeById(place?.id ?? "")?.kind === "sight";

/**
 * Whether a time is a limit and not a row's name. By itself, 三点的 asks for departures around three, even if one
 * leaves on the hour.
 */
function isLimit(terms: Term[]): boolean {
  return (
    !mentions(terms, "row", "it", "one") &&
    terms.some(({ value }) => value?.type === "time" && value.at?.endsWith(":00"))
  );
}

/** Whether a term shows that the question is about something that is not on the screen. */
function isOfAnother(term: Term, terms: Term[], facts: string[], { isOfRow, isPointed }: Tie): boolean {
  if (term.used) return false;
  // "When does it land in Oslo?" only repeats a place; "how much is the flight to Oslo?" is another search.
  if (term.place?.id)
    return !(isOfRow && isSight(term)) && !(isPointed && facts.some((id) => id === "arrival" || id === "departure"));
  if (term.value) return isDate(term) || !isOfRow || !isQuestion(sentenceOf(term, terms)) || term.value.type === "time";
  if (has(term, "choice") && !isFiller(term)) return !isOfRow || !mentions(terms, "row", "name");
  // In "insurance that covers skiing", "that" does not point at a row.
  if (has(term, "cue", "hint") && !isFiller(term))
    return (
      !isOfRow ||
      /^that$/i.test(terms[terms.indexOf(term) + 1]?.said ?? "") ||
      /^(?:need|buy|show me|买)$/i.test(terms[terms.indexOf(term) - 1]?.said ?? "") ||
      /^(?:show|买)/.test(terms[terms.indexOf(term) - 2]?.said ?? "")
    );
  // An unknown word may be the subject of the question: 冰雪大世界门票多少钱, "what ID do I need to board?".
  const [previous, next] = [-1, 1].map((step) => terms[terms.indexOf(term) + step]);
  const isSubject =
    /^(?:what|which|什么|啥)$/i.test(previous?.said ?? "") ||
    (next !== undefined && isUnknown(next) && sentenceOf(term, terms).some(isFact));
  return !isPointed && isUnknown(term) && isSubject;
}

/**
 * The rows that a question implies. While a trip is in focus, one about a hotel or a train is about the trip's own, and
 * `facts` is changed to match.
 */
function impliedOrTrip(terms: Term[], message: Message, facts: string[]): Shown[] {
  const trips = inFocus(message.screen).filter(({ card }) => message.registry.skill(card.skill).tripOutline);
  const word = terms.find(
    (term) =>
      !isFiller(term) &&
      skillsOf(term, "cue").some((skill) => isJourney(skill) || (slotsOf(skill).room && !skill.tripOutline)),
  );
  if (trips.length === 0 || facts.length === 0 || !word) return eachRoom(terms, message);
  use(word);
  facts.splice(
    0,
    facts.length,
    skillsOf(word, "cue").some(isJourney) ? "transport" : "hotel",
    ...facts.filter((id) => id === "price" || id === "terms"),
  );
  return trips;
}

/** The implied rows, once for each type of room named: "why is the king dearer than the suite?" is about both. */
function eachRoom(terms: Term[], message: Message): Shown[] {
  const rooms = terms.filter((term) => has(term, "fareName") && !term.refusedBy);
  if (rooms.length < 2) return impliedRows(terms, message);
  return rooms.flatMap((room) =>
    impliedRows(
      terms.filter((term) => term === room || !rooms.includes(term)),
      message,
    ),
  );
}

function daysOf(shown: Shown | undefined, { registry }: Message): number | undefined {
  const { kind, details } = Object(shown?.item);
  return (
    shown &&
    (registry.skill(shown.card.skill).tripOutline?.(shown.item).days ?? (kind === "tour" ? details.days : undefined))
  );
}

/** Whether an order's train or flight starts or ends at this very station or airport. */
function isOn(id: string, place: Term["place"], { screen }: Message): boolean {
  const items = screen.orders.filter((order) => order.id === id).flatMap(standingItems);
  const stops = items.flatMap(({ offer }) => ("from" in offer.details ? [offer.details.from, offer.details.to] : []));
  return stops.some(({ name, city }) => name !== city.name && place?.name.startsWith(name));
}

function daysOfOrder(id: string, { screen }: Message): number | undefined {
  const items = screen.orders.filter((order) => order.id === id).flatMap(standingItems);
  return items.flatMap(({ offer }) => (offer.kind === "tour" ? offer.details.days : []))[0];
}

/**
 * The order that a question is about: the one named, last shown, or called "my train" or the like. With no card to ask
 * about, the newest.
 */
function orderAsked(terms: Term[], { screen, memory, text }: Message, facts: string[]): string | undefined {
  const isOrdered = ({ id }: Skill): boolean =>
    screen.orders.some(({ items }) => items.some(({ offer }) => offer.kind === id));
  const soldAs = (term: Term): Skill[] => [
    ...skillsOf(term, "cue").filter(({ refer }) => refer),
    ...skillsOf(term, "hint").filter(isOrdered),
  ];
  const words = terms.filter((term) => !isFiller(term) && soldAs(term).length > 0);
  const kinds = words.flatMap(soldAs).map(({ id }) => id);
  const fitting = screen.orders.filter(
    ({ items }) => kinds.length === 0 || items.some(({ offer }) => kinds.includes(offer.kind)),
  );
  const isMeant =
    mentions(terms, "order") ||
    facts.includes("status") ||
    (mentions(terms, "mine") && kinds.length > 0) ||
    (facts.includes("balance") && !facts.includes("deposit") && /我|\b(?:i|my|our)\b/i.test(text)) ||
    (screen.cards.length === 0 && (mentions(terms, "it") || facts.some((id) => SUMS.includes(id))));
  // Another party's total, and a tour's other dates, are answered from the card and not from the order.
  const isOfCard =
    screen.cards.length > 0 && (facts.includes("departures") || terms.some(({ value }) => value?.type === "party"));
  if (isOfCard && !isMeant) return undefined;
  const order =
    screen.orders.find(({ reference }) => text.toUpperCase().includes(reference)) ??
    fitting.find(({ reference }) => reference === memory.order?.reference && !mentions(terms, "which")) ??
    (isMeant ? fitting[0] : undefined);
  if (order) words.forEach(use);
  return order?.id;
}
