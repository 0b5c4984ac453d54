import { describe, expect, it } from "vitest";
import { fromMajor } from "@/lib/platform/money";
import { dayOf } from "@/lib/platform/time";
import { importText } from "@/test/import";
import { withProviders } from "@/test/providers";
import { kiwiRow } from "@/test/providers/keyless";
import { json } from "@/test/stand-in";
import { partyFor, quote } from "../catalogue/quote";
import { circuits, destinations } from "../destinations/destinations";
import { readOffer } from "../inventory/read-offer";
import { explorePlaces } from "./explore";
import { Idea, nameOf } from "./idea";
import { MAX_LIVE_SEARCHES } from "./market";
import { WISHES } from "./wishes";

const world = withProviders({ sample: true });
const SOON = { from: "Shanghai", date: "2027-01-15", days: 3 };
const MARCH = { from: "Shanghai", date: "2027-03-01", endDate: "2027-03-31" };

async function explore(query, runtime?) {
  const found = await explorePlaces(runtime ?? (await world.start(["openMeteo"])).runtime, query, "en");
  expect(found.items.map((item) => Idea.parse(item))).toEqual(found.items);
  return { ...found, names: found.items.map(nameOf) };
}

it("has a table whose every line can be read", () => {
  for (const { city, highs, best, draws } of destinations().values()) {
    const faults = draws.filter(({ wishes, words }) => !words.en || !wishes.every((wish) => wish in WISHES));
    expect([city.name.en, highs.filter(Number.isFinite).length, faults]).toEqual([city.name.en, 12, []]);
    expect([city.kind, best.length > 0], city.name.en).toEqual([expect.stringMatching(/city|county/), true]);
  }
  expect(
    circuits()
      .flat()
      .filter(({ city }) => !destinations().has(city.id)),
  ).toEqual([]);
});

