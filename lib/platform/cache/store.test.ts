import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { REDIS_URL, upstashBridge } from "@/test/redis";
import { standIn } from "@/test/stand-in";
import { readConfig } from "../config";
import { cached } from "./cached";
import { openCache } from "./open";

const open = (settings) =>
  openCache(readConfig({ OFFLINE: "1", ...settings }), pino({ level: "silent" }), () => new Date());

describe.each(REDIS_URL ? ["memory", "redis", "upstash"] : ["memory"])("the %s store", (kind) => {
  let cache, bridge;
  beforeAll(async () => {
    bridge = kind === "upstash" ? await upstashBridge(REDIS_URL) : undefined;
    cache = open(kind === "redis" ? { REDIS_URL } : bridge?.settings);
    await vi.waitFor(async () => expect(await cache.set("up", "1", 60).then(() => cache.get("up"))).toBe("1"), 20_000);
  });
  afterAll(async () => Promise.all([cache.close(), bridge?.stop()]));

  it("gives back the very string, until it expires", async () => {
    expect(cache.kind).toBe(kind);
    const key = randomUUID();
    expect(await cache.get(key)).toBeUndefined();
    for (const value of ["123", '{"a": 1}', "北京\n", ""]) {
      await cache.set(key, value, 1);
      expect(await cache.get(key)).toBe(value);
    }
    await vi.waitFor(async () => expect(await cache.get(key)).toBeUndefined(), 5000);
  });

  it("counts atomically, in a window", async () => {
    const key = randomUUID();
    const tallies = await Promise.all([1, 2, 3, 4].map(() => cache.count(key, 60)));
    expect(tallies.map(({ count }) => count).sort()).toEqual([1, 2, 3, 4]);
    expect(tallies.every(({ secondsLeft }) => secondsLeft > 50 && secondsLeft <= 60)).toBe(true);
  });

  it("joins identical loads, and keeps no failure", async () => {
    const id = randomUUID();
    await expect(cached({ cache }, { id, n: 1 }, 60, () => Promise.reject(new Error("down")))).rejects.toThrow("down");
    const load = vi.fn(async () => ({ found: [id] }));
    const together = await Promise.all([1, 2, 3].map(() => cached({ cache }, { id, n: 1 }, 60, load)));
    const later = await cached({ cache }, { n: 1, id }, 60, load);
    expect([[...together, later], load.mock.calls.length]).toEqual([Array(4).fill({ found: [id] }), 1]);
  });
});

it("misses and counts in memory while its server is silent or gone, and soon stops asking", async () => {
  const silent = await standIn(() => {});
  const upstash = open({ UPSTASH_REDIS_REST_URL: silent.url, UPSTASH_REDIS_REST_TOKEN: "token" });
  const redis = open({ REDIS_URL: silent.url.replace("http", "redis") });
  for (const cache of [upstash, redis]) {
    for (const count of [1, 2, 3, 4]) {
      await cache.set("key", "value", 60);
      expect([await cache.get("key"), (await cache.count("key", 60)).count]).toEqual([undefined, count]);
    }
    await cache.close();
  }
  silent.stop();
  expect(silent.calls.length).toBeLessThanOrEqual(3);
});
