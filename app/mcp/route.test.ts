import { Client as NewestClient, StreamableHTTPClientTransport as NewestTransport } from "@modelcontextprotocol/client";
import { RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { auditLog } from "@/db/schema/audit";
import { apiKeys } from "@/db/schema/keys";
import { terminalUser } from "@/lib/identity/auth/terminal-user";
import * as keys from "@/lib/identity/keys/keys";
import { shareRuntime } from "@/lib/runtime";
import { buildCards } from "@/scripts/launcher/build.js";
import { ready } from "@/scripts/launcher/tasks.js";
import { withSettings } from "@/test/chat";
import { visitor } from "@/test/http";
import { serveRoutes } from "@/test/routes";
import { NOW, openTestRuntime } from "@/test/runtime";
import { POST as signUp } from "../api/auth/sign-up/route";
import { DELETE as revokeKey } from "../api/keys/[id]/route";
import { POST as createKey, GET as listKeys } from "../api/keys/route";
import { POST } from "./route";

let runtime;
let server;
beforeAll(async () => {
  runtime = await openTestRuntime({ RATE_LIMIT_PER_MINUTE: "0" }, () => NOW, { sample: true });
  server = await serveRoutes((_, method) => (method === "POST" ? [POST] : undefined));
});
beforeEach(() => shareRuntime(runtime));
afterAll(() => {
  server.stop();
  return runtime.close();
});

const bearer = (secret?: string) => (secret ? { authorization: `Bearer ${secret}` } : {});

/** Compiling every tool's schema takes seconds, so the clients share one validator for each. */
const [ajv, validators] = [new AjvJsonSchemaValidator(), new Map()];
function getValidator(schema) {
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.getValidator(schema));
  return validators.get(key);
}

async function connect(secret?: string) {
  const client = new Client({ name: "test", version: "1" }, { jsonSchemaValidator: { getValidator } });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: bearer(secret) } }),
  );
  // Once it has listed them, the client checks each result against its tool's schema.
  await client.listTools();
  return (name, input, more = {}) => client.callTool({ name, arguments: input, ...more });
}

const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
const ping = (headers = {}, body: unknown = PING) =>
  visitor()(POST, { method: "POST", body, headers: { accept: "application/json, text/event-stream", ...headers } });
const statusOf = async (headers) => (await ping(headers)).status;

async function newKey(browser = visitor(), mayHold = false) {
  return (await browser(createKey, { method: "POST", body: { name: "Desk", mayHold } })).json();
}

const SEAT = { departure_date: "2027-01-12", train_number: "G351", seat_type: "二等座", number: 1 };

describe("tools", () => {
  it("search for anyone, and name a bad argument", async () => {
    const call = await connect();
    const route = { departure_city: "北京", arrival_city: "Shanghai" };
    expect((await call("query_train", { ...route, date: "2027-01-12" })).structuredContent).toMatchObject({
      sources: ["sample"],
    });
    expect(await call("query_train", { ...route, date: "2027-02-30" })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/^date: /) }],
    });
  });

  it("hold only for a key with that scope, whoever the call says that it is from", async () => {
    const key = await newKey(visitor(), true);
    const [{ userId }] = await runtime.db.select().from(apiKeys).where(eq(apiKeys.id, key.id));
    const _meta = { "smartvoyage/actor": { userId, channel: "web" } };
    for (const secret of [undefined, (await newKey()).secret]) {
      expect(await (await connect(secret))("order_train", SEAT, { _meta })).toMatchObject({ isError: true });
    }
    const { structuredContent } = await (await connect(key.secret))("order_train", SEAT);
    const [order] = structuredContent.items;
    expect(order).toMatchObject({ status: "held", url: `http://127.0.0.1:3000/trips/${order.id}` });
    expect(await runtime.db.select().from(auditLog).where(eq(auditLog.subject, order.id))).toMatchObject([
      { userId, door: "tool" },
    ]);
  });
});

