import { describe, expect, it } from "vitest";
import { dice } from "@/test/dice";
import { withSample, yuan } from "@/test/inventory";
import { forecastOf, placeNamed, randomProblem, wishesFor } from "@/test/trips";
import { gather } from "./gather";
import { entriesOf } from "./itinerary";
import { replaceSoldOut } from "./replace";
import { routeOf } from "./route";
import { solve } from "./solve";
import { verify } from "./verify";
import { describeNoTrip } from "./wording";

const shop = withSample();
const VISITS = ["sight", "tour", "concert"];

const ofKind = (trip, ...kinds) => entriesOf(trip).filter(({ kind }) => kinds.includes(kind));
const titles = (trip, ...kinds) => ofKind(trip, ...kinds).map(({ title }) => title);
const problemFor = (route, days, wishes = {}, more = []) =>
  gather(shop.runtime, wishesFor(route, days, wishes), "zh", more);

async function sound(problem) {
  const outcome = await solve(problem);
  expect(outcome.trips.flatMap((trip) => verify(trip, problem))).toEqual([]);
  return outcome;
}
const plan = async (...request) => sound(await problemFor(...request));

describe("a new trip", () => {
  it("comes in three styles, each of which deserves its name", async () => {
    const problem = await problemFor("上海 成都", 3, { budget: yuan(6000), mustSee: ["熊猫"] });
    const { trips, lowest } = await sound(problem);
    const [cheapest, comfortable, fullest] = trips;
    expect(trips.map(({ style }) => style)).toEqual(["cheapest", "comfortable", "most_to_see"]);
    expect(cheapest.total.amount).toBeGreaterThanOrEqual(lowest.amount);
    expect(cheapest.total.amount).toBeLessThan(Math.min(comfortable.total.amount, fullest.total.amount));
    expect(ofKind(comfortable, "hotel")[0].offer.details.stars).toBeGreaterThanOrEqual(4);
    expect(titles(fullest, "sight").length).toBeGreaterThan(titles(comfortable, "sight").length);
    for (const trip of trips) expect(titles(trip, "sight")).toContain("成都大熊猫繁育研究基地");
    expect(cheapest.leftOut).toEqual(["meals", "local_transport", "insurance"]);
    expect((await solve(structuredClone(problem))).trips).toEqual(trips);
  });

  it("pays for no hotel on a night in a sleeper, at the very offer that a search gives", async () => {
    const { trips } = await plan("上海 北京", 4, { seat: "hard_sleeper", modes: ["train"], car: true });
    const [[hotel], [car]] = [ofKind(trips[0], "hotel"), ofKind(trips[0], "car")];
    const stay = { city: "北京", date: "2027-01-16", endDate: "2027-01-18" };
    expect(hotel.nights).toBe(2);
    expect(await shop.items({ kind: "hotel", ...stay })).toContainEqual(hotel.offer);
    expect(await shop.items({ kind: "car", ...stay, departAfter: car.start.slice(11, 16) })).toContainEqual(car.offer);
  });

  it.each(["2027-01-16", "2027-01-17"])("goes indoors when it rains on %s", async (wetDay) => {
    const problem = await problemFor("上海 杭州", 4);
    problem.forecasts[placeNamed("杭州").id] = [forecastOf(wetDay, 20)];
    for (const { days } of (await sound(problem)).trips) {
      const sights = days.find(({ wet }) => wet).entries.filter(({ kind }) => kind === "sight");
      expect(sights.filter(({ indoor }) => indoor).length).toBeGreaterThan(sights.length / 2);
    }
  });

  it("follows interests, pace and exclusions, and names an interest that it cannot follow", async () => {
    const wishes = { interests: ["乐园", "滑雪"], exclude: ["博物馆"] };
    const [[relaxed], [packed]] = [
      (await plan("南京 上海", 4, { ...wishes, pace: "relaxed" })).trips,
      (await plan("南京 上海", 4, { ...wishes, pace: "packed" })).trips,
    ];
    expect(titles(relaxed, ...VISITS).join()).toMatch(/迪士尼/);
    expect(titles(packed, ...VISITS).join()).not.toMatch(/博物馆|天文馆/);
    expect(relaxed.unmet).toEqual(["滑雪"]);
    expect(titles(packed, "sight").length).toBeGreaterThan(titles(relaxed, "sight").length);
  });

  it("sees neighbours on one day, one Great Wall only, and no museum on its closing day", async () => {
    for (const trip of (await plan("西安 北京", 7, { mustSee: ["长城"] })).trips) {
      expect(titles(trip, ...VISITS).filter((title) => title.includes("长城"))).toHaveLength(1);
      expect(trip.days[3].entries.map(({ title }) => title)).not.toContain("故宫博物院");
    }
    const [trip] = (await plan("重庆 成都", 4, { mustSee: ["武侯祠", "锦里"] })).trips;
    const dayOf = (name) => trip.days.findIndex(({ entries }) => entries.some(({ title }) => title === name));
    expect(dayOf("武侯祠")).toBe(dayOf("锦里古街"));
  });

  it("takes in a concert, a tour, a car and insurance across two cities", async () => {
    const [show] = await shop.items({ kind: "concert", city: "上海", date: "2027-01-15", endDate: "2027-03-15" });
    const date = show.start.slice(0, 10);
    const wishes = { date, people: 6, concert: true, tour: true, car: true, insurance: true };
    const { trips } = await plan("南京 上海 杭州", 5, wishes, [{ kind: "concert", city: "上海", date }]);
    for (const trip of trips) {
      expect(["concert", "tour", "car", "insurance", "hotel"].map((kind) => ofKind(trip, kind).length)).toEqual([
        1, 1, 2, 1, 2,
      ]);
    }
  });

  it("lists a day in the order of the clock, with the car among the rest", async () => {
    for (const trip of (await plan("上海 杭州", 2, { car: true })).trips) {
      const starts = entriesOf(trip).map(({ start }) => start);
      expect(starts).toEqual(starts.toSorted());
    }
  });

  it("shares out the nights that were not given", () => {
    const wishes = wishesFor("上海 北京 西安 成都", 9);
    wishes.destinations[1].nights = 1;
    expect(routeOf(wishes).legs.map(({ date }) => date.slice(8))).toEqual(["15", "19", "20", "23"]);
  });

  it("lets other work run while it solves, and stops when it is told to", async () => {
    const problem = await problemFor("上海 北京 西安", 12);
    const stop = new AbortController();
    setImmediate(() => stop.abort(new Error("stopped")));
    await expect(solve(problem, stop.signal)).rejects.toThrow("stopped");
  });
});

