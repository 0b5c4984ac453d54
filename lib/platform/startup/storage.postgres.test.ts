import postgres from "postgres";
import { describe, expect, it, onTestFinished } from "vitest";
import { createPostgresDatabase, POSTGRES_URL } from "@/test/database";
import { readConfig } from "../config";
import { openStorage } from "./storage";

const open = (DATABASE_URL) => openStorage(readConfig({ DATABASE_URL, APP_SECRET: "s".repeat(32) }));

describe("a Postgres server", () => {
  it("is migrated once when replicas start together", async () => {
    const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
    onTestFinished(drop);
    const replicas = await Promise.all([1, 2, 3, 4].map(() => open(url)));
    await Promise.all(replicas.map(({ connection }) => connection.close()));

    const client = postgres(url);
    const applied = await client`select hash from drizzle.__drizzle_migrations`.finally(() => client.end());
    expect(applied.length).toBeGreaterThan(0);
    expect(new Set(applied.map(({ hash }) => hash)).size).toBe(applied.length);
  });

  it("is quoted when it refuses", async () => {
    const DATABASE_URL = new URL("/nowhere", POSTGRES_URL).href;
    await expect(open(DATABASE_URL)).rejects.toThrow(/^DATABASE_URL: .*"nowhere" does not exist/);
  });
});