describe("the list of tools", () => {
  const ask = async (method, params = {}, headers = {}) => (await ping(headers, { ...PING, method, params })).json();

  it("is the same for the operator and for anyone, is under 150 KB, and has a title for each", async () => {
    const terminal = { userId: await terminalUser(runtime), channel: "cli" } as const;
    const { secret } = await keys.createKey(runtime, terminal, { name: "List", mayHold: false });
    const reply = await ask("tools/list", {}, bearer(secret));
    expect(reply).toEqual(await ask("tools/list"));
    expect(reply.result.tools.map(({ name }) => name)).toEqual(registry.tools.map(({ name }) => name));
    for (const list of [reply, await ask("tools/list", {}, { "accept-language": "zh-CN" })]) {
      expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(150_000);
      const titles = list.result.tools.map(({ title }) => title);
      expect(new Set(titles).size).toBe(registry.tools.length);
      for (const title of titles) expect(title).toMatch(list === reply ? /^[A-Z][ -~]+$/ : /^\p{sc=Han}+$/u);
    }
  });

  it("has schemas that name no dialect, and that mean the same in draft-07 and 2020-12", async () => {
    const { tools } = (await ask("tools/list")).result;
    const schemas = tools.flatMap(({ inputSchema, outputSchema }) => [inputSchema, outputSchema]);
    expect(JSON.stringify(schemas)).not.toMatch(
      /"(\$schema|prefixItems|additionalItems|unevaluated\w+|dependen\w+)":|"items":\[/,
    );
    const { outputSchema } = tools.find(({ name }) => name === "query_train");
    expect(outputSchema.properties.items.items.required).toEqual(expect.arrayContaining(["id", "price", "details"]));
    expect(getValidator(outputSchema)({ sources: [], asOf: "", items: [{ id: 1 }] }).valid).toBe(false);
  });

  it("serves the newest client, which knows only 2020-12, with every field of a result", async () => {
    const client = new NewestClient({ name: "test", version: "1" });
    await client.connect(new NewestTransport(new URL(server.url)));
    await client.listTools();
    const input = { departure_city: "北京", arrival_city: "上海", date: "2027-01-12" };
    const { structuredContent } = await client.callTool({ name: "query_train", arguments: input });
    const { contents } = await client.readResource({ uri: "smartvoyage://output-schemas/query_train" });
    const whole = JSON.parse(contents[0].text);
    expect(whole.properties.items.items.properties.details.required).toEqual(["from", "to", "minutes"]);
    expect(structuredContent.items).not.toEqual([]);
    expect(getValidator(whole)(structuredContent).valid).toBe(true);
  });

  it("points four tools at one page of cards, which may reach no host", async () => {
    await ready(buildCards);
    const carded = (await ask("tools/list")).result.tools.filter(({ _meta }) => _meta.ui);
    expect(carded.map(({ name }) => name)).toEqual(["query_train", "query_flight", "query_hotel", "plan_trip"]);
    const uri = carded[0]._meta.ui.resourceUri;
    expect((await ask("resources/list")).result.resources).toMatchObject([{ uri }]);
    const [{ text, ...page }] = (await ask("resources/read", { uri })).result.contents;
    expect(page).toMatchObject({
      mimeType: RESOURCE_MIME_TYPE,
      _meta: { ui: { csp: { connectDomains: [], resourceDomains: [] } } },
    });
    expect(text.slice(0, 15)).toBe("<!doctype html>");
    expect(text.includes("/api/orders")).toBe(false);
    expect((await ask("resources/read", { uri: "ui://smartvoyage/../.env" })).error.code).toBe(-32002);
  });
});

describe("a request", () => {
  it.each([
    [{}, { host: "other.example" }, 403],
    [{}, { host: "localhost@other.example" }, 403],
    [{}, { origin: "http://other.example" }, 403],
    [{}, { origin: "http://localhost:4000" }, 403],
    [{}, { origin: "null" }, 403],
    [{}, { origin: "http://localhost:3000" }, 200],
    [{}, { host: "192.0.2.1:3000" }, 403],
    [{ HOST: "0.0.0.0" }, { host: "192.0.2.1:3000" }, 200],
    [{ PUBLIC_URL: "https://trips.example" }, { host: "trips.example", origin: "https://trips.example" }, 200],
    [{}, { authorization: "Bearer sv_wrong" }, 401],
    [{}, { authorization: "Basic abc" }, 401],
  ])("under %j with %j gets %i", async (settings, headers, status) => {
    shareRuntime(withSettings(runtime, settings));
    expect(await statusOf(headers)).toBe(status);
  });

  it("must be one message of a bounded size", async () => {
    const responses = await Promise.all(
      [[PING, PING], "{", { ...PING, pad: "x".repeat(70_000) }].map((body) => ping({}, body)),
    );
    expect(responses.map(({ status }) => status)).toEqual([400, 400, 413]);
  });

  it("is limited by address, even with a guest's key, and not with the operator's", async () => {
    const guests = (await newKey()).secret;
    const terminal = { userId: await terminalUser(runtime), channel: "cli" } as const;
    const operators = (await keys.createKey(runtime, terminal, { name: "Split", mayHold: false })).secret;
    shareRuntime(withSettings(runtime, { RATE_LIMIT_PER_MINUTE: "2", TRUST_PROXY: "1" }));
    const from = (last, secret?) => ({ "x-forwarded-for": `192.0.2.${last}`, ...bearer(secret) });
    expect([await statusOf(from(1)), await statusOf(from(1))]).toEqual([200, 200]);
    const refused = await ping(from(1, guests));
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "60"]);
    expect(await statusOf(from(2))).toBe(200);
    for (let count = 0; count < 3; count++) expect(await statusOf(from(1, operators))).toBe(200);
  });
});

