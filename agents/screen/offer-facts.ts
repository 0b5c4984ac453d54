// What an offer or a sight says to each fact. Nothing, where its data does not say.

import { formatMoney, type Money } from "@/lib/platform/money";
import { clockOf, dayOf, daysBetween, formatDay, toClock } from "@/lib/platform/time";
import { arrivalClock, formatDuration, venueOf } from "@/lib/travel/catalogue/describe";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import type { UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import type { SightOption } from "@/lib/travel/itinerary/problem";
import { aboutGround } from "./ground-facts";
import { aboutCost } from "./money-facts";
import { MONEY_WORDING } from "./money-wording";
import {
  type Answers,
  type Asking,
  hasNamedFare,
  isJourney,
  type Party,
  type SubjectOf,
  said,
  stated,
} from "./subject";
import { aboutTour } from "./tour-facts";
import { WORDING } from "./wording";

function moment(instant: string, { locale, today }: Asking): string {
  return WORDING[locale].moment(formatDay(dayOf(instant), locale, today), clockOf(instant));
}

/** All that depends on the row and the party too. */
export function aboutRow({ offer, fares, party }: SubjectOf<"offer">, asking: Asking): Answers {
  const { locale } = asking;
  const words = WORDING[locale];
  const money = (sum: Money): string => formatMoney(sum, locale);
  const stockOf = ({ available, waitlist }: Offer): string | undefined =>
    available === null ? undefined : available === 0 ? words.soldOut(waitlist) : words.left(available);
  const fareOf = (fare: Offer): string => {
    const price =
      fare.kind === "hotel" && !fare.rates ? words.perNight(money(fare.details.perNight)) : money(fare.price);
    return words.noted(`${fare.seatName} ${price}`, fare.available === 0 && stockOf(fare));
  };
  const stocks = [offer, ...fares.filter((fare) => fare !== offer)].flatMap((fare) => {
    const stock = stockOf(fare);
    return stock ? (hasNamedFare(fare) ? `${fare.seatName} ${stock}` : stock) : [];
  });
  return {
    ...aboutOffer(offer, asking),
    ...aboutCost(offer, party, asking),
    fares: stated(words.list(fares.map(fareOf)), words.fares),
    left: stated(words.list(stocks)),
  };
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
      return aboutShow(offer, asking);
    case "hotel": {
      const { address, phone, rating, stars, amenities, sleeps, isSleepsAssumed, nights } = offer.details;
      return {
        when: said(`${first} – ${last}`, words.stay(first, last)),
        where: stated(address, words.address),
        phone: stated(phone, words.phone),
        rating: stated(rating, words.rating),
        stars: stated(stars && words.stars(stars)),
        amenities: stated(words.list(amenities), words.amenities),
        capacity: isSleepsAssumed
          ? said(words.notListed, words.sleepsAssumed(offer.seatName, sleeps))
          : said(`${sleeps}`, words.sleeps(offer.seatName, sleeps)),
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
    case "tour":
      return aboutTour(offer, asking);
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

function aboutShow(show: Pick<UnpricedShow, "start" | "details">, asking: Asking): Answers {
  const [words, start] = [WORDING[asking.locale], moment(show.start, asking)];
  return {
    when: said(start, words.starts(start)),
    where: show.details.venue ? stated(venueOf(show), words.venue) : undefined,
    performer: stated(words.noted(show.details.artist, show.details.genre), words.performer),
  };
}

export function aboutUnpricedShow(show: UnpricedShow, asking: Asking): Answers {
  const { notListed, priceAtSeller } = WORDING[asking.locale];
  const price = said(notListed, priceAtSeller);
  return { ...aboutShow(show, asking), price, total: price, fares: price };
}

function aboutJourney(offer: OfferOf<"train" | "flight">, asking: Asking): Answers {
  const { locale } = asking;
  const words = WORDING[locale];
  const { from, to, minutes } = offer.details;
  const nights = daysBetween(dayOf(offer.start), dayOf(offer.end));
  const [leaves, arrives] = [clockOf(offer.start), clockOf(offer.end)];
  const flight = offer.kind === "flight" ? offer.details : undefined;
  return {
    ...aboutGround(offer, asking),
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

/** A sight is no offer, and has one price for all. */
export function admissionFor({ price }: SightOption, { count }: Party): Money {
  return { ...price, amount: price.amount * count };
}

export function aboutSight(sight: SightOption, party: Party, { locale }: Asking): Answers {
  const words = WORDING[locale];
  const { price, opens, closes, closedOn = [], minutes, longestMinutes } = sight;
  const [each, total] = [formatMoney(price, locale), formatMoney(admissionFor(sight, party), locale)];
  const hours = opens !== undefined && closes !== undefined && words.open(`${toClock(opens)}–${toClock(closes)}`);
  const lengths = [...new Set([minutes, longestMinutes])].map((length) => formatDuration(length, locale));
  const sum = words.noted(words.total(total, party.count), `${each} × ${party.count}`);
  const free = price.amount === 0 ? said(words.free) : undefined;
  // A guide's listing has only its own words for the price, and does not say how long a visit takes.
  const { guide, unpriced } = sight;
  const listed = stated(guide?.price, (text) => words.says([text]));
  const facts: Answers = {
    price: free ?? said(each, words.admission(each)),
    total: free ?? said(total, words.list([sum, party.children && MONEY_WORDING[locale].asAdults], "clauses")),
    where: stated(sight.address, words.address),
    phone: stated(sight.phone, words.phone),
    rating: stated(sight.rating, words.rating),
    duration: stated(lengths.join("–"), words.visit),
    hours: stated(words.list([hours, closedOn.length > 0 && words.closedOn(closedOn)], "comma")),
  };
  if (!guide) return facts;
  return {
    ...facts,
    ...(unpriced && { price: listed, total: listed }),
    duration: undefined,
    hours: stated(guide.hours, (text) => words.says([text])),
  };
}
