import { and, eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { products } from "@/db/schema/inventory";
import { userOrGuest } from "@/lib/identity/auth/session";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";
import { holdOrder } from "../booking";
import { readBranded } from "../shop";
import { productPath } from "./paths";
import { Choice, pagesAmong, readProductPage } from "./product-page";
import { readShelf, readShelves } from "./shelves";
import { productData, toJsonLd } from "./structured-data";

const TITLE = "环线</script><!--5日游";
const tours = (price) => `name,city,days,date,price,儿童价,定金,stock
${TITLE},昆明,5,2027-01-02,1000,500,500,20
${TITLE},昆明,5,2027-01-20,2000,900,500,0
${TITLE},昆明,5,2027-02-07,${price},2680,1000,20
${TITLE},昆明,5,2027-03-07,2980,1980,500,2`;
const HOTELS = `code,name,city,room,price,stock,开始日期,结束日期
A/1,云水客栈,大理,大床房,380,5,2026-12-01,2027-02-04
A/1,云水客栈,大理,大床房,880,3,2027-02-05,2027-02-13`;
const hotel = { kind: "hotel", code: "A/1" } as const;

let runtime;
let tour;
const read = (product, query = {}, at = runtime) => readProductPage(at, product, Choice.parse(query), "zh");
const yuan = ({ amount }) => amount / 100;

beforeAll(async () => {
  runtime = await openTestRuntime({}, undefined, { sample: true });
  await importText(runtime, "tour", tours(4680));
  await importText(runtime, "hotel", HOTELS);
  tour = (await readShelf(runtime, "tour", "zh", 5)).items[0].offer;
});
afterAll(() => runtime.close());

it("shelves each product once, with the next day and the lowest price that can be had", async () => {
  const shelves = await readShelves(runtime, "zh");
  expect(shelves.map(({ kind, items }) => [kind, ...items.map(({ next, from }) => [next, yuan(from)])])).toEqual([
    ["tour", ["2027-02-07", 2980]],
    ["hotel", ["2027-01-08", 380]],
  ]);
});

it("lists every coming departure, with the prices and terms of the chosen one", async () => {
  const page = await read(tour);
  expect(page.days.map(({ date, price, available }) => [date, yuan(price), available])).toEqual([
    ["2027-01-20", 2000, 0],
    ["2027-02-07", 4680, 20],
    ["2027-03-07", 2980, 2],
  ]);
  expect([page.date, yuan(page.lead.terms.deposit.sum)]).toEqual(["2027-02-07", 1000]);
  expect(yuan((await read(tour, { date: "2027-03-07" })).lead.terms.deposit.sum)).toBe(500);
  for (const date of ["2027-01-02", "2027-02-31", ["a", "b"]]) {
    expect((await read(tour, { date, nights: "-1" })).date).toBe("2027-02-07");
  }
});

it("prices a stay across seasons as its hold does, and counts the held room", async () => {
  const stay = { date: "2027-02-04", nights: "2" };
  const [offer] = (await read(hotel, stay)).offers;
  const actor = { userId: (await userOrGuest(runtime, new Headers())).userId, channel: "web" };
  const order = await holdOrder(runtime, actor, { items: [{ offerId: offer.id, count: 1 }] }, "zh");
  expect([yuan(offer.price), yuan(order.total)]).toEqual([1260, 1260]);
  expect((await read(hotel, stay)).offers[0].available).toBe(2);
  expect(await read(hotel, { date: "2027-02-13", nights: "2" })).toMatchObject({ offers: [], lead: hotel });
});

it("keeps its address through another import, and after its last day", async () => {
  await importText(runtime, "tour", tours(4880));
  expect(yuan((await read(tour)).lead.price)).toBe(4880);
  const later = { ...runtime, now: () => new Date("2027-06-01") };
  expect(await read(tour, {}, later)).toMatchObject({ lead: { title: TITLE }, days: [], offers: [] });
  expect(productPath(hotel)).toBe("/hotels/A%2F1");
});

it("writes structured data that the operator's words cannot break out of", async () => {
  const text = toJsonLd(productData(await read(tour), "", await readBranded(runtime.db), "https://shop.test"));
  expect(text).not.toContain("<");
  const { name, offers } = JSON.parse(text);
  expect(name).toBe(TITLE);
  expect(offers[0]).toMatchObject({ price: 2000, priceCurrency: "CNY", availability: "https://schema.org/SoldOut" });
});

it("has no page for the sample's products, or for one that is off sale", async () => {
  const isSample = and(eq(products.kind, "tour"), eq(products.source, "sample"));
  const [sample] = await runtime.db.select().from(products).where(isSample).limit(1);
  await runtime.db.update(products).set({ onSale: false }).where(eq(products.code, tour.code));
  expect([await read(tour), await read({ kind: "tour", code: sample.code })]).toEqual([undefined, undefined]);
  expect(await pagesAmong(runtime, "tour", [tour.code, sample.code])).toEqual([]);
  expect((await readShelves(runtime, "zh")).map(({ kind }) => kind)).toEqual(["hotel"]);
});

it("gives a train's card the price of the journey that it names", async () => {
  const header = "车次,出发站,到达站,出发时间,到达时间,座位类型,价格,余票";
  await importText(
    runtime,
    "train",
    `${header}\nD1,昆明,大理,08:00,10:10,二等座,145,50\nD1,昆明,楚雄,08:00,09:00,二等座,60,50\nD1,楚雄,大理,09:05,10:10,二等座,85,50`,
  );
  const [{ offer, from }] = (await readShelf(runtime, "train", "zh", 5)).items;
  expect(from).toEqual(offer.price);
});
