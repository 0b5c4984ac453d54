import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { TaskState } from "@a2a-js/sdk";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { servedAgent } from "@/agents/a2a/served";
import { a2aTasks } from "@/db/schema/a2a";
import { user } from "@/db/schema/auth";
import { messages } from "@/db/schema/chat";
import { createKey } from "@/lib/identity/keys/keys";
import { sweepTasks } from "@/lib/protocols/a2a/store";
import { shareRuntime } from "@/lib/runtime";
import { startChat } from "@/test/chat";
import { visitor } from "@/test/http";
import { NOW, openTestRuntime } from "@/test/runtime";
import { a2aRoutes } from "./routes";

let runtime;
let now = NOW;
beforeAll(async () => {
  runtime = await openTestRuntime({ RATE_LIMIT_PER_MINUTE: "0" }, () => now, { sample: true });
  shareRuntime(runtime);
});
beforeEach(() => {
  now = NOW;
});
afterAll(() => runtime.close());

const product = a2aRoutes(servedAgent);
const TRAINS = "明天北京到上海的高铁";
const UNDATED = "北京到上海的高铁";

function caller({ agent = undefined, secret = "", routes = product, version = "1.0" } = {}) {
  const headers = { ...(version && { "a2a-version": version }), ...(secret && { authorization: `Bearer ${secret}` }) };
  const post = (method, params) =>
    visitor()(routes.endpoint, {
      method: "POST",
      params: { agent },
      headers,
      body: { jsonrpc: "2.0", id: 1, method, params },
    });
  async function rpc(method, params) {
    const { result, error } = await (await post(method, params)).json();
    return result?.task ?? result ?? error;
  }
  const send = (said, more = {}, configuration = {}) =>
    rpc("SendMessage", { message: messageOf(said, more), configuration });
  return { post, rpc, send };
}

function messageOf(said, more = {}) {
  return {
    messageId: randomUUID(),
    role: "ROLE_USER",
    parts: [typeof said === "string" ? { text: said } : { data: said }],
    ...more,
  };
}

async function keyed(mayHold = false) {
  const { userId } = await startChat(runtime);
  const { secret } = await createKey(runtime, { userId, channel: "web" }, { name: "Agent", mayHold });
  return caller({ secret });
}

const stateOf = (task) => task.status.state.replace("TASK_STATE_", "");
const dataOf = (task) => task.artifacts.at(-1).parts[0].data;
const eventsIn = async (response) =>
  [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json).result);

