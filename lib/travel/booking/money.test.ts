import { describe, expect, it } from "vitest";
import { stock, terms } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { addDays } from "@/lib/platform/time";
import { imbalances } from "@/test/balance";
import { DAY, hotel, tour, train, useShop, yuan } from "@/test/booking";
import { weekdayBits } from "../catalogue/schedule";
import { findPlace } from "../places";
import { searchOffers } from "../search";
import {
  cancelOrder,
  confirmOrder,
  findChanges,
  holdChange,
  markPaid,
  quoteCancellation,
  readOrder,
  toCalendar,
} from "./index";
import { forgetAddresses } from "./limits";

const shop = useShop();
const FAMILY = { count: 3, children: [6] };
const day = (offset) => addDays(DAY, offset);
const prices = ({ lines }) =>
  lines.map(({ category, price, status }) => `${category} ${price.amount / 100}${status === "canceled" ? " off" : ""}`);
const sums = ({ balance }) => ["charged", "paid", "refunded", "due"].map((name) => balance[name].amount / 100);
const setTerms = (kind, code, value) => shop.runtime.db.insert(terms).values({ kind, code, terms: value });
const percent = (share) => ({ fees: [{ hoursBefore: 0, charge: { percent: share } }] });

async function customer(basket) {
  const [me, desk] = [await shop.person(), await shop.operator()];
  const self = {
    me,
    order: await shop.book(me, basket),
    pay: async (paid = true) => keep(await markPaid(shop.runtime, desk, self.order.id, paid)),
    cancel: async (...lines) => keep(await cancelOrder(shop.runtime, me, self.order.id, lines[0] ? { lines } : {})),
    hold: (change) => holdChange(shop.runtime, me, self.order.id, change, "en"),
    change: async (change) => keep(await confirmOrder(shop.runtime, me, (await self.hold(change)).id)),
  };
  async function keep(order) {
    expect(await imbalances(shop.runtime.db)).toEqual([]);
    self.order = order;
    return order;
  }
  return self;
}

describe("a party", () => {
  it.each([
    [{ count: 2 }, ["adult 3000", "adult 3000"]],
    [{ count: 5, children: [1, 2, 11, 12] }, ["adult 3000", "infant 300", "child 2000", "child 2000", "adult 3000"]],
    [{ count: 1, extras: ["single"] }, ["adult 3000", "extra 800"]],
  ])("of %j is priced by age, and takes a place each from one pool", async (party, expected) => {
    const place = (await shop.sell(tour()))();
    expect(prices(await shop.hold(await shop.person(), { [place]: party }))).toEqual(expected);
    expect(await shop.available(place)).toBe(20 - party.count);
  });

  it("follows the product's own age bands, and gives a lap to one infant an adult", async () => {
    const place = (await shop.sell(tour({ ages: { childFrom: 4, adultFrom: 16 } })))();
    const seat = (
      await shop.sell(
        train({ fares: [{ seat: "second", price: yuan(100), childPrice: 5000, infantPrice: 0, units: 9 }] }),
      )
    )();
    const order = await shop.hold(await shop.person(), {
      [place]: { count: 3, children: [3, 15] },
      [seat]: { count: 3, children: [3, 5] },
    });
    expect(prices(order)).toEqual(["adult 3000", "infant 300", "child 2000", "adult 100", "infant 0", "child 50"]);
  });

  it.each([
    [{ count: 2, children: [null] }, "each child's age"],
    [{ count: 1, children: [6] }, "with an adult"],
    [{ count: 1, children: [6, 7] }, "count includes the children"],
    [{ count: 1, extras: ["spa"] }, "no such extra (it has single)"],
    [{ count: 1, extras: ["single", "single"] }, "only once"],
    [{ count: 21 }, "contact the shop"],
  ])("of %j is refused", async (party, words) => {
    await expect(shop.hold(await shop.person(), { [(await shop.sell(tour()))()]: party })).rejects.toThrow(words);
  });

  it("needs no age where the price does not depend on it", async () => {
    const order = await shop.hold(await shop.person(), {
      [(await shop.sell(train()))()]: { count: 2, children: [null] },
    });
    expect(prices(order)).toEqual(["adult 100", "child 100"]);
  });

  it("is not charged for a sample item in a real order", async () => {
    const [seat, place] = [(await shop.sell(train(), "sample"))(), (await shop.sell(tour()))()];
    const buyer = await customer({ [seat]: 1, [place]: 1 });
    expect([buyer.order.total, ...sums(buyer.order)]).toEqual([yuan(3100), 3000, 0, 0, 3000]);
  });
});

