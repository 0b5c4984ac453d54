// Sorts a problem's candidates by leg and city, and leaves out whatever breaks a limit by itself.
import { CABINS, TRAIN_SEATS } from "../../inventory/classes";
import type { Offer, OfferKind, OfferOf } from "../../inventory/offer";
import { mentions } from "../../search/score";
import { addDays, type Day, dayOf, daysBetween, earlierDay, laterDay } from "../../time";
import type { DayForecast } from "../../weather/forecast";
import type { Problem } from "../problem";
import { cityAt, type Leg, lastDayOf, routeOf, type Stay } from "../route";
import { isoOf, midnightOf, minuteOf, sum } from "./clock";
import { type Site, siteOfAddress } from "./geography";
import type { City, CityDay, Journey, Model, Need, Room } from "./model";
import { buy, carsNeeded, isBerth, isOvernight, pickUpTime, roomsNeeded, startingOn, toJourney } from "./purchases";
import { declinedIn, productOf } from "./revision";
import { includes, markRepeats, sightVisit, ticketVisit } from "./visits";

const WET = { mm: 3, chance: 60 };

/** The problem, with only what may be chosen. */
interface Shelf extends Problem {
  all<Kind extends OfferKind>(...kinds: Kind[]): OfferOf<Kind>[];
  isSoldOut(offer: Offer): boolean;
}

function isWet({ rainMm, rainChance }: DayForecast): boolean {
  return rainMm === null ? (rainChance ?? 0) >= WET.chance : rainMm >= WET.mm;
}

/** No rate of exchange is known, so a trip has one currency: the budget's, or that of most offers. */
function currencyOf({ wishes, offers }: Problem): string {
  const count = (currency: string): number => offers.filter(({ price }) => price.currency === currency).length;
  const currencies = [...new Set(offers.map(({ price }) => price.currency))].sort((a, b) => count(b) - count(a));
  return wishes.budget?.currency ?? currencies[0] ?? "CNY";
}

function journeysOf({ from, to, date }: Leg, { wishes, now, all }: Shelf): Journey[] {
  const [start, end] = [cityAt(from), cityAt(to)];
  const { modes, seat, people } = wishes;
  const fitsSeat = (offer: Offer): boolean =>
    seat && seat in (offer.kind === "train" ? TRAIN_SEATS : CABINS) ? offer.seat === seat : offer.seat !== "standing";
  return all("train", "flight")
    .filter(({ details }) => details.from.city.id === start.id && details.to.city.id === end.id)
    .filter((offer) => dayOf(offer.start) === date && fitsSeat(offer) && (!modes?.length || modes.includes(offer.kind)))
    .flatMap((offer) => buy(offer, people))
    .map((purchase) => toJourney(purchase, start, end))
    .filter((journey) => journey.boardBy >= minuteOf(now))
    .filter((journey) => !isOvernight(journey) || journey.offer.kind === "flight" || isBerth(journey.offer));
}

