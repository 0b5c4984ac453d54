import { isJourney, isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Shown } from "@/lib/conversation/chat/screen";
import { idOf, inFocus, shownOn } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { Skill } from "@/lib/conversation/coordinator/skill";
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
import type { Frame } from "./frame";
import { commandsIn, isQuestion, offers, sentenceOf, sentencesOf } from "./frame";
import { findMentions, impliedRows, isFare, readAround } from "./pointing";
import { isFact, kindsOf, screenTerms } from "./screen-terms";

/** Facts that are asked of all sorts of things, so other words beside them are looked for in the listing too. */
const VAGUE = ["where", "when", "price", "duration", "details", "programme", "transport", "cover"];

/** Facts that only a trip or a tour has. */
const OF_TOURS = ["programme", "whichDay", "departures", "meeting", "minGroup"];
/** Facts that the seller sets for each product, so no document may answer them for the one in focus. */
const OF_THE_SELLER = [...SUMS, "excluded", "whichDay", "departures", "meeting", "minGroup"];

export const inspect: Frame = (message) => {
  const { screen, registry } = message;
  if (screen.cards.length + screen.orders.length === 0 || !offers(message, "inspect")) return undefined;
  const terms = screenTerms(message);
  const sentences = sentencesOf(terms);
  const isOfTour = inFocus(screen).some(({ card }) => card.skill === "tour");
  const included = (isOfTour ? allIncluded(sentences, message.text) : sentences.flatMap(includedIn)).flat();
  for (const term of included) if (isOfTour || (has(term, "fact") && has(term, "cue", "hint"))) term.senses = [];
  // "Is lunch extra?" and "do we pay for lunch?" ask about lunch, and for no price.
  for (const term of terms)
    if (included.length > 0 && /^(?:extra|pay)$/i.test(term.said)) term.senses = [{ kind: "having" }];
  const asksChild = childAsked(terms, message);
  const asking = sentences.filter(
    (sentence) =>
      isQuestion(sentence) ||
      mentions(sentence, "ask", "asks", "which", "look") ||
      (mentions(sentence, "having") &&
        sentences.some(
          (one) => isQuestion(one) || one.some((term) => isFact(term) && /[几哪啥]|多少|什么/.test(term.said)),
        )),
  );
  const facts = sentences.flatMap((sentence) => factsIn(sentence, asking.includes(sentence) || terms.length < 6));
  if (asksChild) facts.push("children");
  // 浦东还是虹桥 asks which of a city's stops the row uses, while 虹桥出发的有没有 asks for other rows.
  const [stop, rival] = terms.filter(({ place }) => place);
  if (facts.length === 0 && isSameCity(stop?.place, rival?.place) && /还是|\bor\b/.test(message.text))
    facts.push("where");
  if (stop && /的(?:有没有|有吗|呢|$)/.test(message.text) && facts.join() === "departure") return undefined;
  if (facts.includes("price") && /\bto (?:change|cancel|move|rebook)\b/i.test(message.text))
    facts.splice(facts.indexOf("price"), 1, "terms");
  // A sum in a question is one that was shown: "how did you get 1840?", "why is it 1840?".
  const sum = terms.find(({ value, used }) => !used && value?.type === "number" && value.count > 99);
  if (sum && /\bwhy\b|为什么|为啥|怎么[是会要]/i.test(message.text)) facts.push("total");
  const isCommand = commandsIn(terms, "book", "refund", "rebook", "cancel", "change").some(
    (verb) => !asking.flat().includes(verb),
  );
  if (
    facts.includes("payment") ||
    (facts.includes("travellers") && mentions(terms, "change")) ||
    /学生[票证价]|老[人年]票|\b(?:student|senior) (?:fare|ticket|discount|price)/i.test(message.text) ||
    (isCommand && (facts.length === 0 || (asking.length === 0 && mentions(terms, "refund", "rebook")))) ||
    mentions(terms, "errand", "lift", "restart") ||
    /^(?:and |so )?what (?:other )?(?:trains|flights|hotels) are there\b|^还?有(?:什么|哪些|啥)(?:别的|其他)?(?:酒店|航班|车次)/i.test(
      message.text,
    ) ||
    (mentions(terms, "others") && !facts.some((id) => id === "departures" || id === "extras"))
  )
    return undefined;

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
  const sorts = (term: Term): string[] =>
    idsOf(term, "choice").filter((id) => registry.skill("inspect").args.best?.schema.safeParse(id).success);
  const best =
    mentions(terms, "which") || (named && asking.length > 0)
      ? terms.find((term) => !term.used && sorts(term).length > 0)
      : undefined;
  const isOfCard =
    !named &&
    !(facts.includes("departures") && screen.focus.length > 0) &&
    (has(
      terms.find((term) => has(term, "which", "it")),
      "which",
    ) ||
      (facts.includes("difference") && implied.length < 2));
  // "What about the third, what's the difference?" compares the named row with the one in focus.
  const before =
    facts.includes("difference") && named?.length === 1 && terms.filter(isFare).length < 2
      ? inFocus(screen).filter(({ card, row }) => card === named[0]?.card && row.number !== named[0].row.number)
      : [];
  const rows = isOfCard && implied[0] ? shownOn(implied[0].card) : [...before, ...implied];
  // A class or a way back that the screen lacks is left to a new search.
  if (!order && rows.length === 0 && (terms.some(isFare) || mentions(terms, "back"))) return undefined;
  if (!order && rows.length === 0)
    return named && { act: "inspect", terms, steps: [{ ...stepOf("inspect", {}), missing: ["items"] }], isQuiet: true };

  const hasProgramme = rows.some((shown) => daysOf(shown, message));
  const stops = terms.filter((term) => isStop(term, terms, rows, facts));
  for (const term of stops) {
    if (term.refusedBy) use(term.refusedBy);
    Object.assign(term, { said: term.place?.said ?? term.said, place: undefined, senses: [] });
  }
  if (stops.length > 0 && facts.includes("arrival")) facts.splice(facts.indexOf("arrival"), 1, "whichDay");
  // 那家离新宿多远 asks the listing about a place, and wants no search there.
  if (named && /多远|[远近]不[远近]|[远近]吗|\bhow (?:far|close)\b/i.test(message.text))
    for (const term of terms.filter(({ place }) => place && rows.every(({ card }) => card.skill === "hotel")))
      Object.assign(term, { said: term.place?.said ?? term.said, place: undefined, senses: [] });
  const party = readAround(rows, terms, message);
  if (sum && facts.includes("total")) use(sum);
  // "I don't want flights" is no wish for any.
  if (facts.length > 0) terms.filter((term) => term.refusedBy && has(term, "cue")).forEach(use);
  const rooms = terms.find(({ value }) => value?.type === "quantity" && value.unit === "room");
  if (rooms && facts.some((id) => ["price", "total", "capacity"].includes(id))) use(rooms);
  if (party?.singles && facts.length === 0 && asking.length > 0) facts.push("extras", "total");
  // When a total had to ask for a child's age, the age alone asks for the total again.
  const isAge = party && message.brief.children?.includes(null) && screen.focus.length > 0 && !message.memory.waiting;
  if (
    isAge &&
    facts.length === 0 &&
    terms.every((term) => term.used || isFiller(term)) &&
    party.count === message.brief.count
  )
    facts.push("total");
  // In "how much a night", the night is a unit of price and not a length.
  const isUnit = ({ value }: Term): boolean =>
    facts.includes("price") && value?.type === "duration" && value.count === 1;
  terms.filter((term) => term === best || isUnit(term)).forEach(use);
  const isOfRow =
    Boolean(named) || mentions(terms, "it", "both", "which") || (facts.length > 0 && mentions(terms, "fareName"));
  const isPointed =
    isOfRow ||
    (order !== undefined &&
      (mentions(terms, "order", "mine") || terms.some(({ place }) => isOn(order, place, message)))) ||
    terms.some((term) => kindsOf(term, message).length > 0);
  const length = order ? daysOfOrder(order, message) : daysOf(rows[0], message);
  // For a night train, 第二天几点到 asks only when it arrives.
  const morrows = terms.filter(({ value, said }) => Object(value).days === 1 || said === "第二天");
  if (!length && facts.includes("arrival"))
    for (const term of morrows) Object.assign(term, { value: undefined, senses: [], used: true });
  const dayAsked = terms.find((term) => has(term, "tripDay"));
  const rank = dayAsked && ranksOf(dayAsked)[0];
  const day = rank && length ? (rank < 0 ? length : rank) : undefined;
  const isOfDays = terms.filter((term) => has(term, "tripDay")).length > 1;
  if (day && isOfDays) facts.push("programme");
  const isTopic = (term: Term): boolean =>
    !term.used &&
    !term.value &&
    !isOfAsking(term) &&
    (term.place ? isSight(term) && isOfRow : !isFiller(term) && !has(term, "not"));
  const isVague = facts.every((id) => VAGUE.includes(id));
  const isLookedFor = (term: Term): boolean => stops.includes(term) || included.includes(term);
  const about = sentences
    .filter((sentence) => asking.includes(sentence) || (isOfTour && sentence.some(isLookedFor)))
    .filter(
      (sentence) =>
        mentions(sentence, "having") ||
        !sentence.some(isFact) ||
        isVague ||
        sentence.some(isLookedFor) ||
        sentence.some((term) => idsOf(term, "fact").includes("whichDay")),
    )
    // When a fact is asked for, a sentence that asks nothing of the listing is only background: 孩子有点感冒.
    .filter(
      (sentence) =>
        facts.length === 0 ||
        sentence.some((term) => isFact(term) || isLookedFor(term)) ||
        isEcho(sentence, message.text) ||
        (isQuestion(sentence) && (isVague || mentions(sentence, "having"))) ||
        (mentions(sentence, "having") && (mentions(sentence, "ask", "asks") || sentence.at(-1)?.said === "吧")) ||
        /(.)[不没]\1/.test(saidIn(message.text, sentence)),
    )
    .flatMap((sentence) => runsOf(sentence, isTopic))
    .flatMap((run) => split(run, (previous, term) => Boolean(previous.place ?? term.place)));
  // 有早餐的吗 asks for other hotels, and 有早餐吗 about the one in focus.
  const isOfFocus =
    isOfRow ||
    (isOfTour && terms.some(isLookedFor) && !/的(?:团|[吗么])|\b(?:any|tours)\b/.test(message.text)) ||
    ((screen.focus.length > 0 || (isOfTour && rows[0] && shownOn(rows[0].card).length === 1)) &&
      !/的[吗么]|\bany\b/.test(message.text) &&
      !about.flat().some((term) => has(term, "cue")));
  const isOfFact =
    facts.some((id) => OF_THE_SELLER.includes(id)) && (isOfTour || !facts.some((id) => OF_TOURS.includes(id)));
  const isAsked = facts.length > 0 || day || best || (about.length > 0 && isOfFocus);
  const isReason = (term: Term): boolean =>
    !asking.flat().includes(term) &&
    term.start > (asking[0]?.[0]?.start ?? 0) &&
    !mentions(sentenceOf(term, terms), "look", "book", "next");
  const isBare =
    named &&
    !terms.some((term) => !term.used && !isFiller(term)) &&
    (named.length === 1 || mentions(terms, "row", "departure")) &&
    !isLimit(terms);
  if (
    !(isAsked || isBare) ||
    (dayAsked && !day) ||
    terms.some(
      (term) =>
        !(isOfTour && isLookedFor(term)) &&
        // The reason for a question about a row may speak of anything: "can I check in early? My train gets in at 9".
        !(isOfRow && facts.length + about.length > 0 && asking.length > 0 && isReason(term)) &&
        isOfAnother(term, terms, facts, { isOfRow, isPointed: isPointed || isOfFact }),
    )
  )
    return undefined;
  if (facts.length > 0 && facts.every((id) => OF_TOURS.includes(id)) && !hasProgramme && !order && !named)
    return undefined;
  // What may be taken on a train is for the documents to answer.
  if (facts.join() === "baggage" && !order && !rows.some(({ item }) => "baggageKg" in Object(Object(item).details)))
    return undefined;

  const isOwn = isPointed || order !== undefined || isOfFact;
  for (const term of terms) if (has(term, "fact", "tripDay") || (isOwn && isFiller(term))) use(term);
  for (const term of about.flat())
    Object.assign(term, { used: true, isLoose: !has(term, "keyword") && !(isOfTour && isLookedFor(term)) });
  const ages = terms.flatMap(({ value }) => (value?.type === "party" && value.ages) || []);
  const step = stepOf("inspect", {
    items: order ? [order] : rows.map(({ item }) => idOf(item)).slice(0, 30),
    facts: facts.length > 0 ? [...new Set(facts)] : undefined,
    about:
      about
        .map((run) => run[0]?.place?.name ?? saidIn(message.text, run))
        .join(", ")
        .slice(0, 200) || undefined,
    day: isOfDays ? undefined : day,
    count: asksChild ? undefined : party?.count,
    children: asksChild ? (ages.length > 0 ? ages : undefined) : party?.children,
    singles: party?.singles || undefined,
    rooms: rooms?.used ? Object(rooms.value).count : undefined,
    best: best && sorts(best)[0],
  });
  return {
    act: "inspect",
    outranks:
      isOfRow || (isOwn && facts.length > 0) || (isOfTour && terms.some(isLookedFor))
        ? [
            "search",
            "plan",
            ...(named || isOfFact || isOfTour ? (["ask", "state"] as const) : []),
            ...(order && isOfFact ? (["orders"] as const) : []),
          ]
        : [],
    terms,
    steps: [step],
    brief: editBrief(message.brief, partyEdit(asksChild && party?.count !== message.brief.count ? undefined : party)),
    focus:
      isOfCard || order ? screen.focus : before.length > 0 ? named?.map(({ item }) => idOf(item) ?? "") : undefined,
    // Which is better, or what a strange word means, is for a model to judge.
    isGuess:
      terms.some(({ isLoose }) => isLoose) ||
      (facts.includes("terms") && CALLED_OFF.test(message.text)) ||
      (facts.includes("difference") && /好|合适|better|should/.test(message.text)),
    isQuiet: true,
  };
};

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
function isOfAnother(
  term: Term,
  terms: Term[],
  facts: string[],
  { isOfRow, isPointed }: Record<string, boolean>,
): boolean {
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
