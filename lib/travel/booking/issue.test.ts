import { beforeEach, describe, expect, it } from "vitest";
import { memoryStore } from "@/lib/platform/cache/memory-store";
import { PEOPLE, train, useShop } from "@/test/booking";
import { duffelError, duffelRow, duffel as startDuffel } from "@/test/providers/duffel";
import { json } from "@/test/stand-in";
import { quote } from "../catalogue/quote";
import { searchOffers } from "../search";
import { cancelOrder, confirmOrder, holdChange, quoteCancellation, readOrder } from "./index";
import { issueOrder, quoteIssue, resolveOrder } from "./issue";

const shop = useShop();
const pounds = (units) => ({ amount: units * 100, currency: "GBP" });
const passenger = (givenName, familyName) => ({ givenName, familyName, bornOn: "1990-02-03", gender: "f" });
const DETAILS = {
  passengers: [passenger("Xiaoyu", "Lin"), passenger("Omar", "Haddad")],
  email: "a@example.com",
  phone: "+86 138 0000 0000",
};

let duffel, runtime, traveller, operator, offer, order;
beforeEach(async () => {
  duffel = await startDuffel();
  shop.configure(duffel.settings);
  runtime = Object.assign(shop.runtime, { gates: new Map(), cache: memoryStore(shop.runtime.now) });
  [traveller, operator] = [await shop.person(), await shop.operator()];
  [offer] = (
    await searchOffers(runtime, { kind: "flight", from: "London", to: "New York", date: "2027-01-09" }, "en")
  ).items;
  order = await shop.book(traveller, { [offer.id]: 2 });
  return duffel.stop;
});

const issue = (more = {}) => issueOrder(runtime, operator, order.id, { ...DETAILS, ...more });
const resolve = (supplierOrderId) => resolveOrder(runtime, operator, order.id, { supplierOrderId });
const read = () => readOrder(runtime, traveller, order.id);
const sent = (path) => duffel.calls.filter(({ url }) => url.pathname.endsWith(path));
const at = (path, behaviour) =>
  duffel.behave((call, response, usual) =>
    (call.url.pathname.endsWith(path) ? behaviour : usual)(call, response, usual),
  );
/** Duffel acts, and its reply never arrives. */
const loseReply = (call, response, usual) => usual(call, { writeHead: () => ({ end: () => response.destroy() }) });

