import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import sharp from "sharp";
import { expect, it, onTestFinished } from "vitest";
import { readJournal } from "@/db/releases";
import { rowsOf } from "@/db/rows";
import { auditLog } from "@/db/schema/audit";
import { threads } from "@/db/schema/chat";
import { travellers } from "@/db/schema/orders";
import { photos } from "@/db/schema/photos";
import { exchangeRates } from "@/db/schema/rates";
import { openDocument } from "@/lib/identity/privacy/documents";
import { readConfig } from "@/lib/platform/config";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { openStorage } from "@/lib/platform/startup/storage";
import { addTraveller } from "@/lib/travel/booking";
import { addPhoto, readPhoto } from "@/lib/travel/photos/store";
import { train, useShop } from "@/test/booking";
import { startChat } from "@/test/chat";
import { createPostgresDatabase, fillDataDir, POSTGRES_URL } from "@/test/database";
import { tempFolder } from "@/test/temp-folder";
import { backUp } from "./back-up";
import { restore } from "./restore";

const shop = useShop();
const AWKWARD = 'a "quote", (brackets), \\N, a\nnew line, \u2028 and 𠮷';

async function newPostgres() {
  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  onTestFinished(drop);
  return readConfig({ DATABASE_URL: url, APP_SECRET: shop.runtime.secret });
}
const newTarget = async () => (POSTGRES_URL ? newPostgres() : readConfig({ DATA_DIR: tempFolder() }));

async function inside(config, look, migrations?) {
  const { connection } = await openStorage(config, migrations);
  return look(connection.db).finally(connection.close);
}

/** From the catalogue, so that a table or a key that the backup forgets is missed here. */
async function everything(db) {
  const all = {};
  for (const { name } of await rowsOf(db, sql`select tablename as name from pg_tables where schemaname = 'public'`)) {
    all[name] = await db.transaction(async (tx) => {
      await tx.execute(sql`set local time zone 'UTC'`);
      const rows = await rowsOf(tx, sql`select (t.*)::text as row from ${sql.identifier(name)} t`);
      return rows.map(({ row }) => row).sort();
    });
  }
  const keys = await rowsOf(db, sql`select conname from pg_constraint where contype = 'f'`);
  return { all, keys: keys.map(({ conname }) => conname).sort() };
}

