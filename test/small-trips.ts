// Small made-up problems, and their lowest cost by trying everything. Of the solver it uses only the map.

import { addDays, weekdayOf } from "@/lib/platform/time";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import type { Problem, SightOption } from "@/lib/travel/itinerary/problem";
import { cityAt, routeOf } from "@/lib/travel/itinerary/route";
import {
  hubOf,
  type Site,
  siteAt,
  siteOfAddress,
  somewhereIn,
  travelMinutes,
} from "@/lib/travel/itinerary/solver/geography";
import { dice } from "./dice";
import { wishesFor } from "./trips";

const FIRST_DAY = "2027-01-15";
const AIRPORTS = { 上海: "SHA", 北京: "PEK", 西安: "XIY" };
const ZERO = Date.parse(`${FIRST_DAY}T00:00:00+08:00`);

const iso = (minute: number) => `${new Date(ZERO + (minute + 480) * 60_000).toISOString().slice(0, 19)}+08:00`;
const minuteOf = (instant: string) => (Date.parse(instant) - ZERO) / 60_000;
const dayNumber = (date: string) => minuteOf(`${date}T00:00:00+08:00`) / 1440;
const yuan = (units: number) => ({ amount: units * 100, currency: "CNY" });

export function smallProblem(seed: string): Problem {
  const { int, one, maybe } = dice(seed);
  const route = one(["上海 北京", "上海 北京", "上海 北京 西安"]);
  const wishes = wishesFor(route, route.length > 5 ? int(2, 4) : int(1, 3), { people: int(1, 4) });
  const { legs, stays } = routeOf(wishes);
  let made = 0;
  const base = (start: number, end: number, price: number, seat = "any") => {
    const code = `X${++made}`;
    const available = one([1, 3, 9, 9, 9, null]);
    return {
      id: code,
      code,
      title: code,
      source: "operator",
      seat,
      seatName: seat,
      available,
      price: yuan(price),
      start: iso(start),
      end: iso(end),
    };
  };

  const journeys = legs.flatMap(({ from, to, date }) =>
    Array.from({ length: int(2, 4) }, (): Offer => {
      const start = dayNumber(date) * 1440 + 5 * int(60, 280);
      const stop = (city) => ({ name: city.name, city, code: AIRPORTS[city.name] });
      const ends = { from: stop(from), to: stop(to), minutes: 0 };
      return maybe(0.5, true)
        ? {
            ...base(start, start + 5 * int(18, 36), int(300, 900)),
            kind: "flight",
            details: { ...ends, airline: "", stops: 0 },
          }
        : {
            ...base(start, start + 5 * int(30, 150), int(100, 600), one(["second", "hard_sleeper"])),
            kind: "train",
            details: ends,
          };
    }),
  );
  const hotels = stays.flatMap(({ city, date, endDate }) =>
    Array.from({ length: date < endDate ? 2 : 0 }, (): Offer => {
      const [rate, nights] = [int(100, 500), dayNumber(endDate) - dayNumber(date)];
      const common = base(dayNumber(date) * 1440 + 840, dayNumber(endDate) * 1440 + 720, rate * nights);
      const details = {
        city,
        address: one(["市中心", "机场路", "延庆区"]),
        amenities: [],
        sleeps: int(1, 3),
        nights,
        perNight: yuan(rate),
      };
      return { ...common, id: `${String(made).padStart(16, "0")}_${date}_${endDate}`, kind: "hotel", details };
    }),
  );
  const shows = stays.flatMap(({ city, date, endDate }): Offer[] => {
    const start = int(dayNumber(date), dayNumber(endDate)) * 1440 + one([840, 1170]);
    return [{ ...base(start, start + 120, int(100, 500)), kind: "concert", details: { city, artist: "", venue: "" } }];
  });
  const sights = stays.flatMap(({ city }) =>
    Array.from({ length: 3 }, (): SightOption => {
      const { id, latitude, longitude } = cityAt(city);
      const [name, minutes, opens] = [`Sight ${++made}`, one([45, 90, 180, 240, 330]), 30 * int(14, 24)];
      const point = { latitude: latitude + int(-30, 30) / 100, longitude: longitude + int(-10, 10) / 100 };
      const hours = { opens, closes: opens + minutes + 30 * int(1, 10), closedOn: maybe(0.3, [int(5, 7)]) };
      const mustSee = maybe(0.35, [one(["a", "b", "c"])]) ?? [];
      const price = yuan(one([0, 20, 60, 150]));
      return {
        id: name,
        name,
        source: "operator",
        cityId: id,
        price,
        minutes,
        longestMinutes: minutes,
        point,
        ...hours,
        interests: [],
        mustSee,
      };
    }),
  );
  wishes.mustSee = [...new Set(sights.flatMap(({ mustSee }) => mustSee))];
  wishes.concert = maybe(0.2, true);
  return { wishes, locale: "en", now: iso(-1440), offers: [...journeys, ...hotels, ...shows], sights, forecasts: {} };
}

