import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { messages, threads } from "@/db/schema/chat";
import { orders } from "@/db/schema/orders";
import { sendDueMail } from "@/lib/platform/mail/outbox";
import { workEnded } from "@/lib/runtime";
import {
  approveRefund,
  bookByPhone,
  cancelOrder,
  confirmOrder,
  editPhoneBooking,
  holdChange,
  markPaid,
  readOrder,
} from "@/lib/travel/booking";
import { lapseUnpaid } from "@/lib/travel/booking/unpaid";
import { updateShop } from "@/lib/travel/shop";
import { imbalances } from "@/test/balance";
import { DAY, hotel, PEOPLE, tour, train, useShop, yuan } from "@/test/booking";
import { mailServer } from "@/test/smtp";
import { editProduct } from "../desk/edit-product";
import { dropMail, listUnsentMail, retryMail } from "../desk/mail";
import { OrderQuery, searchOrders } from "../desk/orders";
import { cancelDeparture, quoteDeparture } from "./cancel";
import { DepartureQuery, listDepartures } from "./list";
import { exportManifest, readManifest } from "./manifest";
import { findSelling, readOnOffer } from "./on-offer";

const shop = useShop();
const FAMILY = { count: 3, children: [6], extras: ["single"] };

let boss;
let place;
beforeEach(async () => {
  boss = await shop.operator({ email: "boss@example.com" });
  place = await shop.sell(tour({ units: 40, details: { minGroup: 4 } }));
});
afterEach(async () => {
  await workEnded(shop.runtime);
  expect(await imbalances(shop.runtime.db)).toEqual([]);
});

const week = (query = {}) => listDepartures(shop.runtime, DepartureQuery.parse({ from: DAY, ...query }), "en");
const on = async (day = DAY, code = "T1") =>
  (await week({ from: day })).days[0].departures.find((one) => one.code === code);
const manifest = async (documents = false) => readManifest(shop.runtime, boss, (await on()).id, "en", documents);
const actions = async (action) => shop.runtime.db.$count(auditLog, eq(auditLog.action, action));

async function withMail(options) {
  const { inbox, settings } = await mailServer(options);
  shop.configure(settings);
  return async (address) => {
    await workEnded(shop.runtime);
    return inbox.filter(({ to }) => to[0] === address).map(({ body }) => body);
  };
}

function byPhone(changes = {}) {
  const booking = { offerId: place(), ...FAMILY, total: yuan(8800), locale: "zh", idempotencyKey: randomUUID() };
  return bookByPhone(shop.runtime, boss, {
    ...booking,
    travellers: [{ name: "王芳" }],
    contact: { phone: "13800138000" },
    ...changes,
  });
}

async function cancel(reason = "Snow") {
  const { id } = await on();
  await cancelDeparture(shop.runtime, boss, id, { reason, seen: (await quoteDeparture(shop.runtime, id)).impact });
}

describe("the list", () => {
  it("counts what is sold, held, left and due, and only what is sold towards the least group", async () => {
    const me = await shop.person();
    const order = await shop.book(me, { [place()]: FAMILY });
    await shop.hold(await shop.person(), { [place()]: 2 });
    await holdChange(shop.runtime, me, order.id, { count: 4 }, "en");
    expect(await on()).toMatchObject({
      sold: 3,
      held: 3,
      left: 34,
      minGroup: 4,
      due: [yuan(8800)],
      state: "open",
      startsAt: undefined,
    });
    shop.wait(15);
    await markPaid(shop.runtime, boss, order.id);
    expect(await on()).toMatchObject({ sold: 3, held: 0, left: 37, due: [] });
  });

  it("has a hotel on the days on which someone arrives, and never the sample", async () => {
    const room = await shop.sell(hotel({ units: 5 }));
    await shop.book(await shop.person(), { [room({ endDate: "2027-01-23" })]: 2 });
    await shop.book(await shop.person(), room({ date: "2027-01-21", endDate: "2027-01-22" }));
    await shop.book(await shop.person(), (await shop.sell(train(), "sample"))());
    const { days } = await week();
    const others = days.map(({ departures }) =>
      departures.flatMap(({ kind, sold, left }) => (kind === "tour" ? [] : [[kind, sold, left]])),
    );
    expect(others).toEqual([[["hotel", 2, 3]], [["hotel", 1, 2]], [], [], [], [], []]);
    expect((await week({ q: "lakeside" })).days[0].departures).toHaveLength(1);
    expect(await week({ from: undefined })).toMatchObject({ today: "2027-01-08", next: DAY });
  });

  it("keeps those who are booked on a product that is paused", async () => {
    await shop.book(await shop.person(), place());
    await editProduct(shop.runtime, boss, (await on()).productId, { onSale: false });
    expect([await on(), await on("2027-01-21")]).toMatchObject([{ sold: 1, left: 0, state: "paused" }, undefined]);
  });
});