describe("a stay", () => {
  const season = (price, schedule, units = 2) => {
    const fares = [{ ...hotel().fares[0], price: yuan(price), units }];
    return shop.sell(hotel({ key: JSON.stringify(schedule), fares, schedule: { ...hotel().schedule, ...schedule } }));
  };
  const search = async (date, endDate) =>
    (await searchOffers(shop.runtime, { kind: "hotel", city: "杭州", date, endDate }, "en")).items;

  it("is priced night by night across weekends, and takes each night from its own row", async () => {
    const week = await season(300, { weekdays: weekdayBits([1, 2, 3, 4, 7]) });
    const weekend = await season(500, { weekdays: weekdayBits([5, 6]) }, 1);
    const [offer, another] = await search(day(1), day(5));
    expect([offer, another]).toMatchObject([
      { price: yuan(1600), rates: [300, 500, 500, 300].map(yuan), available: 1 },
      undefined,
    ]);
    await customer(offer.id);
    const nights = [week({ date: day(1), endDate: day(2) }), weekend({ date: day(2), endDate: day(3) })];
    expect(await Promise.all(nights.map(shop.available))).toEqual([1, 0]);
  });

  it("is not offered over a night that no row sells", async () => {
    for (const night of [0, 1, 3]) await season(300 + night, { firstDay: day(night), lastDay: day(night) });
    expect([(await search(DAY, day(2)))[0].price, await search(DAY, day(4))]).toEqual([yuan(601), []]);
  });

  it("grows by a night at no fee and at today's rate, in the guest's own last room, even once begun", async () => {
    const room = await shop.sell(hotel({ units: 1 }));
    const guest = await customer(room({ endDate: day(2) }));
    await shop.sell(hotel({ fares: [{ ...hotel().fares[0], price: yuan(400), units: 1 }] }));
    shop.setTime(`${day(1)}T10:00:00+08:00`);
    expect((await findChanges(shop.runtime, guest.me, guest.order.id, { endDate: day(3) }, "en"))[0].available).toBe(1);
    expect(await guest.change({ endDate: day(3) })).toMatchObject({ total: yuan(1000), replaces: { fee: yuan(0) } });
    await expect(guest.hold({ endDate: day(2) })).rejects.toThrow("has begun");
  });

  it("pays a fee only on the nights that it gives up", async () => {
    const guest = await customer({ [(await shop.sell(hotel()))({ endDate: day(3) })]: 2 });
    shop.setTime(`${DAY}T08:00:00+08:00`);
    expect((await guest.change({ date: day(1) })).replaces).toMatchObject({ fee: yuan(300), difference: yuan(0) });
  });

  it("does not become free to cancel by losing its first night", async () => {
    const guest = await customer((await shop.sell(hotel()))({ endDate: day(10) }));
    shop.setTime(`${DAY}T08:00:00+08:00`);
    const { items } = await guest.change({ date: day(1), endDate: day(10) });
    expect(items[0].termsText).toContain("To cancel or change: 50% until the start");
    expect(sums(await guest.cancel())).toEqual([1500, 0, 0, 1500]);
  });

  it("takes a car's new time of pick-up for a change of its first day", async () => {
    const car = await shop.sell(hotel({ kind: "car", schedule: { startMinute: 480, minutes: 1440 } }));
    const driver = await customer(car({ time: "08:00", endDate: day(3) }));
    const pickUpAt = (time) => driver.hold({ offerId: car({ time, endDate: day(3) }) });
    shop.setTime(`${day(-1)}T20:00:00+08:00`);
    expect(await pickUpAt("23:00")).toMatchObject({
      replaces: { fee: yuan(60) },
      items: [{ terms: [{ feePercent: 20 }] }],
    });
    shop.setTime(`${DAY}T20:00:00+08:00`);
    await expect(pickUpAt("23:00")).rejects.toThrow("has begun");
  });

  it("leaves a closed day closed when its guest cancels", async () => {
    const room = (await shop.sell(hotel()))({ endDate: day(1) });
    const guest = await customer(room);
    await shop.runtime.db.insert(stock).values({ fareId: room.split("_")[0], day: DAY, isClosed: true });
    await guest.cancel();
    expect(await shop.available(room)).toBe(0);
  });
});

