import { atomsOf } from "@/lib/conversation/language/lexicon";
import { normalise } from "@/lib/platform/text/normalise";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { partyFor, quote } from "@/lib/travel/catalogue/quote";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Revision } from "@/lib/travel/itinerary/problem";
import type { Wishes } from "@/lib/travel/itinerary/wishes";
import type { TripArgs } from "./args";

const SWAPPED: Record<string, Entry["kind"][]> = {
  hotel: ["hotel"],
  cheaper_hotel: ["hotel"],
  comfortable_hotel: ["hotel"],
  transport: ["train", "flight"],
};

export const isVisit = ({ kind }: Entry): boolean => kind === "sight" || kind === "tour";

/** A trip to somewhere else is a new one, whatever was shown before it. */
export function isRevised({ wishes: before }: Itinerary, { destinations }: Wishes): boolean {
  return before.destinations.some(({ city }) => destinations.some((other) => other.city.id === city.id));
}

/** People shorten names: 熊猫基地 for 成都大熊猫繁育研究基地. */
function isCalled({ title }: Entry, name: string): boolean {
  const keys = (text: string): string[] => atomsOf(normalise(text)).map(({ key }) => key);
  const [whole, said] = [keys(title), keys(name)];
  return said.length > 0 && said.every((key) => whole.includes(key));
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
      (entry) => entry.ref === args.drop || (isVisit(entry) && unwanted.some((name) => isCalled(entry, name))),
    ),
    swap: refs(({ ref, kind }) => ref === args.swap || Boolean(SWAPPED[args.change ?? ""]?.includes(kind))),
    soldOut: refs(({ ref, count = 1 }) =>
      offers.some(({ id, available }) => id === ref && (available ?? count) < count),
    ),
    cheaper: args.change === "cheaper",
  };
}

/** Where a cheaper or a better hotel is asked for, only those that are so may replace the trip's own. */
export function offersFor({ change }: TripArgs, trip: Itinerary | undefined, offers: Offer[]): Offer[] {
  const grade = ({ details }: OfferOf<"hotel">): number => (details.stars ?? 0) + (details.rating ?? 0) / 10;
  // By the night, since the trip's own stay may begin a day later.
  const costOf = (offer: OfferOf<"hotel">): number =>
    quote(offer, partyFor(offer, { count: trip?.wishes.people })).total.amount / offer.details.nights;
  return offers.filter((offer) => {
    if (offer.kind !== "hotel" || !trip) return true;
    const old = entriesOf(trip)
      .map((entry) => entry.offer)
      .find((one) => one?.kind === "hotel" && one.details.city.id === offer.details.city.id);
    if (old?.kind !== "hotel") return true;
    return change === "cheaper_hotel"
      ? costOf(offer) < costOf(old)
      : change !== "comfortable_hotel" || grade(offer) > grade(old);
  });
}
