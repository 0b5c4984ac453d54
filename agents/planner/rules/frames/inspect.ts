import { isJourney, slotsOf } from "@/agents/situation/slots";
import type { Shown } from "@/lib/conversation/chat/screen";
import { idOf, inFocus, shownOn } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { Skill } from "@/lib/conversation/coordinator/skill";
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
  use,
} from "../../terms/term";
import type { Message } from "../../terms/terms";
import { partyEdit } from "../bind/facts";
import { stepOf } from "../bind/steps";
import type { Frame } from "./frame";
import { commandsIn, isQuestion, offers, sentenceOf, sentencesOf } from "./frame";
import { findMentions, impliedRows, readAround } from "./pointing";
import { isFact, kindsOf, screenTerms } from "./screen-terms";

/** These are asked of all sorts of things, so other words beside them are looked for in the listing too. */
const VAGUE = ["where", "when", "price", "duration", "details", "programme", "transport", "cover"];

export const inspect: Frame = (message) => {
  const { screen, registry } = message;
  if (screen.cards.length + screen.orders.length === 0 || !offers(message, "inspect")) return undefined;
  const terms = screenTerms(message);
  const sentences = sentencesOf(terms);
  sentences.forEach(markIncluded);
  const asking = sentences.filter(
    (sentence) =>
      isQuestion(sentence) ||
      mentions(sentence, "ask", "asks", "which", "look") ||
      (mentions(sentence, "having") && sentences.some(isQuestion)),
  );
  const facts = sentences.flatMap((sentence) => factsIn(sentence, asking.includes(sentence) || terms.length < 6));
  const isCommand = commandsIn(terms, "book", "refund", "rebook", "cancel", "change").some(
    (verb) => !asking.flat().includes(verb),
  );
  if (
    (isCommand && (facts.length === 0 || (asking.length === 0 && mentions(terms, "refund", "rebook")))) ||
    mentions(terms, "others", "errand", "lift", "restart")
  )
    return undefined;

  const named = findMentions(terms, message)?.flat();
  const order = named ? undefined : orderAsked(terms, message);
  const implied = named ?? (order ? [] : impliedOrTrip(terms, message, facts));
  const sorts = (term: Term): string[] =>
    idsOf(term, "choice").filter((id) => registry.skill("inspect").args.best?.schema.safeParse(id).success);
  const best =
    mentions(terms, "which") || (named && asking.length > 0)
      ? terms.find((term) => !term.used && sorts(term).length > 0)
      : undefined;
  const isOfCard =
    !named &&
    (has(
      terms.find((term) => has(term, "which", "it")),
      "which",
    ) ||
      (facts.includes("difference") && implied.length < 2));
  // "What about the third, what's the difference?" weighs it against the row in focus.
  const before =
    facts.includes("difference") && named?.length === 1
      ? inFocus(screen).filter(({ card, row }) => card === named[0]?.card && row.number !== named[0].row.number)
      : [];
  const rows = isOfCard && implied[0] ? shownOn(implied[0].card) : [...before, ...implied];
  if (!order && rows.length === 0)
    return named && { act: "inspect", terms, steps: [{ ...stepOf("inspect", {}), missing: ["items"] }], isQuiet: true };

  const party = readAround(rows, terms, message);
  // "A night" is a unit of price here, and no length.
  const isUnit = ({ value }: Term): boolean =>
    facts.includes("price") && value?.type === "duration" && value.count === 1;
  terms.filter((term) => term === best || isUnit(term)).forEach(use);
  const isOfRow = Boolean(named) || mentions(terms, "it", "both", "which");
  const isPointed =
    isOfRow ||
    (order !== undefined && mentions(terms, "order", "mine")) ||
    terms.some((term) => kindsOf(term, message).length > 0);
  const dayAsked = terms.find((term) => has(term, "tripDay"));
  const day = dayAsked && dayOfTrip(ranksOf(dayAsked)[0] ?? 1, rows[0], message);
  const isTopic = (term: Term): boolean =>
    !term.used && !term.value && (term.place ? isSight(term) && isOfRow : !isFiller(term) && !has(term, "not"));
  const isVague = facts.every((id) => VAGUE.includes(id));
  const about = asking
    .filter((sentence) => mentions(sentence, "having") || !sentence.some(isFact) || isVague)
    .flatMap((sentence) => runsOf(sentence, isTopic));
  // 有早餐的吗 asks for other hotels, and 有早餐吗 about the one in focus.
  const isOfFocus =
    isOfRow ||
    (screen.focus.length > 0 &&
      !/的[吗么]|\bany\b/.test(message.text) &&
      !about.flat().some((term) => has(term, "cue")));
  const isAsked = facts.length > 0 || day || best || (about.length > 0 && isOfFocus);
  const isBare =
    named &&
    !terms.some((term) => !term.used && !isFiller(term)) &&
    (named.length === 1 || mentions(terms, "row")) &&
    !isLimit(terms);
  if (
    !(isAsked || isBare) ||
    (dayAsked && !day) ||
    terms.some((term) => isOfAnother(term, terms, facts, { isOfRow, isPointed }))
  )
    return undefined;
  // Only a trip or a tour has sights of its own.
  const hasProgramme = rows.some((shown) => dayOfTrip(1, shown, message));
  if (facts.join() === "programme" && !hasProgramme && !order && !named) return undefined;
  // The documents know what may be taken on a train.
  if (facts.join() === "baggage" && !order && !rows.some(({ item }) => "baggageKg" in Object(Object(item).details)))
    return undefined;

  const isOwn = isPointed || order !== undefined || facts.includes("terms");
  for (const term of terms) if (has(term, "fact", "tripDay") || (isOwn && isFiller(term))) use(term);
  for (const term of about.flat()) Object.assign(term, { used: true, isLoose: !has(term, "keyword") });
  const step = stepOf("inspect", {
    items: order ? [order] : rows.map(({ item }) => idOf(item)).slice(0, 30),
    facts: facts.length > 0 ? [...new Set(facts)] : undefined,
    about:
      about
        .map((run) => run[0]?.place?.name ?? saidIn(message.text, run))
        .join(", ")
        .slice(0, 200) || undefined,
    day,
    count: party?.count,
    best: best && sorts(best)[0],
  });
  return {
    act: "inspect",
    outranks:
      isOfRow || (isOwn && facts.length > 0)
        ? ["search", "plan", ...(named || facts.includes("terms") ? ["ask" as const] : [])]
        : [],
    terms,
    steps: [step],
    brief: editBrief(message.brief, partyEdit(party)),
    focus:
      isOfCard || order ? screen.focus : before.length > 0 ? named?.map(({ item }) => idOf(item) ?? "") : undefined,
    // Which is better, or what a strange word means, is for a model to judge.
    isGuess:
      terms.some(({ isLoose }) => isLoose) ||
      (facts.includes("difference") && /好|合适|better|should/.test(message.text)),
    isQuiet: true,
  };
};