describe("no trip", () => {
  it.each([
    ["上海 北京", 3, { budget: yuan(200) }, "budget", ["budget"]],
    ["成都 苏州", 4, { modes: ["flight"] }, "transport", ["modes"]],
    ["上海 北京", 3, { people: 20, seat: "business" }, "seats", ["seat"]],
    ["上海 北京", 3, { mustSee: ["故宫", "埃菲尔铁塔"] }, "must_see", ["mustSee"]],
    ["上海 北京", 1, { mustSee: ["故宫", "环球影城"] }, "must_see", ["mustSee"]],
    [
      "成都 苏州",
      4,
      { modes: ["flight"], concert: true, budget: yuan(10) },
      "transport",
      ["modes", "concert", "budget"],
    ],
  ])("%s in %i days with %j names the limit, and a change that works", async (route, days, wishes, limit, keys) => {
    const { noTrip } = await plan(route, days, wishes);
    expect([noTrip.limit, Object.keys(noTrip.change)]).toEqual([limit, keys]);
    const change = Object.fromEntries(Object.entries(noTrip.change).map(([key, value]) => [key, value ?? undefined]));
    expect((await plan(route, days, { ...wishes, ...change })).lowest).toEqual(noTrip.from);
    expect(describeNoTrip(noTrip, "en")).toMatch(/from ¥[\d,.]+\.$/);
  });

  it("suggests a day more when the journeys take all the time, and gives no price for it", async () => {
    const { noTrip } = await plan("北京 悉尼", 1);
    expect(describeNoTrip(noTrip, "zh")).toBe("除去路上的时间，来不及游玩。可以试试改为 2 天。");
  });
});

