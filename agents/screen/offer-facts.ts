// What an offer or a sight says to each fact. Nothing, where its data does not say.
import { formatMoney, type Money } from "@/lib/platform/money";
import { clockOf, dayOf, daysBetween, formatDay, toClock } from "@/lib/platform/time";
import { arrivalClock, formatDuration, venueOf } from "@/lib/travel/catalogue/describe";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { describeTerms, termsOf as termsCharged } from "@/lib/travel/catalogue/terms";
import type { SightOption } from "@/lib/travel/itinerary/problem";
import { vendorOf } from "@/lib/travel/providers/vendors";
import { referTo, unitsFor } from "../offers/items";
import type { Fact } from "./facts";
import { type Asking, isJourney, type Party, type Said, type SubjectOf, said } from "./subject";
import { WORDING } from "./wording";

export type Answers = Partial<Record<Fact, Said>>;

/** A value in its clause, unless the data has none. */
export function stated(value: string | number | undefined, clause?: (value: string) => string): Said | undefined {
  return value === undefined || value === "" ? undefined : said(`${value}`, clause?.(`${value}`));
}

export function moment(instant: string, { locale, today }: Asking): string {
  return WORDING[locale].moment(formatDay(dayOf(instant), locale, today), clockOf(instant));
}

export const times = ({ amount, currency }: Money, count: number): Money => ({ amount: amount * count, currency });

export const unitsOf = (offer: Offer, { people, rooms }: Party): number => unitsFor(referTo(offer), people, rooms);

/** All that depends on the row and the party too. */
export function aboutRow({ offer, fares, party }: SubjectOf<"offer">, asking: Asking): Answers {
  const { locale } = asking;
  const words = WORDING[locale];
  const money = (sum: Money): string => formatMoney(sum, locale);
  const stockOf = ({ available, waitlist }: Offer): string | undefined =>
    available === null ? undefined : available === 0 ? words.soldOut(waitlist) : words.left(available);
  const fareOf = (fare: Offer): string => {
    const price = fare.kind === "hotel" ? words.perNight(money(fare.details.perNight)) : money(fare.price);
    return words.noted(`${fare.seatName} ${price}`, fare.available === 0 && stockOf(fare));
  };
  const stocks = [offer, ...fares.filter((fare) => fare !== offer)].flatMap((fare) => {
    const stock = stockOf(fare);
    return stock ? (hasNamedFare(fare) ? `${fare.seatName} ${stock}` : stock) : [];
  });
  return {
    ...aboutOffer(offer, asking),
    price: priceOf(offer, asking),
    total: totalOf(offer, party, asking),
    fares: stated(words.list(fares.map(fareOf)), words.fares),
    left: stated(words.list(stocks)),
    terms: termsOf(offer, asking),
  };
}

const hasNamedFare = ({ seat }: Offer): boolean => seat !== "person";

function priceOf(offer: Offer, { locale }: Asking): Said {
  const words = WORDING[locale];
  const money = (sum: Money): string => formatMoney(sum, locale);
  const whole = money(offer.price);
  const over = (rate: string, count: number, period: string): string =>
    count > 1 ? words.overall(rate, whole, period) : rate;
  let price = words.perPerson(whole);
  if (offer.kind === "hotel") {
    const { perNight, nights } = offer.details;
    price = over(words.perNight(money(perNight)), nights, words.nights(nights));
  } else if (offer.kind === "car") {
    const { perDay, days } = offer.details;
    price = over(words.perDay(money(perDay)), days, words.days(days));
  } else if (offer.kind === "insurance") price = words.during(price, words.days(offer.details.days));
  const fare = hasNamedFare(offer) && offer.kind !== "car" ? `${offer.seatName} ${price}` : price;
  return said(words.noted(fare, offer.available === 0 && words.soldOut(offer.waitlist)));
}

function totalOf(offer: Offer, party: Party, { locale }: Asking): Said {
  const words = WORDING[locale];
  const count = unitsOf(offer, party);
  const total = formatMoney(times(offer.price, count), locale);
  const fare = hasNamedFare(offer) ? `${offer.seatName} ` : "";
  let working = `${fare}${formatMoney(offer.price, locale)} × ${count}`;
  if (offer.kind === "hotel") {
    const { perNight, nights } = offer.details;
    working = `${fare}${formatMoney(perNight, locale)} × ${words.nights(nights)} × ${words.rooms(count)}`;
  } else if (offer.kind === "car") {
    const { perDay, days } = offer.details;
    working = `${formatMoney(perDay, locale)} × ${words.days(days)} × ${words.cars(count)}`;
  }
  const { available, waitlist } = offer;
  const isShort = available !== null && available < count;
  const shortage = isShort && (available === 0 ? words.soldOut(waitlist) : words.onlyLeft(available));
  const clause = words.noted(words.total(total, party.people), working);
  return said(words.noted(total, shortage), words.list([clause, shortage], "comma"));
}

/** Those that a hold of it would be given. What is bought by a link is never held here. */
export function termsOf(offer: Offer, { locale }: Asking): Said {
  if (offer.url) return said(WORDING[locale].sellersTerms(vendorOf(offer.source)?.name));
  return said(describeTerms(termsCharged(offer), locale));
}