describe("a task", () => {
  it("streams, then holds its result as data and as labelled text", async () => {
    const events = await eventsIn(await caller().post("SendStreamingMessage", { message: messageOf(TRAINS) }));
    expect(events.flatMap(Object.keys)).toEqual(["task", "artifactUpdate", "statusUpdate"]);
    const task = await caller().rpc("GetTask", { id: events[0].task.id });
    expect(task.artifacts[0].parts).toMatchObject([
      { data: { sources: ["sample"] } },
      { text: expect.stringContaining("示例数据") },
    ]);
    expect(await caller().send("后天", { taskId: task.id })).toMatchObject({ code: -32004 });
    expect(dataOf(await caller().send("那后天呢", { contextId: task.contextId })).items[0].start).toMatch(
      /^2027-01-10/,
    );
  });

  it.each([
    [UNDATED, "明天"],
    [UNDATED, { args: { date: "2027-01-09" } }],
    [{ skill: "train", args: { from: "北京", to: "Shanghai" } }, "tomorrow"],
  ])("asks what %j lacks, keeps asking, and resumes with %j", async (request, answer) => {
    const { send } = caller({ agent: "ticket" });
    const { id: taskId, status } = await send(request);
    expect(status.message.parts[1].data).toMatchObject({ skill: "train", missing: ["date"] });
    expect(stateOf(await send("Write me a poem", { taskId }))).toBe("INPUT_REQUIRED");
    expect(dataOf(await send(answer, { taskId })).items[0].start).toMatch(/^2027-01-09/);
  });

  it("asks in the language that a call names", async () => {
    const call = { skill: "train", args: { from: "北京", to: "上海", date: "2020-03-01" } };
    const { status } = await caller().send(call, { metadata: { locale: "zh" } });
    expect(status.message.parts[1].data).toMatchObject({
      missing: ["date"],
      reason: expect.stringContaining("2020年"),
    });
  });

  it("is done once, however often and however fast its message comes", async () => {
    const before = await runtime.db.$count(messages);
    const messageId = randomUUID();
    const tasks = await Promise.all([1, 2, 3].map(() => caller().send(TRAINS, { messageId })));
    expect(new Set(tasks.map((task) => `${task.id} ${stateOf(task)}`))).toEqual(new Set([`${tasks[0].id} COMPLETED`]));
    expect(await runtime.db.$count(messages)).toBe(before + 2);
    expect((await (await keyed()).send(TRAINS, { messageId })).id).not.toBe(tasks[0].id);
  });

  it("belongs to its caller, who lists it page by page", async () => {
    const [owner, other] = [await keyed(), await keyed()];
    const ids = [(await owner.send(UNDATED)).id, (await owner.send(TRAINS)).id];
    for (const stranger of [other, caller()]) {
      for (const method of ["GetTask", "CancelTask", "SubscribeToTask"]) {
        expect(await stranger.rpc(method, { id: ids[0] })).toMatchObject({ code: -32001 });
      }
      expect(await stranger.rpc("ListTasks", {})).toMatchObject({ tasks: [], totalSize: 0 });
    }
    const first = await owner.rpc("ListTasks", { pageSize: 1 });
    const second = await owner.rpc("ListTasks", { pageSize: 1, pageToken: first.nextPageToken });
    expect([...first.tasks, ...second.tasks].map(({ id }) => id).sort()).toEqual(ids.toSorted());
    expect(second).toMatchObject({ nextPageToken: "", totalSize: 2 });
    expect(await owner.rpc("ListTasks", { status: "TASK_STATE_COMPLETED" })).toMatchObject({ tasks: [{ id: ids[1] }] });
  });

  it("shares nothing with a keyless caller who guesses its context", async () => {
    await caller().send(TRAINS, { contextId: "1" });
    expect(await caller().send("那后天呢", { contextId: "1" })).toMatchObject({ message: { role: "ROLE_AGENT" } });
  });

  it("holds only with the scope, and never confirms", async () => {
    const book = "帮我订一张G351二等座 5月1日";
    for (const searcher of [caller(), await keyed()]) expect(stateOf(await searcher.send(book))).toBe("FAILED");
    const holder = await keyed(true);
    const held = await holder.send(book);
    expect(dataOf(held).items).toMatchObject([{ status: "held", url: expect.stringContaining("/trips/") }]);
    await holder.send("确认", { contextId: held.contextId });
    expect(dataOf(await holder.send("我的订单")).items).toMatchObject([{ status: "held" }]);
  });

  it("is refused with its cause", async () => {
    const { send } = caller({ agent: "ticket" });
    expect((await send({ skill: "hotel" })).status).toMatchObject({
      state: "TASK_STATE_REJECTED",
      message: { parts: [{ text: expect.stringContaining("train, flight, route, fares, concert") }] },
    });
    expect(await send("", { parts: [{ raw: "AA==" }] })).toMatchObject({ code: -32005 });
    expect(await send(TRAINS, { contextId: "\0" })).toMatchObject({ code: -32602 });
    expect(await caller().rpc("GetTask", { id: "1", historyLength: { toString: 1 } })).toMatchObject({ code: -32602 });
    expect(await caller({ version: "9.0" }).send(TRAINS)).toMatchObject({ code: -32009 });
    expect(await caller({ agent: "account" }).send(TRAINS)).toMatchObject({ code: "not_found" });
  });

  it("can be sent in version 0.3, by the card of that version", async () => {
    expect(await (await visitor()(product.card)).json()).toMatchObject({
      url: "http://localhost:3000/a2a",
      protocolVersion: "0.3.0",
    });
    const message = { kind: "message", messageId: randomUUID(), role: "user", parts: [{ kind: "text", text: TRAINS }] };
    expect(await caller({ version: "" }).rpc("message/send", { message })).toMatchObject({
      kind: "task",
      status: { state: "completed" },
    });
  });

  it("expires, and takes its keyless guest with it", async () => {
    const { id } = await caller().send(UNDATED);
    const [{ userId }] = await runtime.db.select().from(a2aTasks).where(eq(a2aTasks.id, id));
    now = new Date(NOW.getTime() + 8 * 86_400_000);
    expect(await caller().rpc("GetTask", { id })).toMatchObject({ code: -32001 });
    await sweepTasks(runtime);
    expect([await runtime.db.$count(a2aTasks), await runtime.db.$count(user, eq(user.id, userId))]).toEqual([0, 0]);
  });
});

