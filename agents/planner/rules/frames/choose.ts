// Reads an order to hold rows on the screen, or a correction of the open hold.
import { referTo } from "@/agents/offers/items";
import { isJourney, offersOf } from "@/agents/situation/slots";
import type { Shown } from "@/lib/conversation/chat/screen";
import { idOf, inFocus, isOffer, rowsOf } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { BriefEdit } from "@/lib/conversation/coordinator/brief";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { roomsFor } from "@/lib/conversation/language/parties";
import { normalise } from "@/lib/platform/text/normalise";
import { dayOf } from "@/lib/platform/time";
import { citiesOf } from "@/lib/travel/booking/filter";
import type { Order } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { isJourneyItem, legsIn } from "@/lib/travel/journeys/journey";
import { isAsking as isAskingAtAll } from "@/lib/travel/knowledge/question";
import { inPlaceOf, isOfHold, openHold, withExtras } from "../../hold";
import type { Term } from "../../terms/term";
import { has, idsOf, isFiller, isUnknown, mentions, saidIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { partyEdit, partyIn } from "../bind/facts";
import { stepOf } from "../bind/steps";
import { partsMeant } from "../trip/parts";
import { sayingsIn } from "../trip/sayings";
import type { Act, Frame } from "./frame";
import { commandsIn, isQuestion, offers, sentenceOf, sentencesOf, verbsIn, without } from "./frame";
import { findMentions, impliedRows, isFare, readAround } from "./pointing";
import { countsOf, isHotel, isRoomCount } from "./rooms";
import { asksAFact, isFact, isIn, kindsOf, screenTerms } from "./screen-terms";

const MORE_OR_FEWER = /[加添多少减另]|\b(?:add|more|another|extra|less|fewer|drop|remove)\b/i;

/** "I'll take the suite" chooses, where "I want a suite" searches. */
const TAKES_THE = /\b(?:take|have|go with|go for) the\b|就[要住选]/i;

const AND_ANOTHER = /\b(?:book|take|get) (?:it|that|this)(?: one)?,? and\b|[订要][这那]个?[和跟]/;

/** Words that add nothing to an order. */
const IDLE = /\b(?:spots?|places|spaces?|for now|for the moment)\b|名额|位置|位子/g;
/** Wordings of someone who will share a room, and so pays no single supplement. */
const SHARES =
  /(?<![^,.!。\s吧])我?们?(?:可以|愿意|接受|不介意|就)?(?:[跟和]别?人)?拼[房住](?:就行|就好|也行|没问题|吧)?(?=[,.!。\s]|$)|(?<!not |n't )\b(?:i'm |i am )?(?:happy to share|fine sharing|i'll share|i can share)(?: a room)?/g;

export const choose: Frame = (message) => {
  const { screen, memory, registry } = message;
  if (screen.cards.length === 0 || !offers(message, "book")) return undefined;
  const plain = normalise(message.text);
  const shares = [...plain.matchAll(SHARES)];
  const isCounted = ({ index }: RegExpExecArray): boolean =>
    message.tokens.some(({ start, end, value }) => value?.type === "party" && start <= index && index < end);
  // In a question, those words may be what is asked about: 在什么位置, "any spaces left?".
  const fillers = isAskingAtAll(plain) ? [] : [...plain.matchAll(IDLE)].filter((match) => !isCounted(match));
  const idle = [...fillers, ...shares].map(({ 0: said, index: start }) => ({
    start,
    end: start + said.length,
    senses: [{ kind: "filler" as const }],
  }));
  const all = screenTerms(message, idle);
  const isNewKind = (term: Term): boolean =>
    has(term, "cue") &&
    !inFocus(screen).some(({ card }) => registry.skill(card.skill).tripOutline) &&
    !term.refusedBy &&
    kindsOf(term, message).length === 0 &&
    !skillsOf(term, "cue").some(isJourney);
  // Sentences that ask for another search are left to other frames: "book it, and then find me a hotel".
  const others = sentencesOf(all)
    .filter(
      (sentence) =>
        (mentions(sentence, "next") || sentence.some(isNewKind)) &&
        mentions(sentence, "cue") &&
        !mentions(sentence, "book", "row", "name"),
    )
    .flat();
  const terms = all.filter((term) => !others.includes(term));
  const [verb = commandsIn(terms, "choose")[0]] = commandsIn(terms, "book");
  const open =
    memory.waiting?.skill === "book" && memory.waiting.missing.includes("offers") ? memory.waiting.args : undefined;
  const hold = openHold(message);
  const isFresh = hold !== undefined && hold.reference === memory.order?.reference;
  const party = partyIn(terms, message);
  const rooms = terms.find((term) => isRoomCount(term) && !term.refusedBy);
  const isResized =
    party ?? (rooms && !MORE_OR_FEWER.test(message.text) && hold?.items.every(({ offer }) => offer.kind === "hotel"));
  // A bare class, said after a hold, corrects it: 要商务舱啊.
  const isOtherFare =
    terms.some(isFare) &&
    (terms.some(({ refusedBy }) => refusedBy) || terms.every((term) => isFare(term) || isFiller(term))) &&
    !mentions(terms, "row", "name");
  const corrects =
    hold &&
    (mentions(terms, "correction", "change", "wrong", "dismissal") ||
      (memory.changing === hold.reference && !mentions(terms, "next") && !MORE_OR_FEWER.test(message.text)) ||
      (isFresh && (isResized || isOtherFare) && !mentions(terms, "next")));
  const isAnswer = (open ?? memory.changing ?? corrects) && !mentions(terms, "book") && !isQuestion(terms);
  // A row with a number of seats, a class or a "please" is an order for them.
  const isDecided =
    (terms.some(isFare) || /(?:吧|please)\W*$/i.test(message.text)) && !mentions(terms, "about", "having", "asks");
  const isOrder =
    !isQuestion(terms) &&
    (mentions(terms, "it", "one", "row", "name") || /\d:\d\d的吧|\bthe \d+:\d\d/.test(message.text)) &&
    (party ?? isDecided);
  const spoken = verb ? sentenceOf(verb, terms) : terms;
  const isAsking = sentencesOf(terms).some(
    (sentence) =>
      isQuestion(sentence) &&
      !mentions(sentence, "favour") &&
      sentence.length > 1 &&
      !/^不是/.test(saidIn(message.text, sentence)),
  );
  if (
    !(verb || isAnswer || isOrder) ||
    isAsking ||
    // "Book the transport" names a part of a trip.
    asksAFact(
      terms.filter(
        (term) => !(verb && idsOf(term, "fact").includes("transport") && /transport|交通$/i.test(term.said)),
      ),
    ) ||
    verbsIn(spoken, "look", "refund", "cancel").length > 0
  )
    return undefined;

  const isPreamble = (sentence: Term[]): boolean =>
    mentions(spoken, "row", "name") &&
    (sentence[0]?.start ?? 0) < (verb?.start ?? 0) &&
    sentence.some(isUnknown) &&
    !sentence.some((term) => term.value ?? (isFare(term) || has(term, "row", "name", "wish")));
  // In "the first is too late, book the second", the row that is remarked on is not wanted.
  const isRemark = (sentence: Term[]): boolean =>
    !sentence.includes(verb as Term) &&
    (sentence.some(isFact) || isPreamble(sentence) || /太|\btoo\b|不行|不好/i.test(saidIn(message.text, sentence)));
  const remarks = verb ? sentencesOf(terms).filter(isRemark).flat() : [];
  const chosen = findMentions(
    terms.filter((term) => !remarks.includes(term)),
    message,
  );
  if (chosen) for (const term of remarks) Object.assign(term, { used: true, isLoose: true });
  const named = chosen ?? findMentions(terms, message);
  const isPointed =
    mentions(terms, "it", "both") ||
    ((mentions(terms, "there") || TAKES_THE.test(message.text)) && mentions(terms, "fareName")) ||
    Boolean(corrects && isFresh && (isResized || mentions(terms, "fareName", "choice"))) ||
    (hold !== undefined && memory.changing === hold.reference && mentions(terms, "fareName"));
  if (!named && !has(verb, "book") && !(isPointed && (verb ?? corrects))) return undefined;
  const implied = named ? [] : impliedRows(terms, message);
  const isWholeTrip = ({ card }: Shown): boolean => Boolean(registry.skill(card.skill).tripOutline);
  // "Three tickets" or 订一等座 does not say of which train, unless one is in focus or is all there is.
  const isBare = !terms.some((term) => term.value ?? has(term, "choice", "cue", "hint", "fareName"));
  const isPlain = (row: Shown): boolean =>
    screen.focus.length > 0 || isPointed || isBare || isWholeTrip(row) || rowsOf(row.card.items).length === 1;
  const isAll =
    mentions(terms, "both", "roundTrip") ||
    (corrects && isFresh) ||
    (screen.focus.length > 1 && new Set(implied.map(({ card }) => card)).size > 1);
  // An order for the row in focus and another: "book it, and the 19:15 back".
  const joint = AND_ANOTHER.exec(normalise(message.text));
  const isSecond =
    joint &&
    named &&
    !findMentions(
      terms.filter(({ start }) => start < joint.index),
      message,
    );
  const focused = isSecond ? inFocus(screen).slice(0, 1) : [];
  named?.unshift(
    ...focused.filter(({ row }) => !named.flat().some((one) => one.item === row.items[0])).map((row) => [row]),
  );
  const meant = named ?? (isAll ? implied.map((row) => [row]) : [implied.filter(isPlain)]);
  // A hold that is moved to another row keeps its class.
  const inClass = (shown: Shown): Shown => {
    const seats = corrects && !terms.some(isFare) ? hold.items.map(({ offer }) => offer.seat) : [];
    const fare = shown.row.items.find((one) => isOffer(one) && one.available !== 0 && seats.includes(one.seat));
    return fare ? { ...shown, item: fare } : shown;
  };
  const rows = meant.flatMap(([row, other]) => (row && !other ? inClass(row) : []));
  if (!named && (implied.length === 0 || (rows.length === 0 && mentions(terms, "choice")))) return undefined;
  const isOtherKind = (term: Term): boolean =>
    has(term, "cue") &&
    !rows.some(({ card, item }) =>
      skillsOf(term, "cue").some(({ id }) => id === card.skill || legsIn(item).some(({ kind }) => kind === id)),
    );
  const isLeftOut = (term: Term): boolean => isOtherKind(term) && !term.refusedBy && kindsOf(term, message).length > 0;
  // If something that was named cannot be held, nothing is, since a partial hold would pass for a full one.
  if (rows.length === meant.length && !rows.some(isWholeTrip) && terms.some(isLeftOut)) return undefined;
  const types = terms.filter((term) => has(term, "fareName") && !term.refusedBy && !term.isLoose);
  const hotel = rows.length === 1 ? rows.find(isHotel) : undefined;
  const counts = hotel && !/或|\bor\b/i.test(message.text) ? countsOf(types, terms, message) : undefined;
  const taken = hotel && counts?.length ? roomsTaken(hotel, types, counts) : undefined;
  // A type or class that the card lacks is left to a new search.
  if (taken?.length === 0 || (terms.some(isFare) && meant.flat().length === 0)) return undefined;
  const people = readAround([...meant.flat(), ...implied], terms, message);

  const whole = rows.length === 1 && rows[0] && registry.skill(rows[0].card.skill).tripOutline?.(rows[0].item);
  // 酒店已经订好了 and "I'll book my own hotel" change the trip, and hold nothing.
  const sayings = whole ? sayingsIn(message, true) : [];
  const isTold = (term: Term): boolean => sayings.some(({ start, end }) => start <= term.start && term.start < end);
  if (verb && isTold(verb) && commandsIn(terms, "book").every(isTold)) return undefined;
  const parts = whole ? partsMeant(whole, terms, message.text) : undefined;
  // "We'd rather take the train" changes the trip.
  if (parts && (parts.length === 0 || !has(verb, "book"))) return undefined;

  for (const term of terms) {
    const isTurnedDown = term.refusedBy && (corrects || isOtherKind(term));
    const isCommand =
      has(term, "book", "choose", "both", "change", "rebook") || (has(term, "it") && spoken.includes(term));
    if (term === rooms || isCommand || isTurnedDown) use(term);
    if (isTurnedDown && term.refusedBy) use(term.refusedBy);
  }
  // Talk around the command may stay unread, but nothing that could change what is held.
  const anchored = sentencesOf(terms)
    .filter((sentence) => sentence.some(({ used, place }) => used && !place))
    .flat();
  const isOpen = (term: Term): boolean =>
    !term.used &&
    !isFiller(term) &&
    (anchored.includes(term)
      ? !(
          (isUnknown(term) || (types.length > 0 && /beds?$/i.test(term.said))) &&
          (named ?? (isPointed && verb)) &&
          term.start > (verb?.start ?? 0)
        )
      : !isUnknown(term) && term.value?.type !== "number" && !corrects && !term.refusedBy && !has(term, "not", "fact"));
  if (terms.some(isOpen) || (rows.some(isWholeTrip) && (people || /^(?:选|choose|pick)/i.test(verb?.said ?? "选"))))
    return undefined;

  const wanted =
    taken ?? parts ?? (rows.length === meant.length ? rows.flatMap((row) => offersOf(row, registry)) : undefined);
  const kept = corrects ? keptOf(hold, rows) : undefined;
  const refs = wanted && [...(kept ?? []).map(referTo), ...wanted];
  const focus = rows.map(({ item }) => idOf(item) ?? "");
  const rest = others.length > 0 ? without(message, terms) : undefined;
  // A wish that no hold can meet, such as a lower berth, is reported as unapplied. Other talk is not.
  const hasWish = terms.some((term) => !term.used && has(term, "wish"));
  if (hasWish) terms.filter((term) => !has(term, "wish")).forEach(use);
  const proposal = { outranks: ["inspect", "search", "route", "plan"] as Act[], terms, focus, rest, isQuiet: !hasWish };
  // Asking "which one?" would get a row's number, which loses the date, so the departures are shown to choose from.
  if (!refs && mentions(terms, "departure") && meant.flat().length > 0) {
    const items = meant.flat().map(({ item }) => idOf(item) ?? "");
    return {
      ...proposal,
      act: "inspect",
      focus: items,
      steps: [stepOf("inspect", { items, facts: ["price", "left"] })],
    };
  }
  // A trip with nothing to hold, or a sight, is described, with its links.
  if (refs?.length === 0) return { ...proposal, act: "inspect", steps: [stepOf("inspect", { items: focus })] };
  const { args = {} } = (meant[0]?.[0] ?? implied[0])?.card ?? {};
  const { count, children } = [people, open, message.brief, args].find((one) => one?.count) ?? {};
  const roomCount = Object(rooms?.value).count ?? (hotel && roomsFor(people)) ?? open?.rooms ?? args.rooms;
  const units = rows.some(isWholeTrip) ? {} : { count, children, rooms: taken ? undefined : roomCount };
  const told = { ...partyEdit(people), ...(shares.length > 0 && { singles: null }) };
  const { singles } = editBrief(message.brief, told);
  const step = stepOf("book", withExtras({ offers: refs, ...units }, singles, message, Boolean(people?.singles)));
  // The same offers for a changed party replace the hold, and are no second booking.
  const isRestated = hold && isOfHold(step, hold) && !mentions(terms, "next");
  // A trip that was revised after it was held takes the place of that hold.
  const isRevised = whole && !parts && hold?.items.some(({ offer }) => refs?.some(({ id }) => id === offer.id));
  const isReplaced = refs && (isRestated || kept || isRevised);
  const steps = inPlaceOf(isReplaced ? hold : undefined, step, message);
  // A show that is held gives the brief its place and day, unless a journey has already.
  const { to, date } =
    rows.map(({ card, item }) => registry.skill(card.skill).carry?.(item)).find((facts) => facts?.to) ?? {};
  const learned = (message.brief.from ? {} : { to, date, endDate: null }) as BriefEdit;
  // The tour's departure that is held gives the brief its days.
  const tour = rows
    .map(({ item }) => item)
    .filter(isOffer)
    .find(({ kind }) => kind === "tour");
  const days = tour && screen.orders.length === 0 ? { date: dayOf(tour.start), endDate: dayOf(tour.end) } : {};
  return {
    ...proposal,
    act: "book",
    steps,
    // If several types of room are named with no number each, only the last is held, which is a guess.
    isGuess: hotel && !taken && new Set(types.flatMap((type) => idsOf(type, "fareName"))).size > 1,
    brief: editBrief(message.brief, { ...days, ...(to !== undefined && learned), ...told }),
  };
};

/** The offers for so many rooms of each type. Empty if the hotel lacks one of the types. */
function roomsTaken({ row }: Shown, types: Term[], counts: number[]): OfferRef[] {
  const taken = new Map<string, OfferRef>();
  for (const [at, type] of types.entries()) {
    const room = row.items.filter(isOffer).find(({ seatName }) => isIn(idsOf(type, "fareName")[0] ?? "", seatName));
    if (!room) return [];
    taken.set(room.id, { ...referTo(room), count: (taken.get(room.id)?.count ?? 0) + (counts[at] ?? 0) });
  }
  return [...taken.values()];
}

const isSameWay = (a: Offer, b: Offer): boolean => String(citiesOf(a)) === String(citiesOf(b));

/**
 * The offers of a hold that stay when these rows replace the rest, as the way out stays when the way back is changed.
 */
function keptOf({ items }: Order, rows: Shown[]): Offer[] | undefined {
  const isInPlaceOf = (offer: Offer, item: unknown): boolean =>
    isJourneyItem(item)
      ? "from" in offer.details && items.some((held) => dayOf(held.offer.start) === dayOf(item.start))
      : isOffer(item) &&
        item.kind === offer.kind &&
        (isSameWay(item, offer) || (items.length === 1 && dayOf(item.start) === dayOf(offer.start)));
  const kept = items
    .map(({ offer }) => offer)
    .filter((offer) => !rows.some(({ item }) => [item, Object(item).back].some((way) => isInPlaceOf(offer, way))));
  // Rooms and cars are counted apart from the party, so a hold with them is not rebuilt here.
  return kept.length < items.length && !kept.some(isSoldByUnit) ? kept : undefined;
}

/** Whether the message tells us to book something on the screen, whatever else it says. */
export function asksToBook(message: Message): boolean {
  if (message.screen.cards.length === 0) return false;
  const terms = screenTerms(message);
  const [verb] = commandsIn(terms, "book").filter((one) => !mentions(sentenceOf(one, terms), "ask"));
  return verb !== undefined && (mentions(terms, "it", "one", "both") || findMentions(terms, message) !== undefined);
}

/** The one row that the message names by its number, name or code. "It" then means that row, whatever was done. */
export function rowNamed(message: Message): string[] | undefined {
  if (message.screen.cards.length === 0) return undefined;
  const terms = screenTerms(message).filter((term) => has(term, "row", "name") || term.value?.type === "code");
  const [row, other] = findMentions(terms, message)?.flat() ?? [];
  return row && !other ? [idOf(row.item) ?? ""] : undefined;
}
