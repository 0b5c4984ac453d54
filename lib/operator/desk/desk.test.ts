import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { eq } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { threads, traces } from "@/db/schema/chat";
import { fares as faresTable } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { AuditQuery, listWrites } from "@/lib/identity/audit/list";
import {
  cancelOrder,
  confirmOrder,
  holdChange,
  holdOrder,
  markPaid,
  readOrder,
  toCalendar,
} from "@/lib/travel/booking";
import { particularsOf } from "@/lib/travel/booking/mail-wording";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { searchOffers } from "@/lib/travel/search";
import { updateShop } from "@/lib/travel/shop";
import { DAY, hotel, PEOPLE, tour, train, useShop, yuan } from "@/test/booking";
import { startChat, withSettings } from "@/test/chat";
import { importText } from "@/test/import";
import { scriptedModel } from "@/test/model";
import { NOW } from "@/test/runtime";
import { readDashboard } from "./dashboard";
import { editProduct, ProductEdit } from "./edit-product";
import { ExportRequest, exportOrders } from "./export";
import { OrderQuery, searchOrders } from "./orders";
import { ProductQuery, readProduct, searchProducts } from "./products";
import { editSight, searchSights } from "./sights";
import { listTerms, setTerms, TermsEdit } from "./terms";

const shop = useShop();

const products = async (query = {}) => (await searchProducts(shop.runtime, ProductQuery.parse(query), "en")).items;
const writes = async (query = {}) => (await listWrites(shop.runtime.db, AuditQuery.parse(query))).items;
const found = async (query = { kind: "train", from: "杭州", to: "宁波", date: DAY }) =>
  (await searchOffers(shop.runtime, query, "en")).items;

