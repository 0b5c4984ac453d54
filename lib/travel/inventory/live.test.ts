import { describe, expect, it } from "vitest";
import { cheapest } from "@/agents/offers/picks";
import { withProviders } from "@/test/providers";
import { duffelRow } from "@/test/providers/duffel";
import { eventRow } from "@/test/providers/keyed";
import { kiwiRow, trainRow, trivagoRow } from "@/test/providers/keyless";
import { json } from "@/test/stand-in";
import { Offer } from "../catalogue/offer";
import { findPlace } from "../places";
import { geohash } from "../providers/geohash";
import { readPrice } from "../providers/trivago";
import { searchOffers } from "../search";
import { readOffer } from "./read-offer";
import { saveProducts } from "./save";

const world = withProviders({ sample: true });
const date = "2027-01-09";
const ATLANTIC = { kind: "flight", from: "London", to: "New York" };
const RAIL = { kind: "train", from: "北京", to: "上海" };
const down = (_, response) => json(response, {}, 503);

async function search(runtime, query, locale = "en") {
  const found = await searchOffers(runtime, { date, ...query }, locale);
  expect(found.items.map((item) => Offer.parse(item))).toEqual(found.items);
  return found;
}

describe("Kiwi.com", () => {
  it("is asked for all of a city's airports, and gives one person's price at each airport's own time", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    kiwi.rows = [kiwiRow(0), kiwiRow(1, { bookingUrl: "https://kiwi.com.example/1" })];
    const { items } = await search(runtime, { ...ATLANTIC, count: 2, seat: "business" });
    expect(kiwi.argsOf("search-flight")).toEqual([
      { flyFrom: "LON", flyTo: "NYC", departureDate: "09/01/2027", adults: 2, cabinClass: "C", currency: "CNY" },
    ]);
    expect(items.find(({ code }) => code === "N0700")).toMatchObject({
      price: { amount: 45_000, currency: "CNY" },
      start: "2027-01-09T09:30:00+00:00",
      end: "2027-01-09T12:45:00-05:00",
      url: "https://on.kiwi.com/0",
      details: { minutes: 495, from: { code: "LGW", city: { name: "London" } } },
    });
    expect(items.find(({ code }) => code === "N0701").url).toBe("https://www.kiwi.com");
  });

  it("is asked for a family, and for its adults alone to learn their fare", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    await search(runtime, { ...ATLANTIC, count: 4, children: [1, 15, null] });
    const heads = kiwi
      .argsOf("search-flight")
      .map(({ adults, children, infants }) => [adults, children, infants].join());
    expect(heads.sort()).toEqual(["2,,", "2,1,1"]);
  });

  it("is read in its older form, and asked in the currency of the traveller's limit", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    const times = { departure: { local: `${date}T07:50:00.000` }, arrival: { local: `${date}T15:00:00.000` } };
    const row = {
      flyFrom: "STN",
      flyTo: "EWR",
      ...times,
      layovers: [{}],
      currency: "EUR",
      deepLink: "https://on.kiwi.com/x",
    };
    Object.assign(kiwi, { isOlder: true, rows: [251, 400].map((price) => ({ ...row, price })) });
    const { items } = await search(runtime, { ...ATLANTIC, maxPrice: { amount: 30_000, currency: "EUR" } });
    expect(kiwi.argsOf("search-flight")).toMatchObject([{ passengers: { adults: 1 }, curr: "EUR" }]);
    expect(items).toMatchObject([{ code: "STN–EWR", price: { amount: 25_100 }, details: { stops: 1 } }]);
  });

  it("is not asked about a place with no airport", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    expect((await search(runtime, { ...ATLANTIC, from: "昆山" })).notice).toMatch("no airport in Kunshan");
    expect(kiwi.calls).toEqual([]);
  });
});