function cityOf(stay: Stay, shelf: Shelf, hasSights: (cityId: string) => boolean): City {
  const { wishes, all, forecasts, isSoldOut } = shelf;
  const place = cityAt(stay.city);
  const days = Array.from({ length: daysBetween(stay.date, stay.endDate) + 1 }, (_, index): CityDay => {
    const date = addDays(stay.date, index);
    const forecast = (forecasts[place.id] ?? forecasts[stay.city.id ?? ""])?.find((one) => one.date === date);
    const [tripIndex, midnight] = [daysBetween(wishes.date, date), midnightOf(date, place.zone)];
    return { date, index, tripIndex, midnight, forecast, wet: !!forecast && isWet(forecast) };
  });
  const isHere = (offer: OfferOf<"hotel" | "car" | "tour" | "concert">): boolean => offer.details.city.id === place.id;
  const lasts = (offer: Offer, from: Day): boolean => dayOf(offer.start) <= from && dayOf(offer.end) === stay.endDate;

  const tickets = all("tour", "concert")
    .filter((offer) => (offer.kind === "tour" ? wishes.tour !== false && offer.details.days === 1 : wishes.concert))
    .filter(isHere)
    .flatMap((offer) => buy(offer, wishes.people));
  const visits = [
    ...shelf.sights.filter(({ cityId }) => cityId === place.id).map((sight) => sightVisit(sight, place, days, wishes)),
    ...tickets.map((ticket) => ticketVisit(ticket, place, days, wishes)),
  ].filter(({ hours }) => hours.some(Boolean));
  markRepeats(visits, place);

  const hotels = all("hotel").filter((offer) => isHere(offer) && (offer.details.stars ?? 0) >= (wishes.stars ?? 0));
  const usualRate = sum(hotels, ({ details }) => details.perNight.amount) / hotels.length || 1;
  const sites = new Map<string | undefined, Site>();
  const rooms = new Map<Day, Room[]>();
  const toRoom = (offer: OfferOf<"hotel">): Room[] => {
    const site = sites.get(offer.details.address) ?? siteOfAddress(place, offer.details.address);
    sites.set(offer.details.address, site);
    const grade = offer.details.stars ?? Math.min(5, Math.max(1, 3 + Math.log2(offer.details.perNight.amount / usualRate)));
    return isSoldOut(offer) ? [] : buy(offer, roomsNeeded(offer, wishes)).map((room) => ({ ...room, site, grade }));
  };
  const cars = new Map<string, ReturnType<City["carsFor"]>>();
  return {
    ...stay,
    place,
    days,
    visits,
    hasSights: hasSights(place.id),
    roomsFrom(night) {
      if (night >= stay.endDate) return undefined;
      const open = hotels.filter((offer) => lasts(offer, night));
      if (!rooms.has(night))
        rooms.set(night, open.map((offer) => startingOn(offer, night, place.zone)).flatMap(toRoom));
      return rooms.get(night);
    },
    carsFor({ key, outAt }) {
      const known = cars.get(key);
      if (known) return known;
      const out = isoOf(outAt, place.zone);
      const date = earlierDay(laterDay(dayOf(out), stay.date), stay.endDate);
      const found = all("car")
        .filter((offer) => isHere(offer) && lasts(offer, date))
        .map((offer) => startingOn(offer, date, place.zone, pickUpTime(out)))
        .flatMap((offer) => (isSoldOut(offer) ? [] : buy(offer, carsNeeded(offer, wishes))));
      cars.set(key, found);
      return found;
    },
  };
}

function needsOf({ wishes, sights }: Problem, declined: string[]): Need[] {
  const isGivenUp = (phrase: string): boolean => {
    const answers = sights.filter(({ mustSee }) => mustSee.includes(phrase));
    return answers.length > 0 && answers.every(({ id }) => declined.includes(id));
  };
  const events = (["concert", "tour"] as const).filter((kind) => wishes[kind]);
  const phrases = [...new Set(wishes.mustSee)].filter((phrase) => !isGivenUp(phrase));
  return [
    ...events.map((kind): Need => ({ limit: kind, isMetBy: ({ ticket }) => ticket?.offer.kind === kind })),
    ...phrases.map(
      (subject): Need => ({ limit: "must_see", subject, isMetBy: (one) => one.mustSee.includes(subject) }),
    ),
  ];
}

export function prepare(problem: Problem): Model {
  const { wishes, revision } = problem;
  const [currency, declined] = [currencyOf(problem), declinedIn(problem)];
  const isExcluded = (texts: string[]): boolean =>
    !!wishes.exclude?.some((phrase) => includes(texts, phrase) || mentions(texts, phrase));
  const isSoldOut = ({ id }: Offer): boolean => !!revision?.soldOut?.includes(id);
  const offers = [...new Map(problem.offers.map((offer) => [offer.id, offer])).values()].filter(
    (offer) =>
      offer.price.currency === currency &&
      !isSoldOut(offer) &&
      !declined.includes(productOf(offer)) &&
      !(offer.kind === "hotel" && isExcluded([offer.title])) &&
      !(offer.kind === "tour" && isExcluded([offer.title, ...offer.details.tags])),
  );
  const sights = [...new Map(problem.sights.map((sight) => [sight.id, sight])).values()].filter(
    ({ id, name, price }) =>
      (price.currency === currency || !price.amount) && !declined.includes(id) && !isExcluded([name]),
  );
  const all: Shelf["all"] = (...kinds) =>
    offers.filter((offer): offer is never => kinds.some((kind) => kind === offer.kind));
  const shelf: Shelf = { ...problem, sights, all, isSoldOut };
  const { legs, stays } = routeOf(wishes);
  return {
    problem,
    currency,
    declined,
    legs: legs.map((leg) => ({ ...leg, journeys: journeysOf(leg, shelf) })),
    cities: stays.map((stay) => cityOf(stay, shelf, (id) => sights.some(({ cityId }) => cityId === id))),
    needs: needsOf(problem, declined),
    policies: all("insurance")
      .filter(({ start, end }) => dayOf(start) <= wishes.date && dayOf(end) >= lastDayOf(wishes))
      .flatMap((offer) => buy(offer, wishes.people)),
  };
}
