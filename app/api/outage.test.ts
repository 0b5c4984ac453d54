import { drizzle } from "drizzle-orm/postgres-js";
import { expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { openLog } from "@/lib/platform/log";
import { createRuntime, shareRuntime } from "@/lib/runtime";
import { freePort } from "@/test/free-port.js";
import { route } from "./http";
import * as orders from "./orders/route";

it("answers 503 while the database is away, and logs no query's values", async () => {
  const config = readConfig({ OFFLINE: "1", EMBEDDER: "off" });
  const db = drizzle(`postgres://nobody@127.0.0.1:${await freePort()}/none`, { casing: "snake_case" });
  const runtime = createRuntime(config, { kind: "postgres", db, close: () => db.$client.end() }, "s".repeat(32));
  const lines = [];
  shareRuntime({ ...runtime, log: openLog(config, { write: (line) => lines.push(line) }) });
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ items: [{ offerId: "any", count: 1 }] }),
  };
  const post = (handler) => handler(new Request("http://localhost/api/orders", request), {});

  const response = await post(orders.POST);
  expect([response.status, response.headers.get("retry-after")]).toEqual([503, "2"]);
  expect(lines.join()).toMatch(/Failed query: insert into .*users.*ECONNREFUSED/);
  expect(lines.join()).not.toContain("guest.invalid");

  expect((await post(route(() => Promise.reject(new TypeError("a bug"))))).status).toBe(500);
  expect(JSON.parse(lines.at(-1)).err).toMatchObject({ message: "a bug", stack: expect.stringContaining("outage") });
  await runtime.close();
});
