import { describe, expect, it } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { PEOPLE, train, yuan } from "@/test/booking";
import { down, usePayingShop } from "@/test/paying";
import { cancelOrder, confirmOrder, holdChange, listOrders, markPaid, startPayment } from "../index";

const till = usePayingShop();
const { shop } = till;
const COMPLETED = "checkout.session.completed";

const statuses = () => till.stripe.sessions.map(({ status }) => status);
const holdFirstClass = ({ id }) => holdChange(shop.runtime, till.me, id, { seat: "first" }, "en");

describe("starting a payment", () => {
  it("asks for the deposit, then the rest, and takes no amount from the caller", async () => {
    const seat = await shop.sell(
      train({ code: "G2", fares: [{ seat: "second", price: yuan(100), units: 5, deposit: 3000 }] }),
    );
    const order = await shop.book(till.me, { [seat()]: 2 });
    expect((await till.start(order, { part: "all" })).amount).toEqual(yuan(200));
    await till.pay(order, { amount: yuan(1) });
    expect(await till.read(order)).toMatchObject({ paid: false, balance: { paid: yuan(60), dueNow: yuan(0) } });
    await expect(till.start(order, { part: "now" })).rejects.toThrow("nothing to pay");

    await till.pay(order, { method: "alipay" });
    const { paid, payment } = await till.read(order);
    expect([paid, payment.ways]).toEqual([true, []]);
    expect(payment.history).toMatchObject([
      { method: "stripe", amount: yuan(60) },
      { method: "alipay", amount: yuan(140) },
    ]);
  });

  it("keeps one checkout open, however often and by whatever way it is asked", async () => {
    const order = await till.book();
    const [first, second] = await Promise.all([till.start(order), till.start(order)]);
    await till.idle();
    expect([second, await till.start(order)]).toEqual([first, first]);
    expect(statuses().filter((status) => status === "open")).toHaveLength(1);
    await till.start(order, { method: "alipay" });
    expect(statuses()).not.toContain("open");
  });

  it("opens another when the last is about to run out, but not if that was paid unnoticed", async () => {
    const order = await till.book();
    await till.start(order);
    shop.wait(40);
    await till.start(order);
    expect(statuses()).toEqual(["expired", "open"]);
    till.stripe.pay();
    await expect(till.start(order, { method: "alipay" })).rejects.toThrow("nothing to pay");
  });

  it("opens no other when the last is paid just as it is being closed", async () => {
    const order = await till.book();
    await till.start(order);
    till.stripe.behave((call, response, usual) => {
      if (call.url.pathname.endsWith("/expire")) till.stripe.pay();
      usual(call, response);
    });
    await expect(till.start(order, { method: "alipay" })).rejects.toThrow("nothing to pay");
    expect(await till.balance(order)).toEqual({ paid: 100, refunded: 0, due: 0 });
  });

  it("is refused for a sample, a hold, another's order, a tool, and a gateway that is off", async () => {
    const sample = await shop.book(till.me, await till.sampleRoom());
    expect(sample.payment).toBeUndefined();
    await expect(till.start(sample)).rejects.toThrow("sample order takes no money");
    await expect(till.start(await shop.hold(till.me, till.seat()))).rejects.toThrow("once it is confirmed");
    const order = await till.book();
    await expect(startPayment(shop.runtime, await shop.person(), order.id)).rejects.toMatchObject({
      code: "not_found",
    });
    await expect(startPayment(shop.runtime, { ...till.me, channel: "tool" }, order.id)).rejects.toMatchObject({
      code: "forbidden",
    });
    shop.configure({});
    expect((await till.read(order)).payment.ways).toEqual([]);
    await expect(till.start(order)).rejects.toThrow("cannot be paid that way");
    expect(till.stripe.calls).toEqual([]);
  });

  it("says that nothing was charged when the gateway is down, and lets the other be used", async () => {
    const order = await till.book();
    till.stripe.behave(down);
    await expect(till.start(order)).rejects.toMatchObject({ code: "provider_failed" });
    await till.pay(order, { method: "alipay" });
    expect((await till.read(order)).paid).toBe(true);
  });

  it.each([
    ["JPY", 5000, 5000],
    ["USD", 1999, 1999],
    ["ISK", 700, 70_000],
    ["KWD", 5120, 5120],
  ])("counts %s as Stripe does, and keeps it from Alipay", async (currency, amount, units) => {
    const order = await shop.book(till.me, (await shop.sell(train({ code: "G4", price: { amount, currency } })))());
    expect(order.payment.ways).toEqual(["stripe"]);
    await expect(till.start(order, { method: "alipay" })).rejects.toThrow("cannot be paid that way");
    await till.pay(order);
    expect([till.stripe.sessions[0].amount_total, (await till.read(order)).balance.paid.amount]).toEqual([
      units,
      amount,
    ]);
  });

  it("signs Alipay's address for a computer or a phone, in Beijing's time", async () => {
    const order = await till.book();
    const addressFor = async (isPhone) =>
      till.alipay.read((await till.start(order, { method: "alipay" }, { isPhone })).url);
    expect(await addressFor(false)).toMatchObject({
      method: "alipay.trade.page.pay",
      product_code: "FAST_INSTANT_TRADE_PAY",
      total_amount: "100.00",
      timestamp: "2027-01-08 09:00:00",
      time_expire: "2027-01-08 09:45:00",
      return_url: `https://trips.example.com/trips/${order.id}`,
      notify_url: "https://trips.example.com/api/payments/alipay",
    });
    expect(await addressFor(true)).toMatchObject({ method: "alipay.trade.wap.pay", product_code: "QUICK_WAP_WAY" });
  });
});

