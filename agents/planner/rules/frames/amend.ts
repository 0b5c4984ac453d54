// Reads a wish to cancel part of an order, or to change it. For a confirmed order this only quotes a fee or holds a
// replacement, so it is safe to act despite unexplained words around the wish.
import { isOffer } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import { findName } from "@/lib/conversation/language/people/names";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { dayOf } from "@/lib/platform/time";
import { citiesOf } from "@/lib/travel/booking/filter";
import { type Order, type OrderItem, standingItems } from "@/lib/travel/booking/order";
import { has, isFiller, isUnknown, mentions, skillsOf, type Term, use } from "../../terms/term";
import { type Message, signsIn, termsOf } from "../../terms/terms";
import { inOrder, stepOf } from "../bind/steps";
import { changeWanted } from "./amend-change";
import { type Amending, claim, partWanted, THE_REST } from "./amend-part";
import { ACTS, commandsIn, type Frame, offers, sentenceOf } from "./frame";

export const REFERENCE = /\bsv-?([b-df-hj-np-tv-xz]{6})\b/;
const CLAIMED =
  /订单|原来那?[单个张]|我们?[订买]的|我们?的[票房团酒机]|改签|改期|退[票订掉一两]|续住|[订买]好的|保单|\b(?:my|our) (?:\w+ ){0,2}(?:booking|order|reservation|stay|tickets?|rooms?|hotel|flights?|train|tour|car|policy|insurance)\b|\bthe (?:booking|order|reservation)\b/;

/** Words that name a kind only when an order is spoken of. */
const OF_KIND = { insurance: /保单|\bmy (?:insurance|policy)\b/, hotel: /退房|续住/ };
const EVERYTHING = /全部|都[退取]|全退|\b(?:everything|both|all of (?:it|them))\b/;

export const amend: Frame = (message) => {
  if (message.screen.orders.length === 0 || !offers(message, "orders")) return undefined;
  const text = normalise(message.text);
  const signs = signsIn(message, ACTS).map((sign) => ({
    ...sign,
    isFirm: has(sign, "refund", "rebook", "cancel", "change") && !isHan(text.charAt(sign.start)),
  }));
  const terms = termsOf(message, signs);
  claim(terms, THE_REST.exec(text));
  const wanted = terms.filter(
    (term) => !term.used && !isFiller(term) && !(term.refusedBy && /^(?:不是|not)$/.test(term.refusedBy.said)),
  );
  const kinds = wanted.flatMap((term) => skillsOf(term, "cue", "hint")).filter(({ refer }) => refer);
  const named = [
    ...kinds.map(({ id }) => id),
    ...Object.entries(OF_KIND).flatMap(([id, words]) => (words.test(text) ? id : [])),
  ];
  const order = orderMeant(message, text, named);
  if (!order) return undefined;
  const all = standingItems(order);
  const cities = all.flatMap(({ offer }) => citiesOf(offer));
  const isElsewhere = terms.some(({ place, role }) => place?.id && role && !cities.includes(place.id));
  const kind = named.find((id) => all.some(({ offer }) => offer.kind === id));
  if (isElsewhere || (!kind && mentions(terms, "cue") && named.length > 0 && !CLAIMED.test(text))) return undefined;

  const items = legNamed(terms, kind ? all.filter(({ offer }) => offer.kind === kind) : all);
  const amending = { message, text, terms, order, items };
  const args =
    (order.status === "confirmed" ? changeWanted(amending) : holdMoved(amending)) ??
    partWanted(amending) ??
    wholeWanted(amending, kind);
  const confirmed = message.screen.orders.filter(({ status }) => status === "confirmed");
  // Each order has its own fee and needs its own yes, so they are listed to be canceled one at a time.
  const isForAll = confirmed.length > 1 && EVERYTHING.test(text) && commandsIn(terms, "cancel", "refund").length > 0;
  const steps = isForAll
    ? [stepOf("orders", { action: "cancel" })]
    : args
      ? [stepOf("orders", { reference: order.reference, ...filterFor(items, all), ...args })]
      : aboutHeldChange(amending);
  if (!steps) return undefined;
  const isGuess = terms.some((term) => !term.used && (isUnknown(term) || term.value));
  terms.forEach(use);
  return {
    act: "amend",
    outranks: ["orders", "book", "inspect", "ask", "search", "route", "plan", "state"],
    terms,
    steps,
    brief: message.brief,
    isGuess,
    isQuiet: true,
  };
};

/**
 * Moves a hold of one item to other days. Another row, class or party is a new choice, which the `choose` frame reads.
 */
function holdMoved(amending: Amending): Args | undefined {
  const { order, terms } = amending;
  if (order.status !== "held" || order.replaces || order.items.length > 1) return undefined;
  const trial = terms.map((term) => ({ ...term }));
  const { date, endDate, newCode, newNumber, seat } = changeWanted({ ...amending, terms: trial }) ?? {};
  const saysMore = trial.some(
    (term) => !term.used && (term.value ?? term.place ?? has(term, "choice")) && !isOwnCode(term, order),
  );
  return (date ?? endDate) && !(newCode ?? newNumber ?? seat) && !saysMore ? changeWanted(amending) : undefined;
}

