// Calls every route under `app`, every MCP tool, every skill as a chat's step, and A2A, with inputs made from their
// schemas, most of them spoilt. FUZZ_SEED and FUZZ_TRIES make it another run, or a longer one.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import { desc, eq, inArray } from "drizzle-orm";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { z } from "zod";
import { registry } from "@/agents";
import { orders } from "@/db/schema/orders";
import { ImportOptions } from "@/lib/operator/import/api";
import { openLog } from "@/lib/platform/log";
import { shareRuntime, workEnded } from "@/lib/runtime";
import { imbalances } from "@/test/balance";
import { dice } from "@/test/dice";
import { FILES, loadRoutes, newCaller, offers, ROLES, rpc, subjectOf } from "@/test/fuzz/callers";
import { inputs } from "@/test/fuzz/inputs";
import { stripe } from "@/test/gateways";
import { openMeteo } from "@/test/open-meteo";
import { wikivoyage } from "@/test/providers/wikivoyage";
import { NOW, openTestRuntime } from "@/test/runtime";
import { standIn } from "@/test/stand-in";
import * as http from "./api/http";

const SEED = process.env.FUZZ_SEED ?? "1";
/** For each target and each kind of caller. */
const TRIES = Number(process.env.FUZZ_TRIES ?? 1);
const { one, int, maybe } = dice(SEED);
const chance = dice(`${SEED} inputs`);

const published = Object.entries(JSON.parse(readFileSync("docs/openapi.json", "utf8")).paths).flatMap(
  ([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);
const routes = await loadRoutes();

let runtime, services, site;
const faults = [];
const logged = [];

beforeAll(async () => {
  site = await standIn((_, response) => response.writeHead(404).end());
  const [weather, guide, gateway] = [await openMeteo(() => NOW), await wikivoyage(), await stripe(() => NOW)];
  services = [site, weather, guide, gateway];
  const settings = { OPEN_METEO_URL: weather.url, ...guide.settings, ...gateway.settings, GUEST_BOOKING: "1" };
  const limits = { RATE_LIMIT_PER_MINUTE: "0", MAX_UNPAID_UNITS: "9000" };
  runtime = await openTestRuntime({ ...settings, ...limits }, () => NOW, { sample: true });
  const log = new Writable({ write: (line, _, done) => done(void logged.push(String(line))) });
  runtime.log = openLog({ LOG_LEVEL: "error" }, log);
  shareRuntime(runtime);
  // A route's schemas are learnt as it reads a request, so that those which no document lists are known too.
  vi.spyOn(http, "readJson");
  vi.spyOn(http, "readQuery");
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", async (input, init) => {
    const { origin } = new URL(input.url ?? input);
    if (services.some(({ url }) => url === origin)) return fetch(input, init);
    logged.push(`a request for ${origin}`);
    throw new TypeError("fetch failed");
  });
});
afterAll(async () => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  await runtime?.close();
  for (const service of services) service.stop();
});

/** A step or a tool that breaks is answered with 200, but it is logged as an error. */
async function watch(role, route, input, { status, text }) {
  await workEnded(runtime);
  const causes = logged.splice(0);
  if (status === 500 || /went wrong on our side|内部错误/.test(text)) causes.push(text);
  if (causes.length === 0) return;
  const sent = JSON.stringify({ ...input, file: input.file?.toString() }).replace(/(.)\1{50,}/gu, "$1…");
  faults.push(`${route} as ${role}, given ${sent.slice(0, 700)}: ${causes[0].slice(0, 1500)}`);
}

const jsonSchemas = new WeakMap();