describe("a supplier's flight", () => {
  it("is only requested by the traveller's yes, and can be withdrawn for nothing", async () => {
    expect(order).toMatchObject({
      status: "requested",
      total: pounds(601),
      supplier: { source: "duffel", state: "waiting" },
    });
    expect(await confirmOrder(runtime, traveller, order.id)).toEqual(order);
    await expect(issueOrder(runtime, traveller, order.id, DETAILS)).rejects.toMatchObject({ code: "forbidden" });
    await expect(cancelOrder(runtime, { ...traveller, channel: "tool" }, order.id)).rejects.toMatchObject({
      code: "forbidden",
    });
    expect(await cancelOrder(runtime, traveller, order.id)).toMatchObject({
      status: "canceled",
      cancellationFee: pounds(0),
    });
    await expect(issue()).rejects.toThrow("not waiting");
    expect(sent("/air/orders")).toEqual([]);
  });

  it("is priced, held and issued for the children's own ages, with the infant on an adult's lap", async () => {
    const family = { count: 4, children: [1, 9] };
    const query = { kind: "flight", from: "London", to: "New York", date: "2027-01-09", ...family };
    const [found] = (await searchOffers(runtime, query, "en")).items;
    const total = { amount: 85_643, currency: "GBP" };
    expect([found.price, quote(found, family).total]).toEqual([pounds(300.5), total]);
    await expect(shop.hold(traveller, { [offer.id]: { count: 2, children: [null] } })).rejects.toThrow("age");
    await expect(shop.hold(traveller, { [offer.id]: { count: 3, children: [0, 1] } })).rejects.toThrow("infant");

    order = await shop.book(traveller, { [offer.id]: family });
    expect(order.total).toEqual(total);
    const born = (...days) => days.map((bornOn) => ({ ...passenger("Mei", "Lin"), bornOn }));
    const [infant, adult] = ["2025-01-10", "1990-02-03"];
    await expect(issue({ passengers: born(adult, adult, "2025-01-09", "2018-01-09") })).rejects.toThrow("birth");
    await issue({ passengers: born(adult, adult, infant, "2018-01-09") });
    const [{ passengers, total_amount }] = duffel.orders;
    expect(sent("/air/offer_requests").at(-1).body.data.passengers.slice(1)).toEqual([
      { type: "adult" },
      { age: 1 },
      { age: 9 },
    ]);
    expect([total_amount, passengers[2].born_on, passengers[0].infant_passenger_id]).toEqual([
      "856.43",
      infant,
      passengers[2].id,
    ]);
  });

  it("costs exactly what the supplier asks, though that does not divide by the party", async () => {
    duffel.rows = [duffelRow(0, { total_amount: "100.0033" })];
    const { total, lines } = await shop.hold(traveller, { [offer.id]: 3 });
    expect([total.amount, lines.map(({ price }) => price.amount)]).toEqual([30_001, [10_001, 10_000, 10_000]]);
  });

  it("is held alone, expires like any hold, and is not issued before the yes", async () => {
    const seat = (await shop.sell(train()))();
    await expect(shop.hold(traveller, { [offer.id]: 1, [seat]: 1 })).rejects.toThrow("by itself");
    await expect(shop.hold(traveller, "kiwi_0123456789abcdef")).rejects.toThrow("bought at Kiwi.com");
    await expect(shop.hold(traveller, offer.id.replace(/.{16}$/, "0".repeat(16)))).rejects.toMatchObject({
      code: "not_found",
    });
    order = await shop.hold(traveller, offer.id);
    await expect(issue()).rejects.toThrow("not waiting");
    shop.wait(16);
    expect((await read()).status).toBe("expired");
  });

  it("is placed once, however often and at once the operator asks", async () => {
    await Promise.allSettled([issue(), issue(), issue()]);
    expect(await issue()).toMatchObject({
      status: "confirmed",
      supplier: { state: "issued", bookingReference: "RZPNX8" },
    });
    expect(sent("/air/orders")).toHaveLength(1);
    expect(duffel.orders[0]).toMatchObject({
      payments: [{ type: "balance", amount: "601.00", currency: "GBP" }],
      passengers: [{ family_name: "Lin", phone_number: "+8613800000000" }, { given_name: "Omar" }],
    });
    expect(JSON.stringify(duffel.calls)).not.toContain(PEOPLE[0].document);
    await expect(holdChange(runtime, traveller, order.id, { date: "2027-01-10" }, "en")).rejects.toThrow(
      "cannot be changed",
    );
  });

  it("is re-priced first, and costs more only with the operator's consent", async () => {
    duffel.rows = [];
    await expect(issue()).rejects.toThrow("no longer has");
    duffel.rows = [duffelRow(0, { total_amount: "350", passenger_identity_documents_required: true })];
    await expect(issue()).rejects.toThrow("now £700");
    const { price: acceptedPrice, needsPassports } = await quoteIssue(runtime, operator, order.id);
    expect([acceptedPrice, needsPassports]).toEqual([pounds(700), true]);
    await expect(issue({ acceptedPrice })).rejects.toThrow("passport");

    const passengers = DETAILS.passengers.map((one) => ({
      ...one,
      passport: { country: "cn", expiresOn: "2031-01-01" },
    }));
    expect(await issue({ acceptedPrice, passengers })).toMatchObject({ status: "confirmed", total: pounds(601) });
    expect(duffel.orders).toMatchObject([
      { passengers: [{ identity_documents: [{ unique_identifier: PEOPLE[0].document }] }, {}] },
    ]);
  });

  it("can be tried again after a plain refusal", async () => {
    at("/air/orders", (_, response) => duffelError(response, 422, "insufficient_balance"));
    await expect(issue()).rejects.toThrow("422 insufficient_balance");
    duffel.behave();
    expect((await issue()).status).toBe("confirmed");
  });
});

