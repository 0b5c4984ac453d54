import { randomUUID } from "node:crypto";
import { afterEach, expect, it } from "vitest";
import { canceledPlaces } from "@/db/schema/departures";
import { orders, sales } from "@/db/schema/orders";
import { handOverGuest } from "@/lib/accounts/hand-over";
import { queueMail, sendDueMail } from "@/lib/platform/mail/outbox";
import { bookByPhone, cancelOrder, confirmOrder, holdChange } from "@/lib/travel/booking";
import { toRows } from "@/lib/travel/catalogue/product";
import { imbalances } from "@/test/balance";
import { DAY, PEOPLE, tour, useShop, yuan } from "@/test/booking";
import { mailServer } from "@/test/smtp";
import { cancelDeparture, quoteDeparture } from "./cancel";

const shop = useShop();
const TOUR = tour({ units: 200 });
const ID = `${toRows("operator", TOUR).product.id}_${DAY}`;

afterEach(async () => expect(await imbalances(shop.runtime.db)).toEqual([]));

const crowd = (size, make = () => shop.person()) => Promise.all(Array.from({ length: size }, make));

/** As an operator does: looks again for as long as the figures move. */
async function cancel(boss) {
  const { impact: seen } = await quoteDeparture(shop.runtime, ID);
  await cancelDeparture(shop.runtime, boss, ID, { reason: "Snow", seen }).catch((error) => {
    if (!error.message.includes("just changed")) throw error;
    return cancel(boss);
  });
}

/** The failures that are no refusal, such as a deadlock. */
async function faultsOf(calls) {
  const failures = (await Promise.allSettled(calls)).flatMap(({ reason }) => reason ?? []);
  return failures
    .filter(({ code }) => code !== "sold_out" && code !== "conflict")
    .map((error) => error.cause?.message ?? error.message);
}

it("leaves nobody on it, and tells each once, while others hold, confirm and sign in", async () => {
  const [boss, place] = [await shop.operator(), (await shop.sell(TOUR))()];
  const holders = await crowd(20, async () => {
    const buyer = await shop.person();
    return [buyer, await shop.hold(buyer, place, { travellers: [PEOPLE[0]] })];
  });
  const guests = await crowd(5, async () => {
    const guest = await shop.guest();
    await shop.hold(guest, place);
    return [guest, await shop.person()];
  });
  const buyers = await crowd(30);
  const canceling = Promise.all([cancel(boss), cancel(boss)]);
  // Each waits for the one before, so that some come before the day is closed, some after, and some meanwhile.
  const inTurn = async (calls) => {
    const faults = [];
    for (const call of calls) faults.push(...(await faultsOf([call()])));
    return faults;
  };
  const faults = await Promise.all([
    inTurn(
      holders.toReversed().map(
        ([buyer, { id }]) =>
          () =>
            confirmOrder(shop.runtime, buyer, id),
      ),
    ),
    inTurn(
      guests.map(
        ([guest, member]) =>
          () =>
            handOverGuest(shop.runtime, guest.userId, member.userId),
      ),
    ),
    faultsOf(buyers.map((buyer) => shop.hold(buyer, place))),
    canceling.then(() => []),
  ]);

  const { db } = shop.runtime;
  const rows = await db.select().from(orders);
  expect([faults.flat(), await db.$count(sales), new Set(rows.map(({ status }) => status))]).toEqual([
    [],
    0,
    new Set(["canceled"]),
  ]);
  expect((await db.select().from(canceledPlaces)).map(({ orderId }) => orderId).sort()).toEqual(
    rows.map(({ id }) => id).sort(),
  );
});

it("follows the places through changes and cancellations that meet it", async () => {
  const [boss, place] = [await shop.operator(), await shop.sell(TOUR)];
  const booked = await crowd(24, async (_, at) => {
    const buyer = await shop.person();
    const order = await shop.book(buyer, { [place()]: 2 });
    // A smaller party holds no places of its own, so only its confirmation can show it to the cancellation.
    const change = await holdChange(
      shop.runtime,
      buyer,
      order.id,
      at % 2 ? { count: 1 } : { date: "2027-01-21" },
      "en",
    );
    return () => (at % 3 ? confirmOrder(shop.runtime, buyer, change.id) : cancelOrder(shop.runtime, buyer, order.id));
  });
  const { impact: seen } = await quoteDeparture(shop.runtime, ID);
  const canceling = cancelDeparture(shop.runtime, boss, ID, { reason: "Snow", seen });
  // From the moment that the day is closed.
  await expect.poll(() => shop.available(place()), { interval: 1, timeout: 20_000 }).toBe(0);
  expect(await faultsOf(booked.toReversed().map((call) => call()))).toEqual([]);
  await canceling;
  expect((await shop.runtime.db.select().from(sales)).filter(({ day }) => day === DAY)).toEqual([]);
});

it("makes one order of a phone booking that is sent ten times, and sells the last place once", async () => {
  const [boss, offerId] = [await shop.operator(), (await shop.sell(tour({ units: 2 })))()];
  const booking = {
    offerId,
    count: 1,
    total: yuan(3000),
    paid: 100,
    locale: "en",
    travellers: [PEOPLE[0]],
    contact: { phone: "13800138000" },
  };
  const book = (idempotencyKey) => bookByPhone(shop.runtime, boss, { ...booking, idempotencyKey });
  expect(new Set((await crowd(10, () => book("once"))).map(({ id }) => id)).size).toBe(1);
  const rivals = (await crowd(5)).flatMap((buyer) => [shop.hold(buyer, offerId), book(randomUUID())]);
  expect([await faultsOf(rivals), await shop.runtime.db.$count(orders)]).toEqual([[], 2]);
});

it("sends each mail once and in order, from several processes", async () => {
  const { inbox, settings } = await mailServer();
  shop.configure(settings);
  const mails = Array.from({ length: 30 }, (_, at) => ({
    to: `p${at % 5}@example.com`,
    subject: "News",
    text: String(at),
  }));
  await queueMail(shop.runtime, ...mails);
  await crowd(8, () => sendDueMail(shop.runtime));
  const byAddress = (all) => all.toSorted((a, b) => a[0].localeCompare(b[0]));
  expect(byAddress(inbox.map(({ to, body }) => [to[0], body.trim()]))).toEqual(
    byAddress(mails.map(({ to, text }) => [to, text])),
  );
});
