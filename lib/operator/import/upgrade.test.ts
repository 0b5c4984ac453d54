// What release 0.1 imported, after the migrations that fold its children's fares and pool its schedules.
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openEmbedded } from "@/db/client";
import { readJournal } from "@/db/releases";
import { fares, stock } from "@/db/schema/inventory";
import { sales } from "@/db/schema/orders";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { yuan } from "@/test/booking";
import { foldDependents } from "./dependent-fares";

/** A kind, its prices by seat, and then each adult fare's child's price and supplement. */
const CASES = [
  [
    "tour",
    { 标准团: 3000, 豪华团: 6000, "标准团(儿童)": 1500, "豪华团(儿童)": 4000, 标准团单房差: 500, 豪华团单房差: 2000 },
    { 标准团: [1500, 500], 豪华团: [4000, 2000] },
  ],
  [
    "tour",
    { 标准团: 3000, 豪华团: 6000, "标准团-儿童价": 1500, 单房差: 500 },
    { 标准团: [1500, 500], 豪华团: [null, 500] },
  ],
  [
    "tour",
    { "5日团(成人)": 3000, "7日团(成人)": 6000, "7日团儿童(2-11岁)": 4000, "儿童(12岁以下)": 900 },
    { "5日团(成人)": [900, null], "7日团(成人)": [4000, null] },
  ],
  ["tour", { 成人: 3000, 儿童占床: 2500, 儿童不占床: 2000 }, { 成人: [2000, null] }],
  [
    "tour",
    { "basic adult": 300, "deluxe adult": 600, "basic child": 100, "deluxe child (under 12)": 400 },
    { "basic adult": [100, null], "deluxe adult": [400, null] },
  ],
  [
    "train",
    { second: 100, first: 200, business: 400, "二等座(儿童)": 50, 一等儿童票: 100, "硬座(儿童)": 10 },
    { second: [50, null], first: [100, null], business: [null, null] },
  ],
];
const [FRIDAY, SATURDAY] = ["2027-01-15", "2027-01-16"];

async function fill(db) {
  const add = async (id, kind, code, prices, weekdays = 127) => {
    await db.execute(sql`insert into products (id, kind, source, on_sale, code, title, details, areas, terms,
        first_day, last_day, weekdays, every_weeks, start_minute, minutes, zone, end_zone)
      values (${id}, ${kind}, 'operator', true, ${code}, '{}', '{}', '{}', '{}',
        '2027-01-01', '2027-12-31', ${weekdays}, 1, 0, 60, 'UTC', 'UTC')`);
    for (const [seat, price] of Object.entries(prices)) {
      const name = ["second", "first", "business"].includes(seat) ? null : JSON.stringify({ zh: seat, en: seat });
      await db.execute(sql`insert into fares (id, product_id, on_sale, seat, name, price, currency, units)
        values (${`${id} ${seat}`}, ${id}, true, ${seat}, ${name}, ${yuan(price).amount}, 'CNY', 5)`);
    }
  };
  for (const [at, [kind, prices]] of CASES.entries()) await add(`${at}`, kind, `C${at}`, prices);

  await add("midweek", "hotel", "H1", { double: 300 }, 0b1001111);
  await add("weekend", "hotel", "H1", { double: 450, suite: 900 }, 0b0110000);
  const offer = { id: `weekend double_${FRIDAY}_${SATURDAY}`, kind: "hotel", start: FRIDAY, price: yuan(450) };
  await db.execute(sql`insert into users (id, name, email) values ('guest', 'Guest', 'guest@example.com')`);
  await db.execute(sql`insert into orders (reference, user_id, status, locale, items, total, currency, is_sample,
      travellers, created_at, expires_at)
    values ('SV-BCDFGH', 'guest', 'held', 'en', ${JSON.stringify([{ offer: { en: offer }, count: 2, terms: [] }])},
      90000, 'CNY', false, '[]', now(), now())`);
  await db.execute(sql`insert into stock values
    ('weekend double', ${FRIDAY}, 3), ('weekend double', ${SATURDAY}, 1), ('midweek double', ${SATURDAY}, 4)`);
}

let upgraded;
beforeAll(async () => {
  const earlier = await mkdtemp(join(tmpdir(), "migrations-"));
  await cp(migrationsFolder(), earlier, { recursive: true });
  const entries = readJournal(earlier).entries.filter(({ tag }) => tag < "0003");
  await writeFile(join(earlier, "meta", "_journal.json"), JSON.stringify({ entries }));
  const old = await openEmbedded(earlier).finally(() => rm(earlier, { recursive: true }));
  await fill(old.db);
  upgraded = await openEmbedded(migrationsFolder(), undefined, await old.dump().finally(old.close));
});
afterAll(() => upgraded.close());

const inYuan = (amount) => (amount ? amount / 100 : null);
const dependentsOf = (adults) =>
  Object.fromEntries(adults.map(({ seat, childPrice, extras }) => [seat, [childPrice, extras?.[0].price].map(inYuan)]));

it.each([...CASES.entries()])("gives each class its own prices, as the importer does: %i", async (at, given) => {
  const [kind, prices, expected] = given;
  const stored = await upgraded.db.select().from(fares);
  expect(dependentsOf(stored.filter(({ productId, category }) => productId === `${at}` && !category))).toEqual(
    expected,
  );
  const drafts = Object.entries(prices).map(([seat, price]) => ({ seat, name: {}, price: yuan(price) }));
  expect(dependentsOf(foldDependents(kind, drafts))).toEqual(expected);
});

it("pools a room's schedules, with their sales and the days of the schedule that sells them", async () => {
  const { db } = upgraded;
  const fareId = "midweek double";
  const pooled = (await db.select().from(fares)).filter(({ poolId }) => poolId);
  expect(pooled).toMatchObject([{ id: "weekend double", poolId: fareId }]);
  expect(await db.select().from(sales)).toMatchObject([{ fareId, day: FRIDAY, units: 2 }]);
  expect(await db.select().from(stock)).toMatchObject([{ fareId, day: SATURDAY, units: 1 }]);
});
