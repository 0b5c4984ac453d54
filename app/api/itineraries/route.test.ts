import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { user } from "@/db/schema/auth";
import { fares, stock } from "@/db/schema/inventory";
import { itineraries } from "@/db/schema/itineraries";
import { readShared } from "@/lib/conversation/saved-trips/share";
import { MAX_SAVED } from "@/lib/conversation/saved-trips/store";
import { shareRuntime } from "@/lib/runtime";
import { parseOfferId } from "@/lib/travel/catalogue/offer-id";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { searchOffers } from "@/lib/travel/search";
import { visitor } from "@/test/http";
import { NOW, openTestRuntime } from "@/test/runtime";
import * as sharedCalendar from "../../shared/[token]/calendar.ics/route";
import * as exported from "../account/export/route";
import * as account from "../account/route";
import * as signIn from "../auth/sign-in/route";
import * as signUp from "../auth/sign-up/route";
import * as chat from "../chat/route";
import * as orders from "../orders/route";
import * as thread from "../threads/[id]/route";
import * as availability from "./[id]/availability/route";
import * as calendar from "./[id]/calendar.ics/route";
import * as replace from "./[id]/replace/route";
import * as one from "./[id]/route";
import * as share from "./[id]/share/route";
import * as all from "./route";

const WISH = "1月20日从上海去成都玩三天，两个人，预算9876元，想看熊猫";

let [runtime, now] = [undefined, NOW];
beforeAll(async () => {
  runtime = await openTestRuntime({ RATE_LIMIT_PER_MINUTE: "0" }, () => now, { sample: true });
  shareRuntime(runtime);
});
beforeEach(async () => {
  now = NOW;
  for (const table of [itineraries, stock]) await runtime.db.delete(table);
});
afterAll(() => runtime.close());

const json = async (response) => (await response).json();
const tokenOf = ({ sharePath }) => sharePath.split("/").at(-1);

/** A guest who has just been shown some trips. `call` addresses the first. */
async function planner(message = WISH, send = visitor()) {
  const threadId = randomUUID();
  const { parts } = await json(send(chat.POST, { method: "POST", body: { id: threadId, message } }));
  const [trip, ...others] = parts.find(({ type }) => type === "data-result").data.items;
  const call = (route, method = "GET", body = undefined, id = trip.id) =>
    send(route[method], { method, body, params: { id } });
  const saved = async () => (await json(send(all.GET))).itineraries;
  return { send, threadId, trip, others, call, saved, holdable: entriesOf(trip).filter(({ offerId }) => offerId) };
}

async function leave(units, { offerId }) {
  const { fareId, period } = parseOfferId(offerId);
  await runtime.db.insert(stock).values({ fareId, day: period.date, units });
}

