import { afterEach, beforeEach, expect } from "vitest";
import { sendDueMail } from "@/lib/platform/mail/outbox";
import { approveRefund, readOrder, receiveNotice, startPayment } from "@/lib/travel/booking";
import { askGateways } from "@/lib/travel/booking/paying/ask";
import { lapseUnpaid, remindOfBalances } from "@/lib/travel/booking/unpaid";
import { imbalances } from "./balance";
import { hotel, train, useShop } from "./booking";
import { alipay, stripe } from "./gateways";

/** A shop with both gateways, a traveller, an operator and a train at ¥100. Its books must balance after each test. */
export function usePayingShop() {
  const shop = useShop();
  const till = {
    shop,
    stripe: undefined,
    alipay: undefined,
    me: undefined,
    desk: undefined,
    seat: undefined,

    configure: (settings = {}) =>
      shop.configure({
        PUBLIC_URL: "https://trips.example.com",
        ...till.stripe.settings,
        ...till.alipay.settings,
        ...settings,
      }),
    book: (count = 1) => shop.book(till.me, { [till.seat()]: count }),
    sampleRoom: async () => (await shop.sell(hotel(), "sample"))({ endDate: "2027-01-21" }),
    read: ({ id }) => readOrder(shop.runtime, till.me, id, "en"),
    start: ({ id }, request = {}, options = {}) =>
      startPayment(shop.runtime, till.me, id, { method: "stripe", ...request }, options),
    deliver: ({ gateway, body, headers }) =>
      receiveNotice(shop.runtime, gateway, Buffer.from(body), new Headers(headers)),
    refund: ({ id }, amount, more = {}) => approveRefund(shop.runtime, till.desk, id, { amount, ...more }),

    /** Pays an order, from pressing Pay to the gateway's notice. */
    async pay(order, request = {}) {
      const { url, method } = await till.start(order, request);
      const paid = till[method].pay(method === "alipay" ? url : undefined);
      await till.deliver(
        method === "alipay" ? till.alipay.notice(paid) : till.stripe.notice("checkout.session.completed", paid),
      );
    },
    /** An order's balance, in yuan. */
    async balance(order) {
      const { paid, refunded, due } = (await till.read(order)).balance;
      return { paid: paid.amount / 100, refunded: refunded.amount / 100, due: due.amount / 100 };
    },
    async idle() {
      while (shop.runtime.background.size > 0) await Promise.all(shop.runtime.background);
    },
    /** Lets time pass, and runs the periodic jobs. */
    async after(minutes) {
      await till.idle();
      shop.wait(minutes);
      await askGateways(shop.runtime).catch(() => {});
      await lapseUnpaid(shop.runtime);
      await remindOfBalances(shop.runtime);
      await sendDueMail(shop.runtime);
      await till.idle();
    },
  };
  beforeEach(async () => {
    [till.stripe, till.alipay] = [await stripe(shop.runtime.now), await alipay()];
    till.configure();
    [till.me, till.desk] = [
      await shop.person({ email: "me@example.com" }),
      await shop.operator({ email: "desk@example.com" }),
    ];
    till.seat = await shop.sell(train({ units: 20 }));
  });
  afterEach(async () => {
    till.stripe.stop();
    till.alipay.stop();
    await till.idle();
    expect(await imbalances(shop.runtime.db)).toEqual([]);
  });
  return till;
}

/** For a stand-in's `behave`: the stand-in does what it is asked, and its reply never arrives. */
export function losingReplies(when = (_call) => true) {
  return (call, response, usual) => {
    if (when(call)) response.end = () => response.destroy();
    usual(call, response);
  };
}

export const down = (_call, response) => response.writeHead(503, { "stripe-should-retry": "false" }).end("{}");
