import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { attempts, user, verification } from "@/db/schema/auth";
import { assignAccount, setupToken } from "@/lib/accounts/setup";
import { countAttempt, MAX_ATTEMPTS } from "@/lib/identity/auth/attempts";
import { shareRuntime, workEnded } from "@/lib/runtime";
import { readShop } from "@/lib/travel/shop";
import { PEOPLE, train, useShop } from "@/test/booking";
import { visitor } from "@/test/http";
import { mailServer } from "@/test/smtp";
import * as chat from "../chat/route";
import * as orders from "../orders/route";
import * as threads from "../threads/route";
import * as travellers from "../travellers/route";
import * as session from "./session/route";

const shop = useShop();
beforeEach(async () => {
  shareRuntime(shop.runtime);
  await shop.runtime.db.delete(attempts);
  await shop.runtime.db.delete(verification);
});

const LIN = { email: "lin@example.com", password: "a long password" };
const NEW_PASSWORD = "另一个足够长的密码 ";

const isVerified = async () => (await shop.runtime.db.$count(user, eq(user.emailVerified, true))) > 0;

function browser() {
  const send = visitor();
  const read = async (route) => (await send(route.GET)).json();
  return {
    read,
    post: (route, body) => send(route.POST, { method: "POST", body }),
    member: async () => (await read(session)).member,
    /** Gives the status, and the message of a refusal. */
    async auth(action, body = {}, headers = {}) {
      const response = await send((await import(`./${action}/route.ts`)).POST, { method: "POST", body, headers });
      return response.ok ? response.status : `${response.status} ${(await response.json()).error.message}`;
    },
  };
}

async function signedUp(credentials = LIN) {
  const one = browser();
  expect(await one.auth("sign-up", credentials)).toBe(204);
  return one;
}

const actions = async () =>
  (await shop.runtime.db.select().from(auditLog).orderBy(auditLog.id)).map(({ action }) => action);

describe("signing up and in", () => {
  async function busyGuest() {
    const guest = browser();
    const offer = await shop.sell(train());
    await guest.post(chat, { id: randomUUID(), message: "明天杭州到宁波的火车" });
    await guest.post(travellers, PEOPLE[0]);
    await guest.post(orders, { items: [{ offerId: offer(), count: 1 }] });
    return guest;
  }
  const belongings = async (one) => [
    (await one.read(threads)).threads.length,
    (await one.read(orders)).orders.length,
    (await one.read(travellers)).travellers.length,
  ];

  it("keeps a guest's threads, orders and travellers, and adds those of a second device", async () => {
    const [laptop, phone] = [await busyGuest(), await busyGuest()];
    expect(await laptop.member()).toBeNull();
    expect(await laptop.auth("sign-up", { ...LIN, email: " Lin@Example.com " })).toBe(204);
    expect(await laptop.member()).toMatchObject({ email: LIN.email, role: "traveller" });
    expect(await belongings(laptop)).toEqual([1, 1, 1]);

    expect(await phone.auth("sign-in", { ...LIN, password: "wrong" })).toMatch(/^401/);
    expect(await belongings(phone)).toEqual([1, 1, 1]);
    expect(await phone.auth("sign-in", LIN)).toBe(204);
    expect(await belongings(laptop)).toEqual([2, 2, 1]);
    expect(await shop.runtime.db.$count(user)).toBe(1);
    expect(await actions()).toEqual(expect.arrayContaining(["account.create", "account.hand_over", "order.transfer"]));
  });

  it("hands over every table that belongs to a user", async () => {
    const found = await shop.runtime.db
      .select({ name: sql`conrelid::regclass::text` })
      .from(sql`pg_constraint`)
      .where(sql`confrelid = 'users'::regclass`);
    // A new name here needs a line in handOverGuest. Sessions, passwords and the cache are meant to go with the guest.
    // A guest has no OAuth consent.
    const handedOver = [
      "watches",
      "a2a_tasks",
      "api_keys",
      "itineraries",
      "orders",
      "profiles",
      "threads",
      "travellers",
    ];
    expect(found.map(({ name }) => name).sort()).toEqual(
      [...handedOver, "accounts", "cached_plans", "oauth_consents", "sessions"].sort(),
    );
  });

  it("takes nothing from one account to another, and does not sign a guest out", async () => {
    const one = await busyGuest();
    await one.auth("sign-out");
    await one.auth("sign-up", LIN);
    await one.auth("sign-up", { ...LIN, email: "omar@example.com" });
    expect(await belongings(one)).toEqual([0, 0, 0]);
    await one.auth("sign-in", LIN);
    expect(await belongings(one)).toEqual([1, 1, 1]);
    expect(await one.auth("sign-out")).toBe(204);
    expect(await one.member()).toBeNull();
  });

  it("names what is wrong, in the caller's language", async () => {
    const one = await signedUp();
    expect(await one.auth("sign-up", LIN, { "accept-language": "zh-CN" })).toMatch(/^409 这个邮箱已经注册过/);
    expect(await one.auth("sign-up", { ...LIN, password: "short" })).toBe(
      "400 password: must be at least 8 characters",
    );
    expect(await one.auth("sign-up", { ...LIN, email: "lin" })).toBe("400 email: must be an email address");
    expect(await one.auth("sign-up", { ...LIN, email: "terminal@local.invalid" })).toMatch(/^400 email/);
    expect(await one.auth("sign-in", { ...LIN, email: "who@example.com" })).toBe(
      "401 The email or the password is wrong",
    );
    expect(await one.auth("sign-in", LIN, { "content-type": "text/plain" })).toMatch(/^400 .*application\/json/);
  });

  it("lets one of two sign-ups at once have the address", async () => {
    const outcomes = await Promise.all([browser().auth("sign-up", LIN), browser().auth("sign-up", LIN)]);
    expect(outcomes.map((outcome) => Number.parseInt(outcome, 10)).sort()).toEqual([204, 409]);
  });
});

