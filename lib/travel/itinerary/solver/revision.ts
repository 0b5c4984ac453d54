// How a revision keeps as much as it can of the trip that it revises.

import { dayOf } from "@/lib/platform/time";
import type { Offer } from "../../catalogue/offer";
import { type Entry, entriesOf } from "../itinerary";
import { isCalled } from "../names";
import type { Problem } from "../problem";
import { paceOf } from "../wishes";
import type { Base, CityDay, Need, Visit } from "./model";

/** The points (see scoring.ts) for keeping a fare, a product, a visit or its day: more than any optional gain. */
const KEPT = { fare: 3000, product: 2000, visit: 900, day: 300 };
/**
 * When the trip must get cheaper, the points for keeping an offer are scaled by this, so that what hurts least goes
 * first.
 */
const SAVING_HOLD = 0.02;

/** A key that is the same for every fare, date and language of one train, hotel or tour. */
export const productOf = ({ kind, code, title }: Offer): string => `${kind} ${code || title}`;

/** Whether a stored key names this offer's product. Release 0.1 stored the key with the title after it. */
export const isNamedBy = (key: string, offer: Offer): boolean => `${key} `.startsWith(`${productOf(offer)} `);

const keyOf = ({ offer, ref }: Entry): string => (offer ? productOf(offer) : ref);

/** The sights' ids and the products that are to stay out. A must-see or a hotel that is newly asked for comes back. */
export function declinedIn({ revision, sights, offers, wishes }: Problem): string[] {
  if (!revision) return [];
  const { trip, drop = [], swap = [] } = revision;
  const answering = (phrases: string[]): string[] =>
    sights.filter(({ mustSee }) => mustSee.some((phrase) => phrases.includes(phrase))).map(({ id }) => id);
  const wanted = answering((wishes.mustSee ?? []).filter((phrase) => !trip.wishes.mustSee?.includes(phrase)));
  const named = entriesOf(trip).filter(({ ref }) => drop.includes(ref) || swap.includes(ref));
  const givenUp = answering(sights.filter(({ id }) => drop.includes(id)).flatMap(({ mustSee }) => mustSee));
  const names = (wishes.hotels ?? []).filter((name) => !trip.wishes.hotels?.includes(name));
  const hotels = offers.filter(({ kind, title }) => kind === "hotel" && names.some((name) => isCalled(title, name)));
  const earlier = (trip.declined ?? []).filter(
    (key) => !wanted.includes(key) && !hotels.some((hotel) => isNamedBy(key, hotel)),
  );
  return [...new Set([...earlier, ...named.map(keyOf), ...givenUp])];
}

export interface Continuity {
  /** The interests that the earlier trip did not have. */
  newInterests: string[];
  toOffer(offer: Offer): number;
  toVisit(visit: Visit, day: CityDay): number;
  /** The visits that the earlier trip had on this day, in order. */
  visitsOn(day: CityDay, visits: Visit[]): Visit[];
  /** True when nothing calls for a new visit on that day. */
  isSettled(day: CityDay, base: Base): boolean;
}

export function mustSave({ wishes, revision }: Problem): boolean {
  return !!revision && (!!revision.cheaper || (wishes.budget?.amount ?? Infinity) < revision.trip.total.amount);
}

/** When the trip must get cheaper: a need for each interest, met by any visit that answered it before. */
export function interestsToKeep(problem: Problem): Need[] {
  const { wishes, revision } = problem;
  const entries = revision && mustSave(problem) ? entriesOf(revision.trip) : [];
  return (wishes.interests ?? []).flatMap((interest): Need[] => {
    const refs = entries.filter(({ matches }) => matches?.includes(interest)).map(({ ref }) => ref);
    return refs.length > 0 ? [{ limit: "budget", isMetBy: ({ ref }) => refs.includes(ref) }] : [];
  });
}

export function continuityOf(problem: Problem): Continuity {
  const { wishes, revision } = problem;
  if (!revision) {
    const newInterests = wishes.interests ?? [];
    return { newInterests, toOffer: () => 0, toVisit: () => 0, visitsOn: () => [], isSettled: () => false };
  }
  const { trip, swap = [], soldOut = [] } = revision;
  const offers = entriesOf(trip).flatMap(({ offer }) => offer ?? []);
  const products = new Set(offers.map(productOf));
  const fares = new Set(offers.map((offer) => `${productOf(offer)} ${offer.seat}`));
  const dayByKey = new Map(trip.days.flatMap(({ entries }, index) => entries.map((entry) => [keyOf(entry), index])));
  const hasMoreMoney = (wishes.budget?.amount ?? Infinity) > (trip.wishes.budget?.amount ?? Infinity);
  const hasSamePaceAndBudget = paceOf(wishes) === paceOf(trip.wishes) && !hasMoreMoney;
  const hold = mustSave(problem) ? SAVING_HOLD : 1;
  const toOffer = (offer: Offer): number =>
    fares.has(`${productOf(offer)} ${offer.seat}`) ? KEPT.fare : Number(products.has(productOf(offer))) * KEPT.product;
  const isIt = (entry: Entry, { ref, ticket }: Visit): boolean =>
    ticket ? keyOf(entry) === productOf(ticket.offer) && entry.offer?.seat === ticket.offer.seat : entry.ref === ref;
  return {
    newInterests: (wishes.interests ?? []).filter((interest) => !trip.wishes.interests?.includes(interest)),
    toOffer: (offer) => hold * toOffer(offer),
    toVisit({ ref, ticket }, { earlier = -1 }) {
      const was = dayByKey.get(ticket ? productOf(ticket.offer) : ref);
      if (was === undefined) return 0;
      return (ticket ? toOffer(ticket.offer) : KEPT.visit) + (was === earlier ? KEPT.day : 0);
    },
    visitsOn: ({ earlier = -1, index }, visits) =>
      (trip.days[earlier]?.entries ?? []).flatMap(
        (entry) => visits.find((visit) => isIt(entry, visit) && visit.hours[index]) ?? [],
      ),
    isSettled({ earlier = -1, date }, { city, arrival, departure }) {
      const before = trip.days[earlier];
      if (!before || !hasSamePaceAndBudget) return false;
      if (before.entries.some(({ ref, nights }) => !nights && [...swap, ...soldOut].includes(ref))) return false;
      const journeysBefore = before.entries
        .filter(({ kind, own }) => kind === "train" || kind === "flight" || (own && kind === "transfer"))
        .map(keyOf);
      const journeys = [arrival, departure]
        .filter(({ start }) => dayOf(start) === date)
        .flatMap(({ own, key, rides }) => (own ? key : rides.slice(0, 1).map(({ offer }) => productOf(offer))));
      if (journeys.length > 0) return journeys.every((key) => journeysBefore.includes(key));
      return journeysBefore.length === 0 && before.city.id === city.city.id;
    },
  };
}