describe("an open checkout", () => {
  it.each([
    ["a cancellation", ({ id }) => cancelOrder(shop.runtime, till.me, id)],
    ["a partial cancellation", ({ id, lines }) => cancelOrder(shop.runtime, till.me, id, { lines: [lines[0].id] })],
    ["a change", async (order) => confirmOrder(shop.runtime, till.me, (await holdFirstClass(order)).id)],
    ["money at the desk", ({ id }) => markPaid(shop.runtime, till.desk, id)],
  ])("is closed at the gateway by %s", async (_, act) => {
    const order = await till.book(2);
    await till.start(order);
    expect((await act(order)).payment.checkout).toBeUndefined();
    await till.idle();
    expect(statuses()).toEqual(["expired"]);
  });

  it("outlasts a change that is held and released", async () => {
    const order = await till.book();
    await till.start(order);
    await cancelOrder(shop.runtime, till.me, (await holdFirstClass(order)).id);
    await till.after(5);
    expect(statuses()).toEqual(["open"]);
  });

  it("is closed later if the gateway was down, or had no trade to close yet", async () => {
    const [one, other] = [await till.book(), await till.book()];
    const [, { url }] = [await till.start(one), await till.start(other, { method: "alipay" })];
    till.stripe.behave(down);
    for (const { id } of [one, other]) await cancelOrder(shop.runtime, till.me, id);
    await till.idle();
    till.stripe.behave();
    const trade = till.alipay.visit(url);
    await till.after(2);
    expect([statuses(), trade.trade_status]).toEqual([["expired"], "TRADE_CLOSED"]);
  });
});

