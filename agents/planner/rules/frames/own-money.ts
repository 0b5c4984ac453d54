// Questions about the money of the user's own orders: what is owed, how it is paid, and what giving up would cost.
import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import { SUPPOSES } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import { dayOf } from "@/lib/platform/time";
import { type Order, standingItems } from "@/lib/travel/booking/order";
import type { Term } from "../../terms/term";
import { has, idsOf, isFiller, mentions, saidIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { inOrder, stepOf } from "../bind/steps";
import { CALLED_OFF } from "./asked";
import { COSTS, dayOfCanceling, GIVES_UP, ownText } from "./canceling";
import type { Frame } from "./frame";
import { commandsIn, isQuestion, offers, sentenceOf, sentencesOf } from "./frame";
import { isIn, screenTerms } from "./screen-terms";

const SEVERAL =
  /(?:来回|往返)(?:一共|总共|加起来)|(?:一共|总共)花了|\bspent (?:so far|in total|altogether)|(?:[两俩二三四几]个?|所有的?|全部的?)(?:订单|预订)|[两三几][单笔]|订单.{0,2}加[起一在]|\b(?:both|two|three|all)(?: of)?(?: (?:my|our|the))? (?:orders|bookings|reservations)\b|\b(?:my|our) (?:orders|bookings|reservations)\b/;
const ONLY = /只[退取]|其中|\b(?:only|one of|just (?:the|my|his|her))\b/;
const CHILDREN = /孩|儿童|宝宝|婴|\b(?:child|children|kids?|baby|infant)\b/;
const OWES = /[付交给欠]多少|\b(?:owe|(?:have|need) to pay|do (?:i|we) pay)\b/;

export const ownMoney: Frame = (message) => {
  const { screen } = message;
  if (screen.orders.length === 0 || !offers(message, "inspect")) return undefined;
  const text = normalise(message.text);
  const terms = screenTerms(message);
  const named = terms.flatMap((term) => idsOf(term, "fact"));
  const isSeveral = SEVERAL.test(text);
  const orders = isSeveral ? screen.orders : orderAtHand(terms, message);
  const [order] = orders;
  const isAsking = sentencesOf(terms).some(isQuestion) || mentions(terms, "ask", "asks", "fact");
  const isOfOther =
    mentions(terms, "book", "rebook", "change") ||
    (mentions(terms, "which") && !named.includes("payment") && !/账[号户]|account/.test(text)) ||
    terms.some(isRow) ||
    terms.some(isStrangePlace(orders));
  if (!order || !isAsking || isOfOther || CALLED_OFF.test(text)) return undefined;

  const givesUp = GIVES_UP.test(ownText(message));
  const [start] = standingItems(order)
    .map(({ offer }) => dayOf(offer.start))
    .sort();
  const on = givesUp ? dayOfCanceling(message, start) : undefined;
  // In "cancel it. What would the 14th cost instead?", the day is another booking's.
  const isSupposed = SUPPOSES.test(text) || (on !== undefined && !/\binstead\b|[换改][成到]/.test(text));
  const people = terms.flatMap(({ value }) => (value?.type === "party" ? value : []));
  const size = Math.max(...standingItems(order).map(({ count }) => count));
  // A question about part of an order is left to the `orders` skill to quote, and one about another party to the card.
  const isOfPart =
    people.some(({ count, change }) => change || (count !== size && !isSeveral)) ||
    (givesUp && (ONLY.test(text) || order.travellers.some(({ name }) => isNamedIn(text, name)))) ||
    (givesUp && standingItems(order).length > 1 && mentions(terms, "cue", "back", "outbound"));
  const isCommand =
    !isSupposed &&
    commandsIn(terms, "cancel", "refund").some((verb) => !COSTS.test(saidIn(text, sentenceOf(verb, terms))));
  // Another day, length, class or room is a change, and a child's price is in the listing, so both are left to other
  // frames.
  const isOfChange = (term: Term): boolean =>
    (has(term, "choice", "fareName", "departure") && !isFiller(term)) ||
    !["party", "number", undefined].includes(term.value?.type);
  if (isOfPart || (givesUp ? isCommand || !COSTS.test(text) : terms.some(isOfChange) || CHILDREN.test(text)))
    return undefined;

  const asksOwed = named.includes("balance") || (OWES.test(text) && !named.includes("total"));
  const facts = givesUp
    ? ["terms"]
    : [
        ...(named.includes("total") || (isSeveral && named.includes("price") && !asksOwed) ? ["total"] : []),
        ...(named.includes("deposit") ? ["deposit"] : asksOwed ? ["balance"] : []),
        ...(named.includes("payment") ? ["payment"] : []),
      ];
  const isOfMore = named.some((id) => ![...facts, "price", "total", "balance", "when", "where"].includes(id));
  if (facts.length === 0 || (isOfMore && !givesUp)) return undefined;

  const isRead = (term: Term): boolean =>
    isFiller(term) || has(term, "cue", "hint", "fact") || Boolean(term.value ?? term.place);
  terms.filter(isRead).forEach(use);
  const answer = stepOf("inspect", { items: orders.map(({ id }) => id), facts, on });
  // The order's card is shown too, since it has the payment buttons, the codes and the shop's instructions.
  const showsCard = facts.includes("payment") && orders.length === 1 && Boolean(order.payment?.ways.length);
  return {
    act: "inspect",
    outranks: [
      "inspect",
      "ask",
      "state",
      "search",
      "plan",
      "tour",
      ...(givesUp && !isSupposed ? [] : ["orders" as const]),
    ],
    terms,
    steps: showsCard ? inOrder([answer], [stepOf("orders", { action: "list", reference: order.reference })]) : [answer],
    focus: screen.focus,
    isQuiet: true,
  };
};

/**
 * The order that is named, was last shown, or is for the row in focus; or else the only one that "my hotel" or the like
 * fits.
 */
function orderAtHand(terms: Term[], { screen, memory, text }: Message): Order[] {
  const kinds = terms.flatMap((term) => (isFiller(term) ? [] : skillsOf(term, "cue").map(({ id }) => id)));
  const fitting = screen.orders.filter(({ items }) =>
    kinds.every((id) => items.some(({ offer }) => offer.kind === id)),
  );
  const focused = inFocus(screen).flatMap(({ item }) => (isOffer(item) ? item.id : []));
  const isMine = mentions(terms, "order", "mine") || screen.cards.length === 0;
  const order =
    screen.orders.find(({ reference }) => text.toUpperCase().includes(reference)) ??
    fitting.find(({ reference }) => reference === memory.order?.reference) ??
    fitting.find(({ items }) => items.some(({ offer }) => focused.includes(offer.id))) ??
    (isMine && fitting.length === 1 ? fitting[0] : undefined);
  return order ? [order] : [];
}

/** Whether a term names a row. Beside an order, "the 5th" is a day. */
const isRow = (term: Term): boolean => has(term, "row") && !/\d(?:st|nd|rd|th)$/i.test(term.said);

const isNamedIn = (text: string, name: string): boolean =>
  normalise(name)
    .split(" ")
    .some((part) => isIn(part, text.replace(/'s\b/g, "")));

const isStrangePlace =
  (orders: Order[]) =>
  ({ place }: Term): boolean =>
    Boolean(place?.id) && !JSON.stringify(orders.map(({ items }) => items)).includes(place?.name ?? "");