describe("products", () => {
  const edit = async (changes) =>
    editProduct(shop.runtime, await shop.operator(), (await products())[0].id, ProductEdit.parse(changes));
  const editFare = async (changes) => edit({ fares: [{ id: (await products())[0].fares[0].id, ...changes }] });
  const days = async () => (await readProduct(shop.runtime, (await products())[0].id, "en")).days;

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
      { channel: "desk", email: expect.stringContaining("@"), details: { from: yuan(300), to: yuan(350) } },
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

  it("charge a family by the prices, ages, deposit and extras that were set, until those are taken away", async () => {
    const offer = await shop.sell(train({ units: 9 }));
    const meal = { id: "meal", name: { zh: "午餐", en: "Lunch" }, price: 3000 };
    await editFare({ childPrice: 5000, infantPrice: 0, deposit: 2000, extras: [meal] });
    await edit({ ages: { childFrom: 3, adultFrom: 10 } });
    const [{ ages, fares }] = await products();
    expect([ages, fares[0]]).toMatchObject([{ adultFrom: 10 }, { childPrice: yuan(50), infantPrice: yuan(0) }]);
    const family = async (extras) => {
      const items = [{ offerId: offer(), count: 4, children: [2, 3, 10], extras }];
      return holdOrder(shop.runtime, await shop.person(), { items }, "en");
    };
    const { total, balance } = await family([fares[0].extras[0].id]);
    expect([total, balance.dueNow]).toEqual([yuan(100 + 0 + 50 + 100 + 30), yuan(60)]);

    await editFare({ childPrice: null, infantPrice: null, deposit: null, extras: [] });
    expect((await family([])).balance.dueNow).toEqual(yuan(400));
    expect((await writes({ action: "product.child_price" })).map(({ details }) => details.to)).toEqual([
      null,
      yuan(50),
    ]);
    await expect(edit({ ages: { childFrom: 12, adultFrom: 12 } })).rejects.toThrow("greater age");
    await expect(editFare({ deposit: 10_001 })).rejects.toThrow("more than the price");
    await expect(editFare({ extras: [meal, meal] })).rejects.toThrow("No two extras");
  });

  it("keep a sold-out day closed through a cancellation and an import, and reopen it with its places", async () => {
    const header = "车次,出发站,到达站,出发时间,到达时间,席别,票价,库存";
    const load = (stock) =>
      importText(shop.runtime, "train", `${header}\nG1,杭州东,宁波,09:00,10:00,二等座,70,${stock}`);
    await load(2);
    const [[{ id }], lin] = [await found(), await shop.person()];
    const order = await shop.book(lin, { [id]: 2 });
    await expect(editFare({ days: [{ day: DAY, units: 1 }] })).rejects.toThrow("2 are sold");
    await editFare({ days: [{ day: DAY, isClosed: true }] });
    expect(await days()).toMatchObject([{ day: DAY, places: 2, sold: 2, available: 0, isClosed: true }]);
    await cancelOrder(shop.runtime, lin, order.id, { lines: ["1.2"] });
    await load(3);
    expect(await shop.available(id)).toBe(0);

    await editFare({ days: [{ day: DAY, isClosed: false }] });
    expect(await days()).toMatchObject([{ places: 3, sold: 1, available: 2 }]);
    await editFare({ days: [{ day: DAY, units: 6 }] });
    expect(await shop.available(id)).toBe(5);
    await editFare({ days: [{ day: DAY, units: null }] });
    expect(await shop.available(id)).toBe(2);
    expect((await writes({ q: "G1" })).map(({ action }) => action).slice(2)).toEqual([
      "product.reopen",
      "product.close",
    ]);
  });

  it("keep a single departure's edited places until its cell changes", async () => {
    const header = "车次,日期,出发站,到达站,出发时间,到达时间,席别,票价,库存";
    const load = (stock) =>
      importText(shop.runtime, "train", `${header}\nG1,${DAY},杭州东,宁波,09:00,10:00,二等座,70,${stock}`);
    await load(5);
    await editFare({ days: [{ day: DAY, units: 8 }] });
    await load(5);
    expect(await found()).toMatchObject([{ available: 8 }]);
    await load(6);
    expect(await found()).toMatchObject([{ available: 6 }]);
  });

  it("show a child's fare of release 0.1 as off sale, or edit it in the fare that took it over", async () => {
    const offer = await shop.sell(train());
    const [adult, child] = (await products())[0].fares;
    const age = (set) => shop.runtime.db.update(faresTable).set(set).where(eq(faresTable.id, child.id));
    await age({ onSale: false, category: "child" });
    expect((await products())[0].fares.map(({ category }) => category)).toEqual([undefined, "child"]);
    await age({ partOf: adult.id });
    await edit({ fares: [{ id: child.id, price: 4000 }] });
    expect((await products())[0].fares).toMatchObject([{ id: adult.id, childPrice: yuan(40) }]);
    expect((await readOffer(shop.runtime, offer({ seat: "first" }), "en")).price).toEqual(yuan(40));
    await expect(edit({ fares: [{ id: child.id, units: 0 }] })).rejects.toThrow("edit that one");
  });
});