describe("a notice", () => {
  const paidOnLedger = async () => (await listOrders(shop.runtime, till.me))[0].balance.paid.amount;

  it("counts from Stripe only with the right signature, time, merchant, mode, order, amount and currency", async () => {
    await till.start(await till.book());
    const paid = till.stripe.pay();
    const notice = (changes, options = {}) => till.stripe.notice(COMPLETED, { ...paid, ...changes }, options);
    const wrong = [
      notice({}, { secret: "whsec_another" }),
      notice({}, { at: new Date(shop.runtime.now() - 3_600_000) }),
      notice({}, { account: "acct_another" }),
      notice({}, { livemode: true }),
      notice({ id: "cs_another" }),
      notice({ amount_total: 1 }),
      notice({ currency: "hkd" }),
      { ...notice({}), headers: {} },
    ];
    for (const one of wrong) await expect(till.deliver(one)).rejects.toMatchObject({ code: "invalid_request" });
    await till.deliver(notice({ client_reference_id: "another shop's" }));
    await till.deliver(till.stripe.notice("customer.created", {}));
    expect(await paidOnLedger()).toBe(0);
    await till.deliver(notice({}));
    expect(await paidOnLedger()).toBe(10_000);
  });

  it("counts from Alipay only with the right signature, application, seller, order, amount and currency", async () => {
    const paid = till.alipay.pay((await till.start(await till.book(), { method: "alipay" })).url);
    const notice = (changes, key?) => till.alipay.notice({ ...paid, ...changes }, key);
    const wrong = [
      notice({}, till.alipay.keys.shop.privateKey),
      {
        ...notice({}),
        body: notice({ trade_status: "WAIT_BUYER_PAY" }).body.replace("WAIT_BUYER_PAY", "TRADE_SUCCESS"),
      },
      notice({ app_id: "2021000000000002" }),
      notice({ seller_id: "2088000000000002" }),
      notice({ total_amount: "0.01" }),
      notice({ trans_currency: "HKD" }),
      { ...notice({}), body: "" },
    ];
    for (const one of wrong) await expect(till.deliver(one)).rejects.toMatchObject({ code: "invalid_request" });
    await till.deliver(notice({ out_trade_no: "another" }));
    expect(await paidOnLedger()).toBe(0);
    for (const trade_status of ["TRADE_SUCCESS", "WAIT_BUYER_PAY", "TRADE_FINISHED", "TRADE_CLOSED"]) {
      expect([await till.deliver(notice({ trade_status })), await paidOnLedger()]).toEqual(["success", 10_000]);
    }
  });

  it("may come twice and out of order", async () => {
    await till.start(await till.book());
    const waiting = till.stripe.notice(COMPLETED, { ...till.stripe.sessions[0], status: "complete" });
    const paid = till.stripe.notice("checkout.session.async_payment_succeeded", till.stripe.pay());
    for (const notice of [paid, waiting, paid]) await till.deliver(notice);
    const [{ payment }] = await listOrders(shop.runtime, till.me);
    expect([payment.checkout, payment.history.length]).toEqual([undefined, 1]);
    expect((await shop.runtime.db.select().from(auditLog)).filter(({ door }) => door === "gateway")).toHaveLength(1);
  });

  it("of a bank debit pays nothing and allows no second payment, until the debit has failed", async () => {
    const order = await till.book();
    await till.start(order);
    const session = Object.assign(till.stripe.sessions[0], {
      status: "complete",
      payment_intent: { id: "pi", status: "processing" },
    });
    await till.deliver(till.stripe.notice(COMPLETED, session));
    expect(await till.read(order)).toMatchObject({ paid: false, payment: { checkout: { state: "processing" } } });
    await expect(till.start(order)).rejects.toThrow("still being processed");
    session.payment_intent.status = "requires_payment_method";
    await till.pay(order);
    expect(await paidOnLedger()).toBe(10_000);
  });

  it("that is late follows the order through its changes", async () => {
    const order = await till.book();
    const { url } = await till.start(order, { method: "alipay" });
    const changed = await confirmOrder(shop.runtime, till.me, (await holdFirstClass(order)).id, {
      travellers: [PEOPLE[0]],
    });
    await till.idle();
    await till.start(changed);
    await expect(till.start(order)).rejects.toThrow("money is on the new one");
    await till.deliver(till.alipay.notice(till.alipay.pay(url)));
    await till.idle();
    expect([await till.balance(changed), statuses()]).toEqual([{ paid: 100, refunded: 0, due: 100 }, ["expired"]]);
  });

  it("that never comes is made up for by the periodic job", async () => {
    till.alipay.pay((await till.start(await till.book(), { method: "alipay" })).url);
    expect(await paidOnLedger()).toBe(0);
    await till.after(2);
    expect(await paidOnLedger()).toBe(10_000);
  });
});

describe("reading an order", () => {
  it("asks the gateway, but not at every read, and coming back proves nothing", async () => {
    const order = await till.book();
    await till.start(order);
    await till.idle();
    const before = till.stripe.calls.length;
    for (const _ of [1, 2, 3]) expect((await till.read(order)).paid).toBe(false);
    expect(till.stripe.calls.length - before).toBe(1);
    till.stripe.pay();
    shop.wait(1);
    expect((await till.read(order)).paid).toBe(true);
  });

  it("does not wait for a gateway that is slow, whose answer still counts", async () => {
    const order = await till.book();
    await till.start(order);
    till.stripe.pay();
    const answer = new Promise((resolve) =>
      till.stripe.behave((call, response, usual) => resolve(() => usual(call, response))),
    );
    expect((await till.read(order)).paid).toBe(false);
    (await answer)();
    await till.idle();
    expect((await till.read(order)).paid).toBe(true);
  });
});
