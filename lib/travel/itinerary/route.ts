import { addDays, type Day, earlierDay } from "@/lib/platform/time";
import type { OfferQuery } from "../catalogue/query";
import { cityOf, distanceKm, findPlace, type Location } from "../places";
import { keyOf, type Place } from "../places/place";
import { unknownPlace } from "../places/unknown";
import type { Wishes } from "./wishes";

export interface Leg {
  from: Place;
  to: Place;
  date: Day;
}

/** From the day of the journey there to the day of the journey on. */
export interface Stay {
  city: Place;
  date: Day;
  endDate: Day;
}

export function cityAt(place: Place): Location {
  const location = findPlace(keyOf(place));
  if (!location) throw unknownPlace(place.name, "to");
  return cityOf(location);
}

export const lastDayOf = ({ date, days }: Wishes): Day => addDays(date, days - 1);

/** Nights that were asked for are given while they last. The rest are shared out, the earlier cities first. */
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
  for (const [at, { city }] of wishes.destinations.entries()) {
    const endDate = addDays(date, nights[at] ?? 0);
    legs.push({ from, to: city, date });
    stays.push({ city, date, endDate });
    [from, date] = [city, endDate];
  }
  return { legs: [...legs, { from, to: wishes.from, date }], stays };
}

/**
 * The searches whose offers the solver chooses from. None names the party or a mode, so that the solver can say when
 * a smaller party or another mode would do; but an airline prices children only in their party. A concert's search
 * is the caller's, who knows the artist.
 */
export function searchesFor(wishes: Wishes): OfferQuery[] {
  const { legs, stays } = routeOf(wishes);
  const { trainType, trainSeat, cabin, stars, nightlyBudget: maxPrice, people, children } = wishes;
  const journeys = legs.flatMap(({ from, to, date }): OfferQuery[] => {
    const leg = { from: keyOf(from), to: keyOf(to), date };
    return [
      { kind: "train", ...leg, trainType, seat: trainSeat },
      { kind: "flight", ...leg, seat: cabin, ...(children && { count: people, children }) },
    ];
  });
  const inCities = stays.flatMap(({ city: place, date, endDate }): (OfferQuery | false | undefined)[] => {
    const city = keyOf(place);
    const hotel = date < endDate && ({ kind: "hotel", city, date, endDate, stars, maxPrice } as const);
    // The stay's first whole day; for one who asks for a tour, the next ones too.
    const tourDays = [1, 2, 3]
      .slice(0, wishes.tour ? 3 : 1)
      .map((offset) => earlierDay(addDays(date, offset), endDate));
    const tours = [...new Set(tourDays)].map((day): OfferQuery => ({ kind: "tour", city, date: day, days: 1 }));
    return [
      hotel && { ...hotel, sort: "cheapest" },
      hotel && { ...hotel, sort: "best_rated" },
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
