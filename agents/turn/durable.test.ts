import { afterAll, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { LEASE_MS } from "@/lib/conversation/chat/lease";
import { textOf } from "@/lib/conversation/chat/message";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { giveUpTurns, MAX_TURNS_A_USER, stopTurn, turnsEnded } from "@/lib/conversation/chat/running-turns";
import { listThreads } from "@/lib/conversation/chat/threads";
import { addTraveller, listOrders } from "@/lib/travel/booking";
import { startChat, withSettings } from "@/test/chat";
import { openMeteo } from "@/test/open-meteo";
import { NOW, openTestRuntime } from "@/test/runtime";

let database, weather, clock, here, there, release;
beforeAll(async () => {
  weather = await openMeteo(() => NOW);
  database = await openTestRuntime({ OPEN_METEO_URL: weather.url }, () => clock ?? NOW, { sample: true });
});
beforeEach(() => {
  clock = NOW;
  // Two replicas on one database.
  [here, there] = [withSettings(database, {}), withSettings(database, {})];
  const held = [];
  weather.behave((call, response, usual) => held.push(() => usual(call, response)));
  release = () => {
    weather.behave();
    for (const answer of held.splice(0)) answer();
  };
});
afterAll(() => Promise.all([weather.stop(), database.close()]));

// Each test asks about a city of its own, since forecasts are kept.
const slow = (city) => `明天北京到${city}的高铁，再看看${city}的天气`;
const states = ({ steps }) => steps.map(({ state }) => state);

/** Begins a turn here, and waits until its first step is done and its weather is not. */
async function underWay(text) {
  const chat = await startChat(here);
  const events = [];
  const ending = chat.say(text, { messageId: "m1", onEvent: (event) => events.push(event) });
  await vi.waitFor(() => expect(events.some(({ type }) => type === "result")).toBe(true), 20_000);
  const elsewhere = await startChat(there, chat.userId, chat.threadId);
  const stored = async () => (await readThread(there, chat.userId, chat.threadId)).messages;
  return { ...chat, events, ending, elsewhere, stored };
}

it("lets another replica pick a stream up, and answers a resent message once", async () => {
  const { ending, elsewhere, stored } = await underWay(slow("武汉"));
  expect((await stored()).map(({ id }) => id)).toEqual(["m1"]);
  const onEvent = ({ type }) => type === "result" && release();
  const followed = await elsewhere.say(slow("武汉"), { messageId: "m1", onEvent });
  const { message } = await ending;
  expect(followed.message).toEqual(JSON.parse(JSON.stringify(message)));
  expect((await elsewhere.say(slow("武汉"), { messageId: "m1" })).message).toEqual(followed.message);
  expect(await stored()).toHaveLength(2);
  expect((await elsewhere.say("你好", { messageId: "m1" })).text).toContain("智途");
});

it("is stopped from another replica, but only by its user", async () => {
  const { userId, threadId, ending } = await underWay(slow("南京"));
  await expect(stopTurn(here, (await startChat(here)).userId, threadId)).rejects.toMatchObject({ code: "not_found" });
  expect([...here.turns.running].map(({ stop }) => stop.signal.aborted)).toEqual([false]);
  await stopTurn(there, userId, threadId);
  expect(states(await ending)).toEqual(["completed", "canceled"]);
});

it("puts two messages at once in order", async () => {
  const { say, elsewhere, stored } = await underWay(slow("济南"));
  const later = Promise.all([elsewhere.say("那后天呢"), elsewhere.say("谢谢")]);
  release();
  const [followUp] = await later;
  await say("你好");
  expect(followUp.steps[0].args).toMatchObject({ to: { name: "济南" }, date: "2027-01-10" });
  const questions = (await stored()).filter((_, index) => index % 2 === 0).map(textOf);
  expect(questions).toEqual([slow("济南"), "那后天呢", "谢谢", "你好"]);
});

it("does not take a yes that was sent before the hold was shown", async () => {
  const { say, userId } = await startChat(here);
  await addTraveller(here, { userId, channel: "web" }, { name: "王芳", document: "E12345678" });
  const both = Promise.all([say("订一张G351二等座 5月1日，再看看明天合肥的天气"), say("确认")]);
  await vi.waitFor(async () => expect(await listOrders(here, { userId })).toHaveLength(1), 20_000);
  release();
  await both;
  expect((await listOrders(here, { userId }))[0].status).toBe("held");
});

it("marks a turn whose server died, and continues it with no step or write done twice", async () => {
  const text = "订一张G351二等座 5月1日，再看看明天长沙的天气";
  const { userId, events, elsewhere, stored } = await underWay(text);
  await vi.waitFor(() => expect(events.some(({ type }) => type === "order")).toBe(true), 20_000);
  // The server dies: it renews nothing and records nothing more.
  const [dead] = here.turns.running;
  here.turns.running.clear();
  clock = new Date(NOW.getTime() + 2 * LEASE_MS);
  expect((await stored())[1].metadata).toMatchObject({ interrupted: true, complete: false });

  weather.behave();
  const retried = await elsewhere.say(text, { messageId: "m1" });
  expect(states(retried)).toEqual(["completed", "completed", "completed"]);
  expect((await retried.spans()).map(({ name }) => name)).not.toContain("query_train");
  expect(await listOrders(there, { userId })).toHaveLength(1);

  // If it comes back after all, it cannot save over its successor.
  release();
  await dead.ended;
  expect((await stored()).map(({ metadata }) => metadata?.complete)).toEqual([undefined, true]);
});

it("keeps what an interrupted turn found when its user moves on", async () => {
  const { elsewhere, stored, ending } = await underWay(slow("郑州"));
  await giveUpTurns(here);
  await elsewhere.say("你好");
  release();
  await ending;
  const [, interrupted, ...rest] = await stored();
  expect([interrupted.metadata.interrupted, rest.length]).toEqual([true, 2]);
  expect(interrupted.parts.map(({ type }) => type)).toEqual(["data-plan", "data-result"]);
});

it("limits one person's turns at once, and leaves no thread for a refused message", async () => {
  const { userId } = await startChat(here);
  const ask = async (text, more?) => (await startChat(here, userId)).say(text, more);
  await expect(ask("x", { request: { skill: "teleport", args: {} } })).rejects.toThrow("unknown skill");
  expect(await listThreads(here, userId)).toEqual([]);

  const waiting = Array.from({ length: MAX_TURNS_A_USER }, () => ask("明天拉萨的天气"));
  await vi.waitFor(() => expect(here.turns.running.size).toBe(MAX_TURNS_A_USER), 20_000);
  await expect(ask("你好")).rejects.toMatchObject({ code: "too_many" });
  release();
  await Promise.all([...waiting, turnsEnded(here)]);
  expect((await ask("你好")).complete).toBe(true);
});
