import { describe, expect, it } from "vitest";
import { clockOf, dayOf } from "@/lib/platform/time";
import { TOMORROW as date, withSample, yuan } from "@/test/inventory";
import { Offer } from "./catalogue/offer";
import { brokenLimits } from "./inventory/limits";
import { readOffer } from "./inventory/read-offer";

const shop = withSample();
const { search, items } = shop;

const train = { kind: "train", from: "北京", to: "上海", date };
const flight = { kind: "flight", from: "上海", to: "成都", date };
const hotel = { kind: "hotel", city: "杭州", date, endDate: "2027-01-12" };
const car = { kind: "car", city: "三亚", date, endDate: "2027-01-11" };
const [tour, concert, insurance] = [{ kind: "tour" }, { kind: "concert" }, { kind: "insurance" }];
const distinct = (offers, read) => [...new Set(offers.map(read))];

describe.each([train, flight, hotel, car, tour, concert, insurance])("a search for $kind", (query) => {
  it("gives valid offers from the sample, each of which its id reads back", async () => {
    const found = await search(query);
    expect(found).toMatchObject({ sources: ["sample"], asOf: "2027-01-08T01:00:00.000Z" });
    expect(found.items.length).toBeGreaterThan(1);
    for (const offer of found.items) expect(Offer.parse(offer).kind).toBe(query.kind);
    const [first] = found.items;
    // Only a search lists a tour's other days.
    expect(await readOffer(shop.runtime, first.id, "zh")).toEqual({
      ...first,
      details: { ...first.details, departures: undefined },
    });
  });

  it("gives the same ids in English, with no Chinese", async () => {
    const [chinese, english] = [await items(query), await items(query, { locale: "en" })];
    expect(english.map(({ id }) => id)).toEqual(chinese.map(({ id }) => id));
    expect(JSON.stringify(english)).not.toMatch(/\p{Script=Han}/u);
  });
});

describe("limits", () => {
  it.each([
    [train, { seat: "first" }, (offer) => offer.seatName === "一等座"],
    [train, { trainType: "high_speed" }, (offer) => /^[GD]/.test(offer.code)],
    [train, { trainType: "regular" }, (offer) => /^[KZ]/.test(offer.code)],
    [{ ...train, to: "济南" }, { trainType: "emu" }, (offer) => offer.code.startsWith("D")],
    [train, { code: "g351" }, (offer) => offer.code === "G351"],
    [train, { departAfter: "13:00" }, (offer) => clockOf(offer.start) >= "13:00"],
    [train, { departBefore: "09:00" }, (offer) => clockOf(offer.start) <= "09:00"],
    [train, { arriveBefore: "15:00" }, (offer) => offer.end < `${date}T15:01`],
    [train, { minPrice: yuan(900) }, (offer) => offer.price.amount >= 90_000],
    [train, { count: 30 }, (offer) => offer.available >= 30],
    [train, { exclude: ["regular", "business"] }, (offer) => offer.code[0] === "G" && offer.seat !== "business"],
    [flight, { maxPrice: yuan(1000) }, (offer) => offer.price.amount <= 100_000],
    [hotel, { maxPrice: yuan(300) }, (offer) => offer.details.perNight.amount <= 30_000],
    [hotel, { stars: 4 }, (offer) => offer.details.stars >= 4],
    [hotel, { minRating: 4.6 }, (offer) => offer.details.rating >= 4.6],
    [hotel, { count: 3, rooms: 1 }, (offer) => offer.details.sleeps >= 3],
    [hotel, { rooms: 20 }, (offer) => offer.available >= 20],
    [hotel, { exclude: ["青年旅舍"] }, (offer) => !offer.title.includes("青年旅舍")],
    [car, { count: 6 }, (offer) => offer.details.seats >= 6],
    [car, { maxPrice: yuan(150) }, (offer) => offer.details.perDay.amount <= 15_000],
    [{ ...tour, city: "杭州" }, { days: 1 }, (offer) => offer.details.days === 1],
    [{ ...tour, city: "西安" }, { exclude: ["购物"] }, (offer) => !offer.details.tags.includes("购物")],
    [insurance, { maxPrice: yuan(70) }, (offer) => offer.price.amount <= 7000],
  ])("%#: %j with %j keeps exactly what meets it", async (query, limits, meets) => {
    const [all, kept] = [await items(query), await items({ ...query, ...limits })];
    expect(kept.length).toBeGreaterThan(0);
    expect(kept.length).toBeLessThan(all.length);
    expect(new Set(kept)).toEqual(new Set(all.filter(meets)));
    for (const offer of all) expect(brokenLimits(offer, limits)).toEqual(meets(offer) ? [] : [expect.any(String)]);
  });

  it("does not apply a price in a currency with no rate, and says so", async () => {
    const found = await search({ ...train, maxPrice: { amount: 100, currency: "USD" } }, { locale: "en" });
    expect(found.items).toHaveLength((await items(train)).length);
    expect(found.notice).toMatch("no current exchange rate from USD to CNY, so the limit of $1 was not applied");
  });
});

