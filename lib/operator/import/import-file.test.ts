import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { user } from "@/db/schema/auth";
import { products } from "@/db/schema/inventory";
import { sights } from "@/db/schema/sights";
import { listWrites } from "@/lib/identity/audit/list";
import { holdOrder, readOrder } from "@/lib/travel/booking";
import { searchOffers } from "@/lib/travel/search";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";
import { workbook } from "@/test/workbook";
import { ImportKind } from "./api";
import { EXAMPLES } from "./examples";
import { importFile } from "./import-file";
import { templateFor } from "./template";

const buyer = { userId: "buyer", channel: "web" };
let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
  await runtime.db.insert(user).values({ id: buyer.userId, name: "Buyer", email: "buyer@example.com" });
});
beforeEach(() => runtime.db.execute(sql`truncate products, sights, orders, audit_log cascade`));
afterAll(() => runtime.close());

const [MONDAY, TUESDAY, WEDNESDAY] = ["2027-01-11", "2027-01-12", "2027-01-13"];
const train = ({ code = "G1", date = "", weekdays = "", start = "09:00", price = "500", stock = "10" } = {}) =>
  `${code},北京南,上海虹桥,${date},${weekdays},${start},13:28,二等座,${price},${stock}`;
const fileOf = (rows) => ["车次,出发站,到达站,日期,星期,出发时间,到达时间,席别,票价,余票", ...rows].join("\n");
const load = (rows, options?) => importText(runtime, "train", fileOf(rows), options);
const search = async (query) => (await searchOffers(runtime, query, "zh")).items;
const trainsOn = (date) => search({ kind: "train", from: "北京", to: "上海", date });
const leftOn = (...dates) => Promise.all(dates.map(async (date) => (await trainsOn(date))[0]?.available));
const imports = async () =>
  (await listWrites(runtime.db, { page: 1 })).items.filter(({ action }) => action === "inventory.import");

async function hold(date, count) {
  const [offer] = await trainsOn(date);
  return holdOrder(runtime, buyer, { items: [{ offerId: offer.id, count }] }, "zh");
}

it.each(ImportKind.options)("the %s template imports whole in both languages", async (kind) => {
  for (const locale of ["zh", "en"]) {
    const template = templateFor(kind, locale, "2027-01-08");
    expect(template).toMatch(/^\ufeff.*\r\n/);
    const report = await importText(runtime, kind, template);
    expect(report).toMatchObject({ faults: [], ignoredColumns: [], loaded: EXAMPLES[kind].length });
    await runtime.db.execute(sql`truncate products cascade`);
  }
});

describe("a row runs", () => {
  it.each([
    ["on its date", { date: TUESDAY }, [undefined, 10, undefined]],
    ["on its weekdays", { weekdays: "周一三" }, [10, undefined, 10]],
    ["daily with neither", {}, [10, 10, 10]],
  ])("%s", async (_, row, left) => {
    await load([train(row)]);
    expect(await leftOn(MONDAY, TUESDAY, WEDNESDAY)).toEqual(left);
  });

  it("with stock for each day", async () => {
    await load([train()]);
    await hold(MONDAY, 3);
    expect(await leftOn(MONDAY, TUESDAY)).toEqual([7, 10]);
  });
});

describe("a bad row", () => {
  const rows = [train(), train({ code: "G2", price: "面议" }), train({ code: "G3" })];

  it("keeps every row out, and is told in the operator's language", async () => {
    const faults = [{ row: 3, column: "票价", value: "面议", cause: "不是一个确定的非负金额" }];
    expect(await load(rows, { locale: "zh" })).toMatchObject({ outcome: "refused", loaded: 0, skipped: 3, faults });
    expect([await trainsOn(MONDAY), await imports()]).toEqual([[], []]);
  });

  it("is skipped on request, and the import is audited", async () => {
    expect(await load(rows, { skipInvalid: true })).toMatchObject({ outcome: "loaded", loaded: 2, skipped: 1 });
    expect((await trainsOn(MONDAY)).map(({ code }) => code).sort()).toEqual(["G1", "G3"]);
    const details = { file: "stock.csv", new: 2, updated: 0, faults: 1 };
    expect(await imports()).toMatchObject([{ channel: "desk", subject: "train", details }]);
  });

  it("takes the row that it contradicts out with it, since either may be the wrong one", async () => {
    const report = await load([train(), train({ price: "600" }), train({ code: "G3" })], { skipInvalid: true });
    expect(report).toMatchObject({ loaded: 1, skipped: 2 });
    expect(await trainsOn(MONDAY)).toMatchObject([{ code: "G3" }]);
  });
});

it("saves nothing on a dry run, or when its caller leaves", async () => {
  const rows = Array.from({ length: 1500 }, (_, at) => train({ code: `G${at}` }));
  expect(await load(rows, { dryRun: true })).toMatchObject({ outcome: "checked", new: 1500 });

  const request = { kind: "train", bytes: Buffer.from(fileOf(rows)), fileName: "stock.csv", locale: "en" };
  const progress = [];
  for await (const { stage, done, total } of importFile(runtime, buyer, request)) {
    progress.push(`${stage} ${done}/${total}`);
    if (stage === "saving") break;
  }
  expect(progress.slice(-3)).toEqual(["checking 1000/1500", "checking 1500/1500", "saving 500/1500"]);
  expect([await runtime.db.$count(products), await imports()]).toEqual([0, []]);
});

