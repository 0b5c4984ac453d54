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

/** The problem, reduced to the offers and sights that may be chosen. */
export interface Candidates extends Problem {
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
  /** The key is the same for all fares of the same trains and flights. */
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
  /** How long the visit lasts when there is time to linger. */
  easyMinutes: number;
  /** When it can take place, for each day of the stay. */
  hours: ({ opens: number; closes: number } | undefined)[];
  /** How many minutes early the traveller must be there. */
  lead: number;
  interests: string[];
  mustSee: string[];
  assumed: Assumption[];
  /** The refs of the visits that would show the same thing again. */
  repeats: Set<string>;
}

export interface CityDay {
  date: Day;
  /** The day's index in the stay. */
  index: number;
  /** In a revision: the index, in the earlier trip, of the same day of the stay in this city. */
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
  /** Set when the traveller arranges the nights here. */
  own?: Own;
  /** The choices of rooms from this night on, or undefined when there is no night to buy. */
  roomsFrom(night: Day): Room[] | undefined;
  carsFor(arrival: Journey): Purchase<OfferOf<"car">>[];
}

/** Something required, such as a must-see or a concert. The trip must have one of the visits that meet it. */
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