describe("a manifest", () => {
  it("has one row a person who still goes, and each order's balance once", async () => {
    const me = await shop.person({ email: "me@example.com" });
    const order = await shop.book(me, { [place()]: { ...FAMILY, count: 4 } });
    await cancelOrder(shop.runtime, me, order.id, { lines: ["1.2"] });
    await byPhone({ paid: 150_000, note: "=素食", travellers: [{ name: "王芳" }, { name: "" }, { name: "王小宝" }] });
    await shop.hold(await shop.person(), place());

    const csv = await exportManifest(shop.runtime, boss, (await on()).id, "en", false);
    const rows = csv
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => line.split(","));
    expect(rows.map((row) => [4, 5, 6, 9, 12, 15].map((at) => row[at]))).toEqual([
      ["林小雨", "Adult", "", '"Single supplement"', "8800", ""],
      ["赵一鸣", "Adult", "", "", "", ""],
      ['"Traveller 4"', "Child", "6", "", "", ""],
      ["王芳", "Adult", "", '"Single supplement"', "7300", "'=素食"],
      ["", "Adult", "", "", "", ""],
      ["王小宝", "Child", "6", "", "", ""],
    ]);
    expect([(await manifest()).due, await actions("departure.export")]).toEqual([[yuan(16_100)], 1]);
  });

  it("gives document numbers only when asked, and audits that", async () => {
    await shop.book(await shop.person(), place());
    expect([(await manifest()).parties[0].places[0].document, await actions("order.reveal")]).toEqual([undefined, 0]);
    expect(await exportManifest(shop.runtime, boss, (await on()).id, "zh", true)).toContain(PEOPLE[0].document);
    expect(await actions("order.reveal")).toBe(1);
  });
});

it("finds orders by the product and the day of one and the same item", async () => {
  const seat = await shop.sell(train());
  const me = await shop.person();
  const both = await shop.book(me, { [place()]: 1, [seat({ date: "2027-01-25" })]: 1 });
  const later = await shop.book(me, place({ date: "2027-01-25" }));
  const found = async (filter) =>
    (await searchOrders(shop.runtime, OrderQuery.parse(filter), "en")).items.map(({ id }) => id);
  expect(await found({ product: "云南" })).toEqual([later.id, both.id]);
  expect(await found({ product: "t1", travelFrom: "2027-01-25" })).toEqual([later.id]);
  expect(await found({ travelFrom: DAY, travelTo: DAY })).toEqual([both.id]);
  expect(await found({ product: "%" })).toEqual([]);
  await cancelOrder(shop.runtime, me, both.id, { lines: ["1.1"] });
  expect(await found({ travelTo: DAY })).toEqual([]);
});

