import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { session as sessions, user } from "@/db/schema/auth";
import { itineraries } from "@/db/schema/itineraries";
import { assignAccount } from "@/lib/accounts/setup";
import { searchOrders } from "@/lib/operator/desk/orders";
import { shareRuntime } from "@/lib/runtime";
import { cancelOrder, markPaid } from "@/lib/travel/booking";
import { forgetLeads } from "@/lib/travel/booking/leave";
import { PEOPLE, train, useShop } from "@/test/booking";
import { visitor } from "@/test/http";
import { NOW } from "@/test/runtime";
import * as session from "../auth/session/route";
import * as signIn from "../auth/sign-in/route";
import * as signUp from "../auth/sign-up/route";
import * as chat from "../chat/route";
import * as keys from "../keys/route";
import * as memory from "../memory/route";
import * as travellers from "../travellers/route";
import * as exported from "./export/route";
import * as account from "./route";

const shop = useShop();
beforeEach(() => shareRuntime(shop.runtime));

const LIN = { email: "lin@example.com", password: "a long password" };
const AFTER_THE_TRIP = "2027-01-21T09:00:00+08:00";

async function browser(credentials?, entrance = signUp) {
  const send = visitor();
  const post = (route, body) => send(route.POST, { method: "POST", body });
  if (credentials) await post(entrance, credentials);
  else await send(memory.PATCH, { method: "PATCH", body: {} });
  const data = async () => (await send(exported.GET)).json();
  return {
    send,
    post,
    data,
    actor: { userId: (await data()).account.id, channel: "web" },
    member: async () => (await (await send(session.GET)).json()).member,
    async leave(password?) {
      const response = await send(account.DELETE, { method: "DELETE", body: { password } });
      return response.ok ? response.status : `${response.status} ${(await response.json()).error.message}`;
    },
  };
}

/** A member with something in every table. */
async function regular() {
  const lin = await browser(LIN);
  const offer = (await shop.sell(train(), "sample"))();
  for (const message of ["记住我对花生过敏", "1月20日杭州到宁波的火车"])
    await lin.post(chat, { id: randomUUID(), message });
  await lin.post(travellers, PEOPLE[0]);
  const { secret } = await (await lin.post(keys, { name: "小雨的电脑", mayHold: true })).json();
  const trip = {
    id: "trip",
    trip: { title: "小雨的假期" },
    asOf: NOW,
    savedAt: NOW,
    sources: ["sample"],
    shareToken: "shared-with-friends",
  };
  await shop.runtime.db.insert(itineraries).values({ ...trip, userId: lin.actor.userId });
  await shop.book(lin.actor, offer);
  await shop.hold(lin.actor, { [offer]: 2 });
  return { ...lin, offer, secret };
}

const select = (query) => shop.runtime.db.execute(query).then((result) => result.rows ?? result);

/** The tables in which some row holds any of these words. */
async function tablesWith(...words) {
  const found = [];
  for (const { tablename } of await select(sql`select tablename from pg_tables where schemaname = 'public'`)) {
    const rows = await select(sql`select 1 from ${sql.identifier(tablename)} t where t::text ~ ${words.join("|")}`);
    if (rows.length > 0) found.push(tablename);
  }
  return found.sort();
}

describe("the export", () => {
  it("holds all of one's own data, no secret, and nothing of another's", async () => {
    const { data, secret } = await regular();
    const own = await data();
    expect(own).toMatchObject({
      account: { email: LIN.email },
      preferences: { notes: ["我对花生过敏"] },
      history: [{ skill: "train" }],
      threads: Array(2).fill({ messages: [{ role: "user" }, { role: "assistant" }] }),
      orders: [{ status: "held" }, { status: "confirmed" }],
      travellers: [{ name: PEOPLE[0].name }],
      itineraries: [{ trip: { title: "小雨的假期" } }],
      keys: [{ name: "小雨的电脑" }],
    });
    expect(JSON.stringify(own)).not.toMatch(
      new RegExp(`${secret}|${PEOPLE[0].document}|sealed|shared-with|"token"|"hash"`),
    );
    const lists = Object.entries(await (await browser()).data()).filter(([, value]) => value.length > 0);
    expect(lists.map(([name]) => name)).toEqual(["exportedAt", "sessions"]);
  });

  it("asks someone whose session has ended to sign in, and makes no guest", async () => {
    const { send } = await browser(LIN);
    await shop.runtime.db.delete(sessions);
    const response = await send(exported.GET);
    expect([response.status, (await response.json()).error.message]).toEqual([401, "Sign in first"]);
    expect([response.headers.getSetCookie(), await shop.runtime.db.$count(user)]).toEqual([[], 1]);
  });

  it("knows every table that belongs to a user", async () => {
    const inExport = [
      "a2a_tasks",
      "api_keys",
      "itineraries",
      "oauth_consents",
      "orders",
      "profiles",
      "sessions",
      "threads",
      "travellers",
      "watches",
    ];
    const leftOut = ["accounts", "cached_plans"];
    const owned = await select(
      sql`select conrelid::regclass::text as name from pg_constraint where confrelid = 'users'::regclass`,
    );
    expect(owned.map(({ name }) => name).sort()).toEqual([...inExport, ...leftOut].sort());
  });
});

