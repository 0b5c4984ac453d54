// A day that passes from one of a service's schedules to another.
import { afterEach, describe, expect, it } from "vitest";
import { fares } from "@/db/schema/inventory";
import { cancelOrder, confirmOrder, holdChange } from "@/lib/travel/booking";
import { searchOffers } from "@/lib/travel/search";
import { imbalances } from "@/test/balance";
import { useShop } from "@/test/booking";
import { importText } from "@/test/import";
import { editProduct } from "../desk/edit-product";
import { readProduct } from "../desk/products";

const shop = useShop();
afterEach(async () => expect(await imbalances(shop.runtime.db)).toEqual([]));

const [THURSDAY, FRIDAY, SATURDAY, SUNDAY] = ["2027-01-14", "2027-01-15", "2027-01-16", "2027-01-17"];

async function load(kind, ...lines) {
  expect(await importText(shop.runtime, kind, lines.join("\n"))).toMatchObject({ outcome: "loaded", faults: [] });
}
const search = async (query) => (await searchOffers(shop.runtime, query, "zh")).items;
const leftOf = (offers) => offers.reduce((sum, { available }) => sum + available, 0);
const fareOf = async (offer) => (await shop.runtime.db.select().from(fares)).find(({ id }) => offer.id.startsWith(id));
const edit = async (offer, change) =>
  editProduct(shop.runtime, await shop.operator(), (await fareOf(offer)).productId, change);
const editFare = async (offer, change) => edit(offer, { fares: [{ id: (await fareOf(offer)).id, ...change }] });
const book = async (offer, count) => shop.book(await shop.person(), { [offer.id]: count });

describe("a hotel's weekend price", () => {
  const file = (units, weekend = "") =>
    load("hotel", "名称,城市,房型,房量,平日价,周末价", `云舍,大理,大床房,${units},300,${weekend}`);
  const rooms = (date = FRIDAY, endDate?) => search({ kind: "hotel", city: "大理", date, endDate });
  const room = async (date?) => (await rooms(date))[0];
  const left = async (date?) => leftOf(await rooms(date));

  it("leaves sold rooms sold when it comes, and the rest follow the file's number", async () => {
    await file(5);
    await book(await room(), 2);
    for (const _ of [1, 2]) await file(5, "450");
    expect(await rooms(THURSDAY, SATURDAY)).toMatchObject([{ price: { amount: 75_000 }, available: 3 }]);
    await file(9, "450");
    expect([await left(), await left(SATURDAY)]).toEqual([7, 9]);
  });

  it("leaves sold rooms sold when it goes, and when its product is resumed", async () => {
    await file(3, "450");
    const weekend = await room();
    await book(weekend, 2);
    await edit(weekend, { onSale: false });
    await file(3);
    const daily = await room();
    expect(daily).toMatchObject({ price: { amount: 30_000 }, available: 1 });
    await expect(book(daily, 2)).rejects.toMatchObject({ code: "sold_out" });

    await edit(weekend, { onSale: true });
    const ends = await Promise.allSettled([weekend, daily, weekend, daily].map((offer) => book(offer, 1)));
    expect(ends.map(({ value, reason }) => value?.status ?? reason.code).sort()).toEqual([
      "confirmed",
      ...Array(3).fill("sold_out"),
    ]);
  });

  it("lets an earlier guest extend, and give rooms back", async () => {
    const me = await shop.person();
    await file(2);
    const order = await shop.book(me, { [(await room()).id]: 2 });
    await file(2, "450");
    const change = await holdChange(shop.runtime, me, order.id, { endDate: SUNDAY }, "en");
    await confirmOrder(shop.runtime, me, change.id, {});
    expect([await left(), await left(SATURDAY)]).toEqual([0, 0]);
    await cancelOrder(shop.runtime, me, change.id);
    expect([await left(), await left(SATURDAY)]).toEqual([2, 2]);
  });

  it("lets an earlier guest cancel one room of two", async () => {
    const me = await shop.person();
    await file(2, "450");
    const weekend = await room();
    const { id, lines } = await shop.book(me, { [weekend.id]: 2 });
    await edit(weekend, { onSale: false });
    await file(2);
    await cancelOrder(shop.runtime, me, id, { lines: [lines[1].id] });
    expect(await left()).toBe(1);
  });

  it("keeps the days that the desk has set, and shows them with the product that now sells them", async () => {
    await file(5);
    const days = [
      { day: THURSDAY, units: 4 },
      { day: FRIDAY, units: 1 },
      { day: SATURDAY, isClosed: true },
    ];
    await editFare(await room(), { days });
    await file(5, "450");
    expect([await left(THURSDAY), await left(), await left(SATURDAY)]).toEqual([4, 1, 0]);
    const { id: fareId, productId } = await fareOf(await room());
    expect((await readProduct(shop.runtime, productId, "en")).days).toMatchObject([
      { fareId, day: FRIDAY, places: 1 },
      { fareId, day: SATURDAY, isClosed: true },
    ]);
    await editFare(await room(), { days: days.slice(1).map(({ day }) => ({ day, units: null, isClosed: false })) });
    expect([await left(), await left(SATURDAY)]).toEqual([5, 5]);
  });

  it("keeps the desk's number for every day, until the cell changes", async () => {
    await file(5);
    await editFare(await room(), { units: 3 });
    for (const _ of [1, 2]) await file(5, "450");
    expect([await left(THURSDAY), await left()]).toEqual([3, 3]);
    await file(6, "450");
    expect([await left(THURSDAY), await left()]).toEqual([6, 6]);
  });
});

