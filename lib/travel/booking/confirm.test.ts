import { describe, expect, it } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { updateShop } from "@/lib/travel/shop";
import { DAY, hotel, PEOPLE, train, useShop } from "@/test/booking";
import { addTraveller, cancelOrder, confirmOrder, listTravellers, readOrder } from "./index";

const shop = useShop();
const travellers = PEOPLE.slice(0, 1);

async function heldBy(actor, { count = 1, source = "operator", ...extras } = {}) {
  const seat = (await shop.sell(train(), source))();
  const order = await shop.hold(actor, { [seat]: count }, extras);
  return { order, seat, confirm: (request, by = actor) => confirmOrder(shop.runtime, by, order.id, request) };
}

describe("confirming", () => {
  it("happens once, however often it is asked for, and outlasts the hold", async () => {
    const me = await shop.person({ email: "me@example.com" });
    await updateShop(shop.runtime, me, { paymentInstructions: "Pay at the counter" });
    const { order, seat, confirm } = await heldBy(me);
    expect(order.paymentInstructions).toBeUndefined();
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => confirm({ travellers })));
    expect(first).toMatchObject({
      status: "confirmed",
      contact: { email: "me@example.com" },
      paymentInstructions: "Pay at the counter",
    });
    shop.wait(60);
    expect([...others, await confirm({ travellers: [PEOPLE[1]] })]).toEqual([first, first, first]);
    expect(await shop.available(seat)).toBe(4);
    const audit = await shop.runtime.db.select().from(auditLog).orderBy(auditLog.id);
    expect(audit.map(({ action }) => action)).toEqual(["shop.update", "order.hold", "order.confirm"]);
  });

  it.each(["tool", "cli", "desk"])("is refused on the %s channel, even when all is ready", async (channel) => {
    const me = { ...(await shop.operator()), channel };
    const { order, confirm } = await heldBy(me, { travellers });
    expect(order.ready).toBe(true);
    await expect(confirm()).rejects.toMatchObject({ code: "forbidden" });
    expect((await confirm({}, { ...me, channel: "chat" })).status).toBe("confirmed");
  });

  it("finds no order of someone else's", async () => {
    const { order, confirm } = await heldBy(await shop.person());
    const other = { ...(await shop.operator()), channel: "web" };
    await expect(confirm({ travellers }, other)).rejects.toMatchObject({ code: "not_found" });
    await expect(readOrder(shop.runtime, other, order.reference)).rejects.toMatchObject({ code: "not_found" });
  });

  it("is refused once the hold has run out or been released, or the train has left", async () => {
    const me = await shop.person();
    const [late, released] = [await heldBy(me, { travellers }), await heldBy(me, { travellers })];
    await cancelOrder(shop.runtime, me, released.order.id);
    await expect(released.confirm()).rejects.toThrow("was canceled");
    shop.wait(15);
    await expect(late.confirm()).rejects.toThrow("ran out");
    shop.setTime(`${DAY}T08:55:00+08:00`);
    const lastMinute = await heldBy(me, { travellers });
    shop.wait(5);
    await expect(lastMinute.confirm()).rejects.toThrow("too late");
  });
});

describe("travellers", () => {
  it.each([
    [[], "names of 2 travellers"],
    [[PEOPLE[0]], "names of 2 travellers"],
    [[PEOPLE[0], { name: "No Papers", document: "" }], "Traveller 2 needs an ID"],
    [[PEOPLE[0], { ...PEOPLE[0], name: "Twin" }], "given twice"],
    [[PEOPLE[0], { name: "Masked", document: "E*****678" }], "5 to 24 letters and digits"],
    [[PEOPLE[0], { name: " " }], "name"],
  ])("must each have a name and a document for a train: %#", async (given, cause) => {
    const { confirm } = await heldBy(await shop.person(), { count: 2 });
    await expect(confirm({ travellers: given })).rejects.toThrow(cause);
  });

  it("need only a lead name for rooms", async () => {
    const me = await shop.person();
    const room = (await shop.sell(hotel()))({ endDate: "2027-01-21" });
    const { id } = await shop.hold(me, { [room]: 2 });
    expect((await confirmOrder(shop.runtime, me, id, { travellers: [{ name: "Lead" }] })).status).toBe("confirmed");
  });

  it("are the first saved ones when none are named", async () => {
    const me = await shop.person();
    for (const person of PEOPLE) await addTraveller(shop.runtime, me, person);
    const { order, confirm } = await heldBy(me, { count: 2 });
    expect([order.ready, order.travellers.map(({ document }) => document)]).toEqual([true, ["E*****678", "X*****21"]]);
    expect((await confirm()).travellers).toEqual(order.travellers);
  });

  it("can be named by id, but only one's own, and can be saved for next time", async () => {
    const [me, other] = [await shop.person(), await shop.person()];
    const [mine, theirs] = [
      await addTraveller(shop.runtime, me, PEOPLE[0]),
      await addTraveller(shop.runtime, other, PEOPLE[2]),
    ];
    const { confirm } = await heldBy(me, { count: 2 });
    await expect(confirm({ travellers: [{ id: theirs.id }, PEOPLE[1]] })).rejects.toThrow("no such traveller");
    await confirm({ travellers: [{ id: mine.id }, PEOPLE[1]], saveTravellers: true });
    expect((await listTravellers(shop.runtime, me)).map(({ name }) => name)).toEqual(["林小雨", "Omar Haddad"]);
  });
});

describe("a guest", () => {
  it("may confirm the sample, and is not told how to pay for it", async () => {
    const guest = await shop.guest();
    await updateShop(shop.runtime, guest, { paymentInstructions: "Pay at the counter" });
    const { confirm } = await heldBy(guest, { source: "sample", travellers });
    expect(await confirm()).toMatchObject({ status: "confirmed", isSample: true, paymentInstructions: undefined });
  });

  it("may confirm real inventory only where the operator allows it, and is asked for a contact", async () => {
    const { order, confirm } = await heldBy(await shop.guest(), { travellers });
    expect(order).toMatchObject({ ready: false, needs: { account: true, contact: true } });
    await expect(confirm({ contact: { phone: "138 0013 8000" } })).rejects.toMatchObject({ code: "unauthenticated" });
    shop.configure({ GUEST_BOOKING: "1" });
    await expect(confirm({ contact: { phone: "call me" } })).rejects.toThrow("contact.phone: must be a phone number");
    expect((await confirm({ contact: { phone: "+86 138-0013-8000", email: "" } })).contact).toEqual({
      phone: "+86 138-0013-8000",
    });
  });
});

it("needs a contact from an account that has no email", async () => {
  const { confirm } = await heldBy(await shop.person({ email: "terminal@local.invalid" }), { travellers });
  await expect(confirm()).rejects.toThrow("phone number or email");
});