/** In 包住宿和门票吗 the hotel and the tickets are things to look for, and not facts about a price. */
function markIncluded(sentence: Term[]): void {
  const at = sentence.findIndex(({ said }) => /^(?:包|含|包含|包括|包不包|含不含|includes?)$/i.test(said));
  for (const term of at < 0 ? [] : sentence.slice(at + 1))
    if (has(term, "fact") && has(term, "cue", "hint")) term.senses = [];
}

const isSight = ({ place }: Term): boolean => placeById(place?.id ?? "")?.kind === "sight";

/** By itself, 三点的 asks for the departures around three, though one may leave on the hour. */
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
  if (has(term, "cue", "hint") && !isFiller(term)) return !isOfRow;
  // 冰雪大世界门票多少钱, "what ID do I need to board?"
  const [previous, next] = [-1, 1].map((step) => terms[terms.indexOf(term) + step]);
  const isSubject =
    /^(?:what|which|什么|啥)$/i.test(previous?.said ?? "") ||
    (next !== undefined && isUnknown(next) && sentenceOf(term, terms).some(isFact));
  return !isPointed && isUnknown(term) && isSubject;
}

/** "Where" and "when" ask by themselves only where no fact is named. Outside a question, "the price" is, and "leaving" not. */
function factsIn(sentence: Term[], isAsked: boolean): string[] {
  const named = sentence.filter(
    (term) => isFact(term) && !term.refusedBy && (isAsked || !has(term, "from", "departs", "arrive", "to")),
  );
  const ids = named.flatMap((term) => idsOf(term, "fact"));
  const hasEnd = ids.some((id) => id === "arrival" || id === "departure");
  const bare = ids.length > 0 ? [] : (["where", "when"] as const).filter((id) => mentions(sentence, id));
  return [...ids.filter((id) => !hasEnd || (id !== "where" && id !== "when")), ...bare];
}

/** While a trip is in focus, a question about a hotel or a train is about the trip's own. */
function impliedOrTrip(terms: Term[], message: Message, facts: string[]): Shown[] {
  const trips = inFocus(message.screen).filter(({ card }) => message.registry.skill(card.skill).bundle);
  const word = terms.find(
    (term) =>
      !isFiller(term) &&
      skillsOf(term, "cue").some((skill) => isJourney(skill) || (slotsOf(skill).room && !skill.bundle)),
  );
  if (trips.length === 0 || facts.length === 0 || !word) return impliedRows(terms, message);
  use(word);
  facts.splice(
    0,
    facts.length,
    skillsOf(word, "cue").some(isJourney) ? "transport" : "hotel",
    ...facts.filter((id) => id === "price" || id === "terms"),
  );
  return trips;
}

function dayOfTrip(rank: number, shown: Shown | undefined, { registry }: Message): number | undefined {
  const { kind, details } = Object(shown?.item);
  const days =
    shown && (registry.skill(shown.card.skill).bundle?.(shown.item).days ?? (kind === "tour" && details.days));
  return days ? (rank < 0 ? days : rank) : undefined;
}

/** The order that is named or was last shown, or "my train" and its like; and with no card to ask about, the newest. */
function orderAsked(terms: Term[], { screen, memory, text }: Message): string | undefined {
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
    (mentions(terms, "mine") && kinds.length > 0) ||
    (screen.cards.length === 0 && mentions(terms, "it"));
  const order =
    screen.orders.find(({ reference }) => text.toUpperCase().includes(reference)) ??
    fitting.find(({ reference }) => reference === memory.order?.reference && !mentions(terms, "which")) ??
    (isMeant ? fitting[0] : undefined);
  if (order) words.forEach(use);
  return order?.id;
}