describe("trivago", () => {
  const STAY = { kind: "hotel", city: "London", endDate: "2027-01-11" };

  it("is told the children's ages, or counts them as adults where it takes none", async () => {
    const { runtime, trivago } = await world.start(["trivago"]);
    await search(runtime, { ...STAY, count: 4, children: [4, 9], rooms: 1 });
    trivago.isOlder = true;
    await search(runtime, { ...STAY, count: 3, children: [4], rooms: 1 });
    expect(trivago.argsOf("trivago-accommodation-radius-search")).toMatchObject([
      { adults: 2, children: 2, children_ages: "9-4" },
      { adults: 3 },
    ]);
  });

  it("gives one room's price for the stay, rated out of five, and none of its words for models", async () => {
    const { runtime, trivago } = await world.start(["trivago"]);
    trivago.rows = [trivagoRow(0, { top_amenities: "Gym", review_rating: "9.4" }), trivagoRow(1)];
    const found = await search(runtime, { ...STAY, count: 4, query: "游泳池" });
    expect(trivago.argsOf("trivago-accommodation-radius-search")).toMatchObject([
      { adults: 2, rooms: 1, latitude: 51.51 },
    ]);
    expect(found.items[0]).toMatchObject({
      title: "Harbour House 1",
      seatName: "Stayly",
      price: { amount: 123_500, currency: "CNY" },
      details: { stars: 4, rating: 4.3, nights: 2, perNight: { amount: 61_750 } },
    });
    expect(JSON.stringify(found)).not.toContain("Praise");
  });

  it("is read in its older form, which chose the currency itself", async () => {
    const { runtime, trivago } = await world.start(["trivago"]);
    const deal = {
      deals: undefined,
      currency: "GBP",
      price_per_stay: "£240",
      accommodation_url: "https://www.trivago.co.uk/1",
    };
    Object.assign(trivago, { isOlder: true, rows: [trivagoRow(0, deal)] });
    expect((await search(runtime, STAY)).items).toMatchObject([
      { price: { amount: 24_000, currency: "GBP" }, url: deal.accommodation_url },
    ]);
  });

  it.each([
    ["¥1,235", "CNY", { amount: 123_500, currency: "CNY" }],
    ["¥1,235", "JPY", { amount: 1235, currency: "JPY" }],
    ["$99.50", "CNY", { amount: 9950, currency: "USD" }],
    ["120 CHF", undefined, { amount: 12_000, currency: "CHF" }],
    ["¥1,235", "USD", undefined],
    ["1.235 €", "EUR", undefined],
    ["120", undefined, undefined],
    ["€0", "EUR", undefined],
  ])("reads %s, having asked for %s, as %o", (text, asked, money) => {
    expect(readPrice(text, asked)).toEqual(money);
  });
});

describe("12306", () => {
  const fromBeijing = {
    from_station: "北京",
    from_station_telecode: "BJP",
    to_station: "上海",
    to_station_telecode: "SHH",
  };
  const rows = [
    trainRow(0),
    trainRow(1, fromBeijing),
    trainRow(2, { from_station: "清河", from_station_telecode: "QIP" }),
  ];

  it("gives each class with what is left or its waiting list, dated from the day asked for", async () => {
    const { runtime } = await world.start(["chinaRail"]);
    const { items } = await search(runtime, RAIL);
    expect(
      items.map(({ seatName, available, waitlist, price }) => [seatName, available, waitlist, price.amount]),
    ).toEqual([
      ["Second class", null, undefined, 66_150],
      ["First class", 7, undefined, 105_800],
      ["Preferred first class", 0, undefined, 145_500],
      ["Business class", 0, true, 231_500],
    ]);
    expect(items[0]).toMatchObject({ title: "Beijing South → Shanghai Hongqiao", end: "2027-01-10T01:40:00+08:00" });
    expect(decodeURI(items[0].url)).toMatch(/^https:\/\/kyfw\.12306\.cn\/.*fs=北京南,VNP.*date=2027-01-09/);
  });

  it.each([
    [false, 1],
    [true, 6],
  ])("covers all of a city's stations, or the one named (exact server: %s)", async (isExact, calls) => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    Object.assign(chinaRail, { rows, isExact });
    const codes = async (query) =>
      (await search(runtime, { ...RAIL, seat: "second", ...query })).items.map(({ code }) => code).sort();
    expect([await codes(), chinaRail.argsOf("get-tickets").length]).toEqual([["G1", "G2", "G3"], calls]);
    expect(await codes({ from: "北京南站" })).toEqual(["G1"]);
  });

  it("knows the sale window, its own borders and the server's way of failing", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    expect((await search(runtime, { ...RAIL, date: "2027-01-23" })).notice).toMatch(/not on sale yet.*Jan 9/);
    expect((await search(runtime, { ...RAIL, to: "Paris" })).notice).toMatch("within China");
    expect(chinaRail.calls).toEqual([]);
    expect((await search(runtime, { ...RAIL, date: "2027-01-22" })).items).not.toEqual([]);
    expect((await search(runtime, { ...RAIL, to: "昆山" })).notice).toMatch("no station in Kunshan");
    chinaRail.failure = "Error: get tickets data failed. ";
    await expect(search(runtime, RAIL)).rejects.toThrow("12306 answered with an error");
  });
});

describe("Ticketmaster", () => {
  it("lists a show with no price or time apart, and drops one that is off", async () => {
    const { runtime, ticketmaster } = await world.start(["ticketmaster"]);
    const { dates } = eventRow();
    ticketmaster.rows = [
      eventRow(0),
      eventRow(1, { priceRanges: undefined }),
      eventRow(2, { dates: { ...dates, start: { localDate: date, timeTBA: true } } }),
      eventRow(3, { dates: { ...dates, status: { code: "cancelled" } } }),
      eventRow(4, { test: true }),
    ];
    const { items, unpriced } = await search(runtime, { kind: "concert", city: "London", artist: "lanterns" });
    expect(items).toMatchObject([
      { price: { amount: 4550, currency: "GBP" }, url: "https://www.ticketmaster.co.uk/event/0" },
    ]);
    expect(unpriced.map(({ url }) => url.at(-1))).toEqual(["1", "2"]);
    expect(Object.fromEntries(ticketmaster.calls[0].url.searchParams)).toMatchObject({
      keyword: "lanterns",
      startDateTime: "2027-01-09T00:00:00Z",
      endDateTime: "2027-01-10T00:00:00Z",
    });
    expect((await search(runtime, { kind: "concert", query: "rock" })).unpriced).toHaveLength(2);
    expect((await search(runtime, { kind: "concert", query: "jazz" })).unpriced).toBeUndefined();
    expect((await search(runtime, { kind: "concert", city: "上海" })).notice).toMatch("mainland China");
  });

  it("is given the place as a geohash", () => {
    expect(geohash({ latitude: 57.64911, longitude: 10.40744 })).toBe("u4pruy");
  });
});

