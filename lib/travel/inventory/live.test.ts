import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { registry } from "@/agents";
import { cheapest } from "@/agents/offers/picks";
import { examineProviders } from "@/lib/operator/doctor/providers";
import { runTool } from "@/lib/protocols/mcp/run-tool";
import { startChat } from "@/test/chat";
import { withProviders } from "@/test/providers";
import { duffelRow } from "@/test/providers/duffel";
import { eventRow } from "@/test/providers/keyed";
import { kiwiRow, trainRow, trivagoRow } from "@/test/providers/keyless";
import { json } from "@/test/stand-in";
import { Offer } from "../catalogue/offer";
import { entriesOf } from "../itinerary/itinerary";
import { findPlace } from "../places";
import { geohash } from "../providers/ticketmaster";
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

  it("has failed when it gives an error and no flights, and is asked again next time", async () => {
    const { runtime, kiwi } = await world.start(["kiwi"]);
    Object.assign(kiwi, { rows: [], error: "Upstream search timed out" });
    await expect(search(runtime, ATLANTIC)).rejects.toThrow("Kiwi.com answered with an error");
    Object.assign(kiwi, { rows: [kiwiRow()], error: null });
    expect((await search(runtime, ATLANTIC)).items).toHaveLength(1);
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

  it.each([
    ["0.3.10", false],
    ["0.4.0", true],
  ])("is sent requests that overlap only if its version can take them (%s)", async (version, mayOverlap) => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    Object.assign(chinaRail, { rows, isExact: true, version });
    let [open, most] = [0, 0];
    chinaRail.behave(async (call, response, usual) => {
      most = Math.max(most, ++open);
      await sleep(call.body?.params?.name === "get-tickets" ? 40 : 0);
      open -= 1;
      usual(call, response);
    });
    const days = [date, "2027-01-10"];
    const found = await Promise.all(days.map((day) => search(runtime, { ...RAIL, seat: "second", date: day })));
    expect([found.map(({ items }) => items.length), most > 1]).toEqual([[3, 3], mayOverlap]);
  });

  it("gives the trains that it has found, and says so, when time runs short for the rest", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    Object.assign(chinaRail, { rows, isExact: true });
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now");
    onTestFinished(() => clock.mockRestore());
    clock.mockImplementation(() => now() + (chinaRail.argsOf("get-tickets").length < 4 ? 0 : 14_000));
    const { items, notice } = await search(runtime, { ...RAIL, seat: "second" });
    expect(chinaRail.argsOf("get-tickets")).toHaveLength(4);
    expect([items.length, notice]).toEqual([2, expect.stringContaining("too slow for every station")]);
  });

  it("has the doctor give the version and the command that work", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    Object.assign(chinaRail, { version: "0.3.9", failure: "Error: get tickets data failed. " });
    const findings = await Promise.all(examineProviders(runtime.config));
    expect(findings.find(({ state }) => state === "fault").detail.en).toMatch(
      /0\.3\.10 or later \(npx -y 12306-mcp@0\.3\.10 --host 127\.0\.0\.1 --port/,
    );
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

  const showAt = (n, localTime, changes = { priceRanges: undefined }, localDate = date) =>
    eventRow(n, { dates: { ...eventRow().dates, start: { localDate, localTime } }, ...changes });
  const MIXED = [showAt(0, "21:00:00"), showAt(1, "19:00:00", {}), showAt(2, "17:00:00")];

  it("gives other programs a show with no price in full, with its place in the order, but not among the items", async () => {
    const { runtime, ticketmaster } = await world.start(["ticketmaster"]);
    ticketmaster.rows = MIXED;
    const tool = registry.tools.find(({ name }) => name === "query_concert");
    const context = { runtime, signal: new AbortController().signal };
    const call = async (more) => (await runTool(tool, { city: "London", date, ...more }, context)).structuredContent;
    const { items, unpriced, notice, lack } = await call({});
    expect([items.map(({ price }) => price.amount), notice, lack]).toEqual([[4550], undefined, undefined]);
    expect(unpriced).toMatchObject([
      {
        position: 0,
        url: "https://www.ticketmaster.co.uk/event/2",
        show: { title: "The Lanterns, night 2", start: `${date}T17:00:00+00:00`, details: { venue: "Dock Hall" } },
      },
      { position: 2 },
    ]);
    expect(JSON.stringify(unpriced)).not.toMatch(/price|amount/);
    for (const byPrice of [{ sort: "cheapest" }, { max_price: 50, currency: "GBP" }])
      expect(await call(byPrice)).toMatchObject({
        unpriced: [{ position: 1 }, { position: 2 }],
        notice: expect.stringContaining("could not be weighed"),
      });
    expect((await call({ artist: "Someone Else" })).unpriced).toBeUndefined();
  });

  it("tells of a show with no price, and answers questions about its row", async () => {
    const { runtime, ticketmaster } = await world.start(["ticketmaster"]);
    ticketmaster.rows = MIXED;
    const chat = await startChat(runtime);
    const found = await chat.say("Concerts in London tomorrow");
    expect(found.text).toMatch(/night 2, London Dock Hall, .*17:00, price not given/);
    expect(found.items.map(({ price }) => price.amount)).toEqual([4550]);
    expect((await chat.say("When does the third one start?")).text).toMatch(/night 0.*21:00/);
    expect((await chat.say("How much is the first one?")).text).toMatch(/night 2.*only on the seller's page/);
    expect((await chat.say("Which is the cheapest?")).text).toMatch(/night 1.*£45.50/s);
    expect((await chat.say("Where is the latest one?")).text).toMatch(/night 0.*Dock Hall/);
    expect((await chat.say("Where is the cheapest one?")).text).toMatch(/night 1.*Dock Hall/);
    expect((await chat.say("Book the first one")).text).toMatch("bought at Ticketmaster, through its link");
    ticketmaster.rows = [MIXED[0]];
    world.wait(20);
    await chat.say("Concerts in London tomorrow");
    expect((await chat.say("Tell me if the price drops")).text).toMatch("gives no prices or seats for me to watch");
  });

  it("plans a trip around a show with no price, outside the total, unless a priced one is on", async () => {
    const plan = async (rows) => {
      const { runtime, ticketmaster } = await world.start(["ticketmaster", "trivago"]);
      ticketmaster.rows = rows;
      const chat = await startChat(runtime);
      const { items, text } = await chat.say("Plan a 3-day trip from Manchester to London on Jan 15 with a concert");
      return { trip: items[0], text, show: entriesOf(items[0]).find(({ kind }) => kind === "concert") };
    };
    const unpriced = showAt(0, "19:30:00", undefined, "2027-01-16");
    const { trip, text, show } = await plan([unpriced]);
    expect(show).toMatchObject({
      start: "2027-01-16T19:30:00+00:00",
      end: "2027-01-16T22:00:00+00:00",
      address: "Dock Hall",
      url: "https://www.ticketmaster.co.uk/event/0",
      assumed: expect.arrayContaining(["show_price"]),
    });
    expect([show.offer, trip.leftOut.at(-1)]).toEqual([undefined, "show_tickets"]);
    expect(text).toMatch("the show's tickets");
    const priced = showAt(1, "19:30:00", { priceRanges: [{ currency: "CNY", min: 400 }] }, "2027-01-16");
    expect((await plan([unpriced, priced])).show).toMatchObject({ cost: { amount: 40_000 }, end: show.end });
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
