import { expect, it } from "vitest";
import { yuan } from "@/test/booking";
import { down, losingReplies, usePayingShop } from "@/test/paying";
import { mailServer } from "@/test/smtp";
import { approveRefund, cancelOrder, enterAtDesk, markPaid } from "../index";

const till = usePayingShop();
const { shop } = till;

/** An order that is owed a refund of ¥100. */
async function paidAndCanceled(method = "stripe") {
  const order = await till.book();
  await till.pay(order, { method });
  return cancelOrder(shop.runtime, till.desk, order.id);
}

const REFUNDED = { paid: 100, refunded: 100, due: 0 };
const OWED = { paid: 100, refunded: 0, due: -100 };
const lastMovement = async (order) => (await till.read(order)).payment.history.at(-1);

it("goes back in parts, each the way that it came, and only when the operator approves the right sum", async () => {
  const order = await till.book(3);
  await enterAtDesk(shop.runtime, till.desk, order.id, { action: "receive", amount: yuan(50), seenDue: yuan(300) });
  await till.pay(order);
  const { payment } = await cancelOrder(shop.runtime, till.me, order.id, { lines: [order.lines[0].id] });
  expect(payment.refundable).toEqual([{ method: "stripe", amount: yuan(100) }]);
  await expect(approveRefund(shop.runtime, till.me, order.id, { amount: yuan(100) })).rejects.toMatchObject({
    code: "forbidden",
  });
  await expect(till.refund(order, yuan(300))).rejects.toThrow("balance has just changed");
  await till.after(60);
  expect(till.stripe.refunds).toEqual([]);
  await till.refund(order, yuan(100));

  expect((await cancelOrder(shop.runtime, till.me, order.id)).payment.refundable).toEqual([
    { method: "stripe", amount: yuan(150) },
    { method: "desk", amount: yuan(50) },
  ]);
  await till.refund(order, yuan(200));
  expect(till.stripe.refunds.map(({ amount }) => amount)).toEqual([10_000, 15_000]);
  expect(await till.balance(order)).toEqual({ paid: 300, refunded: 300, due: 0 });
});

it("spans two gateways, and is made once when two operators click", async () => {
  const order = await till.book();
  const { url } = await till.start(order, { method: "alipay" });
  await till.pay(order);
  await till.deliver(till.alipay.notice(till.alipay.pay(url)));
  await cancelOrder(shop.runtime, till.desk, order.id);
  const clicks = await Promise.allSettled([till.refund(order, yuan(200)), till.refund(order, yuan(200))]);
  expect(clicks.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect([till.stripe.refunds.length, [...till.alipay.refunds.values()]]).toEqual([1, ["100.00"]]);
  expect(await till.balance(order)).toEqual({ paid: 200, refunded: 200, due: 0 });
});

it.each(["stripe", "alipay"])("is made once at %s when the reply is lost, even days later", async (method) => {
  const order = await paidAndCanceled(method);
  till[method].behave(losingReplies(({ body }) => Boolean(body)));
  await till.refund(order, yuan(100));
  expect([await till.balance(order), (await lastMovement(order)).state]).toEqual([OWED, "pending"]);
  for (const byHand of [false, true])
    await expect(till.refund(order, yuan(100), { byHand })).rejects.toThrow("approved already");

  till[method].behave();
  till.stripe.forgetKeys();
  await till.after(48 * 60);
  expect([await till.balance(order), till.stripe.refunds.length + till.alipay.refunds.size]).toEqual([REFUNDED, 1]);
});

it("is sent later when the gateway is down or unsure", async () => {
  const [one, other] = [await paidAndCanceled(), await paidAndCanceled("alipay")];
  till.stripe.behave(down);
  till.alipay.refundFault = "ACQ.SYSTEM_ERROR";
  for (const order of [one, other]) await till.refund(order, yuan(100));
  till.stripe.behave();
  till.alipay.refundFault = undefined;
  await till.after(3);
  expect([await till.balance(one), await till.balance(other)]).toEqual([REFUNDED, REFUNDED]);
});

it("is owed again when the gateway refuses, and can then be returned by hand", async () => {
  const order = await paidAndCanceled("alipay");
  till.alipay.refundFault = "ACQ.SELLER_BALANCE_NOT_ENOUGH";
  await till.refund(order, yuan(100));
  expect(await lastMovement(order)).toMatchObject({
    state: "failed",
    reason: expect.stringContaining("BALANCE_NOT_ENOUGH"),
  });
  shop.configure({});
  shop.wait(1);
  await expect(till.refund(order, yuan(100))).rejects.toThrow("alipay is not set up");
  await till.refund(order, yuan(100), { byHand: true });
  expect([await till.balance(order), (await lastMovement(order)).method]).toEqual([REFUNDED, "desk"]);
});

it("counts only once Stripe has made it", async () => {
  const order = await paidAndCanceled();
  till.stripe.refundStatus = "pending";
  await till.refund(order, yuan(100));
  await markPaid(shop.runtime, till.desk, order.id, false);
  expect(await till.balance(order)).toEqual(OWED);
  await till.deliver(till.stripe.notice("refund.updated", { ...till.stripe.refunds[0], status: "succeeded" }));
  expect(await till.balance(order)).toEqual(REFUNDED);
});

it.each(["a notice", "no notice"])("is reported and owed again when it fails afterwards, with %s", async (how) => {
  const order = await paidAndCanceled();
  await till.refund(order, yuan(100));
  await till.idle();
  const { inbox, settings } = await mailServer();
  till.configure(settings);
  const stale = till.stripe.notice("refund.updated", till.stripe.refunds[0]);
  const failed = Object.assign(till.stripe.refunds[0], {
    status: "failed",
    failure_reason: "expired_or_canceled_card",
  });
  const notices = [till.stripe.notice("refund.failed", failed), stale, till.stripe.notice("refund.updated", failed)];
  for (const notice of how === "a notice" ? notices : []) await till.deliver(notice);
  await till.after(how === "a notice" ? 0 : 25 * 60);
  expect(inbox).toMatchObject([
    { to: ["desk@example.com"], body: expect.stringMatching(/¥100.*failed.*expired_or_canceled_card/s) },
  ]);
  expect(await till.balance(order)).toEqual(OWED);

  await till.refund(order, yuan(100));
  expect([await till.balance(order), till.stripe.refunds.length]).toEqual([REFUNDED, 2]);
});

it("fails when Stripe turns its first try away, but never on a refusal that may follow a success", async () => {
  const order = await paidAndCanceled();
  const wrongKey = { STRIPE_SECRET_KEY: "sk_test_wrong" };
  till.configure(wrongKey);
  await till.refund(order, yuan(100));
  expect((await lastMovement(order)).state).toBe("failed");
  till.configure();
  till.stripe.behave(losingReplies());
  await till.refund(order, yuan(100));
  till.stripe.behave();
  till.configure(wrongKey);
  await till.after(3);
  expect((await lastMovement(order)).state).toBe("pending");
});
