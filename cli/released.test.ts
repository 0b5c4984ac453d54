import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { eq } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { user } from "@/db/schema/auth";
import { signIn } from "@/lib/accounts/account";
import { listTrips } from "@/lib/conversation/saved-trips/store";
import { restore } from "@/lib/operator/backup/restore";
import { readConfig } from "@/lib/platform/config";
import { cancelOrder, confirmOrder, holdOrder, listOrders } from "@/lib/travel/booking";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import { searchOffers } from "@/lib/travel/search";
import { imbalances } from "@/test/balance";
import { startChat } from "@/test/chat";
import { ACCOUNT, contentsOf, openFixture, rowCounts, SETTINGS, shopContentsOf } from "@/test/released/fixture";
import { tempFolder } from "@/test/temp-folder";

const open = {
  database: (folder) =>
    openFixture(undefined, new Blob([brotliDecompressSync(readFileSync(`test/released/${folder}/database.tar.br`))])),
  async backup(folder) {
    const DATA_DIR = tempFolder();
    await restore(readConfig({ ...SETTINGS, DATA_DIR }), `test/released/${folder}/backup.gz`);
    return openFixture(join(DATA_DIR, "database"));
  },
};

describe.each(readdirSync("test/released").filter((name) => /^\d/.test(name)))("what %s stored", (release) => {
  const read = (name) => readFileSync(`test/released/${release}/${name}`);

  it("was made by migrations that have not been edited", () => {
    for (const name of readdirSync(`test/released/${release}/migrations`)) {
      expect(readFileSync(`db/migrations/${name}`, "utf8")).toBe(String(read(`migrations/${name}`)));
    }
  });

  it.each(Object.keys(open))("opens whole from its %s, and can be worked on", async (form) => {
    const { userId, rows, contents, customerId, shop } = JSON.parse(String(read("contents.json")));
    const runtime = await open[form](release);
    // In release 0.1, `stock` had a row for each day that had ever had a sale. The places left are checked below.
    const { stock: _, ...others } = rows;
    expect(await rowCounts(runtime)).toMatchObject(release === "0.1.0" ? { ...others, stock: 0, sales: 1 } : rows);
    expect(await contentsOf(runtime, userId)).toMatchObject(contents);
    if (release !== "0.1.0") expect(await shopContentsOf(runtime, customerId)).toMatchObject(shop);
    expect(contents.orders.map(({ status }) => status)).toEqual(["confirmed", "canceled"]);

    expect(await signIn(runtime, { headers: new Headers() }, ACCOUNT)).not.toEqual([]);
    const verified = await runtime.db.select({ email: user.email }).from(user).where(eq(user.emailVerified, true));
    // Release 0.1 did not verify addresses, so its accounts count as verified.
    expect(verified.some(({ email }) => email === ACCOUNT.email)).toBe(release === "0.1.0");
    const { say } = await startChat(runtime, userId, contents.threads.find(({ title }) => title === "我常住杭州").id);
    const asked = await say("第一趟几点到");
    const { items, brief } = await say("二等座呢");
    const planning = await startChat(runtime, userId, contents.threads.find(({ title }) => title.includes("行程")).id);
    const [revised] = (await planning.say("酒店已经订好了")).items;
    const saved = await listTrips(runtime.db, userId);
    await runtime.close();
    expect(saved.map(({ trip }) => [trip.id, trip.wishes.destinations[0].ownStay])).toEqual([[revised.id, true]]);
    expect([asked.steps[0].skill, asked.text, brief.to.name]).toEqual([
      "inspect",
      expect.stringContaining("G7501"),
      "宁波",
    ]);
    expect(items).toMatchObject([{ code: "G7501", seat: "second", available: 9 }]);
  });
});

it.each(Object.keys(open))(
  "opens an agency's books from a %s of 0.1.0, with the same totals and places left",
  async (form) => {
    const { ids, offers, orders, left } = JSON.parse(readFileSync("test/released/trading/contents.json", "utf8"));
    const runtime = await open[form]("trading");
    onTestFinished(() => runtime.close());
    const me = { userId: "customer", channel: "web" };
    const leftOf = async (id) => (await readOffer(runtime, id, "en")).available;
    const opened = await listOrders(runtime, me);
    const orderNamed = (name) => opened.find(({ id }) => id === ids[name]);

    // A refunded order said that it was unpaid, though its fee had been kept.
    expect(opened).toMatchObject(orders.map((order) => ({ ...order, paid: order.paid || order.id === ids.refunded })));
    for (const [id, available] of Object.entries(left)) expect([id, await leftOf(id)]).toEqual([id, available]);
    expect(await imbalances(runtime.db)).toEqual([]);
    const inYuan = (name) =>
      ["charged", "paid", "refunded", "due"].map((sum) => orderNamed(name).balance[sum].amount / 100);
    expect(Object.fromEntries(Object.keys(ids).map((name) => [name, inYuan(name)]))).toEqual({
      unpaid: [1000, 0, 0, 1000],
      paid: [1800, 1800, 0, 0],
      family: [9340, 9340, 0, 0],
      dearer: [3050, 1000, 0, 2050],
      cheaper: [1150, 3000, 0, -1850],
      changedTwice: [1100, 1050, 0, 50],
      canceledUnpaid: [50, 0, 0, 50],
      canceledPaid: [50, 1000, 0, -950],
      refunded: [50, 1000, 950, 0],
      released: [0, 0, 0, 0],
      held: [1000, 0, 0, 1000],
      changing: [1050, 0, 0, 1050],
      onClosedDay: [300, 0, 0, 300],
    });

    expect((await confirmOrder(runtime, me, ids.changing)).balance.due.amount).toBe(105_000);
    await cancelOrder(runtime, me, ids.onClosedDay);
    expect(await leftOf(orderNamed("onClosedDay").items[0].offer.id)).toBe(0);
    const { lines } = orderNamed("family");
    expect(lines.map(({ category }) => category)).toEqual(["adult", "adult", "child", "extra"]);
    await expect(cancelOrder(runtime, me, ids.family, { lines: ["1.1", "1.2"] })).rejects.toThrow("with an adult");
    expect((await cancelOrder(runtime, me, ids.family, { lines: [lines[2].id] })).balance.due.amount).toBe(-198_000);

    const { items } = await searchOffers(runtime, { kind: "tour", city: "昆明", date: "2027-01-21" }, "zh");
    expect(items).toMatchObject([
      { id: offers.adult, childPrice: { amount: 198_000 }, extras: [{ id: "single", price: { amount: 80_000 } }] },
    ]);
    const hold = (offerId) => holdOrder(runtime, me, { items: [{ offerId, count: 1 }] }, "en");
    expect((await hold(offers.child)).lines).toMatchObject([{ category: "child", price: { amount: 198_000 } }]);
    expect(await leftOf(offers.adult)).toBe(19);
    await expect(hold(offers.supplement)).rejects.toThrow("not sold alone");
    expect(await imbalances(runtime.db)).toEqual([]);
  },
);
