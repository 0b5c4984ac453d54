import { fromMajor } from "@/lib/platform/money";
import { addDays, type Day } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import type { ExploreQuery } from "@/lib/travel/explore/criteria";
import { explorePlaces } from "@/lib/travel/explore/explore";
import { type FareQuery, searchFareCalendar } from "@/lib/travel/fares/search";
import { findJourneys } from "@/lib/travel/journeys";
import type { Found } from "@/lib/travel/result";
import { searchOffers } from "@/lib/travel/search";

export interface Case {
  name: string;
  /** The most that it may take: as a multiple of the plain search, and with ten times the timetable, of its own time. */
  limit?: number;
  growthLimit?: number;
  /** It must find something. `date` is some days ahead. */
  search(runtime: Runtime, date: Day): Promise<Found>;
}

export const PLAIN: Case = {
  name: "trains, Beijing to Shanghai",
  search: (runtime, date) => searchOffers(runtime, { kind: "train", from: "北京", to: "上海", date }, "zh"),
};

const route = (name: string, from: string, to: string): Case => ({
  name: `route, ${name}`,
  limit: 5,
  growthLimit: 3,
  search: (runtime, date) => findJourneys(runtime, { from, to, date }, "zh"),
});

// Beyond the forecast's range, so that no weather service is timed.
const explore = (name: string, query: ExploreQuery): Case => ({
  name: `explore, ${name}`,
  limit: 15,
  search: (runtime, date) => explorePlaces(runtime, { ...query, date: addDays(date, 21) }, "zh"),
});

const fares = (name: string, query: FareQuery): Case => ({
  name: `a month of fares, ${name}`,
  limit: 5,
  search: (runtime, date) => searchFareCalendar(runtime, { ...query, date, endDate: addDays(date, 30) }, "zh"),
});

export const CASES: Case[] = [
  explore("from Shanghai", { from: "上海" }),
  explore("food and pandas on a budget", {
    from: "北京",
    count: 2,
    wishes: ["food", "pandas"],
    budget: fromMajor(5000),
  }),
  explore("ten days in China", { from: "伦敦", region: "中国", days: 10 }),
  fares("trains and flights, Beijing to Shanghai", { from: "北京", to: "上海" }),
  fares("flights, Beijing to Shanghai and back", { from: "北京", to: "上海", mode: "flight", nights: 3 }),
  route("Suzhou to Tokyo", "苏州", "东京"),
  route("Lijiang to New York", "丽江", "纽约"),
  route("Beijing to Shanghai", "北京", "上海"),
];
