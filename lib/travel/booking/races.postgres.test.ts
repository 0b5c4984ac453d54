import { eq, sql } from "drizzle-orm";
import { afterEach, expect, it } from "vitest";
import { fares } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { inLine, LONG } from "@/lib/platform/transactions";
import { imbalances } from "@/test/balance";
import { hotel, PEOPLE, tour, train, useShop } from "@/test/booking";
import { expireHoldsIfDue } from "./expiry";
import { cancelOrder, confirmOrder, holdChange, listOrders } from "./index";

const shop = useShop();

afterEach(async () => expect(await imbalances(shop.runtime.db)).toEqual([]));

const crowd = (size) => Promise.all(Array.from({ length: size }, () => shop.person()));

/** How many calls ended in each way. A deadlock shows as its message. */
async function tally(calls) {
  const counts = {};
  for (const { value, reason } of await Promise.allSettled(calls)) {
    const outcome = value?.status ?? reason.code ?? reason.cause?.message ?? reason.message;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

it("sells 50 seats to exactly 50 of 500 buyers", async () => {
  const seat = (await shop.sell(train({ units: 50 })))();
  const buyers = await crowd(500);
  expect(await tally(buyers.map((buyer) => shop.book(buyer, seat)))).toEqual({ confirmed: 50, sold_out: 450 });
  expect([await shop.available(seat), await shop.runtime.db.$count(orders)]).toEqual([0, 50]);
});

it("never passes a pool's capacity with 500 buyers of mixed parties", async () => {
  const place = (await shop.sell(tour({ units: 120 })))();
  const parties = [
    { count: 1, extras: ["single"] },
    { count: 3, children: [6] },
    { count: 4, children: [1, 9] },
  ];
  const results = await Promise.allSettled(
    (await crowd(500)).map((buyer, at) => shop.book(buyer, { [place]: parties[at % 3] })),
  );
  const places = results.flatMap(({ value }) => value?.lines.filter(({ category }) => category !== "extra") ?? []);
  expect(new Set(results.flatMap(({ reason }) => (reason ? reason.code : [])))).toEqual(new Set(["sold_out"]));
  expect(new Set(places.map(({ category }) => category))).toEqual(new Set(["adult", "child", "infant"]));
  expect([places.length, await shop.available(place)]).toEqual([120, 0]);
});

it("cancels a line once, and charges its fee once, however many ask at once", async () => {
  const [me, seat] = [await shop.person(), (await shop.sell(train()))()];
  const { id, lines } = await shop.book(me, { [seat]: 2 });
  shop.setTime("2027-01-20T08:00:00+08:00");
  const calls = Array.from({ length: 20 }, () => cancelOrder(shop.runtime, me, id, { lines: [lines[1].id] }));
  expect(new Set((await Promise.all(calls)).map(({ balance }) => balance.charged.amount))).toEqual(new Set([12_000]));
});

it("holds and releases overlapping baskets in opposite orders with no deadlock", async () => {
  const offer = await shop.sell(train({ units: 100 }));
  const room = (await shop.sell(hotel({ units: 100 })))({ endDate: "2027-01-23" });
  const ids = [offer(), offer({ seat: "first" }), room];
  const calls = (await crowd(100)).map(async (buyer, index) => {
    const basket = (index % 2 ? ids : ids.toReversed()).map((id) => [id, 1]);
    const order = await shop.hold(buyer, Object.fromEntries(basket));
    return index % 4 < 2 ? order : cancelOrder(shop.runtime, buyer, order.id);
  });
  expect(await tally(calls)).toEqual({ held: 50, canceled: 50 });
  expect(await Promise.all(ids.map(shop.available))).toEqual([50, 50, 50]);
});

it("keeps stock in balance while changes, cancellations and expiry race for the same orders", async () => {
  const offer = await shop.sell(train({ units: 100 }));
  const buyers = await crowd(30);
  const pairs = await Promise.all(
    buyers.map(async (buyer) => {
      await shop.hold(buyer, offer({ seat: "first" }), { travellers: [PEOPLE[0]] });
      return [buyer, await shop.book(buyer, offer())];
    }),
  );
  shop.wait(10);
  const changes = await Promise.all(
    pairs.map(([buyer, old]) => holdChange(shop.runtime, buyer, old.id, { seat: "first" }, "en")),
  );
  shop.wait(5);
  const {
    confirmed = 0,
    conflict = 0,
    ...others
  } = await tally(
    pairs.flatMap(([buyer, old], index) => [
      confirmOrder(shop.runtime, buyer, changes[index].id),
      cancelOrder(shop.runtime, buyer, old.id),
    ]),
  );
  expect([confirmed + conflict, others]).toEqual([30, { canceled: 30 }]);

  shop.wait(15);
  await listOrders(shop.runtime, buyers[0]);
  expect([await shop.available(offer()), await shop.available(offer({ seat: "first" }))]).toEqual([
    100,
    100 - confirmed,
  ]);
});

it("tells the buyers of a locked fare to try again, while searches and other buyers at their address go on", async () => {
  const { db } = shop.runtime;
  const offer = await shop.sell(train({ units: 100 }));
  const [other, ...buyers] = (await crowd(25)).map((one) => ({ ...one, address: "198.18.0.1" }));
  await db.transaction(async (tx) => {
    await tx.select().from(fares).where(eq(fares.seat, "second")).for("no key update");
    let refused = 0;
    const refusals = buyers.map((buyer) =>
      shop.hold(buyer, offer()).catch((error) => {
        refused++;
        return error;
      }),
    );
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await expect.poll(async () => (await db.execute(waiting)).length, { timeout: 20_000 }).toBeGreaterThan(0);
    const { status } = await shop.hold(other, offer({ seat: "first" }));
    expect([status, await shop.available(offer()), refused < buyers.length]).toEqual(["held", 100, true]);
    for (const error of await Promise.all(refusals)) {
      expect([error.code, error.retryAfter]).toEqual(["unavailable", 2]);
      expect([error.say("zh"), error.say("en")]).toEqual([
        expect.stringContaining("正忙"),
        expect.stringContaining("busy"),
      ]);
    }
  }, LONG);
  expect(await tally(buyers.map((buyer) => shop.hold(buyer, offer())))).toEqual({ held: 24 });
});

it("lets searches pass a hold that has run out and is locked", async () => {
  await shop.hold(await shop.person(), (await shop.sell(train()))());
  shop.wait(60);
  await shop.runtime.db.transaction(async (tx) => {
    await tx.select().from(orders).for("no key update");
    expect(
      await tally(Array.from({ length: 20 }, () => expireHoldsIfDue(shop.runtime).then(() => ({ status: "passed" })))),
    ).toEqual({ passed: 20 });
  }, LONG);
});

it("limits each transaction by itself, and leaves nothing set on its connection", async () => {
  const { db } = shop.runtime;
  const limits = sql`select current_setting('lock_timeout') || ' ' || current_setting('idle_in_transaction_session_timeout') as both`;
  const read = async (from) => (await from.execute(limits))[0].both;
  const found = [await db.transaction(read), await db.transaction(read, inLine("a")), await db.transaction(read, LONG)];
  expect([...found, await read(db)]).toEqual(["5s 10s", "2s 10s", "0 1min", "0 0"]);
});