async function backUpShop() {
  const buyer = await shop.person();
  await shop.book(buyer, (await shop.sell(train()))());
  await addTraveller(shop.runtime, buyer, { name: "Ada", document: "E87654321" });
  const task = { nul: "\0", words: AWKWARD };
  await shop.runtime.db.insert(threads).values({ id: crypto.randomUUID(), userId: buyer.userId, title: AWKWARD, task });
  await shop.runtime.db.execute(sql`insert into meanings select 'c', n::text, 'm', '[0.1,-3e-7]'
    from generate_series(1, 1200) n on conflict do nothing`);
  const chat = await startChat(shop.runtime, buyer.userId);
  await chat.say("Trains from Hangzhou to Ningbo on January 20, tell me if it drops");
  const rate = { currency: "USD", perEuro: 1.1 + 0.1, day: "2027-01-07", fetchedAt: shop.runtime.now() };
  await shop.runtime.db.insert(exchangeRates).values(rate).onConflictDoNothing();
  const picture = await sharp({ create: { width: 9, height: 6, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  // More than one batch of them.
  for (let count = 0; count < 6; count++) await addPhoto(shop.runtime, picture);
  const file = join(tempFolder(), "backup");
  await backUp(shop.runtime, file);
  return file;
}

it("brings back every row in place of the sample, and only into an empty database", async () => {
  const file = await backUpShop();
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
  const laptop = readConfig({ DATA_DIR: tempFolder() });
  await fillDataDir(laptop.DATA_DIR);

  const cut = join(tempFolder(), "cut");
  writeFileSync(cut, readFileSync(file).subarray(0, -4));
  const sample = await inside(laptop, everything);
  await expect(restore(laptop, cut)).rejects.toThrow("damaged");
  expect(await inside(laptop, everything)).toEqual(sample);

  expect(await restore(laptop, file)).toMatchObject({ hasSecret: false });
  await expect(restore(laptop, file)).rejects.toThrow("not empty");
  const original = await everything(shop.runtime.db);
  expect([original.all.watches.length, original.all.exchange_rates.length]).toEqual([1, 1]);
  await inside(laptop, async (db) => {
    expect(await everything(db)).toEqual(original);
    const [{ id }] = await db.select({ id: photos.id }).from(photos);
    expect(await sharp((await readPhoto(db, id, "large")).bytes).metadata()).toMatchObject({ width: 9, height: 6 });
    if (POSTGRES_URL) await backUp({ ...shop.runtime, db }, file);
    // Its number must be a new one.
    await db.execute(sql`insert into audit_log (at, user_id, door, action, subject, details)
      select at, user_id, door, action, subject, details from audit_log`);
    expect(await db.$count(auditLog)).toBe(2 * original.all.audit_log.length);
  });
  if (!POSTGRES_URL) return;

  const server = await newPostgres();
  expect(await restore(server, file)).toMatchObject({ hasSecret: true });
  expect(await inside(server, everything)).toEqual(original);
  const saved = await inside(server, async (db) => db.select().from(travellers));
  expect(saved.map(({ document }) => openDocument(server.APP_SECRET, document))).toContain("E87654321");
}, 180_000);

it("lets a later release migrate an old backup's rows, after which this one refuses the database", async () => {
  const [file, later, target] = [await backUpShop(), tempFolder(), await newTarget()];
  cpSync(migrationsFolder(), later, { recursive: true });
  const { entries } = readJournal(later);
  entries.push({ ...entries[0], when: entries.at(-1).when + 1, tag: "later" });
  writeFileSync(join(later, "meta", "_journal.json"), JSON.stringify({ entries }));
  writeFileSync(join(later, "later.sql"), "alter table threads rename column title to name");

  await restore(target, file, later);
  const names = await inside(target, (db) => rowsOf(db, sql`select name from threads`), later);
  expect([...names]).toContainEqual({ name: AWKWARD });
  await expect(openStorage(target)).rejects.toThrow("a newer release");
  await expect(restore(target, file, later)).rejects.toThrow("never been started");
});

it("refuses a newer release's backup, and what is no backup, and leaves both sides untouched", async () => {
  const [file, DATA_DIR] = [await backUpShop(), tempFolder()];
  const text = gunzipSync(readFileSync(file)).toString();
  writeFileSync(file, gzipSync(text.replace('"schema":', '"schema":9')));
  await expect(restore(readConfig({ DATA_DIR }), file)).rejects.toThrow("newer");
  writeFileSync(file, "my notes");
  await expect(restore(readConfig({ DATA_DIR }), file)).rejects.toThrow("not a SmartVoyage backup");
  await expect(restore(readConfig({ DATA_DIR }), `${file}.absent`)).rejects.toThrow("cannot be read");
  await expect(backUp(shop.runtime, file)).rejects.toThrow("left alone");
  await expect(backUp(shop.runtime, join(DATA_DIR, "no", "folder"))).rejects.toThrow("cannot be written");
  expect([readFileSync(file, "utf8"), readdirSync(DATA_DIR)]).toEqual(["my notes", []]);
});

it("shows one instant, though orders are being made", async () => {
  const offer = (await shop.sell(train({ units: 500 })))();
  let isDone = false;
  const buy = async () => {
    for (let bought = 0; bought < 200 && !isDone; bought++) await shop.hold(await shop.person(), offer);
  };
  await shop.hold(await shop.person(), offer);
  const buying = Promise.all([buy(), buy()]);
  const file = join(tempFolder(), "backup");
  await backUp(shop.runtime, file).finally(() => (isDone = true));
  await buying;
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  const rows = (name) =>
    lines.map((line) => JSON.parse(line)).flatMap(({ table, rows }) => (table === name ? rows : []));
  expect(rows("sales")).toHaveLength(rows("orders").length);
  expect(rows("audit_log")).toHaveLength(rows("orders").length);
});
