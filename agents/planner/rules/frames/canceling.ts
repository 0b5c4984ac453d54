// What canceling would cost on some day, asked of something that is not booked yet.
import { idOf, inFocus, isOffer } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, dayOf, daysBetween } from "@/lib/platform/time";
import { has, isFiller, mentions, type Term, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { partyEdit } from "../bind/facts";
import { stepOf } from "../bind/steps";
import { CALLED_OFF } from "./asked";
import { type Frame, offers } from "./frame";
import { findMentions, impliedRows, readAround } from "./pointing";
import { screenTerms } from "./screen-terms";

export const GIVES_UP =
  /取消|退(?!房|休|给|回|了多少|款了|钱了)|不去|去不[了成]|\b(?:cancel\w*|call\w* (?:\w+ ){0,3}off|(?:drop|pull|back)\w* out|(?:can'?t|cannot|couldn'?t|don'?t) (?:go|make it))\b/;
export const COSTS =
  /多少|扣|损失|费|要钱|收钱|\b(?:how much|what if|what happens|costs?|fees?|charged?|lose|penalty|get back|refund)\b/;
/** The words around a number of days that count it back from the departure: 出发前两天, "2 days before". */
const AHEAD = /前$|^ ?(?:before|ahead|in advance|prior)/;
const ON_THE_DAY = /当天|\b(?:on the day|same day)\b(?! before)/;
const DAY_BEFORE = /前一天|头一天|\bthe (?:day|night) before\b/;
/**
 * Words that tie a day to the booking and not to canceling: 1月9号的团 names the tour, and "book it today" the day of
 * booking.
 */
const OF_THE_BOOKING = {
  after: /^(?:[的那](?!话|天)|出发|入住|[先就]?(?:订|报)| (?:tour|trip|booking|flight|train|departure|one)\b)/,
  before: /\b(?:book|reserve|sign up|pay)\b(?:(?!cancel|\band\b|\bthen\b|\bbut\b)[^,.?])*$/,
};

const WEEK = 7;

/**
 * The day on which the user would cancel. Without the booking's `start`, only a day that is named outright is found.
 */
export function dayOfCanceling({ tokens, today, ...message }: Message, start?: Day): Day | undefined {
  const text = normalise(message.text);
  const before = (days: number): Day | undefined => start && addDays(start, -days);
  for (const { value, start: from, end } of tokens) {
    const [left, right] = [text.slice(0, from), text.slice(end)];
    // The date reader counts 前两天 back from today, but here it counts back from the start.
    if (value?.type === "date" && value.first < today) return before(daysBetween(value.first, today));
    const isOfBooking = OF_THE_BOOKING.after.test(right) || (OF_THE_BOOKING.before.test(left) && !GIVES_UP.test(left));
    if (value?.type === "date" && !isOfBooking && daysBetween(value.first, value.last ?? value.first) < WEEK)
      return value.first;
    if (value?.type === "date-shift" && value.days <= 0) return before(-value.days);
    if (value?.type === "duration" && [left, right].some((side) => AHEAD.test(side))) return before(value.count);
  }
  if (DAY_BEFORE.test(text)) return before(1);
  return ON_THE_DAY.test(text) ? start : undefined;
}

/** The text that is left to this frame, when another has taken some sentences. */
export function ownText({ text, tokens }: Message): string {
  return normalise(text).slice(tokens[0]?.start, tokens.at(-1)?.end);
}

export const asksFee = (text: string): boolean => GIVES_UP.test(text) && COSTS.test(text) && !CALLED_OFF.test(text);

/** Follow-ups to an answer about the fee: "and on the 5th?", "how much is that for the two of us?". */
const GOES_ON = /^(?:那|要是|如果|\W*(?:so|and|(?:what|how) about|what if)\b)|\b(?:that|lose)\b|扣|退/;
const OF_THE_PRICE = /[付交总价]|(?<![扣退])多少钱|\b(?:pay|price|is it|does it|is the)\b/;
const OF_A_SUM = /多少|呢\W*$|\b(?:how much|about|and|what if)\b/;

export const canceling: Frame = (message) => {
  const { screen, memory } = message;
  const text = ownText(message);
  const last = memory.canceling;
  const goesOn = last !== undefined && GOES_ON.test(text) && OF_A_SUM.test(text);
  if (!(asksFee(text) || goesOn) || !offers(message, "inspect")) return undefined;
  const terms = screenTerms(message);
  // The "back" of "get back" is about money, and not the way home.
  if (/\b(?:get|money) back\b/.test(text))
    for (const term of terms) if (/back$/i.test(term.said)) term.senses = [{ kind: "filler" }];
  const isOfMore = (term: Term): boolean =>
    has(term, "book", "rebook", "change") ||
    term.senses.some((sense) => sense.kind === "fact" && !["price", "terms", "departure"].includes(sense.id));
  if (!asksFee(text) && terms.some(isOfMore)) return undefined;
  const named = findMentions(terms, message)?.flat();
  const order = goesOn && !named ? screen.orders.find(({ id }) => last.items.includes(id)) : undefined;
  const isOfOrder = screen.orders.some(({ status }) => status !== "canceled" && status !== "expired");
  if (!named && !order && (mentions(terms, "order") || (isOfOrder && !goesOn) || inFocus(screen).length === 0))
    return undefined;
  const rows = order ? [] : (named ?? impliedRows(terms, message));
  const offer = order?.items[0]?.offer ?? rows[0]?.item;
  if (!isOffer(offer)) return undefined;
  const said = dayOfCanceling(message, dayOf(offer.start));
  const party = readAround(rows, terms, message);
  const on = said ?? (goesOn && !OF_THE_PRICE.test(text) ? last.on : undefined);
  if (!on || terms.some(({ used, place }) => !used && place?.id) || (order && party && !said)) return undefined;

  for (const term of terms)
    if (!has(term, "pause") && (isFiller(term) || term.value || term.senses.length > 0)) use(term);
  const items = order ? [order.id] : rows.map(({ item }) => idOf(item));
  return {
    act: "inspect",
    terms,
    steps: [stepOf("inspect", { items, facts: ["terms"], on, count: party?.count, children: party?.children })],
    brief: editBrief(message.brief, partyEdit(party)),
    focus: order && screen.focus,
    isFinal: true,
    isQuiet: true,
  };
};
