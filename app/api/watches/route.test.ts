import { beforeEach, expect, it } from "vitest";
import { user } from "@/db/schema/auth";
import { checkWatches } from "@/lib/conversation/watches/check";
import { shareRuntime } from "@/lib/runtime";
import { train, useShop, yuan } from "@/test/booking";
import { visitor } from "@/test/http";
import { mailServer } from "@/test/smtp";
import * as signUp from "../auth/sign-up/route";
import * as chat from "../chat/route";
import * as one from "./[id]/route";
import * as all from "./route";
import * as stop from "./stop/route";

const shop = useShop();
beforeEach(async () => {
  shareRuntime(shop.runtime);
  await shop.sell(train());
});

async function watcher(...limits) {
  const send = visitor();
  for (const [at, limit] of limits.entries()) {
    const text = `1月2${at}日杭州到宁波的火车低于${limit}提醒我`;
    const message = { id: crypto.randomUUID(), role: "user", parts: [{ type: "text", text }] };
    await send(chat.POST, { method: "POST", body: { id: crypto.randomUUID(), message } });
  }
  return { send, list: async () => (await (await send(all.GET, { path: "/?locale=en" })).json()).watches };
}

it("lists a user's watches in the page's language, and stops only their own", async () => {
  const [own, other] = [await watcher(90), await watcher(80)];
  const [{ id, title }] = await own.list();
  expect(title).toMatch(/^Trains from Hangzhou to Ningbo/);
  const remove = async (send, id) => (await send(one.DELETE, { method: "DELETE", params: { id } })).status;
  expect([await remove(other.send, id), await remove(visitor(), id), await remove(own.send, "x")]).toEqual([
    404, 404, 404,
  ]);
  expect([await remove(own.send, id), await own.list(), await (await watcher()).list()]).toEqual([204, [], []]);
});

it("stops the rest by the mail's link, with no session", async () => {
  const [own, other] = [await watcher(90, 60), await watcher(60)];
  await own.send(signUp.POST, { method: "POST", body: { email: "lin@example.com", password: "a long password" } });
  await shop.runtime.db.update(user).set({ emailVerified: true });
  const { inbox, settings } = await mailServer();
  shop.configure(settings);
  await shop.sell(train({ price: yuan(80) }));
  shop.wait(10);
  await checkWatches(shop.runtime);

  const [, token] = /\/stop-watching#token=(\S+)/.exec(inbox[0].body);
  const post = async (token) => (await visitor()(stop.POST, { method: "POST", body: { token } })).status;
  expect([await post(token.slice(0, -1)), await post(""), (await own.list()).length]).toEqual([400, 400, 2]);
  expect(await post(token)).toBe(204);
  expect([await own.list(), await other.list()]).toMatchObject([[{ state: "told" }], [{ state: "waiting" }]]);
});