describe("slow work", () => {
  async function started() {
    const stopped = vi.fn();
    async function* executor({ signal }) {
      await once(signal, "abort");
      stopped();
      yield { kind: "status", state: TaskState.TASK_STATE_COMPLETED };
    }
    const slow = caller({ routes: a2aRoutes(() => ({ ...servedAgent(), executor })) });
    const { id } = await slow.send("Wait", {}, { returnImmediately: true });
    return { ...slow, id, hasStopped: () => vi.waitFor(() => expect(stopped).toHaveBeenCalled(), 20_000) };
  }

  it("stops at a cancel, which its subscribers see, and stays canceled", async () => {
    const { id, post, rpc, send, hasStopped } = await started();
    const stream = await post("SubscribeToTask", { id });
    expect(await send("More", { taskId: id })).toMatchObject({ code: -32004 });
    await rpc("CancelTask", { id });
    await hasStopped();
    expect((await eventsIn(stream)).map((event) => stateOf(event.task ?? event.statusUpdate))).toEqual([
      "WORKING",
      "CANCELED",
    ]);
    expect(stateOf(await rpc("GetTask", { id }))).toBe("CANCELED");
  });

  it("stops when another process cancels it", async () => {
    const { id, hasStopped } = await started();
    await runtime.db.update(a2aTasks).set({ state: "TASK_STATE_CANCELED" }).where(eq(a2aTasks.id, id));
    await hasStopped();
  });

  it("fails once its process has not been heard from", async () => {
    vi.useFakeTimers({ toFake: ["setInterval"] });
    const { id, rpc } = await started().finally(vi.useRealTimers);
    now = new Date(NOW.getTime() + 60_000);
    expect(stateOf(await rpc("GetTask", { id }))).toBe("FAILED");
  });
});

describe("a whole trip", () => {
  const args = { from: "上海", to: "杭州", date: "2027-01-15", days: 2 };

  it.each([
    [undefined, { skill: "itinerary", args }],
    ["itinerary", { skill: "itinerary", args }],
    ["itinerary", "1月15日从上海去杭州玩两天"],
  ])("is one artifact from agent %s, given %j", async (agent, said) => {
    const { status, artifacts } = await caller({ agent }).send(said);
    expect([status.state, artifacts.length]).toEqual(["TASK_STATE_COMPLETED", 1]);
    expect(artifacts[0].parts[0].data.items[0]).toMatchObject({ recommended: true, days: { length: 2 } });
  });

  it("does not serve the searches that it uses", async () => {
    const refusal = await caller({ agent: "itinerary" }).send({ skill: "hotel", args: { city: "杭州", date: "明天" } });
    expect(JSON.stringify(refusal)).toContain("unknown skill");
  });
});
