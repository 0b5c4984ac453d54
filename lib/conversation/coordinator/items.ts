// Pages import this file, so it must stay free of server code.
import type { LinkedOrder } from "@/lib/travel/booking/tool-result";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import type { Idea } from "@/lib/travel/explore/idea";
import type { DayFare } from "@/lib/travel/fares/calendar";
import type { GuidePassage } from "@/lib/travel/guides/api";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { SightOption } from "@/lib/travel/itinerary/problem";
import type { Journey } from "@/lib/travel/journeys/journey";
import type { Passage } from "@/lib/travel/knowledge/api";
import type { Weather } from "@/lib/travel/weather/forecast";
import type { ReplyLines } from "./step";

/** One agent's vote on one trip. A null score abstains. */
export interface Ballot {
  trip: string;
  score: number | null;
  reason: string;
}

/**
 * The type of each skill's items, by the skill's id. Its tools, its declaration and its card are held to it. `watch`
 * and `enquiry` are added beside their own schemas, since their folders import this one.
 */
export interface SkillItems {
  weather: Weather;
  train: OfferOf<"train">;
  flight: OfferOf<"flight">;
  route: Journey;
  fares: DayFare;
  concert: OfferOf<"concert"> | UnpricedShow;
  hotel: OfferOf<"hotel">;
  car: OfferOf<"car">;
  tour: OfferOf<"tour">;
  insurance: OfferOf<"insurance">;
  sight: SightOption;
  explore: Idea;
  itinerary: Itinerary;
  guide: GuidePassage;
  knowledge: Passage;
  book: LinkedOrder;
  orders: LinkedOrder;
  inspect: ReplyLines;
  exchange: ReplyLines;
  // Internal skills, which the itinerary skill expands into.
  find_connections: Journey;
  build_trips: Itinerary;
  [vote: `${string}_vote`]: Ballot;
}

/** A skill's item: the type that `SkillItems` lists for its id, or else `Own`. */
export type ItemOf<Id extends string, Own> = Id extends keyof SkillItems ? SkillItems[Id] : Own;

interface Result {
  skill: string;
  items: unknown[];
}

type From<Given, Id extends keyof SkillItems> = { skill: Id; items: SkillItems[Id][] } & Given;

/** Whether a result, or a card, is from one of these skills. If so, its items have their type. */
export function isFrom<Given extends Result, Id extends keyof SkillItems>(
  result: Given | undefined,
  ...ids: Id[]
): result is From<Given, Id> {
  return ids.some((id) => id === result?.skill);
}

/** The items that these skills gave, among any results or cards. */
export function itemsFrom<Id extends keyof SkillItems>(
  results: (Result | undefined)[],
  ...ids: Id[]
): SkillItems[Id][] {
  return results.flatMap((result): SkillItems[Id][] => (isFrom(result, ...ids) ? result.items : []));
}
