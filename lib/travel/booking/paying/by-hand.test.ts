import { beforeEach, expect, it } from "vitest";
import { claims } from "@/db/schema/payments";
import { exportUser } from "@/lib/accounts/export";
import { claimedOrders } from "@/lib/operator/desk/payments";
import { updateShop } from "@/lib/travel/shop";
import { yuan } from "@/test/booking";
import { usePayingShop } from "@/test/paying";
import { mailServer } from "@/test/smtp";
import { cancelOrder, claimPayment, confirmOrder, enterAtDesk, holdChange, markPaid } from "../index";
import { leaveOrders } from "../leave";

const till = usePayingShop();
const { shop } = till;
beforeEach(() => updateShop(shop.runtime, till.desk, { paymentInstructions: "Account 123" }));

const enter = ({ id }, entry, actor = till.desk) => enterAtDesk(shop.runtime, actor, id, entry);

async function claim(order, amount, note?) {
  await claimPayment(shop.runtime, till.me, order.id, { amount, note });
  return (await till.read(order)).payment.claim.id;
}

it("enters a claim only when the desk confirms it, once, and for what really came", async () => {
  const order = await till.book(2);
  await till.idle();
  const { inbox, settings } = await mailServer();
  till.configure(settings);
  const claimId = await claim(order, yuan(120), "From Lin");
  expect(await claim(order, yuan(120))).toBe(claimId);
  await expect(claim(order, yuan(80))).rejects.toThrow("still checking");
  expect((await till.balance(order)).paid).toBe(0);
  await till.idle();

  const confirm = { action: "confirm", claimId, amount: yuan(118) };
  await expect(enter(order, confirm, till.me)).rejects.toMatchObject({ code: "forbidden" });
  await enter(order, confirm);
  await expect(enter(order, confirm)).rejects.toThrow("already");
  expect([await till.balance(order), (await till.read(order)).payment.claim]).toEqual([
    { paid: 118, refunded: 0, due: 82 },
    undefined,
  ]);
  await till.idle();
  expect(inbox).toMatchObject([
    { to: ["desk@example.com"], body: expect.stringMatching(/¥120.*From Lin/s) },
    { to: ["me@example.com"], body: expect.stringContaining("received ¥118") },
  ]);
});

it("carries a claim through a change, and shows why it was rejected", async () => {
  const order = await till.book();
  const claimId = await claim(order, yuan(100));
  const changed = await confirmOrder(
    shop.runtime,
    till.me,
    (await holdChange(shop.runtime, till.me, order.id, { seat: "first" }, "en")).id,
  );
  expect(await claimedOrders(shop.runtime, "en")).toMatchObject([{ id: changed.id }]);
  await enter(changed, { action: "reject", claimId, reason: "Not on the statement" });
  expect((await till.read(changed)).payment.claim).toMatchObject({ state: "rejected", reason: "Not on the statement" });
  expect(await claimedOrders(shop.runtime, "en")).toEqual([]);
  expect(await claim(changed, yuan(200))).not.toBe(claimId);
});

it("settles a waiting claim when the order is marked as paid", async () => {
  const order = await till.book();
  const claimId = await claim(order, yuan(100));
  await expect(enter(order, { action: "receive", amount: yuan(100), seenDue: yuan(100) })).rejects.toThrow(
    "First confirm",
  );
  await markPaid(shop.runtime, till.desk, order.id);
  await expect(enter(order, { action: "confirm", claimId, amount: yuan(100) })).rejects.toThrow("already");
});

it("refuses a claim of nothing, in another currency, on a sample, or where the shop has given no way to pay", async () => {
  const order = await till.book();
  await expect(claim(order, yuan(0))).rejects.toThrow("above zero");
  await expect(claim(order, { amount: 100, currency: "USD" })).rejects.toThrow("is in CNY");
  const sample = await shop.book(till.me, await till.sampleRoom());
  await expect(claim(sample, yuan(100))).rejects.toThrow("takes no money");
  await expect(enter(sample, { action: "receive", amount: yuan(1), seenDue: yuan(100) })).rejects.toThrow(
    "takes no money",
  );
  await updateShop(shop.runtime, till.desk, { paymentInstructions: "" });
  await expect(claim(order, yuan(100))).rejects.toThrow("cannot be paid that way");
});

it("enters money once, and takes back only what was entered by hand", async () => {
  const order = await till.book();
  const receive = { action: "receive", amount: yuan(30), seenDue: yuan(100) };
  await enter(order, receive);
  await expect(enter(order, receive)).rejects.toThrow("balance has just changed");
  await till.pay(order);
  await expect(enter(order, { action: "take_back", amount: yuan(31), seenDue: yuan(0) })).rejects.toThrow(
    "¥30 at most",
  );
  await enter(order, { action: "take_back", amount: yuan(10), seenDue: yuan(0) });
  await markPaid(shop.runtime, till.desk, order.id, false);
  expect(await till.balance(order)).toEqual({ paid: 70, refunded: 0, due: 30 });
});

it("lets a fee that is owed be waived in part, and the rest be paid", async () => {
  const order = await till.book();
  shop.setTime("2027-01-20T08:00:00+08:00");
  expect(await cancelOrder(shop.runtime, till.me, order.id)).toMatchObject({
    balance: { due: yuan(20) },
    paymentInstructions: "Account 123",
  });
  await expect(enter(order, { action: "waive", amount: yuan(21), seenDue: yuan(20) })).rejects.toThrow("¥20 at most");
  await enter(order, { action: "waive", amount: yuan(15), seenDue: yuan(20) });
  await till.pay(order);
  expect(await till.balance(order)).toEqual({ paid: 5, refunded: 0, due: 0 });
});

it("exports a user's claims, and on deletion keeps their words and address only while a claim waits", async () => {
  const [settled, waiting] = [await till.book(), await till.book()];
  await enter(settled, { action: "reject", claimId: await claim(settled, yuan(100), "First note") });
  await claim(waiting, yuan(100), "Second note");
  expect((await exportUser(shop.runtime, till.me)).reportedPayments).toMatchObject([
    { note: "First note" },
    { note: "Second note" },
  ]);
  for (const { id } of [settled, waiting]) await cancelOrder(shop.runtime, till.desk, id);
  await leaveOrders(shop.runtime.db, shop.runtime.now(), till.me, { id: till.me.userId, email: "me@example.com" });
  expect((await shop.runtime.db.select().from(claims).orderBy(claims.position)).map(({ note }) => note)).toEqual([
    null,
    "Second note",
  ]);
  expect(await claimedOrders(shop.runtime, "en")).toMatchObject([{ contact: { email: "me@example.com" } }]);
});
