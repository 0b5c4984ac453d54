import { inspect } from "node:util";
import { eq, sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { user } from "@/db/schema/auth";
import { orders, travellers } from "@/db/schema/orders";
import { secretCheck } from "@/db/schema/secret";
import { countUnreadable, hasOwnSecret, rotateSecret } from "@/lib/accounts/secret";
import { exportOrders } from "@/lib/operator/desk/export";
import { PEOPLE, train, useShop } from "@/test/booking";
import {
  addTraveller,
  confirmOrder,
  deleteTraveller,
  holdOrder,
  listOrders,
  listTravellers,
  revealTravellers,
  transferOrders,
} from "./index";

const shop = useShop();
const [LIN, OMAR] = PEOPLE;

const savedBy = async (actor) =>
  (await listTravellers(shop.runtime, actor)).map(({ name, document }) => [name, document]);

describe("saved travellers", () => {
  it("have no duplicates, though two people may share a name", async () => {
    const me = await shop.person();
    const save = (person) => addTraveller(shop.runtime, me, person);
    await Promise.all([save({ name: LIN.name }), save({ name: LIN.name })]);
    await save(LIN);
    await save({ name: "Lin Xiaoyu", document: "ｅ１２３４ ５６７８" });
    await save({ name: "Lin Xiaoyu" });
    await save({ name: "Lin Xiaoyu", document: "G87654321" });
    expect(await savedBy(me)).toEqual([
      ["Lin Xiaoyu", "E*****678"],
      ["Lin Xiaoyu", "G*****321"],
    ]);
  });

  it("are deleted only by their owner, in person", async () => {
    const me = await shop.person();
    const { id } = await addTraveller(shop.runtime, me, LIN);
    await expect(deleteTraveller(shop.runtime, await shop.person(), id)).rejects.toMatchObject({ code: "not_found" });
    await expect(deleteTraveller(shop.runtime, { ...me, channel: "tool" }, id)).rejects.toMatchObject({
      code: "forbidden",
    });
    await deleteTraveller(shop.runtime, me, id);
    expect(await savedBy(me)).toEqual([]);
  });
});

describe("a document number", () => {
  it("is in clear in no table and no order, and only the desk can read it", async () => {
    const [me, { db }] = [await shop.person(), shop.runtime];
    await addTraveller(shop.runtime, me, LIN);
    const order = await shop.book(me, (await shop.sell(train()))());
    await expect(revealTravellers(shop.runtime, me, [order.id])).rejects.toMatchObject({ code: "forbidden" });
    expect((await revealTravellers(shop.runtime, await shop.operator(), [order.id])).get(order.id)).toEqual([LIN]);

    const stored = await Promise.all([orders, travellers, auditLog].map((table) => db.select().from(table)));
    expect(JSON.stringify([order, stored])).not.toContain(LIN.document);
    expect(JSON.stringify(stored)).toContain("order.reveal");
  });

  it("is quoted neither by a refusal nor by a query that fails", async () => {
    const [me, { db }] = [await shop.person(), shop.runtime];
    await db.execute(sql`alter table travellers add constraint broken check (false)`);
    onTestFinished(() => db.execute(sql`alter table travellers drop constraint broken`));
    for (const document of [LIN.document, `${LIN.document}!`]) {
      const error = await addTraveller(shop.runtime, me, { ...LIN, document }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(Error);
      expect(inspect(error, { depth: 5 })).not.toContain(LIN.document);
    }
  });
});

it("follows a guest into their account with their orders, which no deletion takes with it", async () => {
  const [guest, account, { db }] = [await shop.guest(), await shop.person(), shop.runtime];
  const seat = (await shop.sell(train()))();
  for (const person of [LIN, OMAR]) await addTraveller(shop.runtime, guest, person);
  await addTraveller(shop.runtime, account, { name: LIN.name });
  for (const actor of [guest, account]) await shop.hold(actor, seat, { idempotencyKey: "first" });
  const deleteGuest = () => db.delete(user).where(eq(user.id, guest.userId));
  await expect(deleteGuest()).rejects.toMatchObject({ cause: { message: expect.stringContaining("foreign key") } });

  await db.transaction((tx) => transferOrders(tx, guest.userId, account.userId));
  await deleteGuest();
  expect((await listOrders(shop.runtime, account)).map(({ needs }) => needs.account)).toEqual([false, false]);
  expect(Object.fromEntries(await savedBy(account))).toEqual({ 林小雨: "E*****678", "Omar Haddad": "X*****21" });
  expect(await db.$count(travellers)).toBe(2);
});

describe("under another secret", () => {
  async function changeSecret() {
    const [me, desk, seat] = [await shop.person(), await shop.operator(), (await shop.sell(train()))()];
    await shop.runtime.db.delete(secretCheck);
    await addTraveller(shop.runtime, me, LIN);
    const order = await shop.book(me, { [seat]: 2 });
    const after = { ...shop.runtime, secret: "another secret, which is long enough too" };
    const reveal = async (id) => (await revealTravellers(after, desk, [id])).get(id).map(({ document }) => document);
    return { me, desk, seat, order, after, reveal };
  }

  it("the change is noticed, from the documents alone or from the record", async () => {
    const { after } = await changeSecret();
    expect([await hasOwnSecret(after), await hasOwnSecret(shop.runtime)]).toEqual([false, true]);
    await shop.runtime.db.execute(sql`truncate orders, travellers cascade`);
    expect(await hasOwnSecret(after)).toBe(false);
  });

  it("the desk sees which numbers are unreadable, and its export finishes", async () => {
    const { desk, order, after, reveal } = await changeSecret();
    expect((await reveal(order.id))[0]).toBe("E*****678 (cannot be decrypted)");
    let csv = "";
    for await (const piece of exportOrders(after, desk, { locale: "zh", timeZone: "UTC", documents: true }))
      csv += piece;
    expect(csv).toContain("E*****678（无法解密）");
  });

  it("an order is confirmed only once the number is given again", async () => {
    const { me, seat, after, reveal } = await changeSecret();
    const hold = await holdOrder(after, me, { items: [{ offerId: seat, count: 1 }] }, "en");
    expect([hold.ready, hold.travellers[0].document]).toEqual([false, undefined]);
    await expect(confirmOrder(after, me, hold.id)).rejects.toThrow("needs an ID or passport number");
    await confirmOrder(after, me, hold.id, { travellers: [LIN], saveTravellers: true });
    expect(await reveal(hold.id)).toEqual([LIN.document]);
    expect(await listTravellers(after, me)).toMatchObject([{ document: "E*****678" }]);
  });

  it("rotation needs the old one, and then moves every number", async () => {
    const { me, order, after, reveal } = await changeSecret();
    await expect(rotateSecret(after, ["a guess"])).rejects.toThrow("OLD_APP_SECRET");
    expect(await rotateSecret(after, ["a guess", shop.runtime.secret])).toEqual({ sealed: 3, unreadable: 0 });
    expect(await rotateSecret(after, [shop.runtime.secret])).toEqual({ sealed: 0, unreadable: 0 });
    expect([await hasOwnSecret(after), await hasOwnSecret(shop.runtime)]).toEqual([true, false]);
    expect(await reveal(order.id)).toEqual([LIN.document, OMAR.document]);
    await addTraveller(after, me, { ...LIN, name: "Lin Xiaoyu" });
    expect(await listTravellers(after, me)).toHaveLength(1);
  });

  it("a lost one is given up, and what it sealed is kept in case it turns up", async () => {
    const { after } = await changeSecret();
    await rotateSecret(after, [], true);
    expect([await hasOwnSecret(after), await countUnreadable(after)]).toEqual([true, 3]);
    await rotateSecret(after, [shop.runtime.secret]);
    expect(await countUnreadable(after)).toBe(0);
  });
});