describe.each([
  {
    kind: "tour",
    query: { city: "大理" },
    lines: (days, cell) => ["名称,城市,团期,价格,余位", `洱海2日游,大理,${days},500,${cell}`],
  },
  {
    kind: "train",
    query: { from: "杭州", to: "宁波" },
    lines: (days, cell) => [
      "车次,出发站,到达站,日期,出发时间,到达时间,席别,票价,余票",
      `G1,杭州东,宁波,${days},09:00,10:00,二等座,70,${cell}`,
    ],
  },
])("a $kind", ({ kind, query, lines }) => {
  const [WEEKLY, DATED] = ["1月1日-2月28日每周五", "1月15、22日"];
  const file = (days, cell = 9) => load(kind, ...lines(days, cell));
  const offers = async (date = FRIDAY) =>
    (await search({ kind, date, ...query })).filter(({ start }) => start.startsWith(date));
  const left = async (date?) => leftOf(await offers(date));
  async function pause() {
    for (const { productId } of await shop.runtime.db.select().from(fares))
      await editProduct(shop.runtime, await shop.operator(), productId, { onSale: false });
  }

  it.each([
    [WEEKLY, DATED, 9, 6],
    [WEEKLY, DATED, 4, 4],
    [DATED, WEEKLY, 9, 6],
    [DATED, WEEKLY, 4, 1],
  ])("of %s, with 3 of 9 sold, that becomes %s with %i has %i left", async (before, after, cell, expected) => {
    await file(before);
    await book((await offers())[0], 3);
    await pause();
    await file(after, cell);
    expect([await left(), await left("2027-01-22")]).toEqual([expected, cell]);
  });

  it.each([
    [WEEKLY, DATED],
    [DATED, WEEKLY],
  ])("of %s keeps a day that the desk has set when it becomes %s", async (before, after) => {
    await file(before);
    await editFare((await offers())[0], { days: [{ day: FRIDAY, units: 2 }] });
    await pause();
    await file(after);
    expect([await left(), await left("2027-01-22")]).toEqual([2, 9]);
  });

  it("keeps the sales of a day that it drops and takes up again", async () => {
    await file("1月1日-2月28日每周五六");
    await book((await offers())[0], 3);
    await file("1月1日-2月28日每周六");
    await file(DATED);
    expect(await left()).toBe(6);
  });
});

it("keeps apart the legs of one train, and the shows of one day", async () => {
  const legs = ["绍兴北", "宁波"].map((to) => `G1,杭州东,${to},09:00,10:00,二等座,70,9`);
  const shows = ["14:00", "19:30"].map((time) => `C1,林声,杭州,${FRIDAY},${time},300,9`);
  for (const count of [1, 2]) {
    await load("train", "车次,出发站,到达站,出发时间,到达时间,席别,票价,余票", ...legs.slice(0, count));
    await load("concert", "code,artist,city,date,start,price,stock", ...shows.slice(0, count));
  }
  expect((await shop.runtime.db.select().from(fares)).map(({ poolId }) => poolId)).toEqual([null, null, null, null]);
});

it.each([
  {
    query: { kind: "train", from: "杭州", to: "上海" },
    lines: [
      "车次,出发站,到达站,出发时间,到达时间,席别,票价,余票",
      "G1,杭州东,上海虹桥,09:00,10:00,二等座,70,9",
      "G1,杭州东,上海南,09:00,10:00,二等座,90,9",
    ],
  },
  {
    query: { kind: "concert", city: "杭州" },
    lines: [
      "code,artist,city,date,start,price,stock",
      `C1,林声,杭州,${FRIDAY},14:00,70,9`,
      `C1,林声,杭州,${FRIDAY},19:30,90,9`,
    ],
  },
])("prices anew a change to another $query.kind of the same code and day", async ({ query, lines }) => {
  await load(query.kind, ...lines);
  const [cheap, dear] = (await search({ ...query, date: FRIDAY })).toSorted((a, b) => a.price.amount - b.price.amount);
  const me = await shop.person();
  const order = await shop.book(me, cheap.id);
  expect((await holdChange(shop.runtime, me, order.id, { offerId: dear.id }, "en")).total.amount).toBe(9000);
});
