import { randomUUID } from "node:crypto";
import { DefaultChatTransport, readUIMessageStream } from "ai";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { shareRuntime } from "@/lib/runtime";
import { visitor } from "@/test/http";
import { openTestRuntime } from "@/test/runtime";
import * as thread from "../threads/[id]/route";
import * as threads from "../threads/route";
import { POST } from "./route";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, undefined, { sample: true });
  shareRuntime(runtime);
});
afterAll(() => runtime.close());

async function withThread(message, send = visitor()) {
  const id = randomUUID();
  await send(POST, { method: "POST", body: { id, message } });
  return { id, send, params: { id } };
}

describe("POST /api/chat", () => {
  it("streams what the AI SDK's own client reads as the stored message", async () => {
    const [send, id] = [visitor(), randomUUID()];
    const message = { id: "m1", role: "user", parts: [{ type: "text", text: "北京到上海的高铁，明天的" }] };
    const transport = new DefaultChatTransport({
      fetch: () => send(POST, { method: "POST", body: { id, message }, headers: { accept: "*/*" } }),
    });
    let streamed;
    for await (const state of readUIMessageStream({
      stream: await transport.sendMessages({ chatId: id, messages: [] }),
    }))
      streamed = state;
    const { messages } = await (await send(thread.GET, { params: { id } })).json();
    expect(streamed.parts.map(({ type }) => type)).toEqual(["data-plan", "data-result", "text", "data-brief"]);
    expect(streamed).toEqual(messages[1]);
  });

  const id = randomUUID();
  it.each([
    ["{", 400, "not valid JSON"],
    [{ id: "7", message: "hi" }, 400, "id: must be the thread's UUID"],
    [{ id }, 400, "message: must be a string or a user's UIMessage"],
    [{ id, message: " \u0000" }, 400, "is empty"],
    [{ id, message: { role: "assistant", parts: [{ type: "text", text: "hi" }] } }, 400, "a user's UIMessage"],
    [{ id, message: "天".repeat(2001) }, 400, "longer than 2000 characters"],
    [{ id, message: "天".repeat(100_000) }, 413, "larger than 64 KB"],
    [{ id, message: "hi", timeZone: "Mars/Base" }, 400, 'unknown time zone "Mars/Base"'],
  ])("refuses bad request %#, naming the cause", async (body, status, cause) => {
    const response = await visitor()(POST, { method: "POST", body });
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(cause)]);
  });
});

describe("threads", () => {
  it("are hidden from, and safe from, everyone else", async () => {
    const { id, params, send } = await withThread("你好");
    for (const stranger of [visitor(), (await withThread("hello")).send]) {
      const responses = [
        await stranger(thread.GET, { params }),
        await stranger(thread.PATCH, { params, method: "PATCH", body: { title: "mine" } }),
        await stranger(thread.DELETE, { params, method: "DELETE" }),
        await stranger(POST, { method: "POST", body: { id, message: "明天呢" } }),
      ];
      expect(responses.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    }
    expect(await (await send(thread.GET, { params })).json()).toMatchObject({ title: "你好", messages: [{}, {}] });
  });

  it("are read a page at a time, with no gap or repeat, though all are of one instant and more arrive", async () => {
    const { id, send, params } = await withThread("明天北京到上海的高铁");
    const say = (message) => send(POST, { method: "POST", body: { id, message } });
    const read = async (query) => (await send(thread.GET, { params, path: `/?${query}` })).json();
    for (const message of ["你好", "谢谢"]) await say(message);
    const whole = await read("");
    expect(Object.keys(whole)).toEqual(["title", "messages"]);

    const newest = await read("limit=2");
    expect(newest.context).toEqual([whole.messages[1]]);
    await say("你好");
    const middle = await read(`limit=2&before=${newest.nextBefore}`);
    const oldest = await read(`limit=2&before=${middle.nextBefore}`);
    expect([oldest, middle, newest].flatMap(({ messages }) => messages)).toEqual(whole.messages);
    expect([oldest.nextBefore, oldest.context]).toEqual([undefined, undefined]);
  });

  it("refuse a bad page, and another's cursor just as an unknown one", async () => {
    const [own, other] = [await withThread("你好"), await withThread("hello")];
    const [{ id: foreign }] = (await (await other.send(thread.GET, other)).json()).messages;
    async function refusal(query) {
      const response = await own.send(thread.GET, { params: own.params, path: `/?${query}` });
      return [response.status, (await response.json()).error.message];
    }
    for (const limit of ["0", "501", "1.5", "many", ""])
      expect(await refusal(`limit=${limit}`)).toEqual([400, "limit: must be a whole number from 1 to 500"]);
    for (const before of [foreign, randomUUID()])
      expect(await refusal(`before=${before}`)).toEqual([400, "before: must be the id of a message in this thread"]);
  });

  it("are searched by title and text, with wildcards taken as text", async () => {
    const { send, params } = await withThread("100% cotton");
    await withThread("明天北京到上海的高铁", send);
    await send(thread.PATCH, { params, method: "PATCH", body: { title: "Shirts" } });
    const titles = async (q) =>
      (await (await send(threads.GET, { path: `/?q=${encodeURIComponent(q)}` })).json()).threads.map(
        ({ title }) => title,
      );
    expect([await titles("shirt"), await titles("%"), await titles("上海"), await titles("_")]).toEqual([
      ["Shirts"],
      ["Shirts"],
      ["明天北京到上海的高铁"],
      [],
    ]);
  });

  it("are gone once deleted", async () => {
    const { send, params } = await withThread("你好");
    expect((await send(thread.DELETE, { params, method: "DELETE" })).status).toBe(204);
    expect((await (await send(threads.GET)).json()).threads).toEqual([]);
  });
});