describe("order", () => {
  it.each([
    [train, undefined, (offer) => Date.parse(offer.start)],
    [train, "cheapest", (offer) => offer.price.amount],
    [train, "latest", (offer) => -Date.parse(offer.start)],
    [flight, "fastest", (offer) => offer.details.minutes],
    [concert, "earliest", (offer) => Date.parse(offer.start)],
    [hotel, "best_rated", (offer) => -offer.details.rating],
    [tour, "cheapest", (offer) => offer.price.amount],
  ])("sorts %j by %s", async (query, sort, measure) => {
    const values = (await items({ ...query, sort })).map(measure);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  });

  it("starts with the stars that were asked for", async () => {
    expect((await items({ ...hotel, stars: 3 }))[0].details.stars).toBe(3);
  });
});

describe("time", () => {
  it("shows each end in its own zone, in winter and in summer", async () => {
    const toLondon = { ...flight, to: "London" };
    const [[winter], [summer]] = [await items(toLondon), await items({ ...toLondon, date: "2027-07-09" })];
    expect([winter.start, winter.end, summer.end].map((time) => time.slice(19))).toEqual([
      "+08:00",
      "+00:00",
      "+01:00",
    ]);
    expect(Date.parse(winter.end) - Date.parse(winter.start)).toBe(winter.details.minutes * 60_000);
  });

  it("brings a sleeper in on the next day", async () => {
    const [sleeper] = await items({ ...train, seat: "soft_sleeper", sort: "latest" });
    expect([dayOf(sleeper.start), dayOf(sleeper.end)]).toEqual([date, "2027-01-10"]);
  });

  it("leaves out what has left today", async () => {
    const today = await items({ ...train, date: "2027-01-08" });
    expect(today.map(({ start }) => clockOf(start))).toEqual(
      (await items(train)).map(({ start }) => clockOf(start)).filter((clock) => clock > "09:00"),
    );
  });

  it("takes today from the place's own zone", async () => {
    expect(await items({ kind: "hotel", city: "New York", date: "2027-01-07" })).not.toEqual([]);
  });

  it("prices a stay by its nights, a car by its days and insurance by every day covered", async () => {
    const [[room], [hire], [plan]] = [
      await items(hotel),
      await items(car),
      await items({ ...insurance, date, days: 3 }),
    ];
    expect(room).toMatchObject({ start: `${date}T14:00:00+08:00`, end: "2027-01-12T12:00:00+08:00" });
    expect([room.price.amount / room.details.perNight.amount, hire.price.amount / hire.details.perDay.amount]).toEqual([
      3, 2,
    ]);
    expect(plan).toMatchObject({ end: "2027-01-11T23:59:00+08:00", price: yuan(12), details: { days: 3 } });
  });

  it("hands a car over when it is wanted, but not in the past", async () => {
    const [later] = await items({ ...car, departAfter: "16:30" });
    expect(await readOffer(shop.runtime, later.id, "zh")).toMatchObject({ end: "2027-01-11T16:30:00+08:00" });
    const [soon] = await items({ ...car, date: "2027-01-08", endDate: "2027-01-08", departAfter: "07:00" });
    expect([soon.start, dayOf(soon.end)]).toEqual(["2027-01-08T10:00:00+08:00", "2027-01-08"]);
  });

  it("looks in what is left of a range that has begun", async () => {
    const shows = await items({ ...concert, date: "2027-01-01", endDate: "2027-01-09" });
    expect(distinct(shows, ({ start }) => dayOf(start))).toEqual(["2027-01-08", date]);
  });
});

describe("places", () => {
  it("narrows to a station or an airport, and widens a district to its city", async () => {
    expect(distinct(await items({ ...train, from: "北京南" }), ({ details }) => details.from.name)).toEqual(["北京南"]);
    expect(distinct(await items({ ...flight, from: "SHA" }), ({ details }) => details.from.code)).toEqual(["SHA"]);
    expect(await items({ ...train, from: "海淀区", to: "PVG" })).toEqual(await items(train));
  });

  it("covers what lies in a province or a country", async () => {
    expect(distinct(await items({ ...tour, city: "西藏" }), ({ details }) => details.city.name)).toEqual(["拉萨"]);
    expect(distinct(await items({ ...concert, city: "日本" }), ({ details }) => details.city.name)).toEqual(["东京"]);
  });

  it.each(["华山", "故宫", "泸沽湖"])("starts with the tour that visits %s", async (city) => {
    expect((await items({ ...tour, city }))[0].title).toContain(city);
  });

  it("offers only insurance that covers the destination", async () => {
    const plans = async (city) => (await items({ ...insurance, city })).map(({ code }) => code).slice(0, 2);
    expect([await plans("成都"), await plans("大阪"), await plans("Paris")]).toEqual([
      ["DOM1", "DOM2"],
      ["ASIA", "WRLD"],
      ["WRLD", "SNOW"],
    ]);
  });
});

