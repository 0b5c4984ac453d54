import { expect, it } from "vitest";
import { DAY, hotel, PEOPLE, train, useShop, yuan } from "@/test/booking";
import { cancelOrder, confirmOrder, findChanges, holdChange, holdOrder, markPaid, moveHold, readOrder } from "./index";

const shop = useShop();
const NEXT_DAY = "2027-01-21";

async function booked(basket) {
  const me = await shop.person();
  const old = await shop.book(me, basket);
  const change = (request, by = me) => holdChange(shop.runtime, by, old.id, request, "en");
  return { me, old, change, confirm: ({ id }) => confirmOrder(shop.runtime, me, id) };
}

it("keeps the old seat until the new one is confirmed, and shows the fee and the difference first", async () => {
  const offer = await shop.sell(train());
  const [before, after] = [offer(), offer({ date: NEXT_DAY, seat: "first" })];
  const { me, old, change, confirm } = await booked(before);
  await markPaid(shop.runtime, await shop.operator(), old.id);
  shop.setTime("2027-01-15T09:00:00+08:00");

  const hold = await change({ date: NEXT_DAY, seat: "first" });
  expect(hold).toMatchObject({ ready: true, travellers: old.travellers, total: yuan(200) });
  expect(hold.replaces).toMatchObject({ orderId: old.id, fee: yuan(5), difference: yuan(100), wasPaid: true });
  expect([await shop.available(before), await shop.available(after)]).toEqual([4, 4]);

  expect(await confirm(hold)).toMatchObject({ status: "confirmed", paid: false });
  expect(await readOrder(shop.runtime, me, old.id)).toMatchObject({ status: "canceled", replacedBy: hold.id });
  expect([await shop.available(before), await shop.available(after)]).toEqual([5, 4]);
});

it("moves a hold of the last room by a day, with its traveller, and keeps it when the next move fails", async () => {
  const offer = await shop.sell(hotel({ units: 1 }));
  const me = await shop.person();
  const hold = (actor, date, endDate, more = {}) =>
    holdOrder(shop.runtime, actor, { items: [{ offerId: offer({ date, endDate }), count: 1 }], ...more }, "en");
  const old = await hold(me, DAY, "2027-01-22", { travellers: [PEOPLE[1]] });
  await hold(await shop.person(), "2027-01-23", "2027-01-24");
  const { released, held } = await moveHold(shop.runtime, me, old.id, { date: NEXT_DAY }, "en");
  expect([released.status, held.items[0].offer.end.slice(0, 10)]).toEqual(["canceled", "2027-01-23"]);
  expect(held.travellers).toEqual(old.travellers);
  await expect(moveHold(shop.runtime, me, held.id, { date: "2027-01-22" }, "en")).rejects.toMatchObject({
    code: "sold_out",
  });
  expect((await readOrder(shop.runtime, me, held.id)).status).toBe("held");
});

it("leaves the old order standing when the new seat is gone or its hold runs out", async () => {
  const offer = await shop.sell(train({ units: 1 }));
  const { me, old, change, confirm } = await booked(offer());
  const hold = await change({ seat: "first" });
  await expect(change({ seat: "first" })).rejects.toMatchObject({ code: "sold_out" });
  shop.wait(15);
  await expect(confirm(hold)).rejects.toThrow("ran out");
  expect([(await readOrder(shop.runtime, me, old.id)).status, await shop.available(offer())]).toEqual(["confirmed", 0]);
});

it("lets only one of two changes win, and none after a cancellation", async () => {
  const offer = await shop.sell(train());
  const { me, change, confirm } = await booked(offer());
  const holds = [await change({ seat: "first" }), await change({ date: NEXT_DAY })];
  const results = await Promise.allSettled(holds.map(confirm));
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([expect.stringContaining("already canceled")]);
  expect(await shop.available(offer())).toBe(5);

  const winner = results.find(({ value }) => value).value;
  const late = await holdChange(shop.runtime, me, winner.id, { date: "2027-01-25" }, "en");
  await cancelOrder(shop.runtime, me, winner.id);
  await expect(confirm(late)).rejects.toThrow("already canceled");
});

it("changes one item of a trip, and leaves the others their price and their stock", async () => {
  const [offer, room] = [await shop.sell(train({ units: 1 })), await shop.sell(hotel())];
  const { me, change, confirm } = await booked({ [offer()]: 1, [room({ endDate: "2027-01-22" })]: 1 });
  await shop.sell(train({ units: 1, price: yuan(999) }));
  await expect(change({ date: NEXT_DAY })).rejects.toThrow("which item");
  await cancelOrder(shop.runtime, me, (await change({ item: 1, date: NEXT_DAY })).id);
  expect(await shop.available(offer())).toBe(0);

  const order = await confirm(await change({ item: 1, date: "2027-01-24" }));
  expect([order.items[1].offer.end.slice(0, 10), order.replaces.difference]).toEqual(["2027-01-26", yuan(0)]);
  expect([await shop.available(offer()), await shop.available(room({ endDate: "2027-01-22" }))]).toEqual([0, 2]);
  await cancelOrder(shop.runtime, me, order.id);
  expect(await shop.available(offer())).toBe(1);
});

it("finds the same train in a timetable that has a product for each day", async () => {
  const dated = (day, code = "G1") =>
    shop.sell(
      train({ code, key: code + day, schedule: { startMinute: 540, minutes: 60, firstDay: day, lastDay: day } }),
    );
  const [today, tomorrow] = [await dated(DAY), await dated(NEXT_DAY), await dated(NEXT_DAY, "G2")];
  const { me, old, change } = await booked(today());
  const offers = await findChanges(shop.runtime, me, old.id, { date: NEXT_DAY }, "zh");
  expect(offers.map(({ id }) => id)).toEqual(["second", "first"].map((seat) => tomorrow({ date: NEXT_DAY, seat })));
  await expect(change({ date: "2027-01-22" })).rejects.toThrow("not on sale");
});

it("refuses a change to the same thing, of someone else's order, or of what has begun", async () => {
  const { change, confirm } = await booked((await shop.sell(train()))());
  await expect(change({})).rejects.toThrow("has already");
  await expect(change({ seat: "first" }, await shop.person())).rejects.toMatchObject({ code: "not_found" });
  await expect(change({ seat: "first" }, await shop.operator())).rejects.toMatchObject({ code: "forbidden" });
  shop.setTime(`${DAY}T08:55:00+08:00`);
  const hold = await change({ date: NEXT_DAY });
  shop.wait(5);
  await expect(confirm(hold)).rejects.toThrow("has begun");
  await expect(change({ date: NEXT_DAY })).rejects.toThrow("has begun");
});
