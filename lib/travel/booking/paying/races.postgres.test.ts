import { expect, it } from "vitest";
import { yuan } from "@/test/booking";
import { usePayingShop } from "@/test/paying";
import { cancelOrder, confirmOrder, holdChange } from "../index";

const till = usePayingShop();
const { shop } = till;

const times = (count, call) => Array.from({ length: count }, call);

it.each(["stripe", "alipay"])(
  "makes one payment of 50 copies of a notice from %s, while the order is changed",
  async (method) => {
    const order = await till.book();
    const { url } = await till.start(order, { method });
    const hold = await holdChange(shop.runtime, till.me, order.id, { seat: "first" }, "en");
    const notice =
      method === "stripe"
        ? till.stripe.notice("checkout.session.completed", till.stripe.pay())
        : till.alipay.notice(till.alipay.pay(url));
    await Promise.all([confirmOrder(shop.runtime, till.me, hold.id), ...times(50, () => till.deliver(notice))]);
    expect((await till.read(hold)).payment.history).toMatchObject([{ kind: "payment", method, amount: yuan(100) }]);
  },
);

it("gives 20 clicks on Pay one address", async () => {
  const order = await till.book();
  const started = await Promise.all(times(20, () => till.start(order)));
  await till.idle();
  const open = till.stripe.sessions.filter(({ status }) => status === "open");
  expect([...new Set(started.map(({ url }) => url))]).toEqual(open.map(({ url }) => url));
  expect(open).toHaveLength(1);
});

it("makes one refund of 20 approvals", async () => {
  const order = await till.book();
  await till.pay(order);
  await cancelOrder(shop.runtime, till.desk, order.id);
  const clicks = await Promise.allSettled(times(20, () => till.refund(order, yuan(100))));
  expect(clicks.filter(({ reason }) => reason?.code === "conflict")).toHaveLength(19);
  expect([till.stripe.refunds.length, await till.balance(order)]).toEqual([1, { paid: 100, refunded: 100, due: 0 }]);
});