describe("terms", () => {
  it("are a product's own before its kind's, never the sample's, and stay with an order", async () => {
    const [own, other, sample] = [
      await shop.sell(train()),
      await shop.sell(train({ code: "G2" })),
      await shop.sell(hotel(), "sample"),
    ];
    const earlier = await customer(own());
    await Promise.all([
      setTerms("train", "", percent(80)),
      setTerms("train", "G1", percent(30)),
      setTerms("hotel", "", percent(80)),
    ]);
    const feeOf = async ({ me, order }) => (await quoteCancellation(shop.runtime, me, order.id)).fee.amount / 100;
    const buyers = [
      earlier,
      await customer(own()),
      await customer(other()),
      await customer(sample({ endDate: day(1) })),
    ];
    expect(await Promise.all(buyers.map(feeOf))).toEqual([0, 30, 80, 0]);
    expect(buyers[2].order.items[0].termsText).toContain("80% until the start");
  });

  it("give way when their sums are in another currency", async () => {
    await setTerms("train", "G1", { fees: [{ hoursBefore: 0, charge: { sum: { amount: 500, currency: "USD" } } }] });
    await setTerms("train", "", percent(80));
    expect((await customer((await shop.sell(train()))())).order.items[0].terms).toMatchObject([{ feePercent: 80 }]);
  });

  it("may keep the deposit or a sum for each place, and round the old share up", async () => {
    const fees = [
      { hoursBefore: 240, charge: "deposit" },
      { hoursBefore: 0, charge: { sum: yuan(2500) } },
    ];
    await setTerms("tour", "", { fees });
    const family = await customer({ [(await shop.sell(tour()))()]: FAMILY });
    expect(family.order.items[0].terms).toMatchObject([
      { feePercent: 19, fee: yuan(1500) },
      { feePercent: 88, fee: yuan(7000) },
    ]);
    expect(family.order.items[0].termsText).toContain("the deposit (¥500 each) until 10 days before, then ¥2,500 each");
    expect((await family.cancel()).cancellationFee).toEqual(yuan(1500));
  });

  it("ask a deposit now, and the rest from its day", async () => {
    const { me, order } = await customer({ [(await shop.sell(tour()))()]: { ...FAMILY, extras: ["single"] } });
    expect(order.balance).toMatchObject({ due: yuan(8800), dueNow: yuan(1500), dueBy: "2027-01-13" });
    const dueAt = async (time) => {
      shop.setTime(`${time}+08:00`);
      return (await readOrder(shop.runtime, me, order.id)).balance.dueNow;
    };
    expect([await dueAt("2027-01-12T23:59"), await dueAt("2027-01-13T00:00")]).toEqual([yuan(1500), yuan(8800)]);
  });
});

describe("canceling some lines", () => {
  it("takes a place with its extra, gives the place back, and owes a paid order the rest", async () => {
    const place = (await shop.sell(tour()))();
    const family = await customer({ [place]: { ...FAMILY, extras: ["single"] } });
    await family.pay();
    shop.setTime(`${day(-4)}T08:00:00+08:00`);
    const quote = await quoteCancellation(shop.runtime, family.me, family.order.id, { lines: ["1.1"] });
    expect(quote).toMatchObject({ lines: ["1.1", "1.4"], fee: yuan(760), refund: yuan(3040), due: yuan(-3040) });
    const rest = await family.cancel("1.1");
    expect(prices(rest)).toEqual(["adult 3000 off", "adult 3000", "child 2000", "extra 800 off"]);
    expect(rest).toMatchObject({
      status: "confirmed",
      paid: true,
      total: yuan(5000),
      items: [{ count: 2, children: [6] }],
    });
    expect([sums(await family.cancel("1.1")), await shop.available(place)]).toEqual([[5760, 8800, 0, -3040], 18]);
  });

  it("leaves no child alone, and cancels the order with its last line", async () => {
    const family = await customer({ [(await shop.sell(tour()))()]: FAMILY });
    await expect(family.cancel("1.1", "1.2")).rejects.toThrow("with an adult");
    await expect(family.cancel("9.9")).rejects.toThrow("no such line");
    await family.cancel("1.3");
    expect(await family.cancel("1.1", "1.2")).toMatchObject({
      status: "canceled",
      total: yuan(6000),
      balance: { due: yuan(0) },
    });
  });

  it("cancels the hotel after the train has left", async () => {
    const [seat, room] = [(await shop.sell(train()))(), (await shop.sell(hotel()))({ date: day(3), endDate: day(4) })];
    const guest = await customer({ [seat]: 1, [room]: 1 });
    shop.setTime(`${DAY}T12:00:00+08:00`);
    const order = await guest.cancel("2.1");
    expect(order.items.map(({ count }) => count)).toEqual([1, 0]);
    expect(toCalendar(order, "en", shop.runtime.now()).match(/STATUS:\w+/g)).toEqual([
      "STATUS:CONFIRMED",
      "STATUS:CANCELLED",
    ]);
  });

  it("makes a change that was held before it stale", async () => {
    const pair = await customer({ [(await shop.sell(train()))()]: 2 });
    const hold = await pair.hold({ date: day(1) });
    await pair.cancel("1.1");
    await expect(confirmOrder(shop.runtime, pair.me, hold.id)).rejects.toThrow("already canceled or changed");
  });
});

