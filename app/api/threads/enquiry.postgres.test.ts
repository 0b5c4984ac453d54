// The customer is served by one runtime and the desk by another, with nothing in common but Postgres.
import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openPostgres } from "@/db/client";
import { user } from "@/db/schema/auth";
import { textOf } from "@/lib/conversation/chat/message";
import { readMessages } from "@/lib/operator/inbox/read";
import { handle, reply } from "@/lib/operator/inbox/write";
import { readConfig } from "@/lib/platform/config";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { createRuntime, shareRuntime } from "@/lib/runtime";
import { createPostgresDatabase, POSTGRES_URL } from "@/test/database";
import { visitor } from "@/test/http";
import { POST as chat } from "../chat/route";
import { GET as enquiry } from "./[id]/enquiry/route";
import { GET as thread } from "./[id]/route";

const staff = { userId: randomUUID(), channel: "desk" };
let database, web, desk;

beforeAll(async () => {
  database = await createPostgresDatabase(POSTGRES_URL);
  const config = readConfig({ OFFLINE: "1", LOG_LEVEL: "silent", RATE_LIMIT_PER_MINUTE: "0" });
  // As Vercel connects, and as a server does.
  const open = async (isServerless) =>
    createRuntime(config, await openPostgres(migrationsFolder(), database.url, isServerless), "a secret".repeat(5));
  [web, desk] = [await open(true), await open(false)];
  shareRuntime(web);
  await desk.db.insert(user).values({ id: staff.userId, name: "Boss", email: "boss@example.com", role: "operator" });
});
afterAll(async () => {
  await Promise.all([web.close(), desk.close()]);
  await database.drop();
});

async function customer() {
  const [browser, id] = [visitor(), randomUUID()];
  const json = async (handler, request) => (await browser(handler, { params: { id }, ...request })).json();
  const say = (message) => json(chat, { method: "POST", body: { id, message } });
  const passed = await say("talk to a human");
  const news = (after) => json(enquiry, { path: after ? `/?after=${after}` : "/" });
  return { id, say, news, passed, enquiryId: (await news()).enquiry.id, read: () => json(thread) };
}

it("wakes the page that waits on another replica, and no other page", async () => {
  const [ann, bo] = [await customer(), await customer()];
  const woken = [];
  const [forAnn, forBo] = [ann, bo].map((one) => one.news(one.passed.id).finally(() => woken.push(one)));
  await reply(desk, staff, ann.enquiryId, { text: "Hello, Ann" });
  const { enquiry: now, lastMessageId } = await forAnn;
  const last = (await ann.read()).messages.at(-1);
  expect([now.state, lastMessageId, textOf(last), woken]).toEqual(["taken", last.id, "Hello, Ann", [ann]]);
  await handle(desk, staff, bo.enquiryId, { action: "close" });
  expect((await forBo).enquiry.state).toBe("closed");
});

it("tells nobody else of an enquiry", async () => {
  const [{ id }, stranger] = [await customer(), visitor()];
  await stranger(chat, { method: "POST", body: { id: randomUUID(), message: "hello" } });
  for (const browser of [visitor(), stranger]) expect((await browser(enquiry, { params: { id } })).status).toBe(404);
});

it("loses no message and parts no question from its answer when both sides write at once", async () => {
  const { say, enquiryId } = await customer();
  const numbers = Array.from({ length: 8 }, (_, at) => at);
  await Promise.all([
    ...numbers.map((n) => reply(desk, staff, enquiryId, { text: `staff ${n}` })),
    ...numbers.map(() => say("hello")),
  ]);
  const all = await readMessages(desk, enquiryId);
  const count = (from) => all.filter(({ metadata }) => metadata?.from === from).length;
  const answers = all.filter((_, at) => all[at - 1]?.role === "user");
  expect([count("staff"), count("note"), answers.length]).toEqual([8, 1, 9]);
  expect(answers.filter(({ role, metadata }) => role === "user" || metadata.from)).toEqual([]);
  const taken = all.findIndex(({ metadata }) => metadata?.from);
  expect(answers.filter((answer) => all.indexOf(answer) > taken && textOf(answer))).toEqual([]);
});
