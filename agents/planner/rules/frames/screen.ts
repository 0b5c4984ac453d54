// What people do with the rows that they see: choose one, or ask about it.

import { isJourney, offersOf, slotsOf } from "@/agents/situation/slots";
import type { Card, Shown } from "@/lib/conversation/chat/screen";
import { idOf, inFocus, rowsOf, shownOn } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { partyEdit, partyIn } from "../bind/facts";
import { stepOf } from "../bind/steps";
import type { Term } from "../terms/term";
import { has, idsOf, isDate, isFiller, isUnknown, mentions, ranksOf, runsOf, saidIn, use } from "../terms/term";
import type { Message } from "../terms/terms";
import type { Act, Frame } from "./frame";
import { commandsIn, isQuestion, offers, sentenceOf, sentencesOf, verbsIn } from "./frame";
import {
  asksAFact,
  atNamedFare,
  claimRepeats,
  findMentions,
  impliedRows,
  isFact,
  kindsOf,
  screenTerms,
} from "./pointing";

const isLeft = (term: Term): boolean => !term.used && !isFiller(term);

/** "Book the second", 就这趟, or the answer to "which one?". With no one row to hold, the step asks which. */
export const choose: Frame = (message) => {
  const { screen, memory, registry } = message;
  const open =
    memory.waiting?.skill === "book" && memory.waiting.missing.includes("offers") ? memory.waiting.args : undefined;
  if (screen.cards.length === 0 || !offers(message, "book")) return undefined;
  const terms = screenTerms(message);
  const [verb = commandsIn(terms, "choose")[0]] = commandsIn(terms, "book");
  // A wrong hold is put right by naming the right row: "no, I meant the second".
  const held = screen.orders.find(
    ({ reference, status }) => status === "held" && reference === memory.order?.reference,
  );
  const corrects = held && mentions(terms, "correction") ? held : undefined;
  const isAnswer = (open ?? corrects) && !mentions(terms, "book", "choose") && !sentencesOf(terms).some(isQuestion);
  if (!(verb || isAnswer) || asksAFact(message, terms) || verbsIn(terms, "look", "refund", "cancel").length > 0)
    return undefined;

  const named = findMentions(terms, message);
  const isPointed = mentions(terms, "it", "both");
  if (!named && !(has(verb, "book") || (isPointed && !terms.some(isLeft)))) return undefined;
  const implied = named ? [] : (byStyle(terms, message) ?? impliedRows(terms, message));
  const isBundle = ({ card }: Shown): boolean => Boolean(registry.skill(card.skill).bundle);
  const party = partyIn(terms, message);
  // "Three tickets" or 订一等座 does not say of which train, unless one is in focus or is all there is.
  const isPlain = ({ card }: Shown): boolean =>
    screen.focus.length > 0 ||
    isPointed ||
    rowsOf(card.items).length === 1 ||
    !terms.some((term) => term.value ?? has(term, "choice", "cue", "hint"));
  const meant =
    named ??
    (mentions(terms, "both") ? implied.map((row) => [row]) : [implied.filter((row) => isBundle(row) || isPlain(row))]);
  const rows = meant.flatMap(([row, other]) => (row && !other ? atNamedFare(row, terms) : []));
  if (!named && (implied.length === 0 || (rows.length === 0 && mentions(terms, "choice")))) return undefined;
  claimRepeats(rows.length > 0 ? rows : implied, terms, message);
  const rooms = terms.find(({ value }) => value?.type === "quantity" && value.unit === "room");
  for (const term of terms) {
    const isOwn = term === rooms || term.value?.type === "party" || has(term, "book", "choose", "it", "both", "change");
    if (isOwn || (corrects && term.refusedBy)) use(term);
  }
  // Talk around the command may stay unread, but nothing that could change what is held.
  const isOpen = (term: Term): boolean =>
    isLeft(term) && (!verb || sentenceOf(verb, terms).includes(term) || !isUnknown(term) || has(term, "wish"));
  if (terms.some(isOpen) || (rows.some(isBundle) && (party || !has(verb, "book")))) return undefined;

  const refs = rows.length === meant.length ? rows.flatMap((row) => offersOf(row, registry)) : undefined;
  const focus = rows.map(({ item }) => idOf(item) ?? "");
  // A trip with nothing to hold, or a sight, is described, with its links.
  if (refs?.length === 0) return { act: "inspect", terms, steps: [stepOf("inspect", { items: focus })] };
  const { args = {} } = (rows[0] ?? implied[0])?.card ?? {};
  const count = party?.count ?? open?.count ?? message.brief.count ?? args.count;
  const units = rows.some(isBundle)
    ? {}
    : { count, rooms: (rooms && Object(rooms.value).count) ?? open?.rooms ?? args.rooms };
  const isOther = refs?.some(({ id }) => !corrects?.items.some(({ offer }) => offer.id === id)) || party;
  const release = corrects && isOther ? [stepOf("orders", { action: "cancel", reference: corrects.reference })] : [];
  const steps = [
    ...release,
    { ...stepOf("book", { offers: refs, ...units }), id: `s${release.length + 1}`, after: release.map(({ id }) => id) },
  ];
  return {
    act: "book",
    outranks: ["inspect"],
    terms,
    steps,
    focus,
    brief: editBrief(message.brief, partyEdit(party)),
    isQuiet: true,
  };
};

