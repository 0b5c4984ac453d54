import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fares, products, terms } from "@/db/schema/inventory";
import { orders, sales } from "@/db/schema/orders";
import { isAppError } from "@/lib/platform/errors";
import { addDays } from "@/lib/platform/time";
import { imbalances, unitsIn } from "@/test/balance";
import { DAY, peopleOf, train, useShop, yuan } from "@/test/booking";
import { importText } from "@/test/import";
import { offerId } from "../catalogue/offer-id";
import { searchOffers } from "../search";
import { cancelOrder, confirmOrder, holdChange, listOrders, markPaid } from "./index";

const shop = useShop();

const FILES = {
  train: (price, units) => `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票
G1,杭州东,宁波,09:00,10:00,二等座,${price},${units}
G1,杭州东,宁波,09:00,10:00,一等座,${price * 2},3`,
  hotel: (price, units) => `名称,城市,房型,价格,库存,开始日期,结束日期
湖畔客栈,杭州,大床房,${price},${units},2027-01-01,2027-01-21
湖畔客栈,杭州,大床房,${price * 3},${units},2027-01-22,2027-02-28`,
  tour: (price, units) =>
    `名称,城市,天数,成人价,儿童价,单房差,定金,库存\n滇池游,昆明,2,${price * 9},${price * 5},80,50,${units + 2}`,
};
const TERMS = { fees: [{ hoursBefore: 0, charge: { percent: 15 } }] };

const upTo = (max, min = 0) => fc.integer({ min, max });
const step = (type, weight, fields) => ({ weight, arbitrary: fc.record({ type: fc.constant(type), ...fields }) });
const party = fc.constantFrom({ count: 1 }, { count: 2 }, { count: 2, children: [7] }, { count: 3, children: [1] });
const wanted = fc.record({ fare: upTo(3), day: upTo(2), nights: upTo(3, 1), party, isAlone: fc.boolean() });
const steps = fc.array(
  fc.oneof(
    step("hold", 4, { buyer: upTo(1), basket: fc.array(wanted, { minLength: 1, maxLength: 3 }) }),
    step("confirm", 8, { pick: upTo(9) }),
    step("pay", 4, { pick: upTo(9) }),
    step("change", 5, { pick: upTo(9), item: upTo(2), day: upTo(2), how: upTo(2) }),
    step("cancelLine", 3, { pick: upTo(9), line: upTo(9) }),
    step("cancel", 2, { pick: upTo(9) }),
    step("refund", 2, { pick: upTo(9) }),
    step("wait", 1, { minutes: fc.constantFrom(10, 15) }),
    step("import", 2, { kind: fc.constantFrom(...Object.keys(FILES)), price: upTo(103, 100), units: upTo(5, 2) }),
  ),
  { minLength: 40, maxLength: 50 },
);

/** A small shop in which stock is scarce, with a way to take each kind of step in it. */
async function openMarket() {
  await shop.reset();
  const { runtime } = shop;
  const { db } = runtime;
  const load = async (kind, price, units) =>
    expect((await importText(runtime, kind, FILES[kind](price, units))).outcome).toBe("loaded");
  for (const kind of Object.keys(FILES)) await load(kind, 100, 4);
  await db.insert(terms).values(Object.keys(FILES).map((kind) => ({ kind, code: "", terms: TERMS })));
  const onSale = await db
    .select({ id: fares.id, kind: products.kind, firstDay: products.firstDay, lastDay: products.lastDay })
    .from(fares)
    .innerJoin(products, sql`${products.id} = ${fares.productId}`)
    .orderBy(fares.seat);
  const [buyers, desk] = [[await shop.person(), await shop.person()], await shop.operator()];
  const books = { allowed: new Map(), cash: 0 };

  /** Mostly an order for which the step makes sense, and now and then any at all. */
  async function withOrder(pick, status, act) {
    const all = await db.select().from(orders).orderBy(orders.position);
    const rows = all.filter((row) => pick === 0 || row.status === status);
    const row = rows.at(-1 - (pick % rows.length));
    return row && act({ userId: row.userId, channel: "web" }, row);
  }
  const allOrders = async () => (await Promise.all(buyers.map((buyer) => listOrders(runtime, buyer)))).flat();
  const settle = (pick, status, paid) =>
    withOrder(pick, status, async (_, { id }) => {
      const before = (await allOrders()).find((order) => order.id === id);
      const after = await markPaid(runtime, desk, id, paid);
      books.cash += before.balance.due.amount - after.balance.due.amount;
      return after;
    });

  const acts = {
    hold({ buyer, basket }) {
      const items = basket.map(({ fare, day, nights, party, isAlone }) => {
        const date = addDays(DAY, day);
        const { id, kind } = onSale.filter(({ firstDay, lastDay }) => firstDay <= date && date <= lastDay)[fare];
        const endDate = kind === "hotel" ? addDays(date, nights) : undefined;
        return [offerId(id, { date, endDate }), { ...party, extras: kind === "tour" && isAlone ? ["single"] : [] }];
      });
      return shop.hold(buyers[buyer], Object.fromEntries(items));
    },
    confirm: ({ pick }) =>
      withOrder(pick, "held", (owner, { id }) => confirmOrder(runtime, owner, id, { travellers: peopleOf(6) })),
    pay: ({ pick }) => settle(pick, "confirmed", true),
    refund: ({ pick }) => settle(pick, "canceled", false),
    cancel: ({ pick }) =>
      withOrder(pick, pick % 3 ? "confirmed" : "held", (owner, { id }) => cancelOrder(runtime, owner, id)),
    cancelLine: ({ pick, line }) =>
      withOrder(pick, "confirmed", (owner, { id, items }) => {
        const lines = items.flatMap((item) => item.lines);
        return cancelOrder(runtime, owner, id, { lines: [lines[line % lines.length].id] });
      }),
    change: ({ pick, item, day, how }) =>
      withOrder(pick, "confirmed", (owner, { id, items }) => {
        const to = [{ date: addDays(DAY, day) }, { seat: "first" }, { endDate: addDays(DAY, 3 + day) }][how];
        return holdChange(runtime, owner, id, { item: item % items.length, ...to }, "en");
      }),
    wait: ({ minutes }) => shop.wait(minutes),
    async import({ kind, price, units }) {
      await load(kind, price, units);
      // A file may give fewer places than are sold already, and then nothing more may be.
      for (const [slot, sold] of unitsIn(await db.select().from(sales))) {
        books.allowed.set(slot, Math.max(sold, books.allowed.get(slot) ?? 0));
      }
    },
  };
  return { acts, books, allOrders };
}