describe("deleting an account", () => {
  it("needs the password, gives all stock back, and leaves no word of the user", async () => {
    const { leave, member, offer, actor } = await regular();
    const [phone, other] = [await browser(LIN, signIn), await browser()];
    await shop.hold(other.actor, offer);
    const personal = [LIN.email, "小雨", "花生", "杭州到宁波"];
    expect([await leave(), await leave("wrong")]).toEqual(Array(2).fill("400 The current password is wrong"));
    expect([await shop.available(offer), await tablesWith(...personal)]).toEqual([
      1,
      expect.arrayContaining(["audit_log", "history", "messages", "orders", "profiles", "travellers", "users"]),
    ]);

    expect(await leave(LIN.password)).toBe(204);
    expect([await tablesWith(...personal), await tablesWith(actor.userId)]).toEqual([[], ["audit_log"]]);
    expect([await shop.available(offer), (await other.data()).orders.length]).toEqual([4, 1]);
    expect([await member(), await phone.member()]).toEqual([null, null]);
    expect(await phone.leave(LIN.password)).toMatch(/^401/);
    expect(await (await browser(LIN)).member()).toMatchObject({ email: LIN.email });
  });

  it("asks a guest for no password", async () => {
    const { leave, actor } = await browser();
    expect([await leave(), await tablesWith(actor.userId)]).toEqual([204, ["audit_log"]]);
  });

  it("waits for a real trip, and leaves the operator each sale, with a name only where money is due", async () => {
    const { leave, actor } = await browser(LIN);
    const [offer, desk] = [(await shop.sell(train()))(), await shop.operator()];
    const book = () => shop.book(actor, offer);
    const [paid, unpaid, refundDue, canceled] = [await book(), await book(), await book(), await book()];
    for (const { id } of [paid, refundDue]) await markPaid(shop.runtime, desk, id);
    for (const { id } of [refundDue, canceled]) await cancelOrder(shop.runtime, desk, id);
    await shop.hold(actor, offer);
    expect(await leave(LIN.password)).toMatch(new RegExp(`^409 .*${paid.reference}`));
    expect(await shop.available(offer)).toBe(2);

    shop.setTime(AFTER_THE_TRIP);
    expect(await leave(LIN.password)).toBe(204);
    const { items } = await searchOrders(shop.runtime, { page: 1 }, "en");
    const lead = [{ id: expect.any(String), name: PEOPLE[0].name }];
    expect(items.map((one) => [one.reference, one.total, one.travellers, one.contact.email]).reverse()).toEqual([
      [paid.reference, paid.total, [], undefined],
      [unpaid.reference, paid.total, lead, LIN.email],
      [refundDue.reference, paid.total, lead, LIN.email],
      [canceled.reference, paid.total, [], undefined],
    ]);
    expect(await tablesWith("sealed")).toEqual([]);
  });

  it("takes that name off when the money is settled, or half a year after a trip that was never paid", async () => {
    const { leave, actor } = await browser(LIN);
    const [offer, desk] = [(await shop.sell(train()))(), await shop.operator()];
    const book = () => shop.book(actor, offer);
    const [paidLate, neverPaid, refundDue] = [await book(), await book(), await book()];
    await markPaid(shop.runtime, desk, refundDue.id);
    await cancelOrder(shop.runtime, desk, refundDue.id);
    shop.setTime(AFTER_THE_TRIP);
    await leave(LIN.password);
    async function namedAfter(days) {
      shop.wait(days * 24 * 60);
      await forgetLeads(shop.runtime);
      const { items } = await searchOrders(shop.runtime, { page: 1 }, "en");
      return items.filter(({ travellers, contact }) => travellers.length > 0 || contact.email).map(({ id }) => id);
    }
    expect(await namedAfter(0)).toEqual([refundDue.id, neverPaid.id, paidLate.id]);
    await markPaid(shop.runtime, desk, paidLate.id);
    expect(await namedAfter(178)).toEqual([refundDue.id, neverPaid.id]);
    expect(await namedAfter(2)).toEqual([refundDue.id]);
    await markPaid(shop.runtime, desk, refundDue.id, false);
    expect([await namedAfter(0), await tablesWith(LIN.email, PEOPLE[0].name)]).toEqual([[], []]);
  });

  it("is refused to the only operator", async () => {
    await assignAccount(shop.runtime, { userId: "terminal", channel: "cli" }, { ...LIN, role: "operator" });
    const { leave } = await browser(LIN, signIn);
    expect(await leave(LIN.password)).toMatch(/^409 That is the only operator/);
    await shop.operator();
    expect([await leave(LIN.password), await tablesWith(LIN.email)]).toEqual([204, []]);
  });
});