/** A trip may be named by what it is: "the cheapest". */
function byStyle(terms: Term[], { screen, registry }: Message): Shown[] | undefined {
  const card = inFocus(screen)[0]?.card;
  const bundle = card && registry.skill(card.skill).bundle;
  for (const term of bundle ? terms : []) {
    const shown = shownOn(card as Card).find(({ item }) => idsOf(term, "choice").includes(bundle?.(item).choice ?? ""));
    if (shown) return use(term) ?? [shown];
  }
  return undefined;
}

/** These are asked of all sorts of things, so they are about a row only if nothing else is named. */
const VAGUE = ["where", "when", "price", "duration", "details", "programme", "transport"];

/** A question about rows or an order, or a row named by itself. */
export const inspect: Frame = (message) => {
  const { screen, registry } = message;
  if (screen.cards.length + screen.orders.length === 0 || !offers(message, "inspect")) return undefined;
  const terms = screenTerms(message);
  const asking = sentencesOf(terms).filter(
    (sentence) => isQuestion(sentence) || mentions(sentence, "ask", "asks", "which", "look"),
  );
  const facts = sentencesOf(terms).flatMap((sentence) =>
    factsIn(sentence, asking.includes(sentence) || terms.length < 6),
  );
  const isCommand = commandsIn(terms, "book", "refund", "rebook", "cancel", "change").some(
    (verb) => !asking.flat().includes(verb),
  );
  const party = partyIn(terms, message);
  if ((isCommand && facts.length === 0) || mentions(terms, "others", "errand", "lift", "restart")) return undefined;

  const named = findMentions(terms, message)?.flat();
  const order = named ? undefined : orderAsked(terms, message);
  const implied = named ?? (order ? [] : impliedOrTrip(terms, message, facts));
  const best = terms.find(
    (term) =>
      mentions(terms, "which") &&
      idsOf(term, "choice").some((id) => registry.skill("inspect").args.best?.schema.safeParse(id).success),
  );
  if (best) use(best);
  const isOfCard =
    !named &&
    (has(
      terms.find((term) => has(term, "which", "it")),
      "which",
    ) ||
      (facts.includes("difference") && implied.length < 2));
  const rows = (isOfCard && implied[0] ? shownOn(implied[0].card) : implied).map((row) => atNamedFare(row, terms));
  if (!order && rows.length === 0) {
    return named
      ? { act: "inspect", terms, steps: [{ ...stepOf("inspect", {}), missing: ["items"] }], isQuiet: true }
      : undefined;
  }
  claimRepeats(rows, terms, message);
  // "A night" is a unit of price here, and no length.
  if (facts.includes("price"))
    terms.filter(({ value }) => value?.type === "duration" && value.count === 1).forEach(use);
  const isPointed =
    Boolean(named ?? order) || mentions(terms, "it", "both", "which") || terms.some((term) => kindsOf(term).length > 0);
  const dayAsked = terms.find((term) => has(term, "tripDay"));
  const day = dayAsked && dayOfTrip(ranksOf(dayAsked)[0] ?? 1, rows, message);
  const topical = asking.filter(
    (sentence) => mentions(sentence, "having") || !sentence.some(isFact) || facts.every((id) => VAGUE.includes(id)),
  );
  const isAbout = (term: Term): boolean =>
    !term.used && !term.value && !term.place && (!isFiller(term) || (has(term, "cue") && !isFact(term)));
  const about = topical.flatMap((sentence) => runsOf(sentence, isAbout));
  const isOfFocus =
    mentions(terms, "it", "which") ||
    named ||
    (screen.focus.length > 0 && mentions(terms, "having") && !/的[吗么]/.test(message.text));
  const isAsked = facts.length > 0 || day || best || (about.length > 0 && isOfFocus);
  // "Where does it land in Oslo?" only repeats a place; "how much is the flight to Oslo?" is another search.
  const isElsewhere = (term: Term): boolean =>
    !term.used && Boolean(term.place?.id) && !(isPointed && facts.some((id) => ["arrival", "departure"].includes(id)));
  const isNew = (term: Term): boolean =>
    isElsewhere(term) ||
    (!term.used &&
      term !== best &&
      term.value?.type !== "party" &&
      Boolean(named ? isDate(term) : (term.value ?? (has(term, "choice") && !isFiller(term)))));
  const isBare =
    named &&
    !terms.some(isLeft) &&
    (mentions(terms, "row") || !terms.some(({ value }) => value?.type === "time" && value.at?.endsWith(":00")));
  const isStray = !isPointed && about.length > 0 && facts.every((id) => VAGUE.includes(id)) && !isOfFocus;
  if (!(isAsked || isBare) || terms.some(isNew) || isStray || (dayAsked && !day)) return undefined;

  const isOwn = isPointed || facts.includes("terms");
  for (const term of terms)
    if (term === best || term.value?.type === "party" || has(term, "fact", "tripDay") || (isOwn && isFiller(term)))
      use(term);
  for (const term of about.flat()) Object.assign(term, { used: true, isLoose: !has(term, "keyword") });
  const args = {
    items: order ? [order] : [...new Set(rows.map(({ item }) => idOf(item)))].slice(0, 30),
    facts: facts.length > 0 ? [...new Set(facts)] : undefined,
    about:
      about
        .map((run) => saidIn(message.text, run))
        .join(", ")
        .slice(0, 200) || undefined,
    day,
    count: party?.count,
    best: best && idsOf(best, "choice").find((id) => registry.skill("inspect").args.best?.schema.safeParse(id).success),
  };
  const isGuess =
    terms.some(({ isLoose }) => isLoose) ||
    (facts.includes("difference") && /好|合适|better|should/.test(message.text));
  const brief = editBrief(message.brief, partyEdit(party));
  const outranks = isOwn && facts.length > 0 ? (["search", ...(facts.includes("terms") ? ["ask"] : [])] as Act[]) : [];
  return {
    act: "inspect",
    outranks,
    terms,
    steps: [stepOf("inspect", args)],
    brief,
    focus: isOfCard ? screen.focus : undefined,
    isGuess,
    isQuiet: true,
  };
};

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

