import { inspect } from "node:util";
import { eq, sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { user } from "@/db/schema/auth";
import { orders, travellers } from "@/db/schema/orders";
import { PEOPLE, train, useShop } from "@/test/booking";
import { addTraveller, deleteTraveller, listOrders, listTravellers, revealTravellers, transferOrders } from "./index";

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
    await expect(deleteTraveller(shop.runtime, { ...me, door: "tool" }, id)).rejects.toMatchObject({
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