describe("keywords", () => {
  it.each([
    ["雪山", "雪山"],
    ["看雪山", "雪山"],
    ["snow mountains", "雪山"],
    ["适合老人", "适合老人"],
    ["熊猫", "熊猫"],
    ["with kids", "亲子"],
    ["纯玩", "纯玩无购物"],
  ])("finds tours for %s", async (query, tag) => {
    const tours = await items({ ...tour, query });
    expect(tours.length).toBeGreaterThanOrEqual(3);
    expect(tours.length).toBeLessThanOrEqual(5);
    for (const { details } of tours) expect(details.tags).toContain(tag);
  });

  it("honours a denial among the keywords, in either language", async () => {
    for (const query of ["兵马俑，不要购物", "terracotta, no shopping"]) {
      expect((await items({ ...tour, query })).map(({ code }) => code)).toEqual(["XA01"]);
    }
  });

  it("gives no tour when nothing fits, and names the words that nothing matched", async () => {
    expect(await search({ ...tour, query: "蹦极" })).toMatchObject({ sources: ["sample"], items: [] });
    expect((await search({ ...tour, query: "熊猫 蹦极" })).notice).toBe("这些结果没有提到“蹦极”。");
  });

  it("orders hotels by keywords, and keeps them all", async () => {
    const found = await search({ ...hotel, query: "pool casino", sort: "cheapest" }, { locale: "en" });
    expect(found.items).toHaveLength((await items(hotel)).length);
    expect(found.items[0].details.amenities).toContain("Pool");
    expect(found.notice).toBe("None of these mentions “casino”. Only the first 3 list “pool”.");
  });

  it.each(["薛之谦", "JOKER XUE", "joker"])("finds the artist %s", async (artist) => {
    expect(distinct(await items({ ...concert, artist }), ({ details }) => details.artist)).toEqual(["薛之谦"]);
  });

  it("finds concerts by genre, and insurance by what it covers", async () => {
    expect(distinct(await items({ ...concert, query: "Rock" }), ({ details }) => details.genre)).toEqual(["摇滚"]);
    expect((await items({ ...insurance, query: "高反" }))[0].code).toBe("SNOW");
  });
});

describe("a search that cannot be made", () => {
  it.each([
    [{ ...train, to: "Xyzzyville" }, "to", /don't know a place/],
    [{ ...train, to: "北京西" }, "to", /starts and ends in Beijing$/],
    [{ ...train, date: "2027-01-07" }, "date", /Jan 7 is in the past$/],
    [{ ...hotel, date: "2027-01-07" }, "date", /in the past$/],
    [{ ...hotel, endDate: "2027-01-08" }, "endDate", /before the start/],
    [{ ...hotel, endDate: date }, "endDate", /Check-out/],
    [{ ...car, endDate: "2028-01-01" }, "endDate", /At most 90 days/],
    [{ ...car, date: "9999-12-31", endDate: undefined }, "date", /too far ahead/],
  ])("%j names its cause", async (query, field, message) => {
    await expect(search(query)).rejects.toMatchObject({
      code: "invalid_request",
      field,
      message: expect.stringMatching(message),
    });
  });

  it("reads no offer from an id that a search would not give", async () => {
    const [[seat], [room], [show]] = [await items(train), await items(hotel), await items(concert)];
    const ids = [
      "nonsense",
      seat.id.replace(date, "2027-02-30"),
      `${seat.id}_2027-01-12`,
      room.id.replace("2027-01-12", "2027-01-01"),
      room.id.replace("2027-01-12", "2037-01-12"),
      show.id.replace(dayOf(show.start), "2027-01-12"),
    ];
    for (const id of ids) expect(await readOffer(shop.runtime, id, "zh")).toBeUndefined();
  });
});

describe("the sample", () => {
  it.each([date, "2037-06-15"])("has its well-known services on %s", async (day) => {
    const options = { now: new Date(`${day}T00:00:00+08:00`) };
    const queries = [
      { kind: "train", code: "G351", seat: "second", date: day },
      { kind: "flight", code: "CA4116", seat: "business", date: day },
      { kind: "concert", artist: "薛之谦", city: "成都", seat: "vip_floor" },
      { kind: "tour", code: "LJ01" },
    ];
    for (const query of queries) expect(await items(query, options)).toHaveLength(1);
  });
});
