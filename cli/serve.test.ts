import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { lockFolder } from "@/lib/platform/lock/lock";
import { freePort } from "@/test/free-port.js";
import { runCommand, takePort } from "@/test/process";
import { tempFolder } from "@/test/temp-folder";

/** Starts the server, expects it to refuse, and gives its last words. */
async function refusal(settings, { args = [], cwd = tempFolder() } = {}) {
  const all = { PORT: String(await freePort()), DATA_DIR: tempFolder(), ...settings };
  const { status, stdout, stderr } = await runCommand(args, all, cwd);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

it("names a bad setting from .env in one line, while the environment wins over the file", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, ".env"), "PORT=eighty\nOFFLINE=maybe\nLLM_TIMEOUT_MS=soon\n");
  expect(await refusal({}, { cwd })).toMatch(/^LLM_TIMEOUT_MS: must be a whole number[^;\n]*\n$/);
});

it("names a busy port", async () => {
  const { port } = await takePort();
  expect(await refusal({ PORT: port })).toContain(`PORT: ${port} is in use`);
});

it("names a data folder that is in use", async () => {
  const DATA_DIR = tempFolder();
  onTestFinished((await lockFolder(DATA_DIR)).release);
  expect(await refusal({ DATA_DIR })).toContain(`${DATA_DIR} is in use`);
});

it("names a data folder that it cannot write to", async () => {
  const file = join(tempFolder(), "file");
  writeFileSync(file, "");
  expect(await refusal({ DATA_DIR: join(file, "data") })).toContain("DATA_DIR: cannot write to");
});

it("names a database that it cannot reach, but not its password", async () => {
  const place = `127.0.0.1:${await freePort()}/trips`;
  const words = await refusal({ DATABASE_URL: `postgres://me:hunter2@${place}`, APP_SECRET: "s".repeat(32) });
  expect(words).toContain(`DATABASE_URL: cannot use the database at ${place} (connect ECONNREFUSED`);
  expect(words).not.toContain("hunter2");
});

it("does not take a misspelt command for a wish to serve", async () => {
  expect(await refusal({}, { args: ["aks", "hello"] })).toContain("unknown command 'aks'");
});
