import { given } from "@/lib/conversation/coordinator/args";
import type { Part, Progress } from "@/lib/conversation/coordinator/expansion";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { addDays, type Day, dayOf, laterDay } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { routeOf, searchesFor } from "@/lib/travel/itinerary/route";
import type { Wishes } from "@/lib/travel/itinerary/wishes";
import type { TripArgs } from "./args";
import { withEarlierStays } from "./revision";
import { lengthOf } from "./wishes";

/** The prefix of a forecast part's id. The city's id follows it, since a forecast names its city only in words. */
export const FORECAST = "weather-";

/** When a show is to settle the trip's day or place, it is looked for first. */
export function findShow({ artist, to: city, date, endDate, count }: Partial<TripArgs>): Part[] {
  if (city && date) return [];
  return [{ id: "show", skill: "concert", args: given({ artist, city, date, endDate: endDate ?? date, count }) }];
}

type Show = (OfferOf<"concert"> | UnpricedShow) & { available?: number | null };

/** The first show that a part found, which has tickets, is still to come, and is away from home. */
export function showIn(id: string, args: TripArgs, { results, today }: Progress): Show | undefined {
  const shows: Show[] = itemsFrom([results.find(({ stepId }) => stepId === id)], "concert");
  return shows.find(
    ({ available, start, details }) => available !== 0 && dayOf(start) > today && details.city.id !== args.from?.id,
  );
}

/** The first day of a trip that has the show in its middle. */
export function startAround({ start }: Show, args: TripArgs, today: Day): Day {
  return laterDay(addDays(dayOf(start), -Math.floor((lengthOf(args) - 1) / 2)), addDays(today, 1));
}

/**
 * The arguments with their day and place settled, from the earlier trip or from a show. Undefined if a show is needed
 * and none was found.
 */
export function settled(args: TripArgs, progress: Progress): TripArgs | undefined {
  if (findShow(args).length === 0) return withEarlierStays(args, progress.earlierTrip);
  const wishes = progress.earlierTrip?.wishes;
  const show = showIn("show", args, progress);
  if (!show) return undefined;
  const to = args.to ?? show.details.city;
  const kept = wishes?.destinations[0]?.city.id === to.id ? wishes.date : undefined;
  return { ...args, to, date: args.date ?? kept ?? startAround(show, args, progress.today) };
}

export function searchParts(wishes: Wishes, args: TripArgs): Part[] {
  const places = [wishes.from, ...wishes.destinations.map(({ city }) => city), wishes.end];
  const placeOf = (id?: string): unknown => id && places.find((place) => place?.id === id);
  const offers = searchesFor(wishes).map(({ kind, from, to, city, ...rest }, at) => {
    const ends = { from: placeOf(from), to: placeOf(to), city: placeOf(city) };
    return { id: `${kind}-${at + 1}`, skill: kind, args: { ...rest, ...ends } };
  });

  const { interests, mustSee, exclude, concert } = wishes;
  const query = interests?.join(", ").slice(0, 200);
  const inCities = routeOf(wishes).stays.flatMap(({ city, date, endDate }) => [
    { id: `sight-${city.id}`, skill: "sight", args: { city, query, mustSee, exclude } },
    { id: FORECAST + city.id, skill: "weather", args: { city, date, endDate } },
    ...(concert
      ? [{ id: `concert-${city.id}`, skill: "concert", args: { city, date, endDate, artist: args.artist } }]
      : []),
  ]);
  return [...offers, ...inCities].map((part) => ({ ...part, args: given(part.args) }));
}
