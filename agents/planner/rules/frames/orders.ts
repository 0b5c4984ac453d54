import { slotsOf } from "@/agents/situation/slots";
import { findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { DateValue } from "@/lib/conversation/language/span";
import type { Action } from "@/lib/conversation/language/words/actions";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { clockOf, type Day, dayOf, weekdayOf } from "@/lib/platform/time";
import { type Order, standingItems } from "@/lib/travel/booking/order";
import type { Term } from "../../terms/term";
import { clausesOf, has, idsOf, isFiller, isUnknown, mentions, saidIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { signsIn, termsOf } from "../../terms/terms";
import { sceneOf } from "../bind/carry";
import { bindDates } from "../bind/dates";
import { type Draft, putParty } from "../bind/draft";
import { inOrder, stepOf, toSteps } from "../bind/steps";
import { bindValues } from "../bind/values";
import { REFERENCE } from "./amend";
import { shortName } from "./amend-part";
import type { Frame } from "./frame";
import { ACTS, commandsIn, isQuestion, offers, sentenceOf, sentencesOf, verbsIn, without } from "./frame";

const VERBS = ["refund", "rebook", "cancel", "change", "confirm"] as const;

/**
 * Reads a wish to see, cancel or change an order. In "cancel it. What would the 14th cost instead?", the question is
 * left to other frames.
 */
export const orders: Frame = (message) => {
  const sentences = sentencesOf(termsOf(message, signsIn(message, ACTS)));
  const asked = sentences.findLast((one) => isQuestion(one) && one.some(({ said }) => /^instead$/i.test(said)));
  const others = sentences.filter((one) => one !== asked).flat();
  const own = asked && commandsIn(others, "cancel").length > 0 ? without(message, asked) : undefined;
  const proposal = aboutOrders(own ?? message);
  if (!own || !proposal) return proposal;
  return { ...proposal, outranks: ["search", "ask", "inspect"], rest: without(message, others) };
};

const aboutOrders: Frame = (message) => {
  const { memory, screen, text } = message;
  const named = REFERENCE.exec(normalise(text));
  const signs = signsIn(message, ACTS);
  // A question may name an order without a verb of ours: "has my ticket been changed?".
  const isOfOwn = screen.orders.length > 0 && /\bmy (?:\w+ ){1,2}(?:ticket|booking|order)/i.test(text);
  const open = memory.waiting?.skill === "orders" ? memory.waiting.args : undefined;
  if (!offers(message, "orders") || !(named || open || mentions(signs, "order", ...VERBS) || isOfOwn)) return undefined;
  const reference = named
    ? [{ start: named.index, end: named.index + named[0].length, senses: [{ kind: "order" as const }], isFirm: true }]
    : [];
  const terms = termsOf(message, [
    ...reference,
    ...signs.map((sign) => ({ ...sign, isFirm: has(sign, ...VERBS) && !isHan(text.charAt(sign.start)) })),
  ]);
  const says = (...kinds: Action[]): boolean => verbsIn(terms, ...kinds).length > 0;
  const action = says("rebook", "change")
    ? "change"
    : says("refund", "cancel")
      ? "cancel"
      : says("confirm", "order")
        ? "list"
        : ((open?.action as string | undefined) ?? "list");
  const shown = screen.orders.find((order) => order.reference === memory.order?.reference);
  const args: Args = {
    ...roomNamed(terms, action === "change" ? shown : undefined, message),
    ...argsOf(terms, action, screen.orders),
  };
  const isPointedAt = Boolean(args.kind ?? args.code);
  const isOwned = screen.orders.some(({ items }) => items.some(({ offer }) => offer.kind === args.kind));
  const isOfOrder =
    isOfOwn ||
    says("order", "refund", "rebook") ||
    (open &&
      !says(...VERBS) &&
      !isPointedAt &&
      (Boolean(args.date ?? args.seat) || terms.some(({ value }) => value?.type === "time"))) ||
    (says("cancel") && (isPointedAt || Boolean(memory.order) || screen.orders.length > 0)) ||
    (says("change") && ((says("mine") && isOwned) || (shown?.status === "confirmed" && !args.city))) ||
    (says("confirm") && Object.keys(args).length === 0 && memory.steps.every(({ missing }) => missing.length === 0));
  if (says("book") || !isOfOrder || terms.some(({ value }) => value?.type === "price")) return undefined;
  verbsIn(terms, "order", "mine", ...VERBS).forEach(use);
  const isUnspecified = !isPointedAt && !args.city && !args.on && (action !== "list" || says("confirm"));
  const chosen = named ? `SV-${named[1]?.toUpperCase()}` : isUnspecified ? memory.order?.reference : undefined;
  const given: Args = { ...(!says(...VERBS) && open), action, ...(chosen && { reference: chosen }), ...args };
  const filter = Object.fromEntries(
    Object.keys(message.registry.skill("orders").args).map((name) => [name, given[name]]),
  );
  const others = action === "change" ? otherDepartures(terms, filter, message) : undefined;
  if (others)
    return { act: "orders", outranks: ["ask", "inspect"], terms, steps: others, brief: message.brief, isQuiet: true };

  // Talk around the command may stay unread. An unclear command only shows the orders, whose cards have the buttons.
  const verb = verbsIn(terms, "refund", "rebook")[0] ?? verbsIn(terms, ...VERBS)[0];
  // For a hotel, "Monday night" is only a day.
  if (args.date) terms.filter(({ value }) => value?.type === "time" && !value.at).forEach(use);
  // "Can I move it to Friday?" is taken as a change, since the hold of that change shows what it would cost.
  const isAsked =
    says("ask") &&
    action !== "list" &&
    !(action === "change" && (args.date ?? args.seat) && /\bcan\b|能|可以/i.test(text));
  const left = terms.filter((term) => !term.used && !isFiller(term));
  const isClear =
    left.every(
      (term) =>
        (!verb && action === "list") || (verb && !term.value && !term.place && !sentenceOf(verb, terms).includes(term)),
    ) && !isAsked;
  if (!isClear && (!(says("order") || screen.orders.length > 0) || mentions(left, "cue"))) return undefined;
  return {
    act: "orders",
    // The reason for canceling may name any topic: 签证没下来，退了吧.
    outranks: isClear && (verb ?? says("order")) ? ["search", "route", ...(verb ? (["state"] as const) : [])] : [],
    terms,
    steps: [stepOf("orders", isClear ? filter : {})],
    problems: !isClear && action === "change" ? [{ kind: "what-changes", said: "" }] : [],
    isGuess: !isClear,
    isQuiet: true,
  };
};

/** Lists the departures that fit a change to another time of day, beside the order. None is held. */
function otherDepartures(terms: Term[], filter: Args, message: Message): Step[] | undefined {
  const isRetimed = terms.some(
    (term) => term.value?.type === "time" || idsOf(term, "choice").some((id) => id === "earliest" || id === "latest"),
  );
  const lines = message.screen.orders
    .filter(({ status, reference }) => status === "confirmed" && reference === (filter.reference ?? reference))
    .flatMap((order) => standingItems(order).map((item) => ({ reference: order.reference, ...item })))
    .filter(
      ({ offer }) =>
        "from" in offer.details &&
        offer.kind === (filter.kind ?? offer.kind) &&
        offer.code === (filter.code ?? offer.code),
    );
  const line = mentions(terms, "back")
    ? lines.toSorted((a, b) => a.offer.start.localeCompare(b.offer.start)).at(-1)
    : lines[0];
  if (!isRetimed || !line || !("from" in line.offer.details)) return undefined;
  const { reference, count, children, offer } = line;
  // "The morning is too early" is no wish for the morning.
  const wished = clausesOf(terms)
    .filter((clause) => !/太|\btoo\b/i.test(saidIn(message.text, clause)))
    .flat();
  const draft: Draft = {
    skill: message.registry.skill(offer.kind),
    terms: (wished.some(({ value }) => value?.type === "time") ? wished : terms).map((term) =>
      Object.assign(term, { role: term.role === "arrival" ? term.role : undefined }),
    ),
    args: {},
    picks: {},
  };
  bindDates(draft, draft.terms, dayOf(offer.start));
  bindValues(draft, sceneOf(message));
  const { origin = "", destination = "", start = "", after = "", before = "" } = slotsOf(draft.skill);
  putParty(draft, { count, children: children?.length ? children : undefined });
  const beside = { earliest: { [before]: clockOf(offer.start) }, latest: { [after]: clockOf(offer.start) } }[
    `${draft.args.sort}`
  ];
  const ends = { [origin]: line.offer.details.from.city, [destination]: line.offer.details.to.city };
  draft.args = {
    ...ends,
    [start]: dayOf(offer.start),
    seat: offer.seat,
    ...beside,
    ...draft.args,
    sort: undefined,
  };
  return inOrder([stepOf("orders", { action: "options", reference })], toSteps([draft]));
}

/**
 * The arguments that find and change an order. In a change, the last date is the new one and a date before it is the
 * old.
 */
function argsOf(terms: Term[], action: string, orders: Order[]): Args {
  const args: Args = {};
  const newDate = action === "change" ? terms.findLast(({ value }) => value?.type === "date") : undefined;
  const put = (name: string, value: unknown): boolean => {
    args[name] ??= value;
    return args[name] === value;
  };
  const take = (term: Term): boolean => {
    const { value, place } = term;
    if (term.refusedBy) return false;
    if (value?.type === "code") return put("code", value.code);
    if (value?.type === "date" && term === newDate)
      return put("date", value.first) && (!value.last || put("endDate", value.last));
    if (value?.type === "date") return !value.last && put("on", dayBooked(value, orders));
    if (place?.id) return term.role === "origin" || put("city", place);
    const seat = term.senses.find((sense) => sense.kind === "choice" && sense.arg === "seat");
    if (seat && action === "change") return put("seat", term.said);
    const sold = skillsOf(term, "cue", "hint").find((skill) => skill.refer);
    return sold !== undefined && !isFiller(term) && put("kind", sold.id);
  };
  for (const term of terms) term.used = take(term);
  return args;
}

/** The booked day that "the Saturday one" or 5号那张 means, which need not be the next such day. */
function dayBooked({ first, loose }: DateValue, orders: Order[]): Day {
  const days = orders
    .flatMap(standingItems)
    .map(({ offer }) => dayOf(offer.start))
    .sort();
  const fits = (day: Day): boolean =>
    loose === "weekday"
      ? weekdayOf(day) === weekdayOf(first)
      : loose === "day-of-month" && day.slice(8) === first.slice(8);
  return days.find(fits) ?? first;
}

/** The type of room that the message names, among those that the order's hotel was shown with. */
function roomNamed(terms: Term[], order: Order | undefined, { screen, text }: Message): Args {
  const fares =
    order?.items.flatMap(({ offer }) =>
      offer.kind === "hotel"
        ? (findShown(screen, offer.id)
            ?.row.items.filter(isOffer)
            .filter(({ id }) => id !== offer.id) ?? [])
        : [],
    ) ?? [];
  const room = fares.find(({ seatName }) => normalise(text).includes(shortName(seatName)));
  if (room) terms.filter((term) => isUnknown(term) || has(term, "keyword", "hint")).forEach(use);
  return room ? { seat: room.seat } : {};
}
