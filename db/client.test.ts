import { cosineDistance, sql } from "drizzle-orm";
import { expect, it, onTestFinished } from "vitest";
import { openTestDatabase } from "@/test/database";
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