describe("terms", () => {
  const set = async (terms, scope = {}) =>
    setTerms(shop.runtime, await shop.operator(), TermsEdit.parse({ kind: "train", terms, ...scope }));
  const flat = (charge, more = {}) => ({ fees: [{ hoursBefore: 0, charge }], ...more });
  const until = (...hours) => ({ fees: hours.map((hoursBefore) => ({ hoursBefore, charge: { percent: 10 } })) });
  const dollars = { sum: { amount: 500, currency: "USD" } };

  it("are a product's own, else its kind's, else the defaults, and an order keeps those that it was held on", async () => {
    const [g1, g2, lin] = [await shop.sell(train()), await shop.sell(train({ code: "G2" })), await shop.person()];
    const later = await shop.sell(train({ key: "later", schedule: { startMinute: 15 * 60, minutes: 60 } }));
    const fee = async (offer) => (await shop.hold(await shop.person(), offer())).items[0].terms[0].fee.amount / 100;
    await set(flat({ percent: 80 }));
    await set(flat("deposit", { deposit: { sum: yuan(30) }, balanceDays: 3 }), { code: "g1" });
    expect([await fee(g1), await fee(later), await fee(g2)]).toEqual([30, 30, 80]);
    expect((await listTerms(shop.runtime.db)).products).toMatchObject([
      { code: "G1", inherited: flat({ percent: 80 }), reach: [{ currency: "CNY", products: 1, fares: 4 }] },
    ]);
    const order = await shop.book(lin, g1());
    expect(order.balance).toMatchObject({ dueNow: yuan(30), dueBy: "2027-01-17" });

    await set(null, { code: "G1" });
    expect(await fee(g1)).toBe(80);
    await set(null);
    await set(null);
    expect(await fee(g1)).toBe(0);
    expect((await cancelOrder(shop.runtime, lin, order.id)).cancellationFee).toEqual(yuan(30));
    expect(await writes({ action: "terms.reset" })).toMatchObject([
      { channel: "desk", details: { kind: "train", from: flat({ percent: 80 }), to: null } },
      { details: { code: "G1" } },
    ]);
  });

  it("are refused with the cause when they could not be charged as they read", async () => {
    await shop.sell(train());
    for (const [terms, cause, scope] of [
      [until(), "1 to 10"],
      [until(24, 48, 0), "in order"],
      [until(24, 24, 0), "in order"],
      [until(48, 24), "until the start"],
      [until(24 * 366, 0), "365 days"],
      [flat({ sum: yuan(-1) }), "negative"],
      [flat(dollars, { deposit: { sum: yuan(5) } }), "one currency"],
      [flat("deposit"), "there must be one"],
      [flat("deposit", { deposit: { percent: 0 } }), "more than 0"],
      [flat(dollars), "priced in CNY", { code: "G1" }],
      [until(0), "no such product", { code: "G1", kind: "tour" }],
    ]) {
      await expect(set(terms, scope), cause).rejects.toThrow(cause);
    }
    expect(await writes()).toEqual([]);
  });

  it("may keep the deposit that every fare asks for itself", async () => {
    const offer = await shop.sell(train({ fares: [{ seat: "second", price: yuan(100), deposit: 2500, units: 5 }] }));
    await set(flat("deposit", { balanceDays: 2 }));
    const [{ termsText }] = (await shop.hold(await shop.person(), offer())).items;
    expect(termsText).toMatch(/the deposit \(¥25 each\).*due 2 days before/);
  });

  it("are asked for while a document speaks of refunds and something on sale has the defaults", async () => {
    const upload = async (name, text) => saveDocument(shop.runtime, await shop.operator(), name, Buffer.from(text));
    const mismatch = async () => (await listTerms(shop.runtime.db)).mismatch;
    await shop.sell(train());
    await shop.sell(hotel());
    await upload("luggage.md", "# 行李\n\n每人可带一件行李。");
    expect(await mismatch()).toBeUndefined();
    await upload("notes.md", "# 报名须知\n\n出发前三天内退团，收取团费的80%。");
    await upload("terms.md", "# Conditions\n\nDeposits are not returned.");
    expect(await mismatch()).toEqual({ documents: ["报名须知", "Conditions"], kinds: ["train", "hotel"] });

    await set(until(0), { kind: "hotel", code: "H1" });
    await set(flat(dollars));
    expect((await mismatch()).kinds).toEqual(["train"]);
    expect((await readDashboard(shop.runtime, "day")).firstSteps).toContain("terms");
    await set(until(0));
    expect((await readDashboard(shop.runtime, "day")).firstSteps).not.toContain("terms");
  });

  it("are told as they stand now, even of a card that was shown before the edit", async () => {
    await shop.sell(train());
    await set(flat({ percent: 35 }));
    const { say } = await startChat(shop.runtime);
    await say("明天杭州到宁波的高铁");
    expect((await say("第一个能退吗")).text).toContain("35%");
    await set(flat({ percent: 80 }));
    const { text, steps } = await say("第一个能退吗");
    expect([steps[0].skill, text.match(/\d+%/)[0]]).toEqual(["inspect", "80%"]);
  });

  it("and prices reach a cached question as soon as they are edited, and its prose is written again", async () => {
    await shop.sell(train());
    const model = await scriptedModel();
    onTestFinished(model.stop);
    const steps = [{ skill: "train", from: "杭州", to: "宁波", date: "明天" }];
    model.follow({ planner: [{ steps, reply: "prose" }], presenter: ["都差不多。", "条款变了。", "价格变了。"] });
    const runtime = withSettings(shop.runtime, model.settings);
    const { userId } = await shop.person();
    const ask = async () => (await startChat(runtime, userId)).say("明天杭州到宁波的高铁，哪趟车厢整洁");
    await ask();
    expect(await ask()).toMatchObject({ route: "exact-cache", modelCalls: 0 });

    await set(flat({ percent: 80 }));
    const again = await ask();
    expect([again.route, again.items[0].terms]).toEqual(["exact-cache", flat({ percent: 80 })]);
    expect(again.text).toContain("条款变了");
    const [{ id, fares }] = await products();
    await editProduct(shop.runtime, await shop.operator(), id, { fares: [{ id: fares[0].id, childPrice: 4000 }] });
    const last = await ask();
    expect([last.items[0].childPrice, last.text]).toEqual([yuan(40), expect.stringContaining("价格变了")]);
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
      [{ payment: "unpaid" }, [unpaid, expired, canceled]],
      [{ payment: "due" }, [unpaid]],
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
    expect((await writes({ q: paid.reference })).map(({ action, channel }) => `${action} ${channel}`)).toEqual([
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

  it("show the same money in the list, the dashboard and the export, through a change, a cancellation and a refund", async () => {
    const [offer, lin, operator] = [await shop.sell(train()), await shop.person(), await shop.operator()];
    const fees = [{ hoursBefore: 0, charge: { percent: 10 } }];
    await setTerms(shop.runtime, operator, { kind: "train", code: "", terms: { fees } });
    await shop.book(await shop.guest(), (await shop.sell(hotel(), "sample"))({ endDate: "2027-01-21" }));
    let { id } = await shop.book(lin, { [offer()]: 3 });
    const list = async (query) =>
      (await searchOrders(shop.runtime, OrderQuery.parse({ source: "real", ...query }), "en")).items;

    /** Gives the order's line in the export. */
    async function expectEverywhere([charged, paid, refunded, due], filters) {
      const balance = { charged: yuan(charged), paid: yuan(paid), refunded: yuan(refunded), due: yuan(due) };
      const order = await readOrder(shop.runtime, lin, id);
      expect(order.balance).toMatchObject(balance);
      expect((await list()).find((one) => one.id === id).balance).toEqual(order.balance);

      const { sales, outstanding } = await readDashboard(shop.runtime, "day");
      const owed = { unpaid: Math.max(0, due * 100), toRefund: Math.max(0, -due * 100) };
      expect(sales).toMatchObject([
        { isSample: false, charged: charged * 100, paid: paid * 100, refunded: refunded * 100, ...owed },
        { isSample: true, charged: 30_000, paid: 0 },
      ]);
      expect(sales[0].count + sales[0].canceled).toBe(1);
      expect(outstanding).toEqual(due === 0 ? [] : [{ currency: "CNY", ...owed }]);

      const lines = await exported(operator, { source: "real", documents: true });
      const sum = (column) => lines.reduce((total, line) => total + Number(line[column]), 0);
      expect(["Charged", "Amount paid", "Refunded", "Due"].map(sum)).toEqual([charged, paid, refunded, due]);

      for (const payment of ["paid", "unpaid", "due", "refund_owed"]) {
        expect(
          (await list({ payment })).some((one) => one.id === id),
          payment,
        ).toBe(filters.includes(payment));
      }
      expect(await list({ payment: "paid" })).toEqual((await list()).filter((one) => one.paid));
      return lines.find(({ Reference }) => Reference === order.reference);
    }

    await expectEverywhere([300, 0, 0, 300], ["unpaid", "due"]);
    await markPaid(shop.runtime, operator, id);
    const change = await holdChange(shop.runtime, lin, id, { seat: "first" }, "en");
    await expectEverywhere([300, 300, 0, 0], ["paid"]);

    ({ id } = await confirmOrder(shop.runtime, lin, change.id));
    expect(await expectEverywhere([630, 300, 0, 330], ["unpaid", "due"])).toMatchObject({ Payment: "part paid" });
    await markPaid(shop.runtime, operator, id);

    await cancelOrder(shop.runtime, operator, id, { lines: ["1.2"], chargeFee: true });
    const line = await expectEverywhere([450, 630, 0, -180], ["paid", "refund_owed"]);
    expect(line).toMatchObject({ Total: "400", "Of which fees": "50", Items: expect.stringContaining("×2") });
    const [, old] = await exported(operator, { source: "real" });
    expect([line["Cancellation fee"], old["Cancellation fee"]]).toEqual(["20", "30"]);
    expect(await exported(operator, { status: "canceled" })).toMatchObject([
      {
        Status: "canceled",
        Paid: "yes",
        Payment: `changed; money moved to ${line.Reference}`,
        "Changed to": line.Reference,
      },
    ]);
    expect(line.Travellers).toBe(
      [PEOPLE[0], PEOPLE[2]].map(({ name, document }) => `${name} (${document})`).join(" | "),
    );
    expect(Object.keys(line).slice(0, 13).join()).toBe(
      "Reference,Made at,Status,Paid,Sample,Items,Starts at,Total,Cancellation fee,Currency,Travellers,Phone,Email",
    );

    await cancelOrder(shop.runtime, operator, id);
    await expectEverywhere([50, 630, 0, -580], ["paid", "refund_owed"]);
    await markPaid(shop.runtime, operator, id, false);
    expect(await expectEverywhere([50, 630, 580, 0], ["paid"])).toMatchObject({ Payment: "refunded" });
  });

  it("give a tour its own name, and a time of day only if its seller did", async () => {
    const [lin, operator] = [await shop.person(), await shop.operator()];
    await shop.book(lin, (await shop.sell(tour({ key: "timed", code: "T2", details: { startTime: "08:00" } })))());
    const order = await shop.book(lin, (await shop.sell(tour()))());
    expect(await exported(operator, {})).toMatchObject([
      { Items: expect.stringMatching(/^Three days in Yunnan 2027/), "Starts at": DAY },
      { "Starts at": `${DAY} 08:00` },
    ]);
    expect(particularsOf(order, 0, "en")[0]).toBe(`${DAY} → 2027-01-22`);
    expect(toCalendar(order, "en", shop.runtime.now())).toContain("DTSTART;VALUE=DATE:20270120");
  });

  it("are not unpaid once all their money has gone back", async () => {
    const { operator, paid } = await someOrders();
    await cancelOrder(shop.runtime, operator, paid.id);
    await markPaid(shop.runtime, operator, paid.id, false);
    for (const payment of ["paid", "unpaid", "due", "refund_owed"]) {
      expect(await exported(operator, { q: paid.reference, payment }), payment).toEqual([]);
    }
    expect(await exported(operator, { q: paid.reference })).toMatchObject([{ Refunded: "200", Payment: "refunded" }]);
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
      turn("empty", { milliseconds: 20, foundNothing: true, gap: "sold-out", gapKey: "search-1" }),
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
    unanswered: [{ questions: ["empty"], reason: "sold-out", count: 1 }],
  });
  expect(await readDashboard(shop.runtime, "month")).toMatchObject({ turns: { count: 4 }, turnDays: 7 });
});