describe("on the sample", () => {
  it("totals what a hold of its offers would charge the party, for every night", async () => {
    const { runtime } = await world.start(["openMeteo"]);
    const party = { count: 3, children: [5] };
    const { items, notice } = await explore({ ...MARCH, ...party }, runtime);
    expect(items).toHaveLength(4);
    for (const { parts, total, minutes, date, endDate } of items) {
      const offers = await Promise.all(parts.map(({ offerId }) => readOffer(runtime, offerId, "en")));
      const [out, hotel, back] = offers;
      expect(offers.reduce((sum, offer) => sum + quote(offer, partyFor(offer, party)).total.amount, 0)).toBe(
        total.amount,
      );
      expect([out.start, hotel.start, hotel.end, back.start].map(dayOf)).toEqual([date, date, endDate, endDate]);
      expect(minutes).toBe(out.details.minutes);
    }
    expect(notice).toContain("3 people, Fri, Mar 5 to Sun, Mar 7 (I assumed the dates)");
  });

  it("keeps to the hours, the mode, the region and what is ruled out", async () => {
    const limits = { hours: 2, mode: "high_speed", region: "江浙沪", exclude: ["Suzhou"] };
    const { items, names } = await explore({ ...SOON, ...limits, from: "Hangzhou" });
    expect(names.toSorted()).toEqual(["Nanjing", "Ningbo", "Shanghai"]);
    expect(items.filter(({ minutes, parts }) => minutes > 120 || !/^[GCD]\d/.test(parts[0].title))).toEqual([]);
  });

  it("suggests a beach only in its season, and offers the month in which a wish is met", async () => {
    const beach = { from: "Beijing", region: "Shandong", wishes: ["beach"], days: 3 };
    const winter = await explore({ ...beach, date: "2027-02-19" });
    expect(winter.items).toEqual([]);
    expect(winter.notice).toContain("The nearest thing is Qingdao, from Thu, Jul 1");
    const summer = await explore({ ...beach, ...winter.alternatives[0].args });
    expect(summer.items.map(({ reason }) => reason)).toEqual([
      "Bathing beaches; days are usually around 28°C in July, the rainy season",
    ]);
  });

  it("finds a wish that the table lacks in the inventory's own words, and names one that nothing meets", async () => {
    const { items, notice } = await explore({ ...MARCH, wishes: ["pandas", "volcanoes"] });
    expect(items[0]).toMatchObject({ place: { name: "Chengdu" }, reason: expect.stringMatching(/panda/i) });
    expect(notice).toContain("nowhere that also meets “volcanoes”");
  });

  it("stays within a budget, and says what the cheapest costs when none does", async () => {
    const tight = await explore({ ...SOON, count: 2, budget: fromMajor(100) });
    const [cheapest] = (await explore({ ...SOON, count: 2, sort: "cheapest" })).items;
    expect(tight.items).toEqual([]);
    expect(tight.notice).toContain(`The cheapest is ${cheapest.place.name}, at ¥${cheapest.total.amount / 100}`);
    const { budget } = tight.alternatives[0].args;
    const { items } = await explore({ ...SOON, count: 2, budget });
    expect(items.map(({ id }) => id)).toContain(cheapest.id);
    expect(items.filter(({ total }) => total.amount > budget.amount)).toEqual([]);
  });

  it("applies a budget in another currency by the day's rate, and says when it has none", async () => {
    const query = { ...SOON, budget: fromMajor(120, "USD") };
    const known = await explore(query, (await world.start(["openMeteo", "frankfurter"])).runtime);
    const { CNY, USD } = known.rates.perEuro;
    expect(Math.max(...known.items.map(({ total }) => total.amount))).toBeLessThanOrEqual((12_000 * CNY) / USD);
    const { runtime } = await world.start(["openMeteo"], { FRANKFURTER_URL: "off" });
    expect((await explore(query, runtime)).notice).toContain("the limit of $120 was not applied");
  });

  it("offers the nearest served start to a town that nothing serves", async () => {
    const { items, alternatives } = await explore({ ...SOON, from: "新化" });
    expect([items, alternatives[0]]).toMatchObject([[], { args: { from: { name: "Changsha" } } }]);
  });

  it("spares a child thin air and hostels, even at the lowest price", async () => {
    const query = { from: "Lanzhou", date: "2027-07-02", days: 4, count: 2, sort: "cheapest" };
    const rough = /Xining|Hostel/g;
    expect(new Set(JSON.stringify((await explore(query)).items).match(rough)).size).toBe(2);
    expect(JSON.stringify((await explore({ ...query, children: [4] })).items)).not.toMatch(rough);
  });

  it("proposes routes whose days add up, with no night paid for while in the air", async () => {
    const { runtime } = await world.start(["openMeteo"]);
    const { items, names } = await explore({ from: "London", region: "China", days: 10, date: "2027-04-03" }, runtime);
    expect(names[0]).toBe("Beijing → Xi'an → Shanghai");
    for (const { stops, parts, leftOut } of items) {
      const [out, hotel] = await Promise.all(parts.slice(0, 2).map(({ offerId }) => readOffer(runtime, offerId, "en")));
      expect([stops.reduce((sum, { days }) => sum + days, 0), parts.length, leftOut]).toEqual([
        10,
        2 * stops.length + 1,
        [],
      ]);
      expect(dayOf(hotel.start)).toBe(dayOf(out.end));
    }
  });

  it.each([
    [{ from: "Wakanda" }, "from"],
    [{ from: "France" }, "from"],
    [{ from: "Beijing", region: "Narnia" }, "region"],
    [{ from: "Beijing", date: "2026-01-01" }, "date"],
  ])("refuses %j", async (query, field) => {
    await expect(explore(query)).rejects.toMatchObject({ code: "invalid_request", field });
  });
});

