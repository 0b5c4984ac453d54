import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { products } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { DAY, hotel, train, useShop, yuan } from "@/test/booking";
import { findPlace } from "../places";
import { cancelOrder, holdOrder, listOrders, readOrder } from "./index";
import { MAX_OPEN_HOLDS } from "./limits";
import { Order } from "./order";

const shop = useShop();

describe("a hold", () => {
  it("takes stock for 15 minutes, and shows its terms and what it needs", async () => {
    const seat = (await shop.sell(train()))();
    const order = await shop.hold(await shop.person(), { [seat]: 2 });
    expect(Order.parse(order)).toMatchObject({
      status: "held",
      reference: expect.stringMatching(/^SV-[A-Z]{6}$/),
      total: yuan(200),
      expiresAt: "2027-01-08T01:15:00.000Z",
      needs: { travellers: 2, documents: 2, contact: false, account: false },
      ready: false,
      isSample: false,
    });
    expect(order.items[0].termsText).toMatch(/free until 8 days before, then 5% until 48 hours before/);
    expect(await shop.available(seat)).toBe(3);
  });

  it("keeps its price and its names, in both languages, whatever becomes of the product", async () => {
    const [me, seat] = [await shop.person(), (await shop.sell(train()))()];
    const { reference } = await shop.hold(me, seat);
    await shop.sell(train({ price: yuan(150), title: { zh: "改名", en: "Renamed" } }));
    const { items, total } = await readOrder(shop.runtime, me, reference.toLowerCase(), "zh");
    expect([items[0].offer.title, items[0].offer.seatName, total]).toEqual(["杭州东 → 宁波", "二等座", yuan(100)]);
    expect(items[0].termsText).toContain("提前8天以上免费");
  });

  it("tells when the price is not the one that was seen", async () => {
    const offer = await shop.sell(train());
    const items = [
      { offerId: offer(), count: 1, seenPrice: yuan(90) },
      { offerId: offer({ seat: "first" }), count: 1, seenPrice: yuan(200) },
    ];
    const order = await holdOrder(shop.runtime, await shop.person(), { items }, "en");
    expect(order.items.map(({ seenPrice }) => seenPrice)).toEqual([yuan(90), undefined]);
  });

  it("takes all of a basket or none, and names what is short", async () => {
    const [seat, room] = [(await shop.sell(train()))(), (await shop.sell(hotel()))({ endDate: "2027-01-22" })];
    const me = await shop.person();
    const error = await shop.hold(me, { [seat]: 3, [room]: 3 }).catch((thrown) => thrown);
    expect([error.code, error.say("en")]).toEqual(["sold_out", "Lakeside Inn Double on Wed, Jan 20 has only 2 left"]);
    expect([await shop.available(seat), await listOrders(shop.runtime, me)]).toEqual([5, []]);
    expect(await shop.runtime.db.$count(auditLog)).toBe(0);
  });

  it("takes a room for every night, and counts stays that overlap together", async () => {
    const [me, room] = [await shop.person(), await shop.sell(hotel({ units: 1 }))];
    const [first, overlapping] = [room({ endDate: "2027-01-22" }), room({ date: "2027-01-21", endDate: "2027-01-23" })];
    await expect(shop.hold(me, { [first]: 1, [overlapping]: 1 })).rejects.toThrow("Jan 21 is sold out");
    expect((await shop.hold(me, first)).total).toEqual(yuan(600));
    expect(await shop.available(overlapping)).toBe(0);
    expect(await shop.available(room({ date: "2027-01-22", endDate: "2027-01-23" }))).toBe(1);
  });

  it("adds up an offer that is named twice", async () => {
    const line = { offerId: (await shop.sell(train()))(), count: 2 };
    const order = await holdOrder(shop.runtime, await shop.person(), { items: [line, line] }, "en");
    expect([order.items.length, order.needs.travellers, await shop.available(line.offerId)]).toEqual([1, 4, 1]);
  });
});

