// A row's or an order's facts as plain data. A model is shown these, and the fact check holds it to the same.

import { isDeepStrictEqual } from "node:util";
import { type Card, isOffer, type Row, rowsOf } from "@/lib/conversation/chat/screen";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { clockOf, type Day, dayOf, daysBetween } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import {
  arrivalClock,
  describeLines,
  describeOffer,
  formatDuration,
  startClock,
} from "@/lib/travel/catalogue/describe";
import { type Departure, MAX_DEPARTURES, type Offer, type OfferOf } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit, partyFor, quote } from "@/lib/travel/catalogue/quote";
import { describeTerms, termsOf } from "@/lib/travel/catalogue/terms";
import type { DayFare } from "@/lib/travel/fares/calendar";
import type { Entry, Itinerary } from "@/lib/travel/itinerary/itinerary";
import { cautionsOf } from "@/lib/travel/itinerary/wording";
import { describeChanges, doorClocks } from "@/lib/travel/journeys/describe";
import { isJourneyItem, type Journey, type Leg, totalFor } from "@/lib/travel/journeys/journey";
import type { Situation } from "./situation";

export type Facts = Record<string, unknown>;
type Known = Pick<Situation, "registry" | "locale" | "brief">;

const MAX_ROWS = 20;
const MAX_TEXT_CHARS = 600;
const MAX_DAY_CHARS = 120;
/** The fields that a model is also shown of an item that is not an offer, since its one line leaves them out. */
const PARTICULARS = ["address", "phone", "rating", "indoor"];
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** A row's label for a model: "B#2" is row 2 of the second card. Without the sign it would read as a train's number. */
export const labelOf = (place: number, { number }: Row): string => `${String.fromCharCode(65 + place)}#${number}`;

export const rowsFor = ({ items }: Card): Row[] => rowsOf(items).slice(0, MAX_ROWS);

export const isTrip = (item: unknown): item is Itinerary => "votes" in Object(item) && "days" in Object(item);

/** Whether an item is a round trip from a calendar of fares, which has its way `back` and the `total` of both. */
export const hasWayBack = (item: unknown): item is DayFare => Boolean(Object(item).back);