const isOwnCode = ({ value }: Term, { items }: Order): boolean =>
  value?.type === "code" && items.some(({ offer }) => offer.code === value.code);

/**
 * Cancels a whole kind of item: "cancel the insurance, my card covers it". For a confirmed order this only quotes the
 * fee.
 */
function wholeWanted({ terms, order }: Amending, kind?: string): Args | undefined {
  const [verb] = commandsIn(terms, "cancel", "refund");
  const isPlain = verb && !mentions(sentenceOf(verb, terms), "ask") && !terms.some(({ value }) => value);
  return kind && isPlain && order.status === "confirmed" ? { action: "cancel" } : undefined;
}

const CALLED_OFF =
  /不[改换加续延]了|还是原来|按原来|维持原|\bforget it\b|\bnever ?mind\b|\b(?:(?:don't|do not|won't) (?:change|switch|move)|(?:leave|keep) .*(?:as it (?:was|is)|the (?:original|old))|(?:drop|forget|scrap) the (?:held|hold|change))/;
const WHAT_MORE = /[补多]\S{0,2}多少|差价|\b(?:on top|how much (?:extra|more)|the difference)\b/;

/** Reads what is said while a change is held: calling it off, or asking its cost, which its card shows. */
function aboutHeldChange({ message, text, order }: Amending): Step[] | undefined {
  const hold = message.screen.orders.find(
    ({ status, replaces }) => status === "held" && replaces?.orderId === order.id,
  );
  const show = ({ reference }: Order): Step => stepOf("orders", { action: "list", reference });
  if (hold && CALLED_OFF.test(text))
    return inOrder([stepOf("orders", { action: "cancel", reference: hold.reference })], [show(order)]);
  return hold && WHAT_MORE.test(text) ? [show(hold)] : undefined;
}

/** The order that is named, or was last shown or booked, or the only one that "my hotel" or a traveller's name fits. */
function orderMeant({ screen, memory }: Message, text: string, kinds: string[]): Order | undefined {
  const byReference = (reference?: string): Order | undefined =>
    screen.orders.find((one) => one.reference === reference);
  const said = REFERENCE.exec(text)?.[1];
  if (said) return byReference(`SV-${said.toUpperCase()}`);
  const isOfKind = (order: Order): boolean => standingItems(order).some(({ offer }) => kinds.includes(offer.kind));
  const confirmed = screen.orders.filter(({ status }) => status === "confirmed");
  const fitting = confirmed.some(isOfKind) ? confirmed.filter(isOfKind) : confirmed;
  const shown = byReference(memory.order?.reference ?? (memory.waiting?.args.reference as string | undefined));
  const last = (shown?.status === "held" && byReference(shown.replaces?.reference)) || shown;
  if (last && (last.status === "held" || fitting.includes(last))) return last;

  const hasName = ({ travellers }: Order): boolean => travellers.some(({ name }) => findName(name, text));
  const latest = screen.cards.find(({ items }) => items.some(isOffer));
  const isJustBooked = (order: Order): boolean =>
    standingItems(order).some(({ offer }) => latest?.items.some((item) => Object(item).id === offer.id));
  const [order, another] = fitting.some(hasName)
    ? fitting.filter(hasName)
    : CLAIMED.test(text) || (confirmed.some(isOfKind) && !kinds.includes(latest?.skill ?? ""))
      ? fitting
      : fitting.filter(isJustBooked);
  return another ? undefined : order;
}

/** Narrows an order's journeys to the one that its number, "the way back" or "to Chengdu" names. */
function legNamed(terms: Term[], items: OrderItem[]): OrderItem[] {
  const legs = items
    .filter(({ offer }) => "from" in offer.details)
    .toSorted((a, b) => a.offer.start.localeCompare(b.offer.start));
  const isNamed = ({ offer: { code, details } }: OrderItem): boolean =>
    terms.some(
      ({ value, place, role }) =>
        (value?.type === "code" && value.code === code) ||
        (role === "destination" && "to" in details && place?.id === details.to.city.id),
    );
  const leg = legs.find(isNamed) ?? (mentions(terms, "back") ? legs.at(-1) : mentions(terms, "outbound") && legs[0]);
  return leg && legs.length > 1 ? [leg] : items;
}

/** The arguments by which the order tools find these items among all of the order's. */
function filterFor(items: OrderItem[], all: OrderItem[]): Args {
  const [first] = items;
  if (!first || items.length === all.length) return {};
  const { kind, code, start } = first.offer;
  const isWholeKind = items.length === all.filter(({ offer }) => offer.kind === kind).length;
  return isWholeKind ? { kind } : { kind, code, on: dayOf(start) };
}
