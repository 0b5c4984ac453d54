import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { products, stock } from "@/db/schema/inventory";
import { chance } from "@/lib/platform/chance";
import { addDays, dayOf } from "@/lib/platform/time";
import { yuan } from "@/test/inventory";
import { openTestRuntime } from "@/test/runtime";
import { routeTitle, toRows } from "../catalogue/product";
import { quote } from "../catalogue/quote";
import { runningDays } from "../catalogue/schedule";
import { toOffers } from "../inventory/listing";
import { saveProducts } from "../inventory/save";
import { selectListings } from "../inventory/select";
import { findPlace } from "../places";
import { connects, findJourneys, Journey, totalFor } from ".";
import { alightingMinutes, boardingMinutes, rideOf, roadMinutes, spotAt } from "./allowances";
import { describeTrade } from "./describe";
import { modeOf } from "./journey";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ SAMPLE_DATA: "0" });
});
afterAll(() => runtime?.close());

let lastDay = "2027-02-01";

/** Saves services that run for four days from a day of their own, and gives that day. */
async function timetable(services) {
  const firstDay = addDays(lastDay, 5);
  lastDay = addDays(firstDay, 3);
  await runtime.db.update(products).set({ onSale: false });
  const drafts = services.map(([code, from, to, clock, minutes, price, { weekdays = 127, ...fare } = {}]) => {
    const [place, end] = [findPlace(from), findPlace(to)];
    const kind = place.kind === "airport" ? "flight" : "train";
    const [cheap, dear] = kind === "train" ? ["second", "first"] : ["economy", "business"];
    const startMinute = typeof clock === "number" ? clock : 60 * clock.slice(0, 2) + Number(clock.slice(3));
    return {
      kind,
      key: code + firstDay,
      code,
      title: routeTitle(place.name, end.name),
      details: { from: { name: place.name, code: place.code }, to: { name: end.name, code: end.code } },
      place,
      to: end,
      schedule: { startMinute, minutes, firstDay, lastDay, weekdays },
      fares: [
        { seat: cheap, price: yuan(price), units: 9, ...fare },
        { seat: dear, price: yuan(2 * price), units: 3 },
      ],
    };
  });
  await saveProducts(runtime.db, "operator", drafts);
  return { date: firstDay, drafts };
}

async function find(query, locale = "en") {
  const found = await findJourneys(runtime, query, locale);
  expect(found.items.map((item) => Journey.parse(item))).toEqual(found.items);
  return { ...found, codes: found.items.map(({ legs }) => legs.map(({ code }) => code).join("+")) };
}