describe("a saved trip", () => {
  it("is the reply's whatever the caller sends, is saved once, and outlives its chat", async () => {
    const { send, threadId, trip, call, saved } = await planner();
    expect([(await json(call(one))).savedAt, await saved()]).toEqual([undefined, []]);
    const forged = { trip: { ...trip, total: { amount: 1, currency: "CNY" } } };
    await Promise.all([call(one, "PUT", forged), call(one, "PUT", forged)]);
    await send(thread.DELETE, { method: "DELETE", params: { id: threadId } });
    expect((await json(call(one))).trip).toEqual(trip);
    expect(await saved()).toMatchObject([{ id: trip.id, total: trip.total, hasSample: true }]);
    expect([(await call(one, "DELETE")).status, (await call(one)).status]).toEqual([204, 404]);
  });

  it("does not exist for a stranger, for a caller with no session, or under a malformed id", async () => {
    const { send: owner, trip, call } = await planner();
    await call(share, "PUT");
    const stranger = visitor();
    await stranger(chat.POST, { method: "POST", body: { id: randomUUID(), message: `"id":"${trip.id}"` } });
    const routes = [one, share, calendar, availability, replace].flatMap((route) => Object.entries(route));
    for (const [send, id] of [
      [stranger, trip.id],
      [visitor(), trip.id],
      [owner, "7'\u0000"],
    ]) {
      for (const [method, handler] of routes) {
        const body = method === "GET" ? undefined : { replacementId: "x" };
        expect((await send(handler, { method, body, params: { id } })).status).toBe(404);
      }
    }
  });

  it("never stands in for the same plan at a later price", async () => {
    const { send, trip, call, holdable } = await planner();
    await call(one, "PUT");
    const isTheRoom = eq(fares.id, parseOfferId(holdable[1].offerId).fareId);
    const [{ price }] = await runtime.db.select().from(fares).where(isTheRoom);
    const reprice = (to) => runtime.db.update(fares).set({ price: to }).where(isTheRoom);
    await reprice(price - 100);
    onTestFinished(() => reprice(price));
    const later = await planner(WISH, send);
    const refsOf = (some) => entriesOf(some).map(({ ref }) => ref);
    expect([refsOf(later.trip), later.trip.total.amount < trip.total.amount]).toEqual([refsOf(trip), true]);
    const shared = await readShared(runtime.db, tokenOf(await json(later.call(share, "PUT"))));
    expect([shared.trip.total, (await json(call(one))).trip.total]).toEqual([later.trip.total, trip.total]);
  });

  it("is refused beyond the limit", async () => {
    const { call } = await planner();
    await call(one, "PUT");
    const [row] = await runtime.db.delete(itineraries).returning();
    await runtime.db
      .insert(itineraries)
      .values(Array.from({ length: MAX_SAVED }, (_, at) => ({ ...row, trip: {}, id: `t${at}` })));
    expect((await json(call(one, "PUT"))).error).toMatchObject({ code: "too_many" });
  });

  it("follows a guest into an account with its link, is exported, and goes with the account", async () => {
    const body = { email: "lin@example.com", password: "a long password" };
    const [laptop, phone] = [await planner(), await planner()];
    await laptop.call(one, "PUT");
    await laptop.send(signUp.POST, { method: "POST", body });
    expect(await laptop.saved()).toHaveLength(1);
    const shared = await json(phone.call(share, "PUT"));
    await phone.send(signIn.POST, { method: "POST", body });
    expect(await laptop.saved()).toMatchObject([{ id: phone.trip.id, sharePath: shared.sharePath }]);

    const data = await json(laptop.send(exported.GET));
    expect(data.itineraries).toMatchObject([{ trip: laptop.trip, shared: true }]);
    expect(JSON.stringify(data)).not.toContain(tokenOf(shared));
    await laptop.call(account, "DELETE", { password: body.password });
    expect([await runtime.db.$count(itineraries), await runtime.db.$count(user, eq(user.email, body.email))]).toEqual([
      0, 0,
    ]);
  });

  it("goes into a calendar as a plan, with samples marked and no meals", async () => {
    const { trip, call } = await planner();
    const text = (await (await call(calendar)).text()).replaceAll("\r\n ", "");
    const stops = entriesOf(trip).filter(({ kind }) => kind !== "meal" && kind !== "transfer");
    expect(new Set(text.match(/^UID:.*/gm)).size).toBe(stops.length);
    expect(text.match(/^STATUS:TENTATIVE/gm)).toHaveLength(stops.length);
    expect(text.match(/^SUMMARY:\[.*SAMPLE/gm)).toHaveLength(stops.filter(({ offer }) => offer).length);
    expect(text).toContain(`DTSTART:${new Date(stops[0].start).toISOString().replace(/[-:]|\.000/g, "")}`);
    expect(text).toContain("DTSTART;VALUE=DATE:20270120");
  });
});

describe("a share link", () => {
  it("shows the plan, and nothing of the wishes behind it", async () => {
    const { trip, call } = await planner();
    const personal = /987600|"熊猫"|"reason"/g;
    expect(new Set(JSON.stringify(trip).match(personal))).toEqual(new Set(["987600", '"熊猫"', '"reason"']));
    const shared = await readShared(runtime.db, tokenOf(await json(call(share, "PUT"))));
    expect(JSON.stringify(shared)).not.toMatch(personal);
    expect(entriesOf(trip)).toMatchObject(entriesOf(shared.trip));
  });

  it("stays the same until it is revoked or its trip is removed, and never comes back", async () => {
    const { call } = await planner();
    const link = async () => tokenOf(await json(call(share, "PUT")));
    const opens = async (token) => (await visitor()(sharedCalendar.GET, { params: { token } })).status;
    const first = await link();
    expect([await link(), await opens(first), await opens("\u0000")]).toEqual([first, 200, 404]);
    await call(share, "DELETE");
    const second = await link();
    expect([await opens(first), await opens(second)]).toEqual([404, 200]);
    await call(one, "DELETE");
    expect(await opens(second)).toBe(404);
  });
});

describe("Book all", () => {
  const statesOf = ({ standings }) => standings.map(({ state }) => state);
  const hold = (send, entries) =>
    send(orders.POST, { method: "POST", body: { items: entries.map(({ offerId, count }) => ({ offerId, count })) } });

  it("tells today's price, what the traveller holds already, and what has left", async () => {
    const { send, call, holdable } = await planner();
    const [out, hotel] = holdable;
    const isTheRoom = eq(fares.id, parseOfferId(hotel.offerId).fareId);
    const [{ price }] = await runtime.db.select().from(fares).where(isTheRoom);
    await runtime.db
      .update(fares)
      .set({ price: price * 2 })
      .where(isTheRoom);
    await leave(2, out);
    const { reference } = await json(hold(send, [out]));
    const { standings, replacement } = await json(call(availability));
    await runtime.db.update(fares).set({ price }).where(isTheRoom);
    expect(standings).toMatchObject([{ state: "ordered", reference }, { state: "available" }, { state: "available" }]);
    expect([standings[1].price.amount > hotel.offer.price.amount, replacement]).toEqual([true, undefined]);

    now = new Date(Date.parse(out.start) + 1);
    expect(statesOf(await json(call(availability)))).toEqual(["too_late", "available", "available"]);
  });

  it("points to an order that has another hotel for the same night, and not to the trip's own", async () => {
    const { send, trip, others, call, holdable } = await planner();
    const hotelOf = (some) => entriesOf(some).find(({ kind }) => kind === "hotel");
    await hold(send, holdable);
    const { reference } = await json(hold(send, [others.map(hotelOf).find(({ ref }) => ref !== hotelOf(trip).ref)]));
    expect((await json(call(availability))).clashes).toMatchObject([{ reference }]);
  });

  it("holds nothing when one seat is short, and offers a trip that can be held, under the same link", async () => {
    const { send, trip, call, saved, holdable } = await planner();
    const { sharePath } = await json(call(share, "PUT"));
    await leave(1, holdable[2]);
    expect((await hold(send, holdable)).status).toBe(409);
    const checked = await json(call(availability));
    expect(statesOf(checked)).toEqual(["available", "available", "sold_out"]);
    const next = entriesOf(checked.replacement).filter(({ offerId }) => offerId);
    expect(next.map(({ ref }, at) => ref === holdable[at].ref)).toEqual([true, true, false]);

    expect((await call(replace, "POST", { replacementId: trip.id })).status).toBe(409);
    await call(replace, "POST", { replacementId: checked.replacement.id });
    expect(await saved()).toMatchObject([{ id: checked.replacement.id, sharePath }]);
    expect((await json(hold(send, next))).status).toBe("held");
  });

  it.each([
    ["酒店每晚300以内", "hotel", ({ details }) => details.perNight.amount <= 30_000],
    ["坐高铁", "train", ({ code }) => /^[GCD]/.test(code)],
  ])("offers no replacement that breaks the wish %s", async (wish, kind, isWished) => {
    const { call, holdable } = await planner(`1月20日从上海去北京玩三天，${wish}`);
    const { offer } = holdable.find((entry) => entry.kind === kind);
    const where = kind === "hotel" ? { city: "北京", endDate: "2027-01-22" } : { from: "上海", to: "北京" };
    const { items } = await searchOffers(runtime, { kind, date: "2027-01-20", ...where }, "zh");
    expect([isWished(offer), items.every(isWished)]).toEqual([true, false]);
    for (const { id } of items.filter(isWished)) await leave(0, { offerId: id });
    const { replacement, noTrip } = await json(call(availability));
    const offered = replacement ? entriesOf(replacement).filter((entry) => entry.kind === kind) : [];
    expect(replacement ?? noTrip).toBeDefined();
    expect(offered.filter((entry) => !isWished(entry.offer))).toEqual([]);
  });
});
