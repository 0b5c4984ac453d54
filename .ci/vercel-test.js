// Builds as Vercel does, and serves the traced files alone, with no right to write and only Vercel's settings.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { createPostgresDatabase, POSTGRES_URL } from "../test/database.ts";
import { embeddingApi } from "../test/embedder.ts";
import { freePort } from "../test/free-port.js";
import { REDIS_URL, upstashBridge } from "../test/redis.ts";
import { assertServesCards, assertStoresPhoto } from "./packaged.js";

const MAX_FUNCTION_BYTES = 250e6;
const { buildCommand, crons } = JSON.parse(readFileSync("vercel.json", "utf8"));
const [database, upstash, embeddings] = await Promise.all([
  createPostgresDatabase(POSTGRES_URL),
  upstashBridge(REDIS_URL),
  embeddingApi(),
]);
const sql = postgres(database.url, { max: 1 });
const folder = mkdtempSync(join(tmpdir(), "smartvoyage-function-"));
const url = `http://127.0.0.1:${await freePort()}`;
const secret = () => randomBytes(32).toString("hex");
const settings = {
  PATH: process.env.PATH,
  OFFLINE: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  VERCEL: "1",
  VERCEL_ENV: "production",
  VERCEL_PROJECT_PRODUCTION_URL: "trips.example.com",
  DATABASE_URL: database.url,
  KV_REST_API_URL: upstash.url,
  KV_REST_API_TOKEN: "token",
  APP_SECRET: secret(),
  CRON_SECRET: secret(),
  SETUP_TOKEN: secret(),
  ...embeddings.settings,
};

let server;
after(async () => {
  server?.kill("SIGKILL");
  upstash.stop();
  embeddings.stop();
  await sql.end();
  await database.drop();
  rmSync(folder, { recursive: true });
  // Removed so that this build is never served or packed in place of an ordinary one.
  rmSync(".next/.sources", { force: true });
});

async function build(env) {
  // Next then gathers the files that it has traced, which are what Vercel makes its functions of.
  const options = { env: { ...env, NEXT_PRIVATE_STANDALONE: "1" }, shell: true, stdio: ["ignore", "inherit", "pipe"] };
  const child = spawn(buildCommand, options);
  const [notes, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  return { notes, status };
}

async function eventually(look) {
  for (let tries = 0; tries < 200; tries++, await sleep(100)) if (await look()) return;
  assert.fail(`never came true: ${look}`);
}

function post(path, body, headers) {
  const json = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return fetch(url + path, { method: "POST", headers: { ...json, ...headers }, body: JSON.stringify(body) });
}

const vectors = async () => (await sql`select count(*)::int from meanings`)[0].count;

test("a build that lacks a setting names it", async () => {
  const { notes, status } = await build({ ...settings, DATABASE_URL: "" });
  assert.equal(status, 1);
  assert.match(notes, /DATABASE_URL: is required on Vercel/);
});

test("the build readies the database, and traces no embedded database or local model", async (t) => {
  rmSync(".next/.sources", { force: true });
  const { notes, status } = await build(settings);
  assert.equal(status, 0, notes);
  assert.ok((await vectors()) > 0);

  cpSync(".next/standalone", folder, { recursive: true, verbatimSymlinks: true });
  rmSync(".next/standalone", { recursive: true });
  const files = readdirSync(folder, { recursive: true }).filter((name) => lstatSync(join(folder, name)).isFile());
  const bytes = files.reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);
  t.diagnostic(`${files.length} traced files, ${Math.round(bytes / 1e6)} MB`);
  assert.ok(bytes < MAX_FUNCTION_BYTES);
  const strays = files.filter((name) =>
    /node_modules\/@electric-sql|^(\.data|agents|app|cli)\/|^lib\/(?!.*\/data\/\w+\.json$)/.test(name),
  );
  assert.deepEqual(strays, []);
});

test("it serves pages, chat and MCP, and may write no file", async () => {
  const mode = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
  const env = { ...settings, HOSTNAME: "127.0.0.1", PORT: new URL(url).port };
  server = spawn(process.execPath, [mode, "--allow-fs-read=*", "--allow-addons", "server.js"], {
    cwd: folder,
    env,
    stdio: "inherit",
  });
  await eventually(async () => (await fetch(`${url}/api/health`).catch(() => null))?.ok);
  const health = await (await fetch(`${url}/api/health`)).json();
  assert.deepEqual([health.database, health.cache, health.embedder.kind], ["postgres", "upstash", "api"]);
  for (const path of ["/", "/sign-in", "/trips"]) assert.equal((await fetch(url + path)).status, 200, path);

  const address = "203.0.113.7";
  const question = { id: randomUUID(), message: "明天北京到上海的高铁" };
  const answer = await post("/api/chat", question, { "x-forwarded-for": address });
  assert.match(answer.headers.get("set-cookie"), /; Secure/);
  assert.match(await answer.text(), /"skill":"train","sources":\["sample"\].*"complete":true/s);
  assert.ok(upstash.calls.some(({ body }) => JSON.stringify(body).includes(`rate:guests:${address}`)));

  const params = { name: "query_tour_group", arguments: { query_text: "pandas" } };
  const { result } = await (await post("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params })).json();
  assert.ok(result.structuredContent.items.length > 0);
  await assertServesCards(url);
});

test("what the operator uploads is embedded after the reply, and what is left by the cron", async () => {
  const operator = { email: "operator@example.com", password: "a long password", token: settings.SETUP_TOKEN };
  const cookie = (await post("/api/auth/setup", operator)).headers.getSetCookie()[0].split(";")[0];
  const headers = { cookie, "content-type": "application/octet-stream" };
  const body = "# Pets\n\nSmall dogs may join our walking tours.";
  const upload = await fetch(`${url}/api/admin/documents?name=pets.md`, { method: "POST", headers, body });
  assert.equal(upload.status, 200);
  await assertStoresPhoto(url, cookie);
  await eventually(() => embeddings.texts().some((words) => words.includes("Small dogs")));

  // A frozen function must hold no connection.
  const others = () => sql`select from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
  await eventually(async () => (await others()).length === 0);

  const all = await vectors();
  await sql`delete from meanings where wording = (select min(wording) from meanings)`;
  const cron = await fetch(url + crons[0].path, { headers: { authorization: `Bearer ${settings.CRON_SECRET}` } });
  assert.deepEqual([cron.status, await vectors()], [200, all]);
});