describe("a reply that is lost", () => {
  it.each([
    ["a dropped line", (_, response) => response.destroy()],
    ["500", (_, response) => json(response, {}, 500)],
    ["202", (_, response) => json(response, { data: { message: "Still processing" } }, 202)],
  ])(
    "by %s leaves the outcome unknown, and nothing is sent again until the operator has looked",
    async (_, behaviour) => {
      at("/air/orders", behaviour);
      await expect(issue()).rejects.toThrow("Outcome unknown");
      duffel.behave();
      await expect(issue()).rejects.toThrow("Outcome unknown");
      await expect(cancelOrder(runtime, traveller, order.id)).rejects.toThrow("Outcome unknown");
      expect([sent("/air/orders").length, (await read()).supplier.state]).toEqual([1, "unknown"]);
      await resolve(null);
      expect((await issue()).status).toBe("confirmed");
    },
  );

  it("is resolved with the supplier's own order, and no other", async () => {
    at("/air/orders", loseReply);
    await expect(issue()).rejects.toThrow("Outcome unknown");
    duffel.orders.push({ id: "ord_9", booking_reference: "OTHER1", metadata: { smartvoyage_order: "another" } });
    await expect(resolve("ord_9")).rejects.toThrow("not this one's");
    expect(await resolve("ord_0")).toMatchObject({ status: "confirmed", supplier: { bookingReference: "RZPNX8" } });
    await expect(resolve(null)).rejects.toThrow("not in doubt");
  });

  it("is assumed when the process that was placing the order never came back", async () => {
    const arrived = new Promise((resolve) => at("/air/orders", (_, response) => resolve(response)));
    const issuing = issue().catch(() => {});
    const response = await arrived;
    await expect(cancelOrder(runtime, traveller, order.id)).rejects.toThrow("being issued");
    await expect(resolve(null)).rejects.toThrow("not in doubt");
    shop.wait(5);
    expect((await read()).supplier.state).toBe("unknown");
    response.destroy();
    await issuing;
  });
});

describe("canceling a ticket", () => {
  beforeEach(async () => void (await issue()));
  const cancel = (acceptedFee?, actor = traveller) => cancelOrder(runtime, actor, order.id, { acceptedFee });

  it("shows the refund first, and cancels only at that refund", async () => {
    await expect(cancel()).rejects.toThrow("refund first");
    await expect(cancel(undefined, operator)).rejects.toThrow("refund first");
    const { fee, refund } = await quoteCancellation(runtime, traveller, order.id);
    expect([fee, refund]).toEqual([pounds(351), pounds(250)]);
    await expect(cancel(fee, { ...traveller, channel: "tool" })).rejects.toMatchObject({ code: "forbidden" });
    duffel.refund = "100.00";
    await expect(cancel(fee)).rejects.toThrow("£501");
    duffel.refund = null;
    await expect(cancel(fee)).rejects.toThrow("names no refund");
    expect(sent("/confirm")).toEqual([]);
    duffel.refund = "250.00";
    expect(await cancel(fee)).toMatchObject({ status: "canceled", cancellationFee: fee });
    expect(sent("/confirm")).toHaveLength(1);
  });

  it("finds out what became of a lost reply, without canceling twice", async () => {
    at("/confirm", loseReply);
    await expect(cancel(pounds(351))).rejects.toThrow("Outcome unknown");
    expect((await read()).status).toBe("confirmed");
    expect(await cancel(pounds(351))).toMatchObject({ status: "canceled", cancellationFee: pounds(351) });
    expect(sent("/confirm")).toHaveLength(1);
  });
});