describe("a key", () => {
  it("is stored hashed, and is its owner's alone to revoke", async () => {
    const [owner, other] = [visitor(), visitor()];
    const { id, secret } = await newKey(owner);
    await newKey(other);
    const kept = [
      await runtime.db.select().from(apiKeys),
      await runtime.db.select().from(auditLog),
      await (await owner(listKeys)).json(),
    ];
    expect(JSON.stringify(kept)).not.toContain(secret);
    expect((await other(revokeKey, { method: "DELETE", params: { id } })).status).toBe(404);
    expect(await statusOf(bearer(secret))).toBe(200);
    await owner(revokeKey, { method: "DELETE", params: { id } });
    expect(await statusOf(bearer(secret))).toBe(401);
  });

  it("follows a guest who signs up, and only then passes where guests are off", async () => {
    const browser = visitor();
    const { id, secret } = await newKey(browser);
    shareRuntime(withSettings(runtime, { REQUIRE_API_KEY: "1" }));
    expect((await ping()).headers.get("www-authenticate")).toMatch(/^Bearer /);
    expect(await statusOf(bearer(secret))).toBe(401);
    await browser(signUp, { method: "POST", body: { email: "fang@example.com", password: "a long password" } });
    expect(await (await browser(listKeys)).json()).toMatchObject({ keys: [{ id }] });
    expect(await statusOf(bearer(secret))).toBe(200);
  });
});

describe("a whole trip", () => {
  const TRIP = { departure_city: "上海", destinations: ["杭州"], start_date: "2027-01-15", days: 2, number: 2 };

  it("is planned for a caller with no key", async () => {
    const { structuredContent } = await (await connect())("plan_trip", { ...TRIP, budget: 3000, mode: "train" });
    const [trip] = structuredContent.items;
    expect(trip).toMatchObject({ recommended: true, days: { length: 2 }, votes: { length: 5 } });
    expect(trip.total.amount).toBeLessThanOrEqual(300_000);
    expect(structuredContent.notice).toContain("The total leaves out");
  });

  it("says why there is none", async () => {
    const call = await connect();
    const { structuredContent } = await call("plan_trip", { ...TRIP, budget: 50 });
    expect(structuredContent).toMatchObject({ items: [], notice: expect.stringContaining("from ¥") });
    const { isError, content } = await call("plan_trip", { ...TRIP, destinations: ["Xyzzyville"] });
    expect([isError, content[0].text]).toEqual([true, expect.stringContaining("Xyzzyville")]);
  });
});