describe("a booking by phone", () => {
  it("is priced as any other, takes stock and money once, and mails a confirmation with no link or note", async () => {
    const mailTo = await withMail();
    await updateShop(shop.runtime, boss, { name: "远方", phone: "0571-88886666", paymentInstructions: "请到柜台付款" });
    const booking = { idempotencyKey: "once", paid: 150_000, note: "老客户", contact: { email: "wang@example.com" } };
    const [first, second] = await Promise.all([byPhone(booking), byPhone(booking)]);
    expect([second.id, await shop.available(place()), await actions("order.receive")]).toEqual([first.id, 37, 1]);
    const { balance } = await readOrder(shop.runtime, boss, first.id);
    expect(balance).toMatchObject({ charged: yuan(8800), paid: yuan(1500), dueNow: yuan(0) });
    const mails = await mailTo("wang@example.com");
    expect(mails).toEqual([
      expect.stringMatching(/已确认.*云南三日游.*王芳.*已付：¥1,500.*请到柜台付款.*0571-88886666/s),
    ]);
    expect(mails[0]).not.toMatch(/老客户|\/trips\//);
    expect(await mailTo("boss@example.com")).toEqual([]);
    await expect(byPhone({ ...booking, count: 4 })).rejects.toThrow(first.reference);
  });

  it("takes a large group whatever the limits on holds, never lapses, and is still bound by the stock", async () => {
    shop.configure({ MAX_UNPAID_UNITS: "5" });
    await updateShop(shop.runtime, boss, { lapseHours: 1 });
    const group = { count: 30, children: [], extras: [], total: yuan(90_000) };
    await byPhone(group);
    await expect(byPhone(group)).rejects.toThrow("only 10 left");
    shop.wait(120);
    await lapseUnpaid(shop.runtime);
    expect(await on()).toMatchObject({ sold: 30, left: 10 });
  });

  it.each([
    [{ total: yuan(8000) }, "now ¥8,800"],
    [{ paid: 880_001 }, "cannot be more"],
    [{ contact: {} }, "phone number or email"],
    [{ travellers: [] }, "first traveller"],
    [{ children: [null] }, "age"],
    [{ travellers: [{ name: "A" }, { name: "", document: "E12345678" }] }, "needs a name"],
  ])("books nothing with %j", async (changes, words) => {
    await expect(byPhone(changes)).rejects.toThrow(words);
    expect(await shop.runtime.db.$count(orders)).toBe(0);
  });

  it("gets its names later, and keeps a document that was left alone", async () => {
    const { id } = await byPhone({ travellers: [PEOPLE[0]] });
    const details = {
      travellers: [{ name: "林晓雨", keepsDocument: true }, PEOPLE[1]],
      contact: { phone: "13900139000" },
    };
    await editPhoneBooking(shop.runtime, boss, id, details);
    const [{ places, phone }] = (await manifest(true)).parties;
    expect([phone, ...places]).toMatchObject([
      "13900139000",
      { name: "林晓雨", document: PEOPLE[0].document },
      PEOPLE[1],
      { name: "" },
    ]);
    const online = await shop.book(await shop.person(), place());
    await expect(editPhoneBooking(shop.runtime, boss, online.id, details)).rejects.toThrow("taken by phone");
  });

  it("is offered from the next day that has not left, and a stay for its nights", async () => {
    await shop.sell(hotel());
    shop.setTime(`${DAY}T09:00:00+08:00`);
    const [trip, inn] = await findSelling(shop.runtime, undefined, "en");
    expect(await readOnOffer(shop.runtime, trip.id, {}, "en")).toMatchObject({
      date: "2027-01-21",
      offers: [{ available: 40 }],
    });
    expect((await readOnOffer(shop.runtime, trip.id, { date: DAY }, "en")).offers).toEqual([]);
    expect(await readOnOffer(shop.runtime, inn.id, { endDate: "2027-01-22" }, "en")).toMatchObject({
      date: DAY,
      offers: [{ price: yuan(600) }],
    });
  });
});

describe("canceling a departure", () => {
  it("takes everyone off it for no fee, leaves their other items, tells them, and shows what is owed", async () => {
    const mailTo = await withMail();
    const seat = (await shop.sell(train()))();
    const [lin, omar, looker] = [
      await shop.person({ email: "lin@example.com" }),
      await shop.person({ email: "omar@example.com" }),
      await shop.guest(),
    ];
    const paid = await shop.book(lin, { [place()]: FAMILY }, {}, "zh");
    const mixed = await shop.book(omar, { [place()]: 1, [seat]: 1 });
    const otherDay = await shop.book(omar, place({ date: "2027-01-21" }));
    for (const { id } of [paid, mixed]) await markPaid(shop.runtime, boss, id);
    const phoned = await byPhone({ paid: 50_000 });
    const threadId = randomUUID();
    await shop.runtime.db.insert(threads).values({ id: threadId, userId: lin.userId, title: "云南" });
    await shop.runtime.db.insert(messages).values({
      threadId,
      id: "m",
      role: "assistant",
      text: "",
      parts: [{ type: "data-order", data: paid }],
      createdAt: shop.runtime.now(),
    });
    await workEnded(shop.runtime);
    shop.setTime("2027-01-19T20:00:00+08:00");
    const hold = await shop.hold(looker, { [place()]: 2, [seat]: 1 });
    const change = await holdChange(shop.runtime, lin, paid.id, { date: "2027-01-22" }, "zh");

    const impact = { orders: 3, places: 7, refunds: [yuan(12_300)] };
    expect(await quoteDeparture(shop.runtime, (await on()).id)).toEqual({ impact, holds: 1, withoutMail: 1 });
    await cancel("大雪封路 *见谅*");

    const after = await Promise.all(
      [paid, mixed, otherDay, hold, change].map(({ id }) => readOrder(shop.runtime, boss, id)),
    );
    expect(after.map(({ status, balance }) => [status, balance.fees.amount, balance.due.amount / 100])).toEqual([
      ["canceled", 0, -8800],
      ["confirmed", 0, -3000],
      ["confirmed", 0, 3000],
      ["held", 0, 100],
      ["canceled", 0, 0],
    ]);
    expect((await mailTo("lin@example.com")).slice(1)).toEqual([
      expect.stringMatching(/云南三日游已取消.*大雪封路 \*见谅\*.*不收手续费.*退还：¥8,800/s),
    ]);
    expect((await mailTo("omar@example.com")).at(-1)).toMatch(
      /Three days in Yunnan.*is canceled.*rest of the order stands.*G1.*¥3,000/s,
    );
    const [, news] = await shop.runtime.db.select().from(messages).orderBy(messages.position);
    expect(news).toMatchObject({ threadId, text: expect.stringContaining("大雪封路 \\*见谅\\*") });

    await approveRefund(shop.runtime, boss, paid.id, { amount: yuan(8800) });
    expect(await manifest()).toMatchObject({
      state: "canceled",
      sold: 0,
      left: 0,
      parties: [],
      cancellation: {
        owed: [yuan(3500)],
        parties: [
          { reference: paid.reference, mail: "sent", inThread: true, owed: yuan(0), refunded: yuan(8800) },
          { reference: mixed.reference, mail: "sent", inThread: false, owed: yuan(3000) },
          { reference: phoned.reference, mail: "none", phone: "13800138000", owed: yuan(500) },
          { reference: hold.reference, wasHeld: true, mail: "none" },
        ],
      },
    });
    await expect(shop.hold(omar, place())).rejects.toMatchObject({ code: "sold_out" });
  });

  it("does nothing if someone has booked since the operator looked, or once the day is past", async () => {
    const { id } = await on();
    const { impact: seen } = await quoteDeparture(shop.runtime, id);
    await byPhone();
    await expect(cancelDeparture(shop.runtime, boss, id, { reason: "Snow", seen })).rejects.toThrow("just changed");
    shop.setTime("2027-01-21T00:00:00+08:00");
    await expect(cancel()).rejects.toThrow("today or later");
    expect(await on()).toMatchObject({ state: "open", sold: 3 });
  });

  it("leaves the order of someone who was only changing to it", async () => {
    const me = await shop.person();
    const order = await shop.book(me, place({ date: "2027-01-21" }));
    const change = await holdChange(shop.runtime, me, order.id, { date: DAY }, "en");
    await cancel();
    await expect(confirmOrder(shop.runtime, me, change.id)).rejects.toThrow("was canceled");
    expect(await on("2027-01-21")).toMatchObject({ sold: 1, state: "open" });
  });

  it("shows mail that has not gone, which the desk can send again or delete", async () => {
    let isFull = true;
    const mailTo = await withMail({ onRcptTo: (_to, _session, done) => done(isFull && new Error("Mailbox full")) });
    for (const email of ["a@example.com", "b@example.com"]) await byPhone({ contact: { email } });
    await cancel();
    for (const _ of Array(7)) {
      await workEnded(shop.runtime);
      shop.wait(20);
      await sendDueMail(shop.runtime);
    }
    const { total, mails } = await listUnsentMail(shop.runtime);
    expect([total, mails[0]]).toMatchObject([4, { to: "b@example.com", failure: "refused", isGivenUp: true }]);

    isFull = false;
    await dropMail(shop.runtime, boss, mails[0].id);
    await retryMail(shop.runtime, boss, mails[1].id);
    expect([await mailTo("a@example.com"), await mailTo("b@example.com")]).toEqual([
      [expect.stringContaining("Snow")],
      [],
    ]);
    expect((await manifest()).cancellation.parties.map(({ mail }) => mail)).toEqual(["sent", "failed"]);
  });
});
