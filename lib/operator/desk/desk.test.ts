import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { threads, traces } from "@/db/schema/chat";
import { orders } from "@/db/schema/orders";
import { AuditQuery, listWrites } from "@/lib/identity/audit/list";
import { cancelOrder, confirmOrder, markPaid, readOrder } from "@/lib/travel/booking";
import { searchOffers } from "@/lib/travel/search";
import { updateShop } from "@/lib/travel/shop";
import { DAY, hotel, PEOPLE, train, useShop, yuan } from "@/test/booking";
import { importText } from "@/test/import";
import { NOW } from "@/test/runtime";
import { readDashboard } from "./dashboard";
import { editProduct } from "./edit-product";
import { ExportRequest, exportOrders } from "./export";
import { OrderQuery, searchOrders } from "./orders";
import { ProductQuery, readProduct, searchProducts } from "./products";
import { editSight, searchSights } from "./sights";

const shop = useShop();

const products = async (query = {}) => (await searchProducts(shop.runtime.db, ProductQuery.parse(query), "en")).items;
const writes = async (query = {}) => (await listWrites(shop.runtime.db, AuditQuery.parse(query))).items;
const found = async (query = { kind: "train", from: "杭州", to: "宁波", date: DAY }) =>
  (await searchOffers(shop.runtime, query, "en")).items;

describe("products", () => {
  const edit = async (changes) => editProduct(shop.runtime, await shop.operator(), (await products())[0].id, changes);

  it("are found by code, name, place, kind and state, and the sample is not among them", async () => {
    await shop.sell(train());
    await shop.sell(hotel());
    await shop.sell(train({ code: "G9" }), "sample");
    const codes = async (query) => (await products(query)).map(({ code }) => code);
    expect(await codes({ page: 7 })).toEqual(["H1", "G1"]);
    expect(await codes({ q: "g1" })).toEqual(["G1"]);
    expect(await codes({ q: "湖畔" })).toEqual(["H1"]);
    expect(await codes({ q: "Hangzhou", kind: "hotel" })).toEqual(["H1"]);
    for (const query of [{ q: "%" }, { q: "_" }, { state: "paused" }]) expect(await codes(query)).toEqual([]);
  });

  it("are sold at a new price and found by a new name, while orders keep theirs", async () => {
    const offer = await shop.sell(hotel());
    const lin = await shop.person();
    const order = await shop.book(lin, offer({ endDate: "2027-01-21" }));
    const [{ fares }] = await products();
    await edit({ title: { zh: "听涛别院", en: "Tidewater" }, fares: [{ id: fares[0].id, price: 35_000 }] });
    const stay = { kind: "hotel", city: "杭州", date: DAY, text: "听涛" };
    expect(await found(stay)).toMatchObject([{ title: "Tidewater", price: yuan(350) }]);
    expect((await readOrder(shop.runtime, lin, order.id)).total).toEqual(yuan(300));
    expect(await writes({ q: "H1", action: "product.price" })).toMatchObject([
      { door: "desk", email: expect.stringContaining("@"), details: { from: yuan(300), to: yuan(350) } },
    ]);
  });

  it("can be neither found nor held while paused", async () => {
    const offer = await shop.sell(train());
    await edit({ onSale: false });
    expect(await found()).toEqual([]);
    await expect(shop.hold(await shop.person(), offer())).rejects.toMatchObject({ code: "not_found" });
    await edit({ onSale: true });
    expect(await found()).toHaveLength(2);
  });

  it("refuse a day's stock that a sale has overtaken, and then save nothing", async () => {
    const offer = await shop.sell(train());
    const [{ id, fares }] = await products();
    const restock = (seen) =>
      edit({ onSale: seen === 4, fares: [{ id: fares[0].id, stock: { day: DAY, available: 9, seen } }] });
    await shop.hold(await shop.person(), offer());
    await expect(restock(5)).rejects.toThrow("from 5 to 4");
    expect(await shop.available(offer())).toBe(4);
    await restock(4);
    expect((await readProduct(shop.runtime, id, "en")).days).toMatchObject([{ day: DAY, available: 9 }]);
    expect(await shop.available(offer({ date: "2027-01-21" }))).toBe(5);
  });

  it("keep an edit of stock, and a pause, through an import that does not change the stock cell", async () => {
    const load = (stock) =>
      importText(
        shop.runtime,
        "train",
        `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票\nG1,杭州东,宁波,09:00,10:00,二等座,70,${stock}`,
      );
    await load(5);
    await edit({ onSale: false, fares: [{ id: (await products())[0].fares[0].id, units: 8 }] });
    await load(5);
    expect(await products()).toMatchObject([{ onSale: false, fares: [{ units: 8 }] }]);
    await load(6);
    expect(await products()).toMatchObject([{ fares: [{ units: 6 }] }]);
  });
});

