import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { it } from "vitest";
import { outageOf } from "@/lib/platform/errors";
import { POSTGRES_URL } from "@/test/database";
import { openPool } from "./pool";

/** A pool that reaches Postgres through a relay, which keeps what it is sent while it is frozen. */
async function behindRelay(onTestFinished) {
  const url = new URL(POSTGRES_URL);
  const [host, port] = [url.hostname, Number(url.port)];
  let [thawed, thaw] = [Promise.resolve(), () => {}];
  /** The most queries that one connection had sent and not had answered. */
  let deepest = 0;
  const relay = createServer((client) => {
    const server = connect(port, host);
    let depth = 0;
    client.on("data", (bytes) => {
      depth += bytes.toString("latin1").split("as counted").length - 1;
      deepest = Math.max(deepest, depth);
      thawed.then(() => server.write(bytes));
    });
    server.on("data", (bytes) => {
      depth = 0;
      client.write(bytes);
    });
    for (const one of [client, server]) one.on("error", () => {});
    client.on("close", () => thawed.then(() => server.end()));
    server.on("close", () => client.destroy());
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  url.host = `127.0.0.1:${relay.address().port}`;
  const { client, close } = openPool(url.href, {});
  onTestFinished(() => close().finally(() => relay.close()));
  const freeze = () => {
    thawed = new Promise((resolve) => {
      thaw = resolve;
    });
  };
  return { db: drizzle({ client }), freeze, thaw: () => thaw(), deepest: () => deepest };
}

const JSON_AND_DAY = sql`select '{"a":1}'::jsonb as json, '2027-01-20'::date as day`;

it.concurrent("fails all that waits for a silent server, and goes on when it is back", async ({
  expect,
  onTestFinished,
}) => {
  const { db, freeze, thaw } = await behindRelay(onTestFinished);
  const [before] = await db.execute(JSON_AND_DAY);
  freeze();
  const waiting = Array.from({ length: 15 }, (_, at) =>
    at % 2 ? db.execute(sql`select 1`) : db.transaction((tx) => tx.execute(sql`select 1`)),
  );
  const statuses = (await Promise.allSettled(waiting)).map(({ reason }) => outageOf(reason)?.code);
  expect(new Set(statuses)).toEqual(new Set(["unavailable"]));
  await expect(db.execute(sql`select 1`)).rejects.toMatchObject({ cause: { code: "CONNECTION_SILENT" } });
  thaw();
  await expect.poll(async () => (await db.execute(JSON_AND_DAY))[0], { timeout: 20_000 }).toEqual(before);
});

it.concurrent("lets slow queries finish, though they take every connection", async ({ expect, onTestFinished }) => {
  const { db } = await behindRelay(onTestFinished);
  await db.execute(sql`select 1`);
  expect(await Promise.all(Array.from({ length: 10 }, () => db.execute(sql`select pg_sleep(4.5)`)))).toHaveLength(10);
});

it.concurrent("waits for a server that may have been asleep", async ({ expect, onTestFinished }) => {
  const { db, freeze, thaw } = await behindRelay(onTestFinished);
  freeze();
  const [rows] = await Promise.all([db.execute(sql`select 1 as one`), sleep(4500).then(thaw)]);
  expect(rows[0]).toEqual({ one: 1 });
});

it.concurrent("never pipelines, which a pooler may not survive", async ({ expect, onTestFinished }) => {
  const { db, deepest } = await behindRelay(onTestFinished);
  await Promise.all(Array.from({ length: 200 }, () => db.execute(sql`select 1 as counted`)));
  expect(deepest()).toBe(1);
});