describe.each([{ date: MONDAY }, { weekdays: "周一" }])("importing a train with %o again", (days) => {
  beforeEach(() => load([train(days)]));

  it("changes its price and time, but not its orders or the seats that are left", async () => {
    const order = await hold(MONDAY, 3);
    expect(await load([train({ ...days, price: "600", start: "09:10" })])).toMatchObject({ new: 0, updated: 1 });
    expect(await trainsOn(MONDAY)).toMatchObject([
      { id: order.items[0].offer.id, price: { amount: 60_000 }, start: `${MONDAY}T09:10:00+08:00`, available: 7 },
    ]);
    expect(await readOrder(runtime, buyer, order.id, "zh")).toEqual(order);
  });

  it("takes a changed stock cell as what is left of a date, or as the places of each day, once", async () => {
    const left = days.date ? 4 : 1;
    await hold(MONDAY, 3);
    await load([train({ ...days, stock: "4" })]);
    expect(await leftOn(MONDAY)).toEqual([left]);
    await hold(MONDAY, 1);
    await load([train({ ...days, stock: "4" })]);
    expect((await leftOn(MONDAY))[0] ?? 0).toBe(left - 1);
  });

  it("leaves it paused", async () => {
    await runtime.db.update(products).set({ onSale: false });
    await load([train(days)]);
    expect(await trainsOn(MONDAY)).toEqual([]);
  });
});

it("keeps what was sold when a train's weekdays change", async () => {
  await load([train({ weekdays: "周一二" })]);
  await hold(MONDAY, 3);
  expect(await load([train({ weekdays: "周一三" })])).toMatchObject({ new: 0, updated: 1 });
  expect(await leftOn(MONDAY, TUESDAY, WEDNESDAY)).toEqual([7, undefined, 10]);
});

it.each([
  [{ date: MONDAY }, {}],
  [{}, { date: MONDAY }],
])("will not sell the seats of a stored train with %o again with %o, until it is paused", async (before, after) => {
  await load([train(before)]);
  const faults = [{ row: 2, cause: expect.stringContaining("sold twice") }];
  expect(await load([train(after)])).toMatchObject({ outcome: "refused", faults });
  await runtime.db.update(products).set({ onSale: false }).where(eq(products.code, "G1"));
  await load([train(after)]);
  expect(await trainsOn(MONDAY)).toHaveLength(1);
});

it("joins a hotel's rows, and renames one that has its own code", async () => {
  const hotels = (name) =>
    `编号,名称,房型,价格,地址,地铁\nH1,${name},大床房,300,,东单\nH1,${name},套房,900,东四1号,东单`;
  const set = { city: "北京", stock: "5" };
  expect(await importText(runtime, "hotel", hotels("旧名"), { set })).toMatchObject({
    new: 2,
    ignoredColumns: ["地铁"],
  });
  expect(await importText(runtime, "hotel", hotels("新名"), { set })).toMatchObject({ new: 0, updated: 2 });
  const room = { title: "新名", available: 5, details: { address: "东四1号" } };
  expect(await search({ kind: "hotel", city: "北京", date: MONDAY, endDate: WEDNESDAY })).toMatchObject([
    { ...room, price: { amount: 60_000 } },
    { ...room, price: { amount: 180_000 } },
  ]);
});

it.each([
  ["电话", "0571-5550 0118", "0571-5550 0118"],
  ["联系电话", "０１０５５５０１１８ 转 2", "0105550118 转 2"],
  ["Tel.", "+86 571 555 0118", "+86 571 555 0118"],
  ["Phone number", "无", undefined],
])("keeps the phone number under %s as text: %s", async (header, cell, phone) => {
  const set = { city: "北京", price: "60" };
  await importText(runtime, "hotel", `名称,库存,${header}\n东四旅馆,5,${cell}`, { set });
  await importText(runtime, "sight", `名称,游玩时间,${header}\n故宫,3小时,${cell}`, { set });
  const [room] = await search({ kind: "hotel", city: "北京", date: MONDAY });
  const [sight] = await runtime.db.select().from(sights);
  expect([room.details.phone, sight.phone]).toEqual([phone, phone ?? null]);
});

it("reads a phone number from a workbook's number, with the zeros that its format shows", async () => {
  const row = (name, phone) => [name, "杭州", 60, "3小时", phone];
  const rows = [
    ["名称", "城市", "门票", "游玩时间", "电话"],
    row("甲园", 13800005550),
    row("乙园", { phone: 57155500118 }),
  ];
  await importText(runtime, "sight", workbook({ 景点: rows }));
  const phones = (await runtime.db.select().from(sights)).map(({ phone }) => phone);
  expect(phones.sort()).toEqual(["057155500118", "13800005550"]);
});

it("refuses a phone number that a spreadsheet has rounded", async () => {
  const report = await importText(runtime, "sight", "名称,城市,门票,游玩时间,电话\n故宫,北京,60,3小时,1.38E+10");
  expect(report.faults).toMatchObject([{ value: "1.38E+10" }]);
});

it("updates a sight's price and visit length in place", async () => {
  await importText(runtime, "sight", "名称,城市,门票,游玩时间\n故宫,北京,60,3小时");
  await importText(runtime, "sight", "Name,City,Price,Visit length\n故宫,Beijing,40,2-4 hours");
  expect(await runtime.db.select().from(sights)).toMatchObject([
    { price: 4000, visitMinutes: 120, longestVisitMinutes: 240 },
  ]);
});
