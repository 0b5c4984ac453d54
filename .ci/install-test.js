// Installs the package outside the checkout, as a user would, and asks it a question. The git install takes HEAD.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/launcher/shell.js";
import { freePort } from "../test/free-port.js";
import { assertServesCards, assertStoresPhoto } from "./packaged.js";

const QUESTION = "trains from Beijing to Shanghai tomorrow";
const OPERATOR = { email: "operator@example.com", password: "a long password", token: "a set-up token for tests" };
const MAX_TARBALL_BYTES = 10_000_000;

const output = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], ...options });

function tempFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "smartvoyage-install-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function install(source, folder, ...flags) {
  const quiet = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];
  output("npm", ["install", source, `--prefix=${folder}`, ...quiet, ...flags], { cwd: folder });
}

function assertTrains({ parts, metadata }) {
  const result = parts.find((part) => part.type === "data-result")?.data;
  assert.ok(metadata.complete && result?.items.length > 0, JSON.stringify(parts));
  assert.deepEqual([result.skill, result.sources], ["train", ["sample"]]);
}

async function assertServes(url) {
  const page = await fetch(url);
  const script = (await page.text()).match(/src="(\/_next\/[^"]+\.js)/)?.[1];
  assert.deepEqual([page.status, (await fetch(url + script)).status], [200, 200]);
  const answer = await fetch(`${url}/api/chat`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json" },
    body: JSON.stringify({ id: randomUUID(), message: QUESTION }),
  });
  assert.equal(answer.status, 200);
  assertTrains(await answer.json());

  await assertServesCards(url);

  const headers = { "content-type": "application/json" };
  const entered = await fetch(`${url}/api/auth/setup`, { method: "POST", headers, body: JSON.stringify(OPERATOR) });
  await assertStoresPhoto(url, entered.headers.getSetCookie()[0].split(";")[0]);
}

async function assertWorks(t, command) {
  const home = tempFolder(t);
  const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home, OFFLINE: "1" } };
  const url = `http://127.0.0.1:${await freePort()}`;
  writeFileSync(join(home, ".env"), `PORT=${new URL(url).port}\nSETUP_TOKEN=${OPERATOR.token}\n`);

  assert.match(output(command, ["ask", QUESTION], options), /sample/i);
  assert.ok(existsSync(join(home, ".local", "share", "smartvoyage", "database")));

  const server = spawn(command, [], { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const [said] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
    assert.equal(said, `SmartVoyage is ready at ${url}`);
    await assertServes(url);
    assertTrains(JSON.parse(output(command, ["ask", "--json", QUESTION], options)));
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

test("an install from a tarball answers", async (t) => {
  const folder = tempFolder(t);
  const [{ filename, size, files }] = JSON.parse(
    output("npm", ["pack", "--json", "--silent", `--pack-destination=${folder}`], { cwd: ROOT }),
  );
  assert.ok(size < MAX_TARBALL_BYTES, `the tarball has ${size} bytes`);
  const strays = files.filter(({ path }) => /^\.next\/(cache|dev)\/|\.map$|^\.data|^\.env$/.test(path));
  assert.deepEqual(strays, []);
  install(join(folder, filename), folder);
  await assertWorks(t, join(folder, "node_modules", ".bin", "smartvoyage"));
});

test("a global install from a git URL answers", async (t) => {
  const folder = tempFolder(t);
  install(`git+${pathToFileURL(ROOT)}`, folder, "--global");
  await assertWorks(t, join(folder, "bin", "smartvoyage"));
});