describe("against brute force", () => {
  const STOPS = {
    北京: ["北京南", "北京西", "PEK", "PKX"],
    上海: ["上海虹桥", "上海站", "PVG", "SHA"],
    武汉: ["武汉站", "汉口", "WUH"],
    西安: ["西安北", "XIY"],
    成都: ["成都东", "CTU", "TFU"],
    东京: ["HND", "NRT"],
  };
  const CITIES = Object.keys(STOPS);

  function randomServices(seed) {
    return Array.from({ length: 70 }, (_, n) => {
      const draw = (name, size) => Math.floor(size * chance(`${seed} ${n} ${name}`));
      const from = draw("from", 6);
      const ends = [CITIES[from], CITIES[(from + 1 + draw("to", 5)) % 6]];
      const isFlight = ends.includes("东京") || draw("kind", 2) === 0;
      const stops = ends.map((city, at) => {
        const own = STOPS[city].filter((stop) => /^[A-Z]/.test(stop) === isFlight);
        return own[draw(`stop ${at}`, own.length)];
      });
      // The far corners are joined only by slow, dear services, so that changes have something to win.
      const far = Math.abs(CITIES.indexOf(ends[0]) - CITIES.indexOf(ends[1])) ** 2;
      const price = 20 * far + draw("price", 100) + 10;
      const fare = {
        units: 1 + draw("units", 6),
        childPrice: 25 * price * draw("child", 4),
        weekdays: 127 - draw("days", 8),
      };
      return [`X${n}`, ...stops, 5 * draw("start", 288), 40 + 40 * far + draw("long", 200), price, fare];
    });
  }

  /** Every fare on every chain of up to three legs, as [minutes, cost, legs, its one mode]. */
  async function bruteForce({ from, to, date, via, count, children }) {
    const last = addDays(date, 3);
    const listings = await selectListings(runtime, { where: eq(products.onSale, true) }, [date, last]);
    const offers = listings
      .flatMap((one) => [...runningDays(one.product, date, last)].flatMap((day) => toOffers(one, { date: day }, "en")))
      .filter(({ available }) => available >= count);
    const [home, goal] = [findPlace(from), findPlace(to)];
    const citiesOf = (legs) => [home.id, ...legs.map(({ details }) => details.to.city.id)];
    const longer = (chains) =>
      chains.flatMap((legs) =>
        offers
          .filter((next) => !citiesOf(legs).includes(next.details.to.city.id) && connects(legs.at(-1), next))
          .map((next) => [...legs, next]),
      );
    const direct = offers.filter(({ details, start }) => details.from.city.id === home.id && dayOf(start) === date);
    const ones = direct.map((offer) => [offer]);
    const twos = longer(ones);
    return [...ones, ...twos, ...longer(twos)]
      .filter((legs) => citiesOf(legs).at(-1) === goal.id && (!via || citiesOf(legs).includes(findPlace(via).id)))
      .map((legs) => {
        const [first, final] = [rideOf(legs[0]), rideOf(legs.at(-1))];
        const aboard = (Date.parse(legs.at(-1).end) - Date.parse(legs[0].start)) / 60_000;
        const before = roadMinutes(spotAt(home), first.from) + boardingMinutes(first);
        const after = alightingMinutes(final) + roadMinutes(final.to, spotAt(goal));
        const cost = legs.reduce((sum, leg) => sum + quote(leg, { count, children }).total.amount, 0);
        return [before + aboard + after, cost, legs.length, modeOf(legs)];
      });
  }

  /** Less those that another beats, where each hour more must save a share of the fare, and a change is four. */
  function unbeaten(scores, saving) {
    const beats = (a, b) =>
      a[0] <= b[0] &&
      a[1] * (1 - saving) ** ((b[0] - a[0]) / 60 + 4 * (b[2] - a[2])) <= b[1] &&
      a[2] <= b[2] &&
      `${a}` !== `${b}`;
    return scores.filter((score) => !scores.some((other) => beats(other, score))).map(String);
  }

  it("finds the journeys that no other beats, and besides only a mode's own best, on seeded timetables with closed days", async () => {
    const lengths = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const { date, drafts } = await timetable(randomServices(seed));
      const closed = drafts.filter(({ key }) => chance(key) < 0.25).map((draft) => toRows("operator", draft).fares[0]);
      await runtime.db
        .insert(stock)
        .values(closed.map(({ id }, at) => ({ fareId: id, day: addDays(date, at % 2), isClosed: true })));
      for (const wanted of [
        { from: "北京", to: "东京", count: 1 },
        { from: "东京", to: "上海", count: 4, children: [1, 8], sort: "cheapest" },
        { from: "成都", to: "北京", count: 2, via: "武汉" },
      ]) {
        const { items } = await find({ ...wanted, date, limit: 99 });
        const found = items.map(
          (one) => `${[one.minutes, totalFor(one, wanted).amount, one.legs.length, modeOf(one.legs)]}`,
        );
        const [all, saving] = [await bruteForce({ ...wanted, date }), wanted.sort ? 0 : 0.01];
        const [trains, flights] = ["train", "flight"].map((mode) => all.filter((score) => score[3] === mode));
        const fast = trains.filter(([time]) => trains.every(([other]) => time <= 1.25 * other));
        const allowed = [all, trains, fast, flights].flatMap((scores) => unbeaten(scores, saving));
        const where = `seed ${seed}, from ${wanted.from}`;
        expect(found, where).toEqual(expect.arrayContaining(unbeaten(all, saving)));
        expect(allowed, where).toEqual(expect.arrayContaining(found));
        for (const { legs } of items) lengths.add(legs.length);
      }
    }
    expect(lengths).toEqual(new Set([1, 2, 3]));
  });
});

describe("a change", () => {
  it.each([
    ["at one station", "上海虹桥", "杭州东", 30],
    ["to another station", "上海站", "杭州东", 15 + 40 + 30],
    ["to a flight at home", "PVG", "HGH", 15 + 75 + 90],
    ["to a flight abroad", "PVG", "HND", 15 + 75 + 150],
  ])("%s takes its least time, and not a minute less", async (_, stop, end, least) => {
    const { date } = await timetable([
      ["G1", "北京南", "上海虹桥", "07:00", 300, 500],
      ["A1", stop, end, 12 * 60 + least - 1, 60, 10],
      ["A2", stop, end, 12 * 60 + least, 60, 20],
    ]);
    const { codes, items } = await find({ from: "北京", to: end, date });
    expect(codes).toEqual(["G1+A2"]);
    expect(items[0]).toMatchObject({ total: yuan(520), changes: [{ minutes: least, isOvernight: false }] });
  });

  it("may follow a night on the train or in the city, and counts time across zones", async () => {
    const { date } = await timetable([
      ["Z1", "西安北", "北京西", "20:00", 24 * 60, 100],
      ["CA1", "PEK", "HND", "09:00", 180, 900],
    ]);
    const [journey] = (await find({ from: "西安", to: "东京", date })).items;
    expect(journey.end).toBe(`${addDays(date, 2)}T13:00:00+09:00`);
    expect(journey.changes).toMatchObject([{ minutes: 13 * 60, isOvernight: true }]);
    expect(journey.minutes).toBe((Date.parse(journey.to.at) - Date.parse(journey.from.at)) / 60_000);
  });
});