function outcomesOf({ status, replaces, lines, balance }) {
  return [
    `${status}${replaces ? " change" : ""}`,
    ...lines.map((line) => (line.status === status ? line.category : "line canceled")),
    ...["fees", "paid", "refunded"].filter((sum) => balance[sum].amount > 0),
  ];
}

it("keeps stock and every ledger in balance through random holds, payments, changes, cancellations, refunds and imports", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(steps, async (script) => {
    const { acts, books, allOrders } = await openMarket();
    for (const next of script) {
      try {
        const order = await acts[next.type](next);
        for (const outcome of order ? outcomesOf(order) : []) seen.add(outcome);
      } catch (error) {
        if (!isAppError(error)) throw error;
        seen.add(error.code);
      }
      expect(await imbalances(shop.runtime.db, books.allowed)).toEqual([]);
      const sold = (await allOrders()).filter(({ status }) => status !== "held");
      const cash = sold.reduce((sum, { balance }) => sum + balance.paid.amount - balance.refunded.amount, 0);
      expect(cash).toBe(books.cash);
      for (const { status, total, balance } of sold) {
        expect(balance.charged.amount).toBe((status === "confirmed" ? total.amount : 0) + balance.fees.amount);
        seen.add(status);
      }
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 10, endOnFailure: true });
  const outcomes = `held, confirmed, canceled, expired, held change, confirmed change, sold_out, line canceled,
    child, infant, unit, extra, fees, paid, refunded`;
  expect([...seen]).toEqual(expect.arrayContaining(outcomes.split(/,\s+/)));
}, 600_000);

it("shows a search the seats of a hold that has run out", async () => {
  const offer = await shop.sell(train({ units: 1 }));
  await shop.hold(await shop.person(), offer());
  const query = { kind: "train", from: "杭州", to: "宁波", date: DAY, seat: "second" };
  const left = async () => (await searchOffers(shop.runtime, query, "en")).items[0].available;
  expect(await left()).toBe(0);
  shop.wait(15);
  expect(await left()).toBe(1);
});

it("takes a recurring row's changed cell for its places, so that what is sold stays sold", async () => {
  await importText(shop.runtime, "train", FILES.train(100, 4));
  const [{ id }] = await shop.runtime.db.select().from(fares).orderBy(fares.price);
  const seat = offerId(id, { date: DAY });
  const me = await shop.person();
  const order = await shop.book(me, { [seat]: 3 });
  const leftWith = async (units) => {
    await importText(shop.runtime, "train", FILES.train(100, units));
    return shop.available(seat);
  };
  expect([await leftWith(9), await leftWith(2)]).toEqual([6, 0]);
  expect((await cancelOrder(shop.runtime, me, order.id)).total).toEqual(yuan(300));
  expect(await shop.available(seat)).toBe(2);
});

it.each([
  ["update sales set units = 2", /needs 1 of .*, and has 2/],
  ["delete from sales", /needs 1 of .*, and has 0/],
  ["update fares set units = 0", /1 sold, of 0/],
  ["update orders set status = 'canceled'", /needs 0 of .*, and has 1/],
  ["update ledger set amount = 1", /charges and fees of 1,0, and not 10000,0/],
  ["update orders set total = 1", /a total of 1 for items worth 10000/],
  ["delete from audit_log where action = 'order.confirm'", /held, confirmed and ended 1,0,0 times/],
])("finds the books out of balance after: %s", async (damage, fault) => {
  await shop.book(await shop.person(), (await shop.sell(train()))());
  await shop.runtime.db.execute(sql.raw(damage));
  expect((await imbalances(shop.runtime.db))[0]).toMatch(fault);
});
