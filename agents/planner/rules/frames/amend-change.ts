// What a booking is to be changed to: other days, another departure or class, a longer stay, more people or rooms.
import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import { EN_COUNT, ZH_COUNT } from "@/lib/conversation/language/numerals";
import { partyOf } from "@/lib/conversation/language/parties";
import type { DateValue } from "@/lib/conversation/language/span";
import { addDays, clockOf, type Day, dayOf, daysBetween, weekdayOf } from "@/lib/platform/time";
import { isCounterpart } from "@/lib/travel/booking/filter";
import type { OrderItem } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { roomTypeOf } from "@/lib/travel/catalogue/room-types";
import { idsOf, shiftIn, type Term, use } from "../../terms/term";
import { type Amending, COUNT, claim, counted, IS_KIND_OF_PERSON, whoIn } from "./amend-part";
import { verbsIn } from "./frame";

const MOVES =
  /挪到|升[级舱到一商头]|推迟|推到|提前到|[晚早][一两三]天走|\b(?:swap|push|postpone|bring forward|(?:a|one|two) days? (?:later|earlier)|instead of (?:my|our|the old))\b/;
const LONGER =
  /[多续][住租]|再[住租]|延[长到至]|[住租]到|也住|退房|还车|\b(?:extend|longer|(?:more|extra|another) (?:night|day)s?|(?:stay|keep \w+(?: \w+)?)(?: on)? (?:un)?till?|check(?:ing)?[ -]?out)\b/;
const FEWER_NIGHTS = new RegExp(
  `少[住租]${COUNT}[晚天]|提前(?<days>${ZH_COUNT})天(?:退房|还车)|(?<en>${EN_COUNT}|a) (?:night (?:less|fewer|shorter)|(?:less|fewer) nights?|days? earl(?:y|ier)(?<=check ?out.*))`,
);
const MORE_ROOMS = new RegExp(
  `(?:[再多]?加|多要|再要)${COUNT}间房?|\\b(?:add|need) (?:another|(?<en>${EN_COUNT}|an?) (?:more|extra)|a(?<=add a)) rooms?\\b`,
);

const ARRIVES = {
  before: /(?:check(?:ing)?[ -]?in|arriv\w+|pick[ -]?up)(?: \w+){0,3} ?$/,
  after: /^\W*(?:再|才)?(?:入住|到店?(?!\d)|取车)/,
};
const ENDS_AS_BEFORE =
  /(?:退房|还车)\S{0,4}(?:不变|照旧|一样)|[晚早]\S{1,2}天(?:到|入住)|same (?:check[ -]?out|return|drop[ -]?off)|check[ -]?out \w+ the same/;

const sizeIn = ({ groups = {} }: RegExpExecArray): number => counted(Object.values(groups).find(Boolean));

export function changeWanted(amending: Amending): Args | undefined {
  const { message, text, terms, order, items } = amending;
  const hasVerb = verbsIn(terms, "rebook", "change").length > 0 || MOVES.test(text);
  // "Book another night" may be a second booking, and "what time is check-out?" names no day.
  if (!hasVerb && verbsIn(terms, "book", "refund", "cancel").length > 0) return undefined;
  const isOpen =
    message.memory.waiting?.args.action === "change" ||
    message.screen.orders.some(
      ({ reference, replaces }) => reference === message.memory.order?.reference && replaces?.orderId === order.id,
    );
  const [stay, another] = items.filter(({ offer }) => isSoldByUnit(offer));
  const resized =
    stay && !another
      ? ((hasVerb || isOpen || ENDS_AS_BEFORE.test(text)) && arrivalWanted(amending, stay)) ||
        stayResized(amending, stay)
      : undefined;
  // A change to one room among several is marked by `who`, so that it is refused with advice on what to do instead.
  const isForOne = resized?.endDate && /(?:只|其中)\S{0,3}一间|\b(?:just|only) one room/.test(text);
  if (resized) return { action: "change", kind: stay?.offer.kind, ...resized, who: isForOne ? "adult" : undefined };

  const room = stay && !another && hasVerb ? otherRoom(amending, stay) : undefined;
  if (room) return { action: "change", kind: "hotel", seat: room };
  const cover = items.find(({ offer }) => offer.kind === "insurance");
  const period = cover && items.length === 1 ? coverWanted(amending, cover, hasVerb) : undefined;
  if (period) return { action: "change", ...period };

  const party = partyChanged(amending, hasVerb);
  const [item, other] = items;
  if (party || !item || other || !(hasVerb || isOpen)) return party;
  const change = { ...daysWanted(amending, item), ...departureWanted(amending, item) };
  // A time of day that no row has is a search for other departures.
  const isRetimed = terms.some(({ value, used }) => value?.type === "time" && !used && !isSoldByUnit(item.offer));
  const seat = terms.find(
    ({ senses, refusedBy }) => !refusedBy && senses.some((sense) => "arg" in sense && sense.arg === "seat"),
  );
  const isOtherSeat = seat && !idsOf(seat, "choice").includes(item.offer.seat);
  if (isRetimed || !(isOtherSeat || Object.keys(change).length > 0)) return undefined;
  const who = whoIn(amending, text);
  const isForSome = who && (/只|\b(?:only|just)\b/.test(text) || !IS_KIND_OF_PERSON.test(who));
  return { action: "change", ...change, seat: seat?.said, who: isForSome ? who : undefined };
}

