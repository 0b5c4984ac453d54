// An agency's file, imported again after it has changed.
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { user } from "@/db/schema/auth";
import { fares, products, stock } from "@/db/schema/inventory";
import { holdOrder } from "@/lib/travel/booking";
import { searchOffers } from "@/lib/travel/search";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";

const buyer = { userId: "buyer", channel: "web" };
let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
  await runtime.db.insert(user).values({ id: buyer.userId, name: "Buyer", email: "buyer@example.com" });
});
beforeEach(() => runtime.db.execute(sql`truncate products, orders, import_aliases, import_mappings cascade`));
afterAll(() => runtime.close());

const [THURSDAY, FRIDAY, SATURDAY] = ["2027-01-14", "2027-01-15", "2027-01-16"];
const load = (kind, lines, options?) => importText(runtime, kind, lines.join("\n"), options);
const search = async (query) => (await searchOffers(runtime, { city: "大理", ...query }, "zh")).items;
const rooms = (date = FRIDAY, endDate?) => search({ kind: "hotel", date, endDate });
const tours = () => search({ kind: "tour", date: FRIDAY });
const hold = ([offer], count) => holdOrder(runtime, buyer, { items: [{ offerId: offer.id, count }] }, "zh");

describe("a departure's stock", () => {
  const file = (header, cell) =>
    load("tour", [`线路名称,出发城市,团期,成人价,${header}`, `洱海2日游,大理,1月15日,500,${cell}`]);
  const left = async () => (await tours())[0]?.available ?? 0;
  async function setDay(level) {
    const [{ id }] = await runtime.db.select().from(fares);
    await runtime.db.insert(stock).values({ fareId: id, day: FRIDAY, ...level });
  }

  it.each([
    ["余位", 8],
    ["Places left", 8],
    ["库存", 5],
  ])("under %s leaves %i when 8 is written after 3 are sold", async (header, expected) => {
    await file(header, 10);
    await hold(await tours(), 3);
    await file(header, 8);
    expect(await left()).toBe(expected);
  });

  it("replaces the desk's number only when its cell changes", async () => {
    await file("余位", 10);
    await setDay({ units: 2 });
    await file("余位", 10);
    expect(await left()).toBe(2);
    await file("余位", 8);
    expect(await left()).toBe(8);
  });

  it("leaves a closed day closed", async () => {
    await file("余位", 10);
    await setDay({ isClosed: true });
    await file("余位", 8);
    expect(await left()).toBe(0);
  });
});

it("counts rows, however many dates each has, and makes no fare of a child's", async () => {
  const lines = [
    "名称,城市,团期,套餐,价格,库存",
    "洱海2日游,大理,1月15、22日,成人,500,9",
    "洱海2日游,大理,1月15、22日,儿童,300,9",
  ];
  expect(await load("tour", lines)).toMatchObject({ loaded: 2, new: 2, skipped: 0 });
  expect(await load("tour", lines)).toMatchObject({ loaded: 2, updated: 2, skipped: 0 });
  expect(await runtime.db.select().from(fares)).toMatchObject([{ childPrice: 30_000 }, { childPrice: 30_000 }]);
});

it("leaves off sale a child's fare that an earlier release stored", async () => {
  const lines = ["名称,城市,套餐,价格,库存", "洱海2日游,大理,成人,500,9", "洱海2日游,大理,儿童,300,9"];
  await load("tour", lines);
  const [adult] = await runtime.db.select().from(fares);
  await runtime.db
    .insert(fares)
    .values({ ...adult, id: "old", seat: "儿童", onSale: false, category: "child", partOf: adult.id });
  expect(await load("tour", lines)).toMatchObject({ faults: [], updated: 2 });
  expect(await tours()).toMatchObject([{ price: { amount: 50_000 }, childPrice: { amount: 30_000 } }]);
});

it("sells a stay across a sheet with a row for each night", async () => {
  await load("hotel", ["名称,城市,日期,价格,房量", "云舍,大理,1月14日,300,5", "云舍,大理,1月15日,450,2"]);
  expect(await rooms(THURSDAY, SATURDAY)).toMatchObject([{ price: { amount: 75_000 }, available: 2 }]);
});

