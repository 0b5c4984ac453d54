import { isFrom } from "@/lib/conversation/coordinator/items";
import { followRevision } from "@/lib/conversation/saved-trips/store";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { mentions } from "@/lib/platform/search/score";
import { daysBetween } from "@/lib/platform/time";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { partyFor, quote } from "@/lib/travel/catalogue/quote";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { isCalled } from "@/lib/travel/itinerary/names";
import type { Revision } from "@/lib/travel/itinerary/problem";
import { routeOf } from "@/lib/travel/itinerary/route";
import type { Wishes } from "@/lib/travel/itinerary/wishes";
import { cityOf, findPlace } from "@/lib/travel/places";
import type { StepResult } from "@/lib/travel/result";
import type { TripArgs } from "./args";
import { lengthOf, stopsOf } from "./wishes";
import { TRIP_WORDING } from "./wording";

export const isVisit = ({ kind }: Entry): boolean => kind === "sight" || kind === "tour";

/**
 * Whether these wishes revise the earlier trip. A trip to somewhere else is a new one, whatever was shown before it.
 */
export function isRevised({ wishes: before }: Itinerary, { destinations }: Wishes): boolean {
  return before.destinations.some(({ city }) => destinations.some((other) => other.city.id === city.id));
}

/** The days of each stop. The last has the day of the way back too. */
export function staysOf({ wishes }: Itinerary): number[] {
  return routeOf(wishes).stays.map(
    ({ date, endDate }, at, all) => daysBetween(date, endDate) + Number(at === all.length - 1),
  );
}

/** A trip that is made longer or shorter gains or loses its days at the end, so that its other journeys stand. */
export function withEarlierStays(args: TripArgs, trip: Itinerary | undefined): TripArgs {
  const stops = stopsOf(args);
  const isSameRoute = trip?.wishes.destinations.map(({ city }) => city.id).join() === stops.map(({ id }) => id).join();
  if (
    !trip ||
    !isSameRoute ||
    stops.length === 1 ||
    stops.some(({ days }) => days) ||
    lengthOf(args) === trip.days.length
  )
    return args;
  const kept = staysOf(trip).slice(0, -1);
  if (kept.includes(0) || kept.reduce((left, days) => left - days, lengthOf(args)) < 2) return args;
  const [to, ...onward] = stops.map((stop, at) => ({ ...stop, days: kept[at] }));
  return { ...args, to, onward };
}

function isToChange({ changeIn }: TripArgs, { details }: OfferOf<"hotel">): boolean {
  const place = changeIn ? findPlace(changeIn) : undefined;
  return !place || cityOf(place).id === details.city.id;
}

/** The entries that `change` asks to have replaced. */
function swappedIn(trip: Itinerary, args: TripArgs): Entry[] {
  const entries = entriesOf(trip);
  if (args.change?.endsWith("hotel"))
    return entries.filter(({ offer }) => offer?.kind === "hotel" && isToChange(args, offer));
  const rides = entries.filter(({ kind }) => kind === "train" || kind === "flight");
  const { from, end = from } = trip.wishes;
  const cityOfRide = ({ offer }: Entry, side: "from" | "to"): unknown =>
    offer && "from" in offer.details && offer.details[side].city.id;
  if (args.change === "outbound") return rides.filter((ride) => cityOfRide(ride, "from") === from.id);
  if (args.change === "return") return rides.filter((ride) => cityOfRide(ride, "to") === end.id);
  return args.change === "transport" ? rides : [];
}

