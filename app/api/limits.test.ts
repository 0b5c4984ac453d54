import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { session, user } from "@/db/schema/auth";
import { threads } from "@/db/schema/chat";
import { itineraries } from "@/db/schema/itineraries";
import { purgeGuests, purgeSessions } from "@/lib/accounts/clean-up";
import { userOrGuest } from "@/lib/identity/auth/session";
import { inBackground } from "@/lib/platform/runtime";
import { shareRuntime } from "@/lib/runtime";
import { cancelOrder } from "@/lib/travel/booking";
import { train, useShop } from "@/test/booking";
import { visitor } from "@/test/http";
import { POST as mcp } from "../mcp/route";
import { GET as sharedCalendar } from "../shared/[token]/calendar.ics/route";
import { POST as chat } from "./chat/route";
import { route } from "./http";
import { GET as listHistory } from "./memory/history/route";
import { GET as listTravellers, POST as saveTraveller } from "./travellers/route";

const afterReply = vi.hoisted(() => []);
vi.mock("next/server", () => ({ after: (work) => afterReply.push(work) }));

const shop = useShop();
beforeEach(() => shareRuntime(shop.runtime));

const post = (body, headers = {}) => ({ method: "POST", body, headers });
const from = (address) => ({ "x-forwarded-for": address });
const say = (send, address) => send(chat, post({ id: randomUUID(), message: "你好" }, from(address)));
async function statuses(times, request) {
  const all = [];
  for (let i = 0; i < times; i++) all.push((await request()).status);
  return all;
}

describe("rates", () => {
  beforeEach(() => shop.configure({ RATE_LIMIT_PER_MINUTE: "2", TRUST_PROXY: "1" }));

  it("stop a caller who drops the cookie before another guest is made, until the minute ends", async () => {
    expect(await statuses(2, () => say(visitor(), "192.0.2.1"))).toEqual([200, 200]);
    shop.wait(0.25);
    const refused = await say(visitor(), "192.0.2.1");
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "45"]);
    expect(await shop.runtime.db.$count(user)).toBe(2);
    expect((await say(visitor(), "192.0.2.2")).status).toBe(200);
    shop.wait(1);
    expect((await say(visitor(), "192.0.2.1")).status).toBe(200);
  });

  it("keep one user's flood from their colleagues, and from their own other requests", async () => {
    const [greedy, colleague, office] = [visitor(), visitor(), "192.0.2.3"];
    await say(greedy, office);
    await say(colleague, office);
    expect(await statuses(40, () => say(greedy, office))).toEqual([200, 200, ...Array(38).fill(429)]);
    expect((await say(colleague, office)).status).toBe(200);
    const save = () => greedy(saveTraveller, post({ name: randomUUID().slice(0, 8) }, from(office)));
    expect(await statuses(3, save)).toEqual([200, 200, 429]);
    expect((await statuses(21, () => greedy(listTravellers))).indexOf(429)).toBe(20);
    expect((await greedy(listHistory)).status).toBe(429);
  });

  it("count the visits to shared trips from each address, even with a wrong token", async () => {
    const open = (address) => visitor()(sharedCalendar, { params: { token: "x".repeat(24) }, headers: from(address) });
    expect(await statuses(5, () => open("192.0.2.5"))).toEqual([404, 404, 404, 404, 429]);
    expect((await open("192.0.2.6")).status).toBe(404);
  });

  it("bound a hoard of guests at one address", async () => {
    const save = async () => {
      const cookie = (await userOrGuest(shop.runtime, new Headers())).cookies[0].split(";")[0];
      return visitor()(saveTraveller, post({ name: "Ada" }, { cookie, ...from("192.0.2.4") }));
    };
    expect(await statuses(23, save)).toEqual([...Array(21).fill(200), 429, 429]);
  });
});