/** A type of room that is not the booked one, in the user's words. */
function otherRoom({ terms }: Amending, { offer }: OrderItem): string | undefined {
  const term = terms.findLast(({ said, refusedBy }) => !refusedBy && roomTypeOf(said));
  if (offer.kind !== "hotel" || !term || roomTypeOf(term.said) === roomTypeOf(offer.seatName)) return undefined;
  return use(term) ?? term.said;
}

/** An insurance policy's new days: both, or the last alone. */
function coverWanted({ terms, text }: Amending, { offer }: OrderItem, hasVerb: boolean): Args | undefined {
  const term = lastDateIn(terms);
  if (term?.value?.type !== "date" || !(hasVerb || /延|\bextended\b/.test(text))) return undefined;
  const { first, last } = term.value;
  const isEnd = term.role === "back" || term.role === "until" || /延|\bextend/.test(text);
  if (!last && !isEnd) return undefined;
  use(term);
  return last ? { date: first, endDate: last } : { endDate: dayNear(dayOf(offer.end), term.value, text) };
}

/** The day that "the 9th" or "Saturday" means, counted from the booked day and not from today. */
function dayNear(booked: Day, { first, loose }: DateValue, text: string): Day {
  const around = Array.from({ length: 45 }, (_, at) => addDays(booked, at % 2 ? (at + 1) / 2 : -at / 2));
  if (loose === "day-of-month") return around.find((day) => day.slice(8) === first.slice(8)) ?? first;
  const isFollowing = /following|after that|再下/.test(text) && daysBetween(booked, first) <= 0;
  if (loose !== "weekday" && !isFollowing) return first;
  return (
    around.find((day) => weekdayOf(day) === weekdayOf(first) && day !== booked && (!isFollowing || day > booked)) ??
    first
  );
}

const lastDateIn = (terms: Term[]): Term | undefined =>
  terms.findLast(({ value, refusedBy }) => !refusedBy && (value?.type === "date" || value?.type === "date-shift"));

function daysWanted({ terms, text }: Amending, { offer }: OrderItem): Args {
  const term = lastDateIn(terms);
  if (!term) return {};
  use(term);
  const [booked, shift] = [dayOf(offer.start), shiftIn(term)];
  if (shift !== undefined) return { date: addDays(booked, shift) };
  if (term.value?.type !== "date") return {};
  const { first, last } = term.value;
  // In 春节2月7号 the festival only says when the day is.
  if (last && /节\S*\d+[号日]$/.test(term.said) && !/[到至]/.test(term.said)) return { date: last };
  const date = dayNear(booked, term.value, text);
  return { date, endDate: last && isSoldByUnit(offer) ? addDays(date, daysBetween(first, last)) : undefined };
}

/** A new day of arrival, with the day of leaving if that is given too, or is said to be unchanged. */
function arrivalWanted({ text, terms }: Amending, { offer }: OrderItem): Args | undefined {
  const dates = terms.flatMap((term) =>
    term.value?.type === "date" && !term.value.last && !term.value.shift && !term.refusedBy
      ? { term, value: term.value }
      : [],
  );
  const arrival = dates.find(
    ({ term }) => ARRIVES.before.test(text.slice(0, term.start)) || ARRIVES.after.test(text.slice(term.end)),
  );
  if (!arrival) return undefined;
  const leaving = dates.find(({ term }) => term.start > arrival.term.start);
  for (const { term } of dates) use(term);
  const [start, end] = [dayOf(offer.start), dayOf(offer.end)];
  const endDate = leaving ? dayNear(end, leaving.value, text) : ENDS_AS_BEFORE.test(text) ? end : undefined;
  const date = dayNear(start, arrival.value, text);
  return date === start && (endDate ?? end) === end ? undefined : { date, endDate };
}

