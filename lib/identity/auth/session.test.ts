import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { session } from "@/db/schema/auth";
import { minutes } from "@/lib/platform/time";
import { openTestRuntime } from "@/test/runtime";
import { authOf, currentUser, userOrGuest } from "./session";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
});
afterAll(() => runtime.close());

async function newGuest() {
  const { userId, cookies } = await userOrGuest(runtime, new Headers());
  const [cookie] = cookies[0].split(";");
  return { userId, cookie, headers: new Headers({ cookie }) };
}

const expireIn = (days) => runtime.db.update(session).set({ expiresAt: new Date(Date.now() + minutes(days * 1440)) });

it("reads a fresh session by itself, and only with its signature", async () => {
  const { userId, cookie, headers } = await newGuest();
  const slowWay = vi.spyOn(authOf(runtime).api, "getSession");
  expect(await userOrGuest(runtime, headers)).toEqual({ userId, cookies: [] });
  expect(slowWay).not.toHaveBeenCalled();

  const unsigned = cookie.slice(0, cookie.lastIndexOf("."));
  const othersSignature = (await newGuest()).cookie.split(".").at(-1);
  for (const wrong of [unsigned, `${unsigned}.`, `${unsigned}.${othersSignature}`])
    expect(await currentUser(runtime, new Headers({ cookie: wrong }))).toBeUndefined();
});

it("renews a session after a day, and knows none that has expired or ended", async () => {
  const { userId, headers } = await newGuest();
  await expireIn(398);
  expect(await currentUser(runtime, headers)).toBe(userId);
  expect(await userOrGuest(runtime, headers)).toEqual({ userId, cookies: [expect.stringContaining("session_token")] });
  await expireIn(-1);
  expect(await currentUser(runtime, headers)).toBeUndefined();

  const other = await newGuest();
  await runtime.db.delete(session);
  expect(await currentUser(runtime, other.headers)).toBeUndefined();
});
