import { expect, it, onTestFinished, vi } from "vitest";
import { openPostgres } from "@/db/client";
import { sites } from "@/db/schema/sites";
import { createPostgresDatabase, POSTGRES_URL } from "@/test/database";
import { sitesForProxy } from "./sites";
import { migrationsFolder } from "./startup/package-root";

it.skipIf(!POSTGRES_URL)("a proxy that runs apart from the app sees each change in Postgres", async () => {
  // Another test file in this process may have left its runtime.
  vi.stubGlobal("smartvoyage", undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  const { db, close } = await openPostgres(migrationsFolder(), url);
  try {
    expect(await sitesForProxy(url)).toEqual([]);
    await db.insert(sites).values({ origin: "https://example.com" });
    expect(await sitesForProxy(url)).toEqual(["https://example.com"]);
    expect(await sitesForProxy(undefined)).toEqual([]);
  } finally {
    await close().finally(drop);
  }
});