it.each([
  [{}, {}, 204],
  [{ origin: "http://localhost:3000" }, {}, 204],
  [{ origin: "http://localhost:3001" }, {}, 403],
  [{ origin: "null" }, {}, 403],
  [{ origin: "https://other.example", "sec-fetch-site": "same-site" }, {}, 403],
  [{ origin: "http://other.example", host: "other.example" }, {}, 403],
  [{ origin: "http://office.example", host: "office.example" }, { HOST: "0.0.0.0" }, 204],
  [{ origin: "https://shop.example" }, { PUBLIC_URL: "https://shop.example/" }, 204],
  [{ origin: "https://shop.example", "sec-fetch-site": "same-origin" }, {}, 204],
])("answers a write with %o under %o with %i", async (headers, settings, status) => {
  shop.configure(settings);
  const write = route(async () => new Response(null, { status: 204 }));
  expect((await visitor()(write, post({}, headers))).status).toBe(status);
});

it("refuses a body that is too large or too deep, and takes brackets in text as text", async () => {
  for (const handler of [chat, mcp]) {
    expect((await visitor()(handler, post({ message: "x".repeat(70_000) }))).status).toBe(413);
    const deep = await visitor()(handler, post(`{"a":"\\\\","b":${"[".repeat(32)}${"]".repeat(32)}}`));
    expect([deep.status, (await deep.json()).error.message]).toEqual([400, "The body is nested more than 32 deep."]);
  }
  expect((await visitor()(chat, post({ id: randomUUID(), message: `"${"[".repeat(99)}` }))).status).toBe(200);
});

it("has Vercel wait for the work that a request leaves behind", async () => {
  shop.runtime.config.VERCEL = true;
  let isSent = false;
  const handler = route(async (_, runtime) => {
    const mail = new Promise((resolve) => setTimeout(resolve, 50)).then(() => (isSent = true));
    inBackground(runtime, mail);
    return new Response();
  });
  await visitor()(handler);
  await afterReply.pop()();
  expect([isSent, shop.runtime.background.size]).toEqual([true, 0]);
});

it("deletes guests who have long been away, but nobody with an account or a real order", async () => {
  const { runtime } = shop;
  const offer = (await shop.sell(train(), "operator"))();
  shop.configure({ GUEST_BOOKING: "1" });
  const [idle, lapsed, buyer, refunded, chatting, visiting, saving] = await Promise.all(
    Array.from({ length: 7 }, shop.guest),
  );
  const member = await shop.person();
  await runtime.db.update(user).set({ createdAt: runtime.now() });
  await shop.book(buyer, offer);
  await cancelOrder(runtime, refunded, (await shop.book(refunded, offer)).id);
  await shop.hold(lapsed, offer);
  const chatAs = ({ userId }) =>
    runtime.db.insert(threads).values({ id: randomUUID(), userId, title: "", updatedAt: runtime.now() });
  const visitAs = ({ userId }, expiresAt) =>
    runtime.db.insert(session).values({ id: userId, token: userId, userId, updatedAt: runtime.now(), expiresAt });
  await chatAs(idle);
  await visitAs(member, runtime.now());

  shop.wait(179 * 24 * 60);
  await purgeGuests(runtime);
  expect(await runtime.db.$count(user)).toBe(8);
  const savedAt = runtime.now();
  await runtime.db
    .insert(itineraries)
    .values({ userId: saving.userId, id: "t", trip: {}, sources: [], asOf: savedAt, savedAt });
  await chatAs(chatting);
  await visitAs(visiting, new Date("2030-01-01"));
  shop.wait(2 * 24 * 60);
  await Promise.all([purgeGuests(runtime), purgeSessions(runtime)]);
  const left = async (table) => (await runtime.db.select({ id: table.id }).from(table)).map(({ id }) => id).sort();
  expect(await left(user)).toEqual(
    [buyer, refunded, chatting, visiting, saving, member].map(({ userId }) => userId).sort(),
  );
  expect(await left(session)).toEqual([visiting.userId]);
  expect(await shop.available(offer)).toBe(4);
});
