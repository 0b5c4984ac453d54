import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { beforeEach, expect, it } from "vitest";
import { user } from "@/db/schema/auth";
import { orders as stored } from "@/db/schema/orders";
import { shareRuntime } from "@/lib/runtime";
import { matchOrders } from "@/lib/travel/booking/filter";
import { PEOPLE, train, useShop, yuan } from "@/test/booking";
import { visitor } from "@/test/http";
import * as traveller from "../travellers/[id]/route";
import * as travellers from "../travellers/route";
import * as calendar from "./[id]/calendar.ics/route";
import * as cancel from "./[id]/cancel/route";
import * as change from "./[id]/change/route";
import * as confirm from "./[id]/confirm/route";
import * as order from "./[id]/route";
import * as orders from "./route";

const shop = useShop();
let offerId;
beforeEach(async () => {
  shareRuntime(shop.runtime);
  offerId = (await shop.sell(train(), "sample"))();
});

const post = (body = {}, options = {}) => ({ method: "POST", body, ...options });
const basket = (count = 1) => ({ items: [{ offerId, count }] });
const json = async (response) => (await response).json();

it("takes a guest from a saved traveller through a hold, a change and a calendar to a cancellation", async () => {
  const send = visitor();
  const saved = await json(send(travellers.POST, post(PEOPLE[0])));
  const hold = () => json(send(orders.POST, post(basket(), { headers: { "idempotency-key": "once" } })));
  const [held, again] = [await hold(), await hold()];
  expect([held.travellers, again.id]).toEqual([[saved], held.id]);
  await send(confirm.POST, post({}, { params: { id: held.id } }));

  const { offers } = await json(
    send(change.GET, { params: { id: held.id }, path: "/?item=0&date=2027-01-21&locale=zh" }),
  );
  expect(offers.map(({ seatName }) => seatName)).toEqual(["二等座", "一等座"]);
  const { id } = await json(send(change.POST, post({ seat: "first" }, { params: { id: held.id } })));
  const params = { id };
  expect((await json(send(confirm.POST, post({}, { params })))).status).toBe("confirmed");

  const file = await send(calendar.GET, { params });
  expect(file.headers.get("content-type")).toContain("text/calendar");
  expect(await file.text()).toContain("DTSTART:20270120T010000Z");

  const { fee, refund } = await json(send(cancel.GET, { params }));
  expect(refund).toEqual(yuan(200));
  await send(cancel.POST, post({ acceptedFee: fee }, { params }));
  expect((await json(send(orders.GET))).orders).toMatchObject([{ id, status: "canceled" }, { replacedBy: id }]);
  expect((await send(traveller.DELETE, { method: "DELETE", params: { id: saved.id } })).status).toBe(204);
  expect(await json(send(travellers.GET))).toEqual({ travellers: [] });
});

it.each([
  [6, {}, 409, "has only 5 left"],
  [6, { "accept-language": "zh-CN,zh;q=0.9" }, 409, "只剩5份"],
  [0, {}, 400, "items.0.count"],
])("refuses a hold of %d with %j, and makes no guest", async (count, headers, status, cause) => {
  const response = await visitor()(orders.POST, post(basket(count), { headers }));
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(cause)]);
  expect([response.headers.getSetCookie(), await shop.runtime.db.$count(user)]).toEqual([[], 0]);
});

it("gives no cookie to a form, which another site could have sent", async () => {
  const response = await visitor()(orders.POST, post(basket(), { headers: { "content-type": "text/plain" } }));
  expect([response.status, response.headers.getSetCookie()]).toEqual([400, []]);
});

it("has no such order for a stranger, for a caller with no session, or under a malformed id", async () => {
  const [owner, stranger] = [visitor(), visitor()];
  const { id } = await json(owner(orders.POST, post(basket())));
  await stranger(orders.POST, post(basket()));
  for (const [send, params] of [
    [stranger, { id }],
    [visitor(), { id }],
    [owner, { id: "7'\u0000" }],
  ]) {
    const reads = [order, cancel, change, calendar].map(({ GET }) => send(GET, { params }));
    const writes = [confirm, cancel, change].map(({ POST }) => send(POST, post({}, { params })));
    expect((await Promise.all([...reads, ...writes])).map(({ status }) => status)).toEqual(Array(7).fill(404));
  }
});

it("reaches the orders behind the newest 500, by pages, as upcoming and by a filter", async () => {
  const send = visitor();
  const other = (await shop.sell(train({ code: "G2" }), "sample"))();
  await send(travellers.POST, post(PEOPLE[0]));
  const ids = [];
  for (const [offer, action] of [
    [other, cancel],
    [offerId, confirm],
  ]) {
    const { id } = await json(send(orders.POST, post({ items: [{ offerId: offer, count: 1 }] })));
    await send(action.POST, post({}, { params: { id } }));
    ids.unshift(id);
  }
  const [{ id: _, position: __, ...booked }] = await shop.runtime.db.select().from(stored).where(eq(stored.id, ids[0]));
  const ended = JSON.parse(JSON.stringify(booked.items).replaceAll("2027-01-20", "2020-01-20"));
  const copies = Array.from({ length: 500 }, (_, at) => ({ ...booked, items: ended, reference: `SV-${at}` }));
  await shop.runtime.db.insert(stored).values(copies);
  const list = (query) => json(send(orders.GET, { path: `/?${query}` }));
  const idsIn = ({ orders }) => orders.map(({ id }) => id);

  const [plain, first] = [await list(""), await list("limit=499")];
  expect([Object.keys(plain), plain.orders.length]).toEqual([["orders"], 500]);
  expect(idsIn(await list("only=upcoming"))).toEqual([ids[0]]);
  const actor = { userId: booked.userId, channel: "chat" };
  expect(await matchOrders(shop.runtime, actor, { code: "G2" }, "en")).toMatchObject([{ id: ids[1] }]);
  expect((await matchOrders(shop.runtime, actor, {}, "en"))[0].id).toBe(ids[0]);

  await send(orders.POST, post(basket()));
  const last = await list(`limit=3&before=${first.nextBefore}`);
  expect([[...idsIn(first), ...idsIn(last)], last.nextBefore]).toEqual([[...idsIn(plain), ...ids], undefined]);
});

it("refuses a stranger's order as a cursor just as an unknown or a malformed one", async () => {
  const [owner, stranger] = [visitor(), visitor()];
  const { id } = await json(owner(orders.POST, post(basket())));
  await stranger(orders.POST, post(basket()));
  for (const before of [id, randomUUID(), "7"]) {
    const response = await stranger(orders.GET, { path: `/?before=${before}` });
    const { error } = await response.json();
    expect([response.status, error.message]).toEqual([400, "before: must be the id of one of your orders"]);
  }
});