it("edits and pauses a sight, which stays paused through an import", async () => {
  const load = () => importText(shop.runtime, "sight", "name,city,price,visit length\n青藤书屋,绍兴,10,45分钟");
  const sights = async (query) => (await searchSights(shop.runtime.db, { page: 1, ...query }, "en")).items;
  await load();
  const [{ id }] = await sights({ q: "Shaoxing" });
  await editSight(shop.runtime, await shop.operator(), id, { price: 1500, visitMinutes: 90, onSale: false });
  expect(await sights({ q: "青藤" })).toMatchObject([{ price: yuan(15), visitMinutes: 90 }]);
  await load();
  expect(await sights({ state: "paused" })).toMatchObject([{ price: yuan(10) }]);
  expect(await writes({ action: "sight.edit" })).toHaveLength(1);
});

it("hides the sample from search and from booking, and brings it back", async () => {
  const offer = await shop.sell(train(), "sample");
  const operator = await shop.operator();
  expect(await found()).toHaveLength(2);
  await updateShop(shop.runtime, operator, { showSample: false });
  await updateShop(shop.runtime, operator, { name: "远行社" });
  expect(await found()).toEqual([]);
  await expect(shop.hold(await shop.guest(), offer())).rejects.toMatchObject({ code: "not_found" });
  await updateShop(shop.runtime, operator, { showSample: true });
  expect(await found()).toHaveLength(2);
});

