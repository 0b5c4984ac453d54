// Answers about an offer or a sight, one for each fact. A fact that the data does not give has none.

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
  worded,
} from "./subject";
import { aboutTour } from "./tour-facts";
import { joinClauses, joinItems, joinPhrases, WORDING } from "./wording";

function moment(instant: string, { locale, today }: Asking): string {
  return WORDING.moment(formatDay(dayOf(instant), locale, today), clockOf(instant))[locale];
}

/** The answers about an offer on a card, including those that depend on its row's other fares and on the party. */
export function aboutRow({ offer, fares, party }: SubjectOf<"offer">, asking: Asking): Answers {
  const { locale } = asking;
  const money = (sum: Money): string => formatMoney(sum, locale);
  const stockOf = ({ available, waitlist }: Offer): string | undefined =>
    available === null
      ? undefined
      : available === 0
        ? WORDING.soldOut(waitlist)[locale]
        : WORDING.left(available)[locale];
  const fareOf = (fare: Offer): string => {
    const price =
      fare.kind === "hotel" && !fare.rates ? WORDING.perNight(money(fare.details.perNight))[locale] : money(fare.price);
    return WORDING.noted(`${fare.seatName} ${price}`, fare.available === 0 && stockOf(fare))[locale];
  };
  const stocks = [offer, ...fares.filter((fare) => fare !== offer)].flatMap((fare) => {
    const stock = stockOf(fare);
    return stock ? (hasNamedFare(fare) ? `${fare.seatName} ${stock}` : stock) : [];
  });
  return {
    ...aboutOffer(offer, asking),
    ...aboutCost(offer, party, asking),
    fares: worded(joinItems(fares.map(fareOf), locale), WORDING.fares, locale),
    left: stated(joinItems(stocks, locale)),
  };
}

/** The answers about an offer that hold wherever it stands: on a card, in a trip or in an order. */
export function aboutOffer(offer: Offer, asking: Asking): Answers {
  if (isJourney(offer)) return aboutJourney(offer, asking);
  const { locale, today } = asking;
  const [start, end] = [moment(offer.start, asking), moment(offer.end, asking)];
  const [first, last] = [formatDay(dayOf(offer.start), locale, today), formatDay(dayOf(offer.end), locale, today)];
  switch (offer.kind) {
    case "concert":
      return aboutShow(offer, asking);
    case "hotel": {
      const { address, phone, rating, stars, amenities, sleeps, isSleepsAssumed, nights } = offer.details;
      return {
        when: said(`${first} – ${last}`, WORDING.stay(first, last)[locale]),
        where: worded(address, WORDING.address, locale),
        phone: worded(phone, WORDING.phone, locale),
        rating: worded(rating, WORDING.rating, locale),
        stars: stated(stars && WORDING.stars(stars)[locale]),
        amenities: worded(joinItems(amenities, locale), WORDING.amenities, locale),
        capacity: isSleepsAssumed
          ? said(WORDING.notListed[locale], WORDING.sleepsAssumed(offer.seatName, sleeps)[locale])
          : said(`${sleeps}`, WORDING.sleeps(offer.seatName, sleeps)[locale]),
        duration: said(WORDING.nights(nights)[locale]),
      };
    }
    case "car": {
      const { city, company, seats, features, days } = offer.details;
      return {
        when: said(`${start} – ${end}`, WORDING.hire(start, end)[locale]),
        where: said(city.name, WORDING.pickUp(city.name)[locale]),
        carrier: worded(company, WORDING.company, locale),
        capacity: worded(seats, WORDING.seats, locale),
        amenities: worded(joinItems(features, locale), WORDING.amenities, locale),
        duration: said(WORDING.days(days)[locale]),
      };
    }
    case "tour":
      return aboutTour(offer, asking);
    case "insurance": {
      const { insurer, cover, days, summary } = offer.details;
      const limits = cover.map(({ name, limit }) => `${name} ${formatMoney(limit, locale)}`);
      return {
        when: said(`${first} – ${last}`, WORDING.covers(`${first} – ${last}`)[locale]),
        carrier: worded(insurer, WORDING.insurer, locale),
        cover: worded(joinItems(limits, locale), WORDING.covers, locale),
        duration: said(WORDING.days(days)[locale]),
        programme: worded(summary, WORDING.quoted, locale),
      };
    }
  }
}

