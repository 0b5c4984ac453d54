// A row's or an order's facts as plain data. A model is shown these, and the fact check holds it to the same.
import { isDeepStrictEqual } from "node:util";
import { type Card, isOffer, type Row, rowsOf } from "@/lib/conversation/chat/screen";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { clockOf, dayOf, daysBetween } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { arrivalClock, formatDuration } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { describeTerms, termsOf } from "@/lib/travel/catalogue/terms";
import type { Entry, Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Situation } from "./situation";

export type Facts = Record<string, unknown>;
type Known = Pick<Situation, "registry" | "locale">;

const MAX_ROWS = 20;
const MAX_TEXT_CHARS = 600;
/** Of an item that is no offer, what its one line leaves out. */
const PARTICULARS = ["address", "phone", "rating", "indoor"];
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** "B#2" is row 2 of the second card. Without the sign it would read as a train's number. */
export const labelOf = (place: number, { number }: Row): string => `${String.fromCharCode(65 + place)}#${number}`;

export const rowsFor = ({ items }: Card): Row[] => rowsOf(items).slice(0, MAX_ROWS);

export const isTrip = (item: unknown): item is Itinerary => "votes" in Object(item) && "days" in Object(item);

export function factsOfRow({ skill: id }: Card, { items }: Row, { registry, locale }: Known): Facts {
  const [item] = items;
  if (items.every(isOffer)) return factsOfFares(items, locale);
  if (isTrip(item)) return factsOfTrip(item, locale);
  const skill = registry.skill(id);
  const fields: Facts = Object(item);
  return {
    is: skill.describe(item, locale),
    more: skill.elaborate?.(item).slice(0, MAX_TEXT_CHARS),
    ...Object.fromEntries(PARTICULARS.map((name) => [name, plain(fields[name], locale)])),
    closedOn: Array.isArray(fields.closedOn) ? fields.closedOn.map((day) => WEEKDAYS[day - 1]) : undefined,
  };
}

function factsOfFares(offers: Offer[], locale: Locale): Facts {
  const [shared, own] = sharedBy(offers.map((offer) => factsOfOffer(offer, locale)));
  const fares = offers.map(({ seatName, price, available, waitlist }, at) => {
    const stock = available === 0 ? `sold out${waitlist ? ", waiting list" : ""}` : available && `${available} left`;
    const rest = Object.entries(own[at] ?? {}).map(([name, value]) => `${name} ${value}`);
    return [`${seatName} ${formatMoney(price, locale)}`, stock, ...rest].filter(Boolean).join(", ");
  });
  return { ...shared, fares };
}

function factsOfOffer(offer: Offer, locale: Locale): Facts {
  const { kind, code, title, start, end, url, source } = offer;
  const { minutes, ...details }: Facts = offer.details;
  const isJourney = typeof minutes === "number";
  const later = daysBetween(dayOf(start), dayOf(end));
  const when = isJourney
    ? { leaves: clockOf(start), arrives: arrivalClock(offer) }
    : {
        starts: ["hotel", "insurance"].includes(kind) ? undefined : clockOf(start),
        until: later ? dayOf(end) : undefined,
      };
  const terms = describeTerms(termsOf(offer), locale);
  return {
    name: isJourney ? code : title,
    date: dayOf(start),
    ...when,
    takes: isJourney ? formatDuration(minutes, locale) : undefined,
    ...(plain(details, locale) as Facts),
    ...(url ? { soldBy: `${source}, by the card's link; cannot be held here` } : { refund: terms }),
  };
}

function factsOfTrip({ style, total, wishes, days, leftOut, unmet }: Itinerary, locale: Locale): Facts {
  const line = ({ kind, title, start, end, cost, nights, count, offer }: Entry): string => {
    const isAllDay = ["hotel", "car", "insurance"].includes(kind);
    const parts = [
      isAllDay ? kind : `${clockOf(start)}-${arrivalClock({ start, end })}`,
      (kind === "train" || kind === "flight") && offer?.code,
      title,
      offer?.seatName && !title.includes(offer.seatName) && offer.seatName,
      nights && `${nights} nights`,
      cost.amount > 0 && formatMoney(cost, locale) + (count && count > 1 ? ` for ${count}` : ""),
    ];
    return parts.filter(Boolean).join(" ");
  };
  const listed = (entries: Entry[]): string[] =>
    entries.filter(({ kind }) => kind !== "meal" && kind !== "transfer").map(line);
  return {
    style,
    total: formatMoney(total, locale),
    people: wishes.people,
    notInTotal: leftOut,
    unmetWishes: unmet.length > 0 ? unmet : undefined,
    days: days.map(
      ({ date, city, wet, entries }, at) =>
        `Day ${at + 1}, ${date}, ${city.name}${wet ? ", wet" : ""}: ${listed(entries).join("; ") || "free"}`,
    ),
  };
}

/** With no traveller, contact or payment details. */
export function factsOfOrder(order: Order, { locale }: Pick<Known, "locale">): Facts {
  const { reference, status, total, paid, ready, items } = order;
  return {
    reference,
    status,
    total: formatMoney(total, locale),
    ...(status === "held" ? { needsTravellerDetails: !ready } : { paid }),
    items: items.map(({ offer, count, termsText }) => ({
      kind: offer.kind,
      ...factsOfOffer(offer, locale),
      fare: `${offer.seatName} ${formatMoney(offer.price, locale)}`,
      count,
      refund: termsText,
    })),
  };
}

/** What all have alike, and the rest of each. */
export function sharedBy(all: Facts[]): [shared: Facts, own: Facts[]] {
  const isShared = ([name, value]: [string, unknown]): boolean =>
    all.every((other) => isDeepStrictEqual(other[name], value));
  const part = (facts: Facts, wanted: boolean): Facts =>
    Object.fromEntries(Object.entries(facts).filter((entry) => entry[1] !== undefined && isShared(entry) === wanted));
  return [part(all[0] ?? {}, true), all.map((facts) => part(facts, false))];
}

/** Sums and places as words, so that any detail which a kind gains is shown with no more code. */
function plain(value: unknown, locale: Locale): unknown {
  if (typeof value === "string") return value.slice(0, MAX_TEXT_CHARS);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.length > 0 ? value.map((one) => plain(one, locale)) : undefined;
  if ("amount" in value) return formatMoney(value as Money, locale);
  if ("name" in value && ("id" in value || "city" in value)) return value.name;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plain(inner, locale)]));
}
