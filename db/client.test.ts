import fs from "node:fs";
import { join } from "node:path";
import { cosineDistance, sql } from "drizzle-orm";
import { expect, it, onTestFinished, vi } from "vitest";
import { outageOf } from "@/lib/platform/errors";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { fillDataDir, openTestDatabase } from "@/test/database";
import { tempFolder } from "@/test/temp-folder";
import { openEmbedded } from "./client";
import { user } from "./schema/auth";

async function open() {
  const connection = await openTestDatabase();
  onTestFinished(connection.close);
  return connection.db;
}

it("migrates a new database, and keeps it apart from others", async () => {
  const [one, other] = [await open(), await open()];
  await one.insert(user).values({ id: "a", name: "A", email: "a@example.com" });
  expect([await one.$count(user), await other.$count(user)]).toEqual([1, 0]);
});

it("compares vectors", async () => {
  const db = await open();
  const rows = await db.select({ distance: cosineDistance(sql`'[1,0]'::vector`, [0, 1]) }).from(sql`(select) as one`);
  expect(rows).toEqual([{ distance: 1 }]);
});

it("refuses writes while the embedded database's disk is full, and then has all that it had accepted", async () => {
  const folder = tempFolder();
  await fillDataDir(folder);
  const { db, close } = await openEmbedded(migrationsFolder(), join(folder, "database"));
  const add = (id) => db.transaction((tx) => tx.insert(user).values({ id, name: id, email: `${id}@example.com` }));
  await add("before");

  const full = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  });
  const refusal = await add("during").catch(outageOf);
  full.mockRestore();
  expect(refusal.message).toContain("disk is full");

  await add("after");
  expect(await db.select({ id: user.id }).from(user).orderBy(user.id)).toEqual([{ id: "after" }, { id: "before" }]);
  await close();
});
