import { describe, expect, it } from "vitest";
import { updateShop } from "@/lib/travel/shop";
import { train, yuan } from "@/test/booking";
import { down, usePayingShop } from "@/test/paying";
import { mailServer } from "@/test/smtp";
import { claimPayment, confirmOrder, enterAtDesk, holdChange, listOrders, markPaid } from "./index";

const till = usePayingShop();
const { shop } = till;
const HOUR = 60;

const allow = (lapseHours) => updateShop(shop.runtime, till.desk, { lapseHours, paymentInstructions: "Account 123" });
const statuses = async () => (await listOrders(shop.runtime, till.me)).map(({ status }) => status).reverse();

describe("an unpaid order", () => {
  it("lapses and frees its place, but not if it is older than the setting, a sample, or has had any money", async () => {
    await till.book();
    await allow(2);
    const [unpaid, partPaid, unmarked] = [await till.book(), await till.book(), await till.book()];
    await shop.book(till.me, await till.sampleRoom());
    await enterAtDesk(shop.runtime, till.desk, partPaid.id, { action: "receive", amount: yuan(1), seenDue: yuan(100) });
    for (const paid of [true, false]) await markPaid(shop.runtime, till.desk, unmarked.id, paid);
    expect(unpaid.payment.lapsesAt).toBe("2027-01-08T03:00:00.000Z");
    await allow(1);
    await till.after(2 * HOUR - 1);
    expect(await shop.available(till.seat())).toBe(16);

    await till.after(1);
    expect(await statuses()).toEqual(["confirmed", "expired", "confirmed", "confirmed", "confirmed"]);
    expect([await shop.available(till.seat()), await till.balance(unpaid)]).toEqual([
      17,
      { paid: 0, refunded: 0, due: 0 },
    ]);
    await expect(confirmOrder(shop.runtime, till.me, unpaid.id)).rejects.toThrow("has lapsed");
  });

  it("gains no time by a change, and is let off when the shop turns lapsing off", async () => {
    await allow(2);
    const { id } = await till.book();
    await till.after(HOUR);
    await confirmOrder(
      shop.runtime,
      till.me,
      (await holdChange(shop.runtime, till.me, id, { seat: "first" }, "en")).id,
    );
    await till.book();
    await till.after(HOUR);
    await allow(0);
    await till.after(2 * HOUR);
    expect(await statuses()).toEqual(["canceled", "expired", "confirmed"]);
  });

  it("stands while a claim waits, and has its time again after a rejection", async () => {
    await allow(2);
    const order = await till.book();
    await claimPayment(shop.runtime, till.me, order.id, { amount: yuan(100) });
    await till.after(48 * HOUR);
    await enterAtDesk(shop.runtime, till.desk, order.id, {
      action: "reject",
      claimId: (await till.read(order)).payment.claim.id,
    });
    await till.after(HOUR);
    expect(await statuses()).toEqual(["confirmed"]);
    await till.after(HOUR);
    expect(await statuses()).toEqual(["expired"]);
  });

  it("stands until the gateway has said whether its checkout was paid", async () => {
    await allow(1);
    for (const order of [await till.book(), await till.book()]) await till.start(order);
    till.stripe.pay();
    till.stripe.behave(down);
    await till.after(5 * HOUR);
    expect(await statuses()).toEqual(["confirmed", "confirmed"]);
    till.stripe.behave();
    await till.after(2);
    expect(await statuses()).toEqual(["expired", "confirmed"]);
  });

  it("owes back the money that comes after it has lapsed", async () => {
    await allow(1);
    const order = await till.book();
    const { url } = await till.start(order, { method: "alipay" });
    await till.after(HOUR);
    await till.deliver(till.alipay.notice(till.alipay.pay(url)));
    expect(await till.read(order)).toMatchObject({
      status: "expired",
      balance: { due: yuan(-100) },
      payment: { refundable: [{ method: "alipay", amount: yuan(100) }] },
    });
  });
});

it("mails what is due now and later, and reminds once, trying again if the mail was refused", async () => {
  let isRefusing = false;
  const { inbox, settings } = await mailServer({
    onMailFrom: (_from, _session, done) => done(isRefusing ? new Error("Busy") : undefined),
  });
  till.configure(settings);
  const mails = () => inbox.filter(({ to }) => to[0] === "me@example.com").map(({ body }) => body);
  const seat = await shop.sell(
    train({ code: "G2", fares: [{ seat: "second", price: yuan(100), units: 5, deposit: 3000 }] }),
  );
  const order = await shop.book(till.me, seat());
  await till.idle();
  expect(mails()[0]).toMatch(
    new RegExp(`now: ¥30\\s+To pay by 2027-01-13: ¥70.*https://trips.example.com/trips/${order.id}`, "s"),
  );
  await till.pay(order);
  await till.after(24 * HOUR);
  isRefusing = true;
  await till.after(24 * HOUR);
  expect(mails()).toHaveLength(2);

  isRefusing = false;
  for (const _ of [1, 2, 3]) await till.after(12 * HOUR);
  expect(mails().slice(2)).toEqual([expect.stringMatching(/due soon.*Paid: ¥30\s+To pay by 2027-01-13: ¥70/s)]);
});
