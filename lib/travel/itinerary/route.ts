import { addDays, type Day, dayOf, earlierDay } from "@/lib/platform/time";
import type { Offer } from "../catalogue/offer";
import type { OfferQuery } from "../catalogue/query";
import { ROOM_NAMES } from "../catalogue/room-types";
import { cityOf, distanceKm, findPlace, type Location } from "../places";
import { keyOf, type Place } from "../places/place";
import { unknownPlace } from "../places/unknown";
import type { LegWishes, Wishes } from "./wishes";

/** One journey of the route. Its ends are the same city if the traveller starts or stays on there. */
export interface Leg extends LegWishes {
  from: Place;
  to: Place;
  date: Day;
  isOwn: boolean;
}

/** The time in one city, from the day of the journey there to the day of the journey on. */
export interface Stay {
  city: Place;
  date: Day;
  endDate: Day;
  isOwn: boolean;
}

export function cityAt(place: Place): Location {
  const location = findPlace(keyOf(place));
  if (!location) throw unknownPlace(place.name, "to");
  return cityOf(location);
}

export const lastDayOf = ({ date, days }: Wishes): Day => addDays(date, days - 1);

/**
 * The nights in each city. Those asked for are given first; the rest are shared out evenly, earlier cities getting any
 * extra.
 */
function nightsOf({ destinations, days }: Wishes): number[] {
  let left = days - 1;
  const nights = destinations.map((destination) => {
    const given = Math.min(destination.nights ?? 0, left);
    left -= given;
    return given;
  });
  const open = destinations.flatMap((destination, at) => (destination.nights === undefined ? [at] : []));
  const takers = open.length > 0 ? open : [destinations.length - 1];
  return nights.map((given, at) => {
    const turn = takers.indexOf(at);
    return turn < 0 ? given : given + Math.ceil((left - turn) / takers.length);
  });
}

/** Which day each journey is on. There is one leg more than there are stays. */
export function routeOf(wishes: Wishes): { legs: Leg[]; stays: Stay[] } {
  const nights = nightsOf(wishes);
  const legs: Leg[] = [];
  const stays: Stay[] = [];
  let [from, date] = [wishes.from, wishes.date];
  const legTo = (to: Place, at: number): Leg => ({
    ...wishes.legs?.[at],
    from,
    to,
    date,
    isOwn: !!wishes.ownLegs?.includes(at),
  });
  for (const [at, { city, ownStay = false }] of wishes.destinations.entries()) {
    const endDate = addDays(date, nights[at] ?? 0);
    legs.push(legTo(city, at));
    stays.push({ city, date, endDate, isOwn: ownStay });
    [from, date] = [city, endDate];
  }
  return { legs: [...legs, legTo(wishes.end ?? wishes.from, legs.length)], stays };
}

export const isInPlace = ({ from, to }: Leg): boolean => cityAt(from).id === cityAt(to).id;

const legsToBuy = (wishes: Wishes): Leg[] => routeOf(wishes).legs.filter((leg) => !leg.isOwn && !isInPlace(leg));

/** Whether a leg may be made by this means. */
export function allows({ mode }: Leg, { modes }: Wishes, kind: Offer["kind"]): boolean {
  if (mode) return (mode === "flight") === (kind === "flight");
  return !modes?.length || modes.some((one) => one === kind);
}

/** Whether these trains and flights set out on a leg's day, and lead from its start to its end. */
export function serves(rides: Offer[], { from, to, date }: Leg): boolean {
  const [first, last] = [rides[0], rides.at(-1)];
  if (!first || !last || !("from" in first.details && "to" in last.details)) return false;
  const hasEnds = first.details.from.city.id === cityAt(from).id && last.details.to.city.id === cityAt(to).id;
  return hasEnds && dayOf(first.start) === date;
}

/** The legs for which journeys with changes are sought: those with no direct way that has room for the party. */
export function legsWithoutDirect(wishes: Wishes, offers: Offer[]): Leg[] {
  const open = offers.filter(
    ({ available, seat }) => (available ?? wishes.people) >= wishes.people && seat !== "standing",
  );
  return legsToBuy(wishes).filter(
    (leg) => !open.some((offer) => allows(leg, wishes, offer.kind) && serves([offer], leg)),
  );
}

/**
 * The searches whose offers the solver chooses from. They leave out the party and the mode, so that the solver can say
 * when a smaller party or another mode would do. The exception is a flight with children, whom airlines price only
 * within their party. The caller adds any search for a concert, since it knows the artist.
 */
export function searchesFor(wishes: Wishes): OfferQuery[] {
  const { stays } = routeOf(wishes);
  const { trainType, trainSeat, cabin, stars, nightlyBudget: maxPrice, people, children } = wishes;
  const [roomType, otherType] = new Set(wishes.roomTypes);
  const room = roomType && !otherType ? { query: ROOM_NAMES[roomType][0] } : {};
  const journeys = legsToBuy(wishes).flatMap(({ from, to, isOwn: _, mode, ...when }): OfferQuery[] => {
    const leg = { from: keyOf(from), to: keyOf(to), ...when };
    return [
      { kind: "train", ...leg, trainType: mode === "high_speed" ? mode : trainType, seat: trainSeat },
      { kind: "flight", ...leg, seat: cabin, ...(children && { count: people, children }) },
    ];
  });
  const inCities = stays.flatMap(({ city: place, date, endDate, isOwn }): (OfferQuery | false | undefined)[] => {
    const city = keyOf(place);
    const hotel = !isOwn && date < endDate && ({ kind: "hotel", city, date, endDate, stars, maxPrice } as const);
    // Tours are searched on the stay's first whole day, and on the next two as well if a tour was asked for.
    const tourDays = [1, 2, 3]
      .slice(0, wishes.tour ? 3 : 1)
      .map((offset) => earlierDay(addDays(date, offset), endDate));
    const tours = [...new Set(tourDays)].map((day): OfferQuery => ({ kind: "tour", city, date: day, days: 1 }));
    return [
      hotel && { ...hotel, ...room, sort: "cheapest" },
      hotel && { ...hotel, ...room, sort: "best_rated" },
      hotel && wishes.hotels && { ...hotel, query: wishes.hotels.join(", ").slice(-200) },
      ...(wishes.tour === false ? [] : tours),
      wishes.car && { kind: "car", city, date, endDate },
    ];
  });
  // One policy must do for the whole trip, so it is sought for the farthest city, abroad before at home.
  const home = cityAt(wishes.from);
  const reach = (city: Location): number => distanceKm(home, city) + (city.country === home.country ? 0 : 1e5);
  const [farthest] = stays.map(({ city }) => cityAt(city)).sort((a, b) => reach(b) - reach(a));
  const cover = { city: farthest?.id, date: wishes.date, endDate: lastDayOf(wishes) };
  const insurance = wishes.insurance && ({ kind: "insurance", ...cover } as const);
  return [...journeys, ...inCities, insurance].filter((query) => !!query);
}
