import { eq } from "drizzle-orm";
import { NextRequest } from "next/server";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { session, user } from "@/db/schema/auth";
import { sites } from "@/db/schema/sites";
import { setupToken } from "@/lib/accounts/setup";
import { originOf } from "@/lib/operator/desk/sites";
import { FRAME_HEADER } from "@/lib/platform/frame";
import { minutes } from "@/lib/platform/time";
import { shareRuntime } from "@/lib/runtime";
import { proxy } from "@/proxy";
import { visitor } from "@/test/http";
import { openTestRuntime } from "@/test/runtime";
import { DELETE as deleteAccount } from "../api/account/route";
import * as sitesRoute from "../api/admin/sites/route";
import { POST as changePassword } from "../api/auth/change-password/route";
import { POST as enterFrame } from "../api/auth/enter-frame/route";
import { POST as frameTicket } from "../api/auth/frame-ticket/route";
import { GET as whoIs } from "../api/auth/session/route";
import { POST as setUp } from "../api/auth/setup/route";
import { POST as signIn } from "../api/auth/sign-in/route";
import { POST as signOut } from "../api/auth/sign-out/route";
import { POST as signUp } from "../api/auth/sign-up/route";
import { POST as chat } from "../api/chat/route";
import { GET as threads } from "../api/threads/route";

const password = "a long password";
const BOSS = { email: "boss@example.com", password };
const desk = visitor();
let runtime;
let lateBy = 0;
beforeAll(async () => {
  runtime = await openTestRuntime();
  const { now } = runtime;
  runtime.now = () => new Date(now().getTime() + lateBy);
  shareRuntime(runtime);
  await post(desk, setUp, { ...BOSS, token: setupToken(runtime) });
});
afterAll(() => runtime.close());

const post = (who, route, body = {}) => who(route, { method: "POST", body });
const emailOf = async (who) => (await (await who(whoIs)).json()).member?.email;
const titlesOf = async (who) => (await (await who(threads)).json()).threads.map(({ title }) => title);
const say = (who, text) =>
  post(who, chat, {
    id: crypto.randomUUID(),
    message: { id: crypto.randomUUID(), role: "user", parts: [{ type: "text", text }] },
  });

/** The frame in a browser, with whatever other cookies that has. */
function framed(browser = visitor(), way = "cookie") {
  return async (route, request = {}) => {
    const response = await browser(route, { ...request, headers: { [FRAME_HEADER]: way, ...request.headers } });
    way = response.headers.get(FRAME_HEADER) ?? way;
    return response;
  };
}

async function signedUp() {
  const [window, email] = [visitor(), `${crypto.randomUUID()}@example.com`];
  await post(window, signUp, { email, password });
  return { window, email, ticket: await (await post(window, frameTicket)).json() };
}

describe("a site's address", () => {
  it.each([
    ["example.com", "https://example.com"],
    [" WWW.Example.com/ ", "https://www.example.com"],
    ["http://example.com:8080/tours/a.html?from=https://b.com/#top", "http://example.com:8080"],
    ["example.com:8443/tours", "https://example.com:8443"],
    ["https://example.com:443", "https://example.com"],
    ["//example.com", "https://example.com"],
    ["ｈｔｔｐｓ：／／example。com", "https://example.com"],
    ["旅行.中国", "https://xn--zfvo28e.xn--fiqs8s"],
    ["localhost:4000", "http://localhost:4000"],
    ["192.168.1.5", "http://192.168.1.5"],
  ])("%s is read as %s", (typed, origin) => expect(originOf(typed)).toBe(origin));

  it.each([
    ["", /not a site/],
    ["my-shop", /not a site/],
    ["12345", /not a site/],
    ["lin@example.com", /not a site/],
    ["example.com:99999", /not a site/],
    ["javascript:alert(1)", /not a site/],
    ["'self'", /not a site/],
    ["*", /A \* cannot/],
    ["https://*.example.com", /A \* cannot/],
    ["a.com b.com", /one address/],
    ["a.com，b.com", /one address/],
    ["a.com;script-src", /one address/],
    ["file:///C:/site/index.html", /must begin/],
  ])("%s is refused", (typed, why) => expect(() => originOf(typed)).toThrow(why));
});

describe("who may frame a page", () => {
  const ancestorsOf = async (path) => {
    const { headers } = await proxy(new NextRequest(`http://localhost:3000${path}`));
    return /frame-ancestors (.*)/.exec(headers.get("content-security-policy"))[1];
  };

  it("is the listed sites for the chat, from the moment of each change, and nobody for any other page", async () => {
    expect(await ancestorsOf("/embed")).toBe("'none'");
    for (const address of ["b.example", "a.example/x", "a.example"]) await post(desk, sitesRoute.POST, { address });
    expect(await ancestorsOf("/embed?origin=https://c.example")).toBe("https://a.example https://b.example");
    for (const path of ["/", "/admin", "/connect", "/embed/x", "/embedded", "/sign-in?next=/embed"])
      expect(await ancestorsOf(path), path).toBe("'none'");
    await desk(sitesRoute.DELETE, { method: "DELETE", body: { address: "https://a.example" } });
    expect(await ancestorsOf("/embed")).toBe("https://b.example");
  });

  it("is twenty sites at most", async () => {
    await runtime.db.delete(sites);
    const statuses = [];
    for (let at = 0; at < 21; at++)
      statuses.push((await post(desk, sitesRoute.POST, { address: `${at}.example` })).status);
    expect(statuses).toEqual([...Array(20).fill(200), 400]);
    expect(await runtime.db.$count(sites)).toBe(20);
  });
});

