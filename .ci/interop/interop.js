// Started by `run`, which installs the outside programs into TOOLS and starts a Postgres.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "../../test/free-port.js";

const { TOOLS, TEST_DATABASE_URL, PATH, HOME } = process.env;
const python = `${TOOLS}/env/bin/python`;
const settings = {
  PATH,
  HOME,
  DATABASE_URL: TEST_DATABASE_URL,
  APP_SECRET: randomUUID(),
  OFFLINE: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  RATE_LIMIT_PER_MINUTE: "0",
  LOG_LEVEL: "error",
};

const children = [];

async function run(command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { env: settings }).catch((error) =>
    assert.fail(error.message + error.stdout),
  );
  return stdout;
}

/** Starts a server on a free port, which it gets as PORT and in place of the argument `PORT`. */
async function start(command, args, readyPath, more = {}) {
  const PORT = String(await freePort());
  const options = { env: { ...settings, PORT, ...more }, stdio: ["ignore", "ignore", "inherit"] };
  const child = spawn(
    command,
    args.map((arg) => (arg === "PORT" ? PORT : arg)),
    options,
  );
  children.push(child);
  const url = `http://127.0.0.1:${PORT}`;
  while (!(await fetch(url + readyPath).catch(() => null))?.ok) {
    assert.equal(child.exitCode, null, `${args.join(" ")} ended`);
    await sleep(250);
  }
  return { url, child };
}

const startProduct = (args, more) => start("node", ["scripts/run.js", "cli", ...args], "/api/health", more);

function post(url, body, cookie = "") {
  const headers = { "content-type": "application/json", accept: "application/json", cookie };
  return fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
}

/** A new guest's conversation. Gives what each reply shows, less what differs between any two runs. */
async function talk({ url }, ...messages) {
  const id = randomUUID();
  const replies = [];
  let cookie;
  for (const message of messages) {
    const response = await post(`${url}/api/chat`, { id, message }, cookie);
    cookie ??= response.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
    const { parts } = await response.json();
    const data = (type) => parts.filter((part) => part.type === `data-${type}`).map((part) => part.data);
    replies.push({
      text: parts.find(({ type }) => type === "text")?.text,
      steps: data("plan")[0]?.steps,
      results: data("result")
        .map((result) => ({ ...result, asOf: undefined }))
        .sort((a, b) => a.stepId.localeCompare(b.stepId)),
      suggestions: data("suggestions"),
      orders: data("order"),
    });
  }
  return replies;
}

describe("the product among other programs", () => {
  let visa;
  let app;
  before(async () => {
    visa = await start(python, [".ci/interop/visa_agent.py", "PORT"], "/seen");
    app = await startProduct(["serve"], { AGENTS: JSON.stringify({ visa: { card: visa.url } }) });
  });
  after(() => {
    for (const child of children) child.kill("SIGKILL");
  });

  for (const scenario of [
    "server-initialize",
    "ping",
    "tools-list",
    "dns-rebinding-protection",
    "server-sse-multiple-streams",
  ]) {
    it(`passes the MCP conformance scenario ${scenario}`, async (t) => {
      const report = await run(
        `${TOOLS}/env/bin/node`,
        `${TOOLS}/node_modules/.bin/conformance`,
        "server",
        "--url",
        `${app.url}/mcp`,
        "--scenario",
        scenario,
      );
      t.diagnostic(report.match(/Passed: .*/)?.[0]);
      // Without sessions, the last scenario has nothing to check, and only warns.
      assert.match(report, scenario.includes("sse") ? /, 0 failed/ : /Passed: ([1-9]\d*)\/\1, 0 failed/);
    });
  }

  it("serves the Python MCP client, over HTTP and stdio", async () => {
    const { secret } = await (await post(`${app.url}/api/keys`, { name: "Python", mayHold: true })).json();
    await run(python, ".ci/interop/mcp_client.py", app.url, secret);
  });

  for (const version of ["1.0", "0.3"]) {
    it(`serves the Python A2A client in version ${version}`, () =>
      run(python, ".ci/interop/a2a_client.py", app.url, visa.url, version));
  }

  it("uses a Python agent that it knows only by URL, and relays its question", async () => {
    const [asked, answered] = await talk(app, "Do I need a visa for Japan?", "Portugal");
    assert.match(asked.text, /Which passport do you hold\?/);
    assert.deepEqual(answered.results[0].items, ["With a passport from Portugal you need no visa."]);
  });

  it("gives the same answers with the ticket agent in a second process", async () => {
    const token = (await run("node", "dist/cli.js", "key", "create", "split")).trim();
    const ticket = await startProduct(["agent", "ticket"], { REQUIRE_API_KEY: "1" });
    assert.equal((await fetch(`${ticket.url}/api/threads`)).status, 404);
    const split = await startProduct(["serve"], { AGENTS: JSON.stringify({ ticket: { card: ticket.url, token } }) });

    const conversation = [
      "北京到上海的高铁",
      "后天",
      "只要一等座，下午出发",
      "Flights from Beijing to Chengdu next Friday, and a hotel there",
      "Trains from Beijing to London next Friday",
      "Trains from Beijing to Shanghai next Friday under 10 yuan",
      "2020年3月1日北京到上海的高铁",
      "薛之谦的演唱会",
    ];
    const expected = await talk(app, ...conversation);
    assert.ok(expected.filter(({ results }) => results.some(({ items }) => items.length > 0)).length >= 4);
    assert.deepEqual(await talk(split, ...conversation), expected);
    const [, { orders }] = await talk(split, "后天北京到上海的高铁", "订第一个");
    assert.equal(orders[0].status, "held");

    ticket.child.kill("SIGKILL");
    const [{ steps }] = await talk(split, conversation[3]);
    assert.deepEqual(
      steps.map(({ skill, state }) => `${skill} ${state}`),
      ["flight failed", "hotel completed"],
    );
  });
});
