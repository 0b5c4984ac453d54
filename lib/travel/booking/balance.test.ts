import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fares } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { isAppError } from "@/lib/platform/errors";
import { addDays } from "@/lib/platform/time";
import { imbalances, unitsTaken } from "@/test/balance";
import { DAY, PEOPLE, train, useShop } from "@/test/booking";
import { importText } from "@/test/import";
import { offerId } from "../catalogue/offer-id";
import { searchOffers } from "../search";
import { expireHolds } from "./expiry";
import { cancelOrder, confirmOrder, holdChange } from "./index";

const shop = useShop();

const FILES = {
  train: (price, units) => `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票
G1,杭州东,宁波,09:00,10:00,二等座,${price},${units}
G1,杭州东,宁波,09:00,10:00,一等座,${price * 2},3`,
  hotel: (price, units) => `名称,城市,房型,价格,库存\n湖畔客栈,杭州,大床房,${price},${units}`,
};

const upTo = (max, min = 0) => fc.integer({ min, max });
const step = (type, weight, fields) => ({ weight, arbitrary: fc.record({ type: fc.constant(type), ...fields }) });
const line = fc.record({ fare: upTo(2), day: upTo(2), nights: upTo(3, 1), count: upTo(3, 1) });
const steps = fc.array(
  fc.oneof(
    step("hold", 5, { buyer: upTo(1), lines: fc.array(line, { minLength: 1, maxLength: 3 }) }),
    step("confirm", 6, { pick: upTo(9) }),
    step("change", 4, { pick: upTo(9), item: upTo(2), day: upTo(2), upgrade: fc.boolean() }),
    step("cancel", 2, { pick: upTo(9) }),
    step("wait", 2, { minutes: fc.constantFrom(5, 10, 15) }),
    step("import", 2, { kind: fc.constantFrom("train", "hotel"), price: upTo(103, 100), units: upTo(5, 3) }),
  ),
  { minLength: 30, maxLength: 40 },
);

/** A small shop in which stock is scarce, with a way to take each kind of step in it. */
async function openMarket() {
  await shop.reset();
  const { runtime } = shop;
  const allFares = () => runtime.db.select().from(fares).orderBy(fares.seat);
  const load = async (kind, price, units) =>
    expect((await importText(runtime, kind, FILES[kind](price, units))).outcome).toBe("loaded");
  for (const kind of Object.keys(FILES)) await load(kind, 100, 4);
  const onSale = await allFares();
  const buyers = [await shop.person(), await shop.person()];
  const carried = new Map();

  /** Mostly an order for which the step makes sense, and now and then any at all. */
  async function withOrder(pick, status, act) {
    const all = await runtime.db.select().from(orders).orderBy(orders.position);
    const rows = all.filter((row) => pick === 0 || !status || row.status === status);
    const row = rows.at(-1 - (pick % rows.length));
    return row && act({ userId: row.userId, door: "web" }, row);
  }

  const acts = {
    hold({ buyer, lines }) {
      const basket = lines.map(({ fare, day, nights, count }) => {
        const { id, name } = onSale[fare];
        return [
          offerId(id, { date: addDays(DAY, day), endDate: name ? addDays(DAY, day + nights) : undefined }),
          count,
        ];
      });
      return shop.hold(buyers[buyer], Object.fromEntries(basket));
    },
    confirm: ({ pick }) =>
      withOrder(pick, "held", (owner, { id }) => confirmOrder(runtime, owner, id, { travellers: PEOPLE })),
    cancel: ({ pick }) => withOrder(pick, undefined, (owner, { id }) => cancelOrder(runtime, owner, id)),
    change: ({ pick, item, day, upgrade }) =>
      withOrder(pick, "confirmed", (owner, { id, items }) => {
        const change = { item: item % items.length, date: addDays(DAY, day), seat: upgrade ? "first" : undefined };
        return holdChange(runtime, owner, id, change, "en");
      }),
    wait: ({ minutes }) => shop.wait(minutes),
    async import({ kind, price, units }) {
      const before = await allFares();
      await load(kind, price, units);
      await expireHolds(runtime);
      const taken = await unitsTaken(runtime.db);
      for (const { id } of (await allFares()).filter((fare, index) => fare.units !== before[index].units)) {
        for (const slot of [...carried.keys(), ...taken.keys()].filter((key) => key.startsWith(id))) {
          carried.set(slot, taken.get(slot) ?? 0);
        }
      }
    },
  };
  return { acts, carried };
}

it("keeps stock and orders in balance through random holds, confirms, changes, cancels, expiries and imports", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(steps, async (script) => {
    const { acts, carried } = await openMarket();
    for (const next of script) {
      try {
        const order = await acts[next.type](next);
        if (order) seen.add(`${order.status}${order.replaces ? " change" : ""}`);
      } catch (error) {
        if (!isAppError(error)) throw error;
        seen.add(error.code);
      }
      expect(await imbalances(shop.runtime.db, carried)).toEqual([]);
    }
    if (carried.size > 0) seen.add("restocked");
  });
  await fc.assert(property, { seed: 4, numRuns: 12, endOnFailure: true });
  const outcomes = [
    "held",
    "confirmed",
    "canceled",
    "expired",
    "held change",
    "confirmed change",
    "sold_out",
    "restocked",
  ];
  expect([...seen]).toEqual(expect.arrayContaining(outcomes));
});

it("shows a search the seats of a hold that has run out", async () => {
  const offer = await shop.sell(train({ units: 1 }));
  await shop.hold(await shop.person(), offer());
  const query = { kind: "train", from: "杭州", to: "宁波", date: DAY, seat: "second" };
  const left = async () => (await searchOffers(shop.runtime, query, "en")).items[0].available;
  expect(await left()).toBe(0);
  shop.wait(15);
  expect(await left()).toBe(1);
});

it("lets an import set what is available, though a hold has run out unnoticed", async () => {
  await importText(shop.runtime, "train", FILES.train(100, 4));
  const [{ id }] = await shop.runtime.db.select().from(fares).orderBy(fares.price);
  const seat = offerId(id, { date: DAY });
  await shop.hold(await shop.person(), seat);
  shop.wait(15);
  await importText(shop.runtime, "train", FILES.train(100, 9));
  await expireHolds(shop.runtime);
  expect(await shop.available(seat)).toBe(9);
});

it.each([
  ["update stock set available = available + 1", /1 taken and 5 available, of 5/],
  ["delete from stock", /1 taken and 5 available, of 5/],
  ["update orders set status = 'canceled'", /0 taken and 4 available, of 5/],
  ["update orders set total = 1", /a total of 1 for items worth 10000/],
  ["delete from audit_log where action = 'order.confirm'", /held, confirmed and ended 1,0,0 times/],
])("finds the books out of balance after: %s", async (damage, fault) => {
  await shop.book(await shop.person(), (await shop.sell(train()))());
  await shop.runtime.db.execute(sql.raw(damage));
  expect((await imbalances(shop.runtime.db))[0]).toMatch(fault);
});