/** What holds of an offer wherever it stands: on a card, in a trip or in an order. */
export function aboutOffer(offer: Offer, asking: Asking): Answers {
  if (isJourney(offer)) return aboutJourney(offer, asking);
  const { locale, today } = asking;
  const words = WORDING[locale];
  const [start, end] = [moment(offer.start, asking), moment(offer.end, asking)];
  const [first, last] = [formatDay(dayOf(offer.start), locale, today), formatDay(dayOf(offer.end), locale, today)];
  switch (offer.kind) {
    case "concert":
      return {
        when: said(start, words.starts(start)),
        where: offer.details.venue ? stated(venueOf(offer), words.venue) : undefined,
        performer: stated(words.noted(offer.details.artist, offer.details.genre), words.performer),
      };
    case "hotel": {
      const { address, phone, rating, stars, amenities, sleeps, nights } = offer.details;
      return {
        when: said(`${first} – ${last}`, words.stay(first, last)),
        where: stated(address, words.address),
        phone: stated(phone, words.phone),
        rating: stated(rating, words.rating),
        stars: stated(stars && words.stars(stars)),
        amenities: stated(words.list(amenities), words.amenities),
        capacity: said(`${sleeps}`, words.sleeps(offer.seatName, sleeps)),
        duration: said(words.nights(nights)),
      };
    }
    case "car": {
      const { city, company, seats, features, days } = offer.details;
      return {
        when: said(`${start} – ${end}`, words.hire(start, end)),
        where: said(city.name, words.pickUp(city.name)),
        carrier: stated(company, words.company),
        capacity: stated(seats, words.seats),
        amenities: stated(words.list(features), words.amenities),
        duration: said(words.days(days)),
      };
    }
    case "tour": {
      const { city, days, tags } = offer.details;
      return {
        when: said(start, words.list([words.starts(start), days > 1 && words.ends(last)], "comma")),
        where: said(city.name, words.meets(city.name)),
        duration: said(words.days(days)),
        amenities: stated(words.list(tags), words.highlights),
        programme: programmeOf(offer, asking),
      };
    }
    case "insurance": {
      const { insurer, cover, days, summary } = offer.details;
      const limits = cover.map(({ name, limit }) => `${name} ${formatMoney(limit, locale)}`);
      return {
        when: said(`${first} – ${last}`, words.covers(`${first} – ${last}`)),
        carrier: stated(insurer, words.insurer),
        cover: stated(words.list(limits), words.covers),
        duration: said(words.days(days)),
        programme: stated(summary, words.quoted),
      };
    }
  }
}

function aboutJourney(offer: OfferOf<"train" | "flight">, asking: Asking): Answers {
  const { locale } = asking;
  const words = WORDING[locale];
  const { from, to, minutes } = offer.details;
  const nights = daysBetween(dayOf(offer.start), dayOf(offer.end));
  const [leaves, arrives] = [clockOf(offer.start), clockOf(offer.end)];
  const flight = offer.kind === "flight" ? offer.details : undefined;
  return {
    departure: said(`${leaves} ${from.name}`, words.departs(from.name, moment(offer.start, asking))),
    arrival: said(
      `${arrivalClock(offer)} ${to.name}`,
      words.arrives(to.name, nights === 0 ? arrives : moment(offer.end, asking)),
    ),
    duration: stated(formatDuration(minutes, locale), words.takes),
    carrier: stated(`${flight?.airline ?? ""} ${offer.code}`.trim(), flight ? words.flight : words.train),
    stops: said(flight ? words.stops(flight.stops) : words.through),
    baggage:
      flight?.baggageKg === undefined ? undefined : said(`${flight.baggageKg} kg`, words.baggage(flight.baggageKg)),
  };
}

const DAY_MARK = /第\s*([\d一二三四五六七八九十]+)\s*[天日]|\b(?:day\s*|d)(\d+)\b/gi;
const numberOf = (text: string): number => Number(text) || "一二三四五六七八九十".indexOf(text) + 1;

/** A tour has only its summary, which an operator may have written day by day. */
function programmeOf({ details: { summary, days } }: OfferOf<"tour">, { locale, day }: Asking): Said | undefined {
  const words = WORDING[locale];
  if (day && day > days) return said(words.noSuchDay(days));
  if (!day || days === 1) return stated(summary, words.quoted);
  const marks = [...summary.matchAll(DAY_MARK)];
  const at = marks.findIndex(([, zh, en]) => numberOf(zh ?? en ?? "") === day);
  if (at < 0) return stated(summary, (text) => words.notByDay(day, text));
  return stated(summary.slice(marks[at]?.index, marks[at + 1]?.index).replace(/[\s,;，；]+$/, ""), words.quoted);
}

export function aboutSight(sight: SightOption, { people }: Party, { locale }: Asking): Answers {
  const words = WORDING[locale];
  const { price, opens, closes, closedOn = [], minutes, longestMinutes } = sight;
  const [each, total] = [formatMoney(price, locale), formatMoney(times(price, people), locale)];
  const hours = opens !== undefined && closes !== undefined && words.open(`${toClock(opens)}–${toClock(closes)}`);
  const lengths = [...new Set([minutes, longestMinutes])].map((length) => formatDuration(length, locale));
  const free = price.amount === 0 ? said(words.free) : undefined;
  return {
    price: free ?? said(each, words.admission(each)),
    total: free ?? said(total, words.noted(words.total(total, people), `${each} × ${people}`)),
    where: stated(sight.address, words.address),
    phone: stated(sight.phone, words.phone),
    rating: stated(sight.rating, words.rating),
    duration: stated(lengths.join("–"), words.visit),
    hours: stated(words.list([hours, closedOn.length > 0 && words.closedOn(closedOn)], "comma")),
  };
}
