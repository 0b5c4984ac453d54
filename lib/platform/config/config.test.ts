import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readConfig, Settings } from "./index";

const example = Object.fromEntries(
  [...readFileSync(".env.example", "utf8").matchAll(/^# ([A-Z_]+)="?(.*?)"?$/gm)].map(([, name, value]) => [
    name,
    value,
  ]),
);

it("lists every setting in .env.example, and no other", () => {
  expect(Object.keys(example).sort()).toEqual(Object.keys(Settings.shape).sort());
});

it("shows valid values and the true defaults in .env.example", () => {
  expect(readConfig({ ...example, APP_SECRET: "s".repeat(32), UPSTASH_REDIS_REST_TOKEN: "t" })).toMatchObject(
    readConfig({}),
  );
});

it("takes an empty value as not set", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: " " })).toEqual(readConfig({}));
});

const VERCEL = {
  VERCEL: "1",
  VERCEL_ENV: "production",
  VERCEL_URL: "trips-abc.vercel.app",
  VERCEL_PROJECT_PRODUCTION_URL: "trips.example.com",
  KV_REST_API_URL: "https://example.upstash.io",
  KV_REST_API_TOKEN: "t",
  DATABASE_URL: "postgres://localhost/trips",
  APP_SECRET: "s".repeat(32),
  CRON_SECRET: "c".repeat(32),
};

it("reads Vercel's own names, unless ours are set", () => {
  expect(readConfig({ ...VERCEL, PUBLIC_URL: "" })).toMatchObject({
    PUBLIC_URL: "https://trips.example.com",
    TRUST_PROXY: 1,
    UPSTASH_REDIS_REST_URL: VERCEL.KV_REST_API_URL,
  });
  expect(readConfig({ ...VERCEL, VERCEL_ENV: "preview" }).PUBLIC_URL).toBe("https://trips-abc.vercel.app");
  expect(readConfig({ ...VERCEL, PUBLIC_URL: "https://example.org" }).PUBLIC_URL).toBe("https://example.org");
  expect(readConfig({ ...VERCEL, VERCEL: "" }).TRUST_PROXY).toBe(0);
});

it.each([
  [{ VERCEL: "1" }, /DATABASE_URL: .*APP_SECRET: .*CRON_SECRET: .*PUBLIC_URL: .*UPSTASH_REDIS_REST_URL: /s],
  [{ ...VERCEL, EMBEDDER: "local" }, "EMBEDDER: cannot be local on Vercel"],
  [{ PORT: "eighty" }, "PORT: must be a whole number from 1 to 65535"],
  [{ PORT: "70000" }, "PORT: must be a whole number from 1 to 65535"],
  [{ OFFLINE: "maybe" }, "OFFLINE: must be 1 or 0"],
  [{ PUBLIC_URL: "example.com" }, "PUBLIC_URL: must be an http or https address"],
  [{ DATABASE_URL: "mysql://localhost/trips" }, "DATABASE_URL: must be a postgres:// address"],
  [{ DATABASE_URL: "postgres://localhost/trips" }, "APP_SECRET: is required with DATABASE_URL"],
  [{ APP_SECRET: "short" }, "APP_SECRET: must be at least 32 characters"],
  [{ PLANNER: "magic" }, /PLANNER: .*auto.*model.*rules/],
])("names the fault in %o", (env, words) => {
  expect(() => readConfig(env)).toThrow(words);
});
