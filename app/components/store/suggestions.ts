// What a shop's pages offer to ask. Each is made from an offer with places, and so finds at least that.
import type { Suggestion } from "@/lib/conversation/chat/message";
import type { Locale } from "@/lib/platform/locale";
import { type Day, dayOf, daysBetween } from "@/lib/platform/time";
import { HORIZON_DAYS } from "@/lib/travel/catalogue/criteria";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import type { PageKind } from "@/lib/travel/storefront/paths";
import type { Shelf } from "@/lib/travel/storefront/shelves";

const MOST = 4;
/** The longest `query` that a search accepts. */
const MAX_QUERY = 200;

const en = {
  tours: "What tours do you have?",
  about: (title: string) => `Tell me about ${title}`,
  tour: (city: string, day: string) => `Tours in ${city} on ${day}`,
  hotel: (city: string, day: string) => `Hotels in ${city} on ${day}`,
  car: (city: string, day: string) => `Rent a car in ${city} on ${day}`,
  concert: (city: string, day: string) => `Concerts in ${city} on ${day}`,
  train: (from: string, to: string, day: string) => `Trains from ${from} to ${to} on ${day}`,
  flight: (from: string, to: string, day: string) => `Flights from ${from} to ${to} on ${day}`,
  insurance: (day: string) => `Travel insurance for 1 day on ${day}`,
};

const zh: typeof en = {
  tours: "有哪些跟团游？",
  about: (title) => `介绍一下${title}`,
  tour: (city, day) => `${day}${city}的跟团游`,
  hotel: (city, day) => `${day}${city}的酒店`,
  car: (city, day) => `${day}在${city}租车`,
  concert: (city, day) => `${day}${city}的演唱会`,
  train: (from, to, day) => `${day}${from}到${to}的火车`,
  flight: (from, to, day) => `${day}${from}到${to}的机票`,
  insurance: (day) => `${day}一天的旅游保险`,
};

const WORDS = { zh, en };

function dayInWords(day: Day, today: Day, locale: Locale): string {
  const year = daysBetween(today, day) > 183 ? "numeric" : undefined;
  return new Date(day).toLocaleDateString(locale, { year, month: "long", day: "numeric", timeZone: "UTC" });
}

/** The search that finds an offer, among others of its place and day. */
export function searchFor(offer: Offer, today: Day, locale: Locale): Suggestion {
  const [words, date] = [WORDS[locale], dayOf(offer.start)];
  const day = dayInWords(date, today, locale);
  const asking = (text: string, args: object): Suggestion => ({
    text,
    request: { skill: offer.kind, args: { ...args, date } },
  });
  if (offer.kind === "insurance") return asking(words.insurance(day), { endDate: date });
  if (offer.kind === "train" || offer.kind === "flight") {
    const [from, to] = [offer.details.from.city, offer.details.to.city];
    return asking(words[offer.kind](from.name, to.name, day), { from, to });
  }
  return asking(words[offer.kind](offer.details.city.name, day), { city: offer.details.city });
}

/**
 * The message that shows one product in the chat. A day that the customer did not choose is left out where possible, or
 * it would narrow their next search.
 */
export function askAbout(offer: OfferOf<PageKind>, isDayChosen: boolean, today: Day, locale: Locale): Suggestion {
  const date = dayOf(offer.start);
  const needsDay = isDayChosen || daysBetween(today, date) > HORIZON_DAYS;
  const when = offer.kind === "hotel" ? { date, endDate: dayOf(offer.end) } : needsDay && { date };
  const args = { query: offer.title.slice(0, MAX_QUERY), city: offer.details.city, ...when };
  return { text: WORDS[locale].about(offer.title), request: { skill: offer.kind, args } };
}

/**
 * The home page's suggested questions, with one of each kind of product before a second of any. They also work when
 * typed, so one can be the message box's hint.
 */
export function suggestionsFor(shelves: Shelf[], today: Day, locale: Locale): Suggestion[] {
  const byKind = shelves.map(({ kind, items }) => {
    const open = items.filter(({ next }) => next);
    const searches = open.map(({ offer }) => searchFor(offer, today, locale));
    const isListed = kind === "tour" && open.some(({ next = today }) => daysBetween(today, next) <= HORIZON_DAYS);
    return isListed ? [{ text: WORDS[locale].tours, request: { skill: kind, args: {} } }, ...searches] : searches;
  });
  const inTurn = byKind
    .flatMap((all) => [...new Map(all.map((one) => [one.text, one])).values()].map((one, rank) => ({ one, rank })))
    .sort((a, b) => a.rank - b.rank);
  return inTurn.slice(0, Math.max(MOST, shelves.length)).map(({ one }) => one);
}
