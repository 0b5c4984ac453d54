// Finds the first thing that a trip requires and of which there is none at all.
import { addDays } from "@/lib/platform/time";
import type { Offer } from "../../catalogue/offer";
import type { NoTrip } from "../itinerary";
import type { Problem } from "../problem";
import type { Wishes } from "../wishes";
import type { Model, Need } from "./model";
import { prepare } from "./prepare";

/** Wishes to replace; null drops one. */
export type Change = { [Key in keyof Wishes]?: Wishes[Key] | null };
export type Cause = Pick<NoTrip, "limit" | "subject" | "date">;

export interface Shortage {
  cause: Cause;
  /** Changes that may help, the smallest first. They can be tested on the offers at hand. */
  remedies: Change[];
  /** A change that may help, but that only a new search could test. */
  guess?: Change;
}

export function changed(problem: Problem, change: Change): Problem {
  const wishes = Object.entries({ ...problem.wishes, ...change }).filter(([, value]) => value !== null);
  return { ...problem, wishes: Object.fromEntries(wishes) as Wishes };
}

/** A change that drops each of these wishes that was made, and then one that drops them all. */
export function dropping(wishes: Wishes, ...keys: (keyof Wishes)[]): Change[] {
  const singly = keys.filter((key) => wishes[key]).map((key): Change => ({ [key]: null }));
  return singly.length > 1 ? [...singly, Object.assign({}, ...singly)] : singly;
}

export function givingUp(needs: Need[], { mustSee = [] }: Wishes): Change {
  const kept = mustSee.filter((phrase) => !needs.some(({ subject }) => subject === phrase));
  return Object.fromEntries(needs.map(({ limit }) => (limit === "must_see" ? ["mustSee", kept] : [limit, null])));
}

const unlimited = (offer: Offer): Offer => ({ ...offer, available: null });

const legWithout = ({ legs }: Model): number => legs.findIndex(({ journeys }) => journeys.length === 0);

function cityWithoutRooms({ cities, legs }: Model): number {
  return cities.findIndex((city, at) =>
    legs[at]?.journeys.every(({ firstNight }) => city.roomsFrom(firstNight)?.length === 0),
  );
}

export function shortageOf(model: Model): Shortage | undefined {
  const { legs, cities, needs, policies, problem } = model;
  const { wishes, revision } = problem;
  const adults = wishes.people - (wishes.children?.length ?? 0);
  const smaller = Array.from({ length: adults - 1 }, (_, fewer) => ({ people: wishes.people - 1 - fewer }));
  const later = { date: addDays(wishes.date, 1) };
  const restocked = (): Model =>
    prepare({
      ...problem,
      offers: problem.offers.map(unlimited),
      connections: problem.connections?.map((rides) => rides.map(unlimited)),
      revision: revision && { ...revision, soldOut: [] },
    });

  if (model.unknownHotel)
    return { cause: { limit: "hotel_name", subject: model.unknownHotel }, remedies: [{ hotels: null }] };
  const leg = legs[legWithout(model)];
  if (leg) {
    const isServedIn = (other: Model): boolean => !!other.legs[legs.indexOf(leg)]?.journeys.length;
    const isFull = isServedIn(restocked());
    const hasLeft = isServedIn(prepare({ ...problem, now: new Date(0).toISOString() }));
    return {
      cause: { limit: isFull ? "seats" : "transport", subject: `${leg.from.name} → ${leg.to.name}`, date: leg.date },
      remedies: [...dropping(wishes, "seat", "notSeats", "modes", "legs"), ...(isFull ? smaller : [])],
      guess: isFull || hasLeft ? later : dropping(wishes, "legs")[0],
    };
  }
  const bedless = cities[cityWithoutRooms(model)];
  if (bedless) {
    const isFull = cityWithoutRooms(restocked()) !== cities.indexOf(bedless);
    const isOfType =
      wishes.roomTypes && cityWithoutRooms(prepare(changed(problem, { roomTypes: null }))) !== cities.indexOf(bedless);
    return {
      cause: { limit: isFull ? "rooms" : isOfType ? "room_type" : "hotel", subject: bedless.city.name },
      remedies: [...dropping(wishes, "rooms", "roomTypes", "stars", "exclude", "hotels"), ...(isFull ? smaller : [])],
      guess: dropping(wishes, "nightlyBudget", "stars")[0] ?? (isFull ? later : undefined),
    };
  }
  const carless = wishes.car && cities.find((city, at) => legs[at]?.journeys.every((one) => !city.carsFor(one).length));
  if (carless) return { cause: { limit: "car", subject: carless.city.name }, remedies: [{ car: null }] };
  if (wishes.insurance && policies.length === 0)
    return { cause: { limit: "insurance" }, remedies: [{ insurance: null }] };
  const need = needs.find(({ isMetBy }) => !cities.some(({ visits }) => visits.some(isMetBy)));
  if (!need) return undefined;

  return { cause: { limit: need.limit, subject: need.subject }, remedies: [givingUp([need], wishes)] };
}