describe("the few that are shown", () => {
  const ends = { from: "北京", to: "上海" };

  it("have a fast train beside the cheapest, and no day on the way that saves next to nothing", async () => {
    const { date } = await timetable([
      ["MU1", "PEK", "SHA", "15:00", 120, 500],
      ["MU3", "PEK", "SHA", "09:00", 20 * 60, 480],
      ["G1", "北京南", "上海虹桥", "07:00", 300, 600],
      ["Z7", "北京站", "上海站", "19:30", 660, 100],
    ]);
    expect((await find({ ...ends, date })).codes.sort()).toEqual(["G1", "MU1", "Z7"]);
    expect((await find({ ...ends, date, mode: "flight" })).codes).toEqual(["MU1"]);
    expect((await find({ ...ends, date, mode: "flight", sort: "cheapest" })).codes).toEqual(["MU3", "MU1"]);
  });

  it("lead with the evening's flight before an early meeting, and not with a day and a night on a train", async () => {
    const { date } = await timetable([
      ["MU1", "PEK", "SHA", "19:00", 120, 450],
      ["K1", "北京站", "上海站", "13:00", 19 * 60, 170],
      ["D7", "北京站", "上海站", "20:00", 12 * 60, 440],
    ]);
    expect((await find({ ...ends, date: addDays(date, 1), arriveBefore: "10:00" })).codes[0]).toBe("MU1");
  });
});

describe("between two cities", () => {
  const ends = { from: "北京", to: "上海" };
  let date;
  beforeAll(async () => {
    ({ date } = await timetable([
      ["G1", "北京南", "上海虹桥", "07:00", 270, 600],
      ["G3", "北京南", "上海虹桥", "08:20", 280, 600],
      ["G5", "北京南", "上海虹桥", "09:00", 270, 600],
      ["Z7", "北京站", "上海站", "19:30", 720, 700],
      ["MU1", "PEK", "SHA", "15:00", 120, 505],
    ]));
  });

  it("keeps the best of a mode that is beaten, and names the trade", async () => {
    const { codes, items } = await find({ ...ends, date });
    expect(codes).toEqual(["MU1", "G1"]);
    expect(describeTrade(items[1], items[0], "en")).toBe("¥95 more, 55m longer");
    expect(describeTrade(items[0], items[1], "zh", { count: 2 })).toBe("省¥190，快55分");
  });

  it("works back from a meeting, to the day before if need be", async () => {
    const meeting = { from: "北京", to: "陆家嘴", date };
    const { codes, items } = await find({ ...meeting, arriveBefore: "14:00" });
    expect([codes, items[0].from.at, items[0].to.at]).toEqual([
      ["G3"],
      `${date}T07:20:00+08:00`,
      `${date}T14:00:00+08:00`,
    ]);
    const early = await find({ ...meeting, date: addDays(date, 1), arriveBefore: "09:00" });
    expect(early.codes).toContain("Z7");
    expect(early.notice).toMatch("leave the day before");
  });

  it("counts the earliest time from the door, when that is a landmark", async () => {
    const trains = { to: "上海", date, mode: "train", departAfter: "08:00", sort: "earliest" };
    expect((await find({ ...trains, from: "北京" })).codes).toEqual(["G3"]);
    expect((await find({ ...trains, from: "天坛" })).codes).toEqual(["G5"]);
  });

  it("goes to the nearest served city, and says how far is left", async () => {
    const { items, notice } = await find({ from: "北京", to: "周庄", date });
    expect(items[0].to).toMatchObject({ name: "Zhouzhuang", km: 47 });
    expect(notice).toMatch(/no trains or flights for Zhouzhuang itself.* 47 km/);
  });

  it.each([
    [{ count: 10 }, "No journey has 10 places", ["count"]],
    [{ via: "武汉" }, "connect in Wuhan", ["via"]],
    [{ arriveBefore: "08:00" }, "nothing gets you there by 08:00", ["arriveBefore"]],
    [{ to: "拉萨" }, "for Lhasa or anywhere near it"],
    [{ from: "SHA", to: "陆家嘴" }, "17 km apart in one city"],
  ])("gives the true reason for nothing: %o", async (changes, reason, args?) => {
    const { items, notice, alternatives = [] } = await find({ ...ends, date, ...changes });
    expect([items, alternatives.find(({ change }) => change === "limits")?.args]).toEqual([[], args]);
    expect(notice).toMatch(reason);
  });

  it.each([{ to: "北京" }, { via: "上海" }, { via: "江苏" }, { to: "Wakanda" }, { date: "2020-01-01" }])(
    "refuses %o",
    (changes) => expect(find({ ...ends, date, ...changes })).rejects.toMatchObject({ code: "invalid_request" }),
  );
});
