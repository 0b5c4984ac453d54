// What the solver chooses among. Costs are in minor units, for the whole party.

import type { Day } from "@/lib/platform/time";
import type { Offer, OfferKind, OfferOf } from "../../catalogue/offer";
import type { Party } from "../../catalogue/quote";
import type { UnpricedShow } from "../../catalogue/unpriced-show";
import type { Location } from "../../places";
import type { DayForecast } from "../../weather/forecast";
import type { Assumption, Hardship, NoTrip, Own } from "../itinerary";
import type { Problem, SightOption } from "../problem";
import type { Leg, Stay } from "../route";
import type { Site } from "./geography";

/** The problem, with only what may be chosen. */
export interface Shelf extends Problem {
  all<Kind extends OfferKind>(...kinds: Kind[]): OfferOf<Kind>[];
  isSoldOut(offer: Offer): boolean;
}

export interface Purchase<Bought extends Offer = Offer> {
  offer: Bought;
  count: number;
  children?: Party["children"];
  cost: number;
}

export type Ride = Purchase<OfferOf<"train" | "flight">>;

/** One way to make a leg. It has no rides if the traveller arranges it, or is in that city already. */
export interface Journey {
  rides: Ride[];
  own?: Own;
  cost: number;
  rough: Hardship[];
  start: string;
  end: string;
  /** The same for all fares of the same trains and flights. */
  key: string;
  from: Site;
  to: Site;
  departs: number;
  arrives: number;
  /** When to be at the station or airport, and when one is out of it. */
  boardBy: number;
  outAt: number;
  /** The first night that needs a bed at the far end. */
  firstNight: Day;
}

/** The party's rooms in one hotel. `offer` is that of the first type. */
export interface Room {
  offer: OfferOf<"hotel">;
  types: Purchase<OfferOf<"hotel">>[];
  cost: number;
  rough: Hardship[];
  site: Site;
  /** Its stars, or as many as its price suggests. */
  grade: number;
}

export interface Visit {
  ref: string;
  title: string;
  sight?: SightOption;
  ticket?: Purchase<OfferOf<"tour" | "concert">>;
  show?: UnpricedShow;
  site: Site;
  cost: number;
  minutes: number;
  /** How long it is worth when there is time. */
  easyMinutes: number;
  /** When it can take place, for each day of the stay. */
  hours: ({ opens: number; closes: number } | undefined)[];
  /** How long before it one must be there. */
  lead: number;
  interests: string[];
  mustSee: string[];
  assumed: Assumption[];
  /** The refs of the visits that would show the same thing again. */
  repeats: Set<string>;
}

export interface CityDay {
  date: Day;
  /** Its place in the stay. */
  index: number;
  /** In a revision, the place in the earlier trip of the same day of the stay in this city. */
  earlier?: number;
  midnight: number;
  forecast?: DayForecast;
  wet: boolean;
}

export interface City extends Stay {
  place: Location;
  days: CityDay[];
  visits: Visit[];
  hasSights: boolean;
  centre: Site;
  /** Set when its nights are the traveller's to arrange. */
  own?: Own;
  /** Nothing when there is no night to buy. */
  roomsFrom(night: Day): Room[] | undefined;
  carsFor(arrival: Journey): Purchase<OfferOf<"car">>[];
}

/** The trip must hold one of the visits that meet it. */
export interface Need {
  limit: NoTrip["limit"];
  subject?: string;
  isMetBy(visit: Visit): boolean;
}

export interface Model {
  problem: Problem;
  currency: string;
  legs: (Leg & { journeys: Journey[] })[];
  cities: City[];
  needs: Need[];
  policies: Purchase<OfferOf<"insurance">>[];
  declined: string[];
  /** A hotel that was asked for by name, and is in none of the cities. */
  unknownHotel?: string;
}

/** One city's part of a trip, before the days are filled. */
export interface Base {
  city: City;
  arrival: Journey;
  departure: Journey;
  room?: Room;
  car?: Purchase<OfferOf<"car">>;
}
