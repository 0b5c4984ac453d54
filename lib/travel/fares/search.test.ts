import { describe, expect, it, vi } from "vitest";
import { addDays, dayOf } from "@/lib/platform/time";
import { withProviders } from "@/test/providers";
import { kiwiRow } from "@/test/providers/keyless";
import { json } from "@/test/stand-in";
import { searchOffers } from "../search";
import { MAX_PROVIDER_SEARCHES } from "./live-days";
import { searchFareCalendar } from "./search";

const world = withProviders({ sample: true });
const FEBRUARY = { date: "2027-02-01", endDate: "2027-02-28" };
const ROUTE = { from: "北京", to: "上海" };
const ATLANTIC = { from: "London", to: "New York", mode: "flight" };
const yuan = (units) => ({ amount: units * 100, currency: "CNY" });
const calendar = (runtime, query) => searchFareCalendar(runtime, query, "en");
const daysWith = ({ days }, gap) => days.filter((day) => day.gap === gap).map(({ date }) => date);

async function lowest(runtime, query, kinds = ["flight"]) {
  const found = await Promise.all(
    kinds.map((kind) => searchOffers(runtime, { ...query, kind, sort: "cheapest" }, "en")),
  );
  return Math.min(...found.flatMap(({ items }) => items.map(({ price }) => price.amount)));
}

describe("a calendar of stored fares", () => {
  it.each([
    [{ mode: "flight", count: 30, departAfter: "12:00" }, ["flight"]],
    [{ arriveBefore: "14:00" }, ["train", "flight"]],
  ])("gives each day what a search of that day finds, the cheapest day first: %j", async (limits, kinds) => {
    const { runtime } = await world.start([]);
    const { items } = await calendar(runtime, { ...ROUTE, ...limits, date: "2027-02-01", endDate: "2027-02-07" });
    const prices = items.map(({ price }) => price.amount);
    const searched = items.map(({ start }) => lowest(runtime, { ...ROUTE, ...limits, date: dayOf(start) }, kinds));
    expect(new Set(items.map(({ start }) => dayOf(start))).size).toBe(7);
    expect(prices).toEqual(await Promise.all(searched));
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
  });

  it("prices both ways and both modes of two months in one query, and marks the holidays", async () => {
    const { runtime } = await world.start([]);
    await calendar(runtime, ROUTE);
    const select = vi.spyOn(runtime.db, "select");
    const { days, notice } = await calendar(runtime, {
      ...ROUTE,
      date: "2027-02-01",
      endDate: "2027-12-01",
      nights: 3,
    });
    expect(select).toHaveBeenCalledOnce();
    select.mockRestore();
    expect(days).toHaveLength(62);
    expect(notice).toMatch(/^By plane, the cheapest day is .*, from ¥.* A calendar has at most 62 days.$/);
    expect(days.filter(({ holiday }) => holiday === "Spring Festival").map(({ date }) => date.slice(5))).toEqual(
      ["05", "06", "07", "08", "09", "10", "11", "12"].map((day) => `02-${day}`),
    );
  });

  it("ranks a round trip by both ways", async () => {
    const { runtime } = await world.start([]);
    const { items } = await calendar(runtime, {
      ...ROUTE,
      mode: "flight",
      ...FEBRUARY,
      endDate: "2027-02-06",
      nights: 4,
    });
    for (const { start, total } of items) {
      const out = await lowest(runtime, { ...ROUTE, date: dayOf(start) });
      const back = await lowest(runtime, { from: "上海", to: "北京", date: addDays(dayOf(start), 4) });
      expect(total.amount).toBe(out + back);
    }
    expect(items[0].total.amount).toBe(Math.min(...items.map(({ total }) => total.amount)));
  });

  it("never starts back before it has arrived", async () => {
    const { runtime } = await world.start([]);
    const { items } = await calendar(runtime, { from: "北京", to: "广州", mode: "train", ...FEBRUARY, nights: 1 });
    expect(items).toHaveLength(28);
    for (const { end, back } of items) expect(Date.parse(back.start)).toBeGreaterThan(Date.parse(end));
  });

  it("says why a day, or every day, has nothing", async () => {
    const { runtime } = await world.start([]);
    const some = await calendar(runtime, { ...ROUTE, mode: "flight", ...FEBRUARY, maxPrice: yuan(600) });
    expect(daysWith(some, "over_limits")).toContain("2027-02-05");
    const none = await calendar(runtime, { ...ROUTE, mode: "flight", ...FEBRUARY, maxPrice: yuan(100) });
    expect(none.notice).toBe(`The lowest price is ¥${some.items[0].price.amount / 100}, which is over your limit.`);
    expect(none.alternatives).toEqual([{ change: "limits", args: ["maxPrice"] }]);
    const near = await calendar(runtime, { from: "上海", to: "杭州", mode: "flight" });
    expect(near).toMatchObject({
      notice: "We have no direct flights from Shanghai to Hangzhou on any day.",
      alternatives: [{ args: { mode: "train" } }],
    });
    expect((await calendar(runtime, { from: "苏州", to: "东京" })).notice).toContain(
      "name a day to see the ways with a change",
    );
    world.wait(14 * 60 + 30);
    expect(daysWith(await calendar(runtime, ROUTE), "departed")).toEqual(["2027-01-08"]);
  });
});