describe("attempts", () => {
  const from = (address) => ({ "x-forwarded-for": address });
  const fail = (account, address) => countAttempt(shop.runtime, { kind: "password", account, address });
  const { pair, address, account } = MAX_ATTEMPTS.password;

  it("counts only failures, and shuts out one address from one account for a while", async () => {
    shop.configure({ TRUST_PROXY: "1" });
    const one = await signedUp();
    for (let count = 1; count < pair; count++) await fail(LIN.email, "192.0.2.1");
    for (const _ of [1, 2]) expect(await one.auth("sign-in", LIN, from("192.0.2.1"))).toBe(204);
    expect(await one.auth("sign-in", { ...LIN, password: "wrong" }, from("192.0.2.1"))).toMatch(/^401/);
    expect(await one.auth("sign-in", LIN, from("192.0.2.1"))).toBe("429 Too many attempts. Try again in 15 min");
    expect(await one.auth("sign-in", LIN, from("192.0.2.2"))).toBe(204);
    shop.wait(15);
    expect(await one.auth("sign-in", LIN, from("192.0.2.1"))).toBe(204);
  });

  it("also bounds one address over all accounts, and one account over all addresses, unless limits are off", async () => {
    const refused = async (tries) =>
      (await Promise.allSettled(tries)).filter(({ reason }) => reason?.code === "too_many").length;
    expect(await refused(Array.from({ length: address + 2 }, (_, n) => fail(`${n}@example.com`, "192.0.2.1")))).toBe(2);
    expect(await refused(Array.from({ length: account + 2 }, (_, n) => fail(LIN.email, `198.51.100.${n}`)))).toBe(2);
    shop.configure({ RATE_LIMIT_PER_MINUTE: "0" });
    expect(await refused([fail(LIN.email, "192.0.2.1")])).toBe(0);
  });
});

describe("passwords", () => {
  it("are changed with the current one, which signs other devices out", async () => {
    const [one, other] = [await signedUp(), browser()];
    const change = { currentPassword: LIN.password, password: NEW_PASSWORD };
    expect(await other.auth("change-password", change)).toMatch(/^401/);
    await other.auth("sign-in", LIN);
    expect(await one.auth("change-password", { ...change, currentPassword: "wrong" })).toBe(
      "400 The current password is wrong",
    );
    expect(await one.auth("change-password", change)).toBe(204);
    expect([(await one.member())?.email, await other.member()]).toEqual([LIN.email, null]);
    expect(await other.auth("sign-in", LIN)).toMatch(/^401/);
    expect(await other.auth("sign-in", { ...LIN, password: NEW_PASSWORD })).toBe(204);
    expect(await actions()).toContain("account.password");
  });

  it("are reset by a mailed link that works once, for an hour", async () => {
    const { inbox, settings } = await mailServer();
    const [before, one] = [await signedUp(), browser()];
    shop.configure({ ...settings, PUBLIC_URL: "http://travel.example.com/" });
    const askForLink = async () => {
      expect(await one.auth("forgot-password", { email: LIN.email }, { "accept-language": "zh" })).toBe(204);
      return /http:\/\/travel\.example\.com\/reset-password#token=(\S+)/.exec(inbox.at(-1).body)[1];
    };
    const reset = (token) => one.auth("reset-password", { token, password: NEW_PASSWORD });

    expect(await one.auth("forgot-password", { email: "who@example.com" })).toBe(204);
    const late = await askForLink();
    expect(inbox).toMatchObject([{ to: [LIN.email], body: expect.stringContaining("设置新密码") }]);
    shop.wait(60);
    expect(await reset(late)).toMatch(/^400 The link has expired/);

    const [first, second] = [await askForLink(), await askForLink()];
    expect(JSON.stringify(await shop.runtime.db.select().from(verification))).not.toContain(first);
    expect(await reset(second)).toBe(204);
    expect([(await one.member())?.email, await before.member()]).toEqual([LIN.email, null]);
    expect(await isVerified()).toBe(true);
    for (const token of [first, second, ""]) expect(await reset(token)).toMatch(/^400/);
  });

  it("say plainly when no link can be mailed", async () => {
    const one = await signedUp();
    expect(await one.auth("forgot-password", LIN)).toMatch(/^503 This site cannot send email/);
    const { settings } = await mailServer({ onRcptTo: (_to, _session, done) => done(new Error("No")) });
    shop.configure(settings);
    expect(await one.auth("forgot-password", LIN)).toMatch(/^502 The email could not be sent/);
  });
});