describe("the frame's session", () => {
  it("is a partitioned cookie that counts only with the frame's header", async () => {
    const browser = visitor();
    const frame = framed(browser);
    const { headers } = await say(frame, "你好");
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(/^__Host-.*HttpOnly; Secure; SameSite=None; Partitioned$/),
    ]);
    expect(headers.has(FRAME_HEADER)).toBe(false);
    expect(await titlesOf(frame)).toEqual(["你好"]);

    // What the page around the frame can have a browser send.
    expect(await titlesOf(browser)).toEqual([]);
    const write = { method: "POST", body: {}, headers: { origin: "https://a.example" } };
    expect((await frame(chat, write)).status).toBe(403);
  });

  it("is a token where there is no cookie, and neither kind of session stands in for the other", async () => {
    const frame = framed(visitor(), "token=");
    const { headers } = await say(frame, "你好");
    expect(headers.getSetCookie()).toEqual([]);
    expect(await titlesOf(frame)).toEqual(["你好"]);

    const token = headers.get(FRAME_HEADER).replace("token=", "");
    const asCookie = await visitor()(threads, { headers: { cookie: `smartvoyage.session_token=${token}` } });
    expect(await asCookie.json()).toEqual({ threads: [] });
    const [, own] = /=([^;]*)/.exec((await say(visitor(), "你好")).headers.getSetCookie()[0]);
    for (const wrong of [own, decodeURIComponent(own), token.split(".")[0]])
      expect(await titlesOf(framed(visitor(), `token=${wrong}`))).toEqual([]);
  });

  it("is never an operator's", async () => {
    // On one site with the app, the frame's requests carry the desk's cookie.
    const frame = framed(desk);
    expect(await emailOf(frame)).toBeUndefined();
    expect((await frame(sitesRoute.GET)).status).toBe(401);
    await say(frame, "你好");
    expect(await titlesOf(desk)).toEqual([]);

    const sessions = await runtime.db.$count(session);
    expect((await post(frame, signIn, BOSS)).status).toBe(403);
    expect((await post(desk, frameTicket)).status).toBe(403);
    expect(await runtime.db.$count(session)).toBe(sessions);
    expect(await titlesOf(frame)).toEqual(["你好"]);

    await post(frame, signUp, { email: "try@example.com", password });
    expect([await emailOf(frame), await emailOf(desk)]).toEqual(["try@example.com", BOSS.email]);
    await runtime.db.update(user).set({ role: "operator" }).where(eq(user.email, "try@example.com"));
    expect(await emailOf(frame)).toBeUndefined();
    expect((await frame(sitesRoute.GET)).status).toBe(401);
  });

  it.each(["cookie", "token="])("by %s, enters an account with a window's ticket, and signs both out", async (way) => {
    const frame = framed(visitor(), way);
    await say(frame, "你好");
    const { window, email, ticket } = await signedUp();
    expect((await post(frame, enterFrame, ticket)).status).toBe(204);
    expect(await emailOf(frame)).toBe(email);
    expect(await titlesOf(window)).toEqual(["你好"]);

    for (const route of [frameTicket, changePassword, deleteAccount])
      expect((await post(frame, route, { password, currentPassword: password })).status).toBe(403);
    await post(frame, signOut);
    expect([await emailOf(frame), await emailOf(window)]).toEqual([undefined, undefined]);
  });

  it("takes no ticket that is spent, late, made up, or from a window that has signed out", async () => {
    const statusOf = async (ticket) => (await post(framed(), enterFrame, ticket)).status;
    const [spent, late, left] = [await signedUp(), await signedUp(), await signedUp()];
    expect([await statusOf(spent.ticket), await statusOf(spent.ticket)]).toEqual([204, 401]);
    await post(left.window, signOut);
    expect([await statusOf(left.ticket), await statusOf({ ticket: "x" })]).toEqual([401, 401]);
    lateBy = minutes(3);
    expect(await statusOf(late.ticket)).toBe(401);
    expect((await post(visitor(), frameTicket)).status).toBe(401);
  });

  it("ends when the password is changed", async () => {
    const { window, email } = await signedUp();
    const frame = framed();
    await post(frame, signIn, { email, password });
    expect(await emailOf(frame)).toBe(email);
    await post(window, changePassword, { currentPassword: password, password: "another password" });
    expect(await emailOf(frame)).toBeUndefined();
  });
});