describe("several sources", () => {
  it("are ranked and limited across currencies by the day's rates", async () => {
    const { runtime, kiwi, duffel } = await world.start(["kiwi", "duffel", "frankfurter"]);
    kiwi.rows = [kiwiRow(0, { price: 3000 }), kiwiRow(1, { price: 3300 })];
    duffel.rows = [duffelRow(0), duffelRow(1, { total_amount: "200.00" })];
    const { items, notice, rates } = await search(runtime, { ...ATLANTIC, sort: "cheapest" });
    expect(items.map(({ code }) => code)).toEqual(["ZZ101", "N0700", "ZZ100", "N0701"]);
    expect(cheapest.choose(items.toReversed(), rates).code).toBe("ZZ101");
    expect(notice).toBe("Prices in GBP and CNY are compared at the reference rate of Thu, Jan 7.");
    const limited = await search(runtime, { ...ATLANTIC, maxPrice: { amount: 310_000, currency: "CNY" } });
    expect(limited.items.map(({ code }) => code).sort()).toEqual(["N0700", "ZZ101"]);
  });

  it("never compare prices in different currencies with no rate", async () => {
    const { runtime, kiwi, duffel } = await world.start(["kiwi", "duffel"]);
    kiwi.rows = Array.from({ length: 25 }, (_, n) => kiwiRow(24 - n));
    duffel.rows = [duffelRow(1), duffelRow(0)];
    const { items, sources, notice } = await search(runtime, { ...ATLANTIC, sort: "cheapest" });
    expect([0, 1, 20, 21].map((at) => items[at].code)).toEqual(["N0700", "N0701", "ZZ100", "ZZ101"]);
    expect([sources, cheapest.choose(items).code]).toEqual([["kiwi", "duffel"], "N0700"]);
    expect(notice).toMatch("Prices are in CNY and GBP");

    const limited = await search(runtime, { ...ATLANTIC, maxPrice: { amount: 100, currency: "CNY" } });
    expect([limited.sources, limited.notice]).toEqual([["duffel"], expect.stringMatching("was not applied")]);
  });

  it("report the one that failed, and fail only together", async () => {
    const { runtime, kiwi, duffel } = await world.start(["kiwi", "duffel"]);
    kiwi.behave(down);
    const notice = "Kiwi.com answered with an error (503), so its offers are missing.";
    expect(await search(runtime, ATLANTIC)).toMatchObject({ sources: ["duffel"], notice });
    duffel.behave(down);
    await expect(search(runtime, { ...ATLANTIC, count: 2 })).rejects.toMatchObject({ code: "provider_failed" });
  });

  it("offer to drop a limit without asking again", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    const { alternatives } = await search(runtime, { ...ATLANTIC, departAfter: "20:00" });
    expect([alternatives, kiwi.argsOf("search-flight").length]).toEqual([
      [{ change: "limits", args: ["departAfter"] }],
      1,
    ]);
  });

  it("take the place of the sample of their kind only, and stand beside the operator's own stock", async () => {
    const [sample] = (await search((await world.start([])).runtime, RAIL)).items;
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    expect([sample.source, await readOffer(runtime, sample.id, "en")]).toEqual(["sample", undefined]);
    expect((await search(runtime, RAIL)).sources).toEqual(["china-rail"]);
    expect((await search(runtime, { ...RAIL, kind: "flight" })).sources).toEqual(["sample"]);

    const name = { zh: "专列", en: "Charter" };
    const fares = [{ seat: "second", price: { amount: 100, currency: "CNY" }, units: 5 }];
    const route = { place: findPlace("北京"), to: findPlace("上海"), details: { from: { name }, to: { name } } };
    const schedule = { startMinute: 600, minutes: 300 };
    await saveProducts(runtime.db, "operator", [
      { kind: "train", key: "1", code: "Y1", title: name, ...route, schedule, fares },
    ]);
    expect((await search(runtime, RAIL)).sources).toEqual(["operator", "china-rail"]);
    chinaRail.behave(down);
    expect(await search(runtime, { ...RAIL, date: "2027-01-10" })).toMatchObject({
      sources: ["operator"],
      notice: expect.stringMatching("12306"),
    });
  });
});