describe("a change", () => {
  it("carries payments, fees and refunds along a chain, with those who still travel", async () => {
    const pair = await customer({ [(await shop.sell(train()))()]: 2 });
    const { id: first, travellers } = await pair.pay();
    shop.setTime(`${day(-5)}T09:00:00+08:00`);
    expect(sums(await pair.change({ seat: "first" }))).toEqual([410, 200, 0, 210]);
    await pair.pay();
    expect(sums(await pair.cancel("1.1"))).toEqual([220, 410, 0, -190]);
    expect(await pair.change({ seat: "second" })).toMatchObject({
      travellers: [travellers[1]],
      lines: [{ traveller: travellers[1].id }],
    });
    expect(sums(await pair.cancel())).toEqual([35, 410, 0, -375]);
    expect(await pair.pay(false)).toMatchObject({ paid: true, balance: { refunded: yuan(375), due: yuan(0) } });
    expect(sums(await readOrder(shop.runtime, pair.me, first))).toEqual([0, 0, 0, 0]);
  });

  it("goes to another train, and keeps its calendar event once it is confirmed", async () => {
    const later = await shop.sell(train({ code: "G2", schedule: { startMinute: 900, minutes: 60 } }));
    const rider = await customer((await shop.sell(train()))());
    const eventOf = (order) => /UID:(.*)\r\nSEQUENCE:(\d+)/.exec(toCalendar(order, "en", shop.runtime.now())).slice(1);
    const [uid] = eventOf(rider.order);
    const others = await findChanges(
      shop.runtime,
      rider.me,
      rider.order.id,
      { seat: "second", anyDeparture: true },
      "en",
    );
    expect(others.map(({ code }) => code)).toEqual(["G1", "G2"]);
    expect(eventOf(await rider.hold({ offerId: later() }))[0]).not.toBe(uid);
    expect(eventOf(await rider.change({ offerId: later() }))).toEqual([uid, "4"]);
    expect(eventOf(await rider.change({ date: day(1) }))).toEqual([uid, "7"]);
    await expect(rider.hold({ offerId: (await shop.sell(tour()))() })).rejects.toThrow("of its kind");
  });

  it("warns when the trip could no longer be made, in this order or another", async () => {
    const back = train({
      code: "G9",
      place: findPlace("宁波"),
      to: findPlace("杭州"),
      schedule: { startMinute: 600, minutes: 60 },
    });
    const room = (await shop.sell(hotel({ place: findPlace("宁波") })))({ endDate: day(2) });
    const rider = await customer({ [(await shop.sell(train()))()]: 1, [room]: 1 });
    await shop.book(rider.me, (await shop.sell(back))({ date: day(2) }));
    const warnings = async (change) => (await rider.hold(change)).replaces.warnings ?? [];
    expect(await warnings({ item: 0, date: day(-1) })).toEqual([]);
    expect(await warnings({ item: 0, date: day(1) })).toEqual([expect.stringMatching(/G1.*too late for Lakeside Inn/)]);
    expect(await warnings({ item: 0, date: day(3) })).toHaveLength(2);
    expect(await warnings({ item: 1, endDate: day(3) })).toEqual([
      expect.stringMatching(/Lakeside Inn.*too late for G9/),
    ]);
  });
});

describe("the limit on what is unpaid", () => {
  const stay = async (rooms, nights) => ({
    [(await shop.sell(hotel({ units: 999 })))({ endDate: day(nights) })]: rooms,
  });

  it("counts room-nights over held and confirmed orders, until they are paid", async () => {
    const guest = await customer(await stay(10, 20));
    await expect(shop.hold(guest.me, await stay(15, 60))).rejects.toThrow("contact the shop");
    await shop.hold(guest.me, await stay(5, 20));
    await expect(shop.hold(guest.me, await stay(1, 1))).rejects.toThrow("Unpaid orders may come to 300");
    await guest.pay();
    expect((await shop.hold(guest.me, await stay(10, 20))).status).toBe("held");
  });

  it("counts an order again when a change leaves something due", async () => {
    const guest = await customer(await stay(1, 1));
    await guest.pay();
    await guest.change({ count: 10, endDate: day(30) });
    await expect(guest.hold({ count: 20 })).rejects.toThrow("Unpaid orders");
  });

  it("counts by address too, which is forgotten when the stay is over", async () => {
    const visitor = async () => ({ ...(await shop.person()), address: "203.0.113.9" });
    for (let count = 0; count < 3; count++) await shop.book(await visitor(), await stay(10, 30));
    await expect(shop.hold(await visitor(), await stay(1, 1))).rejects.toThrow("network has too many unpaid");
    const kept = async () => {
      await forgetAddresses(shop.runtime);
      return (await shop.runtime.db.select().from(orders)).filter(({ addressDigest }) => addressDigest).length;
    };
    expect(await kept()).toBe(3);
    shop.setTime(`${day(32)}T00:00:00Z`);
    expect(await kept()).toBe(0);
  });
});