/** A value that the schema takes, if one is soon found: JSON Schema does not tell all that zod checks. */
function sound({ fitting }, schema, name?) {
  if (!jsonSchemas.has(schema))
    jsonSchemas.set(schema, z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  for (let tries = 1; ; tries++) {
    const value = fitting(jsonSchemas.get(schema), name);
    if (tries === 10 || schema.safeParse(value).success) return value;
  }
}

/** What a path's parameter stands for, where that is not the id of what the part before it lists. */
const PARAMETERS = {
  a2a: () => registry.agents.map(({ id }) => id),
  payments: () => ["stripe", "alipay"],
  terms: () => ["train", "tour", "hotel"],
  shared: (seen) => seen.of("sharePath").map((path) => path.split("/").at(-1)),
  traces: (seen) => seen.of("traceId"),
  selling: (seen) => seen.of("products id"),
  "payment-codes": (seen) => seen.of("codes id"),
};

function upload(make) {
  const kind = one(["train", "tour", "hotel"]);
  return { query: { name: "a.csv", options: { ...maybe(0.3, sound(make, ImportOptions)), kind } }, file: FILES[kind] };
}

const VERIFIER = "v".repeat(43);

/** What an OAuth client sends at each step, with what the step before gave it. */
function oauth({ seen }) {
  const [client_id, redirect_uri] = [seen.of("client_id").at(-1), `${site.url}/back`];
  const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
  const code = URL.parse(seen.of("url").at(-1))?.searchParams.get("code");
  const token = seen.of("refresh_token").at(-1);
  return {
    client: { redirect_uris: [redirect_uri], client_name: "Fuzz", token_endpoint_auth_method: "none" },
    asking: {
      response_type: "code",
      client_id,
      redirect_uri,
      state: "1",
      code_challenge,
      code_challenge_method: "S256",
    },
    byCode: { grant_type: "authorization_code", client_id, redirect_uri, code, code_verifier: VERIFIER },
    byToken: { grant_type: "refresh_token", client_id, refresh_token: token, scope: "search" },
    revoking: { client_id, token },
  };
}

async function connect(caller) {
  await caller.send("POST /api/oauth/register", { body: oauth(caller).client });
  await caller.send("POST /api/oauth/consent", asSent({ asking: oauth(caller).asking }));
  await caller.send("POST /api/oauth/token", asSent({ form: oauth(caller).byCode }));
}

/** Writes out the parts of an input that travel as text, once they have been spoilt as data. */
function asSent({ asking, form, file, ...input }) {
  const encoded = (fields) =>
    String(
      new URLSearchParams(
        Object.entries(fields ?? {}).map(([name, value]) => [
          name,
          typeof value === "string" ? value : JSON.stringify(value),
        ]),
      ),
    );
  if (asking !== undefined) return { ...input, body: { query: encoded(asking), allow: true, mayHold: true } };
  const bytes = form === undefined ? file : encoded(form);
  return { ...input, file: bytes === undefined ? bytes : Buffer.from(bytes) };
}

/** The inputs that no one schema describes. */
const UNUSUAL = {
  "POST /api/admin/import": upload,
  "POST /api/admin/import/preview": upload,
  "POST /api/admin/documents": () => ({
    query: { name: one(["a.md", "a.md", "a.txt", "a.pdf", "a.docx"]) },
    file: FILES.terms,
  }),
  "POST /api/admin/photos": () => ({ file: FILES.picture }),
  "POST /api/admin/payments/codes": () => ({ file: FILES.picture }),
  "GET /api/orders/{id}/cancel": () => ({ query: { lines: maybe(0.5, "1.1") } }),
  "POST /mcp": () => ({
    body: one([
      rpc("initialize", {
        protocolVersion: "2025-06-18",
        capabilities: {},
        clientInfo: { name: "Fuzz", version: "1" },
      }),
      rpc("resources/read", { uri: "ui://card" }),
      rpc("ping", {}),
    ]),
  }),
  "POST /api/oauth/register": (_, caller) => ({ body: oauth(caller).client }),
  "POST /api/oauth/consent": (_, caller) => ({ asking: oauth(caller).asking, body: undefined }),
  "POST /api/oauth/token": (_, caller) => ({ form: oauth(caller)[one(["byCode", "byToken"])] }),
  "POST /api/oauth/revoke": (_, caller) => ({ form: oauth(caller).revoking }),
  "GET /api/product-pages": () => ({ query: { kind: "tour", code: "T1" } }),
};

function routeTarget(route) {
  const path = route.split(" ")[1];
  const schemas = {};
  return {
    name: route,
    weight: path.startsWith("/api/oauth/") ? 4 : undefined,
    route,
    learn() {
      schemas.body = vi.mocked(http.readJson).mock.lastCall?.[1] ?? schemas.body;
      schemas.query = vi.mocked(http.readQuery).mock.lastCall?.[1] ?? schemas.query;
    },
    async input(make, caller) {
      const { send, seen } = caller;
      const input = Object.fromEntries(
        Object.entries(schemas).flatMap(([part, schema]) => (schema ? [[part, sound(make, schema)]] : [])),
      );
      const [, list, name] = /^(.*?)\/\{(\w+)\}/.exec(path) ?? [];
      if (name) {
        const subject = subjectOf(list);
        const { json } = routes.has(`GET ${list}`) && !PARAMETERS[subject] ? await send(`GET ${list}`) : {};
        const listed = (Object.values(json ?? {}).find(Array.isArray) ?? []).slice(0, 4).map(({ id }) => id);
        const usual = listed[0] ? listed : seen.of(`${subject} id`);
        // Most new orders are holds of the sample, with which little can be done.
        const ids = PARAMETERS[subject]?.(seen) ?? (subject === "orders" ? one([usual, seen.of("real order")]) : usual);
        input.params = { [name]: String(one(ids) ?? one(seen.of("threads id")) ?? "1") };
      }
      return { ...input, ...UNUSUAL[route]?.(make, caller) };
    },
  };
}

const toolTarget = ({ name, input }) => ({
  name,
  route: "POST /mcp",
  input: (make, { seen }) => {
    const offer_id = offers.get(name.split("_")[1]) ?? one(seen.of("real offer"));
    const args = sound(make, input);
    if (args.items) return { args: { ...args, items: args.items.map((item) => ({ ...item, offer_id })) } };
    return { args: { ...args, ...("offer_id" in input.shape && maybe(0.7, { offer_id })) } };
  },
  wrap: ({ args, ...rest }) => ({ ...rest, body: rpc("tools/call", { name, arguments: args }) }),
  hasWorked: ({ result }) => result && !result.isError,
});

const stepSchemas = new Map(
  registry.skills.map(({ id, args }) => {
    // An argument may be given in words too, as a place nearly always is.
    const fields = Object.entries(args).map(([name, { schema, required }]) => {
      const field = z.union([schema, z.string()]);
      return [name, required ? field : field.optional()];
    });
    return [id, z.object(Object.fromEntries(fields))];
  }),
);
const stepOf = (make, skill) => ({ skill, args: sound(make, stepSchemas.get(skill)) });
const threadOf = (make, { seen }) => maybe(0.5, one(seen.of("threads id"))) ?? sound(make, z.uuid());

const stepTarget = ({ id: skill }) => ({
  name: `the step ${skill}`,
  route: "POST /api/chat",
  input: (make) => ({ args: stepOf(make, skill).args }),
  wrap: ({ args, ...rest }, make, caller) => {
    const parts = [
      { type: "text", text: "OK" },
      { type: "data-request", data: { skill, args } },
    ];
    return { ...rest, body: { id: threadOf(make, caller), message: { parts } } };
  },
});

/** The rules read dates, counts and sums out of words, which no schema checks. */
const wordsTarget = {
  name: "words",
  route: "POST /api/chat",
  weight: 2,
  input: () => {
    const examples = one(registry.skills).examples;
    return {
      args: [
        one(examples) ?? "",
        one(["2027-01-20", "2027-01-20 - 2027-01-22", 2, 500]),
        one(["", "天", "人", "元", " nights"]),
      ],
    };
  },
  wrap: ({ args, ...rest }, make, caller) => {
    const message = [args]
      .flat()
      .map((part) => (typeof part === "string" ? part : JSON.stringify(part)))
      .join(" ");
    return { ...rest, body: { id: threadOf(make, caller), message } };
  },
};

const TaskQuery = z.object({ id: z.string(), historyLength: z.int().optional() });
const TaskList = z
  .object({ contextId: z.string(), pageSize: z.int().min(1).max(100), pageToken: z.string(), historyLength: z.int() })
  .partial();

function agentMessage(make, { seen }) {
  const { id, examples } = one(registry.skills);
  const message = {
    messageId: sound(make, z.uuid()),
    role: "ROLE_USER",
    parts: [one([{ text: one(examples) ?? "你好" }, { data: stepOf(make, id) }])],
    contextId: maybe(0.3, one(seen.of("contextId"))),
    taskId: maybe(0.2, one(seen.of("task id"))),
    metadata: maybe(0.3, { timeZone: "Asia/Tokyo", locale: "zh" }),
  };
  return { agent: registry.agentOf(id).id, args: { message, configuration: maybe(0.3, { historyLength: 1 }) } };
}

const A2A_METHODS = {
  SendMessage: agentMessage,
  SendStreamingMessage: agentMessage,
  "message/send": (make, caller) => {
    const { agent, args } = agentMessage(make, caller);
    const parts = args.message.parts.map((part) => ({ kind: Object.keys(part)[0], ...part }));
    return { agent, args: { ...args, message: { ...args.message, kind: "message", role: "user", parts } } };
  },
  GetTask: (make) => ({ args: sound(make, TaskQuery, "task") }),
  "tasks/get": (make) => ({ args: sound(make, TaskQuery, "task") }),
  CancelTask: (make) => ({ args: sound(make, TaskQuery, "task") }),
  ListTasks: (make) => ({
    args: { ...sound(make, TaskList), statusTimestampAfter: maybe(0.5, "2027-01-01T00:00:00Z") },
  }),
};

const a2aTarget = ([method, input]) => ({
  name: method,
  input,
  wrap: ({ agent, args, ...rest }) => ({
    ...rest,
    body: rpc(method, args),
    ...(typeof agent === "string" && maybe(0.5, true)
      ? { route: "POST /a2a/{agent}", params: { agent } }
      : { route: "POST /a2a" }),
  }),
  hasWorked: ({ error }) => !error,
});

const targets = [
  ...[...routes.keys()].map(routeTarget),
  ...registry.tools.map(toolTarget),
  ...registry.skills.map(stepTarget),
  wordsTarget,
  ...Object.entries(A2A_METHODS).map(a2aTarget),
];

const HEADERS = ["idempotency-key", "accept-language", "accept", "cookie", "authorization", "origin", "a2a-version"];

function spoilt(make, input) {
  const part = one(Object.keys(input).filter((key) => input[key] !== undefined));
  if (!part || maybe(0.08, true)) {
    const value = one([
      "",
      "*",
      ";;,=",
      "%",
      "\xff",
      "constructor",
      "Bearer x",
      `Basic ${btoa("a%00\0:b")}`,
      "a=%E0",
      "x".repeat(5000),
    ]);
    return { ...input, ...one([{ headers: { [one(HEADERS)]: value } }, { query: { ...input.query, locale: value } }]) };
  }
  if (part === "file") return { ...input, file: make.spoilFile(input.file) };
  if (part === "params")
    return {
      ...input,
      params: Object.fromEntries(Object.entries(input.params).map(([name, id]) => [name, make.spoilText(id)])),
    };
  return { ...input, [part]: make.spoil(input[part]) };
}

const tally = new Map(targets.map(({ name }) => [name, { calls: 0, worked: 0 }]));

async function attempt(caller, target, isSpoilt) {
  const make = inputs(chance, caller.seen, site.url);
  const count = tally.get(target.name);
  const fresh = await target.input(make, caller);
  // What has worked once gets furthest when it is spoilt.
  const fitting = { ...fresh, ...(isSpoilt && maybe(0.5, count.sound)), params: fresh.params };
  const given = isSpoilt ? spoilt(make, fitting) : fitting;
  const { route = target.route, ...input } = target.wrap?.(given, make, caller) ?? given;
  vi.clearAllMocks();
  const { status, json } = await caller.send(route, asSent(input));
  target.learn?.();
  count.calls++;
  if (status < 400 && (target.hasWorked?.(json ?? {}) ?? true)) {
    count.worked++;
    if (!isSpoilt) count.sound = fitting;
  }
  // Nobody may have more than ten holds, so the older ones run out.
  if (count.calls % 3 === 0) {
    const older = runtime.db
      .select({ id: orders.id })
      .from(orders)
      .where(eq(orders.status, "held"))
      .orderBy(desc(orders.position))
      .offset(4);
    await runtime.db.update(orders).set({ expiresAt: NOW }).where(inArray(orders.id, older));
  }
}

/** These may end the caller's session or its key, and so come last. */
const isLast = ({ name }) => /\/api\/auth\/|DELETE \/api\/(account|keys)/.test(name);
const isDesk = ({ name }) => name.includes("/api/admin/");
const shuffled = (list) =>
  list
    .map((item) => [int(0, 1e9), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

it("finds no fault of ours, and gets every published route and every tool to work", {
  timeout: TRIES * 900_000,
}, async () => {
  const operator = await newCaller(runtime, routes, "operator", watch);
  await operator.stock();
  await operator.shop();
  await operator.planTrip();
  await operator.browse();

  // What needs the right thing in the right state is tried until it works, while the shop is as it was stocked.
  const promised = [...published, ...registry.tools.map(({ name }) => name)];
  for (const target of targets.filter(({ name }) => promised.includes(name))) {
    for (let tries = 1; tries <= 200 && tally.get(target.name).worked === 0; tries++) {
      await attempt(operator, target, false);
      if (tries % 25 === 0) await operator.shop();
    }
  }

  for (const role of ROLES) {
    const caller = role === "operator" ? operator : await newCaller(runtime, routes, role, watch);
    if (role !== "nobody") await caller.shop();
    if (role === "member") await caller.planTrip();
    if (role === "member" || role === "operator") await connect(caller);
    // The desk's guard has a test of its own.
    const open = targets.filter((target) => role === "operator" || !isDesk(target));
    const calls = shuffled(
      open.flatMap((target) => Array(TRIES * (target.weight ?? (isDesk(target) ? 4 : 1))).fill(target)),
    );
    for (const [at, target] of [...calls.filter((target) => !isLast(target)), ...calls.filter(isLast)].entries()) {
      // The calls before may have canceled, deleted or retired what there was.
      if (at % 400 === 399 && role !== "nobody" && !isLast(target)) {
        if (role === "operator") await caller.stock();
        await caller.shop();
      }
      await attempt(caller, target, maybe(0.6, true));
    }
  }

  expect(faults.slice(0, 20)).toEqual([]);
  expect(promised.filter((name) => !tally.get(name)?.worked)).toEqual([]);
  const counts = [...tally.values()];
  const sum = (field) => counts.reduce((total, count) => total + count[field], 0);
  expect(sum("worked") / sum("calls")).toBeGreaterThan(0.25);
  expect(counts.filter(({ worked }) => worked > 0).length / counts.length).toBeGreaterThan(0.6);
  expect(await imbalances(runtime.db)).toEqual([]);
});