/** What the arguments ask to have changed in an earlier trip. */
export function revisionOf(trip: Itinerary, args: TripArgs, wishes: Wishes, offers: Offer[]): Revision | undefined {
  if (!isRevised(trip, wishes)) return undefined;
  const refs = (test: (entry: Entry) => boolean): string[] =>
    entriesOf(trip)
      .filter(test)
      .map(({ ref }) => ref);
  const unwanted = wishes.exclude?.filter((name) => !trip.wishes.exclude?.includes(name)) ?? [];
  return {
    trip,
    drop: refs(
      (entry) => entry.ref === args.drop || (isVisit(entry) && unwanted.some((name) => isCalled(entry.title, name))),
    ),
    swap: refs((entry) => entry.ref === args.swap || swappedIn(trip, args).includes(entry)),
    soldOut: refs(({ ref, count = 1 }) =>
      offers.some(({ id, available }) => id === ref && (available ?? count) < count),
    ),
    cheaper: args.change === "cheaper",
    moves: args.move?.split("|").map((name, at) => ({ name, date: args.moveTo?.split("|")[at], half: args.moveHalf })),
  };
}

/** What was asked of the hotel and is not in its listing. */
export function lacking({ hotelWith }: TripArgs, { title, details }: OfferOf<"hotel">): string[] {
  const listed = [title, details.address ?? "", ...(details.amenities ?? [])];
  return (hotelWith?.split(", ") ?? []).filter((wish) => !mentions(listed, wish));
}

/** Drops the hotels that lack what was asked for, in each city where some hotel has it. */
export function wellEquipped(args: TripArgs, offers: Offer[]): Offer[] {
  if (!args.hotelWith || args.hotelName) return offers;
  const fitting = offers.filter((offer) => offer.kind === "hotel").filter((hotel) => lacking(args, hotel).length === 0);
  const cities = fitting.map(({ details }) => details.city.id);
  return offers.filter(
    (offer) => offer.kind !== "hotel" || fitting.includes(offer) || !cities.includes(offer.details.city.id),
  );
}

/** Where a cheaper or a better hotel is asked for, only those that are so may replace the trip's own. */
export function offersFor(args: TripArgs, trip: Itinerary | undefined, offers: Offer[]): Offer[] {
  const { change } = args;
  const grade = ({ details }: OfferOf<"hotel">): number => (details.stars ?? 0) + (details.rating ?? 0) / 10;
  // By the night, since the trip's own stay may begin a day later.
  const costOf = (offer: OfferOf<"hotel">): number =>
    quote(offer, partyFor(offer, { count: trip?.wishes.people })).total.amount / offer.details.nights;
  const isStepDown = ({ details }: OfferOf<"hotel">): boolean =>
    args.stars !== trip?.wishes.stars &&
    !args.hotelName &&
    (details.stars ?? 0) > (args.stars ?? Infinity) &&
    offers.some(
      (one) => one.kind === "hotel" && one.details.city.id === details.city.id && one.details.stars === args.stars,
    );
  return offers.filter((offer) => {
    if (offer.kind !== "hotel" || !trip || !isToChange(args, offer)) return true;
    const old = entriesOf(trip)
      .map((entry) => entry.offer)
      .find((one) => one?.kind === "hotel" && one.details.city.id === offer.details.city.id);
    // The trip's own hotel stays listed, or a city with no other would pass for one where no room is sold.
    if (old?.kind !== "hotel" || (old.code === offer.code && !isStepDown(old))) return true;
    // `stars` is a minimum, so the trip's five-star hotel would still pass when the user steps down to three.
    if (isStepDown(old)) return offer.details.stars === args.stars;
    return change === "cheaper_hotel"
      ? costOf(offer) < costOf(old)
      : change !== "comfortable_hotel" || grade(offer) > grade(old);
  });
}

/** Lets a user's saved trip, and its link, follow a revision among these results. Gives the words that say so. */
export async function followRevisions(
  runtime: BaseRuntime,
  userId: string,
  results: StepResult[],
  locale: Locale,
): Promise<string | undefined> {
  const trip = results.findLast((result) => isFrom(result, "itinerary"))?.items[0];
  const kept = trip && (await followRevision(runtime, userId, trip));
  return kept && TRIP_WORDING.followed(Boolean(kept.sharePath))[locale];
}