type Journey = OfferOf<"train" | "flight">;

interface Stop {
  site?: Site;
  opens: number;
  closes: number;
  minutes: number;
  lead?: number;
  /** For a meal: the hour that a long visit must span to have it inside. */
  usual?: number;
}

/** Tries every order of the stops, with each meal before or after the way to the next place. */
function fits(stops: Stop[], now: number, here: Site, end: Site, deadline: number): boolean {
  if (stops.length === 0) return now + travelMinutes(here, end) <= deadline;
  return stops.some((stop) => {
    const rest = stops.filter((other) => other !== stop);
    return (stop.site ? [stop.site] : [here, end, ...rest.flatMap(({ site }) => site ?? [])]).some((site) => {
      const start = Math.max(now + travelMinutes(here, site) + (stop.lead ?? 0), stop.opens);
      const done = start + stop.minutes;
      const isInside = ({ usual }: Stop) =>
        usual !== undefined && stop.minutes >= 300 && start <= usual && done >= usual + 60;
      return (
        done <= stop.closes &&
        fits(
          rest.filter((other) => !isInside(other)),
          done,
          site,
          end,
          deadline,
        )
      );
    });
  });
}

function everyChoice<T>(lists: T[][]): T[][] {
  return lists.reduce((ways, list) => ways.flatMap((way) => list.map((item) => [...way, item])), [[]]);
}