function aboutShow(show: Pick<UnpricedShow, "start" | "details">, asking: Asking): Answers {
  const start = moment(show.start, asking);
  return {
    when: said(start, WORDING.starts(start)[asking.locale]),
    where: show.details.venue ? worded(venueOf(show), WORDING.venue, asking.locale) : undefined,
    performer: worded(
      WORDING.noted(show.details.artist, show.details.genre)[asking.locale],
      WORDING.performer,
      asking.locale,
    ),
  };
}

export function aboutUnpricedShow(show: UnpricedShow, asking: Asking): Answers {
  const price = said(WORDING.notListed[asking.locale], WORDING.priceAtSeller[asking.locale]);
  return { ...aboutShow(show, asking), price, total: price, fares: price };
}

function aboutJourney(offer: OfferOf<"train" | "flight">, asking: Asking): Answers {
  const { locale } = asking;
  const { from, to, minutes } = offer.details;
  const nights = daysBetween(dayOf(offer.start), dayOf(offer.end));
  const [leaves, arrives] = [clockOf(offer.start), clockOf(offer.end)];
  const flight = offer.kind === "flight" ? offer.details : undefined;
  return {
    ...aboutGround(offer, asking),
    departure: said(`${leaves} ${from.name}`, WORDING.departs(from.name, moment(offer.start, asking))[locale]),
    arrival: said(
      `${arrivalClock(offer)} ${to.name}`,
      WORDING.arrives(to.name, nights === 0 ? arrives : moment(offer.end, asking))[locale],
    ),
    duration: worded(formatDuration(minutes, locale), WORDING.takes, locale),
    carrier: worded(`${flight?.airline ?? ""} ${offer.code}`.trim(), WORDING[offer.kind], locale),
    stops: said(flight ? WORDING.stops(flight.stops)[locale] : WORDING.through[locale]),
    baggage:
      flight?.baggageKg === undefined
        ? undefined
        : said(`${flight.baggageKg} kg`, WORDING.baggage(flight.baggageKg)[locale]),
  };
}

/** What a sight costs the party. A sight is not an offer, and has one price for all ages. */
export function admissionFor({ price }: SightOption, { count }: Party): Money {
  return { ...price, amount: price.amount * count };
}

export function aboutSight(sight: SightOption, party: Party, { locale }: Asking): Answers {
  const { price, opens, closes, closedOn = [], minutes, longestMinutes } = sight;
  const [each, total] = [formatMoney(price, locale), formatMoney(admissionFor(sight, party), locale)];
  const hours =
    opens !== undefined && closes !== undefined && WORDING.open(`${toClock(opens)}–${toClock(closes)}`)[locale];
  const lengths = [...new Set([minutes, longestMinutes])].map((length) => formatDuration(length, locale));
  const sum = WORDING.noted(WORDING.total(total, party.count)[locale], `${each} × ${party.count}`)[locale];
  const free = price.amount === 0 ? said(WORDING.free[locale]) : undefined;
  // A guide's listing has only its own words for the price, and does not say how long a visit takes.
  const { guide, unpriced } = sight;
  const listed = stated(guide?.price, (text) => WORDING.says([text])[locale]);
  const facts: Answers = {
    price: free ?? said(each, WORDING.admission(each)[locale]),
    total: free ?? said(total, joinClauses([sum, party.children && MONEY_WORDING.asAdults[locale]], locale)),
    where: worded(sight.address, WORDING.address, locale),
    phone: worded(sight.phone, WORDING.phone, locale),
    rating: worded(sight.rating, WORDING.rating, locale),
    duration: worded(lengths.join("–"), WORDING.visit, locale),
    hours: stated(joinPhrases([hours, closedOn.length > 0 && WORDING.closedOn(closedOn)[locale]], locale)),
  };
  if (!guide) return facts;
  return {
    ...facts,
    ...(unpriced && { price: listed, total: listed }),
    duration: undefined,
    hours: stated(guide.hours, (text) => WORDING.says([text])[locale]),
  };
}