describe("a calendar of live fares", () => {
  const flightOn = (day, price) => {
    const { outbound } = kiwiRow();
    return kiwiRow(0, {
      price,
      outbound: { ...outbound, departureTime: `${day}T09:30:00`, arrivalTime: `${day}T12:45:00` },
    });
  };

  it("asks Kiwi.com for the range and then for some days, and tells unchecked days from empty ones", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    kiwi.rows = [flightOn("2027-02-17", 700), flightOn("2027-02-03", 900)];
    const found = await calendar(runtime, { ...ATLANTIC, ...FEBRUARY });
    const [range, ...days] = kiwi.argsOf("search-flight");
    expect(range).toMatchObject({ departureDate: "01/02/2027", departureDateTo: "28/02/2027" });
    expect(days).toHaveLength(MAX_PROVIDER_SEARCHES - 1);
    expect(found.items.map(({ start }) => dayOf(start))).toEqual(["2027-02-17", "2027-02-03"]);
    expect(daysWith(found, "none").map((day) => day.split("-").reverse().join("/"))).toEqual(
      days.map(({ departureDate }) => departureDate).sort(),
    );
    expect(daysWith(found, "unchecked")).toHaveLength(28 - 2 - days.length);
    expect(found.notice).toMatch(/Nothing runs on Mon, Feb 1;.*Not checked.*Tue, Feb 2;.*at most 8 times/);
  });

  it("keeps to the same number of searches for a round trip", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    kiwi.rows = [flightOn("2027-02-17", 700), flightOn("2027-02-20", 900)];
    const { items } = await calendar(runtime, { ...ATLANTIC, ...FEBRUARY, nights: 3 });
    expect(kiwi.argsOf("search-flight").length).toBeLessThanOrEqual(MAX_PROVIDER_SEARCHES);
    expect(items.map(({ total }) => total)).toEqual([yuan(1600)]);
  });

  it("leaves out the sample's trains beside real flights", async () => {
    const { runtime } = await world.start(["kiwi"]);
    const { items, notice } = await calendar(runtime, { ...ROUTE, date: "2027-01-09", endDate: "2027-01-10" });
    expect(items.map(({ source }) => source)).toEqual(["kiwi"]);
    expect(notice).toContain("Trains are left out");
  });

  it("spends no search on a day that 12306 does not sell yet", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    const found = await calendar(runtime, { ...ROUTE, mode: "train", date: "2027-01-21", endDate: "2027-01-25" });
    expect(new Set(chinaRail.argsOf("get-tickets").map(({ date }) => date))).toEqual(
      new Set(["2027-01-21", "2027-01-22"]),
    );
    expect(found.notice).toContain("Not on sale yet: Sat, Jan 23 to Mon, Jan 25.");
  });

  it("calls the days of a provider that fails unchecked, and links to another site", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    kiwi.behave((_, response) => json(response, {}, 503));
    const found = await calendar(runtime, { ...ATLANTIC, date: "2027-02-01", endDate: "2027-02-02" });
    expect(daysWith(found, "unchecked")).toHaveLength(2);
    expect(found.notice).toMatch(/Not checked.*Kiwi.com answered with an error/);
    expect(found.links.map(({ title }) => title)).toEqual(["Google Flights"]);
  });
});