/** Reads a change to a stay's length or rooms: "one more night", 住到13号, 再加一间房. */
function stayResized({ text, terms }: Amending, { offer, count }: OrderItem): Args | undefined {
  const [fewer, rooms, longer] = [FEWER_NIGHTS.exec(text), MORE_ROOMS.exec(text), LONGER.exec(text)];
  for (const found of [fewer, rooms, longer]) claim(terms, found);
  const end = dayOf(offer.end);
  if (rooms) return { newNumber: count + sizeIn(rooms) };
  if (fewer) return { endDate: addDays(end, -sizeIn(fewer)) };
  const more = terms.find(({ value }) => value?.type === "duration" && value.isExtra);
  const term = lastDateIn(terms);
  const said = term?.value?.type === "date" && !term.value.last ? dayNear(end, term.value, text) : undefined;
  if (!(longer ?? more) || (term && !said)) return undefined;
  for (const used of [more, term]) if (used) use(used);
  const nights = more?.value?.type === "duration" ? more.value.count : /也住|night of/.test(text) && 1;
  // A day that is the current check-out names the extra night that is wanted, and not a new last day.
  if (said && said !== end)
    return said > dayOf(offer.start) ? { endDate: /也住/.test(text) ? addDays(said, 1) : said } : undefined;
  return nights ? { endDate: addDays(end, nights) } : undefined;
}

/**
 * The train or flight to change to: named by its number, by the time of a row on the screen, or as the row in focus.
 */
function departureWanted({ message: { screen }, text, terms }: Amending, { offer }: OrderItem): Args {
  if (!("from" in offer.details)) return {};
  const coded = terms.find(({ value, refusedBy }) => value?.type === "code" && value.code !== offer.code && !refusedBy);
  const timed = terms.filter(({ value }) => value?.type === "time");
  const isRival = (item: unknown): item is Offer =>
    isOffer(item) && isCounterpart(item, offer) && item.code !== offer.code;
  const leavesThen = ({ start }: Offer): boolean =>
    timed.some(({ value }) => value?.type === "time" && value.at === clockOf(start));
  const isPointed = timed.length === 0 && /[换到成][那这][个班趟]|\b(?:that|this) one\b/.test(text);
  const row =
    isPointed && screen.focus.length > 0
      ? inFocus(screen)
          .map(({ item }) => item)
          .findLast(isRival)
      : screen.cards.flatMap(({ items }) => items.filter(isRival)).find(leavesThen);
  const newCode = coded?.value?.type === "code" ? coded.value.code : row?.code;
  if (!newCode) return {};
  for (const term of [...timed, ...(coded ? [coded] : [])]) use(term);
  return { newCode, ...(row && !lastDateIn(terms) && { date: dayOf(row.start) }) };
}

/**
 * Reads a change of party: "make it three", 再加一个孩子. More people are a change of the order; fewer are a partial
 * cancellation.
 */
function partyChanged({ terms, items }: Amending, hasVerb: boolean): Args | undefined {
  const [item, another] = items.filter(({ offer }) => !isSoldByUnit(offer));
  const said = terms.filter(({ value, refusedBy }) => value?.type === "party" && !refusedBy);
  const values = said.flatMap(({ value }) => (value?.type === "party" && !value.isNamed ? value : []));
  const isJoined = values.some(({ change }) => change === 1);
  if (!item || !(isJoined || (hasVerb && !lastDateIn(terms) && !terms.some(({ value }) => value?.type === "code"))))
    return undefined;
  const children = item.children ?? [];
  const party = partyOf(values, { count: item.count, children });
  if (!party || party.count === item.count || (another && party.count > item.count)) return undefined;
  said.forEach(use);
  if (party.count > item.count)
    return { action: "change", kind: item.offer.kind, newNumber: party.count, children: party.children };
  const number = item.count - party.count;
  return {
    action: "cancel",
    number,
    who: children.length - (party.children?.length ?? 0) === number ? "child" : undefined,
  };
}
