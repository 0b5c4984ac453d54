import { describe, expect, it } from "vitest";
import { DAY, hotel, train, useShop, yuan } from "@/test/booking";
import { cancelOrder, markPaid, quoteCancellation, readOrder } from "./index";

const shop = useShop();

async function booked() {
  const [me, seat] = [await shop.person(), (await shop.sell(train()))()];
  const { id } = await shop.book(me, { [seat]: 2 });
  return { me, seat, id, cancel: (request, by = me) => cancelOrder(shop.runtime, by, id, request) };
}

describe("canceling", () => {
  it.each([
    ["2027-01-12T09:00", 0],
    ["2027-01-12T09:01", 10],
    ["2027-01-18T09:01", 20],
    ["2027-01-20T08:59", 40],
  ])("at %s costs ¥%d of ¥200", async (time, fee) => {
    const { me, id, cancel } = await booked();
    shop.setTime(`${time}:00+08:00`);
    const quote = await quoteCancellation(shop.runtime, me, id);
    expect(quote).toEqual({ orderId: id, fee: yuan(fee), due: yuan(fee), refund: yuan(200 - fee), paid: false });
    expect(await cancel({ acceptedFee: quote.fee })).toMatchObject({ status: "canceled", cancellationFee: yuan(fee) });
  });

  it("charges each item by its own terms", async () => {
    const [seat, room] = [(await shop.sell(train()))(), (await shop.sell(hotel()))({ endDate: "2027-01-21" })];
    const me = await shop.person();
    const { id } = await shop.book(me, { [seat]: 1, [room]: 1 });
    shop.setTime(`${DAY}T08:00:00+08:00`);
    expect((await quoteCancellation(shop.runtime, me, id)).fee).toEqual(yuan(20 + 150));
  });

  it("leaves a confirmed order alone when only a hold was to be released", async () => {
    expect((await (await booked()).cancel({ onlyIfHeld: true })).status).toBe("confirmed");
  });

  it("gives the stock back exactly once", async () => {
    const { seat, cancel } = await booked();
    const results = await Promise.all([1, 2, 3, 4].map(() => cancel()));
    expect([new Set(results.map(({ status }) => status)), await shop.available(seat)]).toEqual([
      new Set(["canceled"]),
      5,
    ]);
  });

  it("is refused when the fee has grown since it was shown", async () => {
    const { seat, cancel } = await booked();
    shop.setTime("2027-01-15T09:00:00+08:00");
    await expect(cancel({ acceptedFee: yuan(0) })).rejects.toThrow("The fee is now ¥10");
    expect(await shop.available(seat)).toBe(3);
  });

  it("is open to a tool for a hold, and never for a confirmed order", async () => {
    const { me, seat, id, cancel } = await booked();
    const tool = { ...me, channel: "tool" };
    await expect(cancel({}, tool)).rejects.toMatchObject({ code: "forbidden" });
    expect((await readOrder(shop.runtime, tool, id)).status).toBe("confirmed");
    const hold = await shop.hold(tool, seat);
    expect(await cancelOrder(shop.runtime, tool, hold.id)).toMatchObject({
      status: "canceled",
      cancellationFee: undefined,
    });
    expect(await shop.available(seat)).toBe(3);
  });

  it("finds no order of someone else's", async () => {
    const { cancel } = await booked();
    await expect(cancel({}, await shop.person())).rejects.toMatchObject({ code: "not_found" });
  });

  it("is left to the operator, who charges nothing, once the trip has begun", async () => {
    const { cancel } = await booked();
    shop.setTime(`${DAY}T09:00:00+08:00`);
    await expect(cancel()).rejects.toThrow("has begun");
    expect(await cancel({}, await shop.operator())).toMatchObject({ status: "canceled", cancellationFee: yuan(0) });
  });
});

describe("the desk", () => {
  it("marks a confirmed order paid, and no hold", async () => {
    const [{ me, seat, id }, operator] = [await booked(), await shop.operator()];
    await markPaid(shop.runtime, operator, id);
    expect((await readOrder(shop.runtime, me, id)).paid).toBe(true);
    await expect(markPaid(shop.runtime, operator, (await shop.hold(me, seat)).id)).rejects.toThrow("confirmed order");
  });

  it("is closed to a traveller, and to an operator's tools", async () => {
    const { me, id, cancel } = await booked();
    const [pretender, tool] = [
      { ...me, channel: "desk" },
      { ...(await shop.operator()), channel: "tool" },
    ];
    await expect(cancel({}, pretender)).rejects.toMatchObject({ code: "forbidden" });
    for (const actor of [me, pretender, tool]) {
      await expect(markPaid(shop.runtime, actor, id)).rejects.toMatchObject({ code: "forbidden" });
    }
  });
});
