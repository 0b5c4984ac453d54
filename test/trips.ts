import { addDays, type Day } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import { gather } from "@/lib/travel/itinerary/gather";
import type { Problem } from "@/lib/travel/itinerary/problem";
import { routeOf } from "@/lib/travel/itinerary/route";
import type { Wishes } from "@/lib/travel/itinerary/wishes";
import { findPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { chineseCities } from "@/lib/travel/sample/network";
import type { DayForecast } from "@/lib/travel/weather/forecast";
import { dice } from "./dice";

const SIGHTSEEING = "北京 上海 杭州 成都 西安 广州 深圳 南京 重庆 武汉 苏州 厦门 长沙 青岛 三亚".split(" ");

export const placeNamed = (name: string): Place => ({ id: findPlace(name)?.id ?? null, name });

/** `route` is the origin and the destinations, with spaces between. */
export function wishesFor(route: string, days: number, changes: Partial<Wishes> = {}): Wishes {
  const [from = "", ...cities] = route.split(" ");
  const destinations = cities.map((name) => ({ city: placeNamed(name) }));
  return { from: placeNamed(from), destinations, date: "2027-01-15", days, people: 2, ...changes };
}

export function forecastOf(date: Day, rainMm: number): DayForecast {
  const unknown = {
    high: null,
    low: null,
    rainChance: null,
    windKmh: null,
    uvIndex: null,
    sunrise: null,
    sunset: null,
  };
  return { kind: "day", city: "", date, sky: rainMm > 0 ? "rain" : "clear", rainMm, ...unknown };
}

const MUST_SEES: Record<string, string[]> = {
  北京: ["长城", "故宫", "环球影城"],
  上海: ["迪士尼", "外滩"],
  成都: ["熊猫", "都江堰", "青城山"],
  西安: ["兵马俑", "大唐不夜城"],
  杭州: ["西湖", "灵隐寺"],
};

/** A request of any shape, some of them impossible. */
function randomWishes(seed: string, today: Day, days?: number): Wishes {
  const { int, one, maybe } = dice(seed);
  const from = maybe(0.7, one(SIGHTSEEING)) ?? one(chineseCities()).name;
  const anywhere = () =>
    maybe(0.1, one(["东京", "伦敦", "洛杉矶", "桂林", "丽江"])) ??
    maybe(0.5, one(Object.keys(MUST_SEES))) ??
    one(SIGHTSEEING);
  const route = [...new Set([from, ...Array.from({ length: one([1, 1, 1, 2, 2, 3]) }, anywhere)])];
  if (route.length === 1) route.push(from === "北京" ? "上海" : "北京");
  const [length, people] = [days ?? int(route.length - 1, 2 * route.length + 3), one([1, 2, 2, 2, 3, 4, 7])];
  return wishesFor(route.join(" "), length, {
    date: addDays(today, int(0, 40)),
    people,
    rooms: maybe(0.1, int(1, people)),
    budget: maybe(0.6, { amount: 100 * people * int(300, 900) * (length + route.length), currency: "CNY" }),
    pace: maybe(0.5, one(["relaxed", "normal", "packed"] as const)),
    interests: maybe(0.5, [one(["历史", "美食", "museums"]), one(["亲子", "夜景", "gardens"])]),
    mustSee: maybe(
      0.5,
      route.slice(1).flatMap((city) => (MUST_SEES[city] ?? []).filter(() => maybe(0.6, true))),
    ),
    exclude: maybe(0.2, [one(["博物馆", "寺", "青年旅舍"])]),
    modes: maybe(0.2, [one(["train", "flight"] as const)]),
    seat: maybe(0.1, one(["first", "second", "business"])),
    stars: maybe(0.15, int(3, 5)),
    tour: maybe(0.15, one([true, false])),
    car: maybe(0.15, true),
    insurance: maybe(0.2, true),
  });
}

/** The same request with one to three of the limits on its ends, legs, rooms, parts and party. */
function withLimits(wishes: Wishes, seed: string): Wishes {
  const { int, one, maybe } = dice(`${seed} limits`);
  const { destinations, days, people } = wishes;
  const legs = [...destinations, undefined];
  const sum = (least: number, most: number) => ({ amount: 100 * int(least, most), currency: "CNY" });
  const town = () =>
    placeNamed(one(["丽江", "大理", "张家界", "苏州", "拉萨", "伦敦", "洛阳", "黄山", "延安", "曼谷"]));
  const isNew = ({ id }: Place) => destinations.every(({ city }) => city.id !== id);
  const limits: (() => Partial<Wishes>)[] = [
    () => ({ from: destinations[0]?.city, end: maybe(0.5, wishes.from) ?? destinations.at(-1)?.city }),
    () => ({ end: maybe(0.5, destinations.at(-1)?.city) ?? town() }),
    () => ({ from: [town(), town(), wishes.from].find(isNew), end: undefined }),
    () => ({ ownLegs: [int(0, destinations.length), int(0, destinations.length)] }),
    () => ({ destinations: destinations.map((stop) => ({ ...stop, ownStay: maybe(0.6, true) })) }),
    () => ({ destinations: destinations.map((stop) => ({ ...stop, nights: maybe(0.6, int(1, 3)) })) }),
    () => ({
      modes: undefined,
      legs: legs.map(() => ({ mode: maybe(0.7, one(["train", "high_speed", "flight"] as const)) })),
    }),
    () => ({
      legs: legs.map(() => one([{}, { departAfter: "12:00" }, { departBefore: "15:00" }, { arriveBefore: "20:00" }])),
    }),
    () => ({ roomTypes: one([["double"], ["twin"], ["family"], ["double", "twin"], ["twin", "twin", "family"]]) }),
    () => ({ stars: undefined, hotels: [one(["云澜 / Cloudcrest", "望庭 / Courtview", "拾步 / Tenpaces"])] }),
    () => ({ hotelBudget: sum(60 * days * people, 300 * days * people) }),
    () => ({ transportBudget: sum(400 * legs.length * people, 1200 * legs.length * people) }),
    () => ({ sightsBudget: sum(10 * people, 60 * days * people) }),
    () => ({ frail: true }),
    () => ({ people: people + 1, children: [one([0, 3, 6, null])] }),
  ];
  return Object.assign({ ...wishes }, ...Array.from({ length: int(1, 3) }, () => one(limits)()));
}

/**
 * A random problem for the solver. A third of its days have rain, and one problem in four takes in a concert, if
 * there is one.
 */
export async function randomProblem(
  runtime: Runtime,
  seed: string,
  { days, hasLimits }: { days?: number; hasLimits?: boolean } = {},
): Promise<Problem> {
  const { maybe, one } = dice(`${seed} problem`);
  const plain = randomWishes(seed, runtime.now().toISOString().slice(0, 10), days);
  const wishes = hasLimits ? withLimits(plain, seed) : plain;
  const { stays } = routeOf(wishes);
  const shows = maybe(
    0.25,
    stays.map(({ city, date, endDate }) => ({ kind: "concert" as const, city: city.name, date, endDate })),
  );
  const problem = await gather(runtime, wishes, one(["zh", "en"] as const), shows);
  wishes.concert = problem.offers.some(({ kind }) => kind === "concert") || undefined;
  const dates = Array.from({ length: wishes.days }, (_, offset) => addDays(wishes.date, offset));
  for (const { city } of stays)
    problem.forecasts[city.id ?? ""] = dates.map((date) => forecastOf(date, one([0, 0, 12])));
  return problem;
}