describe("a revision", () => {
  const refs = (trip) => entriesOf(trip).flatMap(({ kind, ref }) => (["meal", "transfer"].includes(kind) ? [] : ref));

  async function revise(change, wishes = {}, days = 4) {
    const trip = (await plan("上海 北京", 4, { mustSee: ["故宫"] })).trips.find(({ style }) => style === "comfortable");
    const problem = await problemFor("上海 北京", days, { mustSee: ["故宫"], ...wishes });
    const [revised] = (await sound({ ...problem, revision: { trip, ...change(trip) } })).trips;
    const kindsOnlyIn = (one, other) =>
      entriesOf(one).flatMap(({ ref, kind }) => (refs(one).includes(ref) && !refs(other).includes(ref) ? kind : []));
    return { trip, revised, problem, gone: kindsOnlyIn(trip, revised), added: kindsOnlyIn(revised, trip) };
  }

  it("changes the hotel alone, and does not go back to one that was declined", async () => {
    const swap = (trip) => ({ swap: [ofKind(trip, "hotel")[0].ref] });
    const { trip, revised, problem, gone, added } = await revise(swap);
    expect([gone, added]).toEqual([["hotel"], ["hotel"]]);
    const [third] = (await sound({ ...problem, revision: { trip: revised, ...swap(revised) } })).trips;
    expect(new Set([trip, revised, third].flatMap((one) => titles(one, "hotel"))).size).toBe(3);
  });

  it("drops a sight, even a must-see, and puts nothing in its place", async () => {
    const { gone, added } = await revise((trip) => ({
      drop: [entriesOf(trip).find((one) => one.title === "故宫博物院").ref],
    }));
    expect([gone, added]).toEqual([["sight"], []]);
  });

  it("adds a day, and keeps the way there, the hotel and the sights", async () => {
    const { trip, revised } = await revise(() => ({}), {}, 5);
    expect(refs(revised)[0]).toBe(refs(trip)[0]);
    expect(titles(revised, "hotel")).toEqual(titles(trip, "hotel"));
    expect(titles(revised, "sight")).toEqual(expect.arrayContaining(titles(trip, "sight")));
    expect(titles(revised, "sight").length).toBeGreaterThan(titles(trip, "sight").length);
  });

  it("makes room for a new interest", async () => {
    const { revised, gone } = await revise(() => ({}), { interests: ["动物"] });
    expect(titles(revised, "sight")).toContain("北京动物园");
    expect(gone.length).toBeLessThanOrEqual(1);
  });

  it("saves a twentieth or more and keeps the sights, until nothing is cheaper", async () => {
    const { trip, revised, problem } = await revise(() => ({ cheaper: true }));
    expect(revised.total.amount).toBeLessThanOrEqual(0.95 * trip.total.amount);
    expect(titles(revised, "sight").sort()).toEqual(titles(trip, "sight").sort());
    const { lowest } = await solve(problem);
    const { noTrip } = await solve({ ...problem, revision: { trip: { ...revised, total: lowest }, cheaper: true } });
    expect(noTrip).toEqual({ limit: "cheaper", from: lowest });
  });

  it("gives up what answers an interest last", async () => {
    const problem = await problemFor("上海 成都", 3, { interests: ["熊猫"], budget: yuan(6000) });
    let trip = (await sound(problem)).trips.at(-1);
    for (let times = 0; times < 3; times++) {
      [trip] = (await sound({ ...problem, revision: { trip, cheaper: true } })).trips;
      expect(trip.unmet).toEqual([]);
    }
  });

  it("replaces what has sold out, and nothing else", async () => {
    const [trip] = (await plan("上海 北京", 3)).trips;
    const [hotel] = ofKind(trip, "hotel");
    const [replaced] = (await replaceSoldOut(shop.runtime, trip, [hotel.ref], "zh")).trips;
    expect(refs(trip).filter((ref) => !refs(replaced).includes(ref))).toEqual([hotel.ref]);
    expect(titles(replaced, "hotel")).toEqual([hotel.title]);
  });
});

const REQUESTS = 200;

it(`gives only sound trips for ${REQUESTS} random requests: new ones, tight ones and revisions`, async () => {
  let [requests, answered] = [0, 0];
  for (let seed = 0; requests < REQUESTS; seed++) {
    const problem = await randomProblem(shop.runtime, `request ${seed}`);
    const ask = async (changes) => {
      const outcome = await solve({ ...problem, ...changes });
      const faults = outcome.trips.flatMap((trip) => verify(trip, { ...problem, ...changes }));
      expect(faults, `seed ${seed}`).toEqual([]);
      requests++;
      answered += Number(outcome.trips.length > 0);
      return outcome;
    };
    const { trips, lowest } = await ask({});
    if (trips.length === 0) continue;
    const { one, int } = dice(`revision ${seed}`);
    const trip = one(trips);
    const budget = { ...lowest, amount: lowest.amount + int(0, 50_000) };
    expect((await ask({ wishes: { ...problem.wishes, budget } })).trips).not.toEqual([]);
    expect((await ask({ revision: { trip } })).trips[0].days, `seed ${seed}`).toEqual(trip.days);
    await ask({ revision: { trip, cheaper: true } });
    const { ref, kind } = one(entriesOf(trip).filter(({ count }) => count));
    await ask({ revision: { trip, [kind === "sight" ? one(["drop", "swap"]) : one(["swap", "soldOut"])]: [ref] } });
  }
  expect(answered).toBeGreaterThan(0.8 * REQUESTS);
}, 300_000);
