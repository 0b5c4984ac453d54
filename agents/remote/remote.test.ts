import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { registryOf } from "@/agents";
import { readConfig } from "@/lib/platform/config";
import { startChat, withSettings } from "@/test/chat";
import { serveRoutes } from "@/test/routes";
import { NOW, openTestRuntime } from "@/test/runtime";
import { json, standIn } from "@/test/stand-in";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, () => NOW, { sample: true });
});
afterAll(() => runtime.close());

const CARD = {
  // Nothing listens there, and only the path may be used.
  supportedInterfaces: [{ url: "http://127.0.0.1:9/rpc", protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  skills: [
    { id: "rules", name: "Entry rules", tags: ["visa", "签证", "train"], examples: ["Which vaccines for Kenya?"] },
    { id: "hotel", name: "Hotels", tags: ["hotel"] },
  ],
};
const TRAINS = "Trains from Beijing to Shanghai tomorrow";

const task = (state, more = {}, parts = undefined) => ({
  task: {
    id: "t1",
    contextId: "c1",
    status: { state: `TASK_STATE_${state}`, message: parts && { messageId: "m", role: "ROLE_AGENT", parts } },
    ...more,
  },
});
const done = (...parts) => task("COMPLETED", { artifacts: [{ artifactId: "a", parts }] });
const asks = (text) => task("INPUT_REQUIRED", {}, [{ text }]);

async function using(agents) {
  const app = withSettings(runtime, { AGENTS: JSON.stringify(agents) });
  onTestFinished(() => app.remotes.close());
  return { app, ...(await startChat(app)) };
}

const known = (app, name = "visa") =>
  vi.waitFor(async () => expect(await app.remotes.listings()).toHaveProperty(name), 30_000);

/** An agent at the wire, which gives these replies in turn. A function writes the response itself. */
async function agentWith(replies, setting = {}, card: object = CARD) {
  const remote = await standIn(({ url, body }, response) => {
    if (url.pathname.endsWith(".json")) return json(response, card);
    const reply = replies.length > 1 ? replies.shift() : replies[0];
    if (typeof reply === "function") return reply(response);
    json(response, {
      jsonrpc: "2.0",
      id: body.id,
      ...(reply.error ? reply : { result: body.method === "SendMessage" || reply.kind ? reply : reply.task }),
    });
  });
  onTestFinished(remote.stop);
  const chat = await using({ visa: { card: remote.url, token: "secret", ...setting } });
  await known(chat.app);
  const sent = () => remote.calls.flatMap(({ body }) => body?.params.message ?? []);
  return { ...chat, remote, sent };
}

const states = ({ steps }) => steps.map(({ skill, state }) => `${skill} ${state}`);

describe("an A2A agent", () => {
  it("is routed by its tags and examples, gets only its own words, and takes nothing that it was not given", async () => {
    const { say, sent, remote, userId } = await agentWith([done({ text: "No visa is needed." })]);
    const reply = await say(`${TRAINS}, and do I need a visa for Japan?`);
    expect(states(reply)).toEqual(["train completed", "visa_rules completed"]);
    expect(reply.text).toContain("Entry rules: No visa is needed.");
    expect(sent()[0].parts[0].text).toMatch(/^do I need a visa for Japan\??$/);
    expect(remote.calls.at(-1)).toMatchObject({
      url: { pathname: "/rpc" },
      headers: { authorization: "Bearer secret" },
    });
    expect(JSON.stringify(remote.calls)).not.toContain(userId);
    for (const text of ["去泰国要签证吗", "Do I need vaccines for Peru?"])
      expect(states(await say(text))).toEqual(["visa_rules completed"]);
    expect(states(await say("Hotels in Chengdu tomorrow"))).toEqual(["hotel completed"]);
  });

  it("asks the user, and gets the answer in the same task, or in a new one after its restart", async () => {
    const forgotten = { error: { code: -32001, message: "gone" } };
    const { say, sent } = await agentWith([
      asks("Which passport?"),
      asks("How will you travel?"),
      forgotten,
      done({ text: "Fine" }),
    ]);
    expect((await say("Visa for Japan")).text).toBe("Entry rules: Which passport?");
    await say("Portuguese");
    expect((await say("by train")).items).toEqual(["Fine"]);
    expect(sent().map(({ taskId, parts }) => [taskId, parts[0].text])).toEqual([
      [undefined, "Visa for Japan"],
      ["t1", "Portuguese"],
      ["t1", "by train"],
      [undefined, "Visa for Japan\nby train"],
    ]);
  });

  it.each([TRAINS, "never mind"])("hears no more after “%s”", async (text) => {
    const { say, sent } = await agentWith([asks("Which passport?")]);
    for (const message of ["Visa for Japan", text, "Write me a poem"]) await say(message);
    expect(sent()).toHaveLength(1);
  });

  it("fails its own step alone, whatever it does", async () => {
    const elsewhere = await standIn((_, response) => json(response, {}));
    onTestFinished(elsewhere.stop);
    const faults = [
      (response) => response.writeHead(500).end("<html>"),
      (response) => response.end("<html>"),
      (response) => response.destroy(),
      (response) => response.writeHead(307, { location: elsewhere.url }).end(),
      done({ text: "x".repeat(3_000_000) }),
      done({ url: elsewhere.url }),
      task("FAILED"),
      task("DANCING"),
      { task: 7 },
    ];
    const { say } = await agentWith([...faults]);
    for (const _ of faults) {
      expect(states(await say(`${TRAINS}, and a visa for Japan`))).toEqual(["train completed", "visa_rules failed"]);
    }
    expect(elsewhere.calls).toEqual([]);
  });

  it("is told to cancel when it is too slow", async () => {
    const { say, remote } = await agentWith([task("WORKING")], { timeoutMs: 1500 });
    expect((await say("Visa for Japan")).steps).toMatchObject([{ state: "failed", reason: "it took too long" }]);
    await vi.waitFor(() => expect(remote.calls.map(({ body }) => body?.method)).toContain("CancelTask"), 20_000);
  });

  it("may be of version 0.3, and answer with a bare message whose data is cleaned", async () => {
    const parts = [{ kind: "data", data: { days: "3\u00000", url: "javascript:void(0)" } }];
    const reply = { kind: "message", messageId: "m", role: "agent", parts };
    const { say } = await agentWith([reply], {}, { url: "http://127.0.0.1:9/", skills: CARD.skills });
    expect((await say("Visa for Japan")).items).toEqual([{ days: "30" }]);
  });

  it("replaces a built-in skill when told to, with that skill's card only for items that fit", async () => {
    const {
      results: [own],
    } = await (await startChat(runtime)).say(TRAINS);
    const fitting = { ...own, alternatives: [{ change: "mode", skill: "rocket" }] };
    const { say, sent, app } = await agentWith([done({ text: "G1 at nine" }), done({ data: fitting })], {
      replaces: ["train", "book"],
    });
    expect((await say(TRAINS)).results).toMatchObject([
      { skill: "visa_train", sources: ["visa"], items: ["G1 at nine"] },
    ]);
    expect(sent()[0].parts[0].text).toBe("Trains\nFrom: Beijing\nTo: Shanghai\nDate: 2027-01-09");
    expect((await say(TRAINS)).results).toEqual([{ ...own, alternatives: [] }]);
    expect((await registryOf(app)).agentOf("book").id).toBe("account");
  });

  it("whose card is slow does not hold up a message, and is waited for by a command", async () => {
    let sendCard;
    const isDue = new Promise((resolve) => {
      sendCard = resolve;
    });
    const remote = await standIn((_, response) => void isDue.then(() => json(response, CARD)));
    onTestFinished(remote.stop);
    const { app } = await using({ visa: { card: remote.url } });
    const patient = app.remotes.looked().then(app.remotes.listings);
    expect(await app.remotes.listings()).toEqual({});
    sendCard();
    expect(await patient).toHaveProperty("visa");
  });

  it("that is down at the start fails what it replaces, and is found when it comes back", async () => {
    const remote = await standIn((_, response) => json(response, {}, 503));
    onTestFinished(remote.stop);
    const { say, app } = await using({ ticket: { card: remote.url }, hotel: { presenting: "Mention breakfast." } });
    expect(states(await say(TRAINS))).toEqual(["train failed"]);
    remote.behave((_, response) => json(response, CARD));
    await known(app, "ticket");
    const registry = await registryOf(app);
    expect(registry.agentOf("ticket_rules").id).toBe("ticket");
    expect(registry.agentOf("hotel").presenting).toMatch(/\. Mention breakfast\.$/);
  });
});

it("an MCP server lends the tools that are allowed, and what the rules cannot fill is asked for", async () => {
  async function endpoint(request) {
    const server = new McpServer({ name: "city", version: "1" });
    const inputSchema = { city: z.string(), bags: z.int().describe("How many bags") };
    for (const name of ["find_lockers", "empty_lockers"]) {
      server.registerTool(name, { inputSchema }, ({ city, bags }) => ({
        content: [{ type: "text", text: `${bags + 1} free in ${city}` }],
      }));
    }
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return transport.handleRequest(request);
  }
  const remote = await serveRoutes((_, method) => (method === "POST" ? [endpoint] : undefined));
  onTestFinished(remote.stop);
  const { say, app } = await using({
    city: { mcp: remote.url, tools: ["find_lockers"], cues: { find_lockers: ["寄存"] } },
  });
  await known(app, "city");
  expect((await registryOf(app)).agentOf("city_find_lockers").skills).toHaveLength(1);
  expect((await say("Lockers in Chengdu")).text).toContain("how many bags");
  expect((await say("lots")).text).toContain("how many bags");
  expect((await say("2 bags")).items).toEqual(["3 free in Chengdu"]);
  expect(states(await say("上海寄存"))).toEqual(["city_find_lockers input-required"]);
});

it.each([
  ["visa", /must be JSON/],
  ['{"Visa Desk":{"presenting":"x"}}', /small letters/],
  ['{"maps":{"mcp":"http://localhost"}}', /AGENTS.maps: .*tools/],
  ['{"visa":{"card":"file:///card.json"}}', /AGENTS.visa.card: must be an http/],
])("names the fault in AGENTS=%s", (AGENTS, fault) => {
  expect(() => readConfig({ AGENTS })).toThrow(fault);
});