/** Every way to spend one stay, as its cost and the wishes that it meets. */
function waysToStay({ wishes, offers, sights }: Problem, stay, arrival: Journey, departure: Journey) {
  const city = cityAt(stay.city);
  const [byAir, awayByAir] = [arrival.kind === "flight", departure.kind === "flight"];
  const hub = hubOf(city, byAir ? arrival.details.to.code : undefined);
  const exit = hubOf(city, awayByAir ? departure.details.from.code : undefined);
  const [arrives, departs] = [minuteOf(arrival.end), minuteOf(departure.start)];
  const [first, last] = [dayNumber(stay.date), dayNumber(stay.endDate)];
  const nights = last - Math.max(first, Math.floor((arrives - 240) / 1440));
  const here = offers.filter((offer) => offer.details.city?.id === city.id);
  const beds = here.flatMap(({ kind, details, available }) => {
    const rooms = Math.ceil(wishes.people / details.sleeps);
    if (kind !== "hotel" || rooms > (available ?? rooms)) return [];
    return [{ site: siteOfAddress(city, details.address), cost: rooms * nights * details.perNight.amount, bags: 15 }];
  });
  const days = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

  const sightsOn = sights
    .filter(({ cityId }) => cityId === city.id)
    .map((sight) =>
      days
        .filter((day) => !sight.closedOn?.includes(weekdayOf(addDays(FIRST_DAY, day))))
        .map((day) => ({
          day,
          meets: sight.mustSee,
          price: sight.price.amount,
          stop: {
            site: siteAt(sight.point),
            minutes: sight.minutes,
            opens: day * 1440 + sight.opens,
            closes: day * 1440 + sight.closes,
          },
        })),
    );
  const showsOn = here
    .filter(({ kind, available }) => wishes.concert && kind === "concert" && (available ?? 9) >= wishes.people)
    .map(({ start, end, price }) => {
      const stop = { site: somewhereIn(city), minutes: 120, lead: 30, opens: minuteOf(start), closes: minuteOf(end) };
      return [{ day: Math.floor(stop.opens / 1440), meets: ["concert"], price: price.amount, stop }];
    });
  const choices = everyChoice([...sightsOn, ...showsOn].map((options) => [undefined, ...options]));

  return (nights > 0 ? beds : [{ site: hub, cost: 0, bags: 0 }]).flatMap((bed) => {
    const ready = arrives + (byAir ? 30 : 15) + travelMinutes(hub, bed.site) + bed.bags;
    const boardBy = departs - (awayByAir ? 90 : 30);
    const leaves = boardBy - travelMinutes(bed.site, exit);
    const works = (day: number, visits: Stop[]) => {
      const midnight = day * 1440;
      const meals = [
        [660, 870, 720],
        [1020, 1260, 1110],
      ]
        .map(([opens, closes, usual]) => ({
          opens: midnight + opens,
          closes: midnight + closes,
          usual: midnight + usual,
          minutes: 60,
        }))
        .filter(
          ({ opens, closes }) =>
            Math.min(closes, departs - (awayByAir ? 210 : 90)) - Math.max(opens, arrives + (byAir ? 150 : 90)) >= 60,
        );
      const [end, deadline] = day === last ? [exit, boardBy] : [bed.site, Math.min(midnight + 1440, leaves)];
      return (
        visits.length + meals.length === 0 ||
        fits([...visits, ...meals], Math.max(ready, midnight + 420), bed.site, end, deadline)
      );
    };
    return (ready <= leaves ? choices : [])
      .map((choice) => choice.filter((visit) => visit !== undefined))
      .filter((visits) => visits.length > 0)
      .filter((visits) =>
        days.every((day) =>
          works(
            day,
            visits.filter((visit) => visit.day === day).map(({ stop }) => stop),
          ),
        ),
      )
      .map((visits) => ({
        cost: bed.cost + wishes.people * visits.reduce((sum, { price }) => sum + price, 0),
        meets: visits.flatMap(({ meets }) => meets),
      }));
  });
}

/** The lowest cost of any trip, or Infinity when there is none. */
export function lowestByBruteForce(problem: Problem): number {
  const { wishes, offers } = problem;
  const { legs, stays } = routeOf(wishes);
  const wanted = [...wishes.mustSee, ...(wishes.concert ? ["concert"] : [])];
  const sitsUp = ({ kind, seat, start, end }: Offer) =>
    kind === "train" && seat === "second" && minuteOf(end) >= (Math.floor(minuteOf(start) / 1440) + 1) * 1440 + 240;
  const usable = offers.filter((offer) => (offer.available ?? 9) >= wishes.people && !sitsUp(offer)) as Journey[];
  let lowest = Number.POSITIVE_INFINITY;
  for (const journeys of everyChoice(
    legs.map(({ from }) => usable.filter(({ details }) => details.from?.city === from)),
  )) {
    const fares = wishes.people * journeys.reduce((sum, { price }) => sum + price.amount, 0);
    for (const ways of everyChoice(
      stays.map((stay, at) => waysToStay(problem, stay, journeys[at], journeys[at + 1])),
    )) {
      const cost = ways.reduce((sum, way) => sum + way.cost, fares);
      if (cost < lowest && wanted.every((wish) => ways.some(({ meets }) => meets.includes(wish)))) lowest = cost;
    }
  }
  return lowest;
}
