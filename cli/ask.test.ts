import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { messages } from "@/db/schema/chat";
import { readConfig } from "@/lib/platform/config";
import { lockFolder } from "@/lib/platform/lock/lock";
import { openRuntime } from "@/lib/runtime";
import { fillDataDir } from "@/test/database";
import { runCommand } from "@/test/process";
import { respondToCommands } from "./jobs";

const DATA_DIR = await mkdtemp(join(tmpdir(), "smartvoyage-"));
beforeAll(() => fillDataDir(DATA_DIR));
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

const ask = (...args) => runCommand(["ask", ...args], { DATA_DIR });

it("lists what it found under its source, with no server", async () => {
  const { status, stdout, stderr } = await ask("后天南京到杭州的火车");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^.*来源：示例数据.*\n {2}1\. .*南京.*杭州.*\n(?: {5}\S.*\n)* {2}2\. /);
});

it("goes through the server that holds the database", async () => {
  const server = await openRuntime(readConfig({ DATA_DIR, OFFLINE: "1", LOG_LEVEL: "silent" }), respondToCommands);
  onTestFinished(server.close);
  const before = await server.db.$count(messages);
  const { status, stdout } = await ask("--json", "flights", "from", "Chengdu", "to", "Beijing", "tomorrow");
  expect(status).toBe(0);
  expect(JSON.parse(stdout).parts).toContainEqual(
    expect.objectContaining({ data: expect.objectContaining({ skill: "flight", sources: ["sample"] }) }),
  );
  expect(await server.db.$count(messages)).toBe(before + 2);
});

it("waits for another command to let go of the database, and fails when a step does", async () => {
  const other = await lockFolder(DATA_DIR);
  other.onVisit((visitor) => {
    visitor.destroy();
    other.release();
  });
  const { status, stdout } = await ask("--json", "weather in Paris tomorrow");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).metadata.complete).toBe(false);
});

it.each([
  ["is empty", "  "],
  ["is longer than 2000 characters", "长".repeat(2001)],
])("refuses a message that %s", async (fault, text) => {
  expect(await ask(text)).toEqual({ status: 1, stdout: "", stderr: `message: ${fault}\n` });
});