/** A question about a hotel or a train that no card lists is about the trip's own. */
function impliedOrTrip(terms: Term[], message: Message, facts: string[]): Shown[] {
  const [rows, trips] = [
    impliedRows(terms, message),
    impliedRows([], message).filter(({ card }) => message.registry.skill(card.skill).bundle),
  ];
  const kinds = terms.flatMap(kindsOf);
  if (trips.length === 0 || facts.length === 0 || kinds.length === 0 || rows[0]?.card === trips[0]?.card) return rows;
  const part = kinds.some(isJourney) ? "transport" : kinds.some((skill) => slotsOf(skill).room) ? "hotel" : undefined;
  if (part) facts.splice(0, facts.length, part, ...facts.filter((id) => id === "price" || id === "terms"));
  return part ? trips : rows;
}

function dayOfTrip(rank: number, [first]: Shown[], { registry }: Message): number | undefined {
  const days =
    first &&
    (registry.skill(first.card.skill).bundle?.(first.item).days ??
      (Object(first.item).kind === "tour" && Object(first.item).details.days));
  return days ? (rank < 0 ? days : rank) : undefined;
}

/** The order that is named, or "my train" and its like; and with no card to ask about, the newest. */
function orderAsked(terms: Term[], { screen, memory, text }: Message): string | undefined {
  const kinds = terms.flatMap(kindsOf).map(({ id }) => id);
  const fitting = screen.orders.filter(
    ({ items }) => kinds.length === 0 || items.some(({ offer }) => kinds.includes(offer.kind)),
  );
  const named = screen.orders.find(({ reference }) => text.toUpperCase().includes(reference));
  const last = fitting.find(({ reference }) => reference === memory.order?.reference);
  const isMeant =
    mentions(terms, "order") ||
    (mentions(terms, "mine") && kinds.length > 0) ||
    (screen.cards.length === 0 && mentions(terms, "it"));
  return (named ?? last ?? (isMeant ? fitting[0] : undefined))?.id;
}