describe("what cannot be held", () => {
  it("is a train that has left, but not tonight's room until the day ends where the hotel is", async () => {
    const [me, seat] = [await shop.person(), (await shop.sell(train()))()];
    const room = (await shop.sell(hotel({ place: findPlace("New York") })))({ endDate: "2027-01-21" });
    shop.setTime(`${DAY}T23:59:00-05:00`);
    await expect(shop.hold(me, seat)).rejects.toThrow("too late to book G1");
    expect((await shop.hold(me, room)).status).toBe("held");
    shop.wait(1);
    await expect(shop.hold(me, room)).rejects.toThrow("too late to book Lakeside Inn");
  });

  it("is what is paused, hidden sample, or made up", async () => {
    const [me, sample] = [await shop.person(), (await shop.sell(train(), "sample"))()];
    const real = await shop.sell(train());
    await expect(shop.hold(me, real({ date: "9999-12-31" }))).rejects.toThrow("too far ahead");
    await expect(shop.hold(me, "nonsense\u0000")).rejects.toMatchObject({ code: "invalid_request" });
    for (const id of [sample, "nonsense", real({ endDate: "2027-01-21" })]) {
      await expect(shop.hold(me, id)).rejects.toMatchObject({ code: "not_found" });
    }
    await shop.runtime.db.update(products).set({ onSale: false }).where(eq(products.source, "operator"));
    await expect(shop.hold(me, real())).rejects.toThrow("no longer on sale");
  });

  it("is a basket in two currencies", async () => {
    const dear = train({ code: "G2", price: { amount: 900, currency: "EUR" } });
    const basket = { [(await shop.sell(train()))()]: 1, [(await shop.sell(dear))()]: 1 };
    await expect(shop.hold(await shop.person(), basket)).rejects.toThrow("only one currency");
  });

  it.each([0, -1, 1.5, 21, "2"])("is a count of %j", async (count) => {
    await expect(shop.hold(await shop.person(), { any: count })).rejects.toThrow("count: must be a whole number");
  });
});

describe("an idempotency key", () => {
  it("gives one order however often it is sent, and is each user's own", async () => {
    const [me, seat, key] = [await shop.person(), (await shop.sell(train()))(), { idempotencyKey: "k" }];
    const held = await Promise.all(Array.from({ length: 8 }, () => shop.hold(me, seat, key)));
    expect(new Set(held.map(({ id }) => id)).size).toBe(1);
    await shop.hold(await shop.person(), seat, key);
    expect(await shop.available(seat)).toBe(3);
    await expect(shop.hold(me, { [seat]: 2 }, key)).rejects.toThrow("already used for other items");
  });
});

describe("open holds", () => {
  const outcomes = async (holds) =>
    (await Promise.allSettled(holds)).map(({ value, reason }) => value?.status ?? reason.code);

  it("are limited for each user, until one is released", async () => {
    const [me, seat] = [await shop.person(), (await shop.sell(train({ units: 99 })))()];
    const results = await outcomes(Array.from({ length: MAX_OPEN_HOLDS.user + 2 }, () => shop.hold(me, seat)));
    expect(results.filter((result) => result !== "held")).toEqual(["too_many", "too_many"]);
    await cancelOrder(shop.runtime, me, (await listOrders(shop.runtime, me))[0].id);
    expect((await shop.hold(me, seat)).status).toBe("held");
  });

  it("are limited for each address, which is not stored, unless limits are off", async () => {
    const seat = (await shop.sell(train({ units: 99 })))();
    const holdFrom = async (address) => shop.hold({ ...(await shop.guest()), address }, seat);
    const results = await outcomes(Array.from({ length: MAX_OPEN_HOLDS.address + 2 }, () => holdFrom("192.0.2.1")));
    expect(results.filter((result) => result !== "held")).toEqual(["too_many", "too_many"]);
    expect(await outcomes([holdFrom("192.0.2.2")])).toEqual(["held"]);
    expect(JSON.stringify(await shop.runtime.db.select().from(orders))).not.toContain("192.0.2");
    shop.configure({ RATE_LIMIT_PER_MINUTE: "0" });
    expect(await outcomes([holdFrom("192.0.2.1")])).toEqual(["held"]);
  });
});

describe("a hold that runs out", () => {
  it("gives its stock back once, to the next buyer", async () => {
    const [me, seat] = [await shop.person(), (await shop.sell(train({ units: 2 })))()];
    await shop.hold(me, { [seat]: 2 });
    shop.wait(14);
    await expect(shop.hold(me, seat)).rejects.toThrow("sold out");
    shop.wait(1);
    await Promise.all([shop.hold(me, seat), listOrders(shop.runtime, me), listOrders(shop.runtime, me)]);
    expect((await listOrders(shop.runtime, me)).map(({ status }) => status)).toEqual(["held", "expired"]);
    expect(await shop.available(seat)).toBe(1);
  });
});
