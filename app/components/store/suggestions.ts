// What a shop's pages offer to ask. Each is made from an offer with places, and so finds at least that.
import type { Suggestion } from "@/lib/conversation/chat/message";
import type { Locale, Text } from "@/lib/platform/locale";
import { type Day, dayOf, daysBetween } from "@/lib/platform/time";
import { HORIZON_DAYS } from "@/lib/travel/catalogue/criteria";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import type { PageKind } from "@/lib/travel/storefront/paths";
import type { Shelf } from "@/lib/travel/storefront/shelves";

const MOST = 4;
/** The longest `query` that a search accepts. */
const MAX_QUERY = 200;

const WORDS = {
  tours: { zh: "有哪些跟团游？", en: "What tours do you have?" },
  about: (title: string): Text => ({ zh: `介绍一下${title}`, en: `Tell me about ${title}` }),
  tour: (city: string, day: string): Text => ({ zh: `${day}${city}的跟团游`, en: `Tours in ${city} on ${day}` }),
  hotel: (city: string, day: string): Text => ({ zh: `${day}${city}的酒店`, en: `Hotels in ${city} on ${day}` }),
  car: (city: string, day: string): Text => ({ zh: `${day}在${city}租车`, en: `Rent a car in ${city} on ${day}` }),
  concert: (city: string, day: string): Text => ({ zh: `${day}${city}的演唱会`, en: `Concerts in ${city} on ${day}` }),
  train: (from: string, to: string, day: string): Text => ({
    zh: `${day}${from}到${to}的火车`,
    en: `Trains from ${from} to ${to} on ${day}`,
  }),
  flight: (from: string, to: string, day: string): Text => ({
    zh: `${day}${from}到${to}的机票`,
    en: `Flights from ${from} to ${to} on ${day}`,
  }),
  insurance: (day: string): Text => ({ zh: `${day}一天的旅游保险`, en: `Travel insurance for 1 day on ${day}` }),
};

function dayInWords(day: Day, today: Day, locale: Locale): string {
  const year = daysBetween(today, day) > 183 ? "numeric" : undefined;
  return new Date(day).toLocaleDateString(locale, { year, month: "long", day: "numeric", timeZone: "UTC" });
}

/** The search that finds an offer, among others of its place and day. */
export function searchFor(offer: Offer, today: Day, locale: Locale): Suggestion {
  const date = dayOf(offer.start);
  const day = dayInWords(date, today, locale);
  const asking = (text: Text, args: object): Suggestion => ({
    text: text[locale],
    request: { skill: offer.kind, args: { ...args, date } },
  });
  if (offer.kind === "insurance") return asking(WORDS.insurance(day), { endDate: date });
  if (offer.kind === "train" || offer.kind === "flight") {
    const [from, to] = [offer.details.from.city, offer.details.to.city];
    return asking(WORDS[offer.kind](from.name, to.name, day), { from, to });
  }
  return asking(WORDS[offer.kind](offer.details.city.name, day), { city: offer.details.city });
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
  return { text: WORDS.about(offer.title)[locale], request: { skill: offer.kind, args } };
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
    return isListed ? [{ text: WORDS.tours[locale], request: { skill: kind, args: {} } }, ...searches] : searches;
  });
  const inTurn = byKind
    .flatMap((all) => [...new Map(all.map((one) => [one.text, one])).values()].map((one, rank) => ({ one, rank })))
    .sort((a, b) => a.rank - b.rank);
  return inTurn.slice(0, Math.max(MOST, shelves.length)).map(({ one }) => one);
}