it("does not sell one room type under both schedules when a hotel gains a weekend price", async () => {
  const HEADER = "名称,城市,房型,房量,平日价,周末价";
  await load("hotel", [HEADER, "云舍,大理,大床房,5,300,", "云舍,大理,套房,1,900,"]);
  const { faults } = await load("hotel", [HEADER, "云舍,大理,大床房,5,300,450", "云舍,大理,套房,1,900,"]);
  expect(faults).toMatchObject([{ row: 2, cause: expect.stringContaining("sold twice") }]);
});

describe("a hotel under a new name", () => {
  const file = (names, options?) =>
    load("hotel", ["名称,地址,城市,价格,房量", ...names.map((name) => `${name},大理,300,5`)], options);
  const onSale = async () => (await rooms()).map(({ title, available }) => `${title} ${available}`).sort();
  beforeEach(async () => {
    await file(["云舍客栈,环海路1号"]);
    await hold(await rooms(), 2);
  });

  it.each(["大理云舍精品酒店,", "听海小院,环海路 1 号"])("is asked about as %s", async (hotel) => {
    const questions = [{ row: 2, name: hotel.split(",")[0], other: "云舍客栈" }];
    expect(await file([hotel])).toMatchObject({ outcome: "refused", questions });
    expect(await file([hotel, "山居,"], { skipInvalid: true })).toMatchObject({ loaded: 1, questions });
    expect(await onSale()).toEqual(["云舍客栈 3", "山居 5"]);
  });

  it("keeps its sales if it is the same, through further names, and is asked about once", async () => {
    await file(["云舍酒店,"], { same: { 云舍酒店: true }, dryRun: true });
    expect((await file(["云舍酒店,"])).questions).toHaveLength(1);
    await file(["云舍酒店,"], { same: { 云舍酒店: true } });
    expect(await file(["云舍酒店,"])).toMatchObject({ new: 0, updated: 1 });
    await file(["云舍民宿,"], { same: { 云舍民宿: true } });
    expect(await onSale()).toEqual(["云舍民宿 3"]);
    expect((await file(["云舍民宿,", "云舍酒店,"])).faults[0].cause).toContain("another name");
  });

  it("is sold beside the other if it is not, or if the file has both", async () => {
    await file(["云舍酒店,"], { same: { 云舍酒店: false } });
    expect(await file(["云舍客栈,", "云舍酒店,", "云舍民宿,"])).toMatchObject({ new: 1, updated: 2 });
  });

  it("is not asked about when the other is paused", async () => {
    await runtime.db.update(products).set({ onSale: false }).where(eq(products.kind, "hotel"));
    expect(await file(["云舍酒店,"])).toMatchObject({ new: 1 });
  });
});

it("knows a tour that has gained a code", async () => {
  await load("tour", ["名称,城市,团期,价格,库存", "洱海2日游,大理,1月15日,500,9"]);
  await hold(await tours(), 3);
  await load("tour", ["线路编号,名称,城市,团期,价格,库存", "DL1,洱海2日游,大理,1月15日,500,9"]);
  await load("tour", ["线路编号,名称,城市,团期,价格,库存", "DL1,苍洱2日游,大理,1月15日,500,9"]);
  expect(await tours()).toMatchObject([{ title: "苍洱2日游", available: 6 }]);
});

it("remembers a mapping for the same headers, until it is changed or forgotten", async () => {
  const file = (options?, header = "名称,城市,房量,甲,乙") => load("hotel", [header, "云舍,大理,5,300,400"], options);
  const price = async () => (await rooms())[0].price.amount;
  await file({ mapping: { D: "price" }, dryRun: true });
  await expect(file()).rejects.toThrow("Required columns");

  await file({ mapping: { D: "价格" } });
  expect((await file()).remembered).toEqual([{ letter: "D", header: "甲", field: "price" }]);
  await expect(file({}, "名称,城市,房量,乙,甲")).rejects.toThrow("Required columns");
  await file({ mapping: { E: "price" } });
  await file();
  expect(await price()).toBe(40_000);

  await file({ forgetMapping: true, set: { price: "100" } });
  expect(await price()).toBe(10_000);
  await expect(file()).rejects.toThrow("Required columns");
});