export function factsOfRow({ skill: id }: Card, { items }: Row, { registry, locale, brief }: Known): Facts {
  const [item] = items;
  if (items.every(isOffer)) return factsOfFares(items, brief, locale);
  if (isJourneyItem(item)) return factsOfJourney(item, brief, locale);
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

function factsOfFares(offers: Offer[], brief: Known["brief"], locale: Locale): Facts {
  const [shared, own] = sharedBy(
    offers.map((offer) => ({ ...factsOfOffer(offer, locale), ...pricesOf(offer, brief, locale) })),
  );
  const fares = offers.map(({ seatName, price, available, waitlist }, at) => {
    const stock = available === 0 ? `sold out${waitlist ? ", waiting list" : ""}` : available && `${available} left`;
    const rest = Object.entries(own[at] ?? {}).map(([name, value]) => `${name} ${value}`);
    return [`${seatName} ${formatMoney(price, locale)}`, stock, ...rest].filter(Boolean).join(", ");
  });
  const { back, total } = hasWayBack(offers[0]) ? offers[0] : {};
  const wayBack = back && factsOfFares([back], brief, locale);
  return { ...shared, fares, ...(wayBack && { wayBack, bothWays: total && formatMoney(total, locale) }) };
}

/** The other prices of a fare. A party with children gets its total, which is no plain product. */
function pricesOf(offer: Offer, { count, children }: Known["brief"], locale: Locale): Facts {
  const { childPrice, infantPrice, ages, extras, rates } = offer;
  const money = (sum?: Money): string | undefined => sum && formatMoney(sum, locale);
  const party =
    children?.length && !isSoldByUnit(offer) ? quote(offer, partyFor(offer, { count, children })) : undefined;
  return {
    child: money(childPrice),
    infant: money(infantPrice),
    ages: ages && `${infantPrice ? `infant under ${ages.childFrom}, ` : ""}child under ${ages.adultFrom}`,
    extras: extras?.map(({ name, price }) => `${name} ${money(price)}`).join(", "),
    eachNight: rates?.map(money).join(" + "),
    forParty: party && `${money(party.total)}${party.needsAges ? " (ask the ages)" : ""}`,
  };
}

/** Departures that are alike share a line, and a run of days is said by its ends. */
function departuresInWords(departures: Departure[], locale: Locale): string[] {
  const days = new Map<string, Day[]>();
  for (const { date, price, childPrice, available } of departures) {
    const child = childPrice && `child ${formatMoney(childPrice, locale)}`;
    const fare = [formatMoney(price, locale), child, available ? `${available} left` : "sold out"]
      .filter(Boolean)
      .join(", ");
    days.set(fare, [...(days.get(fare) ?? []), date]);
  }
  const lines = [...days].map(([fare, dates]) => {
    const [first = "", last = ""] = [dates[0], dates.at(-1)];
    const isDaily = dates.length > 2 && daysBetween(first, last) === dates.length - 1;
    return `${isDaily ? `daily ${first} to ${last}` : dates.join(" ")}: ${fare}`;
  });
  return departures.length < MAX_DEPARTURES ? lines : [...lines, "and more; search by date"];
}

function factsOfTour({ details: { programme, departures } }: OfferOf<"tour">, locale: Locale): Facts {
  return {
    programme: programme?.map(({ day, text }) => `Day ${day}: ${text.slice(0, MAX_DAY_CHARS)}`),
    departures: departures && departuresInWords(departures, locale),
  };
}

function factsOfOffer(offer: Offer, locale: Locale): Facts {
  const { kind, code, title, start, end, url, source } = offer;
  const { minutes, ...details }: Facts = offer.details;
  const isJourney = typeof minutes === "number";
  const later = daysBetween(dayOf(start), dayOf(end));
  const when = isJourney
    ? { leaves: clockOf(start), arrives: arrivalClock(offer) }
    : {
        starts: ["hotel", "insurance"].includes(kind) ? undefined : startClock(offer),
        until: later ? dayOf(end) : undefined,
      };
  const terms = describeTerms(termsOf(offer), locale);
  return {
    name: isJourney ? code : title,
    date: dayOf(start),
    ...when,
    takes: isJourney ? formatDuration(minutes, locale) : undefined,
    ...(plain(details, locale) as Facts),
    ...(offer.kind === "tour" && factsOfTour(offer, locale)),
    ...(url ? { soldBy: `${source}, by the card's link; cannot be held here` } : { refund: terms }),
  };
}

function factsOfJourney(journey: Journey, { count = 1, children }: Known["brief"], locale: Locale): Facts {
  const { legs, total, minutes, from, to } = journey;
  const [leave, arrive] = doorClocks(journey);
  const time = (length: number): string => formatDuration(length, locale);
  const line = (leg: Leg): string => {
    const seller = leg.url ? `, sold by ${leg.source} by the card's link` : "";
    return `${dayOf(leg.start)} ${describeOffer(leg, locale)}${seller}`;
  };
  return {
    total: formatMoney(total, locale),
    forParty: count > 1 ? formatMoney(totalFor(journey, { count, children }), locale) : undefined,
    legs: legs.map(line),
    changes: legs.length > 1 ? describeChanges(journey, locale) : undefined,
    estimatedDoorToDoor: `${time(minutes)}: leave ${from.name} ${leave}, ${time(from.roadMinutes)} by road, ${time(from.stopMinutes)} to board; then ${time(to.roadMinutes)} by road, in ${to.name} ${arrive}`,
  };
}

function factsOfTrip({ style, revises, total, wishes, days, leftOut, unmet }: Itinerary, locale: Locale): Facts {
  const line = ({ kind, title, start, end, cost, nights, count, offer, assumed }: Entry): string => {
    const isAllDay = ["hotel", "car", "insurance"].includes(kind);
    const parts = [
      isAllDay ? kind : `${clockOf(start)}-${arrivalClock({ start, end })}`,
      (kind === "train" || kind === "flight") && offer?.code,
      title,
      offer?.seatName && !title.includes(offer.seatName) && offer.seatName,
      nights && `${nights} nights`,
      assumed?.includes("show_price") && "price not given",
      cost.amount > 0 && formatMoney(cost, locale) + (count && count > 1 ? ` for ${count}` : ""),
    ];
    return parts.filter(Boolean).join(" ");
  };
  const listed = (entries: Entry[]): string[] =>
    entries.filter(({ kind, own }) => own || (kind !== "meal" && kind !== "transfer")).map(line);
  return {
    style: revises ? "revised" : style,
    total: formatMoney(total, locale),
    people: wishes.people,
    notInTotal: leftOut,
    cautions:
      cautionsOf(
        days.flatMap(({ entries }) => entries),
        "en",
      ).join(" ") || undefined,
    unmetWishes: unmet.length > 0 ? unmet : undefined,
    days: days.map(
      ({ date, city, wet, entries, placesToEat }, at) =>
        `Day ${at + 1}, ${date}, ${city.name}${wet ? ", wet" : ""}: ${listed(entries).join("; ") || "free"}${placesToEat ? `. To eat nearby: ${placesToEat.map(({ name }) => name).join(", ")}` : ""}`,
    ),
  };
}

/** An order as a model may see it, with no traveller, contact or payment details. */
export function factsOfOrder(order: Order, { locale }: Pick<Known, "locale">): Facts {
  const { reference, status, total, ready, items, lines, isSample } = order;
  const { dueBy, ...sums } = order.balance;
  const moved = Object.entries(sums).filter(([name, { amount }]) => amount !== 0 || name === "due");
  const balance = moved.map(([name, sum]) =>
    sum.amount < 0
      ? ["toBeRefunded", formatMoney({ ...sum, amount: -sum.amount }, locale)]
      : [name, formatMoney(sum, locale)],
  );
  return {
    reference,
    status,
    total: formatMoney(total, locale),
    wouldReplace: status === "held" ? order.replaces?.reference : undefined,
    needsTravellerDetails: status === "held" ? !ready : undefined,
    balance: {
      ...Object.fromEntries(balance),
      restDueBy: dueBy,
      note: isSample ? "a sample, takes no money" : undefined,
    },
    items: items.map(({ offer, count, termsText }, at) => {
      if (count === 0) return { name: titleOf(offer), status: "canceled" };
      const live = lines.filter((line) => line.item === at && line.status === status);
      const fare = `${offer.seatName} ${describeLines(live, locale).join(" + ")}`;
      return { kind: offer.kind, ...factsOfOffer(offer, locale), fare, count, refund: termsText };
    }),
  };
}

/** Splits rows into the facts that all share, and the rest of each. */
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