describe("the forecast", () => {
  it("takes one request for all places, and none beyond its range", async () => {
    const { runtime, openMeteo } = await world.start(["openMeteo"]);
    const { items, sources } = await explore(SOON, runtime);
    // The stand-in's warmest of these days is 3° over what it gives the latitude.
    const highs = items.map(({ stops: [{ latitude }] }) => Math.round(48 - latitude) + 3);
    expect([items.map(({ forecast }) => forecast.high), sources]).toEqual([highs, ["sample", "open-meteo"]]);
    expect((await explore(MARCH, runtime)).items.filter(({ forecast }) => forecast)).toEqual([]);
    expect(openMeteo.calls).toHaveLength(1);
  });

  it.each([
    ["429", (_, response) => json(response, {}, 429)],
    ["an HTML page", (_, response) => response.end("<html>")],
    ["too few places", (_, response) => json(response, [])],
    ["silence", () => {}],
  ])("is all that is lost on %s", async (_, handler) => {
    const { runtime, openMeteo } = await world.start(["openMeteo"], { PROVIDER_TIMEOUT_MS: "300" });
    openMeteo.behave(handler);
    const { items, sources } = await explore(SOON, runtime);
    expect([items.map(({ forecast }) => forecast), sources]).toEqual([Array(4).fill(undefined), ["sample"]]);
  });
});

describe("with providers only", () => {
  const LIVE = { SAMPLE_DATA: "0" };
  const query = { from: "London", date: "2027-01-09", days: 8 };

  it("asks within its allowance, and says so", async () => {
    const { runtime, kiwi, trivago } = await world.start(["kiwi", "trivago", "openMeteo"], LIVE);
    kiwi.rows = [];
    const { notice } = await explore(query, runtime);
    expect(kiwi.argsOf("search-flight").length).toBeGreaterThan(0);
    expect(kiwi.argsOf("search-flight").length + trivago.calls.length).toBeLessThanOrEqual(MAX_LIVE_SEARCHES);
    expect(notice).toContain("Sellers were asked about the likeliest 4 only");
  });

  it("prices their offers", async () => {
    const { runtime, kiwi } = await world.start(["kiwi", "trivago", "openMeteo"], LIVE);
    kiwi.rows = [kiwiRow(0), JSON.parse(JSON.stringify(kiwiRow(1)).replaceAll("2027-01-09", "2027-01-16"))];
    const { items, sources } = await explore({ ...query, region: "New York" }, runtime);
    expect(items.map(({ parts }) => parts.map(({ kind }) => kind))).toEqual([["flight", "hotel", "flight"]]);
    expect(sources).toEqual(["kiwi", "trivago", "open-meteo"]);
  });

  it("fails, rather than say that nothing is on sale, when they are down", async () => {
    const { runtime, kiwi } = await world.start(["kiwi", "openMeteo"], LIVE);
    kiwi.behave((_, response) => json(response, {}, 503));
    await expect(explore(query, runtime)).rejects.toThrow(/Kiwi/);
  });
});

// This comes last, since the shop's tours stay in the database.
it("suggests the places of a shop's own tours, and none of the sample's", async () => {
  const { runtime } = await world.start(["openMeteo"]);
  const tours = `线路名称,出发城市,途经,天数,团期,成人价,儿童价,余位
三亚海岛5日游,三亚,,5,2027-02-20,3000,1500,2
三亚海岛5日游,三亚,,5,2027-03-06,2800,1400,20
婺源古村3日游,上海,上饶,3,2027-03-12,900,600,20`;
  await importText(runtime, "tour", tours);
  const party = { from: "Shanghai", count: 3, children: [6] };
  const all = await explore(party, runtime);
  expect([all.names.toSorted(), all.sources]).toEqual([["Sanya", "Shangrao"], ["operator"]]);
  expect((await explore({ ...party, wishes: ["beach"] }, runtime)).items).toMatchObject([
    { date: "2027-03-06", total: fromMajor(7000), leftOut: [expect.stringContaining("the way to the tour")] },
  ]);
  expect((await explore({ ...party, wishes: ["old towns"] }, runtime)).names).toEqual(["Shangrao"]);
});
