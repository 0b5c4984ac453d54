import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { datasets, stock } from "@/db/schema/inventory";
import { TOMORROW as date, withSample, yuan } from "@/test/inventory";
import { parseOfferId } from "../catalogue/offer-id";
import { weekdayBits } from "../catalogue/schedule";
import { findPlace } from "../places";
import { loadSample } from "../sample/load";
import { searchOffers } from "../search";
import { readOffer } from "./read-offer";
import { saveProducts } from "./save";

const shop = withSample();
const { search, items } = shop;

const text = (words) => ({ zh: words, en: words });
const save = (...drafts) => saveProducts(shop.runtime.db, "operator", drafts);
const setStock = ({ id }, day, available) =>
  shop.runtime.db.insert(stock).values({ fareId: parseOfferId(id).fareId, day, units: available });

describe("stock", () => {
  const flight = { kind: "flight", from: "北京", to: "成都", date };

  it("lowers what is available on its own day, and puts what is sold out last", async () => {
    const [first] = await items(flight);
    await setStock(first, date, 0);
    expect((await items(flight)).at(-1)).toMatchObject({ id: first.id, available: 0 });
    expect((await items({ ...flight, date: "2027-01-10" }))[0].available).toBe(first.available);
  });

  it("gives a stay the least of its nights, and leaves out the day of leaving", async () => {
    const [car] = await items({ kind: "car", city: "厦门", date, endDate: "2027-01-12" });
    await Promise.all([setStock(car, "2027-01-10", 2), setStock(car, "2027-01-11", 3), setStock(car, "2027-01-12", 0)]);
    expect((await readOffer(shop.runtime, car.id, "zh")).available).toBe(2);
  });

  it("offers another day when all is sold out, and with no date goes straight to it", async () => {
    const query = { kind: "tour", code: "CD01" };
    const [tour] = await items(query);
    await setStock(tour, date, 0);
    expect((await search({ ...query, date })).alternatives).toContainEqual({ change: "date", date: "2027-01-10" });
    expect((await items(query))[0].start).toMatch("2027-01-10");
  });

  it("outlives a new version of the sample, as ids do", async () => {
    const before = await items(flight);
    await shop.runtime.db.update(datasets).set({ version: "older" }).where(eq(datasets.name, "sample"));
    await Promise.all([loadSample(shop.runtime), loadSample(shop.runtime)]);
    expect(await items(flight)).toEqual(before);
  });
});

describe("the operator's products", () => {
  const route = { kind: "train", from: "杭州", to: "武汉", date };
  const train = (code, schedule, price = yuan(300)) => ({
    kind: "train",
    key: code,
    code,
    title: text(code),
    details: { from: { name: text("杭州东") }, to: { name: text("汉口") } },
    place: findPlace("杭州东"),
    to: findPlace("武汉"),
    schedule: { startMinute: 23 * 60, minutes: 500, ...schedule },
    fares: [{ seat: "second", price, units: 4 }],
  });
  const codes = async (query) => (await items(query)).map(({ code }) => code).sort();

  it("hide the sample of their kind alone, on every route", async () => {
    const [sample] = await items(route);
    await save(train("D1"));
    expect(await search(route)).toMatchObject({ sources: ["operator"], items: [{ end: "2027-01-10T07:20:00+08:00" }] });
    expect(await search({ ...route, to: "北京" })).toMatchObject({ sources: ["operator"], items: [] });
    expect(await readOffer(shop.runtime, sample.id, "zh")).toBeUndefined();
    expect((await search({ ...route, kind: "flight" })).sources).toEqual(["sample"]);
  });

  it("run daily, on a date or on weekdays", async () => {
    await save(
      train("D1"),
      train("D2", { firstDay: date, lastDay: date }),
      train("D3", { weekdays: weekdayBits([7]) }),
    );
    expect(await codes(route)).toEqual(["D1", "D2"]);
    expect(await codes({ ...route, date: "2027-01-10" })).toEqual(["D1", "D3"]);
  });

  it("are updated in place", async () => {
    await save(train("D1"));
    const [{ id }] = await items({ ...route, code: "D1" });
    await save(train("D1", {}, yuan(350)));
    expect((await readOffer(shop.runtime, id, "zh")).price).toEqual(yuan(350));
  });

  it("are cut to twenty trains with a notice, and a limit reaches the rest", async () => {
    await save(...Array.from({ length: 200 }, (_, at) => train(`G${at}`, { startMinute: 300 + at * 5 })));
    const found = await search(route);
    expect([found.items.length, found.notice]).toEqual([20, expect.stringContaining("前20班")]);
    expect(await codes({ ...route, trainType: "emu" })).toContain("D1");
  });

  it("need only a name and a price, and the cheapest is found among many", async () => {
    const hotel = (number) => ({
      kind: "hotel",
      key: `${number}`,
      code: "",
      title: text(`Inn ${number}`),
      details: {},
      place: findPlace("北京"),
      schedule: { startMinute: 840, minutes: 1320 },
      fares: [{ seat: "room", price: yuan(100 + number), units: 5 }],
    });
    await save(...Array.from({ length: 400 }, (_, number) => hotel(number)));
    const rooms = await items({ kind: "hotel", city: "北京", date, sort: "cheapest" });
    expect(rooms).toHaveLength(10);
    expect(rooms[0]).toMatchObject({ title: "Inn 0", price: yuan(100), details: { sleeps: 2, amenities: [] } });
  });
});

it("hides all of the sample when it is turned off", async () => {
  const runtime = { ...shop.runtime, config: { ...shop.runtime.config, SAMPLE_DATA: false } };
  expect(await searchOffers(runtime, { kind: "tour" }, "zh")).toMatchObject({ sources: ["operator"], items: [] });
});