describe("an email address", () => {
  const tokenIn = ({ body }) => /\/verify-email#token=(\S+)/.exec(body)[1];

  it("is verified by the link that sign-up mails, which signs nobody in", async () => {
    const { inbox, settings } = await mailServer();
    shop.configure(settings);
    const [one, other] = [browser(), browser()];
    await one.auth("sign-up", LIN, { "accept-language": "zh" });
    await workEnded(shop.runtime);
    expect(inbox).toMatchObject([{ to: [LIN.email], body: expect.stringContaining("验证邮箱") }]);
    expect(await other.auth("sign-in", LIN)).toBe(204);

    const [stranger, token] = [browser(), tokenIn(inbox[0])];
    for (const wrong of ["", `${token}x`])
      expect(await stranger.auth("verify-email", { token: wrong })).toMatch(/^400/);
    expect(await isVerified()).toBe(false);
    expect(await stranger.auth("verify-email", { token })).toBe(204);
    expect([await isVerified(), await stranger.member()]).toEqual([true, null]);
  });

  it("gets the link again, three times in all, and only where mail is set up", async () => {
    const one = await signedUp();
    expect(await one.auth("send-verification")).toMatch(/^503 This site sends no email/);
    const { inbox, settings } = await mailServer();
    shop.configure({ ...settings, RATE_LIMIT_PER_MINUTE: "100" });
    expect(await browser().auth("send-verification")).toMatch(/^401/);
    for (let sent = 0; sent < 3; sent++) expect(await one.auth("send-verification")).toBe(204);
    expect(await one.auth("send-verification")).toMatch(/^429/);
    expect(inbox).toHaveLength(3);
    expect(await one.auth("verify-email", { token: tokenIn(inbox[2]) })).toBe(204);
  });
});

describe("the first operator", () => {
  const assign = (email, role) =>
    assignAccount(shop.runtime, { userId: "terminal", channel: "cli" }, { ...LIN, email, role });

  it("needs the token, is made once, and may hide the sample", async () => {
    const token = setupToken(shop.runtime);
    expect(await browser().auth("setup", { ...LIN, token: "" })).toBe("403 The set-up token is wrong");
    const rivals = [browser(), browser()];
    const outcomes = await Promise.all(
      rivals.map((one, n) => one.auth("setup", { ...LIN, email: `${n}@example.com`, token, showSample: false })),
    );
    expect(outcomes.toSorted()).toEqual([204, expect.stringMatching(/^409/)]);
    expect(await rivals[outcomes.indexOf(204)].member()).toMatchObject({ role: "operator" });
    expect(await shop.runtime.db.$count(user)).toBe(1);
    expect(await readShop(shop.runtime.db)).toMatchObject({ showSample: false });
  });

  it("takes SETUP_TOKEN in place of its own, and locks out whoever signed up with the address first", async () => {
    const own = setupToken(shop.runtime);
    shop.configure({ SETUP_TOKEN: "a token of our own choosing" });
    const squatter = await signedUp();
    const setup = { ...LIN, password: NEW_PASSWORD };
    expect(await browser().auth("setup", { ...setup, token: own })).toMatch(/^403/);
    expect(await browser().auth("setup", { ...setup, token: "a token of our own choosing" })).toBe(204);
    expect(await squatter.member()).toBeNull();
    expect(await squatter.auth("sign-in", LIN)).toMatch(/^401/);
  });

  it("cannot lose the role until there is another", async () => {
    await assign(LIN.email, "operator");
    await expect(assign(LIN.email, "traveller")).rejects.toThrow("only operator");
    await assign("omar@example.com", "operator");
    expect(await assign(LIN.email, "traveller")).toBe("operator");
    expect(JSON.stringify(await shop.runtime.db.select().from(auditLog))).not.toContain(LIN.password);
  });
});