describe("orders", () => {
  /** One of each standing. The last two are made on the next day in Beijing, which is the same day in London. */
  async function someOrders() {
    const [offer, lin, operator] = [await shop.sell(train()), await shop.person(), await shop.operator()];
    const paid = await shop.book(lin, { [offer()]: 2 });
    await markPaid(shop.runtime, operator, paid.id);
    const canceled = await shop.book(lin, offer());
    await cancelOrder(shop.runtime, operator, canceled.id);
    shop.setTime("2027-01-09T00:30:00+08:00");
    const expired = await shop.hold(lin, offer());
    const unpaid = await shop.hold(lin, offer());
    const travellers = [{ ...PEOPLE[2], name: '=HYPERLINK("x")' }];
    await confirmOrder(shop.runtime, lin, unpaid.id, { travellers, contact: { phone: "+86 13800138000" } });
    shop.wait(20);
    return { operator, paid, canceled, expired, unpaid };
  }

  async function exported(actor, request) {
    let text = "";
    for await (const piece of exportOrders(shop.runtime, actor, ExportRequest.parse({ locale: "en", ...request })))
      text += piece;
    return parse(text, { bom: true, columns: true });
  }

  it("are filtered by status, payment, words and the reader's own days", async () => {
    const { paid, canceled, expired, unpaid } = await someOrders();
    for (const [query, wanted] of [
      [{}, [unpaid, expired, canceled, paid]],
      [{ status: "expired" }, [expired]],
      [{ status: "confirmed", payment: "unpaid" }, [unpaid]],
      [{ q: "omar" }, [paid]],
      [{ q: "138001" }, [unpaid]],
      [{ q: canceled.reference.toLowerCase() }, [canceled]],
      [{ source: "sample" }, []],
      [{ from: "2027-01-09" }, [unpaid, expired]],
      [{ to: "2027-01-08" }, [canceled, paid]],
      [{ from: "2027-01-09", timeZone: "Europe/London" }, []],
    ]) {
      const { items } = await searchOrders(shop.runtime, OrderQuery.parse(query), "en");
      expect(
        items.map(({ id }) => id),
        JSON.stringify(query),
      ).toEqual(wanted.map(({ id }) => id));
    }
    expect((await writes({ q: paid.reference })).map(({ action, door }) => `${action} ${door}`)).toEqual([
      "order.mark_paid desk",
      "order.confirm web",
      "order.hold web",
    ]);
  });

  it("are exported as text, with documents masked unless they are asked for, which is audited", async () => {
    const { operator, unpaid } = await someOrders();
    const masked = await exported(operator, { status: "confirmed" });
    expect(masked).toMatchObject([
      { Reference: unpaid.reference, "Made at": "2027-01-09 00:30", Phone: "'+86 13800138000", Paid: "no" },
      { Total: "200", Paid: "yes", "Starts at": `${DAY} 09:00` },
    ]);
    expect(masked[0].Travellers).toMatch(/^'=HYPERLINK/);
    expect(JSON.stringify(masked)).not.toContain(PEOPLE[2].document);
    expect(await writes({ action: "order.reveal" })).toEqual([]);

    const [clear] = await exported(operator, { q: unpaid.reference, documents: true, locale: "zh" });
    expect(clear.出行人).toContain(PEOPLE[2].document);
    expect(await writes({ action: "order.reveal" })).toMatchObject([{ reference: unpaid.reference }]);
    expect(await writes({ action: "order.export" })).toHaveLength(2);
  });

  it("are each exported once, and paged, however many there are", async () => {
    await shop.book(await shop.person(), (await shop.sell(train()))());
    const [{ position: _, ...row }] = await shop.runtime.db.select().from(orders);
    await shop.runtime.db
      .insert(orders)
      .values(Array.from({ length: 999 }, (_, n) => ({ ...row, id: randomUUID(), reference: `SV-${n}` })));
    const references = (await exported(await shop.operator(), {})).map((line) => line.Reference);
    expect([references.length, new Set(references).size]).toEqual([1000, 1000]);
    const last = await searchOrders(shop.runtime, OrderQuery.parse({ page: 20 }), "en");
    expect([last.pages, last.items.length, last.items.at(-1).reference]).toEqual([20, 50, row.reference]);
  });

  it("are summed on the dashboard, apart from the sample", async () => {
    await someOrders();
    await shop.book(await shop.guest(), (await shop.sell(hotel(), "sample"))({ endDate: "2027-01-21" }));
    expect((await readDashboard(shop.runtime, "day")).sales).toMatchObject([
      { isSample: false, count: 2, total: 30_000, unpaid: 10_000 },
      { isSample: true, count: 1, total: 30_000 },
    ]);
    expect((await readDashboard(shop.runtime, "hour")).sales[0]).toMatchObject({ count: 1, total: 10_000 });
  });
});

it("counts the period's turns, and lists those that failed or found nothing", async () => {
  const { db } = shop.runtime;
  expect((await readDashboard(shop.runtime, "day")).turns).toMatchObject({ count: 0, tokens: 0, p50: null });
  const threadId = randomUUID();
  await db.insert(threads).values({ id: threadId, userId: (await shop.guest()).userId, title: "A thread" });
  const turn = (id, fields) => ({ id, threadId, startedAt: NOW, spans: [], question: id, route: "rules", ...fields });
  await db
    .insert(traces)
    .values([
      turn("quick", { milliseconds: 10 }),
      turn("empty", { milliseconds: 20, foundNothing: true }),
      turn("broken", { milliseconds: 900, route: "model", tokens: 700, failure: "Timed out" }),
      turn("old", { startedAt: new Date("2027-01-05"), tokens: 5 }),
    ]);
  expect(await readDashboard(shop.runtime, "day")).toMatchObject({
    turns: { count: 3, tokens: 700, failed: 1, foundNothing: 1, p50: 20, p95: 900 },
    routes: [
      { route: "rules", count: 2 },
      { route: "model", count: 1 },
    ],
    failures: [{ traceId: "broken", note: "Timed out" }],
    unanswered: [{ question: "empty" }],
  });
  expect(await readDashboard(shop.runtime, "month")).toMatchObject({ turns: { count: 4 }, turnDays: 7 });
});
